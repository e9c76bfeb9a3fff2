/**
 * Tactical movement for walkers, vehicles and flyers: approach, retreat, cover and the chase. Start at
 * {@link dev.drover.maneuver.Maneuver}.
 */
@NullMarked
package dev.drover.maneuver;

import org.jspecify.annotations.NullMarked;
