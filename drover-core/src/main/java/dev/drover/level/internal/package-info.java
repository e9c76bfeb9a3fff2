/** Builds a terrain from the layers of a level editor. The readers of files and the adapter for libGDX share it. */
@NullMarked
package dev.drover.level.internal;

import org.jspecify.annotations.NullMarked;
