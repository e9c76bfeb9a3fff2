/** The systems of a simulation, the order in which a tick runs them, and the sections of its saves. */
@NullMarked
package dev.drover.sim.internal;

import org.jspecify.annotations.NullMarked;
