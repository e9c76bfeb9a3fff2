package dev.drover.maneuver;

import dev.drover.body.Body;
import dev.drover.body.Kind;
import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.internal.Internal;
import dev.drover.internal.Require;
import dev.drover.nav.Destination;
import dev.drover.nav.internal.NavQueries;
import dev.drover.nav.internal.NavWorld;
import dev.drover.nav.internal.air.AirQueries;
import dev.drover.nav.internal.search.Path;
import dev.drover.nav.internal.walls.NavProfile;
import dev.drover.world.Hit;
import dev.drover.world.MovementClass;
import dev.drover.world.Shape;
import dev.drover.world.Space;
import dev.drover.world.Terrain;
import dev.drover.world.internal.Gate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The space that maneuvers run in, with what they share there: its scale, a budget of searching, and working memory.
 * One thread may use it at a time.
 */
public final class Arena {
    /** So many nodes of a search on the grid take as long as a ray. */
    private static final int NODES_PER_RAY = 8;

    final Space space;
    final Hit hit = new Hit();

    /** Null unless the space is a terrain. */
    final @Nullable NavWorld nav;

    private final double scale;

    /** Whether a crowd moves its ground bodies, so that they can reach just what that lets them. */
    private final boolean forCrowd;

    /** For each kind: the shape without a team, and then those of the teams so far, by number. */
    private final Map<Kind, List<Shape>> walkers = new HashMap<>();

    private final IdentityHashMap<Shape, NavQueries> queriesByWalker = new IdentityHashMap<>();
    private final IdentityHashMap<Shape, Kind> kindsByWalker = new IdentityHashMap<>();
    private final Map<Kind, AirQueries> airQueries = new HashMap<>();

    private long workLeft = Long.MAX_VALUE;
    private boolean recording;

    /** Its scale is that of a terrain, and otherwise 1. */
    public Arena(Space space) {
        this(space, space instanceof Terrain terrain ? terrain.scale() : 1);
    }

    public Arena(Space space, double scale) {
        this.space = space instanceof NavWorld shared ? shared.terrain() : space;
        this.scale = Require.between("scale", scale, 1e-6, 1e6);
        forCrowd = space instanceof NavWorld;
        nav = space instanceof NavWorld shared
                ? shared
                : space instanceof Terrain terrain ? new NavWorld(terrain, 0) : null;
    }

    public Space space() {
        return space;
    }

    /** The world units that stand for a metre. Every default length is multiplied by it. */
    public double scale() {
        return scale;
    }

    /**
     * Limits the searches from now until the next call, in units of about one ray. Call it once a tick. An agent whose
     * search must wait heads straight away from its threat meanwhile. At first there is no limit.
     */
    public void allowWork(long rays) {
        workLeft = rays;
        if (nav != null && !forCrowd) {
            nav.air().searches.allowWork(NODES_PER_RAY * Math.min(rays, Integer.MAX_VALUE));
        }
    }

    /** Whether a search may still start. One that does is finished, unless it is for a route through the air. */
    public boolean hasWorkLeft() {
        return workLeft > 0;
    }

    /**
     * It may be negative.
     *
     * @hidden
     */
    @Internal
    public long workLeft() {
        return workLeft;
    }

    /**
     * The turns and the end of the way that {@link ApproachOption#NAVIGATE} takes, to the goal or to the nearest place
     * to it. Without a terrain, a ground body feels its way by sweeps, which suits short trips, and a flyer goes
     * straight. It passes no gate.
     */
    public List<Vec2> route(Kind kind, Vec3 from, Vec2 to) {
        return route(new Body(kind, 0, from), Gate.NO_TEAM, to);
    }

    /** The same through the gates of that team. */
    public List<Vec2> route(Kind kind, int team, Vec3 from, Vec2 to) {
        return route(new Body(kind, team, from), team, to);
    }

    private List<Vec2> route(Body body, int team, Vec2 to) {
        Path path = findPath(body, team, Require.finite("x", to.x()), Require.finite("y", to.y()), Double.NaN);
        return IntStream.range(0, path.size())
                .mapToObj(index -> path.point(index).xy())
                .collect(Collectors.toList());
    }

    /** Makes each maneuver keep its latest search, for {@link Maneuver#draw}. It changes no result. */
    public void setRecording(boolean on) {
        recording = on;
    }

    /**
     * The factor by which the ground under the body changes its speed. It is 1 in the air, and without a terrain.
     *
     * @hidden
     */
    @Internal
    public double groundSpeed(Body body) {
        return nav == null || body.isAirborne() || !nav.terrain().hasSpeeds()
                ? 1
                : queriesFor(walkerOf(body.kind(), body.team())).speedAt(body.x(), body.y(), body.z());
    }

