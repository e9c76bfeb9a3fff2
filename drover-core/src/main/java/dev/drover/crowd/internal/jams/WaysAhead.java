package dev.drover.crowd.internal.jams;

import dev.drover.crowd.internal.data.BodyFlags;
import dev.drover.crowd.internal.data.BodyParams;
import dev.drover.crowd.internal.data.BodyTable;
import dev.drover.crowd.internal.data.CrowdData;
import dev.drover.crowd.internal.data.RouteFlags;
import dev.drover.crowd.internal.routing.SideTrip;
import dev.drover.crowd.internal.routing.SideTrips;
import dev.drover.crowd.internal.steering.GoalShapes;
import dev.drover.geometry.MutableVec2;
import dev.drover.geometry.Vec3;
import dev.drover.nav.internal.field.CostField;
import dev.drover.nav.internal.field.FlowSampler;
import dev.drover.nav.internal.grid.NavGrid;
import dev.drover.nav.internal.search.Path;
import java.util.ArrayList;
import java.util.List;

/** Tells where a body means to go next, whatever its sort of route. */
final class WaysAhead {
    /** In radii: how far a way is followed, and how far one that is steered from outside is taken to go on. */
    private static final double LONGEST = 500;

    private static final double STRAIGHT_ON = 12;

    /** The most points of a way that is read from a field. */
    private static final int MOST_POINTS = 160;

    /** In cells: the least distance between those points. It skips no node. */
    private static final double STEP = 0.7;

    private final CrowdData data;
    private final BodyTable bodies;
    private final SideTrips trips;
    private final FlowSampler sampler = new FlowSampler();
    private final MutableVec2 point = new MutableVec2();

    WaysAhead(CrowdData data, SideTrips trips) {
        this.data = data;
        this.trips = trips;
        bodies = data.bodies;
    }

    /** It starts where the body is. For one that stands, that is all of it. */
    Path of(int row) {
        int agent = bodies.agent[row];
        Vec3 here = bodies.position(row);
        SideTrip trip = trips.of(agent);
        if (trip != null) {
            return trip.path.part(here, trip.waits ? trip.path.size() : trip.next, trip.path.size());
        } else if (!BodyFlags.isMoving(bodies.flags[row])) {
            return Path.of(List.of(here));
        }
        double radius = data.paramsAt(row).radius;
        int route = (bodies.routeFlags[row] & RouteFlags.INSIDE) != 0
                ? RouteFlags.UNROUTED
                : bodies.routeFlags[row] & RouteFlags.ROUTE;
        if (route == RouteFlags.BY_PATH) {
            Path path = bodies.path[agent];
            int end = bodies.waypoint[agent] + 1;
            for (double length = 0; end < path.size() && length < LONGEST * radius; end++) {
                length += path.legLength(end - 1);
            }
            return path.part(here, bodies.waypoint[agent], end);
        } else if (route == RouteFlags.BY_FIELD) {
            return downField(row, here);
        } else if (route == RouteFlags.BY_SIGHT) {
            GoalShapes.nearestIn(data.groupOf(row).destination, data.paramsAt(row), here.x(), here.y(), point);
            double floor = data.paramsAt(row)
                    .walls
                    .floorAt(point.x(), point.y(), data.groupOf(row).destination.zOrLowest());
            return Path.of(List.of(here, new Vec3(point.x(), point.y(), Double.isFinite(floor) ? floor : here.z())));
        }
        double length = Math.min(bodies.remaining[row], STRAIGHT_ON * radius) + radius;
        return Path.of(
                List.of(here, here.plus(new Vec3(bodies.routeDirX[row], bodies.routeDirY[row], 0).times(length))));
    }

    Lane laneOf(int row) {
        return new Lane(of(row), data.paramsAt(row));
    }

    private Path downField(int row, Vec3 from) {
        CostField field = data.fieldOf(row);
        BodyParams params = data.paramsAt(row);
        double step = Math.max(params.radius, STEP * data.terrain.cellSize());
        List<Vec3> points = new ArrayList<>(List.of(from));
        for (Vec3 at = from; points.size() < MOST_POINTS; points.add(at)) {
            int node = field.grid().locate(at.x(), at.y(), at.z());
            if (node == NavGrid.NO_NODE || !field.isSettled(node) || field.cost(node) == 0) {
                break;
            }
            sampler.direction(field, node, at.x(), at.y(), true, point);
            double dx = step * point.x();
            double dy = step * point.y();
            point.set(at.x(), at.y());
            double z = params.walls.slide(point, at.z(), dx, dy, params.radius);
            at = new Vec3(point.x(), point.y(), z);
        }
        return Path.of(points);
    }
}
