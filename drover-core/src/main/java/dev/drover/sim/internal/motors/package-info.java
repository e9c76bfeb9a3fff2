/** The three ways of moving a body, and the maneuvers that steer two of them. Only these know what sort a body is. */
@NullMarked
package dev.drover.sim.internal.motors;

import org.jspecify.annotations.NullMarked;
