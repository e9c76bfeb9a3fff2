package dev.drover.crowd.internal.routing;

import dev.drover.crowd.internal.data.AreaFill;
import dev.drover.crowd.internal.data.BodyFlags;
import dev.drover.crowd.internal.data.BodyParams;
import dev.drover.crowd.internal.data.BodyTable;
import dev.drover.crowd.internal.data.CrowdData;
import dev.drover.crowd.internal.data.GoalGroup;
import dev.drover.crowd.internal.data.RouteFlags;
import dev.drover.crowd.internal.steering.GoalShapes;
import dev.drover.crowd.internal.steering.PointArrival;
import dev.drover.internal.Require;
import dev.drover.nav.internal.field.Congestion;
import dev.drover.nav.internal.search.Path;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;

/** Tells navigation, twice a second, where bodies queue on their way. */
final class CongestionWatch {
    /** In seconds. */
    private static final double INTERVAL = 0.5;

    /** In radii: how far round itself a body counts, so that no single one makes a queue. */
    private static final double SPREAD = 4;

    /**
     * The same for a body that keeps to its side of oncoming traffic. Its wait must cover the whole street, or else the
     * other lane would look free, and those behind it would walk into the oncoming stream.
     */
    private static final double TWO_WAY_SPREAD = 40;

    /** Such a body counts as so many, because most of that square is wall or water where a way is narrow. */
    private static final double TWO_WAY_WEIGHT = 4;

    /**
     * A body whose lag is below this is in a throng that flows, as at a wide door. If that counted as a queue, it would
     * send others back to a narrow door, where the wait is far longer.
     */
    private static final float QUEUING_LAG = 0.65f;

    /** In cells: how far along a path the wait is summed up, in steps of the second figure. */
    private static final double AHEAD = 32;

    private static final double STEP = 2;

    /** In cells of walking: from this wait on, a body with a path looks for another way. */
    private static final double LONG_WAIT = 12;

    private final CrowdData data;
    private final BodyTable bodies;
    private final Congestion congestion;
    private double wait;

    CongestionWatch(CrowdData data) {
        this.data = data;
        bodies = data.bodies;
        congestion = data.nav.congestion();
    }

    /** Says whether the cost of any ground has changed. */
    boolean update() {
        wait = Math.max(0, wait - data.dt);
        if (wait > 0) {
            return false;
        }
        wait = INTERVAL;
        for (int row = 0; congestion.isCounted() && row < bodies.awake; row++) {
            if (bodies.lag[row] > QUEUING_LAG && isOnItsWay(row)) {
                count(row);
            }
        }
        return congestion.endSample();
    }

    /** Whether the body's path leads through a long queue soon. */
    boolean facesLongWait(int row) {
        Path path = bodies.path[bodies.agent[row]];
        double cell = data.terrain.cellSize();
        double x = bodies.x[row];
        double y = bodies.y[row];
        double z = bodies.z[row];
        double cells = 0;
        int next = bodies.waypoint[bodies.agent[row]];
        for (double walked = 0; walked < AHEAD && next < path.size(); walked += STEP) {
            double share = Math.min(1, STEP * cell / (path.distanceTo(next, x, y) + Double.MIN_NORMAL));
            x += share * (path.x(next) - x);
            y += share * (path.y(next) - y);
            z += share * (path.z(next) - z);
            next += share == 1 ? 1 : 0;
            cells += STEP * congestion.delayAt(x, y, z, data.paramsAt(row).clearHeight);
        }
        return cells >= LONG_WAIT;
    }

    void save(StateWriter out) {
        out.putDouble(wait);
    }

    void restore(StateReader in) {
        wait = Require.between("the wait for a look at the queues", in.getDouble(), 0, INTERVAL);
    }

    void clear() {
        wait = 0;
    }

    private void count(int row) {
        BodyParams params = data.paramsAt(row);
        boolean twoWay = (bodies.flags[row] & BodyFlags.KEEPS_SIDE) != 0;
        double reach = (twoWay ? TWO_WAY_SPREAD : SPREAD) * params.radius;
        double weight = (twoWay ? TWO_WAY_WEIGHT : 1) * Math.min(1, bodies.lag[row]);
        congestion.add(
                bodies.x[row], bodies.y[row], bodies.z[row], params.clearHeight, reach, weight * params.footprintArea);
    }

    /** One that sees its goal has no choice of ways, and one that crowds round a gathering is in no queue. */
    private boolean isOnItsWay(int row) {
        int route = bodies.routeFlags[row] & (RouteFlags.ROUTE | RouteFlags.INSIDE);
        if ((route != RouteFlags.BY_FIELD && route != RouteFlags.BY_PATH) || !data.followsRoute(row)) {
            return false;
        }
        GoalGroup goal = data.groupOf(row);
        double gathered = (bodies.flags[row] & BodyFlags.NEVER_ARRIVES) != 0 ? goal.footprintArea : goal.arrivedArea;
        double rim = AreaFill.hasAmpleRoom(goal) ? 0 : Math.sqrt(PointArrival.LOOSE * Math.max(0, gathered) / Math.PI);
        return GoalShapes.gap(data, row, goal.destination) > rim + BodyParams.LOOK_RANGE * data.paramsAt(row).radius;
    }
}
