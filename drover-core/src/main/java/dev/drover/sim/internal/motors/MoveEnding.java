package dev.drover.sim.internal.motors;

import dev.drover.body.Body;
import dev.drover.body.Status;
import dev.drover.body.internal.ProgressWatch;
import dev.drover.geometry.Vec3;
import dev.drover.internal.Numbers;
import dev.drover.internal.Require;
import dev.drover.maneuver.Maneuver;
import dev.drover.maneuver.StepOption;
import dev.drover.nav.internal.PathMeasure;
import dev.drover.nav.internal.grid.ResolvedGoal;
import dev.drover.sim.internal.agents.SimulatedWorld;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.state.internal.Resume;

/**
 * Sees a move or an approach to its end. It decides when the body has arrived, what it tries when it makes no headway,
 * when it gives up, and when it sets off again.
 */
final class MoveEnding {
    /** What all of a simulation share. */
    record Context(SimulatedWorld world, GoalPlacement placement, Bystanders bystanders) {}

    /** The attempts that may fail before the body gives up. */
    private static final int ATTEMPTS = 3;

    /** How often a body that is pushed off pushes its way back. After that it waits for those in its way to leave. */
    private static final int RETURNS = 2;

    /** How often it chooses another spot of its area with a fresh count of attempts. */
    private static final int SPOT_CHANGES = 6;

    private static final int SPOT_SEARCHES = 8;

    /** A flyer that others slow to this share of its speed, for a little longer than it takes to settle, steps aside. */
    private static final double CRAWL = 0.1;

    /** In seconds: the stall after which a body makes do with where it is, if that counts as there. */
    private static final double SETTLING = 1;

    /** In seconds: how long a target may be out of reach, since it may move, or a pursuer try another side of it. */
    private static final double OUT_OF_REACH = 2.5;

    /** In seconds: between looks at other bodies, and between searches of a space that tells of no changes. */
    private static final double LOOK = 0.25;

    private static final double SEARCH = 2;

    /** In seconds. The longer a body has waited, the rarer its searches are, down to one in this time. */
    private static final double SLOWEST_SEARCH = 5;

    /** In seconds: a body that has stood as arrived for this long has its returns forgiven. */
    private static final double CALM = 20;

    /** In the sum of two radii: how near a body ahead is in the way, and from how far it has left. */
    private static final double IN_THE_WAY = 2;

    private static final double LEFT = 2.5;

    /** In the sum of two radii: a spot is chosen if others are this far from it, and left if one is this near. */
    private static final double FREE = 1.2;

    private static final double TAKEN = 0.8;

    /** Each wait that ends no nearer than those before makes the next twice as long at least, so many times. */
    private static final int DOUBLINGS = 6;

    /** In radii: how near to a waypoint, or to the end of a route that falls short, is as good as there. */
    private static final double NEAR = 16;

    private final int agent;
    private final Body body;
    private final Maneuver maneuver;
    private final Aim aim;
    private final GoalSteering steering;
    private final SimulatedWorld world;
    private final GoalPlacement placement;
    private final Bystanders bystanders;
    private final ProgressWatch progress = new ProgressWatch();

    /** Whether a body that does not arrive is as near to its goal as it can get. */
    private boolean isAtItsEnd;

    /** Whether some of its area has no way to it, so that only a free spot in plain view is worth setting off for. */
    private boolean isPartlyShut;

    /** In seconds: how long a flyer has hardly moved. */
    private double crawled;

    private int returns;
    private int spotChanges;
    private int vainWaits;

    /** The length of its way at the nearest place where it has waited. */
    private double nearestWait = Double.POSITIVE_INFINITY;

    // In seconds: since it stopped, and until it next looks at other bodies and at the space.
    private double stood;
    private double lookIn;
    private double searchIn;

    // What it found when it began to wait, or at its last look.
    private boolean waitsForRoom;
    private boolean hadBodyAhead;
    private int standing;
    private double waitX;
    private double waitY;
    private long revision = -1;
    private double shortfall = Double.POSITIVE_INFINITY;
    private double wayLength;

    /** Whether it waits for others than its gathering, and so may walk up to that when they have left. */
    private boolean mayJoin;

    MoveEnding(int agent, Aim aim, GoalSteering steering, Maneuver maneuver, Context context) {
        this.agent = agent;
        this.aim = aim;
        this.steering = steering;
        this.maneuver = maneuver;
        body = aim.body;
        world = context.world();
        placement = context.placement();
        bystanders = context.bystanders();
    }

    /** For a new goal. */
    void reset() {
        aim.clear();
        steering.hasFailed = false;
        startAfresh();
    }

