/**
 * Shots that fly straight, fall, home or hit at once, and the mathematics of aiming them. Start at
 * {@link dev.drover.projectile.Weapon}.
 */
@NullMarked
package dev.drover.projectile;

import org.jspecify.annotations.NullMarked;
