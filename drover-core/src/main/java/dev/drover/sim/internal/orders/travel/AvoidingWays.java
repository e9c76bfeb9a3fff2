package dev.drover.sim.internal.orders.travel;

import dev.drover.body.Kind;
import dev.drover.geometry.Vec3;
import dev.drover.internal.Require;
import dev.drover.nav.Destination;
import dev.drover.nav.internal.NavQueries;
import dev.drover.nav.internal.PathMeasure;
import dev.drover.nav.internal.air.AirQueries;
import dev.drover.nav.internal.grid.ResolvedGoal;
import dev.drover.nav.internal.search.ExtraCost;
import dev.drover.nav.internal.search.Path;
import dev.drover.sim.OrderSpec.AvoidingMoveOrder;
import dev.drover.sim.internal.influence.InfluenceGrid;
import dev.drover.sim.internal.influence.LiveLayer;
import dev.drover.sim.internal.orders.OrderContext;
import java.util.function.ToDoubleBiFunction;
import org.jspecify.annotations.Nullable;

/** Finds and weighs the ways of a move that avoids a layer, from where its body is now. It serves one review. */
abstract class AvoidingWays {
    /** The share of a place's cost that comes from the cells round it, which keeps a way off the edges of shadows. */
    private static final double BLUR = 0.5;

    final LiveLayer layer;
    final Vec3 from;
    final Destination goal;
    final ExtraCost extra;

    /** Of the last search, in nodes. */
    int work;

    private AvoidingWays(LiveLayer layer, Vec3 from, Destination goal, ExtraCost extra) {
        this.layer = layer;
        this.from = from;
        this.goal = goal;
        this.extra = extra;
    }

    /** It is null for a body that has no routes, such as a runner. */
    static @Nullable AvoidingWays of(OrderContext context, AvoidingMoveOrder order, LiveLayer layer) {
        NavQueries nav = context.nav();
        AirQueries air = context.motor().air(context.agent);
        if (air != null) {
            return new InTheAir(air, context, order, layer);
        }
        return nav == null ? null : new OnTheGround(nav, context, order, layer);
    }

    /** The turns and the end of the cheapest way, which is to replace the former. It is empty if the search gives up. */
    abstract Path find(Path former);

    /** Where the motor should take the body from the way's last turn, or null if the way is only a first stretch. */
    abstract @Nullable Destination goalAfter(Path way);

    abstract double distance(Vec3 one, Vec3 other);

    /** The length of the way to its point {@code next}, and on to its end. */
    final double lengthLeft(Path way, int next) {
        return sumOverLegs(way, next, this::distance);
    }

    /** What the layer adds to that. */
    final double extraCost(Path way, int next) {
        return sumOverLegs(
                way, next, (one, other) -> extra.along(one, other, distance(one, other), layer.grid.cellSize()));
    }

    private double sumOverLegs(Path way, int next, ToDoubleBiFunction<Vec3, Vec3> ofLeg) {
        double sum = 0;
        for (int index = next; index < way.size(); index++) {
            sum += ofLeg.applyAsDouble(index == next ? from : way.point(index - 1), way.point(index));
        }
        return sum;
    }

    private static Vec3 endOf(Path way) {
        return way.point(way.size() - 1);
    }

    private static final class OnTheGround extends AvoidingWays {
        private final NavQueries nav;
        private final double radius;

        OnTheGround(NavQueries nav, OrderContext context, AvoidingMoveOrder order, LiveLayer layer) {
            super(
                    layer,
                    context.position(),
                    order.destination(),
                    (x, y, z) -> order.caution() * blurred(layer.grid, x, y, z));
            this.nav = nav;
            radius = context.kind().radius();
        }

        @Override
        Path find(Path former) {
            Path way = nav.findWeightedPath(from, goal, extra);
            work = nav.work();
            return way;
        }

        @Override
        @Nullable
        Destination goalAfter(Path way) {
            PathMeasure end = nav.findEnd(from, goal);
            return end == null || distance(end.end(), endOf(way)) <= 2 * nav.cellSize() + radius ? goal : null;
        }

        @Override
        double distance(Vec3 one, Vec3 other) {
            return one.xy().distanceTo(other.xy());
        }

        private static double blurred(InfluenceGrid grid, double x, double y, double z) {
            double step = grid.cellSize();
            double round = grid.valueAt(x - step, y, z)
                    + grid.valueAt(x + step, y, z)
                    + grid.valueAt(x, y - step, z)
                    + grid.valueAt(x, y + step, z);
            return Math.max(0, (1 - BLUR) * grid.valueAt(x, y, z) + BLUR * round / 4);
        }
    }

    /** A goal without a z means the height at which the flyer set off, which the end of each way passes on. */
    private static final class InTheAir extends AvoidingWays {
        private final AirQueries air;

        InTheAir(AirQueries air, OrderContext context, AvoidingMoveOrder order, LiveLayer layer) {
            super(layer, context.position(), order.destination(), extraOf(order.caution(), layer, context.kind()));
            this.air = air;
        }

        @Override
        Path find(Path former) {
            Path way = air.findWeightedPath(
                    from, placeOf(air.resolve(from, goalAsOf(former))), extra, layer.grid.cellSize());
            work = air.work();
            return way;
        }

        @Override
        @Nullable
        Destination goalAfter(Path way) {
            ResolvedGoal end = air.resolve(from, goalAsOf(way));
            if (distance(placeOf(end), endOf(way)) > 2 * layer.grid.cellSize()) {
                return null;
            }
            return end.reachable() ? goalAsOf(way) : goal;
        }

        @Override
        double distance(Vec3 one, Vec3 other) {
            return one.distanceTo(other);
        }

        private Destination goalAsOf(Path way) {
            return goal.z().isPresent() || way.isEmpty()
                    ? goal
                    : goal.withZ(Require.nearestCoordinate(endOf(way).z()));
        }

        private static Vec3 placeOf(ResolvedGoal end) {
            return new Vec3(
                    end.point().x(), end.point().y(), end.destination().z().orElseThrow());
        }

        private static ExtraCost extraOf(double caution, LiveLayer layer, Kind kind) {
            return (x, y, z) -> caution * Math.max(0, layer.valueInTheAir(x, y, z + kind.eyeHeight()));
        }
    }
}