    boolean isAtItsEnd() {
        return isAtItsEnd;
    }

    /** Writes the body's wish, and returns its next status. */
    Status update(Status status, double dt) {
        boolean wasSet = aim.isSet();
        if (!steering.locate()) {
            reset();
            maneuver.hover(dt);
            return Status.IDLE;
        }
        Status next = status == Status.IDLE ? Status.MOVING : status;
        if (aim.destination == null && aim.hasMoved() && wasSet) {
            next = startAfresh();
        } else if (aim.destination != null && !wasSet) {
            place();
        }
        if (next != Status.MOVING) {
            stood += dt;
            lookIn = Math.max(0, lookIn - dt);
            searchIn = Math.max(0, searchIn - dt);
            next = next == Status.ARRIVED ? stay() : keepWaiting(next);
        }
        if (next == Status.MOVING && !(isAtItsEnd && aim.destination != null)) {
            return travel(dt);
        }
        maneuver.hover(dt);
        return next;
    }

    void save(StateWriter out) {
        progress.save(out);
        out.putEach(crawled, stood, lookIn, searchIn, shortfall, wayLength, nearestWait, waitX, waitY);
        out.putInt(vainWaits);
        out.putInt(returns);
        out.putInt(spotChanges);
        out.putInt(standing);
        out.putBoolean(isAtItsEnd);
        out.putBoolean(isPartlyShut);
        out.putBoolean(waitsForRoom);
        out.putBoolean(hadBodyAhead);
        out.putBoolean(mayJoin);
        out.putBoolean(revision == world.terrain.revision());
    }

    /** The terrain must be restored first. */
    void restore(StateReader in) {
        progress.restore(in);
        crawled = Resume.span(in);
        stood = Resume.span(in);
        lookIn = Resume.span(in);
        searchIn = Resume.span(in);
        shortfall = Resume.span(in);
        wayLength = Resume.span(in);
        nearestWait = Resume.span(in);
        waitX = Resume.number(in);
        waitY = Resume.number(in);
        vainWaits = Require.between("the waits in vain", in.getInt(), 0, DOUBLINGS);
        returns = Require.between("the returns to a place", in.getInt(), 0, RETURNS + 1);
        spotChanges = Require.between("the changes of spot", in.getInt(), 0, SPOT_CHANGES);
        standing = in.getInt();
        isAtItsEnd = in.getBoolean();
        isPartlyShut = in.getBoolean();
        waitsForRoom = in.getBoolean();
        hadBodyAhead = in.getBoolean();
        mayJoin = in.getBoolean();
        revision = in.getBoolean() ? world.terrain.revision() : -1;
    }

    /** The durable tier does not say what a blocked body waits for, so it sets off unless bodies are ahead. */
    void forgetWait() {
        hadBodyAhead = true;
        waitX = body.x();
        waitY = body.y();
    }

    // On the way.

    private Status travel(double dt) {
        Status result = steering.steer(dt);
        boolean isThere = result == Status.ARRIVED && aim.isLevel(steering.arrival());
        isAtItsEnd = !steering.arrives() && result == Status.ARRIVED;
        if (result == Status.BLOCKED && steering.has(StepOption.STOP_WHEN_BLOCKED)) {
            return startWaiting(Status.BLOCKED);
        } else if (isAtItsEnd || (!isThere && !steering.meansToGetThere())) {
            progress.reset();
            return Status.MOVING;
        } else if (isThere && (!aim.isArea() || aim.isInside(0))) {
            return aim.isReachable ? arrive() : startWaiting(Status.UNREACHABLE);
        }
        progress.update(aim.distance(), routeLeft(), radius(), dt);
        Status among = steering.arrives() ? joinOthers() : Status.MOVING;
        if (among != Status.MOVING) {
            maneuver.halt(dt);
            return among;
        }
        if (crawls(dt) && bystanders.hasBodyAhead(agent, aim, Bystanders.TOUCH, true)) {
            steering.stepAside();
        }
        boolean endsShort = result == Status.UNREACHABLE || (result == Status.ARRIVED && !isThere);
        if (endsShort && (aim.destination != null || progress.stall() > OUT_OF_REACH)) {
            return maneuver.arena().hasWorkLeft() ? tryAgain(true) : Status.MOVING;
        }
        return progress.stall() > steering.patience() && maneuver.arena().hasWorkLeft()
                ? tryAgain(false)
                : Status.MOVING;
    }

