/** Reads text and YAML, and words the errors that every reader reports. Not API. */
@NullMarked
package dev.drover.formats.internal.text;

import org.jspecify.annotations.NullMarked;
