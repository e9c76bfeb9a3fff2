package dev.drover.sim.internal.orders.travel;

import dev.drover.geometry.Vec3;
import dev.drover.internal.Require;
import dev.drover.nav.Destination;
import dev.drover.nav.internal.NavQueries;
import dev.drover.nav.internal.PathMeasure;
import dev.drover.nav.internal.air.AirQueries;
import dev.drover.nav.internal.search.ExtraCost;
import dev.drover.nav.internal.search.Path;
import dev.drover.sim.OrderSpec.AvoidingMoveOrder;
import dev.drover.sim.internal.influence.AirValues;
import dev.drover.sim.internal.influence.InfluenceGrid;
import dev.drover.sim.internal.influence.LiveLayer;
import dev.drover.sim.internal.orders.OrderContext;
import java.util.function.ToDoubleBiFunction;
import org.jspecify.annotations.Nullable;

/** Finds and weighs the ways of a move that avoids a layer, from where its body is now. It serves one review. */
abstract class AvoidingWays {
    final LiveLayer layer;
    final Vec3 from;
    final Destination goal;
    private final double caution;

    private AvoidingWays(OrderContext context, AvoidingMoveOrder order, LiveLayer layer) {
        from = context.position();
        goal = order.destination();
        caution = order.caution();
        this.layer = layer;
    }

    /** A flyer has set off at that height. The result is null for a body that has no routes, such as a runner. */
    static @Nullable AvoidingWays of(OrderContext context, AvoidingMoveOrder order, LiveLayer layer, double height) {
        NavQueries nav = context.nav();
        AirQueries air = context.motor().air(context.agent);
        if (air != null) {
            return new InTheAir(air, context, order, layer, height);
        }
        return nav == null ? null : new OnTheGround(nav, context, order, layer);
    }

    /** The turns and the end of the cheapest way. It is empty if the search gives up. */
    abstract Path find();

    /** Whether the way leads as near to the goal as the body can get, and is not only a first stretch. */
    abstract boolean endsAtGoal(Path way);

    /** The work of its searches so far, in nodes of a cost field. */
    abstract int work();

    /** The layer's value for the body at that position. */
    abstract double valueAt(double x, double y, double z);

    abstract double distance(Vec3 one, Vec3 other);

    /** The length of the way to its point {@code next}, and on to its end. */
    final double lengthLeft(Path way, int next) {
        return sumOverLegs(way, next, this::distance);
    }

    /** What the layer adds to that. */
    final double extraCost(Path way, int next) {
        ExtraCost extra = extra();
        return sumOverLegs(
                way, next, (one, other) -> extra.along(one, other, distance(one, other), layer.grid.cellSize()));
    }

    final ExtraCost extra() {
        return (x, y, z) -> caution * Math.max(0, valueAt(x, y, z));
    }

    private double sumOverLegs(Path way, int next, ToDoubleBiFunction<Vec3, Vec3> ofLeg) {
        double sum = 0;
        for (int index = next; index < way.size(); index++) {
            sum += ofLeg.applyAsDouble(index == next ? from : way.point(index - 1), way.point(index));
        }
        return sum;
    }

    private static final class OnTheGround extends AvoidingWays {
        /** The share of a place's cost that comes from the cells round it. It keeps a way off the edges of shadows. */
        private static final double BLUR = 0.5;

        private final NavQueries nav;
        private final double radius;
        private int work;

        OnTheGround(NavQueries nav, OrderContext context, AvoidingMoveOrder order, LiveLayer layer) {
            super(context, order, layer);
            this.nav = nav;
            radius = context.kind().radius();
        }

        @Override
        Path find() {
            Path way = nav.findWeightedPath(from, goal, extra());
            work += nav.work();
            return way;
        }

        @Override
        boolean endsAtGoal(Path way) {
            PathMeasure end = nav.findEnd(from, goal);
            return end == null || distance(end.end(), way.point(way.size() - 1)) <= 2 * nav.cellSize() + radius;
        }

        @Override
        int work() {
            return work;
        }

        @Override
        double valueAt(double x, double y, double z) {
            InfluenceGrid grid = layer.grid;
            double step = grid.cellSize();
            double round = grid.valueAt(x - step, y, z)
                    + grid.valueAt(x + step, y, z)
                    + grid.valueAt(x, y - step, z)
                    + grid.valueAt(x, y + step, z);
            return (1 - BLUR) * grid.valueAt(x, y, z) + BLUR * round / 4;
        }

        @Override
        double distance(Vec3 one, Vec3 other) {
            return one.xy().distanceTo(other.xy());
        }
    }

    private static final class InTheAir extends AvoidingWays {
        private final AirQueries air;
        private final AirValues values;
        private final OrderContext context;
        private final double height;
        private final double eyeHeight;
        private int work;

        InTheAir(AirQueries air, OrderContext context, AvoidingMoveOrder order, LiveLayer layer, double height) {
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
            // The ceiling must not rise with each new search as the flyer climbs.
            double ceiling = Math.max(from.z(), air.ceilingBetween(height, end.z()));
            Path way = air.findWeightedPath(from, end, ceiling, extra(), layer.grid.cellSize());
            work += air.work();
            return way;
        }

        @Override
        boolean endsAtGoal(Path way) {
            return distance(end(), way.point(way.size() - 1)) <= 2 * layer.grid.cellSize();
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

        /** Where a plain move would end. */
        private Vec3 end() {
            Destination level = goal.z().isPresent() ? goal : goal.withZ(height);
            PathMeasure end = context.motor().wayfinder().findEnd(context.agent, from, level);
            return end == null ? from : end.end();
        }
    }
}
