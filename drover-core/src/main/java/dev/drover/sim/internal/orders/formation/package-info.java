/** The handler of a move in formation, and the group that its members share. */
@NullMarked
package dev.drover.sim.internal.orders.formation;

import org.jspecify.annotations.NullMarked;
