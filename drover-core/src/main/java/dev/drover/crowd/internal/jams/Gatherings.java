package dev.drover.crowd.internal.jams;

import dev.drover.body.internal.PointGrid;
import dev.drover.crowd.internal.data.BodyFlags;
import dev.drover.crowd.internal.data.BodyTable;
import dev.drover.crowd.internal.data.CrowdData;
import dev.drover.crowd.internal.data.GoalGroup;
import dev.drover.crowd.internal.data.Neighbors;
import dev.drover.crowd.internal.steering.GoalShapes;
import dev.drover.crowd.internal.steering.PointArrival;
import dev.drover.geometry.Vec2;
import dev.drover.internal.IntList;
import dev.drover.nav.Destination;
import java.util.BitSet;

/** Tells whether a body has come up against the bodies that stand round its point, whatever their own goals are. */
final class Gatherings {
    /** Two points are too close for both bodies within this share of their radii. */
    private static final double OVERLAPPING = 0.9;

    /** Two bodies stand together within this many times their radii. */
    private static final double TOGETHER = 1.6;

    private final CrowdData data;
    private final BodyTable bodies;
    private final PointArrival pointArrival;
    private final Neighbors neighbors;
    private int work;

    Gatherings(CrowdData data) {
        this.data = data;
        bodies = data.bodies;
        pointArrival = new PointArrival(data);
        neighbors = new Neighbors(data);
    }

    /**
     * The row of a body that covers this one's point and has the better claim to it, or none. That one has a point of
     * its own there, and is nearer to it.
     */
    int occupantOf(int row) {
        Vec2 goal = data.groupOf(row).destination.bounds().center();
        double z = data.paramsAt(row)
                .grid
                .standingAt(data.groupOf(row).destination)
                .z();
        IntList there = neighbors.around(row, goal.x(), goal.y(), z, 0);
        for (int index = 0; index < there.size(); index++) {
            int other = there.get(index);
            if (bodies.resolvedGoal[other] >= 0 && (bodies.flags[other] & BodyFlags.NEVER_ARRIVES) == 0) {
                GoalGroup theirs = data.groupOf(other);
                double off = GoalShapes.gap(data, other, theirs.destination);
                boolean stands = !BodyFlags.isMoving(bodies.flags[other]);
                if (theirs.destination.isPoint()
                        && theirs.members == 1
                        && theirs.destination.bounds().center().distanceTo(goal)
                                < OVERLAPPING * data.radii(row, other)
                                        + (stands ? bodies.nearest[bodies.agent[other]] : 0)
                        && (stands || off < bodies.remaining[row])) {
                    return other;
                }
            }
        }
        return BodyTable.NONE;
    }

    /** Whether bodies that stand together lead from this one to its point, and leave little hollow on the way. */
    boolean isAgainstOne(int row) {
        Destination point = data.groupOf(row).destination;
        IntList together = standingWith(row, GoalShapes.gap(data, row, point));
        double footprints = 0;
        boolean coversPoint = false;
        for (int index = 0; index < together.size(); index++) {
            int other = together.get(index);
            footprints += data.paramsAt(other).footprintArea;
            coversPoint |= GoalShapes.gap(data, other, point) <= data.radii(row, other);
        }
        int field = bodies.goalField[bodies.agent[row]];
        if (coversPoint && field != BodyTable.NONE) {
            work += data.nav.fields().settleArea(field, PointArrival.LOOSE * footprints, Integer.MAX_VALUE);
        }
        return coversPoint && pointArrival.isWithin(row, footprints, PointArrival.LOOSE, 2 * data.paramsAt(row).radius);
    }

    int takeWork() {
        int done = work;
        work = 0;
        return done;
    }

    /** The body's row, and those of the settled bodies that a chain leads to, out to about that far from its point. */
    private IntList standingWith(int row, double distance) {
        PointGrid settled = new PointGrid();
        double reach = distance + 2 * TOGETHER * data.pace.largestRadius();
        for (int other = 0; other < bodies.count; other++) {
            if (BodyFlags.isSettled(bodies.flags[other])
                    && GoalShapes.gap(data, other, data.groupOf(row).destination) <= reach) {
                settled.add(bodies.agent[other], data.paramsAt(other).kind, bodies.x[other], bodies.y[other], 0);
            }
        }
        IntList found = new IntList();
        BitSet seen = new BitSet();
        found.add(row);
        for (int index = 0; index < found.size(); index++) {
            int link = found.get(index);
            double range = TOGETHER * (data.paramsAt(link).radius + settled.largestRadius);
            settled.visitWithin(bodies.x[link], bodies.y[link], range, range, (agent, kind, x, y, z) -> {
                int other = bodies.rowOf[agent];
                if (!seen.get(other)
                        && bodies.distance(link, other) <= TOGETHER * data.radii(link, other)
                        && data.paramsAt(link).meets(data.paramsAt(other), bodies.z[other] - bodies.z[link])) {
                    seen.set(other);
                    found.add(other);
                }
            });
        }
        work += bodies.count / 4 + 20 * found.size();
        return found;
    }
}
