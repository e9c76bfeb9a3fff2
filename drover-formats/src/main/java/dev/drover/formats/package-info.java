/** Reads levels and scenarios, from any source of streams. */
@NullMarked
package dev.drover.formats;

import org.jspecify.annotations.NullMarked;
