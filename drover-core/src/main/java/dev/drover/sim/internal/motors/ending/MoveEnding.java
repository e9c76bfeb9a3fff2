package dev.drover.sim.internal.motors.ending;

import dev.drover.body.Body;
import dev.drover.body.Status;
import dev.drover.body.Target;
import dev.drover.geometry.Vec3;
import dev.drover.internal.Numbers;
import dev.drover.internal.Require;
import dev.drover.maneuver.Maneuver;
import dev.drover.maneuver.ManeuverSettings;
import dev.drover.maneuver.StepOption;
import dev.drover.nav.internal.PathMeasure;
import dev.drover.nav.internal.grid.ResolvedGoal;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.state.internal.Resume;
import org.jspecify.annotations.Nullable;

/**
 * Sees a move or an approach to its end. It decides when the body has arrived, what it tries when it makes no headway,
 * and when it gives up.
 */
public final class MoveEnding {
    /** The attempts that may fail before the body gives up. */
    private static final int ATTEMPTS = 3;

    /** How often a body that is pushed off pushes its way back. After that it waits for those in its way to leave. */
    private static final int RETURNS = 2;

    /** How often it chooses another spot of its area with a fresh count of attempts. */
    private static final int SPOT_CHANGES = 6;

    /** In seconds: the stall after which a body makes do with where it is, if that counts as there. */
    private static final double SETTLING = 1;

    /** A flyer that others slow to this share of its speed, for a little longer than that, steps aside. */
    private static final double CRAWL = 0.1;

    /** In seconds: how long a target may be out of reach, since it may move, or a pursuer try another side of it. */
    private static final double OUT_OF_REACH = 2.5;

    /** In seconds: between the looks of a standing body at others. */
    private static final double LOOK = 0.25;

    /** In seconds: a body that has stood as arrived for this long has its returns forgiven. */
    private static final double CALM = 20;

    /** In radii: how near to a waypoint, or to the end of a route that falls short, will do if others are there. */
    private static final double NEAR = 16;

    final HolderWatch holderWatch;
    final Aim aim;

    private final Body body;
    private final Maneuver maneuver;
    private final GoalSteering steering;
    private final SpotChooser spots;
    private final WayWatch wayWatch;
    private final GoalPlacement placement;
    private final Bystanders bystanders;
    private final ProgressWatch progress = new ProgressWatch();

    private boolean isAtItsEnd;

    private int returns;
    private int spotChanges;

    // In seconds: how long a flyer has hardly moved, since the body stopped, and until it next looks at others.
    private double crawled;
    private double stood;
    private double lookIn;

    public MoveEnding(int agent, Maneuver maneuver, EndingContext context) {
        this.maneuver = maneuver;
        body = maneuver.body();
        aim = new Aim(agent, body);
        steering = new GoalSteering(maneuver, aim);
        holderWatch = new HolderWatch(aim, maneuver, context);
        spots = new SpotChooser(aim, steering, maneuver.arena(), context);
        wayWatch = new WayWatch(aim, steering, spots, holderWatch, maneuver.arena(), context);
        placement = context.placement;
        bystanders = context.bystanders;
    }

    /** From now on it steers to that goal. */
    public void follow(@Nullable SteeredGoal goal) {
        steering.follow(goal);
    }

    /**
     * From now on it approaches the quarry, or else the settings' point. The last is null unless the quarry is a point.
     */
    public void follow(ManeuverSettings settings, @Nullable Target quarry, @Nullable Vec3 quarryPoint) {
        steering.follow(settings, quarry, quarryPoint);
    }

    /** Forgets how the body has got on. It is for a new goal. */
    public void reset() {
        aim.clear();
        steering.hasFailed = false;
        holderWatch.reset();
        startAfresh();
    }

    /** The body has been kept from its way in this step, as by a dodge, so that its lack of headway is no failure. */
    public void excuseDelay() {
        progress.restart();
    }

    /** Whether a body that does not arrive is as near to its goal as it can get. */
    public boolean isAtItsEnd() {
        return isAtItsEnd;
    }

