package dev.drover.sim.internal.orders.targets;

import dev.drover.body.Kind;
import dev.drover.body.Sighting;
import dev.drover.body.internal.PointGrid;
import dev.drover.body.internal.SurfaceDistance;
import dev.drover.geometry.Vec3;
import dev.drover.internal.IntList;
import dev.drover.internal.Numbers;
import dev.drover.nav.internal.NavQueries;
import dev.drover.nav.internal.air.AirQueries;
import dev.drover.nav.internal.grid.ResolvedGoal;
import dev.drover.sim.internal.agents.AgentIndex;
import dev.drover.sim.internal.agents.AgentIndex.QuarryGroup;
import dev.drover.sim.internal.agents.AgentTable;
import dev.drover.sim.internal.orders.OrderContext;
import dev.drover.sim.internal.orders.targets.FightTerms.Purpose;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Finds the best target for an agent. Of those with the highest priority it is the nearest that can be hit from where
 * the agent stands, or else the nearest that it can go for. All agents share one search.
 */
public final class TargetSearch implements PointGrid.Filter {
    public enum Scope {
        /** A higher priority counts for more than being in range. */
        BEST,
        /** Being in range counts for more. */
        IN_RANGE_FIRST,
        IN_RANGE_ONLY
    }

    /** It tests this many of the nearest and as many at random, so that a hidden crowd masks nobody for long. */
    private static final int TRIES = 3;

    private final AgentTable agents;
    private final AgentIndex agentIndex;
    private final TargetTrails trails;
    private final LineOfFire lineOfFire;
    private final Sighting self = new Sighting();
    private final Sighting candidate = new Sighting();
    private final IntList tried = new IntList();
    private final IntList near = new IntList();

    // The search under way.
    private @Nullable FightTerms terms;
    private @Nullable QuarryGroup group;
    private int leastPriority;

    TargetSearch(AgentTable agents, AgentIndex agentIndex, TargetTrails trails, LineOfFire lineOfFire) {
        this.agents = agents;
        this.agentIndex = agentIndex;
        this.trails = trails;
        this.lineOfFire = lineOfFire;
    }

    /**
     * Searches the group or, with none, the agent's enemies. It returns {@link PointGrid#NONE} if none will do.
     *
     * @param present the agent's target, which is not tested again for whether it can be gone for
     * @param mustGetAt whether one that cannot be got at is passed over, as it always is by an agent that watches
     */
    public int find(FightTerms asker, @Nullable QuarryGroup among, Scope scope, int present, boolean mustGetAt) {
        terms = asker;
        group = among;
        agents.pose(asker.context.agent, self);
        int[] levels = asker.priorityLevels();
        boolean watches = asker.purpose == Purpose.WATCHES;
        boolean onlyInRange = scope == Scope.IN_RANGE_ONLY || (watches && asker.holdsPosition());
        boolean inRangeFirst = onlyInRange || (levels.length > 1 && (scope != Scope.BEST || asker.holdsPosition()));
        int found = PointGrid.NONE;
        for (int level = 0; inRangeFirst && found == PointGrid.NONE && level < levels.length; level++) {
            leastPriority = levels[level];
            found = firstThatPasses(nearest(reach()), reach(), true);
        }
        for (int level = 0; !onlyInRange && found == PointGrid.NONE && level < levels.length; level++) {
            leastPriority = levels[level];
            double limit = watches || level < levels.length - 1 ? asker.sight() : Double.POSITIVE_INFINITY;
            found = bestWithin(limit, present, watches || mustGetAt, mustGetAt);
        }
        return found;
    }

    /** Whether an agent that watches would go for that living agent, had it seen it. */
    public boolean wouldGoFor(FightTerms asker, int other) {
        terms = asker;
        agents.pose(asker.context.agent, self);
        agents.pose(other, candidate);
        return agentIndex.isAmong(null, other, asker.context.team())
                && asker.admits(agents.kind(other), false)
                && !asker.holdsPosition()
                && SurfaceDistance.between(self, candidate) < asker.sight()
                && isWithinLeash()
                && canGetAt(other);
    }

    /** The nearest to a body that the asker's terms admit, whatever its priority. */
    public int nearestTo(Sighting body, FightTerms asker, @Nullable QuarryGroup among, double limit) {
        terms = asker;
        group = among;
        leastPriority = Integer.MIN_VALUE;
        tried.clear();
        return agentIndex.nearestByGap(group, body, asker.context.team(), asker.context.agent, limit, this);
    }

    @Override
    public boolean admits(Kind kind) {
        return terms().admits(kind, group != null)
                && (leastPriority == Integer.MIN_VALUE || terms().priorityOf(kind) >= leastPriority);
    }

    @Override
    public boolean admitsAgent(int agent) {
        return !tried.contains(agent);
    }