    /**
     * The questions about bodies of that kind in the air, or null unless the space is a terrain.
     *
     * @hidden
     */
    @Internal
    @SuppressWarnings("exports") // Only the simulation calls it.
    public @Nullable AirQueries airFor(Kind kind) {
        NavWorld world = nav;
        return world == null
                ? null
                : airQueries.computeIfAbsent(kind, same -> new AirQueries(world.air(), kind, scale));
    }

    /** Routes through the air have a budget of their own. */
    boolean hasAirWorkLeft() {
        return nav == null || nav.air().searches.hasWorkLeft();
    }

    /** That of the terrain, and otherwise 0. */
    long revision() {
        return nav == null ? 0 : nav.terrain().revision();
    }

    /** Whether the space may hold things that its routes know nothing of. */
    boolean isSampled() {
        return nav != null && nav.terrain().isSampled();
    }

    void payForNodes(int nodes) {
        spend(1 + nodes / NODES_PER_RAY);
    }

    boolean isRecording() {
        return recording;
    }

    void spend(int rays) {
        workLeft -= rays;
    }

    /**
     * The turns and the end of the way to (x, y), or to the nearest place to it. On a terrain that is on the floor
     * nearest to z or, if that is NaN, on the lowest. In the air it is at z, or at the height of the body.
     *
     * @hidden
     */
    @Internal
    @SuppressWarnings("exports") // Only the simulation calls it.
    public Path findPath(Body body, double x, double y, double z) {
        return findPath(body, body.team(), x, y, z);
    }

    private Path findPath(Body body, int team, double x, double y, double z) {
        if (nav == null) {
            return body.isAirborne()
                    ? Path.of(x, y, body.z())
                    : SweepPathFinder.find(this, walkerOf(body.kind(), team), body.position(), new Vec2(x, y));
        }
        Destination over = Destination.point(Require.nearestCoordinate(x), Require.nearestCoordinate(y));
        Destination goal = Double.isNaN(z) ? over : over.withZ(Require.nearestCoordinate(z));
        if (body.isAirborne()) {
            AirQueries air = Objects.requireNonNull(airFor(body.kind()));
            Path whole = air.findPath(body.position(), goal, false).path();
            payForNodes(air.work());
            return whole.part(whole.point(1), 2, whole.size());
        }
        NavQueries queries = queriesFor(walkerOf(body.kind(), team));
        Path path = queries.findPathWithoutLinks(body.position(), goal);
        payForSearch(queries, body);
        return path;
    }

    /** Counts the last search of those queries against the budget. One that could not start is free. */
    void payForSearch(NavQueries queries, Body from) {
        if (queries.isOnGrid(from.position())) {
            payForNodes(queries.work());
        }
    }

    /** For a shape from {@link #walkerOf}. The space must be a terrain. */
    NavQueries queriesFor(Shape walker) {
        NavQueries queries = queriesByWalker.get(walker);
        if (queries == null) {
            NavWorld world = Objects.requireNonNull(nav);
            queries = world.queries(
                    NavProfile.of(world.terrain(), Objects.requireNonNull(kindsByWalker.get(walker)), walker.team()));
            queriesByWalker.put(walker, queries);
        }
        return queries;
    }

    /** The team may be {@link Gate#NO_TEAM}. */
    Shape walkerOf(Kind kind, int team) {
        List<Shape> shapes = walkers.get(kind);
        if (shapes == null) {
            MovementClass movement = kind.movementClass();
            shapes = new ArrayList<>();
            shapes.add(Shape.walker(
                    kind.radius(), kind.height(), movement, movement.stepHeight(scale), kind.maxDrop(scale)));
            walkers.put(kind, shapes);
            kindsByWalker.put(shapes.get(0), kind);
        }
        while (shapes.size() <= team + 1) {
            shapes.add(shapes.get(0).withTeam(shapes.size() - 1));
            kindsByWalker.put(shapes.get(shapes.size() - 1), kind);
        }
        return shapes.get(team + 1);
    }

    /** As {@link Space#canReach}, into {@link #hit}. */
    boolean canReach(Shape shape, double x, double y, double z, double dx, double dy, double dz) {
        return (forCrowd && shape.movementClass() != null)
                ? queriesFor(shape).sweep(shape.radius(), x, y, z, dx, dy, hit)
                : space.canReach(shape, x, y, z, dx, dy, dz, hit);
    }
}
