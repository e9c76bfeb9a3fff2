package dev.drover.sim.internal.orders.pursuit;

import dev.drover.body.Sighting;
import dev.drover.body.internal.PointGrid;
import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.internal.IntList;
import dev.drover.internal.Numbers;
import dev.drover.nav.internal.NavQueries;
import dev.drover.nav.internal.search.Path;
import dev.drover.sim.internal.agents.AgentIndex;
import dev.drover.sim.internal.agents.AgentTable;
import dev.drover.sim.internal.agents.Footprint;
import dev.drover.sim.internal.orders.OrderContext;
import dev.drover.sim.internal.orders.pursuit.SlotRules.Hindrance;
import dev.drover.sim.internal.orders.targets.TargetSearch;
import dev.drover.world.Terrain;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds attackers the free slots near them, and the paths to those between standing bodies. A path goes round friends
 * where it can, and else through those that make room.
 */
final class AttackSlots {
    /**
     * The outcome of a search.
     *
     * @param path empty if there is nowhere to go
     * @param isHemmedIn whether standing bodies and walls enclose the attacker
     * @param pushesThrough whether the path may lead between friends of another range
     * @param mustTakeTurn whether such paths were left out, since enough others are on them
     * @param searched the distance within which a slot that was not found is not worth a route either
     */
    record SlotSearch(Path path, boolean isHemmedIn, boolean pushesThrough, boolean mustTakeTurn, double searched) {}

    /** In radii: how far an attacker looks at first, and then in earnest, besides three radii of its target. */
    private static final int QUICK_LOOK = 4;

    private static final int LOOK = 20;

    /** A body that is nearer than this many times their radii is touched. */
    private static final double TOUCHED = 1.2;

    /**
     * In radii: the range beyond which only a few of the quarry are marked, and the least gain that is worth a walk.
     */
    private static final double MELEE = 4;

    private static final double WORTH_IT = 3;

    /** The share of the grid's reach within which no way round bodies would have left the grid. */
    private static final double SURELY_SEARCHED = 0.75;

    /** The share of a walk that is taken off its gain. */
    private static final double WALK_PENALTY = 0.25;

    /** The most attackers near each other that push through friends of another range. More would drive those along. */
    private static final int MOST_PUSHING = 3;

    private final AgentTable agents;
    private final AgentIndex agentIndex;
    private final Terrain terrain;
    private final SlotRules slots;
    private final TargetSearch targets;
    private final SlotBudget budget;

    // Working memory for a search.
    private final LocalBitGrid grid = new LocalBitGrid();
    private final Sighting body = new Sighting();
    private final IntList near = new IntList();
    private final List<Vec2> claims = new ArrayList<>();
    private @Nullable Vec2 shunned;
    private boolean metWall;
    private boolean metOtherRange;
    private boolean mayPush;

    AttackSlots(AgentTable agents, AgentIndex agentIndex, Terrain terrain, SlotRules slots, TargetSearch targets) {
        this.agents = agents;
        this.agentIndex = agentIndex;
        this.terrain = terrain;
        this.slots = slots;
        this.targets = targets;
        budget = slots.budget;
    }

    /** The distance between the two bodies, in units of their two radii. */
    double spacing(Sighting self, int other) {
        agents.pose(other, body);
        return Numbers.length(body.x() - self.x(), body.y() - self.y()) / (body.radius() + self.radius());
    }

    /** The body that the pursuer walks most squarely into, of the blockers and the pursuers that stand; or none. */
    int bodyBefore(Pursuit pursuit) {
        Sighting self = pursuit.self;
        OrderContext context = pursuit.context;
        Vec2 way = context.headway().routeDirection(context.agent);
        int before = PointGrid.NONE;
        double squarest = 0.1;
        agentIndex.listNear(self.x(), self.y(), (2 * TOUCHED - 1) * self.radius(), near);
        for (int index = 0; index < near.size(); index++) {
            int other = near.get(index);
            Hindrance hindrance = slots.hindranceOf(other, pursuit);
            if (hindrance != Hindrance.NONE && spacing(self, other) < TOUCHED) {
                Pursuer theirs = slots.pursuers.get(other);
                double dx = body.x() - self.x();
                double dy = body.y() - self.y();
                double square = (dx * way.x() + dy * way.y()) / Numbers.length(dx, dy);
                if (square > squarest && ((theirs != null && theirs.stands()) || hindrance == Hindrance.BLOCKS)) {
                    squarest = square;
                    before = other;
                }
            }
        }
        return before;
    }