    /** The place that a fixed destination means for the body. It is null for a target, and before the first update. */
    public @Nullable Vec3 chosenPlace() {
        return aim.destination == null ? null : new Vec3(aim.point.x(), aim.point.y(), aim.point.z());
    }

    /**
     * Writes the body's wish, and returns its next status. A flyer that queues behind others does not fail while those
     * get on, so it is given their stall, which is infinite if it is behind none.
     */
    public Status update(Status status, double stallAhead, double dt) {
        boolean wasSet = aim.isSet();
        if (!steering.locate()) {
            reset();
            maneuver.hover(dt);
            return Status.IDLE;
        }
        Status next = status == Status.IDLE ? Status.MOVING : status;
        if (aim.destination == null && next == Status.MOVING && body.isAirborne()) {
            aim.excuseLeveling();
        }
        if (aim.destination == null && aim.hasMoved() && wasSet) {
            // A pursuer that tries other sides of its target moves its own point, which forgives no wait.
            next = next == Status.MOVING ? setOff() : startAfresh();
        } else if (aim.destination != null && !wasSet) {
            place();
        }
        if (next != Status.MOVING) {
            stood += dt;
            lookIn = Math.max(0, lookIn - dt);
            next = next == Status.ARRIVED ? stay() : keepWaiting(next, dt);
        }
        if (next == Status.MOVING && !(isAtItsEnd && aim.destination != null)) {
            return travel(stallAhead, dt);
        }
        maneuver.hover(dt);
        return next;
    }

    /** Writes it for the resume tier. */
    public void save(StateWriter out) {
        aim.save(out);
        progress.save(out);
        wayWatch.save(out);
        holderWatch.save(out);
        out.putEach(crawled, stood, lookIn);
        out.putInt(returns);
        out.putInt(spotChanges);
        out.putBoolean(isAtItsEnd);

        out.putBoolean(steering.hasFailed);

        out.putBoolean(spots.isPartlyShut);
    }

    /** The terrain must be restored first. */
    public void restore(StateReader in) {
        aim.restore(in);
        progress.restore(in);
        wayWatch.restore(in);
        holderWatch.restore(in);
        crawled = Resume.span(in);
        stood = Resume.span(in);
        lookIn = Resume.span(in);
        returns = Require.between("the returns to a place", in.getInt(), 0, RETURNS + 1);
        spotChanges = Require.between("the changes of spot", in.getInt(), 0, SPOT_CHANGES);
        isAtItsEnd = in.getBoolean();

        steering.hasFailed = in.getBoolean();

        spots.isPartlyShut = in.getBoolean();
    }

    /** For a body that has been restored from the durable tier alone. */
    public void forgetWait() {
        wayWatch.beginUnknown();
    }

    private void place() {
        aim.take(steering.resolve(placement));
        if (aim.destination != null
                && !aim.destination.isPoint()
                && !(aim.isArea() && aim.isReachable && aim.isAtWantedHeight())) {
            spots.takeNearest();
        }
    }

    private Status travel(double stallAhead, double dt) {
        holderWatch.restrictRoutes();
        Status result = steering.steer(dt);
        // In a throng no flyer ever stands quite still, so there it is enough to touch the spot.
        if (result == Status.ARRIVED
                && steering.slidesOff(dt)
                && !bystanders.hasBodyAhead(aim, Bystanders.IN_THE_WAY, true)) {
            result = Status.MOVING;
        }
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
        if (steering.navigates() && maneuver.awaitsRoute()) {
            excuseDelay();
        }
        // Time on slow ground counts for less, or a body that wades on would seem to be stuck.
        double walkingTime = dt * Math.min(1, maneuver.arena().groundSpeed(body));
        progress.update(aim.distance(), maneuver.routeLeft(), radius(), walkingTime);
        if (body.isAirborne()) {
            body.course().stall = progress.queueBehind(stallAhead + dt);
        }
        Status among = steering.arrives() ? joinOthers() : Status.MOVING;
        if (among != Status.MOVING) {
            maneuver.halt(dt);
            return among;
        }
        double queued = body.isAirborne() ? holderWatch.update(dt) : 0;
        if ((progress.stall() > SETTLING || queued > steering.patience()) && holderWatch.tryAvoidingHolders()) {
            progress.reset();
            holderWatch.limitQueued((ATTEMPTS - 1) * steering.patience());
        } else if (holderWatch.lacksDetour()
                && queued > ATTEMPTS * steering.patience()
                && maneuver.arena().hasWorkLeft()) {
            steering.hasFailed = true;
            return startWaiting(Status.BLOCKED);
        } else if (crawls(stallAhead, dt) && bystanders.hasBodyAhead(aim, Bystanders.TOUCH, true)) {
            steering.stepAside();
        }
        // Many flyers cannot all get to the end of a route that falls short, so where others stop one will do.
        boolean endsShort = result == Status.UNREACHABLE
                || (result == Status.ARRIVED && !isThere)
                || (progress.stall() > OUT_OF_REACH && maneuver.fallsShort());
        if (endsShort && (aim.destination != null || progress.stall() > OUT_OF_REACH)) {
            return maneuver.arena().hasWorkLeft() ? tryAgain(true) : Status.MOVING;
        }
        return progress.stall() > steering.patience() && maneuver.arena().hasWorkLeft()
                ? tryAgain(false)
                : Status.MOVING;
    }

