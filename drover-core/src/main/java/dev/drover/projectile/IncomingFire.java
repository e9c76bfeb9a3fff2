package dev.drover.projectile;

import dev.drover.body.AgentId;
import dev.drover.geometry.Vec3;
import org.jspecify.annotations.Nullable;

/**
 * An enemy's shot that has hit an agent, or come within two metres of it.
 *
 * @param from where the shot started
 * @param shooter null if no agent fired it. It may have been removed since
 */
public record IncomingFire(Vec3 from, @Nullable AgentId shooter, boolean hasHit) {}
