package dev.drover.sim.internal.orders.travel;

import dev.drover.body.Status;
import dev.drover.internal.Require;
import dev.drover.nav.Destination;
import dev.drover.nav.internal.search.Path;
import dev.drover.sim.OrderSpec.AvoidingMoveOrder;
import dev.drover.sim.internal.agents.Hazards;
import dev.drover.sim.internal.agents.Motor;
import dev.drover.sim.internal.influence.InfluenceSystem;
import dev.drover.sim.internal.influence.LiveLayer;
import dev.drover.sim.internal.orders.OrderContext;
import dev.drover.sim.internal.orders.OrderHandler;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.state.internal.RecordWriter;
import dev.drover.state.internal.Resume;
import dev.drover.state.internal.SavedRecord;

/**
 * Handles a move that avoids a layer of influence. It leads the body from turn to turn of a weighted way, and leaves
 * the last leg to the motor, which says how the move ends. The way is searched again when the layer has made it dearer.
 */
public final class AvoidingMoveHandler implements OrderHandler {
    /** In seconds: how long the body stands while it waits for its search, and for a new layer to be worked out. */
    private static final double SEARCH_WAIT = 0.4;

    private static final double LAYER_WAIT = 5;

    /** In seconds: how often the rest of the way is weighed again. */
    private static final double CHECK_INTERVAL = 1;

    /** A new way is looked for when its extra cost has grown by this share of its length. */
    private static final double DEARER = 0.5;

    /** A new way is taken only if it costs less than this share of the rest of the old. */
    private static final double FAR_BETTER = 0.5;

    /** A move looks for a new way at most this often, so that it ends whatever the enemy does. */
    private static final int MOST_CHANGES = 3;

    /** In seconds: a turn is left out once the body has been held up for this long before it. */
    private static final double STUCK = 3;

    private final OrderContext context;
    private final InfluenceSystem influence;
    private final Hazards hazards;
    private final AvoidingMoveOrder order;

    /** The turns of the way. It is empty while the body takes its usual one. */
    private Path way = Path.EMPTY;

    private int next;
    private boolean needsSearch = true;
    private int changes;

    /** The extra cost of the rest of the way at the last check. */
    private double extraCost;

    /** By the simulation's clock. */
    private double beganAt;

    private double checkAt;

    /** The z at which a flyer set off. It is NaN until the body flies. */
    private double height = Double.NaN;

    /** Whether the motor has been told to arrive. */
    private boolean arrives;

    public AvoidingMoveHandler(
            OrderContext context, InfluenceSystem influence, Hazards hazards, AvoidingMoveOrder order) {
        this.hazards = hazards;
        this.context = context;
        this.influence = influence;
        this.order = order;
    }

    @Override
    public void begin() {
        beganAt = context.now();
        context.waitInPlace();
    }

    @Override
    public double review() {
        if (arrives && context.motor().status(context.agent) != Status.MOVING) {
            // The order is kept, so that a game may repeat it without starting it again.
            return !context.hasNextOrder() ? Double.POSITIVE_INFINITY : isBlocked() ? Waypoints.LONGEST_WAIT : DONE;
        }
        if (Double.isNaN(height) && context.motor().flies(context.agent)) {
            height = context.position().z();
        }
        LiveLayer layer = influence.find(context.team(), order.layer());
        AvoidingWays ways = layer == null || isLeftToMotor() ? null : AvoidingWays.of(context, order, layer, height);
        if (ways == null) {
            dropWay();
            return arrive();
        } else if (!context.headway().isOnLink(context.agent)) {
            keepWayUp(ways);
            influence.spendRouteWork(ways.work());
        }
        double waited = context.now() - beganAt;
        if (needsSearch && way.isEmpty() && waited < (Double.isInfinite(ways.layer.age()) ? LAYER_WAIT : SEARCH_WAIT)) {
            return 0;
        }
        return way.isEmpty() ? arrive() : follow(ways);
    }

    @Override
    public void noteNewMotor() {
        dropWay();
        needsSearch = true;
        arrives = false;
        begin();
    }

    @Override
    public void noteEdit() {
        if (!way.isEmpty()) {
            noteNewMotor();
        }
    }

    @Override
    public double costLeft(double leg) {
        return way.isEmpty() ? leg : leg + way.lengthFrom(next, way.x(next), way.y(next));
    }

    @Override
    public void saveProgress(RecordWriter record) {
        record.flag("arrives", arrives).optionalNumber("height", height);
    }

