package dev.drover.sim.internal.orders.travel;

import dev.drover.body.Status;
import dev.drover.internal.Require;
import dev.drover.nav.Destination;
import dev.drover.sim.OrderSpec.AvoidingMoveOrder;
import dev.drover.sim.internal.agents.AgentIndex;
import dev.drover.sim.internal.agents.Hazards;
import dev.drover.sim.internal.agents.Motor;
import dev.drover.sim.internal.influence.InfluenceSystem;
import dev.drover.sim.internal.orders.OrderContext;
import dev.drover.sim.internal.orders.OrderHandler;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.state.internal.RecordWriter;
import dev.drover.state.internal.Resume;
import dev.drover.state.internal.SavedRecord;

/**
 * Handles a move that avoids a layer of influence. It leads the body from turn to turn of an {@link AvoidingRoute}, and
 * leaves the last leg to the motor, which says how the move ends.
 */
public final class AvoidingMoveHandler implements OrderHandler {
    /** In seconds: how long the body stands while it waits for its search, and for a new layer to be worked out. */
    private static final double SEARCH_WAIT = 0.4;

    private static final double LAYER_WAIT = 5;

    /** In seconds: a turn is left out once the body has been held up for this long before it. */
    private static final double STUCK = 3;

    /** In radii: from how near it is left out. */
    private static final double NEAR_TURN = 16;

    final AvoidingMoveOrder order;
    final AvoidingRoute route;
    private final OrderContext context;
    private final Hazards hazards;

    /** By the simulation's clock. */
    private double beganAt;

    /** Whether the motor has been told to arrive. */
    private boolean arrives;

    public AvoidingMoveHandler(
            OrderContext context,
            InfluenceSystem influence,
            AgentIndex agentIndex,
            Hazards hazards,
            AvoidingMoveOrder order) {
        this.hazards = hazards;
        this.context = context;
        this.order = order;
        route = new AvoidingRoute(context, influence, agentIndex, order);
    }

    @Override
    public void begin() {
        beganAt = context.now();
        context.waitInPlace();
    }

    @Override
    public double review() {
        Status status = context.motor().status(context.agent);
        if ((isOnLastLeg() && status != Status.MOVING) || (arrives && status == Status.ARRIVED)) {
            return stand(status);
        }
        route.beginReview();
        AvoidingWays ways = isOnLastLeg() && !route.wantsSearch() ? null : route.findWays();
        if (ways == null) {
            return arrive();
        }
        double waited = context.now() - beganAt;
        boolean awaitsLayer = Double.isInfinite(ways.layer.age()) && waited < LAYER_WAIT;
        if (!context.headway().isOnLink(context.agent)) {
            route.update(ways, !awaitsLayer);
        }
        if (!route.isEmpty()) {
            arrives = false;
            return follow(ways);
        }
        return route.needsSearch() && (awaitsLayer || waited < SEARCH_WAIT) ? 0 : arrive();
    }

    @Override
    public void noteNewMotor() {
        route.startOver();
        arrives = false;
        begin();
    }

    @Override
    public void noteEdit() {
        if (!route.isEmpty()) {
            noteNewMotor();
        }
    }

    @Override
    public double costLeft(double leg) {
        return leg + route.lengthBeyondTurn();
    }

    @Override
    public void saveProgress(RecordWriter record) {
        record.flag("arrives", isOnLastLeg()).optionalNumber("height", route.height());
    }

    @Override
    public void restoreProgress(SavedRecord saved) {
        arrives = saved.flag("arrives");
        route.restoreProgress(
                saved.has("height") ? Require.coordinate("height", saved.number("height")) : Double.NaN, arrives);
        beganAt = context.now();
    }

    @Override
    public void saveResume(StateWriter out) {
        route.save(out);
        out.putBoolean(arrives);
        out.putDouble(beganAt);
    }

    @Override
    public void restoreResume(StateReader in) {
        route.restore(in);
        arrives = in.getBoolean();
        beganAt = Resume.number(in);
    }

    /** Another flyer may have shared a way with it since the motor was told to arrive. */
    private boolean isOnLastLeg() {
        return arrives && route.isEmpty();
    }

    /** The order is kept after its end, so that a game may repeat it without starting it again. */
    private double stand(Status status) {
        route.noteStop(status);
        if (context.hasNextOrder() && status != Status.BLOCKED) {
            return DONE;
        }
        boolean mayGoOn = status == Status.BLOCKED || status == Status.UNREACHABLE;
        return mayGoOn ? context.staggered(Waypoints.LONGEST_WAIT) : Double.POSITIVE_INFINITY;
    }

    private double follow(AvoidingWays ways) {
        // A dodger would take a turn in a hazard for its goal, and wait.
        while (!route.isAtLastTurn()
                && hazards.isNear(route.nextTurn(), 2 * context.kind().height())) {
            route.passTurn();
        }
        if (route.isAboutToEnd(ways)) {
            return arrive();
        }
        Destination turn = context.destinationAt(route.nextTurn());
        Motor motor = context.motor();
        boolean wasSentThere = turn.equals(motor.lastDestination(context.agent));
        motor.routeTowards(context.agent, turn, Double.POSITIVE_INFINITY, false);
        boolean isBlocked = context.agents.status(context.agent) == Status.BLOCKED;
        if (context.headway().lacksDetour(context.agent) || (isBlocked && motor.flies(context.agent))) {
            // The flyer has tried other ways, and would take as long over each further turn.
            return arrive();
        }
        double ahead = wasSentThere ? Waypoints.costToPassing(context, turn) : Double.NaN;
        boolean isStuck = wasSentThere && (context.headway().stall(context.agent) > STUCK || isBlocked);
        if (isStuck && route.distanceToTurn(ways) > NEAR_TURN * context.kind().radius()) {
            // Something else than the turn holds it up, such as a queue. Leaving turns out would only lose the way.
            return isBlocked ? arrive() : context.staggered(Waypoints.LONGEST_WAIT);
        } else if (!(ahead <= 0) && !isStuck) {
            return Waypoints.secondsToReview(context, ahead);
        } else if (!route.isAtLastTurn()) {
            route.passTurn();
            return follow(ways);
        } else if (isStuck) {
            route.drop();
        } else {
            // The way was only the first stretch to a far goal.
            route.startOver();
        }
        return 0;
    }

    private double arrive() {
        route.drop();
        if (!arrives) {
            context.motor().moveTo(context.agent, order.destination(), route.height());
            arrives = true;
        }
        return context.staggered(Waypoints.LONGEST_WAIT);
    }
}
