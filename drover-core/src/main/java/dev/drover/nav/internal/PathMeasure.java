package dev.drover.nav.internal;

import dev.drover.geometry.Vec3;

/** Where a path would end, its length, its cost, and whether its end is the goal. */
public record PathMeasure(Vec3 end, double length, double cost, boolean complete) {}
