package dev.drover.sim;

import dev.drover.rail.RunnerEvent;

/** What happened to an agent. Later versions may add more. */
public enum EventType {
    ARRIVED,
    /** It has stopped at the nearest place to a goal that it cannot reach. */
    UNREACHABLE,
    /** It has found no way round the bodies that block it, and waits. */
    BLOCKED,
    /** It had stopped, and has set off again under the same order. */
    RESUMED,
    /**
     * A new wall or solid covered it, or it landed where it cannot stand, and it was moved to the nearest free place.
     */
    DISPLACED,
    HIDDEN,
    CORNERED,
    /** A shot or its blast has hit it. {@link Simulation#endedShots} has the shot. */
    HIT,
    /** These five are the {@link RunnerEvent}s of a runner. */
    JUMPED,
    LANDED,
    SURFACE_CHANGED,
    END_REACHED,
    SWITCHED,
    /** It has come within range of the one it engages or follows, which {@link Simulation#target} names. */
    IN_RANGE,
    /** Its target was removed, or went out of sight. It turns to the next, if there is any. */
    TARGET_LOST,
    /** It has got to a point of its patrol or of its queue, and goes on to the next. */
    WAYPOINT_PASSED,
    /** It has set off over a link. {@link Simulation#crossing} tells how far it is. */
    LINK_ENTERED,
    LINK_LEFT,
    /** A stun or a knock has worn off. */
    RECOVERED,
    /** It has fired a shot of a burst or of a chase. Only the last shot of a burst wakes its mind. */
    FIRED,
    /** It has begun to {@linkplain Edits#setDodging get out of the way} of a shot or a hazard. */
    DODGED
}
