package dev.drover.sim.internal.orders.travel;

import dev.drover.geometry.Vec3;
import dev.drover.internal.Numbers;
import dev.drover.internal.Require;
import dev.drover.nav.Destination;
import dev.drover.nav.internal.PathMeasure;
import dev.drover.nav.internal.air.AirQueries;
import dev.drover.nav.internal.search.Path;
import dev.drover.sim.OrderSpec.AvoidingMoveOrder;
import dev.drover.sim.internal.influence.AirValues;
import dev.drover.sim.internal.influence.LiveLayer;
import dev.drover.sim.internal.orders.OrderContext;
import dev.drover.world.Cell;
import java.util.stream.IntStream;

/** The ways of a flyer that avoids a layer. A search is dear, so flyers that are close together share its way. */
final class AvoidingFlights extends AvoidingWays {

    /** A shared way may cost a flyer this many times its distance from the finder more than it costs the finder. */
    private static final double DEARER_FOR_SHARER = 1.5;

    /** A sample of the layer counts as this share of a node of a cost field. */
    private static final double SAMPLE_WORK = 0.25;

    /** A flyer joins a shared way at one of so many points: its start and its first turns. */
    private static final int JOINS = 3;

    private final AirQueries air;
    private final AirValues values;
    private final OrderContext context;
    private final double height;
    private final double eyeHeight;
    private int work;

    /** The lines that its search has kept to. */
    Path.LineTest lines = Path.ALL_CLEAR;

    AvoidingFlights(AirQueries air, OrderContext context, AvoidingMoveOrder order, LiveLayer layer, double height) {
        super(context, order, layer);
        this.air = air;
        this.context = context;
        this.height = Require.nearestCoordinate(height);
        values = layer.inTheAir();
        eyeHeight = context.kind().eyeHeight();
    }

    @Override
    Path find() {
        Vec3 end = end();

        if (context.headway().isDetouring(context.agent)) {
            lines = context.motor().linesPastHolders(context.agent, end);
        }
        Path way = air.findWeightedPath(from, end, ceilingFor(end.z()), extra(), layer.grid.cellSize(), lines);
        work += air.work();
        return way;
    }

    @Override
    boolean endsAtGoal(Path way) {
        Vec3 end = end();
        Vec3 last = way.point(way.size() - 1);
        // Where the goal has no z, a shared way ends at the height of its finder.
        double rise = goal.z().isPresent() ? end.z() - last.z() : 0;
        return Numbers.length(end.x() - last.x(), end.y() - last.y(), rise) <= 2 * layer.grid.cellSize();
    }

    @Override
    int work() {
        return work + values.work();
    }

    @Override
    double valueAt(double x, double y, double z) {
        return values.at(x, y, z + eyeHeight);
    }

    @Override
    double distance(Vec3 one, Vec3 other) {
        return one.distanceTo(other);
    }

    /**
     * The part of another flyer's way that this one can take. It is empty if that would lead it above its ceiling, or
     * cost it much more than it costs its finder. The way begins with its finder's position, and the lines to it
     * must pass the test.
     */
    Path join(Path shared, Path.LineTest test) {
        Vec3 start = shared.point(0);
        double apart = from.distanceTo(start);
        if (isAbove(shared, ceilingFor(goal.z().orElse(height))) || costOfLine(from, start, test) == Cell.IMPASSABLE) {
            return Path.EMPTY;
        }
        int best = -1;
        double least = DEARER_FOR_SHARER * apart + context.kind().radius();
        double skipped = 0;
        for (int index = 0; index < Math.min(JOINS, shared.size()); index++) {
            skipped += index == 0 ? 0 : costOfLeg(shared.point(index - 1), shared.point(index));
            double added = costOfLine(from, shared.point(index), test) - skipped;
            best = added <= least ? index : best;
            least = Math.min(least, added);
        }
        return best < 0 ? Path.EMPTY : shared.part(shared.point(best), best + 1, shared.size());
    }

    /** It is infinite unless the line is free and passes the test. */
    private double costOfLine(Vec3 one, Vec3 other, Path.LineTest test) {
        boolean isOpen = air.costOfLine(one.x(), one.y(), one.z(), other.x(), other.y(), other.z()) < Cell.IMPASSABLE
                && test.isClear(one.x(), one.y(), one.z(), other.x(), other.y(), other.z());
        return isOpen ? costOfLeg(one, other) : Cell.IMPASSABLE;
    }

    private double costOfLeg(Vec3 one, Vec3 other) {
        double length = one.distanceTo(other);
        double plain = air.costOfLine(one.x(), one.y(), one.z(), other.x(), other.y(), other.z());
        work += 1 + (int) (SAMPLE_WORK * length / layer.grid.cellSize());
        // A leg along the face of a box has no price.
        return (plain < Cell.IMPASSABLE ? plain : length) + extra().along(one, other, length, layer.grid.cellSize());
    }

    /** It counts from where the flyer set off, so that it does not rise with each new search as the flyer climbs. */
    private double ceilingFor(double endZ) {
        return Math.max(from.z(), air.ceilingBetween(height, endZ));
    }

    private static boolean isAbove(Path way, double ceiling) {
        return IntStream.range(0, way.size()).anyMatch(index -> way.z(index) > ceiling);
    }

    /** Where a plain move would end. */
    private Vec3 end() {
        Destination level = goal.z().isPresent() ? goal : goal.withZ(height);
        PathMeasure end = context.motor().wayfinder().findEnd(context.agent, from, level);
        return end == null ? from : end.end();
    }
}
