package dev.drover.sim.internal.orders.pursuit;

import dev.drover.body.AgentId;
import dev.drover.body.Sighting;
import dev.drover.body.Status;
import dev.drover.geometry.Vec2;
import dev.drover.internal.Numbers;
import dev.drover.internal.Require;
import dev.drover.nav.internal.NavQueries;
import dev.drover.sim.internal.orders.OrderContext;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.state.internal.Resume;
import org.jspecify.annotations.Nullable;

/**
 * What a pursuer that has stopped short waits for: its target to move, the body before it to leave, or a way to open.
 */
final class BlockedWait {
    /** The body before it has left when that is this many times their radii away. */
    private static final double LEFT = 1.7;

    /** The same at most for a follower that has arrived behind that body, however slow it has become to go on. */
    private static final double MOST_APART = 2.5;

    /** The target has moved when it has gone two of the pursuer's radii, and this share of the gap. */
    private static final double MOVED = 0.05;

    /** In radii: how far the pursuer's route is taken to go on straight. */
    private static final double LOOK_AHEAD = 16;

    /**
     * After so many waits in a row that got it no nearer, each more makes it slower to go on, up to the second count.
     */
    private static final int FUTILE = 6;

    private static final int MOST_FUTILE = 18;

    /** In radii: a pursuer that is this far from where those waits began has got somewhere. */
    private static final double ELSEWHERE = 16;

    private final Pursuit pursuit;
    private final AttackSlots attackSlots;
    private final SlotChanges slotChanges;
    private final RouteGoal goal;
    private @Nullable AgentId behind;

    /** Whether it waits for any slot to open, and not for one body or for the terrain. */
    private boolean forAnyOpening;

    /** The count of such changes when the wait began. */
    private int changesAtStart;

    private double targetX;
    private double targetY;
    private double targetZ;

    /** Where the route led, if that was not straight to the target. */
    private @Nullable Vec2 ahead;

    /**
     * How many waits there have been since the least gap, and where that was. It ends a shuffle among the same bodies.
     */
    private int futileWaits;

    private double leastGap = Double.POSITIVE_INFINITY;
    private Vec2 leastGapAt = new Vec2(0, 0);

    BlockedWait(Pursuit pursuit, AttackSlots attackSlots, SlotChanges slotChanges, RouteGoal goal) {
        this.slotChanges = slotChanges;
        this.goal = goal;
        this.pursuit = pursuit;
        this.attackSlots = attackSlots;
    }

    /** Notes where the pursuer's route leads, before that is dropped. A cost of 0 means that it heads straight in. */
    void noteRoute(double routeCost) {
        OrderContext context = pursuit.context;
        if (routeCost == 0) {
            ahead = null;
        } else if (context.motor().lastDestination(context.agent) != null) {
            double left = context.motor().costLeft(context.agent);
            double length = Double.isNaN(left) ? 0 : Math.min(left, LOOK_AHEAD * pursuit.radius());
            ahead = new Vec2(pursuit.self.x(), pursuit.self.y())
                    .plus(context.headway().routeDirection(context.agent).times(length));
        }
    }

    /** The point that a better place to wait would be nearer to. */
    Vec2 ahead() {
        return ahead != null ? ahead : new Vec2(pursuit.target.x(), pursuit.target.y());
    }

    /** The same for one that waits already. No place is better for one that the terrain has stopped. */
    Vec2 aheadWhileWaiting() {
        return isForTerrain() ? new Vec2(pursuit.self.x(), pursuit.self.y()) : ahead();
    }

    /** The pursuer stands with that status, behind that body if any. */
    void begin(Status status, @Nullable AgentId body) {
        behind = body;
        forAnyOpening = status == Status.BLOCKED && body == null;
        changesAtStart = changes();
        Vec2 here = new Vec2(pursuit.self.x(), pursuit.self.y());
        if (pursuit.gap() < leastGap - pursuit.radius() || here.distanceTo(leastGapAt) > ELSEWHERE * pursuit.radius()) {
            futileWaits = 0;
            leastGap = Math.max(0, pursuit.gap());
            leastGapAt = here;
        }
        futileWaits = Math.min(MOST_FUTILE, futileWaits + 1);
        noteTarget();
    }

    @Nullable
    AgentId behind() {
        return behind;
    }

    /** Whether the terrain has stopped it, and not bodies. */
    private boolean isForTerrain() {
        return behind == null && !forAnyOpening;
    }

    /** For one that is behind somebody, a new target in the same direction is no reason to move. */
    void turnToNewTarget() {
        double oldX = targetX - pursuit.self.x();
        double oldY = targetY - pursuit.self.y();
        double newX = pursuit.target.x() - pursuit.self.x();
        double newY = pursuit.target.y() - pursuit.self.y();
        if (behind != null
                && oldX * newX + oldY * newY > 0.5 * Numbers.length(oldX, oldY) * Numbers.length(newX, newY)) {
            noteTarget();
        }
    }

    boolean isOver() {
        Sighting target = pursuit.target;
        double moved = Numbers.length(target.x() - targetX, target.y() - targetY, target.z() - targetZ);
        double reluctance = 1 + Math.max(0, futileWaits - FUTILE) / 3.0;
        // The nearest point of a footprint moves only as the pursuer does.
        if (pursuit.footprint() == null && moved > reluctance * 2 * pursuit.radius() + MOVED * pursuit.gap()) {
            noteTarget();
            return !isForTerrain() || mayGetNearer();
        } else if (behind == null) {
            boolean changed = changesAtStart != changes();
            changesAtStart = changes();
            return changed && (forAnyOpening || mayGetNearer());
        }
        OrderContext context = pursuit.context;
        boolean hasArrived = context.motor().status(context.agent) == Status.ARRIVED;
        double left = hasArrived ? Math.min(reluctance * LEFT, MOST_APART) : reluctance * LEFT;
        return !context.agents.isInWorld(behind)
                || !context.agents.motor(behind.index()).equals(context.motor())
                || attackSlots.spacing(pursuit.self, behind.index()) > left;
    }

    void save(StateWriter out) {
        out.putOptional(behind, AgentId::save);
        out.putBoolean(forAnyOpening);
        out.putInt(changesAtStart);
        out.putEach(targetX, targetY, targetZ);
        out.putOptional(ahead, (point, same) -> same.putVec2(point));
        out.putInt(futileWaits);
        out.putDouble(leastGap);
        out.putVec2(leastGapAt);
    }

    void restore(StateReader in) {
        behind = in.getOptional(AgentId::read);
        forAnyOpening = in.getBoolean();
        changesAtStart = in.getInt();
        targetX = Resume.number(in);
        targetY = Resume.number(in);
        targetZ = Resume.number(in);
        ahead = in.getOptional(Resume::vec2);
        futileWaits = Require.between("a pursuer's waits", in.getInt(), 0, MOST_FUTILE);
        leastGap = Resume.span(in);
        leastGapAt = Resume.vec2(in);
    }

    private boolean mayGetNearer() {
        NavQueries nav = pursuit.context.nav();
        return nav == null || goal.mayGetNearer(nav);
    }

    private int changes() {
        return forAnyOpening ? slotChanges.openings : slotChanges.terrainChanges;
    }

    private void noteTarget() {
        targetX = pursuit.target.x();
        targetY = pursuit.target.y();
        targetZ = pursuit.target.z();
    }
}
