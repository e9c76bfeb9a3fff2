package dev.drover.maneuver;

import dev.drover.body.Body;
import dev.drover.body.Kind;
import dev.drover.body.Locomotion;
import dev.drover.body.Sighting;
import dev.drover.body.Status;
import dev.drover.body.Target;
import dev.drover.body.internal.Course;
import dev.drover.debug.DebugDraw;
import dev.drover.debug.Ink;
import dev.drover.geometry.Vec3;
import dev.drover.internal.Internal;
import dev.drover.internal.Numbers;
import dev.drover.internal.Require;
import dev.drover.nav.internal.PathMeasure;
import dev.drover.nav.internal.search.Path;
import dev.drover.state.Rng;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.state.internal.RecordWriter;
import dev.drover.state.internal.Resume;
import dev.drover.state.internal.SavedRecord;
import dev.drover.state.internal.v1.BodyUpgrade;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The tactical movement of one {@link Body}. In each update call one of {@link #approach}, {@link #retreat},
 * {@link #circle} and {@link #stand}, which only write the body's wish, and then move it: with a {@link Mover}, or with
 * the game's own physics.
 *
 * <p>The searches that a retreat is made of are public too, for a chase of your own. None of them moves the body.
 */
public final class Maneuver {
    private enum Mode {
        STANDING,
        APPROACHING,
        RETREATING,
        CIRCLING
    }

    private final Body body;
    private final BodySensor sensor;
    private final GroundSteerer onTheGround;
    private final AirSteerer inTheAir;
    private final ApproachLogic approach;
    private final RetreatLogic retreat;
    private final CircleLogic circle;
    private final Sighting sighting = new Sighting();
    private Mode mode = Mode.STANDING;
    private boolean wantsToFly;

    /** Whether {@link #sighting} is that of the last update. */
    private boolean hasSighting;

    /** All its chance comes from {@code random}, which the caller saves. */
    public Maneuver(Arena arena, Body body, Rng random) {
        this.body = body;
        sensor = new BodySensor(arena, body);
        onTheGround = new GroundSteerer(sensor, random);
        inTheAir = new AirSteerer(sensor, random);
        approach = new ApproachLogic(sensor, random);
        retreat = new RetreatLogic(sensor, random);
        circle = new CircleLogic(sensor, random);
    }

    public Body body() {
        return body;
    }

    public Arena arena() {
        return sensor.arena;
    }

    /**
     * Towards the settings' point: {@code MOVING}, {@code ARRIVED} or {@code BLOCKED}; {@code UNREACHABLE} where a
     * route ends short; {@code IDLE} with no point.
     */
    public Status approach(ManeuverSettings settings, double dt) {
        return approach(settings, null, dt);
    }

    /**
     * Towards a target, in place of the point unless that is a {@code GOAL_FIRST} goal. Arrival counts from touching
     * it.
     */
    public Status approach(ManeuverSettings settings, @Nullable Target target, double dt) {
        boolean toPoint = target == null || hasGoal(settings);
        if (!begin(Mode.APPROACHING, settings, dt)) {
            return finish(Status.MOVING, true, dt);
        } else if (!locate(toPoint ? null : target, settings, body.z() + sensor.kind.centerHeight())) {
            return finish(Status.IDLE, true, dt);
        } else if (toPoint && settings.pointHasHeight()) {
            sighting.setPoint(sighting.x(), sighting.y(), sighting.z() + sensor.kind.centerHeight());
        }
        return approachSighting(settings, arrivalRadius(sighting), settings.has(ApproachOption.NAVIGATE), dt);
    }

    /**
     * Towards a goal that the caller has located, until it is within {@code arrival} of its centre.
     *
     * @hidden
     */
    @Internal
    public Status approach(ManeuverSettings settings, Sighting goal, double arrival, boolean navigates, double dt) {
        if (!begin(Mode.APPROACHING, settings, dt)) {
            return finish(Status.MOVING, true, dt);
        }
        sighting.set(goal.kind(), goal.x(), goal.y(), goal.z());
        hasSighting = true;
        return approachSighting(settings, arrival, navigates, dt);
    }

    /**
     * The distance from the goal's centre at which an approach has arrived.
     *
     * @hidden
     */
    @Internal
    public double arrivalRadius(Sighting goal) {
        double arrival = sensor.arrivalRadius() + (goal.radius() > 0 ? goal.radius() + sensor.kind.radius() : 0);
        // A flyer's centre cannot get nearer than its radius to a point on the ground or on a wall.
        return body.isAirborne() ? Math.max(arrival, 1.1 * sensor.kind.radius()) : arrival;
    }

    private Status approachSighting(ManeuverSettings settings, double arrival, boolean navigates, double dt) {
        Status status = approach.update(steerer(), settings, sighting, arrival, navigates, dt);
        return finish(
                status,
                (status != Status.MOVING && status != Status.BLOCKED) || settings.has(StepOption.HOLD_POSITION),
                dt);
    }

    /**
     * From the settings' threat, or else from their point: {@code MOVING}, {@code HIDDEN}, {@code CORNERED},
     * {@code BLOCKED} or {@code IDLE}.
     */
    public Status retreat(ManeuverSettings settings, double dt) {
        return retreat(settings, settings.threat(), dt);
    }

    /** From this threat, in place of that of the settings. */
    public Status retreat(ManeuverSettings settings, @Nullable Target threat, double dt) {
        if (threat != null && hasGoal(settings)) {
            return approach(settings, dt);
        } else if (!begin(Mode.RETREATING, settings, dt)) {
            return finish(Status.MOVING, true, dt);
        } else if (!locateThreat(settings, threat)) {
            return finish(Status.IDLE, true, dt);
        }
        Status status = retreat.update(steerer(), settings, sighting, dt);
        return finish(
                status,
                (status != Status.MOVING && status != Status.BLOCKED) || settings.has(StepOption.HOLD_POSITION),
                dt);
    }

    /**
     * Round a target, with that distance between their centres as seen from above, and facing it unless the body is a
     * vehicle. It turns back where its way or its sight would be blocked, and takes a route towards a target that is
     * far or that it cannot go round. The results are {@code MOVING}, {@code BLOCKED}, {@code UNREACHABLE} and, for a
     * target that is gone, {@code IDLE}.
     */
    public Status circle(ManeuverSettings settings, Target target, double range, double dt) {
        Require.measure("range", Require.positive("range", range));
        if (!begin(Mode.CIRCLING, settings, dt)) {
            return finish(Status.MOVING, true, dt);
        } else if (!locate(target, settings, 0)) {
            return finish(Status.IDLE, true, dt);
        } else if (!circle.findsWay(settings, sighting, range, dt)) {
            double nearest = Math.max(arrivalRadius(sighting), circle.nearest(sighting, range));
            Status status = approachSighting(settings, nearest, true, dt);
            return status == Status.ARRIVED ? Status.BLOCKED : status;
        }
        approach.reset();
        circle.steer(steerer(), settings, sighting, range, dt);
        return finish(Status.MOVING, settings.has(StepOption.HOLD_POSITION), dt);
    }

    /** Brakes to rest. A ground body that is in the air lands. */
    public void stand(double dt) {
        begin(Mode.STANDING, ManeuverSettings.DEFAULTS, dt);
        finish(Status.IDLE, true, dt);
    }

    /** Brakes to rest, and stays in the air if it is there. */
    public void hover(double dt) {
        Require.between("dt", dt, 1e-6, 3600);
        wantsToFly = body.isAirborne();
        steerer().forgetWayAhead();
        finish(Status.IDLE, true, dt);
    }

    /**
     * As {@link #hover}, but a ground body stops at once.
     *
     * @hidden
     */
    @Internal
    public void halt(double dt) {
        onTheGround.stop();
        hover(dt);
    }

    /**
     * Has the next updates leave the way for that many seconds, along the nearest free heading to one side.
     *
     * @hidden
     */
    @Internal
    public void stepAside(double seconds) {
        steerer().stepAside(seconds);
    }

    /**
     * Whether the body can go by that much in a straight line.
     *
     * @hidden
     */
    @Internal
    public boolean canGoStraight(double dx, double dy, double dz) {
        return sensor.arena.canReach(sensor.shape(), body.x(), body.y(), body.z(), dx, dy, dz);
    }

    /**
     * Searches for a way that ends within {@code arrival} of the goal, and changes nothing.
     *
     * @hidden
     */
    @Internal
    @SuppressWarnings("exports") // Only the simulation calls it.
    public PathMeasure findWay(Sighting goal, double arrival, boolean onlyStraight) {
        return onlyStraight ? WaySearch.straight(sensor, goal, arrival) : WaySearch.measure(sensor, goal, arrival);
    }

    /**
     * In a space without a terrain, has the approach of a body in the air take a way that is level at some height.
     *
     * @hidden
     */
    @Internal
    public void takeAirRoute(ManeuverSettings settings, Sighting goal, double arrival) {
        approach.inTheAir.take(WaySearch.inTheAir(sensor, goal, arrival), goal, settings);
    }

    /**
     * Whether its approach in the air has no route yet, for lack of work to search with.
     *
     * @hidden
     */
    @Internal
    public boolean awaitsRoute() {
        return body.isAirborne() && approach.inTheAir.isWaiting();
    }

    /**
     * Whether its approach in the air follows a route that does not reach the goal.
     *
     * @hidden
     */
    @Internal
    public boolean fallsShort() {
        return body.isAirborne() && approach.inTheAir.fallsShort();
    }

    /** Forgets its destination, route and detour. Call it when the goal or the threat becomes another one. */
    public void reset() {
        approach.reset();
        retreat.reset();
        circle.reset();
        onTheGround.endDetour();
        inTheAir.endDetour();
    }

    /**
     * For the next update: bends a ground body's way by this much, where its own direction counts 1. It is for avoiding
     * neighbours.
     *
     * @hidden
     */
    @Internal
    public void swerve(double x, double y) {
        onTheGround.swerveX = Require.finite("x", x);
        onTheGround.swerveY = Require.finite("y", y);
    }

    /**
     * For the next update: as {@link StepOption#KEEP_FACING}, for a game that turns the body itself.
     *
     * @hidden
     */
    @Internal
    public void keepFacing() {
        onTheGround.facingLocked = true;
        inTheAir.facingLocked = true;
    }

    /**
     * For the next update: a vehicle may turn tighter than its circle.
     *
     * @hidden
     */
    @Internal
    public void allowPivot() {
        onTheGround.mayPivot = true;
    }

    /**
     * For the next update: a new route through the air keeps to the lines that pass the test, if it can.
     *
     * @hidden
     */
    @Internal
    @SuppressWarnings("exports") // Only the simulation calls it.
    public void routePastBodies(Path.LineTest lines) {
        sensor.pastBodies = lines;
    }

    /**
     * Whether the rest of its approach's route through the air has a line that fails the test.
     *
     * @hidden
     */
    @Internal
    @SuppressWarnings("exports") // Only the simulation calls it.
    public boolean isRouteBarred(Path.LineTest lines) {
        return approach.inTheAir.route.isBarred(lines);
    }

    /**
     * From the body to the point that its last update steered for, or 0 if that was none.
     *
     * @hidden
     */
    @Internal
    public Vec3 wayAhead() {
        return new Vec3(steerer().aheadX, steerer().aheadY, steerer().aheadZ);
    }

    /** Whether the body is to stay in the air. If it is not a flyer, it otherwise comes down. */
    public boolean wantsToFly() {
        return wantsToFly;
    }

    /** Where a retreat is making for. */
    public Optional<Vec3> destination() {
        return Optional.ofNullable(retreat.chosen());
    }

    /** The length of the rest of the route that it follows, or 0. On the ground that is as seen from above. */
    public double routeLeft() {
        return body.isAirborne()
                ? approach.inTheAir.route.lengthLeft() + retreat.airEscape.lengthLeft()
                : approach.route.lengthLeft() + retreat.escape.lengthLeft();
    }

    /** What the last step met, as the space names it. Opening a door or crushing a fence is up to the game. */
    public Optional<Object> obstacle() {
        return Optional.ofNullable(steerer().obstacle);
    }

    /**
     * Whether the threat, or with null the settings' point, sees the body where it is. With {@code OUT_OF_REACH} it
     * must reach it too.
     */
    public boolean isSeen(ManeuverSettings settings, @Nullable Target threat) {
        return locateThreat(settings, threat) && sensor.isSeenHere(settings, sighting);
    }

    /**
     * The corner search: the nearest sample to either side, or in the air on any spoke, that is unseen and can be
     * reached.
     */
    public Optional<Vec3> findCorner(ManeuverSettings settings) {
        return Optional.ofNullable(
                beginSearch(settings) ? chosen(CoverSearch.corner(sensor, settings, sighting)) : null);
    }

    /** For a body in the air: the nearer of the floor below and the ceiling above that hides it. */
    public Optional<Vec3> findVerticalCover(ManeuverSettings settings) {
        return Optional.ofNullable(
                beginSearch(settings) ? chosen(CoverSearch.vertical(sensor, settings, sighting)) : null);
    }

    /**
     * The ring probe: another destination if the way to this one is blocked within the range, and some heading is
     * clear.
     */
    public Optional<Vec3> probeRing(ManeuverSettings settings, Vec3 destination) {
        Sighting threat = beginSearch(settings) ? sighting : null;
        return Optional.ofNullable(chosen(Probes.ring(sensor, settings, destination, threat)));
    }

    /** The sphere push: how what is round the body pushes it away. */
    public Push probeSphere(ManeuverSettings settings) {
        sensor.recording.truncate(0);
        return Probes.sphere(sensor, settings);
    }

    /**
     * Draws its route, what it goes to or from and, while the arena is {@linkplain Arena#setRecording recording}, its
     * latest search.
     */
    public void draw(DebugDraw draw) {
        sensor.recording.draw(draw);
        approach.route.draw(draw);
        approach.inTheAir.route.draw(draw);
        retreat.escape.draw(draw);
        retreat.airEscape.draw(draw);
        Ink ink = mode == Mode.RETREATING ? Ink.THREAT : Ink.GOAL;
        if (hasSighting && sighting.kind() == null && draw.wants(ink)) {
            draw.point(ink, sighting.x(), sighting.y(), sighting.z(), 0.25 * sensor.arena.scale());
        }
    }

    /**
     * Writes all that it remembers: its destination, route and detour. Another release that restores it finds those
     * anew. The body and the generator are saved by their owner.
     */
    @SuppressWarnings("EnumOrdinal") // Only the same layout reads it.
    public void save(StateWriter out) {
        RecordWriter record = out.beginRecord().integer("layout", Resume.LAYOUT).beginBytes("resume");
        out.putInt(mode.ordinal());
        onTheGround.save(out);
        inTheAir.save(out);
        approach.save(out);
        retreat.save(out);
        circle.save(out);
        record.end().end();
    }

    public void restore(StateReader in) {
        SavedRecord saved = in.getRecord(BodyUpgrade::maneuver);
        hasSighting = false;
        if (!saved.has("layout") || saved.integer("layout") != Resume.LAYOUT) {
            reset();
            onTheGround.takeUpVelocity();
            return;
        }
        StateReader resume = saved.bytes("resume");
        mode = Mode.values()[Require.between("a maneuver's mode", resume.getInt(), 0, Mode.values().length - 1)];
        onTheGround.restore(resume);
        inTheAir.restore(resume);
        approach.restore(resume);
        retreat.restore(resume);
        circle.restore(resume);
    }

    /**
     * Gives its body another kind and team. The maneuver goes on from where it has got to.
     *
     * @hidden
     */
    @Internal
    public void changeBody(Kind kind, int team) {
        body.change(kind, team);
        sensor.readKind();
        onTheGround.kind = kind;
        inTheAir.kind = kind;
    }

    private static boolean hasGoal(ManeuverSettings settings) {
        return settings.point() != null && settings.has(ApproachOption.GOAL_FIRST);
    }

    private Steerer steerer() {
        return body.isAirborne() ? inTheAir : onTheGround;
    }

    /** Returns false while a ground body is coming down. */
    private boolean begin(Mode next, ManeuverSettings settings, double dt) {
        Require.between("dt", dt, 1e-6, 3600);
        wantsToFly = sensor.kind.locomotion() == Locomotion.FLYER || settings.has(ApproachOption.FLY);
        hasSighting = false;
        steerer().forgetWayAhead();
        if (next != mode || (wantsToFly && !body.isAirborne())) {
            mode = next;
            reset();
        }
        if (body.isAirborne()) {
            onTheGround.takeUpVelocity();
        }
        body.setAirborne(wantsToFly || body.isAirborne());
        return wantsToFly || !body.isAirborne();
    }

    private Status finish(Status status, boolean brakes, double dt) {
        if (brakes) {
            steerer().brake(dt);
        }
        if (body.isAirborne()) {
            noteCourse(brakes ? 0 : routeLeft());
        }
        sensor.pastBodies = null;
        onTheGround.swerveX = 0;
        onTheGround.swerveY = 0;
        onTheGround.mayPivot = false;
        onTheGround.facingLocked = false;
        inTheAir.facingLocked = false;
        inTheAir.push = Push.NONE.acceleration();
        inTheAir.ceiling = Double.POSITIVE_INFINITY;
        return status;
    }

    private void noteCourse(double left) {
        double pace = Numbers.length(body.velocityX(), body.velocityY(), body.velocityZ()) / sensor.kind.speed();
        boolean queues = left > Course.LAST_STRETCH * sensor.kind.radius();
        body.course().set(inTheAir.aheadX, inTheAir.aheadY, inTheAir.aheadZ, queues ? left : 0, pace);
    }

    private boolean beginSearch(ManeuverSettings settings) {
        sensor.recording.truncate(0);
        return locateThreat(settings, settings.threat());
    }

    private @Nullable Vec3 chosen(@Nullable Vec3 point) {
        if (point != null) {
            sensor.recording.point(Ink.CHOSEN, point.x(), point.y(), point.z());
        }
        return point;
    }

    private boolean locateThreat(ManeuverSettings settings, @Nullable Target threat) {
        double eye =
                body.isAirborne() ? BodySensor.EYE_HEIGHT * sensor.arena.scale() : body.z() + sensor.kind.eyeHeight();
        return locate(threat, settings, eye);
    }

    /** Fills in the sighting from the target or, with none, from the point. */
    private boolean locate(@Nullable Target target, ManeuverSettings settings, double defaultZ) {
        Vec3 point = settings.point();
        if (target == null && point != null) {
            sighting.setPoint(point.x(), point.y(), settings.pointHasHeight() ? point.z() : defaultZ);
        }
        hasSighting =
                target == null ? point != null : target.locate(body.x(), body.y(), body.z(), body.team(), sighting);
        return hasSighting;
    }

    /**
     * Whether the body is to drop off a ledge that it meets. It is not while it follows a path that stays on its floor.
     *
     * @hidden
     */
    @Internal
    public boolean takesDrops() {
        double step = sensor.kind.movementClass().stepHeight(sensor.arena.scale());
        return !(mode == Mode.APPROACHING || mode == Mode.CIRCLING ? approach.route : retreat.escape).staysAbove(step);
    }
}
