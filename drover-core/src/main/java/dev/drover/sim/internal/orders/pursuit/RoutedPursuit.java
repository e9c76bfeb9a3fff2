package dev.drover.sim.internal.orders.pursuit;

import dev.drover.body.AgentId;
import dev.drover.body.Sighting;
import dev.drover.body.Status;
import dev.drover.body.internal.Headway;
import dev.drover.body.internal.PointGrid;
import dev.drover.geometry.Vec2;
import dev.drover.nav.Destination;
import dev.drover.nav.internal.NavQueries;
import dev.drover.sim.OrderSpec.FollowOrder;
import dev.drover.sim.internal.agents.Motor;
import dev.drover.sim.internal.orders.OrderContext;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.state.internal.Resume;
import org.jspecify.annotations.Nullable;

/**
 * How a pursuer in the crowd closes in: straight if it can, and otherwise by a route to its {@link RouteGoal}. Where
 * standing bodies are in its way, it looks for a way round them to a free slot.
 */
final class RoutedPursuit {
    /** In radii beyond the range: from where blockers are for an attacker's route to go round. */
    private static final double FAR = 24;

    /**
     * In seconds: the stall after which it tries something else. In radii: by how much the gap must change to end that.
     */
    private static final double PATIENCE = 2;

    private static final double UNSTUCK = 4;

    private final Pursuit pursuit;
    private final OrderContext context;
    private final RouteGoal goal;
    private final AttackSlots attackSlots;
    private final SlotApproach slotApproach;
    private final BlockedWait wait;

    /** The last known cost of its route, or 0 while it heads straight in. */
    private double routeCost;

    private boolean goesRoundBlockers;

    /** The gap at which heading straight in got it no further, or 0. It keeps to a route until that has changed. */
    private double stuckAt;

    private @Nullable AgentId obstacle;

    RoutedPursuit(
            Pursuit pursuit, RouteGoal goal, AttackSlots attackSlots, SlotApproach slotApproach, BlockedWait wait) {
        this.pursuit = pursuit;
        this.goal = goal;
        this.attackSlots = attackSlots;
        this.slotApproach = slotApproach;
        this.wait = wait;
        context = pursuit.context;
    }

    /** The cost of the way to the target, which is the gap where there is no route. */
    double costLeft() {
        return Math.max(routeCost, pursuit.gap());
    }

    /** The body that made the last {@link #closeIn} give up, if it was a body. */
    @Nullable
    AgentId obstacle() {
        return obstacle;
    }

    void noteNewTarget() {
        goal.noteNewTarget();
    }

    void dropRoute() {
        slotApproach.drop();
        routeCost = 0;
    }

    /** Returns {@code MOVING}, or the status with which the agent must stand. */
    Status closeIn(NavQueries nav) {
        Headway headway = context.headway();
        obstacle = null;
        if (slotApproach.isUnderWay() && context.motor().status(context.agent) == Status.BLOCKED) {
            // The crowd has found no way round the blockers.
            slotApproach.drop();
            return Status.BLOCKED;
        }
        boolean gaveUp = slotApproach.isUnderWay() && !slotApproach.follow();
        if (!slotApproach.isUnderWay() && (gaveUp || headway.isHeldUp(context.agent)) && mustWait()) {
            return Status.BLOCKED;
        } else if (slotApproach.isUnderWay()) {
            return Status.MOVING;
        }
        goesRoundBlockers &= !pursuit.isNear();
        if (hasStalled() && routeCost == 0) {
            stuckAt = pursuit.gap();
        } else if (pursuit.gap() < stuckAt - UNSTUCK * pursuit.radius()
                || pursuit.gap() > 2 * stuckAt + Pursuit.NEAR * pursuit.radius()) {
            stuckAt = 0;
        }
        if (!goesRoundBlockers && stuckAt == 0 && pursuit.canGoStraight(nav)) {
            Sighting target = pursuit.target;
            routeCost = 0;
            context.motor().headFor(context.agent, target.x(), target.y(), target.z(), pursuit.speedLimit(costLeft()));
            return Status.MOVING;
        }
        return headway.isBusy(context.agent) || route(nav) ? Status.MOVING : Status.UNREACHABLE;
    }

