package dev.drover.crowd.internal.jams;

import dev.drover.body.internal.PointGrid;
import dev.drover.crowd.internal.data.BodyFlags;
import dev.drover.crowd.internal.data.BodyParams;
import dev.drover.crowd.internal.data.BodyTable;
import dev.drover.crowd.internal.data.CrowdData;
import dev.drover.crowd.internal.data.RouteFlags;
import dev.drover.crowd.internal.routing.RouteScheduler;
import dev.drover.crowd.internal.steering.GoalShapes;
import dev.drover.geometry.MutableVec2;
import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.internal.Numbers;
import dev.drover.nav.Destination;
import dev.drover.nav.internal.grid.NavGrid;
import dev.drover.nav.internal.search.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;

/** Finds free places in areas and sets of cells. */
final class Vacancies {
    /** A larger area is sampled more coarsely than once a radius, so that it has about this many places. */
    private static final int MOST_PLACES = 4096;

    /** How many of the nearest free places a path is sought to. */
    private static final int MOST_TRIED = 8;

    /** The work of looking at one place, in nodes of a cost field. */
    private static final int PLACE_WORK = 16;

    /** About how many places are ranked by the crowd on the way to them, and at how many points of that way. */
    private static final int MOST_RANKED = 128;

    private static final int LOOKS = 8;

    /** Pushing through others counts as this many times more than walking. */
    private static final double PUSHING = 20;

    private record RankedPlace(Vec3 place, double cost) {}

    private final CrowdData data;
    private final BodyTable bodies;
    private final RouteScheduler scheduler;
    private final MutableVec2 scratch = new MutableVec2();
    private int work;

    Vacancies(CrowdData data, RouteScheduler scheduler) {
        this.data = data;
        this.scheduler = scheduler;
        bodies = data.bodies;
    }

    /** Sends the body to the nearest free place in its area, and says whether there is one. */
    boolean sendToNearest(int row) {
        Destination area = data.groupOf(row).destination;
        BodyParams params = data.paramsAt(row);
        PointGrid taken = takenPlaces(row, area.bounds());
        Vec2 here = bodies.position(row).xy();
        int start = params.grid.locate(here.x(), here.y(), bodies.z[row]);
        List<Vec3> free = new ArrayList<>();
        for (Vec2 place : placesIn(area, params.radius)) {
            work += PLACE_WORK;
            scratch.set(place.x(), place.y());
            double floor = GoalShapes.floorOf(area, params.walls, place.x(), place.y());
            if (Double.isFinite(floor)
                    && params.walls.pushOut(scratch, floor, params.radius)
                    && GoalShapes.holds(area, scratch.x(), scratch.y(), data.terrain.layout())
                    && !taken.overlaps(scratch.x(), scratch.y(), 0, params.radius, PointGrid.NONE)
                    && isConnected(row, start, scratch, floor)) {
                free.add(new Vec3(scratch.x(), scratch.y(), floor));
            }
        }
        free.sort(Comparator.comparingDouble(place -> here.distanceTo(place.xy())));
        if (bodies.retries(row) > BodyTable.MOST_RETRIES / 2) {
            free = easiestFirst(free, here, params.radius, taken);
        }
        for (Vec3 place : free.subList(0, Math.min(MOST_TRIED, free.size()))) {
            if (scheduler.routeToVacancy(row, place)) {
                return true;
            }
        }
        return false;
    }

    int takeWork() {
        int done = work;
        work = 0;
        return done;
    }

    /** The top of a solid and a walled pocket stay free, and may well be the nearest places. */
    private boolean isConnected(int row, int start, MutableVec2 place, double z) {
        NavGrid grid = data.paramsAt(row).grid;
        int node = grid.locate(place.x(), place.y(), z);
        return start != NavGrid.NO_NODE && node != NavGrid.NO_NODE && grid.connects(start, node);
    }

