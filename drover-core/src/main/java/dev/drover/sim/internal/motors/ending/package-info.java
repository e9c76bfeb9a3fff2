/** How the moves and approaches of bodies that maneuvers steer come to an end. */
@NullMarked
package dev.drover.sim.internal.motors.ending;

import org.jspecify.annotations.NullMarked;
