package dev.drover.crowd.internal.jams;

import dev.drover.body.internal.PointGrid;
import dev.drover.crowd.internal.data.AreaFill;
import dev.drover.crowd.internal.data.BodyParams;
import dev.drover.crowd.internal.data.BodyTable;
import dev.drover.crowd.internal.data.CrowdData;
import dev.drover.crowd.internal.data.GoalGroup;
import dev.drover.crowd.internal.data.RouteFlags;
import dev.drover.crowd.internal.routing.RouteScheduler;
import dev.drover.crowd.internal.steering.GoalShapes;
import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.internal.Numbers;
import dev.drover.nav.internal.grid.LineWalk;
import dev.drover.nav.internal.grid.NavGrid;
import dev.drover.state.Rng;
import java.util.ArrayList;
import java.util.List;

/**
 * Leads bodies on to the parts of their area that lie behind walls. A body walks into its area without a route, so a
 * large group would otherwise fill the first room, and plug the door to the next.
 */
final class AreaRerouting {
    /** How many places are drawn for a body. */
    private static final int DRAWS = 8;

    /** In radii: how far to each side of a place the wall must hide it. Bodies slide round a shorter one unaided. */
    private static final double HIDDEN_MARGIN = 8;

    /** In radii: how much free ground a place must have round it. */
    private static final double CLEARANCE = 4;

    /** The work that a search for a way is taken to be, in nodes of a cost field. */
    private static final int SEARCH_WORK = 4000;

    private final CrowdData data;
    private final BodyTable bodies;
    private final RouteScheduler scheduler;
    private final Vacancies vacancies;
    private final LineWalk lineWalk = new LineWalk();
    private int work;

    AreaRerouting(CrowdData data, RouteScheduler scheduler, Vacancies vacancies) {
        this.data = data;
        this.scheduler = scheduler;
        this.vacancies = vacancies;
        bodies = data.bodies;
    }

    /** For a body that is about to stop in its area. Says whether it has been given a path to walk on by. */
    boolean tryRouteDeeper(int row) {
        if (!stopsShort(row)) {
            return false;
        }
        Rect reach = reachOf(row);
        List<Vec3> places = hiddenPlaces(row, reach);
        if (places.isEmpty()) {
            return false;
        }
        PointGrid taken = vacancies.takenPlaces(row, reach);
        for (Vec3 place : places) {
            if (!taken.overlaps(place.x(), place.y(), 0, CLEARANCE * data.paramsAt(row).radius, PointGrid.NONE)) {
                return setOff(row, place);
            }
        }
        return false;
    }

    int takeWork() {
        int done = work + lineWalk.takeWork();
        work = 0;
        return done;
    }

    /** Whether the body is held up before it is as far in as those behind it need, and may try once more. */
    private boolean stopsShort(int row) {
        GoalGroup goal = data.groupOf(row);
        BodyParams params = data.paramsAt(row);
        return (bodies.routeFlags[row] & RouteFlags.INSIDE) != 0
                && bodies.lag[row] > BodyTable.HELD_UP_LAG
                && bodies.retries(row) + Retries.FAILURE < BodyTable.MOST_RETRIES
                && AreaFill.needsClearEntrance(goal, params)
                && bodies.remaining[row] < AreaFill.depth(goal, params);
    }

    /** The part of its area that is no further from the body than one walks in. */
    private Rect reachOf(int row) {
        Rect area = data.groupOf(row).destination.bounds();
        double depth = AreaFill.depth(data.groupOf(row), data.paramsAt(row));
        return new Rect(
                Math.max(area.x0(), bodies.x[row] - depth),
                Math.max(area.y0(), bodies.y[row] - depth),
                Math.min(area.x1(), bodies.x[row] + depth),
                Math.min(area.y1(), bodies.y[row] + depth));
    }

    private List<Vec3> hiddenPlaces(int row, Rect within) {
        BodyParams params = data.paramsAt(row);
        NavGrid grid = params.gridFor(bodies.flags[row]);
        Vec3 here = bodies.position(row);
        Rng random = new Rng(Numbers.fold(data.tick, bodies.agent[row]));
        List<Vec3> places = new ArrayList<>();
        for (int draw = 0; draw < DRAWS; draw++) {
            Vec2 place = new Vec2(
                    within.x0() + random.nextDouble() * within.width(),
                    within.y0() + random.nextDouble() * within.height());
            Vec2 way = place.minus(here.xy());
            Vec2 aside =
                    new Vec2(way.y(), -way.x()).times(HIDDEN_MARGIN * params.radius / (way.length() + params.radius));
            double floor = GoalShapes.floorOf(data.groupOf(row).destination, params.walls, place.x(), place.y());
            if (Double.isFinite(floor)
                    && grid.locate(place.x(), place.y(), floor) != NavGrid.NO_NODE
                    && !canWalk(grid, here, place)
                    && !canWalk(grid, here, place.plus(aside))
                    && !canWalk(grid, here, place.minus(aside))) {
                places.add(new Vec3(place.x(), place.y(), floor));
            }
        }
        return places;
    }

    private boolean canWalk(NavGrid grid, Vec3 from, Vec2 to) {
        return lineWalk.isPassable(grid, from.x(), from.y(), from.z(), to.x(), to.y(), LineWalk.ANY_FLOOR);
    }

    private boolean setOff(int row, Vec3 place) {
        work += SEARCH_WORK;
        if (!scheduler.routeToVacancy(row, place)) {
            return false;
        }
        bodies.setRetries(row, bodies.retries(row) + Retries.FAILURE);
        bodies.stall[row] = 0;
        bodies.lag[row] = 0;
        data.restartClock(row);
        return true;
    }
}
