/** Whom a pursuer is after, on what terms, and whether it can hit from where it is. */
@NullMarked
package dev.drover.sim.internal.orders.targets;

import org.jspecify.annotations.NullMarked;
