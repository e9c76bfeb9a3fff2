/** Getting out of the way of shots and hazards, whatever the order. */
@NullMarked
package dev.drover.sim.internal.dodging;

import org.jspecify.annotations.NullMarked;
