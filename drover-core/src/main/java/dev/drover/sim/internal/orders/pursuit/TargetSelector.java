package dev.drover.sim.internal.orders.pursuit;

import dev.drover.body.AgentId;
import dev.drover.body.internal.EventLog;
import dev.drover.body.internal.PointGrid;
import dev.drover.geometry.Vec3;
import dev.drover.sim.Quarry;
import dev.drover.sim.internal.agents.AgentIndex;
import dev.drover.sim.internal.orders.OrderContext;
import org.jspecify.annotations.Nullable;

/**
 * Chooses whom one agent is after: the nearest of its quarry. Its methods need the agent's pose in the
 * {@link ReviewPoses}.
 */
final class TargetSelector {
    /** The agent keeps after a target that it has seen until that is this many times its sight away. */
    private static final double KEEPS_IN_SIGHT = 1.25;

    /** Null if there is nobody, or the quarry is a point. */
    @Nullable
    AgentId target;

    /** Between the two bodies, as of the last {@link #measure}. */
    double gap;

    private final OrderContext context;
    private final AgentIndex agentIndex;
    private final TargetTrails trails;
    private final ReviewPoses poses;
    private final Quarry quarry;
    private final @Nullable Vec3 point;
    private final double sight;
    private TargetTrails.Trail trail;
    private int team;

    /** It joins a trail, and must {@link #leave} that again. */
    TargetSelector(
            OrderContext context,
            AgentIndex agentIndex,
            TargetTrails trails,
            ReviewPoses poses,
            Quarry quarry,
            double sight) {
        this.context = context;
        this.agentIndex = agentIndex;
        this.trails = trails;
        this.poses = poses;
        this.quarry = quarry;
        this.sight = sight;
        point = quarry.point().orElse(null);
        team = context.team();
        trail = trails.join(quarry, team);
    }

    TargetTrails.Trail trail() {
        return trail;
    }

    /** Changes to the trail for the agent's present team. */
    void rejoin() {
        TargetTrails.Trail before = trail;
        team = context.team();
        trail = trails.join(quarry, team);
        trails.leave(before);
    }

    void leave() {
        trails.leave(trail);
    }

    boolean isTargetGone() {
        return target != null && !context.agents.ids.contains(target);
    }

    /** Whether other targets may yet turn up. */
    boolean isOpenEnded() {
        return quarry.equals(Quarry.NEAREST_ENEMY) && Double.isInfinite(sight);
    }

    boolean isOneOfQuarry(int agent) {
        return point == null && agent != context.agent && agentIndex.isAmong(trail.group, agent, team);
    }

    /**
     * Puts the target in the poses and measures the gap. Returns false, and does neither, if there is none or it is
     * gone.
     */
    boolean measure() {
        if (point != null) {
            poses.target.setPoint(point.x(), point.y(), point.z());
        } else if (target == null || isTargetGone()) {
            return false;
        } else {
            context.agents.pose(target.index(), poses.target);
        }
        gap = poses.gap();
        return true;
    }

    /** The same, but it drops and reports a target that is gone, out of sight or no longer an enemy. */
    boolean locate() {
        boolean found = measure();
        if (target != null
                && (!found
                        || gap > KEEPS_IN_SIGHT * sight
                        || (trail.group == null && !isOneOfQuarry(target.index())))) {
            target = null;
            context.report(EventLog.TARGET_LOST);
            return false;
        }
        return found;
    }

    /** Turns to the nearest of the quarry, and locates it. With a limited sight, a new target must be seen. */
    boolean choose() {
        if (point == null) {
            int nearest = agentIndex.nearestByGap(trail.group, poses.self, team, context.agent, sight);
            boolean known = nearest == PointGrid.NONE || (target != null && target.index() == nearest);
            if (!known && (Double.isInfinite(sight) || sees(nearest))) {
                target = context.agents.ids.idAt(nearest);
            }
        }
        return locate();
    }

    private boolean sees(int agent) {
        context.agents.pose(agent, poses.target);
        return poses.seesTarget();
    }
}
