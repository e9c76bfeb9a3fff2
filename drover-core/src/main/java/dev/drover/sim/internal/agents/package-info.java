/** What every system knows of the agents, and the {@code Motor} through which it reaches their bodies. */
@NullMarked
package dev.drover.sim.internal.agents;

import org.jspecify.annotations.NullMarked;