    /** Flyers that meet squarely push with equal force, and hardly slide past each other. */
    private boolean crawls(double stallAhead, double dt) {
        double speed = Numbers.length(body.velocityX(), body.velocityY(), body.velocityZ());
        crawled = body.isAirborne() && stallAhead > SETTLING && speed < CRAWL * steering.speed() ? crawled + dt : 0;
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
        } else if (coversPointInThrong()
                || (bystanders.touchesGathering(aim) && (settles || bystanders.isPackedUpTo(aim)))) {
            return arrive();
        } else if (!aim.isArea()) {
            boolean queues = settles && (steering.hasFailed || aim.destination == null) && touches(Status.BLOCKED);
            return queues ? startWaiting(Status.BLOCKED) : Status.MOVING;
        } else if (!(touches(Status.ARRIVED) || touches(Status.BLOCKED)) || !spots.isPointTaken()) {
            return Status.MOVING;
        } else if (aim.isInside(0)) {
            return arrive();
        }
        return changeSpot() ? Status.MOVING : waitForRoom();
    }

    /** Flyers that press in from all sides could keep each other off the very point for a long time. */
    private boolean coversPointInThrong() {
        return body.isAirborne()
                && aim.destination != null
                && aim.isReachable
                && !aim.isArea()
                && aim.distance() <= radius()
                && bystanders.hasBodyAhead(aim, Bystanders.TOUCH, true);
    }

    /** The attempt has failed. The next takes a route, another spot or a step aside. */
    private Status tryAgain(boolean endsShort) {
        if (aim.isArea() && aim.isInside(0) && steering.arrives()) {
            return arrive();
        }
        double routeLeft = maneuver.routeLeft();
        boolean isHeldUp = bystanders.hasBodyAhead(aim, Bystanders.IN_THE_WAY, true);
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
        // Feeling its way gets a flyer over and round things that no search by sweeps finds.
        boolean isWorthTrying = way.complete()
                || (steering.feelsItsWay() ? !endsShort : isFarFromEnd && !(endsShort && body.isAirborne()));
        if (mayGoOn && isWorthTrying) {
            if (isHeldUp && !endsShort) {
                steering.stepAside();
            } else if (way.complete()) {
                steering.takeAirRoute();
            }
            return Status.MOVING;
        }
        boolean isBlocked = way.complete() ? aim.isReachable : isHeldUp && isFarFromEnd && !body.isAirborne();
        if (!steering.arrives() && aim.destination != null && !(isHeldUp && isBlocked && isFarFromEnd)) {
            isAtItsEnd = true;
            return Status.MOVING;
        }
        return startWaiting(isBlocked ? Status.BLOCKED : Status.UNREACHABLE, way, false);
    }

    /** There is no way to its point, but there may be one to another spot of the area, or to another edge. */
    private boolean findsOtherPlace() {
        if (aim.destination == null) {
            return false;
        }
        return aim.destination.isPoint() ? takeEdgeAnew() : spots.takeOneWithWay() || (!aim.isArea() && takeEdgeAnew());
    }

    private boolean takeEdgeAnew() {
        ResolvedGoal place = steering.resolve(placement);
        double z = place.destination().z().orElse(body.z()) + body.kind().centerHeight();
        double shift = Numbers.length(
                place.point().x() - aim.point.x(),
                place.point().y() - aim.point.y(),
                body.isAirborne() ? z - aim.point.z() : 0);
        // A route through the air ends as near as can be, so any shift that arrival notices counts.
        boolean differs =
                shift > (body.isAirborne() ? steering.arrival() / 2 : radius()) || place.reachable() != aim.isReachable;
        if (differs) {
            aim.take(place);
        }
        return differs;
    }

    private boolean changeSpot() {
        boolean found = spots.takeNearestFree();
        if (found && spotChanges < SPOT_CHANGES) {
            spotChanges++;
            progress.reset();
        }
        return found;
    }

    private Status arrive() {
        stood = 0;
        if (aim.isArea()) {
            aim.settle();
            bystanders.noteClaim(aim);
        }
        return Status.ARRIVED;
    }

    /** It stays arrived until it is well off its place, and out of touch with its gathering. */
    private Status stay() {
        if (wayWatch.hasGoalBeenUncovered()) {
            return startAfresh();
        }
        returns = stood > CALM ? 0 : returns;
        if (aim.isArea() ? aim.isInside(radius()) : steering.isNearPoint()) {
            return Status.ARRIVED;
        } else if (aim.destination != null && !aim.isArea()) {
            if (!looks()
                    || bystanders.touchesSharer(aim, Status.ARRIVED, Bystanders.LOST_TOUCH)
                    || bystanders.isInBallOfGathering(aim)) {
                return Status.ARRIVED;
            }
        }
        returns = Math.min(RETURNS + 1, returns + 1);
        if (returns > RETURNS && aim.isArea() && !spots.hasFreeSpot()) {
            return waitForRoom();
        } else if (returns > RETURNS && bystanders.hasBodyAhead(aim, Bystanders.IN_THE_WAY, aim.destination == null)) {
            return startWaiting(Status.BLOCKED);
        }
        return setOff();
    }

    private Status waitForRoom() {
        return startWaiting(Status.BLOCKED, steering.findWay(), true);
    }

    private Status startWaiting(Status status) {
        return startWaiting(status, steering.findWay(), false);
    }

    private Status startWaiting(Status status, PathMeasure way, boolean forRoom) {
        maneuver.reset();
        aim.claimsSpot = false;
        stood = 0;
        lookIn = LOOK;
        wayWatch.begin(way, forRoom);
        // One that stops behind others whose goal is out of reach may have a way of its own.
        return way.complete() && aim.isReachable ? Status.BLOCKED : status;
    }

    private Status keepWaiting(Status status, double dt) {
        if (wayWatch.hasWayOpened(status, stood, dt) || (status == Status.BLOCKED && holderWatch.hasDetourOpened(dt))) {
            steering.takeAirRoute();
            return setOff();
        } else if (status != Status.BLOCKED || !looks()) {
            return status;
        } else if (steering.arrives() && isThereAfterAll()) {
            return arrive();
        }
        return wayWatch.haveBodiesLeft(stood) ? setOff() : status;
    }

    /** Others may have pushed it there, or gathered up to it. */
    private boolean isThereAfterAll() {
        if (aim.isArea()) {
            return aim.isInside(0);
        }
        return bystanders.touchesGathering(aim)
                || bystanders.isInBallOfGathering(aim)
                || (aim.isReachable && aim.distance() <= steering.arrival() && aim.isLevel(steering.arrival()));
    }

    private Status startAfresh() {
        returns = 0;
        spots.isPartlyShut = false;
        wayWatch.reset();
        return setOff();
    }

    private Status setOff() {
        holderWatch.limitQueued((ATTEMPTS - 1) * steering.patience());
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
        return bystanders.touchesSharer(aim, status, Bystanders.TOUCH);
    }

    private double radius() {
        return body.kind().radius();
    }
}