    /** Flyers that meet squarely push with equal force, and hardly slide past each other. */
    private boolean crawls(double dt) {
        double speed = Numbers.length(body.velocityX(), body.velocityY(), body.velocityZ());
        crawled = body.isAirborne() && speed < CRAWL * steering.speed() ? crawled + dt : 0;
        boolean isTooLong = crawled > 1.2 * SETTLING;
        crawled = isTooLong ? 0 : crawled;
        return isTooLong;
    }

    /** Stops it in its area or against its gathering, or where it has to wait for room. */
    private Status joinOthers() {
        boolean settles = progress.stall() > SETTLING;
        if (settles && aim.isArea() && aim.isInside(0)) {
            return arrive();
        } else if (settles && !aim.isArea() && touches(Status.UNREACHABLE)) {
            return startWaiting(Status.UNREACHABLE);
        } else if (touchesGathering() && (settles || bystanders.isPackedUpTo(agent, aim))) {
            return arrive();
        } else if (!aim.isArea()) {
            boolean queues = settles && (steering.hasFailed || aim.destination == null) && touches(Status.BLOCKED);
            return queues ? startWaiting(Status.BLOCKED) : Status.MOVING;
        } else if (!(touches(Status.ARRIVED) || touches(Status.BLOCKED)) || !isPointTaken()) {
            return Status.MOVING;
        } else if (aim.isInside(0)) {
            return arrive();
        }
        return changeSpot() ? Status.MOVING : waitForRoom();
    }

    /** The attempt has failed. The next takes a route, another spot or a step aside. */
    private Status tryAgain(boolean endsShort) {
        if (aim.isArea() && aim.isInside(0) && steering.arrives()) {
            return arrive();
        }
        double routeLeft = routeLeft();
        boolean isHeldUp = bystanders.hasBodyAhead(agent, aim, IN_THE_WAY, true);
        int failures = progress.fail(routeLeft, radius());
        boolean hadRoute = steering.navigates();
        steering.hasFailed = true;
        maneuver.reset();
        PathMeasure way = steering.findWay();
        // A way that only the last search has found is worth one more attempt.
        boolean mayGoOn = failures < ATTEMPTS + (way.complete() && !isHeldUp ? 1 : 0);
        if (mayGoOn && !way.complete() && findsOtherPlace()) {
            return Status.MOVING;
        }
        boolean isFarFromEnd = way.length() > (isHeldUp && hadRoute ? NEAR : 2) * radius();
        // A flyer feels its way over and round things that no search of it finds.
        boolean isWorthTrying = way.complete()
                || (isFarFromEnd && !(endsShort && body.isAirborne()))
                || (body.isAirborne() && !endsShort);
        if (mayGoOn && isWorthTrying) {
            if (isHeldUp && !endsShort) {
                steering.stepAside();
            } else if (body.isAirborne() && way.complete()) {
                maneuver.takeAirRoute(aim.point, steering.arrival());
            }
            return Status.MOVING;
        }
        boolean isBlocked = way.complete() ? aim.isReachable : isHeldUp && isFarFromEnd && !body.isAirborne();
        if (!steering.arrives() && aim.destination != null && !(isHeldUp && isBlocked && isFarFromEnd)) {
            isAtItsEnd = true;
            return Status.MOVING;
        }
        return startWaiting(isBlocked ? Status.BLOCKED : Status.UNREACHABLE, way);
    }

    /** There is no way to its point, but there may be one to another spot of the area, or to another edge. */
    private boolean findsOtherPlace() {
        if (aim.destination == null) {
            return false;
        }
        return aim.destination.isPoint() ? takeEdgeAnew() : takeSpotWithWay() || (!aim.isArea() && takeEdgeAnew());
    }

    private boolean takeEdgeAnew() {
        ResolvedGoal place = steering.resolve(placement);
        boolean differs =
                Numbers.length(place.point().x() - aim.point.x(), place.point().y() - aim.point.y()) > radius()
                        || place.reachable() != aim.isReachable;
        if (differs) {
            aim.take(place);
        }
        return differs;
    }

    // Places.

    private void place() {
        aim.take(steering.resolve(placement));
        if (aim.destination != null && !aim.destination.isPoint() && !(aim.isArea() && aim.isReachable)) {
            takeSpot(nearestSpot(false));
        }
    }

    private boolean changeSpot() {
        boolean found = takeSpot(nearestSpot(true));
        if (found && spotChanges < SPOT_CHANGES) {
            spotChanges++;
            progress.reset();
        }
        return found;
    }

