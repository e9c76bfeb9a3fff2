/** The planner's nodes that work a body in a simulation. Their host is a {@link dev.drover.sim.Mind}. */
@NullMarked
package dev.drover.tasks;

import org.jspecify.annotations.NullMarked;
