package dev.drover.sim.internal.orders.pursuit;

import dev.drover.body.Sighting;
import dev.drover.body.internal.PointGrid;
import dev.drover.body.internal.SurfaceDistance;
import dev.drover.geometry.MutableVec2;
import dev.drover.geometry.Vec2;
import dev.drover.internal.IndexMap;
import dev.drover.internal.IntList;
import dev.drover.internal.Numbers;
import dev.drover.nav.internal.NavQueries;
import dev.drover.nav.internal.search.Path;
import dev.drover.sim.internal.agents.AgentIndex;
import dev.drover.sim.internal.agents.AgentTable;
import dev.drover.sim.internal.orders.OrderContext;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.world.Terrain;
import java.util.ArrayList;
import java.util.List;

/**
 * Finds attackers the free slots in range of their targets, and the paths to them between standing bodies, within a
 * budget of work for each step. A slot is any place in range where the attacker fits.
 */
final class AttackSlots {
    /**
     * The work of a step, in squares of a {@link LocalBitGrid}: this much, and one for every two agents with orders.
     */
    private static final int WORK = 15_000;

    private static final int BODY_WORK = 5;
    private static final int QUERY_WORK = 15;

    /** In radii: how far an attacker looks at first, and then in earnest, besides three radii of its target. */
    private static final int QUICK_LOOK = 4;

    private static final int LOOK = 20;

    /** Of their radii: how near an attacker may pass to a blocker, and to a friend that can be nudged aside. */
    private static final double BY_BLOCKER = 0.98;

    private static final double BY_FRIEND = 0.75;

    /** A body that is nearer than this many times their radii is touched. */
    private static final double TOUCHED = 1.2;

    /** In radii: the range beyond which only its own target counts, and the least gain that is worth a walk. */
    private static final double MELEE = 4;

    private static final double WORTH_IT = 3;

    /** The share of a walk that is taken off its gain. */
    private static final double WALK_PENALTY = 0.25;

    /** These count up: when a slot may have opened, when one has been taken too, and when the terrain changes. */
    int openings;

    int changes;
    int terrainChanges;

    private final AgentTable agents;
    private final AgentIndex agentIndex;
    private final Terrain terrain;
    private final IndexMap<? extends Pursuer> pursuers;
    private long revision;
    private int budget;
    private int work;

    // Working memory for a search.
    private final LocalBitGrid grid = new LocalBitGrid();
    private final Sighting body = new Sighting();
    private final IntList near = new IntList();
    private final List<Vec2> claims = new ArrayList<>();
    private final MutableVec2 slot = new MutableVec2();

    AttackSlots(AgentTable agents, AgentIndex agentIndex, Terrain terrain, IndexMap<? extends Pursuer> pursuers) {
        this.agents = agents;
        this.agentIndex = agentIndex;
        this.terrain = terrain;
        this.pursuers = pursuers;
        revision = terrain.revision();
    }

    void noteOpening() {
        openings++;
        changes++;
    }

    void noteChange() {
        changes++;
    }

    void beginStep(int activeOrders) {
        budget = WORK + activeOrders / 2;
        work = 0;
        if (revision != terrain.revision()) {
            revision = terrain.revision();
            terrainChanges++;
            noteOpening();
        }
    }

