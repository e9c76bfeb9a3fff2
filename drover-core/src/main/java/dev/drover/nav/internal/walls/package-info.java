/** The exact floors and walls of a terrain for bodies of one profile, kept in tiles. */
@NullMarked
package dev.drover.nav.internal.walls;

import org.jspecify.annotations.NullMarked;
