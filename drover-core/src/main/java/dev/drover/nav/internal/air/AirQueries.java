package dev.drover.nav.internal.air;

import dev.drover.body.Kind;
import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.internal.Require;
import dev.drover.nav.Destination;
import dev.drover.nav.internal.grid.ResolvedGoal;
import dev.drover.nav.internal.search.DirectGauge;
import dev.drover.nav.internal.search.ExtraCost;
import dev.drover.nav.internal.search.FoundPath;
import dev.drover.nav.internal.search.NearestSearch;
import dev.drover.nav.internal.search.Path;
import dev.drover.nav.internal.search.PathQueries;
import dev.drover.nav.internal.search.WayGauge;
import dev.drover.nav.internal.search.WeightedSearch;
import dev.drover.world.Cell;
import dev.drover.world.Shape;
import dev.drover.world.Terrain;
import dev.drover.world.internal.FlyerTolerance;
import dev.drover.world.internal.GridLayout;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Answers "which way, and how far" for the bodies of one kind in the air. The answers follow the terrain, and only a
 * detour takes account of other bodies. A place is a position of the body, and a goal without a z is at the height of
 * the start. Lengths count height too. One thread at a time may ask.
 */
public final class AirQueries implements PathQueries {
    /** So many nodes of the tree take as long to visit as a node of a cost field. */
    private static final int VISITS_PER_NODE = 2;

    /** The least work of any question, in nodes of a cost field. */
    private static final int LEAST_WORK = 30;

    /** In radii: a way that ends this near to its goal is complete. */
    private static final double ON_THE_SPOT = 0.25;

    /** The same where the body does not fit at the goal, as at a point on a floor or in a corner. */
    private static final double TOUCHING = 1.75;

    /** A way with weights or round bodies is searched in cubes, of which about so many lie between its ends. */
    private static final double CUBES_ALONG = 20;

    /** How often a search with weights that has given up is made again with cubes twice as large. */
    private static final int COARSER_TRIES = 2;

    /** In radii: the least side of the cubes for a way round bodies. Large ones let the search reach far. */
    private static final double DETOUR_CUBE = 32;

    private final AirWorld world;
    private final Kind kind;
    private final double scale;
    private final AirProfile profile;
    private final TripPlanner trips;

    private int work;

    /** {@code scale} units stand for a metre. */
    public AirQueries(AirWorld world, Kind kind, double scale) {
        this.world = world;
        this.kind = kind;
        this.scale = scale;
        profile = AirProfile.of(world.terrain, kind);
        trips = new TripPlanner(world, kind.shape());
    }

    /** Builds the graph now, so that no question has to. */
    public void prepare() {
        world.graph(profile);
    }

    /** The work of the last question, in nodes of a cost field. */
    public int work() {
        return work;
    }

    /** The highest z of a way between those heights. */
    public double ceilingBetween(double z, double toZ) {
        return kind.ceiling(Math.max(z, toZ), scale);
    }

    /** What the straight line costs. It is infinite unless the boxes leave it free. */
    public double costOfLine(double x, double y, double z, double toX, double toY, double toZ) {
        return world.graph(profile).tree().costOfLine(x, y, z, toX, toY, toZ);
    }

    /** Whether any part of the air costs more than another. */
    public boolean hasCosts() {
        return world.graph(profile).hasCosts();
    }

    /** Whether a body at that point would be over a no-fly zone, wholly or in part. */
    public boolean touchesZone(double x, double y) {
        GridLayout layout = world.terrain.layout();
        double radius = kind.radius();
        for (int row = layout.nearestRow(y - radius); row <= layout.nearestRow(y + radius); row++) {
            for (int column = layout.nearestColumn(x - radius); column <= layout.nearestColumn(x + radius); column++) {
                if (profile.costOver(world.terrain.cell(column, row)) == Cell.IMPASSABLE
                        && layout.distanceTo(column, row, x, y) < (1 - FlyerTolerance.SHARE_OF_RADIUS) * radius) {
                    return true;
                }
            }
        }
        return false;
    }

    /** The goal, or else the nearest place to it that the body can reach under that ceiling. It takes no search. */
    public Vec3 findEnd(Vec3 from, Vec3 to, double ceiling) {
        AirGraph graph = begin();
        Vec3 end = trips.plan(graph, from, to, ceiling).end();
        finish(graph, 0);
        return end;
    }