    /**
     * Looks for a path to the nearest free slot, whose owner becomes the target; or else to a place that is clearly
     * nearer to {@code ahead}. The slot is not one that the attacker has {@code failed} to get to.
     */
    SlotSearch search(Pursuit pursuit, NavQueries nav, Vec2 ahead, @Nullable Vec2 failed) {
        shunned = failed;
        Path path = findPath(pursuit, nav, ahead);
        return new SlotSearch(
                path,
                path.isEmpty() && !grid.hasReachedEdge(),
                metOtherRange && grid.hasEnteredCrowd(),
                metOtherRange && !mayPush,
                metWall ? 0 : SURELY_SEARCHED * grid.reach());
    }

    private Path findPath(Pursuit pursuit, NavQueries nav, Vec2 ahead) {
        Sighting self = pursuit.self;
        // Most who ask are hemmed in, which a quick look shows.
        grid.begin(self.x(), self.y(), self.z(), self.radius(), QUICK_LOOK);
        Path path = flood(pursuit, nav, new Vec2(self.x(), self.y()));
        if (!path.isEmpty() || !grid.hasReachedEdge()) {
            return path;
        }
        double reach = LOOK * self.radius() + 3 * pursuit.target.radius();
        double size = Numbers.clamp(reach / LocalBitGrid.MOST_REACH, self.radius(), 1.4 * self.radius());
        grid.begin(self.x(), self.y(), self.z(), size, Math.min(LocalBitGrid.MOST_REACH, Numbers.ceil(reach / size)));
        return flood(pursuit, nav, ahead);
    }

    private Path flood(Pursuit pursuit, NavQueries nav, Vec2 ahead) {
        Sighting self = pursuit.self;
        double radius = self.radius();
        markBodies(pursuit);
        markTargets(pursuit);
        metWall = false;

        double distance = Numbers.length(ahead.x() - self.x(), ahead.y() - self.y());
        double bestGain = WORTH_IT * radius;
        int best = LocalBitGrid.NONE;
        for (int square = grid.nextReached(); square != LocalBitGrid.NONE; square = grid.nextReached()) {
            budget.spend(1);
            double x = grid.x(square);
            double y = grid.y(square);
            double z = grid.steps(square) == 0
                    ? self.z()
                    : nav.hasStoreys() ? nav.floorAt(x, y, grid.z(square)) : self.z();
            if (grid.steps(square) > 0
                    && (!(Math.abs(z - grid.z(square)) < pursuit.context.kind().height() / 2)
                            || !nav.canStandAt(x, y, z, 0.9 * radius))) {
                metWall = true;

                continue;
            }
            grid.setZ(square, z);
            if (grid.mayBeSlot(square) && tryTakeSlot(pursuit, nav, new Vec3(x, y, z))) {

                return grid.pathTo(square, slots.slot.x(), slots.slot.y(), self.z());
            }
            double gain = distance
                    - Numbers.length(ahead.x() - x, ahead.y() - y)
                    - WALK_PENALTY * radius * grid.steps(square);
            if (gain > bestGain && !grid.isTaken(square)) {
                bestGain = gain;
                best = square;
            }
            grid.spreadFrom(square);
        }
        return best == LocalBitGrid.NONE || (metOtherRange && !mayPush && pursuit.gap() < grid.reach())
                ? Path.EMPTY
                : grid.pathTo(best, grid.x(best), grid.y(best), self.z());
    }

