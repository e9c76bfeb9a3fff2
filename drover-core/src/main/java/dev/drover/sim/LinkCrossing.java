package dev.drover.sim;

import dev.drover.geometry.Vec3;
import dev.drover.world.Link;

/**
 * An agent's way over a link. {@code progress} goes from 0 to 1, and the agent's position goes with it in a straight
 * line.
 */
public record LinkCrossing(Link link, Vec3 from, Vec3 to, double progress) {}
