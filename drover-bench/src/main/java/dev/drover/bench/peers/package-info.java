/** Drover and its peers behind one interface, each set up as its own users would. */
@NullMarked
package dev.drover.bench.peers;

import org.jspecify.annotations.NullMarked;
