package dev.drover.sim;

import dev.drover.body.Status;
import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec3;
import dev.drover.htn.standard.Legs;
import dev.drover.nav.Destination;
import dev.drover.sim.internal.agents.AgentTable;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import org.jspecify.annotations.Nullable;

/** The walk that one mind has begun, as the planner's {@link Legs} see it. */
final class MindWalk {
    /** In the body's radii: an area that is narrower than this is too small for it to stop in. */
    private static final double NARROWEST = 1e-3;

    private final Mind mind;
    private final AgentTable agents;
    private final int agent;
    private @Nullable Vec3 goal;
    private double arrivalRadius;
    private boolean acceptsPartial;

    MindWalk(Mind mind, AgentTable agents) {
        this.mind = mind;
        this.agents = agents;
        agent = mind.agent().index();
    }

    void walkTo(Vec3 point, Legs.Options options) {
        goal = point;
        arrivalRadius = options.arrivalRadius();
        acceptsPartial = options.acceptsPartial();
        mind.order(Order.moveTo(Ways.destinationOf(point, options)));
    }

    /**
     * A walk fails as soon as its route is known to fall short, and not only where that ends. One that other bodies
     * block waits.
     */
    Legs.Progress progress() {
        if (goal == null) {
            return Legs.Progress.FAILED;
        }
        Status status = agents.status(agent);
        Destination sentTo =
                agents.orders.get(agent).spec() instanceof OrderSpec.MoveOrder move ? move.destination() : null;
        // The order tells whether the goal has a height, so that need not be saved.
        Legs.Options options = new Legs.Options(
                arrivalRadius, acceptsPartial, sentTo == null || sentTo.z().isPresent());
        if (arrivalRadius > 0 && mind.ways().distance(mind.position(), goal, options) <= arrivalRadius) {
            // An idle body makes way for the next who wants to get there.
            mind.order(Order.STOP);
            return Legs.Progress.ARRIVED;
        } else if (status == Status.ARRIVED && arrivalRadius == 0) {
            return Legs.Progress.ARRIVED;
        } else if (status == Status.ARRIVED) {
            return sentTo == null ? Legs.Progress.FAILED : stepIn(goal, sentTo, options);
        } else if (status == Status.UNREACHABLE && acceptsPartial) {
            return Legs.Progress.ARRIVED;
        }
        boolean fallsShort =
                agents.motor(agent).headway().fallsShort(agent) && !mind.canReach(mind.position(), goal, options);
        return (status == Status.MOVING || status == Status.BLOCKED) && !fallsShort
                ? Legs.Progress.WALKING
                : Legs.Progress.FAILED;
    }

    /**
     * The move has ended outside the radius, as at the rim of a gathering. The body is sent into a square that lies
     * within the radius, round the end of its way. The square is halved each time that being in it was not enough.
     */
    private Legs.Progress stepIn(Vec3 point, Destination sentTo, Legs.Options options) {
        Vec3 here = mind.position();
        Vec3 end = mind.ways().findEnd(here, point, options);
        double room = end == null ? -1 : arrivalRadius - mind.ways().distance(end, point, options);
        // A cube's corner is 1.73 half sides from its middle.
        double half = room / 1.75;
        if (!sentTo.isPoint()) {
            boolean wasKeptOut = mind.ways().roamsFreely() && !sentTo.bounds().contains(here.x(), here.y());
            half = Math.min(half, sentTo.bounds().width() / (wasKeptOut ? 2 : 4));
        }
        if (end == null || half < NARROWEST * mind.kind().radius()) {
            return acceptsPartial ? Legs.Progress.ARRIVED : Legs.Progress.FAILED;
        }
        Destination square = Destination.area(new Rect(end.x(), end.y(), end.x(), end.y()).grown(half));
        mind.order(Order.moveTo(options.goalHasHeight() ? square.withZ(end.z()) : square));
        return Legs.Progress.WALKING;
    }

    void save(StateWriter out) {
        out.putOptionalVec3(goal);
        out.putDouble(arrivalRadius);
        out.putBoolean(acceptsPartial);
    }

    void restore(StateReader in) {
        goal = in.getOptional(StateReader::getVec3);
        arrivalRadius = in.getDouble();
        acceptsPartial = in.getBoolean();
    }
}
