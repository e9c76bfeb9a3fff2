/** The {@link dev.drover.sim.Simulation}, which owns the agents, takes orders and runs the tick. */
@NullMarked
package dev.drover.sim;

import org.jspecify.annotations.NullMarked;