    void save(StateWriter out) {
        out.putDouble(routeCost);
        out.putBoolean(goesRoundBlockers);
        out.putDouble(stuckAt);
        goal.save(out);
    }

    void restore(StateReader in) {
        routeCost = Resume.span(in);
        goesRoundBlockers = in.getBoolean();
        stuckAt = Resume.number(in);
        goal.restore(in);
    }

    /** Returns false if the agent is as near as it can get. */
    private boolean route(NavQueries nav) {
        Motor motor = context.motor();
        Destination going = motor.lastDestination(context.agent);
        double cost = going == null ? Double.NaN : motor.costLeft(context.agent);
        routeCost = Double.isNaN(cost) ? costLeft() : cost;
        Destination next = goal.find(nav, costLeft());
        if (next == null) {
            next = going != null ? going : goal.trail(nav, costLeft());
        } else if (cost < pursuit.radius() / 2 && next.equals(going)) {
            boolean mayGoStraight = stuckAt > pursuit.gap();
            stuckAt = 0;
            // The grid is coarser than the range, so a place that will do may be close by.
            return mayGoStraight || (pursuit.needsSlot() && slotApproach.findNearby()) || goal.giveUpPosition();
        }
        // The cost of a way to a position is not that to the target.
        double left = next.isCells() ? costLeft() + pursuit.range() : costLeft();
        motor.routeTowards(
                context.agent,
                next,
                pursuit.speedLimit(left),
                pursuit.selector.trail().isCrowded());
        return true;
    }

    /**
     * For an agent that is held up: whether a standing body is in its way, with no way round. That is then the
     * obstacle.
     */
    private boolean mustWait() {
        int before = attackSlots.bodyBefore(pursuit);
        if (before == PointGrid.NONE) {
            // Behind others who move, it need not get to the front to see that the slots there are taken.
            if (pursuit.needsSlot() && routeCost == 0 && pursuit.isNear() && pursuit.target.speed() == 0) {
                slotApproach.findAgain(new Vec2(pursuit.self.x(), pursuit.self.y()));
            }
            return false;
        }
        if (pursuit.targetRuns() && !context.headway().blocks(before, context.team())) {
            // The friend before it is about to go on. A wait would spread back through a horde faster than it ends.
            return false;
        }
        wait.noteRoute(routeCost);
        if (pursuit.searchesRound(before) && slotApproach.find(wait.ahead())) {
            return false;
        }
        boolean far = pursuit.gap() > pursuit.range() + (pursuit.needsSlot() ? FAR : Pursuit.NEAR) * pursuit.radius();
        if (far && context.headway().blocks(before, context.team())) {
            goesRoundBlockers = true;
            return false;
        }
        if (!pursuit.needsSlot() && !context.headway().blocks(before, context.team()) && mayPushPast(before)) {
            return false;
        }
        obstacle = context.agents.ids.idAt(before);
        return true;
    }

    private boolean hasStalled() {
        return context.headway().stall(context.agent)
                > PATIENCE + context.headway().timeToTurnRound(context.agent);
    }

    /** A follower pushes past a friend who does not follow its leader. Near the leader, it gives up once it stalls. */
    private boolean mayPushPast(int friend) {
        boolean mustQueue = hasStalled() && costLeft() < Headway.QUEUE_RADII * pursuit.radius();
        return !mustQueue && !isFollower(friend);
    }

    private boolean isFollower(int other) {
        return context.agents.orders.get(other).spec() instanceof FollowOrder theirs
                && context.agents.orders.get(context.agent).spec() instanceof FollowOrder own
                && theirs.leader().equals(own.leader());
    }
}
