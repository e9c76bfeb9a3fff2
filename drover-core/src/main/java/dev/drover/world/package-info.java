/** The ground ({@link dev.drover.world.Terrain}), the solids on it, and ray and shape queries against both. */
@NullMarked
package dev.drover.world;

import org.jspecify.annotations.NullMarked;