    /** Half of it is kept for those that are near their targets. */
    boolean hasWorkLeft(boolean urgent) {
        return work < (urgent ? budget : budget / 2);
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
            if (standsInWay(other, context) && spacing(self, other) < TOUCHED) {
                Pursuer theirs = pursuers.get(other);
                double dx = body.x() - self.x();
                double dy = body.y() - self.y();
                double square = (dx * way.x() + dy * way.y()) / Numbers.length(dx, dy);
                if (square > squarest && ((theirs != null && theirs.stands()) || blocks(other, context))) {
                    squarest = square;
                    before = other;
                }
            }
        }
        return before;
    }

    /**
     * The path to the nearest free slot, whose owner becomes the target; or else to a place that is clearly nearer to
     * {@code ahead}. It is empty if there is neither.
     */
    Path findPath(Pursuit pursuit, NavQueries nav, Vec2 ahead) {
        Sighting self = pursuit.self;
        // Most who ask are hemmed in, which a quick look shows.
        grid.begin(self.x(), self.y(), self.z(), self.radius(), QUICK_LOOK);
        Path path = search(pursuit, nav, new Vec2(self.x(), self.y()));
        if (!path.isEmpty() || !grid.hasReachedEdge()) {
            return path;
        }
        double reach = LOOK * self.radius() + 3 * pursuit.target.radius();
        double size = Numbers.clamp(reach / LocalBitGrid.MOST_REACH, self.radius(), 1.4 * self.radius());
        grid.begin(self.x(), self.y(), self.z(), size, Math.min(LocalBitGrid.MOST_REACH, Numbers.ceil(reach / size)));
        return search(pursuit, nav, ahead);
    }

    /** Of the last search. */
    boolean wasHemmedIn() {
        return !grid.hasReachedEdge();
    }

    void save(StateWriter out) {
        out.putInts(new int[] {openings, changes, terrainChanges}, 3);
        out.putBoolean(revision == terrain.revision());
    }

    /** The terrain must be restored first. */
    void restore(StateReader in) {
        openings = in.getInt();
        changes = in.getInt();
        terrainChanges = in.getInt();
        revision = in.getBoolean() ? terrain.revision() : -1;
    }

    /** As before the first step. */
    void clear() {
        openings = 0;
        changes = 0;
        terrainChanges = 0;
        revision = terrain.revision();
    }

    private Path search(Pursuit pursuit, NavQueries nav, Vec2 ahead) {
        Sighting self = pursuit.self;
        double radius = self.radius();
        rasterize(pursuit);
        double distance = Numbers.length(ahead.x() - self.x(), ahead.y() - self.y());
        double bestGain = WORTH_IT * radius;
        int best = LocalBitGrid.NONE;
        for (int square = grid.nextReached(); square != LocalBitGrid.NONE; square = grid.nextReached()) {
            work++;
            double x = grid.x(square);
            double y = grid.y(square);
            double z = nav.hasStoreys() && grid.steps(square) > 0 ? nav.floorAt(x, y, grid.z(square)) : self.z();
            if (grid.steps(square) > 0
                    && (!(Math.abs(z - grid.z(square)) < pursuit.context.kind().height() / 2)
                            || !nav.canStandAt(x, y, z, 0.9 * radius))) {
                continue;
            }
            grid.setZ(square, z);
            if (grid.isByTarget(square) && findsFreeSlot(pursuit, nav, x, y, z)) {
                return grid.pathTo(square, slot.x(), slot.y(), self.z());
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
        return best == LocalBitGrid.NONE ? Path.EMPTY : grid.pathTo(best, grid.x(best), grid.y(best), self.z());
    }

    /** Marks the standing bodies, the claimed slots and the ground by the targets in the grid. */
    private void rasterize(Pursuit pursuit) {
        OrderContext context = pursuit.context;
        Sighting target = pursuit.target;
        double radius = pursuit.radius();
        double range = pursuit.range();
        boolean takesAny = takesAnyTarget(pursuit);
        claims.clear();
        grid.markTarget(target.x(), target.y(), target.radius() + range + 1.75 * radius);
        agentIndex.listNear(pursuit.self.x(), pursuit.self.y(), grid.reach() + radius, near);
        work += BODY_WORK * near.size();
        for (int index = 0; index < near.size(); index++) {
            int other = near.get(index);
            boolean stands = standsInWay(other, context);
            boolean hunted = takesAny && pursuit.selector.isOneOfQuarry(other);
            if (stands || hunted) {
                agents.pose(other, body);
                double radii = radius + body.radius();
                if (stands) {
                    grid.markBody(body.x(), body.y(), clearance(other, context) * radii, radii);
                }
                if (hunted) {
                    grid.markTarget(body.x(), body.y(), radii + range + 0.75 * radius);
                }
            }
            Pursuer theirs = stands || other == context.agent ? null : pursuers.get(other);
            Vec2 claim = theirs == null ? null : theirs.claim();
            if (claim != null
                    && (!terrain.mayHaveStoreys()
                            || Math.abs(agents.position(other).z() - pursuit.self.z())
                                    < context.kind().height())) {
                claims.add(claim);
                grid.markBody(claim.x(), claim.y(), BY_FRIEND * 2 * radius, 2 * radius);
            }
        }
    }

    /**
     * Whether there is a free slot by the one of its quarry that is nearest to the point. That then becomes the target.
     */
    private boolean findsFreeSlot(Pursuit pursuit, NavQueries nav, double x, double y, double z) {
        if (!takesAnyTarget(pursuit)) {
            return isFreeSlot(pursuit, nav, x, y, z, pursuit.target);
        }
        OrderContext context = pursuit.context;
        work += QUERY_WORK;
        body.set(pursuit.self.kind(), x, y, z);
        int owner = agentIndex.nearestByGap(
                pursuit.selector.trail().group,
                body,
                context.team(),
                context.agent,
                pursuit.range() + pursuit.radius());
        if (owner == PointGrid.NONE) {
            return false;
        }
        agents.pose(owner, body);
        boolean free = isFreeSlot(pursuit, nav, x, y, z, body);
        if (free) {
            pursuit.selector.target = agents.ids.idAt(owner);
        }
        return free;
    }

    private static boolean takesAnyTarget(Pursuit pursuit) {
        return pursuit.range() <= MELEE * pursuit.radius()
                && pursuit.selector.trail().isOfMany();
    }

    /** Whether the point is free, once it is moved just into range of that target. It is left in {@link #slot}. */
    private boolean isFreeSlot(Pursuit pursuit, NavQueries nav, double x, double y, double z, Sighting target) {
        Sighting self = pursuit.self;
        double radius = self.radius();
        double range = pursuit.range();
        double wanted = radius + target.radius() + Math.max(0.7 * range, range - radius / 2);
        double share = Math.min(1, wanted / (Numbers.length(x - target.x(), y - target.y()) + Double.MIN_NORMAL));
        slot.set(target.x() + share * (x - target.x()), target.y() + share * (y - target.y()));
        if (SurfaceDistance.between(target, self.kind(), slot.x(), slot.y(), z) > range
                || !nav.canStandAt(slot.x(), slot.y(), z, radius)
                || (nav.hasStoreys() && Double.isNaN(nav.floorAfter(x, y, z, slot.x(), slot.y())))) {
            return false;
        }
        for (int index = 0; index < claims.size(); index++) {
            Vec2 claim = claims.get(index);
            if (Numbers.length(claim.x() - slot.x(), claim.y() - slot.y()) < 2 * radius) {
                return false;
            }
        }
        agentIndex.listNear(slot.x(), slot.y(), radius, near);
        work += QUERY_WORK + BODY_WORK * near.size();
        for (int index = 0; index < near.size(); index++) {
            int other = near.get(index);
            if (standsInWay(other, pursuit.context)) {
                agents.pose(other, body);
                if (Numbers.length(body.x() - slot.x(), body.y() - slot.y())
                        < clearance(other, pursuit.context) * (radius + body.radius())) {
                    return false;
                }
            }
        }
        return true;
    }

    private double clearance(int other, OrderContext mover) {
        return blocks(other, mover) ? BY_BLOCKER : BY_FRIEND;
    }

    private boolean blocks(int other, OrderContext mover) {
        return agents.motor(other).headway().blocks(other, mover.team());
    }

    private boolean standsInWay(int other, OrderContext mover) {
        return other != mover.agent && agents.motor(other).headway().standsInWayOf(other, mover.agent);
    }
}