    /** Tries a few spots from all over the area, since each may take a search. The free ones come first. */
    private boolean takeSpotWithWay() {
        int count = aim.countSpots();
        for (int pass = 0; pass < 2; pass++) {
            for (int tries = 0, spot = 0; tries < SPOT_SEARCHES && spot < count; spot++) {
                if (spot >= tries * count / SPOT_SEARCHES && isFree(spot) == (pass == 0) && fitsAt(spot)) {
                    tries++;
                    if (steering.hasWayTo(aim.spotX(spot), aim.spotY(spot), aim.spotZ())) {
                        isPartlyShut = true;
                        return takeSpot(spot);
                    }
                }
            }
        }
        return false;
    }

    private boolean takeSpot(int spot) {
        if (spot >= 0) {
            aim.takeSpot(spot);
            bystanders.noteClaim(agent, aim);
            maneuver.reset();
        }
        return spot >= 0;
    }

    /** The nearest spot of the area where the body fits, or -1. */
    private int nearestSpot(boolean mustBeFree) {
        int nearest = -1;
        double least = Double.POSITIVE_INFINITY;
        for (int spot = aim.countSpots() - 1; spot >= 0; spot--) {
            double distance = Numbers.length(aim.spotX(spot) - body.x(), aim.spotY(spot) - body.y());
            if (distance < least && (!mustBeFree || (isFree(spot) && (!isPartlyShut || sees(spot)))) && fitsAt(spot)) {
                nearest = spot;
                least = distance;
            }
        }
        return nearest;
    }

    private boolean isFree(int spot) {
        return !bystanders.isTaken(agent, body, aim.spotX(spot), aim.spotY(spot), aim.spotZ(), FREE);
    }

    private boolean sees(int spot) {
        double up = body.kind().centerHeight();
        return placement.isClear(body.x(), body.y(), body.z() + up, aim.spotX(spot), aim.spotY(spot), aim.spotZ() + up);
    }

    private boolean fitsAt(int spot) {
        return placement.fits(body.kind(), body.isAirborne(), aim.spotX(spot), aim.spotY(spot), aim.spotZ());
    }

    private boolean isPointTaken() {
        return bystanders.isTaken(agent, body, aim.point.x(), aim.point.y(), aim.point.z(), TAKEN);
    }

    // Standing.

    private Status arrive() {
        stood = 0;
        if (aim.isArea()) {
            aim.settle();
            bystanders.noteClaim(agent, aim);
        }
        return Status.ARRIVED;
    }

    /** It stays arrived until it is well off its place, and out of touch with its gathering. */
    private Status stay() {
        returns = stood > CALM ? 0 : returns;
        if (aim.isArea() ? aim.isInside(radius()) : steering.isNearPoint()) {
            return Status.ARRIVED;
        } else if (aim.destination != null && !aim.isArea()) {
            if (!looks() || bystanders.touchesSharer(agent, aim, Status.ARRIVED, Bystanders.LOST_TOUCH)) {
                return Status.ARRIVED;
            }
        }
        returns = Math.min(RETURNS + 1, returns + 1);
        if (returns > RETURNS && aim.isArea() && nearestSpot(true) < 0) {
            return waitForRoom();
        } else if (returns > RETURNS && bystanders.hasBodyAhead(agent, aim, IN_THE_WAY, aim.destination == null)) {
            return startWaiting(Status.BLOCKED);
        }
        return setOff();
    }

    private Status waitForRoom() {
        Status status = startWaiting(Status.BLOCKED);
        waitsForRoom = true;
        return status;
    }

    private Status startWaiting(Status status) {
        return startWaiting(status, steering.findWay());
    }

    private Status startWaiting(Status wanted, PathMeasure way) {
        noteWay(way);
        // One that stops behind others whose goal is out of reach may have a way of its own.
        Status status = shortfall == 0 ? Status.BLOCKED : wanted;
        maneuver.reset();
        aim.claimsSpot = false;
        stood = 0;
        lookIn = LOOK;
        searchIn = searchInterval();
        waitX = body.x();
        waitY = body.y();
        waitsForRoom = false;
        hadBodyAhead = status == Status.BLOCKED && bystanders.hasBodyAhead(agent, aim, IN_THE_WAY, true);
        mayJoin = hadBodyAhead
                && aim.destination != null
                && !aim.isArea()
                && bystanders.hasBodyAhead(agent, aim, IN_THE_WAY, false);
        standing = status == Status.BLOCKED ? bystanders.countStanding(agent, aim, waitX, waitY) : 0;
        boolean isNearer = wayLength < nearestWait - 2 * radius();
        vainWaits = isNearer ? 0 : Math.min(DOUBLINGS, vainWaits + 1);
        nearestWait = isNearer ? wayLength : nearestWait;
        return status;
    }

