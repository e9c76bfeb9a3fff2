/** The handlers of moves with something more to them, of patrols, and of bodies that the game moves. */
@NullMarked
package dev.drover.sim.internal.orders.travel;

import org.jspecify.annotations.NullMarked;
