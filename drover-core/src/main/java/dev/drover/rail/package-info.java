/**
 * A character that is bound to a curve, as in a side-scroller that winds through 3D. Start at
 * {@link dev.drover.rail.Rail} and {@link dev.drover.rail.Runner}.
 */
@NullMarked
package dev.drover.rail;

import org.jspecify.annotations.NullMarked;
