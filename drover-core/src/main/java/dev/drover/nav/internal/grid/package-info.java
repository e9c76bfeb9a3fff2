/** Where a body of one profile can stand, and which of those places are connected. */
@NullMarked
package dev.drover.nav.internal.grid;

import org.jspecify.annotations.NullMarked;
