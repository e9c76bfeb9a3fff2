/** Shared with the command, and not part of the API. */
@NullMarked
package dev.drover.formats.internal;

import org.jspecify.annotations.NullMarked;
