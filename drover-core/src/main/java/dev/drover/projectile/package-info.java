/** Straight, ballistic, homing and hitscan shots, and aiming. Start at {@link dev.drover.projectile.Weapon}. */
@NullMarked
package dev.drover.projectile;

import org.jspecify.annotations.NullMarked;
