/** How a game adds a steering behaviour of its own. The crowd itself is run through a simulation. */
@NullMarked
package dev.drover.crowd;

import org.jspecify.annotations.NullMarked;
