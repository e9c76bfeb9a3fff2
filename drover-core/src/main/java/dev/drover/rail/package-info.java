/** A character that is bound to a 3D curve, as in a side-scroller. Start at {@link dev.drover.rail.Runner}. */
@NullMarked
package dev.drover.rail;

import org.jspecify.annotations.NullMarked;
