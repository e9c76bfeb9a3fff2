/** Paths, and the searches that find one for a single body. */
@NullMarked
package dev.drover.nav.internal.search;

import org.jspecify.annotations.NullMarked;