    /** Marks the standing bodies and the claimed slots in the grid. The bodies near are left in {@link #near}. */
    private void markBodies(Pursuit pursuit) {
        double radius = pursuit.radius();
        claims.clear();
        if (shunned != null) {
            claims.add(shunned);
        }
        agentIndex.listNear(pursuit.self.x(), pursuit.self.y(), grid.reach() + radius, near);
        budget.spend(SlotBudget.BODY * near.size());
        mayPush = countPushing() < MOST_PUSHING;
        metOtherRange = false;
        for (int index = 0; index < near.size(); index++) {
            int other = near.get(index);
            Hindrance hindrance = slots.hindranceOf(other, pursuit);
            if (hindrance != Hindrance.NONE) {
                agents.pose(other, body);
                double radii = radius + body.radius();
                boolean isOfOtherRange = hindrance == Hindrance.GIVES_WAY && slots.pursuers.get(other) != null;
                metOtherRange |= isOfOtherRange;
                grid.markBody(
                        body.x(),
                        body.y(),
                        hindrance.passing * radii,
                        radii,
                        hindrance.canBePassed() && (mayPush || !isOfOtherRange));
                if (hindrance == Hindrance.MAKES_ROOM) {
                    grid.markNoSlot(body.x(), body.y(), hindrance.passing * radii);
                }
                continue;
            }
            Pursuer theirs = other == pursuit.context.agent ? null : slots.pursuers.get(other);
            Vec2 claim = theirs == null ? null : theirs.claim();
            if (claim != null
                    && (!terrain.mayHaveStoreys()
                            || Math.abs(agents.position(other).z() - pursuit.self.z())
                                    < pursuit.context.kind().height())) {
                claims.add(claim);
                double passing = Hindrance.WAITS.passing * 2 * radius;
                grid.markBody(claim.x(), claim.y(), passing, 2 * radius, pursuit.terms.isRanged());
                grid.markNoSlot(claim.x(), claim.y(), passing);
            }
        }
    }

    private int countPushing() {
        int count = 0;
        for (int index = 0; index < near.size(); index++) {
            Pursuer theirs = slots.pursuers.get(near.get(index));
            count += theirs != null && theirs.pushesThrough() ? 1 : 0;
        }
        return count;
    }

    /** Marks the ground by its target, and by others of its quarry. */
    private void markTargets(Pursuit pursuit) {
        double reach = pursuit.range() + (1 + SlotRules.STEP) * pursuit.radius();
        Footprint footprint = pursuit.footprint();
        if (footprint != null) {
            grid.markTarget(footprint.bounds.grown(reach));
            return;
        }
        grid.markTarget(pursuit.target.x(), pursuit.target.y(), pursuit.target.radius() + reach);
        if (!pursuit.selector.trail().isOfMany()) {
            return;
        } else if (pursuit.range() > MELEE * pursuit.radius()) {
            listNearestFromCorners(pursuit, reach);
        }
        for (int index = 0; index < near.size(); index++) {
            if (pursuit.selector.isOneOfQuarry(near.get(index))) {
                agents.pose(near.get(index), body);
                grid.markTarget(body.x(), body.y(), body.radius() + reach);
            }
        }
    }

    /** A long range holds too many of the quarry to mark. It lists only the nearest to each corner of the grid. */
    private void listNearestFromCorners(Pursuit pursuit, double reach) {
        near.clear();
        for (int corner = 0; corner < 4 && grid.reach() > 2 * QUICK_LOOK * pursuit.radius(); corner++) {
            body.set(
                    pursuit.self.kind(),
                    pursuit.self.x() + (corner % 2 == 0 ? -1 : 1) * grid.reach(),
                    pursuit.self.y() + (corner < 2 ? -1 : 1) * grid.reach(),
                    pursuit.self.z());
            int nearest = nearestOfQuarry(pursuit, reach + grid.reach());
            if (nearest != PointGrid.NONE) {
                near.add(nearest);
            }
        }
    }

    /** Whether there is a free slot by the one of its quarry that is nearest to the place, which becomes the target. */
    private boolean tryTakeSlot(Pursuit pursuit, NavQueries nav, Vec3 place) {
        if (pursuit.footprint() != null) {
            return slots.isFree(pursuit, nav, place, body, claims);
        } else if (slots.isFree(pursuit, nav, place, pursuit.target, claims)) {
            return true;
        } else if (!pursuit.selector.trail().isOfMany()) {
            return false;
        }
        body.set(pursuit.self.kind(), place.x(), place.y(), place.z());
        int owner = nearestOfQuarry(pursuit, pursuit.range() + pursuit.radius());
        if (owner == PointGrid.NONE) {
            return false;
        }
        agents.pose(owner, body);
        boolean isFree = !agents.ids.idAt(owner).equals(pursuit.selector.target)
                && slots.isFree(pursuit, nav, place, body, claims)
                && pursuit.selector.wouldTurnTo(owner, body);
        if (isFree) {
            pursuit.selector.turnTo(owner);
        }
        return isFree;
    }

    /** To {@link #body}. */
    private int nearestOfQuarry(Pursuit pursuit, double limit) {
        budget.spend(SlotBudget.QUERY);
        return targets.nearestTo(body, pursuit.terms, pursuit.selector.trail().group, limit);
    }
}
