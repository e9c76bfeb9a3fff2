package dev.drover.sim.internal.motors.ending;

import dev.drover.body.Body;
import dev.drover.body.Status;
import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.internal.Numbers;
import dev.drover.internal.Require;
import dev.drover.maneuver.Arena;
import dev.drover.maneuver.StepOption;
import dev.drover.nav.internal.PathMeasure;
import dev.drover.nav.internal.grid.ResolvedGoal;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.state.internal.Resume;

/** Tells a body that has given up when a way has opened, by comparing what it finds with what it found on stopping. */
final class WayWatch {
    /** In seconds: between searches that are cheap. */
    private static final double QUICK_SEARCH = 0.25;

    /** In seconds: the bounds on the time between searches by sweeps. It grows as the body waits. */
    private static final double SEARCH = 2;

    private static final double SLOWEST_SEARCH = 5;

    /** In the sum of two radii: from how far a body that was ahead has left. */
    private static final double LEFT = 2.5;

    /**
     * Each wait that begins no nearer than those before lasts twice as long at least, up to so many times. A flyer,
     * which pushes others off their points as it tries, waits four times as long.
     */
    private static final int DOUBLINGS = 6;

    private final Aim aim;
    private final Body body;
    private final GoalSteering steering;
    private final SpotChooser spots;
    private final HolderWatch holderWatch;
    private final Arena arena;
    private final EndingContext context;
    private final Bystanders bystanders;

    private int vainWaits;

    /** The length of its way at the nearest place where it has waited. */
    private double nearestWait = Double.POSITIVE_INFINITY;

    /** In seconds. */
    private double searchIn;

    // Where it stopped, and who was round it.
    private double waitX;
    private double waitY;
    private boolean waitsForRoom;
    private boolean hadBodyAhead;
    private int standing;

    /** Whether it waits for others than its gathering, and so may walk up to that when they have left. */
    private boolean mayJoin;

    // What its last search found. The shortfall is 0 for a complete way, and infinite before any search.
    private long revision = -1;
    private double shortfall = Double.POSITIVE_INFINITY;
    private double wayLength;

    // Where that search started.
    private double searchX;
    private double searchY;

    WayWatch(
            Aim aim,
            GoalSteering steering,
            SpotChooser spots,
            HolderWatch holderWatch,
            Arena arena,
            EndingContext context) {
        this.aim = aim;
        this.steering = steering;
        this.spots = spots;
        this.holderWatch = holderWatch;
        this.arena = arena;
        this.context = context;
        body = aim.body;
        bystanders = context.bystanders;
    }

    /** For a new goal. */
    void reset() {
        vainWaits = 0;
        nearestWait = Double.POSITIVE_INFINITY;
    }

    /** The body stops with that way before it. {@code forRoom} says that its area is full. */
    void begin(PathMeasure way, boolean forRoom) {
        noteWay(way, 0);
        holderWatch.noteSearch();
        waitX = body.x();
        waitY = body.y();
        waitsForRoom = forRoom;
        hadBodyAhead = bystanders.hasBodyAhead(aim, Bystanders.IN_THE_WAY, true);
        mayJoin =
                aim.destination != null && !aim.isArea() && bystanders.hasBodyAhead(aim, Bystanders.IN_THE_WAY, false);
        standing = bystanders.countStanding(aim, waitX, waitY);
        boolean isNearer = wayLength < nearestWait - 2 * body.kind().radius();
        vainWaits = isNearer ? 0 : Math.min(DOUBLINGS, vainWaits + (body.isAirborne() ? 2 : 1));
        nearestWait = isNearer ? wayLength : nearestWait;
    }

    /** The durable tier does not say what a blocked body waits for, so it sets off unless bodies are ahead. */
    void beginUnknown() {
        hadBodyAhead = true;
        waitX = body.x();
        waitY = body.y();
    }

    /** It searches after a change of the terrain, and now and then in a space that tells of no changes. */
    boolean hasWayOpened(Status status, double stood, double dt) {
        searchIn = Math.max(0, searchIn - dt);

        boolean isUnchanged = context.world.hasTerrain && revision == context.world.terrain.revision();
        // A flyer that has been pushed aside may see through an opening that is too fine for its routes.
        boolean isPushed =
                status == Status.UNREACHABLE && body.isAirborne() && (body.x() != searchX || body.y() != searchY);
        if ((isUnchanged && !isPushed) || searchIn > 0 || !arena.hasWorkLeft()) {
            return false;
        }
        holderWatch.noteTerrainChange();
        double shortfallBefore = shortfall;
        double lengthBefore = wayLength;
        if (aim.destination != null && !aim.isArea()) {
            ResolvedGoal place = steering.resolve(context.placement);
            boolean isUncovered = place.point().equals(aim.destination.bounds().center());
            if (place.reachable() && (status == Status.UNREACHABLE || !aim.isReachable || isUncovered)) {
                aim.take(place);
            }
        }
        noteWay(steering.findWay(), stood);
        if (shortfallBefore == Double.POSITIVE_INFINITY) {
            return shortfall == 0 && status == Status.UNREACHABLE;
        }
        double radius = body.kind().radius();
        return shortfall < shortfallBefore - radius / 2
                || (status == Status.UNREACHABLE && aim.isArea() && shortfall > 0 && spots.takeOneWithWay())
                || (status == Status.BLOCKED && !waitsForRoom && Math.abs(wayLength - lengthBefore) > 2 * radius);
    }

