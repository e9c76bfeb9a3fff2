package dev.drover.sim.internal.orders;

import dev.drover.body.Kind;
import dev.drover.body.Status;
import dev.drover.body.internal.Headway;
import dev.drover.geometry.Vec3;
import dev.drover.internal.Require;
import dev.drover.nav.Destination;
import dev.drover.nav.internal.NavQueries;
import dev.drover.sim.Order;
import dev.drover.sim.internal.agents.AgentTable;
import dev.drover.sim.internal.agents.Clock;
import dev.drover.sim.internal.agents.Motor;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** What an {@link OrderHandler} knows of its agent. The motor may change between reviews, as when a body lands. */
public final class OrderContext {
    public final int agent;
    public final AgentTable agents;

    /** The orders that wait behind the present one. */
    public final List<Order> queue = new ArrayList<>(0);

    private final Clock clock;
    private final IntFunction<@Nullable OrderHandler> handlers;

    public OrderContext(int agent, AgentTable agents, Clock clock, IntFunction<@Nullable OrderHandler> handlers) {
        this.handlers = handlers;
        this.agent = agent;
        this.agents = agents;
        this.clock = clock;
    }

    /** In seconds. */
    public double now() {
        return clock.seconds;
    }

    /** See {@link Clock#staggered}. */
    public double staggered(double seconds) {
        return Clock.staggered(agent, seconds);
    }

    public boolean hasNextOrder() {
        return !queue.isEmpty();
    }

    /** The handler of another agent's present order, if that has one. */
    public @Nullable OrderHandler handlerOf(int other) {
        return handlers.apply(other);
    }

    public Motor motor() {
        return agents.motor(agent);
    }

    public Headway headway() {
        return motor().headway();
    }

    /** See {@link Motor#nav}. */
    public @Nullable NavQueries nav() {
        return motor().nav(agent);
    }

    public Kind kind() {
        return agents.kind(agent);
    }

    /** See {@link Motor#groundSpeed}. */
    public double groundSpeed() {
        return motor().groundSpeed(agent);
    }

    /** On the ground where the agent is now. */
    public double topSpeed() {
        return kind().speed() * groundSpeed();
    }

    public int team() {
        return agents.team(agent);
    }

    public Vec3 position() {
        return agents.position(agent);
    }

    /** A place where the body has been, with its z wherever that chooses a floor or a height. */
    public Destination destinationAt(Vec3 place) {
        NavQueries nav = nav();
        return nav == null
                ? Destination.point(
                        Require.nearestCoordinate(place.x()),
                        Require.nearestCoordinate(place.y()),
                        Require.nearestCoordinate(place.z()))
                : nav.pointAt(place.x(), place.y(), place.z());
    }

    /** Keeps the agent where it stands, but moving, so that its status does not flicker before the first review. */
    public void waitInPlace() {
        Vec3 here = position();
        motor().headFor(agent, here.x(), here.y(), here.z(), 0);
    }

    /** Brings the agent to rest with that status, and reports the event that goes with it. */
    public void stopAndReport(Status status) {
        motor().stop(agent, status);
        agents.reportStatus(agent, status);
    }

    public void report(int event) {
        agents.report(agent, event);
    }
}
