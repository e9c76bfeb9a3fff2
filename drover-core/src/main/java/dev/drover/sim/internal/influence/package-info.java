/** The layers of influence of each team, and keeping them up to date. */
@NullMarked
package dev.drover.sim.internal.influence;

import org.jspecify.annotations.NullMarked;