    @Override
    public void restoreProgress(SavedRecord saved) {
        arrives = saved.flag("arrives");
        height = saved.has("height") ? Require.coordinate("height", saved.number("height")) : Double.NaN;
        needsSearch = !arrives;
        beganAt = context.now();
    }

    @Override
    public void saveResume(StateWriter out) {
        way.save(out);
        out.putInt(next);
        out.putInt(changes);
        out.putBoolean(needsSearch);
        out.putBoolean(arrives);
        out.putEach(extraCost, beganAt, checkAt, height);
    }

    @Override
    public void restoreResume(StateReader in) {
        way = Path.read(in);
        next = way.requireIndex(in.getInt());
        changes = Require.between("the changes of a way", in.getInt(), 0, MOST_CHANGES);
        needsSearch = in.getBoolean();
        arrives = in.getBoolean();
        extraCost = Resume.span(in);
        beganAt = Resume.number(in);
        checkAt = Resume.number(in);
        height = in.getDouble();
        Resume.require(!Double.isInfinite(height), "a height is infinite");
    }

    private void dropWay() {
        way = Path.EMPTY;
        next = 0;
    }

    private boolean isBlocked() {
        return context.agents.status(context.agent) == Status.BLOCKED;
    }

    /** Whether only the motor has anything left to do. */
    private boolean isLeftToMotor() {
        return arrives && !needsSearch;
    }

    private void keepWayUp(AvoidingWays ways) {
        if (!needsSearch && !way.isEmpty() && changes < MOST_CHANGES && context.now() >= checkAt) {
            double before = extraCost;
            weighWay(ways);
            needsSearch = extraCost > before + DEARER * ways.lengthLeft(way, next);
            changes += needsSearch ? 1 : 0;
        }
        boolean awaitsLayer = Double.isInfinite(ways.layer.age()) && context.now() - beganAt < LAYER_WAIT;
        if (needsSearch && !awaitsLayer && influence.hasRouteWorkLeft()) {
            search(ways);
        }
    }

    /** It keeps the way that it has unless the new one is far better, since the enemy will move again. */
    private void search(AvoidingWays ways) {
        Path former = way;
        int formerNext = next;
        double formerCost = way.isEmpty() ? Double.POSITIVE_INFINITY : ways.lengthLeft(way, next) + extraCost;
        way = ways.find();
        next = 0;
        needsSearch = false;
        weighWay(ways);
        if (!former.isEmpty() && (way.isEmpty() || ways.lengthLeft(way, next) + extraCost > FAR_BETTER * formerCost)) {
            way = former;
            next = formerNext;
            weighWay(ways);
        }
        arrives &= way.isEmpty();
    }

    private void weighWay(AvoidingWays ways) {
        extraCost = ways.extraCost(way, next);
        checkAt = context.now() + context.staggered(CHECK_INTERVAL);
    }

    private double follow(AvoidingWays ways) {
        // A dodger would take a turn in a hazard for its goal, and wait.
        while (!way.isLast(next)
                && hazards.isNear(way.point(next), 2 * context.kind().height())) {
            next++;
        }
        if (way.isLast(next) && ways.endsAtGoal(way)) {
            dropWay();
            return arrive();
        }
        Destination turn = context.destinationAt(way.point(next));
        Motor motor = context.motor();
        boolean wasSentThere = turn.equals(motor.lastDestination(context.agent));
        motor.routeTowards(context.agent, turn, Double.POSITIVE_INFINITY, false);
        double ahead = wasSentThere ? Waypoints.costToPassing(context, turn) : Double.NaN;
        boolean isStuck = wasSentThere && (context.headway().stall(context.agent) > STUCK || isBlocked());
        if (!(ahead <= 0) && !isStuck) {
            return Waypoints.secondsToReview(context, ahead);
        } else if (isBlocked() && context.motor().flies(context.agent)) {
            // A flyer is blocked only after it has tried other ways, and would take as long over each further turn.
            dropWay();
            return arrive();
        } else if (!way.isLast(next)) {
            next++;
            return follow(ways);
        }
        // The way was only the first stretch to a far goal.
        dropWay();
        needsSearch = !isStuck;
        return 0;
    }

    private double arrive() {
        if (!arrives) {
            context.motor().moveTo(context.agent, order.destination(), height);
            arrives = true;
        }
        return context.staggered(Waypoints.LONGEST_WAIT);
    }
}
