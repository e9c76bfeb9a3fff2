package dev.drover.sim.internal.orders.travel;

import dev.drover.body.Status;
import dev.drover.body.internal.Headway;
import dev.drover.geometry.Vec3;
import dev.drover.internal.Require;
import dev.drover.nav.internal.search.Path;
import dev.drover.sim.OrderSpec.AvoidingMoveOrder;
import dev.drover.sim.internal.agents.AgentIndex;
import dev.drover.sim.internal.influence.InfluenceSystem;
import dev.drover.sim.internal.influence.LiveLayer;
import dev.drover.sim.internal.orders.OrderContext;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.state.internal.Resume;
import org.jspecify.annotations.Nullable;

/**
 * The weighted way of one move that avoids a layer. It is searched again when the layer has made it dearer, and when
 * the motor has taken a route of its own, either round blockers or after a wait.
 */
final class AvoidingRoute {
    /** In seconds: how often the rest of the way is weighed again. */
    private static final double CHECK_INTERVAL = 1;

    /** A new way is looked for when its extra cost has grown by this share of its length. */
    private static final double DEARER = 0.5;

    /** A new way is taken only if it costs less than this share of the rest of the old. */
    private static final double FAR_BETTER = 0.5;

    /** A move looks for a cheaper way at most this often, so that it ends whatever the enemy does. */
    private static final int MOST_CHANGES = 3;

    /** It replaces a route of the motor's own at most this often, since each new way forgives the body's failures. */
    private static final int MOST_REPLACEMENTS = 8;

    private final OrderContext context;
    private final InfluenceSystem influence;
    private final AgentIndex agentIndex;
    private final AvoidingMoveOrder order;

    /** The turns of the way, and the number of the next. It is empty while the body takes its usual way. */
    private Path way = Path.EMPTY;

    private int next;
    private boolean needsSearch = true;

    /** Whether the body has stopped short of its goal since the last search, and whether it has ever arrived. */
    private boolean hasWaited;

    private boolean hasArrived;

    /** The z at which a flyer set off. It is NaN until the body flies. */
    private double height = Double.NaN;

    private int changes;
    private int replacements;

    /** Whether there has been a search since the motor began its present detour. */
    private boolean hasWeighedDetour;

    /** The extra cost of the rest of the way at the last check. */
    private double extraCost;

    /** By the simulation's clock. */
    private double checkAt;

    AvoidingRoute(OrderContext context, InfluenceSystem influence, AgentIndex agentIndex, AvoidingMoveOrder order) {
        this.context = context;
        this.influence = influence;
        this.agentIndex = agentIndex;
        this.order = order;
    }

    /** It comes first in each review of a body that is on its way. */
    void beginReview() {
        hasWeighedDetour &= context.headway().isDetouring(context.agent);
        noteHeight();
    }

    /** Null if the layer is gone, or the body has no routes. */
    @Nullable
    AvoidingWays findWays() {
        LiveLayer layer = influence.find(context.team(), order.layer());
        return layer == null ? null : AvoidingWays.of(context, order, layer, height);
    }

    boolean isEmpty() {
        return way.isEmpty();
    }

    Vec3 nextTurn() {
        return way.point(next);
    }

    double distanceToTurn(AvoidingWays ways) {
        return ways.distance(ways.from, nextTurn());
    }

    boolean isAtLastTurn() {
        return way.isLast(next);
    }

    void passTurn() {
        next++;
    }

    /** Whether only the last leg to the goal is left, and not the end of a first stretch. */
    boolean isAboutToEnd(AvoidingWays ways) {
        return isAtLastTurn() && ways.endsAtGoal(way);
    }

    /** The length from the next turn on, as seen from above. */
    double lengthBeyondTurn() {
        return way.isEmpty() ? 0 : way.lengthFrom(next, way.x(next), way.y(next));
    }

    double height() {
        return height;
    }

    void drop() {
        way = Path.EMPTY;
        next = 0;
    }

    /** Drops the way, and asks for a new one. */
    void startOver() {
        drop();
        needsSearch = true;
        hasArrived = false;
    }

    /** For a move that is restored from the durable tier. One that is on its last leg needs no way. */
    void restoreProgress(double setOffAt, boolean isOnLastLeg) {
        height = setOffAt;
        needsSearch = !isOnLastLeg;
    }

    /** The body stands with that status at the end of its move. */
    void noteStop(Status status) {
        drop();
        hasWaited = status == Status.BLOCKED || status == Status.UNREACHABLE;
        hasArrived = !hasWaited;
    }

    boolean needsSearch() {
        return needsSearch;
    }

