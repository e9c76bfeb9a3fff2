package dev.drover.sim.internal.agents;

import dev.drover.body.Kind;
import dev.drover.body.Status;
import dev.drover.body.internal.Headway;
import dev.drover.body.internal.Poses;
import dev.drover.debug.DebugDraw;
import dev.drover.geometry.Vec3;
import dev.drover.nav.Destination;
import dev.drover.nav.internal.NavQueries;
import dev.drover.nav.internal.air.AirQueries;
import dev.drover.nav.internal.search.Path;
import dev.drover.sim.LinkCrossing;
import dev.drover.sim.Order;
import dev.drover.sim.OrderSpec;
import org.jspecify.annotations.Nullable;

/**
 * One way of moving bodies. Each agent is held by one motor at a time, and everything else reaches its body through
 * this, by the agent's index. Speeds are in units a second, and headings in degrees.
 */
public interface Motor {
    // Orders. Each call that starts one replaces what the body was doing, and reports no event.

    /**
     * The order as this body carries it out, which is the same unless it cannot. Throws for one that it does not take.
     */
    OrderSpec adapt(int agent, OrderSpec order);

    /** Starts an order that the motor itself sees through, such as a maneuver. Returns false for any other. */
    boolean tryStart(int agent, OrderSpec order);

    /** Takes the body there at its top speed, and reports how that ends. */
    void moveTo(int agent, Destination destination);

    /** The same, as if a flyer set off at that height. It is what a destination without a z means to it. */
    default void moveTo(int agent, Destination destination, double height) {
        moveTo(agent, destination);
    }

    /**
     * Routes the body there at up to that speed, and never reports arrival. {@code crowded} says that many will follow.
     */
    void routeTowards(int agent, Destination destination, double speed, boolean crowded);

    /** Has the route that the body has just been given go round blockers from the start, and not once it meets one. */
    default void routeRoundBlockers(int agent) {}

    /** Heads for the point at up to that speed, and never reports arrival. See {@link #nav} for who finds the way. */
    void headFor(int agent, double x, double y, double z, double speed);

    /** Moves the body at that velocity, as far as its limits allow. */
    void steer(int agent, double velocityX, double velocityY);

    /** Brings the body to rest with that status. */
    void stop(int agent, Status status);

    /**
     * Ends a move to there where the body stands, as {@code ARRIVED} or {@code UNREACHABLE}. A body of the crowd keeps
     * the destination, so it goes back if it is pushed off, and on if a way opens.
     */
    default void endMove(int agent, Destination destination, Status status) {
        stop(agent, status);
    }

    /** Turns a standing body to that heading, if it can turn, until it next moves. */
    void turnWhileIdle(int agent, double heading);

    /** Keeps the body at that heading whichever way it goes. NaN lets it face forward again. */
    void face(int agent, double heading);

    /** The heading that {@link #face} has given the body, or NaN. */
    default double facing(int agent) {
        return Double.NaN;
    }

    /** Says that the game moves the body, and how fast it has been going, so that others can keep out of its way. */
    default void setManualVelocity(int agent, double velocityX, double velocityY) {}

    // Edits. The body keeps its order through them.

    /** Puts the body at rest at the nearest place where it fits. It finds its way anew from there. */
    void teleport(int agent, Vec3 position);

    /** Puts the body there, or as near as it fits. It goes on as it was. */
    void setPosition(int agent, double x, double y, double z);

    /** As {@link #setPosition}, for a bulk copy of the game's positions. The rail motor ignores it. */
    default void syncPosition(int agent, double x, double y, double z) {
        setPosition(agent, x, y, z);
    }

    void setVelocity(int agent, double x, double y);

    /**
     * Adds to the velocity of a body that has momentum, and returns true. Any other must be moved by {@link #shove}.
     */
    default boolean applyImpulse(int agent, double velocityX, double velocityY) {
        return false;
    }

    /** Moves the body by (dx, dy), as far as walls allow. */
    void shove(int agent, double dx, double dy);

    /** Gives the body another kind or team, and moves it if it no longer fits. */
    void change(int agent, Kind kind, int team);

    /** A stunned body brakes, and keeps its status. */
    void setStunned(int agent, boolean stunned);

    void remove(int agent);

    // Questions.

    Poses poses();

    Headway headway();

    /** The factor by which the ground under the body changes its speed. */
    default double groundSpeed(int agent) {
        return 1;
    }

    Wayfinder wayfinder();

    /** Null if its bodies cannot dodge. */
    default @Nullable DodgeControl dodgeControl() {
        return null;
    }

    /**
     * The ground on which the caller of {@link #headFor} must find the way, because the body goes straight and jostles
     * with others. It is null if the motor finds the way itself.
     */
    @Nullable
    NavQueries nav(int agent);

    /** The routes of a flyer on a terrain, and null for any other body. */
    default @Nullable AirQueries air(int agent) {
        return null;
    }

    /** As {@link #nav}, but with the blockers that the body is routing round. It is null while it routes round none. */
    default @Nullable NavQueries navAmongBlockers(int agent) {
        return null;
    }

    /** The lines by which a flyer on its way to that position gets past those who hold theirs. */
    default Path.LineTest linesPastHolders(int agent, Vec3 goal) {
        return Path.ALL_CLEAR;
    }

    /** Whether its bodies can be seen, hit and met. */
    default boolean isInWorld() {
        return true;
    }

    /** Whether its bodies can go and face in any direction. */
    default boolean roamsFreely() {
        return true;
    }

    Status status(int agent);

    /** How many of its bodies have that status. */
    int count(Status status);

    /**
     * Where the body was last sent by a route, or null if it has been told anything else since. It may have stopped.
     */
    @Nullable
    Destination lastDestination(int agent);

    /** The same, but null unless the body is still on its way there. */
    default @Nullable Destination activeDestination(int agent) {
        Status status = status(agent);
        return status == Status.MOVING || status == Status.BLOCKED ? lastDestination(agent) : null;
    }

    /** The cost of the rest of its way, or NaN while that is not known. */
    double costLeft(int agent);

    /** How near to a waypoint counts as passing it, given the least that the body needs to turn there. */
    double passingRadius(int agent, Destination waypoint, double least);

    /** Whether the body can climb over others. */
    default boolean flies(int agent) {
        return false;
    }

    /** The link that the body is on, if any. */
    default @Nullable LinkCrossing crossing(int agent) {
        return null;
    }

    /** What the motor is carrying out now, given the agent's present order; or null if that is over. */
    default @Nullable Order orderUnderWay(int agent, Order present) {
        Status status = status(agent);
        boolean rests = status == Status.IDLE || status == Status.ARRIVED || status == Status.UNREACHABLE;
        return rests || present.equals(Order.STOP) ? null : present;
    }

    /** The order that best describes what the body is doing, for a save that does not say which it was given. */
    Order inferOrder(int agent);

    /** Draws the body's path, its latest search and its steering forces. */
    void drawReasons(int agent, DebugDraw draw);
}