    @Override
    public ResolvedGoal resolve(Vec3 from, Destination to) {
        double z = to.z().orElse(from.z());
        double ceiling = ceilingBetween(from.z(), z);
        AirGraph graph = begin();
        Trip.Place entry = to.isPoint() ? null : trips.enter(graph, from, ceiling);
        ResolvedGoal first = null;
        for (Rect part : to.isCells() ? to.cellAreas() : List.of(to.bounds())) {
            Bounds region = new Bounds(part.x0(), part.y0(), z, part.x1(), part.y1(), z);
            Vec3 goal = region.nearestTo(
                    entry == null
                            ? from
                            : trips.nearestReachable(graph, entry, region, ceiling)
                                    .point());
            Vec3 end = trips.plan(graph, from, goal, ceiling).end();
            ResolvedGoal resolved = new ResolvedGoal(
                    Destination.point(
                            Require.nearestCoordinate(end.x()),
                            Require.nearestCoordinate(end.y()),
                            Require.nearestCoordinate(end.z())),
                    isAt(end, goal));
            first = first == null || resolved.reachable() ? resolved : first;
            if (resolved.reachable()) {
                break;
            }
        }
        finish(graph, 0);
        return Objects.requireNonNull(first);
    }

    /** It is searched in one go, and shares nothing. It is never exact. */
    @Override
    public FoundPath findPath(Vec3 from, Destination point, boolean exact) {
        Vec2 over = point.bounds().center();
        Vec3 to = new Vec3(over.x(), over.y(), point.z().orElse(from.z()));
        AirGraph graph = begin();
        Trip trip = trips.plan(graph, from, to, ceilingBetween(from.z(), to.z()));
        Trip.Place entry = trip.entry();
        Trip.Place exit = trip.exit();
        List<Vec3> way = List.of();
        int steps = 0;
        if (entry != null && exit != null && isBestStraight(graph, entry, exit)) {
            way = List.of(entry.point(), exit.point());
        } else if (entry != null && exit != null) {
            AirSearch search = new AirSearch(graph, exit.box(), exit.point(), entry.point(), trip.ceiling());
            AirSearch.Label label = Objects.requireNonNull(search.runTo(entry.box(), Long.MAX_VALUE));
            way = PathPuller.pull(graph, label, entry.point(), exit.point(), trip.ceiling());
            steps = search.steps();
        }
        Path path = pathOf(graph, trip, way);
        FoundPath found = new FoundPath(path, path.lengthInTheAir(0), costOf(graph, path), isAt(trip.end(), to));
        finish(graph, steps);
        return found;
    }

    /**
     * The path to the goal or to the nearest place to it, with its start, by a search that others may share. It counts
     * against the world's budget, and is null if that runs out first. The search goes on at the next call.
     */
    public @Nullable Path requestPath(Vec3 from, Vec3 to, double ceiling) {
        AirGraph graph = begin();
        Trip trip = trips.plan(graph, from, to, ceiling);
        Trip.Place entry = trip.entry();
        Trip.Place exit = trip.exit();
        List<Vec3> way = List.of();
        if (entry != null && exit != null) {
            way = isBestStraight(graph, entry, exit)
                    ? List.of(entry.point(), exit.point())
                    : world.searches.findWay(graph, entry, exit, ceiling);
        }
        Path path = way == null ? null : pathOf(graph, trip, way);
        finish(graph, 0);
        world.searches.spend(work);
        return path;
    }

    /**
     * The path to the goal by lines that pass the test, with its start. It is searched in one go, counts against the
     * world's budget, and is empty if none is found nearby.
     */
    public Path findDetour(Vec3 from, Vec3 to, double ceiling, Path.LineTest lines) {
        double side = Math.max(DETOUR_CUBE * kind.radius(), from.distanceTo(to) / CUBES_ALONG);
        Path path = searchCubes(from, to, ceiling, side, 0, ExtraCost.NONE, lines);
        world.searches.spend(work);
        return path;
    }

    /** Whether the usual path keeps to lines that pass the test. Its search counts against the world's budget. */
    public boolean isUsualPathClear(Vec3 from, Vec3 to, Path.LineTest lines) {
        Path usual =
                findPath(from, Destination.point(to.x(), to.y(), to.z()), false).path();
        world.searches.spend(work);
        return usual.isClearFrom(0, lines);
    }

    /**
     * The turns and the end of the way that is cheapest with those extra costs, which are known in cells of that size.
     * For a far goal it is only the first stretch. It keeps to lines that pass the test, and is empty if the search
     * gives up.
     */
    public Path findWeightedPath(
            Vec3 from, Vec3 to, double ceiling, ExtraCost extra, double cellSize, Path.LineTest lines) {
        double horizon = WeightedSearch.HORIZON * cellSize;
        Vec3 end = to;
        int earlierWork = 0;
        if (from.xy().distanceTo(to.xy()) > horizon) {
            Path plain = findPath(from, Destination.point(to.x(), to.y(), to.z()), false)
                    .path();
            end = WeightedSearch.endOfStretch(plain, horizon, to, extra);
            earlierWork = work;
        }
        // A way round bodies is mostly a long one, on which a search with the finest cubes would give up.
        double side = Math.max(cellSize, from.distanceTo(end) / CUBES_ALONG) * (lines.equals(Path.ALL_CLEAR) ? 1 : 2);
        Path path = searchCubes(from, end, Math.max(ceiling, end.z()), side, COARSER_TRIES, extra, lines);
        work += earlierWork;
        return path.isEmpty() ? path : path.part(path.point(1), 2, path.size());
    }