    boolean wantsSearch() {
        return needsSearch || hasUnweighedRoute();
    }

    /** Weighs the way when that is due, and searches if it needs to, may, and the budget has work left. */
    void update(AvoidingWays ways, boolean maySearch) {
        if (!needsSearch && !way.isEmpty() && changes < MOST_CHANGES && context.now() >= checkAt) {
            double before = extraCost;
            weigh(ways);
            needsSearch = extraCost > before + DEARER * ways.lengthLeft(way, next);
            changes += needsSearch ? 1 : 0;
        }
        if (maySearch && wantsSearch() && influence.hasRouteWorkLeft()) {
            boolean replacesRoute = hasUnweighedRoute();
            replacements += replacesRoute ? 1 : 0;
            Path found = ways.find();
            take(found, ways, replacesRoute);
            if (!found.isEmpty() && ways instanceof AvoidingFlights flights) {
                SharedWay shared = new SharedWay(found.part(ways.from, 0, found.size()), flights.lines, replacesRoute);
                influence.spendRouteWork(shared.offer(context, order, agentIndex));
            }
        }
        influence.spendRouteWork(ways.work());
    }

    /** Returns the work, in nodes of a cost field. What has stopped one flyer would stop all that are yet to arrive. */
    int takeShared(SharedWay shared) {
        noteHeight();
        if (hasArrived
                || !(needsSearch || shared.replacesRoute())
                || !(findWays() instanceof AvoidingFlights flights)) {
            return 0;
        }
        Path own = flights.join(shared.path(), shared.lines());
        if (!own.isEmpty()) {
            take(own, flights, shared.replacesRoute());
        }
        return flights.work();
    }

    /** Writes it for the resume tier. */
    void save(StateWriter out) {
        way.save(out);
        out.putInt(next);
        out.putInt(changes);
        out.putInt(replacements);
        out.putBoolean(needsSearch);
        out.putBoolean(hasWaited);
        out.putBoolean(hasArrived);
        out.putBoolean(hasWeighedDetour);
        out.putEach(extraCost, checkAt, height);
    }

    void restore(StateReader in) {
        way = Path.read(in);
        next = way.requireIndex(in.getInt());
        changes = Require.between("the changes of a way", in.getInt(), 0, MOST_CHANGES);
        replacements = Require.between("the replacements of a route", in.getInt(), 0, MOST_REPLACEMENTS);
        needsSearch = in.getBoolean();
        hasWaited = in.getBoolean();
        hasArrived = in.getBoolean();
        hasWeighedDetour = in.getBoolean();
        extraCost = Resume.span(in);
        checkAt = Resume.number(in);
        height = in.getDouble();
        Resume.require(!Double.isInfinite(height), "a height is infinite");
    }

    private void noteHeight() {
        if (Double.isNaN(height) && context.motor().flies(context.agent)) {
            height = context.position().z();
        }
    }

    /** Whether the motor has found a route that takes no account of the layer, and it is time to replace that. */
    private boolean hasUnweighedRoute() {
        Headway headway = context.headway();
        boolean isUnweighed = headway.isDetouring(context.agent)
                ? hasWaited || !hasWeighedDetour
                : hasWaited && !headway.lacksDetour(context.agent);
        return isUnweighed
                && replacements < MOST_REPLACEMENTS
                && !headway.isBusy(context.agent)
                && context.motor().status(context.agent) == Status.MOVING;
    }

    private void take(Path found, AvoidingWays ways, boolean replacesRoute) {
        needsSearch = false;
        if (!replacesRoute) {
            takeIfFarBetter(found, ways);
            return;
        }
        hasWaited = false;
        hasWeighedDetour = true;
        // A way without a turn is no better than the last leg that the motor has, and would only start that again.
        if (found.size() > (way.isEmpty() ? 1 : 0)) {
            way = found;
            next = 0;
            weigh(ways);
        }
    }

    /** The enemy will move again, so a small gain is not worth a change. */
    private void takeIfFarBetter(Path found, AvoidingWays ways) {
        Path former = way;
        int formerNext = next;
        double formerCost = way.isEmpty() ? Double.POSITIVE_INFINITY : ways.lengthLeft(way, next) + extraCost;
        way = found;
        next = 0;
        weigh(ways);
        if (!former.isEmpty() && (way.isEmpty() || ways.lengthLeft(way, next) + extraCost > FAR_BETTER * formerCost)) {
            way = former;
            next = formerNext;
            weigh(ways);
        }
    }

    private void weigh(AvoidingWays ways) {
        extraCost = ways.extraCost(way, next);
        checkAt = context.now() + context.staggered(CHECK_INTERVAL);
    }
}
