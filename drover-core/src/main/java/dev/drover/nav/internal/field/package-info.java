/** Cost fields, and the directions that are read from them. */
@NullMarked
package dev.drover.nav.internal.field;

import org.jspecify.annotations.NullMarked;
