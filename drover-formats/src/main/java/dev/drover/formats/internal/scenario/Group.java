package dev.drover.formats.internal.scenario;

import dev.drover.body.Locomotion;

/**
 * One of a scenario's groups. Its members have the numbers from {@code first} on, and enter before the step
 * {@code tick}.
 */
public record Group(String name, String kind, int first, int size, long tick, Locomotion body, int team) {}
