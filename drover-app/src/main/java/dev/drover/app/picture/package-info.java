/** PNG and GIF pictures, drawn with Java2D as a back end of {@link dev.drover.debug.DebugDraw}. */
@NullMarked
package dev.drover.app.picture;

import org.jspecify.annotations.NullMarked;
