/** Reads Tiled, LDtk and Moving AI maps, and builds terrains from them. Not API. */
@NullMarked
package dev.drover.formats.internal.level;

import org.jspecify.annotations.NullMarked;
