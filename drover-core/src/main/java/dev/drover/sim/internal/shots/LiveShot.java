package dev.drover.sim.internal.shots;

import dev.drover.geometry.Vec3;
import dev.drover.projectile.Shot;
import dev.drover.sim.Quarry;
import org.jspecify.annotations.Nullable;

/**
 * A shot in flight.
 *
 * @param origin where it started
 * @param quarry the one agent or point that it was fired at, if any
 */
record LiveShot(Shot shot, Vec3 origin, @Nullable Quarry quarry) {}
