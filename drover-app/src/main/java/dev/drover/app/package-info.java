/** The {@code drover} command. */
@NullMarked
package dev.drover.app;

import org.jspecify.annotations.NullMarked;
