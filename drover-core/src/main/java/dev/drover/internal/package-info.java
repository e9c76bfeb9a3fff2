/** Small helpers that every package uses. Not API. */
@NullMarked
package dev.drover.internal;

import org.jspecify.annotations.NullMarked;
