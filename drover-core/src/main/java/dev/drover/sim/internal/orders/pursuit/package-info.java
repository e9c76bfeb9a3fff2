/** The handler of engaging and following: choosing a target, closing in, and finding a free place in range. */
@NullMarked
package dev.drover.sim.internal.orders.pursuit;

import org.jspecify.annotations.NullMarked;