    /**
     * For a body that has failed to push through to the nearest places. It ranks a sample of them by how much of the
     * straight way there is through others.
     */
    private List<Vec3> easiestFirst(List<Vec3> places, Vec2 from, double radius, PointGrid taken) {
        List<RankedPlace> ranked = new ArrayList<>();
        for (int index = 0; index < places.size(); index += 1 + places.size() / MOST_RANKED) {
            Vec2 way = places.get(index).xy().minus(from);
            int crowded = 0;
            for (int look = 1; look <= LOOKS; look++) {
                Vec2 at = from.plus(way.times(look / (LOOKS + 1.0)));
                crowded += taken.overlaps(at.x(), at.y(), 0, radius / 2, PointGrid.NONE) ? 1 : 0;
            }
            work += PLACE_WORK * LOOKS;
            ranked.add(new RankedPlace(places.get(index), way.length() * (1 + PUSHING * crowded / LOOKS)));
        }
        ranked.sort(Comparator.comparingDouble(RankedPlace::cost));
        return ranked.stream().map(RankedPlace::place).collect(Collectors.toList());
    }

    /** Where others stand on the floor of the body's goal in the area, or are about to. All are filed at z 0. */
    PointGrid takenPlaces(int row, Rect area) {
        BodyParams params = data.paramsAt(row);
        Rect around = area.grown(params.radius + data.pace.largestRadius());
        PointGrid taken = new PointGrid();
        work += bodies.count / 4;
        for (int other = 0; other < bodies.count; other++) {
            BodyParams theirs = data.paramsAt(other);
            Path path = bodies.path[bodies.agent[other]];
            boolean claims = (bodies.routeFlags[other] & RouteFlags.TO_VACANCY) != 0 && !path.isEmpty();
            double x = claims ? path.x(path.size() - 1) : bodies.x[other];
            double y = claims ? path.y(path.size() - 1) : bodies.y[other];
            boolean stays = claims
                    || BodyFlags.isSettled(bodies.flags[other])
                    || (bodies.routeFlags[other] & RouteFlags.INSIDE) != 0
                    || data.blocks(theirs, bodies.flags[other], params.team);
            double z = claims ? path.z(path.size() - 1) : bodies.z[other];
            if (other != row
                    && stays
                    && around.contains(x, y)
                    && (theirs.layers & params.layers) != 0
                    && isOnFloorOfGoal(row, theirs, x, y, z)) {
                taken.add(bodies.agent[other], theirs.kind, x, y, 0);
            }
        }
        return taken;
    }

    private boolean isOnFloorOfGoal(int row, BodyParams theirs, double x, double y, double z) {
        BodyParams params = data.paramsAt(row);
        return !data.terrain.mayHaveStoreys()
                || params.meets(
                        theirs,
                        z
                                - params.walls.floorAt(
                                        x, y, data.groupOf(row).destination.zOrLowest()));
    }

    private List<Vec2> placesIn(Destination area, double radius) {
        List<Vec2> places = new ArrayList<>();
        if (!area.isCells()) {
            Rect map = data.terrain.bounds();
            Rect bounds = area.bounds();
            // The outermost places are near the edge, so that a small area takes as many as it did at first.
            double out = Math.min(bounds.width(), bounds.height()) < radius ? 0 : 0.35 * radius;
            sample(
                    new Rect(
                                    Numbers.clamp(bounds.x0(), map.x0(), map.x1()),
                                    Numbers.clamp(bounds.y0(), map.y0(), map.y1()),
                                    Numbers.clamp(bounds.x1(), map.x0(), map.x1()),
                                    Numbers.clamp(bounds.y1(), map.y0(), map.y1()))
                            .grown(out),
                    radius,
                    MOST_PLACES,
                    places);
            return places;
        }
        List<Rect> cells = area.cellAreas();
        for (Rect cell : cells) {
            sample(cell, 2 * radius, Math.max(1, MOST_PLACES / cells.size()), places);
        }
        return places;
    }

    /** Adds the middles of even squares of about that size. */
    private static void sample(Rect area, double size, int most, List<Vec2> places) {
        double spacing = Math.max(size, Math.sqrt(area.width() * area.height() / most));
        int columns = Numbers.clamp(Numbers.floor(area.width() / spacing), 1, most);
        int rows = Numbers.clamp(Numbers.floor(area.height() / spacing), 1, most);
        for (int index = 0; index < columns * rows; index++) {
            int row = index / columns;
            places.add(new Vec2(
                    area.x0() + area.width() * (index % columns + 0.5) / columns,
                    area.y0() + area.height() * (row + 0.5) / rows));
        }
    }
}
