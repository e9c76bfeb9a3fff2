/** Aiming and firing the weapons of agents, the flight of their shots, and blasts. */
@NullMarked
package dev.drover.sim.internal.shots;

import org.jspecify.annotations.NullMarked;