    /**
     * The path, at most about {@code distance} long, to the furthest place from the threat that the body gets to first.
     * It is empty unless that place is further from the threat than {@code least}.
     */
    public Path findEscape(Vec3 from, double distance, Vec3 threat, double least, double ceiling) {
        AirGraph graph = begin();
        Trip.Place start = touchesZone(from.x(), from.y()) ? null : trips.enter(graph, from, ceiling);
        AirEscape escape = start == null
                ? null
                : new AirEscape(graph, start, threat, trips.join(graph, threat, Bounds.FAR, Shape.POINT), ceiling);
        Path path = escape == null ? Path.EMPTY : Path.of(escape.run(distance, least));
        finish(graph, escape == null ? 0 : escape.steps());
        return path;
    }

    /** The ways are found one by one, until no other place can be nearer. */
    @Override
    public List<NearestSearch.Ranked> findNearest(Vec3 from, NearestSearch search, boolean goesToEdges) {
        return search.run(new DirectGauge(from, place -> {
            FoundPath found = findPath(from, Destination.point(place.x(), place.y(), place.z()), false);
            Vec3 end = found.path().point(found.path().size() - 1);
            double cost = Math.max(found.gridCost() + end.distanceTo(place), from.distanceTo(place));
            return found.complete() ? new WayGauge.FinalReading(end, cost) : null;
        }));
    }

    @Override
    public boolean wouldCutOff(Consumer<Terrain> change, Collection<Vec3> starts, Destination goal) {
        AirQueries after = new AirQueries(world.previewOf(change), kind, scale);
        return starts.stream()
                .anyMatch(start -> resolve(start, goal).reachable()
                        && !after.resolve(start, goal).reachable());
    }

    private Path searchCubes(
            Vec3 from, Vec3 to, double ceiling, double side, int coarserTries, ExtraCost extra, Path.LineTest lines) {
        AirGraph graph = begin();
        Trip trip = trips.planByBoxes(graph, from, to, ceiling);
        Trip.Place entry = trip.entry();
        Trip.Place exit = trip.exit();
        List<Vec3> way = List.of();
        for (int tries = 0; entry != null && exit != null && tries <= coarserTries; tries++) {
            WeightedAirSearch search =
                    new WeightedAirSearch(graph, entry, exit, ceiling, side * (1 << tries), extra, lines);
            way = search.run();
            trips.work += search.work();
            if (!search.hasGivenUp()) {
                break;
            }
        }
        Path path = way.isEmpty() ? Path.EMPTY : pathOf(graph, trip, way);

        finish(graph, 0);
        return path;
    }

    private Path pathOf(AirGraph graph, Trip trip, List<Vec3> fromEntry) {
        Trip.Place entry = trip.entry();
        List<Vec3> way =
                new ArrayList<>(entry == null ? List.of() : trips.wayIn(graph, trip.from(), entry, trip.ceiling()));
        way.addAll(fromEntry);
        return trip.pathBy(way);
    }

    private boolean isAt(Vec3 end, Vec3 goal) {
        double off = end.distanceTo(goal) / kind.radius();
        return off <= ON_THE_SPOT || (off <= TOUCHING && !trips.fits(goal));
    }

    private static boolean isBestStraight(AirGraph graph, Trip.Place entry, Trip.Place exit) {
        double least = graph.cheapestCost() * entry.point().distanceTo(exit.point());
        return graph.tree().costOfLine(entry.point(), exit.point()) <= least * (1 + 1e-9);
    }

    /** A leg that joins the boxes, or runs along their faces, counts as its length. */
    private static double costOf(AirGraph graph, Path path) {
        double cost = 0;
        for (int index = 0; index + 1 < path.size(); index++) {
            double leg = graph.hasCosts()
                    ? graph.tree().costOfLine(path.point(index), path.point(index + 1))
                    : Cell.IMPASSABLE;
            cost += leg < Cell.IMPASSABLE ? leg : path.point(index).distanceTo(path.point(index + 1));
        }
        return cost;
    }

    private AirGraph begin() {
        AirGraph graph = world.graph(profile);
        graph.tree().visits = 0;
        trips.work = 0;
        return graph;
    }

    private void finish(AirGraph graph, int steps) {
        work = LEAST_WORK + trips.work + graph.tree().visits / VISITS_PER_NODE + steps * AirSearch.STEP_WORK;
    }
}
