/** Vectors, rectangles and angles. The ground is (x, y), z is up, and headings go from +x towards +y. */
@NullMarked
package dev.drover.geometry;

import org.jspecify.annotations.NullMarked;