    private int bestWithin(double limit, int present, boolean tests, boolean testsPresent) {
        int nearest = nearest(limit);
        if (nearest == PointGrid.NONE) {
            return nearest;
        }
        agents.pose(nearest, candidate);
        int inRange = SurfaceDistance.between(self, candidate) < reach()
                ? firstThatPasses(nearest, reach(), true)
                : PointGrid.NONE;
        if (inRange != PointGrid.NONE) {
            return inRange;
        }
        return !tests || (nearest == present && !testsPresent) ? nearest : firstThatPasses(nearest, limit, false);
    }

    /** It starts with the nearest. The test is whether one can be hit, or else whether it can be gone for. */
    private int firstThatPasses(int nearest, double limit, boolean mustHit) {
        tried.clear();
        int next = nearest;
        while (next != PointGrid.NONE && !passes(next, mustHit)) {
            tried.add(next);
            next = tried.size() < TRIES
                    ? nextNearest(limit)
                    : tried.size() < 2 * TRIES ? anyWithin(limit) : PointGrid.NONE;
        }
        return next;
    }

    private int nearest(double limit) {
        tried.clear();
        return nextNearest(limit);
    }

    private int nextNearest(double limit) {
        OrderContext context = terms().context;
        return agentIndex.nearestByGap(group, self, context.team(), context.agent, limit, this);
    }

    /** Those within the limit and within sight are listed at the first call. */
    private int anyWithin(double limit) {
        OrderContext context = terms().context;
        if (tried.size() == TRIES) {
            agentIndex.listAmong(
                    group, context.team(), self.x(), self.y(), Math.min(limit, terms().sight()) + self.radius(), near);
        }
        long start = Numbers.fold(Double.doubleToLongBits(context.now()), context.agent * 8L + tried.size()) >>> 1;
        for (int turn = 0; turn < near.size(); turn++) {
            int other = near.get((int) ((start % near.size() + turn) % near.size()));
            agents.pose(other, candidate);
            if (other != context.agent
                    && SurfaceDistance.between(self, candidate) < limit
                    && admitsAgent(other)
                    && admits(agents.kind(other))) {
                return other;
            }
        }
        return PointGrid.NONE;
    }

    private boolean passes(int other, boolean mustHit) {
        agents.pose(other, candidate);
        FightTerms own = terms();
        boolean watches = own.purpose == Purpose.WATCHES;
        if (mustHit) {
            // Artillery that needs no line fires at what its side sees, which is for the game to say.
            return lineOfFire.canHit(own, self.x(), self.y(), self.z(), candidate, null)
                    && (!watches || !own.targeting().needsLine() || lineOfFire.sees(self, candidate));
        }
        return (!watches || (isWithinLeash() && lineOfFire.sees(self, candidate))) && canGetAt(other);
    }

    /** Whether the candidate can be hit from well within the leash, so that the agent does not turn back at once. */
    private boolean isWithinLeash() {
        Vec3 post = terms().post;
        double distance = post == null
                ? Numbers.length(candidate.x() - self.x(), candidate.y() - self.y())
                : Numbers.length(candidate.x() - post.x(), candidate.y() - post.y());
        return distance <= terms().targeting().leash() + terms().range() + candidate.radius();
    }

    /** Whether it can walk straight into range, or the nearest place to the candidate that it can reach is in range. */
    private boolean canGetAt(int other) {
        FightTerms own = terms();
        NavQueries nav = own.context.nav();
        if (nav == null) {
            return !agents.ids.idAt(other).equals(own.waryOf) && canFlyInRange(own);
        }
        Vec3 end = lineOfFire.endOfStraightWalk(own, nav, self, candidate, null, own.easyRangeTo(candidate.radius()));
        if (end != null && nav.isPassable(self.x(), self.y(), self.z(), end.x(), end.y(), end.z())) {
            return true;
        }
        ResolvedGoal goal = own.waryOf != null
                ? null
                : nav.resolve(own.context.position(), trails.pointAt(candidate.x(), candidate.y(), candidate.z()));
        if (goal == null) {
            return false;
        }
        Vec3 nearest = nav.standingAt(goal.destination());
        return SurfaceDistance.between(candidate, self.kind(), nearest.x(), nearest.y(), nearest.z())
                <= own.rangeTo(candidate.radius());
    }

    /** It is true of a body that has no routes through the air. */
    private boolean canFlyInRange(FightTerms own) {
        AirQueries air = own.context.motor().air(own.context.agent);
        if (air == null) {
            return true;
        }
        Vec3 middle = new Vec3(candidate.x(), candidate.y(), candidate.centerZ());
        Vec3 nearest = air.findEnd(own.context.position(), middle, air.ceilingBetween(self.z(), middle.z()));
        return SurfaceDistance.between(candidate, self.kind(), nearest.x(), nearest.y(), nearest.z())
                <= own.rangeTo(candidate.radius());
    }

    /**
     * The gap within which candidates are tested for being in range. Touching a giant may count from beyond the range.
     */
    private double reach() {
        return terms().range() + self.radius() / 2;
    }

    private FightTerms terms() {
        return Objects.requireNonNull(terms);
    }
}
