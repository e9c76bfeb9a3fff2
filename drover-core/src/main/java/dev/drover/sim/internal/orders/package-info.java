/** What the handlers of orders have in common, and the saved form of an order. */
@NullMarked
package dev.drover.sim.internal.orders;

import org.jspecify.annotations.NullMarked;
