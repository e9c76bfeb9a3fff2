package dev.drover.crowd.internal.jams;

import dev.drover.crowd.internal.data.BodyFlags;
import dev.drover.crowd.internal.data.BodyParams;
import dev.drover.crowd.internal.data.BodyTable;
import dev.drover.crowd.internal.data.CrowdData;
import dev.drover.crowd.internal.data.Neighbors;
import dev.drover.geometry.Vec3;
import dev.drover.internal.IntList;
import dev.drover.internal.Numbers;
import dev.drover.nav.internal.search.LatticeSearch;
import dev.drover.nav.internal.search.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;

/** Finds short paths for one body among the bodies round it. */
final class LocalPaths {
    /** It makes a search reach about 20 radii in the open, and 400 along an aisle. */
    private static final int MOST_POINTS = 1200;

    /** In radii: how near to a way is on it. Some point of the lattice always is. */
    private static final double ON_THE_WAY = 0.75;

    /** What a length costs, besides itself, for each body that would have to get out of the way. */
    private static final double OCCUPIED = 3;

    /** In radii: how far {@link #awayFrom} goes at most. */
    private static final double FAR = 150;

    /** A path, which is empty if none was found, and what it costs. */
    record Found(Path path, double cost) {
        static final Found NOTHING = new Found(Path.EMPTY, Double.POSITIVE_INFINITY);

        boolean exists() {
            return !path.isEmpty();
        }
    }

    private interface End {
        boolean isAt(double x, double y, double z, double cost);
    }

    private final CrowdData data;
    private final BodyTable bodies;
    private final Neighbors neighbors;
    private final LatticeSearch search = new LatticeSearch();

    LocalPaths(CrowdData data) {
        this.data = data;
        bodies = data.bodies;
        neighbors = new Neighbors(data);
    }

    /** To the nearest free place outside all the lanes. It leads through none of the bodies in those rows. */
    Found toRefuge(int row, List<Lane> lanes, int... barred) {
        double radius = data.paramsAt(row).radius;
        return find(
                row,
                other -> Arrays.stream(barred).anyMatch(each -> each == other),
                (x, y, z, cost) -> isOutside(lanes, x, y, z, radius) && isFree(row, x, y, z));
    }

    /** As far from the other body as a search gets. */
    Path awayFrom(int row, int barred) {
        double far = FAR * data.paramsAt(row).radius;
        find(row, other -> other == barred, (x, y, z, cost) -> cost > far);
        return search.furthest();
    }

    /** Round all the bodies that stand or are stalled, to a place on the way that is further on. */
    Found roundBodies(int row, Path way, double leastGain) {
        double radius = data.paramsAt(row).radius;
        double height = data.paramsAt(row).clearHeight;
        Vec3 here = bodies.position(row);
        Vec3 end = way.point(way.size() - 1);
        return find(
                row,
                other -> !BodyFlags.isMoving(bodies.flags[other]) || bodies.stall[other] > 0,
                (x, y, z, cost) -> (Numbers.length(x - end.x(), y - end.y()) < ON_THE_WAY * radius
                                && Math.abs(z - end.z()) < height)
                        || (Numbers.length(x - here.x(), y - here.y()) > leastGain
                                && way.gapTo(x, y, z, height) < ON_THE_WAY * radius));
    }

    int takeWork() {
        return search.takeWork();
    }

    private Found find(int row, IntPredicate isBarred, End end) {
        BodyParams params = data.paramsAt(row);
        LatticeSearch.Rules rules = new LatticeSearch.Rules() {
            @Override
            public double costAt(double x, double y, double z) {
                return costAmongBodies(row, isBarred, x, y, z);
            }

            @Override
            public boolean isEnd(double x, double y, double z, double cost) {
                return end.isAt(x, y, z, cost);
            }
        };
        Path path = search.find(params.walls, params.radius, bodies.position(row), rules, MOST_POINTS);
        return path.isEmpty() ? Found.NOTHING : new Found(path, search.cost());
    }

    private double costAmongBodies(int row, IntPredicate isBarred, double x, double y, double z) {
        IntList met = neighbors.around(row, x, y, z, 0);
        for (int index = 0; index < met.size(); index++) {
            int other = met.get(index);
            boolean bars = isBarred.test(other)
                    || data.blocks(data.paramsAt(other), bodies.flags[other], data.paramsAt(row).team);
            // One that already overlaps it may still draw away.
            if (bars && Numbers.length(bodies.x[other] - x, bodies.y[other] - y) < bodies.distance(row, other)) {
                return Double.POSITIVE_INFINITY;
            }
        }
        return 1 + OCCUPIED * met.size();
    }

    private boolean isFree(int row, double x, double y, double z) {
        return neighbors.around(row, x, y, z, 0).isEmpty();
    }

    private static boolean isOutside(List<Lane> lanes, double x, double y, double z, double radius) {
        for (Lane lane : lanes) {
            if (lane.holds(x, y, z, radius)) {
                return false;
            }
        }
        return true;
    }
}