    /**
     * For one that has arrived at the edge of an obstacle that covered its point. If that has gone, it takes the point.
     */
    boolean hasGoalBeenUncovered() {
        if (revision == context.world.terrain.revision() || aim.destination == null || !aim.destination.isPoint()) {
            return false;
        }
        revision = context.world.terrain.revision();
        ResolvedGoal place = aim.isDestination(
                        new Vec2(aim.point.x(), aim.point.y()),
                        aim.point.z() - body.kind().centerHeight())
                ? null
                : steering.resolve(context.placement);
        boolean isUncovered = place != null
                && place.reachable()
                && aim.isDestination(place.point(), place.destination().z().orElse(body.z()));
        if (place != null && isUncovered) {
            aim.take(place);
        }
        return isUncovered;
    }

    /** For one that has stood as blocked for that many seconds. If it waits for room, it takes the spot. */
    boolean haveBodiesLeft(double stood) {
        if (stood < (1 << vainWaits) - 1 && !bystanders.isAlone(aim)) {
            return false;
        } else if (waitsForRoom && aim.isArea()) {
            // With no spot that fits, those who have left stood at the edge that the area means.
            return spots.takeNearestFree() || (hadBodyAhead && bystanders.isAlone(aim));
        }
        int before = standing;
        standing = standing > 0 || hadBodyAhead ? bystanders.countStanding(aim, waitX, waitY) : 0;
        // A flyer that has a way past a holder was stopped only by the crush, so it tries a few times more.
        boolean triesAgain = holderWatch.isDetouring() && vainWaits < DOUBLINGS;
        return standing < before || triesAgain || (hadBodyAhead && !isHeldUp());
    }

    void save(StateWriter out) {
        out.putEach(nearestWait, searchIn, shortfall, wayLength, waitX, waitY, searchX, searchY);
        out.putInt(vainWaits);
        out.putInt(standing);
        out.putBoolean(waitsForRoom);
        out.putBoolean(hadBodyAhead);
        out.putBoolean(mayJoin);
        out.putBoolean(revision == context.world.terrain.revision());
    }

    /** The terrain must be restored first. */
    void restore(StateReader in) {
        nearestWait = Resume.span(in);
        searchIn = Resume.span(in);
        shortfall = Resume.span(in);
        wayLength = Resume.span(in);
        waitX = Resume.number(in);
        waitY = Resume.number(in);
        searchX = Resume.number(in);
        searchY = Resume.number(in);

        vainWaits = Require.between("the waits in vain", in.getInt(), 0, DOUBLINGS);
        standing = in.getInt();
        waitsForRoom = in.getBoolean();
        hadBodyAhead = in.getBoolean();
        mayJoin = in.getBoolean();
        revision = in.getBoolean() ? context.world.terrain.revision() : -1;
    }

    /**
     * A queue moves off from its head, and not wherever a gap opens in it. Being pushed aside opens no way, so the
     * place where the body stopped must be clear too.
     */
    private boolean isHeldUp() {
        return (!aim.isArea() && bystanders.touchesSharer(aim, Status.BLOCKED, 2 * LEFT))
                || bystanders.hasBodyAhead(aim, LEFT, !mayJoin)
                || bystanders.hasBodyAhead(aim, waitX, waitY, LEFT, !mayJoin);
    }

    private void noteWay(PathMeasure way, double stood) {
        Vec3 end = way.end();
        double radius = body.kind().radius();
        shortfall = (aim.isReachable ? 0 : radius)
                + (way.complete() ? 0 : radius + Numbers.length(end.x() - aim.point.x(), end.y() - aim.point.y()));
        wayLength = way.length();
        searchX = body.x();
        searchY = body.y();
        revision = context.world.terrain.revision();
        boolean isCheap = (context.world.hasTerrain && !body.isAirborne())
                || (steering.has(StepOption.STOP_WHEN_BLOCKED) && !steering.navigates());
        searchIn = isCheap ? QUICK_SEARCH : Numbers.clamp(stood / 4, SEARCH, SLOWEST_SEARCH);
    }
}
