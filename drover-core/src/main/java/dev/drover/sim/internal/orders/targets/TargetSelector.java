package dev.drover.sim.internal.orders.targets;

import dev.drover.body.AgentId;
import dev.drover.body.Sighting;
import dev.drover.body.internal.EventLog;
import dev.drover.body.internal.PointGrid;
import dev.drover.body.internal.SurfaceDistance;
import dev.drover.sim.Quarry;
import dev.drover.sim.internal.orders.OrderContext;
import dev.drover.sim.internal.orders.targets.FightTerms.Purpose;
import dev.drover.sim.internal.orders.targets.TargetSearch.Scope;
import org.jspecify.annotations.Nullable;

/** Keeps track of whom or what one agent is after. Its methods need the agent's pose in the {@link SharedTargeting}. */
public final class TargetSelector {
    /** The agent keeps after a target that it has seen until that is this many times its sight away. */
    private static final double KEEPS_IN_SIGHT = 1.25;

    /** Null if there is nobody, or the quarry is a footprint. */
    @Nullable
    public AgentId target;

    /** To the target, as of the last {@link #measure}. */
    public double gap;

    /** Whether it has been unable to reach a target, and so passes over those that it cannot get at. */
    public boolean mustGetAt;

    /** Whether it has had to wait, and so keeps to any target that it can hit, whatever its priority. */
    public boolean takesAnyPriority;

    private final FightTerms terms;
    private final OrderContext context;
    private final SharedTargeting shared;
    public final Quarry quarry;
    private TargetTrails.Trail trail;

    /** It joins a trail, and must {@link #leave} that again. */
    public TargetSelector(FightTerms terms, SharedTargeting shared, Quarry quarry) {
        this.terms = terms;
        this.shared = shared;
        this.quarry = quarry;
        context = terms.context;
        trail = shared.trails.join(quarry, context.team(), terms.filter());
    }

    public TargetTrails.Trail trail() {
        return trail;
    }

    /** Changes to the trail for the agent's present team and kind. */
    public void rejoin() {
        TargetTrails.Trail before = trail;
        trail = shared.trails.join(quarry, context.team(), terms.filter());
        shared.trails.leave(before);
    }

    public void leave() {
        shared.trails.leave(trail);
    }

    public boolean isTargetGone() {
        return target != null ? !context.agents.isInWorld(target) : trail.footprint != null && trail.footprint.isGone();
    }

    /** Whether other targets may yet turn up. */
    public boolean isOpenEnded() {
        return terms.purpose != Purpose.WATCHES
                && (trail.group == null ? trail.footprint == null : trail.hasMembersAway());
    }

    /** It is false for a target that has become a friend, or a sort of body that it may not attack. */
    public boolean isTargetOfQuarry() {
        return target == null || isOneOfQuarry(target.index());
    }

    public boolean isOneOfQuarry(int agent) {
        return agent != context.agent && trail.holds(agent);
    }

    /** Puts the target in the poses and measures the gap. Returns false, and does neither, if there is none. */
    public boolean measure() {

        boolean isThere = poseOfTarget(shared.self.x(), shared.self.y(), shared.self.eyeZ(), shared.target);
        gap = isThere ? SurfaceDistance.between(shared.self, shared.target) : gap;
        return isThere;
    }

    /** Gives the target as it is seen from there. Returns false if there is none, or it is gone. */
    public boolean poseOfTarget(double x, double y, double eyeZ, Sighting out) {
        if (isTargetGone()) {
            return false;
        } else if (trail.footprint != null) {
            trail.footprint.nearestTo(x, y, eyeZ, out);
        } else if (target != null) {
            context.agents.pose(target.index(), out);
        }
        return trail.footprint != null || target != null;
    }

    /** As {@link #measure}, but it drops and reports a target that is gone, out of sight or no longer fit for one. */
    public boolean locate() {
        boolean found = measure();
        if (target != null
                && (!found
                        || (terms.purpose == Purpose.WATCHES && gap > KEEPS_IN_SIGHT * terms.sight())
                        || !isOneOfQuarry(target.index()))) {
            lose();
            return false;
        }
        return found;
    }

    /** Whether it would go for that other agent, whose pose this is, if there were no room at its target. */
    public boolean wouldTurnTo(int agent, Sighting pose) {
        return !context.agents.ids.idAt(agent).equals(target)
                && isOneOfQuarry(agent)
                && (terms.purpose != Purpose.WATCHES
                        || (shared.lineOfFire.sees(shared.self, pose) && shared.search.wouldGoFor(terms, agent)));
    }

    /** Takes that agent for its target, since there is room there. */
    public void turnTo(int agent) {
        target = context.agents.ids.idAt(agent);
        takesAnyPriority = true;
    }

    public void lose() {
        target = null;
        takesAnyPriority = false;
        context.report(EventLog.TARGET_LOST);
    }

    /** Turns to the best of the quarry if any will do, and locates its target. */
    public boolean choose(Scope scope) {
        if (trail.footprint == null && (target == null || trail.isOfMany())) {
            int best = find(scope, mustGetAt);
            best = best == PointGrid.NONE && target == null && mustGetAt ? find(scope, false) : best;
            target = best == PointGrid.NONE ? target : context.agents.ids.idAt(best);
        }
        return locate();
    }

    /** For an agent that can hit its target: turns to one of a higher priority, if there is one. */
    public void chooseHigherPriority() {
        if (target != null && terms.priorityLevels().length > 1 && trail.isOfMany()) {
            int best = find(takesAnyPriority ? Scope.IN_RANGE_ONLY : Scope.BEST, true);
            if (best != PointGrid.NONE && priorityOf(best) > priorityOf(target.index())) {
                target = context.agents.ids.idAt(best);
                measure();
            }
        }
    }

    private int priorityOf(int agent) {
        return terms.priorityOf(context.agents.kind(agent));
    }

    private int find(Scope scope, boolean getsAt) {
        return shared.search.find(terms, trail.group, scope, target == null ? PointGrid.NONE : target.index(), getsAt);
    }
}
