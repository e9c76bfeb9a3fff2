package dev.drover.body.internal;

import dev.drover.geometry.Vec2;

/**
 * Tells how the bodies of one motor are getting on among other bodies, each by the index of its agent. The default
 * answers are those of a body that has no route to wait for, takes no links, and is in nobody's way.
 */
public interface Headway {
    Headway UNHINDERED = new Headway() {};

    /** In radii: a pursuer this near to its target queues behind others that stand, and no way is cleared for it. */
    double QUEUE_RADII = 60;

    /** Whether the body moves, and lags well behind its speed. */
    default boolean isHeldUp(int agent) {
        return false;
    }

    /** The seconds for which a moving body has made no headway. */
    default double stall(int agent) {
        return 0;
    }

    /** Whether the body waits for its route, or is on a link. */
    default boolean isBusy(int agent) {
        return false;
    }

    default boolean isOnLink(int agent) {
        return false;
    }

    /** Whether the body routes round blockers. */
    default boolean isDetouring(int agent) {
        return false;
    }

    /** Whether a flyer has looked for a way round holders, and has found none. */
    default boolean lacksDetour(int agent) {
        return false;
    }

    /** Whether its route is known to end short of its goal. */
    default boolean fallsShort(int agent) {
        return false;
    }

    /** Whether the body has touched a blocker since it last steered. */
    default boolean meetsBlocker(int agent) {
        return false;
    }

    /** Whether the body will not make way for one of that team. */
    default boolean blocks(int agent, int team) {
        return false;
    }

    /** Whether the body stands, on a layer that the mover has. The mover must be in the crowd. */
    default boolean standsInWayOf(int agent, int mover) {
        return false;
    }

    /** The unit direction of its route, or zero. */
    default Vec2 routeDirection(int agent) {
        return new Vec2(0, 0);
    }

    /** The seconds that the body may need to turn round before it makes headway again. */
    default double timeToTurnRound(int agent) {
        return 0;
    }
}
