package dev.drover.sim.internal.orders.travel;

import dev.drover.geometry.Vec3;
import dev.drover.nav.internal.NavQueries;
import dev.drover.nav.internal.PathMeasure;
import dev.drover.nav.internal.search.Path;
import dev.drover.sim.OrderSpec.AvoidingMoveOrder;
import dev.drover.sim.internal.influence.InfluenceGrid;
import dev.drover.sim.internal.influence.LiveLayer;
import dev.drover.sim.internal.orders.OrderContext;

/** The ways of a walker or a vehicle that avoids a layer. */
final class AvoidingWalks extends AvoidingWays {
    /** The share of a place's cost that comes from the cells round it. It keeps a way off the edges of shadows. */
    private static final double BLUR = 0.5;

    private final NavQueries nav;
    private final OrderContext context;
    private final double radius;
    private int work;

    AvoidingWalks(NavQueries nav, OrderContext context, AvoidingMoveOrder order, LiveLayer layer) {
        super(context, order, layer);
        this.nav = nav;
        this.context = context;
        radius = context.kind().radius();
    }

    @Override
    Path find() {
        NavQueries among = context.motor().navAmongBlockers(context.agent);
        NavQueries ground = among != null && among.canReach(from, goal) ? among : nav;
        Path way = ground.findWeightedPath(from, goal, extra());
        work += ground.work();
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