    private Status keepWaiting(Status status) {
        boolean isDue = world.hasTerrain ? revision != world.terrain.revision() : searchIn == 0;
        if (isDue && maneuver.arena().hasWorkLeft() && hasWayOpened(status)) {
            if (body.isAirborne() && steering.navigates()) {
                maneuver.takeAirRoute(aim.point, steering.arrival());
            }
            return setOff();
        } else if (status != Status.BLOCKED || !looks()) {
            return status;
        } else if (steering.arrives() && isThereAfterAll()) {
            return arrive();
        } else if (stood < (1 << vainWaits) - 1) {
            return status;
        } else if (waitsForRoom && aim.isArea()) {
            return takeSpot(nearestSpot(true)) ? setOff() : status;
        } else if (standing == 0 && !hadBodyAhead) {
            return status;
        }
        int before = standing;
        standing = bystanders.countStanding(agent, aim, waitX, waitY);
        if (standing < before) {
            return setOff();
        }
        // A queue moves off from its head, and not wherever a gap opens in it.
        boolean isQueued = !aim.isArea() && bystanders.touchesSharer(agent, aim, Status.BLOCKED, 2 * LEFT);
        // Being pushed aside opens no way, so the place where it stopped must be clear too.
        boolean isHeldUp = isQueued
                || bystanders.hasBodyAhead(agent, aim, LEFT, !mayJoin)
                || bystanders.hasBodyAhead(agent, aim, waitX, waitY, LEFT, !mayJoin);
        return hadBodyAhead && !isHeldUp ? setOff() : status;
    }

    /** Others may have pushed it there, or gathered up to it. */
    private boolean isThereAfterAll() {
        if (aim.isArea()) {
            return aim.isInside(0);
        }
        return touchesGathering()
                || (aim.isReachable && aim.distance() <= steering.arrival() && aim.isLevel(steering.arrival()));
    }

    /** Bodies gather only at a fixed point. */
    private boolean touchesGathering() {
        return aim.destination != null && !aim.isArea() && aim.isReachable && touches(Status.ARRIVED);
    }

    private boolean hasWayOpened(Status status) {
        double shortfallBefore = shortfall;
        double lengthBefore = wayLength;
        if (aim.destination != null && !aim.isArea()) {
            ResolvedGoal place = steering.resolve(placement);
            if (place.reachable()
                    && (!aim.isReachable
                            || place.point().equals(aim.destination.bounds().center()))) {
                aim.take(place);
            }
        }
        noteWay(steering.findWay());
        searchIn = searchInterval();
        if (shortfallBefore == Double.POSITIVE_INFINITY) {
            return shortfall == 0 && status == Status.UNREACHABLE;
        }
        return shortfall < shortfallBefore - radius() / 2
                || (status == Status.UNREACHABLE && aim.isArea() && shortfall > 0 && takeSpotWithWay())
                || (status == Status.BLOCKED && !waitsForRoom && Math.abs(wayLength - lengthBefore) > 2 * radius());
    }

    private void noteWay(PathMeasure way) {
        Vec3 end = way.end();
        shortfall = (aim.isReachable ? 0 : radius())
                + (way.complete() ? 0 : radius() + Numbers.length(end.x() - aim.point.x(), end.y() - aim.point.y()));
        wayLength = way.length();
        revision = world.terrain.revision();
    }

    private double searchInterval() {
        boolean takesOneSweep = steering.has(StepOption.STOP_WHEN_BLOCKED) && !steering.navigates();
        return takesOneSweep ? LOOK : Numbers.clamp(stood / 4, SEARCH, SLOWEST_SEARCH);
    }

    private Status startAfresh() {
        returns = 0;
        vainWaits = 0;
        isPartlyShut = false;
        nearestWait = Double.POSITIVE_INFINITY;
        return setOff();
    }

    private Status setOff() {
        progress.reset();
        isAtItsEnd = false;
        spotChanges = 0;
        crawled = 0;
        return Status.MOVING;
    }

    private boolean looks() {
        boolean isDue = lookIn == 0;
        lookIn = isDue ? LOOK : lookIn;
        return isDue;
    }

    private boolean touches(Status status) {
        return bystanders.touchesSharer(agent, aim, status, Bystanders.TOUCH);
    }

    /** With the height that is left to gain or lose. It is 0 without a route. */
    private double routeLeft() {
        double across = maneuver.routeLeft();
        return across > 0 && body.isAirborne() && !maneuver.hasAirRoute() ? across + Math.abs(aim.rise()) : across;
    }

    private double radius() {
        return body.kind().radius();
    }
}
