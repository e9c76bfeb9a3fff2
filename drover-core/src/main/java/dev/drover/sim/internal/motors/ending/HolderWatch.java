package dev.drover.sim.internal.motors.ending;

import dev.drover.body.Body;
import dev.drover.geometry.Vec3;
import dev.drover.internal.IntList;
import dev.drover.internal.Numbers;
import dev.drover.maneuver.Maneuver;
import dev.drover.nav.internal.air.AirQueries;
import dev.drover.nav.internal.search.Path;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.state.internal.Resume;

/**
 * Gets a flyer past the bodies that hold their positions on its route. It has the flyer look for a way round them, and
 * says when they have shut it out.
 */
final class HolderWatch {
    /** In seconds: between its looks at the route. */
    private static final double LOOK = 0.25;

    /** In seconds: the least time between the searches of a flyer that has given up. */
    private static final double SEARCH = 2;

    /** In radii: how far from a holder a queue for it reaches. */
    private static final double QUEUE = 32;

    /** In radii: a push this far towards its point may have taken a flyer past a holder. */
    private static final double PUSHED = 2;

    private enum RouteState {
        UNKNOWN,
        CLEAR,
        BARRED
    }

    private final Aim aim;
    private final Body body;
    private final Maneuver maneuver;
    private final EndingContext context;
    private final AirHolders holders;
    private final Path.LineTest pastHolders;

    /** Whether its routes go round holders. That takes a longer search. */
    private boolean avoidsHolders;

    /** What it found at the last look. */
    private RouteState route = RouteState.UNKNOWN;

    /** In seconds: how long it has queued for a holder that no flyer has got past. */
    private double queued;

    // In seconds: until the next look, and until it may search again.
    private double lookIn;
    private double searchIn;

    // The fingerprint of the holders, and the distance to its point, at its last search.
    private long searchedAmong;
    private double searchedAt;

    /** Whether the terrain has changed since that search. */
    private boolean hasTerrainChanged;

    HolderWatch(Aim aim, Maneuver maneuver, EndingContext context) {
        this.aim = aim;
        this.maneuver = maneuver;
        this.context = context;
        body = aim.body;
        holders = context.holders;
        pastHolders = holders.linesFor(body, aim.point);
    }

    /** Whether holders have stopped the flyer, and it has a route that is clear of them. */
    boolean isDetouring() {
        return avoidsHolders && route == RouteState.CLEAR;
    }

    /** Whether holders have stopped the flyer, and it has found no way round them. */
    boolean lacksDetour() {
        return avoidsHolders && route == RouteState.BARRED;
    }

    /** For a new goal. The time that it has queued still counts if the new route runs into a holder too. */
    void reset() {
        avoidsHolders = false;
        route = RouteState.UNKNOWN;
    }

    /** Cuts the time that it has queued to that many seconds, so that a new try does not end at once. */
    void limitQueued(double seconds) {
        queued = Math.min(queued, seconds);
    }

    /** It comes before each update of the maneuver. */
    void restrictRoutes() {
        if (avoidsHolders) {
            maneuver.routePastBodies(pastHolders);
        }
    }

    /** Has it avoid holders from now on if its route runs into one, and says whether that is new. */
    boolean tryAvoidingHolders() {
        boolean starts = !avoidsHolders && body.isAirborne() && maneuver.isRouteBarred(pastHolders);
        if (starts) {
            avoidsHolders = true;
            route = RouteState.UNKNOWN;
            lookIn = 0;
            maneuver.reset();
        }
        return starts;
    }

    /**
     * For a flyer on its way: returns the seconds for which it has queued in vain. A swarm churns, so some of it always
     * gets nearer. The only sign that the queue moves is a flyer that gets past.
     */
    double update(double dt) {
        lookIn = Math.max(0, lookIn - dt);
        if (lookIn > 0 || maneuver.routeLeft() == 0) {
            return queued;
        }
        lookIn = LOOK;
        boolean wasBarred = route == RouteState.BARRED;
        boolean isBarred = maneuver.isRouteBarred(pastHolders);
        route = isBarred ? RouteState.BARRED : RouteState.CLEAR;

        if (!isBarred) {
            queued = 0;
        }
        if (wasBarred && !isBarred && holders.isAnyWithin(body, reach())) {
            tellQueueOfPassing();
        } else if (isBarred
                && holders.isAnyWithin(body, reach())
                && context.bystanders.hasBodyAhead(aim, Bystanders.IN_THE_WAY, true)) {
            queued += Math.max(LOOK, dt);
        }
        return queued;
    }

    /** The flyer has just looked for a way, as it does when it gives up. */
    void noteSearch() {
        searchedAmong = avoidsHolders ? holders.fingerprint() : 0;
        searchedAt = aim.distance();
        hasTerrainChanged = false;
    }

    void noteTerrainChange() {
        hasTerrainChanged = true;
    }

    /**
     * For a flyer that is blocked: whether it now has a way past the holders that stopped it. It searches again when
     * they or the terrain have changed, or others have pushed it on.
     */
    boolean hasDetourOpened(double dt) {
        searchIn = Math.max(0, searchIn - dt);
        if (searchIn > 0 || !body.isAirborne()) {
            return false;
        }
        boolean isPushed =
                aim.distance() < searchedAt - PUSHED * body.kind().radius() && holders.isAnyWithin(body, reach());
        boolean hasChanged = avoidsHolders && (hasTerrainChanged || searchedAmong != holders.fingerprint());
        if (!(isPushed || hasChanged) || !context.world.nav.air().searches.hasWorkLeft()) {
            return false;
        }
        noteSearch();
        searchIn = SEARCH;
        AirQueries air = maneuver.arena().airFor(body.kind());
        Vec3 from = body.position();
        Vec3 to = aim.position();
        if (air == null) {
            return false;
        } else if (air.isUsualPathClear(from, to, pastHolders)) {
            return route != RouteState.CLEAR || isPushed;
        }
        return !air.findDetour(from, to, air.ceilingBetween(from.z(), to.z()), pastHolders)
                .isEmpty();
    }

    /** Writes it for the resume tier. */
    void save(StateWriter out) {
        out.putEach(queued, lookIn, searchIn, searchedAt);
        out.putLong(searchedAmong);
        out.putBoolean(avoidsHolders);
        out.putBoolean(route == RouteState.UNKNOWN);
        out.putBoolean(route == RouteState.BARRED);
        out.putBoolean(hasTerrainChanged);
    }

    void restore(StateReader in) {
        queued = Resume.span(in);
        lookIn = Resume.span(in);
        searchIn = Resume.span(in);
        searchedAt = Resume.span(in);
        searchedAmong = in.getLong();
        avoidsHolders = in.getBoolean();
        boolean isUnknown = in.getBoolean();
        RouteState known = in.getBoolean() ? RouteState.BARRED : RouteState.CLEAR;
        route = isUnknown ? RouteState.UNKNOWN : known;
        hasTerrainChanged = in.getBoolean();
    }

    private double reach() {
        return QUEUE * body.kind().radius();
    }

    /** Its route has become clear, so those who queue round it may get on too. */
    private void tellQueueOfPassing() {
        IntList near = context.listNear(body, reach());
        for (int index = 0; index < near.size(); index++) {
            Traveler other = context.byAgent.get(near.get(index));
            if (other != null && other.ending().holderWatch.distanceTo(body) <= reach()) {
                other.ending().holderWatch.queued = 0;
            }
        }
    }

    private double distanceTo(Body other) {
        return Numbers.length(other.x() - body.x(), other.y() - body.y(), other.z() - body.z());
    }
}
