package dev.drover.nav;

import dev.drover.body.Kind;
import dev.drover.body.Locomotion;
import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.internal.Require;
import dev.drover.nav.internal.NavQueries;
import dev.drover.nav.internal.NavWorld;
import dev.drover.nav.internal.air.AirQueries;
import dev.drover.nav.internal.grid.ResolvedGoal;
import dev.drover.nav.internal.search.NearestSearch;
import dev.drover.nav.internal.search.PathQueries;
import dev.drover.nav.internal.walls.NavProfile;
import dev.drover.world.MovementClass;
import dev.drover.world.Terrain;
import dev.drover.world.internal.Gate;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Finds the way for bodies of one size and movement class. It follows changes to its terrain, and prepares only the
 * parts of the map that queries reach. One thread at a time may use it and its fields.
 *
 * <p>A {@link Vec3} is on the floor that is nearest to its z, and a {@link Vec2} on the lowest floor.
 */
public final class Navigator {
    private final NavWorld world;
    private final NavProfile profile;
    private final NavQueries ground;

    /** Those of the ground or, for a flyer, those of the air. */
    private final PathQueries queries;

    /** For a body on legs that is 4.5 radii tall. */
    public Navigator(Terrain terrain, double radius) {
        this(terrain, radius, 4.5 * radius, MovementClass.LEGS);
    }

    /** The radius is from 0 to 16 cells. The height decides which solids the body passes under. */
    public Navigator(Terrain terrain, double radius, double height, MovementClass movementClass) {
        // Its fields belong to the game, so the world needs no memory for shared ones.
        this(new NavWorld(terrain, 0), NavProfile.of(terrain, radius, height, movementClass), null);
    }

    /**
     * For bodies of that kind, with its drops and jumps. For a flyer the ways lead through the air, under its ceiling
     * and round its no-fly zones. A {@link Vec3} is then the place of its centre, and a length counts height too.
     */
    public Navigator(Terrain terrain, Kind kind) {
        this(new NavWorld(terrain, 0), kind);
    }

    private Navigator(NavWorld world, Kind kind) {
        this(
                world,
                kind.locomotion() == Locomotion.FLYER
                        ? NavProfile.of(world.terrain(), 0, 0, MovementClass.LEGS)
                        : NavProfile.of(world.terrain(), kind),
                kind.locomotion() == Locomotion.FLYER
                        ? new AirQueries(world.air(), kind, world.terrain().scale())
                        : null);
    }

    private Navigator(NavWorld world, NavProfile profile, @Nullable PathQueries inTheAir) {
        this.world = world;
        this.profile = profile;
        ground = world.queries(profile);
        queries = inTheAir != null ? inTheAir : ground;
    }

    /**
     * A navigator for such bodies on that team, from 0 to 255, which passes the team's gates. A new navigator passes
     * none. The two share working memory, so one thread at a time may use them.
     */
    public Navigator withTeam(int team) {
        return new Navigator(world, profile.withTeam(Gate.checkTeam(team)), flies() ? queries : null);
    }

    /** Answered from connected regions, with no search. A start inside a wall reaches nothing. */
    public boolean canReach(Vec2 from, Destination to) {
        return canReach(onTheGround(from), to);
    }

    public boolean canReach(Vec3 from, Destination to) {
        ResolvedGoal goal = queries.resolve(checked(from), to);
        return goal != null && goal.reachable();
    }

    /** The cheapest way, pulled taut. */
    public Route route(Vec2 from, Vec2 to) {
        return new Route(queries.findPath(onTheGround(from), over(to), true));
    }

    public Route route(Vec3 from, Vec3 to) {
        return new Route(queries.findPath(onItsFloor(from), Destination.point(to.x(), to.y(), to.z()), true));
    }

    /**
     * The place whose way costs least, or empty if none can be reached. It takes one search, which stops there. Costs
     * are about as exact as a {@link FlowField}'s, and of equal places the first in the list wins. A place inside an
     * obstacle costs the way to its edge and the straight line from there.
     */
    public Optional<NearestPlace> nearestByPath(Vec2 from, List<Vec2> places) {
        List<Vec3> points = new ArrayList<>(places.size());
        for (Vec2 place : places) {
            Require.coordinates("a place", place.x(), place.y(), 0);
            points.add(ground.onTheGround(place));
        }
        return nearestByPath(onTheGround(from), points);
    }

    public Optional<NearestPlace> nearestByPath(Vec3 from, List<Vec3> places) {
        places.forEach(place -> Require.coordinates("a place", place.x(), place.y(), place.z()));
        List<Vec3> points = new ArrayList<>(places);
        return queries.findNearest(checked(from), new NearestSearch(points), true).stream()
                .findFirst()
                .map(found -> new NearestPlace(found.index(), found.end(), found.total()));
    }

    /**
     * The same, but a far way is found over the graph of portals, and may be a few percent longer. On a big map that is
     * many times as fast, once the parts that it crosses are prepared.
     */
    public Route quickRoute(Vec2 from, Vec2 to) {
        return new Route(queries.findPath(onTheGround(from), over(to), false));
    }

    public Route quickRoute(Vec3 from, Vec3 to) {
        return new Route(queries.findPath(onItsFloor(from), Destination.point(to.x(), to.y(), to.z()), false));
    }

    /**
     * Whether the change would leave any of these places without a way to the destination that it has now. The change
     * is made to a copy of the terrain. A start or a destination that it builds on counts as cut off.
     */
    public boolean wouldCutOff(Consumer<Terrain> change, Collection<Vec2> starts, Destination to) {
        return queries.wouldCutOff(
                change, starts.stream().map(this::onTheGround).collect(Collectors.toList()), to);
    }

    /** The same for one start on any floor. */
    public boolean wouldCutOff(Consumer<Terrain> change, Vec3 start, Destination to) {
        return queries.wouldCutOff(change, List.of(checked(start)), to);
    }

    /**
     * A new field, which costs nothing until it is read. Share one among all who go there.
     *
     * @throws IllegalStateException for a flyer, since a field is flat
     */
    public FlowField flowField(Destination destination) {
        if (flies()) {
            throw new IllegalStateException("a flyer has no flow field; ask for a route instead");
        }
        return new FlowField(world, world.grid(profile, NavWorld.NO_BLOCKERS), destination);
    }

    private Vec3 onTheGround(Vec2 point) {
        Require.finite("x", point.x());
        Require.finite("y", point.y());
        return ground.onTheGround(point);
    }

    /** A goal without a z is on the lowest floor, but to a flyer it would be at the height of the start. */
    private Destination over(Vec2 point) {
        Destination goal = Destination.point(point.x(), point.y());
        return flies() ? goal.withZ(onTheGround(point).z()) : goal;
    }

    private boolean flies() {
        return queries instanceof AirQueries;
    }

    private Vec3 onItsFloor(Vec3 point) {
        return flies() ? checked(point) : ground.standingAt(Destination.point(point.x(), point.y(), point.z()));
    }

    private static Vec3 checked(Vec3 point) {
        Require.coordinates("from", point.x(), point.y(), point.z());
        return point;
    }
}
