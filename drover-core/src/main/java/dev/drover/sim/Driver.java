package dev.drover.sim;

import dev.drover.body.Body;
import dev.drover.body.Kind;
import dev.drover.body.Status;
import dev.drover.body.Target;
import dev.drover.debug.DebugDraw;
import dev.drover.debug.Ink;
import dev.drover.geometry.Vec3;
import dev.drover.internal.Numbers;
import dev.drover.internal.Require;
import dev.drover.maneuver.Arena;
import dev.drover.maneuver.Chase;
import dev.drover.maneuver.ChaseSettings;
import dev.drover.maneuver.Hazard;
import dev.drover.maneuver.Maneuver;
import dev.drover.maneuver.ManeuverSettings;
import dev.drover.maneuver.Situation;
import dev.drover.maneuver.StepOption;
import dev.drover.projectile.Weapon;
import dev.drover.sim.OrderSpec.Tactic;
import dev.drover.state.Rng;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.state.internal.RecordWriter;
import dev.drover.state.internal.Resume;
import dev.drover.state.internal.SavedRecord;
import dev.drover.world.Hit;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** An agent that a maneuver steers: every flyer, and a ground body for as long as it has a maneuver for its order. */
final class Driver implements Actor {
    /** In seconds. */
    private static final double PATIENCE = 1;

    final int slot;
    final Body body;
    final Maneuver maneuver;

    /** Null while it stands or makes for a beacon. */
    @Nullable
    Tactic tactic;

    boolean inCrowd;
    Status status = Status.IDLE;

    /** The status that the last event told of. Between steps it is the status. */
    Status reported = Status.IDLE;

    /** The heading that a body in the air was told to face, or NaN. The crowd knows that of the others. */
    double facing = Double.NaN;

    /** The same, for as long as it stands. */
    double glance = Double.NaN;

    boolean isStunned;

    private @Nullable Beacon beacon;

    /** Whether its beacon is as near as it can get. */
    private boolean isAtItsEnd;

    private final Rng random;
    private final Chase chase;
    private Situation situation = new Situation(null, null, null, Collections.emptyList());

    /** It has arrived at a fixed point and stopped, and does not go back if it is pushed off. */
    private boolean isDone;

    private double reloading;

    /** The nearest that it has been to its fixed point, and for how many seconds it has got no nearer. */
    private double nearest = Double.POSITIVE_INFINITY;

    private double stalled;

    Driver(int slot, Body body, Arena arena, Rng random) {
        this.slot = slot;
        this.body = body;
        this.random = random;
        maneuver = new Maneuver(arena, body, random);
        chase = new Chase(maneuver);
    }

    void take(Tactic next, Directory directory, List<Hazard> hazards) {
        if (!next.equals(tactic) || isDone || beacon != null) {
            beacon = null;
            glance = Double.NaN;
            maneuver.reset();
            // A change of temper, such as being disarmed, does not send it back to the start of its round.
            if (!Objects.equals(next.settings().patrol(), settings().patrol())
                    || !Objects.equals(next.target(), target())) {
                chase.reset();
            }
            status = Status.MOVING;
            reported = status;
            isDone = false;
            nearest = Double.POSITIVE_INFINITY;
        }
        bind(next, directory, hazards);
    }

    /** Writes the body's wish. */
    void think(Hit hit, double dt) {
        ManeuverSettings settings = settings().maneuver();
        reloading = Math.max(0, reloading - dt);
        if (isDone || isStunned) {
            maneuver.hover(dt);
            return;
        } else if (beacon != null) {
            followBeacon(beacon, hit, dt);
            return;
        }
        if (tactic == null) {
            maneuver.stand(dt);
            return;
        }
        switch (tactic.verb()) {
            case APPROACH -> status = maneuver.approach(settings, situation.target(), dt);
            case RETREAT -> status = maneuver.retreat(settings, situation.target(), dt);
            case CHASE -> status = chase.update(settings(), situation, dt);
        }
        isDone = status == Status.ARRIVED && fixedPoint() != null && wishesToRest();
    }

    /** Null unless it approaches one. */
    @Nullable
    Vec3 fixedPoint() {
        if (beacon != null) {
            return beacon.arrives ? new Vec3(beacon.x, beacon.y, beacon.z) : null;
        }
        return does(Tactic.Verb.APPROACH) && target() == null
                ? settings().maneuver().point()
                : null;
    }

    /** True each time that it has got no nearer to its fixed point for a while. */
    boolean watchForStall(double dt) {
        Vec3 point = status == Status.MOVING && !isStunned ? fixedPoint() : null;
        if (point == null || settings().maneuver().has(StepOption.HOLD_POSITION)) {
            return false;
        }
        double distance = Numbers.length(point.x() - body.x(), point.y() - body.y(), point.z() - body.z());
        boolean gains = distance < nearest - 0.2 * body.kind().radius();
        nearest = gains ? distance : nearest;
        stalled = gains || stalled > PATIENCE ? 0 : stalled + dt;
        return stalled > PATIENCE;
    }

    /** Takes its place for the point, if it is within the ground that so many bodies cover round it. */
    void gatherWith(int sharers, double scale) {
        Vec3 point = Objects.requireNonNull(fixedPoint());
        double reach = body.kind().arrivalRadius(scale) + 1.5 * body.kind().radius() * Math.sqrt(sharers);
        if (sharers > 1 && Numbers.length(point.x() - body.x(), point.y() - body.y()) < reach) {
            status = Status.ARRIVED;
            isDone = true;
        }
    }

    boolean wishesToRest() {
        return body.wishX() == 0 && body.wishY() == 0 && body.wishZ() == 0 && body.wishHeading() == body.heading();
    }

    /** After everyone has moved: it, or its threat, may have come round the corner since it thought. */
    void confirmHidden() {
        Target threat = does(Tactic.Verb.CHASE) && chase.intent() == Chase.Intent.KEEP_AWAY
                ? situation.nearestEnemy()
                : situation.target();
        if (maneuver.isSeen(settings().maneuver(), threat)) {
            status = Status.MOVING;
        }
    }

    boolean mayAttack() {
        return does(Tactic.Verb.CHASE) && !isStunned && chase.mayAttack();
    }

    void fireIfReady(Gunnery gunnery) {
        Weapon weapon = tactic == null ? null : tactic.weapon();
        Quarry quarry = target();
        if (weapon != null
                && quarry != null
                && mayAttack()
                && reloading < 1e-9
                && gunnery.hasRoomFor(slot, weapon)
                && gunnery.fire(slot, weapon, quarry)) {
            reloading = weapon.reload();
        }
    }

    @Override
    public Body body() {
        return body;
    }

    @Override
    public boolean isInCrowd() {
        return inCrowd;
    }

    @Override
    public Status status() {
        return status;
    }

    @Override
    public Beacon makeFor() {
        if (beacon == null || isDone) {
            stand(Status.MOVING);
            beacon = new Beacon();
        }
        status = Status.MOVING;
        reported = status;
        nearest = Double.POSITIVE_INFINITY;
        return beacon;
    }

    @Override
    public @Nullable Beacon beacon() {
        return beacon;
    }

    @Override
    public void stand(Status standing) {
        maneuver.reset();
        chase.reset();
        tactic = null;
        beacon = null;
        glance = Double.NaN;
        isDone = false;
        isAtItsEnd = false;
        status = standing;
        reported = standing;
    }

    @Override
    public void glance(double heading) {
        glance = heading;
    }

    @Override
    public double costLeft() {
        Vec3 point = beacon != null ? new Vec3(beacon.x, beacon.y, beacon.z) : fixedPoint();
        if (isAtItsEnd && beacon != null) {
            return 0;
        }
        return maneuver.routeLeft() > 0
                ? maneuver.routeLeft()
                : point == null
                        ? Double.NaN
                        : point.xy().distanceTo(body.position().xy());
    }

    @Override
    public void setStunned(boolean stunned) {
        isStunned = stunned;
    }

    /** The rate at which its maneuver may turn it. */
    double turnRate() {
        return settings().maneuver().turnRate(body.kind());
    }

    @Override
    public void draw(DebugDraw draw, int index) {
        maneuver.draw(draw);
        Kind kind = body.kind();
        if (!inCrowd && draw.wants(Ink.BODY) && kind.shape().isSphere()) {
            draw.flyer(index, body.team(), body.x(), body.y(), body.z(), kind.radius(), body.heading());
        } else if (!inCrowd && draw.wants(Ink.BODY)) {
            draw.body(index, body.team(), body.x(), body.y(), body.z(), kind.radius(), kind.height(), body.heading());
        }
    }

    /** The same agent with another body. It goes on as it was. */
    Driver changedTo(Kind kind, int team, Arena arena) {
        Driver changed = new Driver(slot, body.copyAs(kind, team), arena, random);
        changed.maneuver.takeOver(maneuver);
        changed.chase.takeOver(chase);
        changed.tactic = tactic;
        changed.situation = situation;
        changed.inCrowd = inCrowd;
        changed.status = status;
        changed.reported = status;
        changed.facing = facing;
        changed.glance = glance;
        changed.isStunned = isStunned;
        changed.beacon = beacon;
        changed.isAtItsEnd = isAtItsEnd;
        changed.isDone = isDone;
        changed.reloading = reloading;
        changed.nearest = nearest;
        changed.stalled = stalled;
        return changed;
    }

    /** Writes the fields of the durable tier, other than its kind, its team and its tactic. */
    void save(RecordWriter record) {
        record.record("body", body, Body::save);
        record.label("status")
                .text("status", status.name())
                .flag("stopped", isDone)
                .flag("stunned", isStunned)
                .optionalNumber("facing", facing)
                .number("reloadLeft", reloading);
        if (beacon != null) {
            beacon.saveGoal(record.label("destination"), body);
        }
        record.label("random").bytes("random", random, Rng::save);
        record.label("chase").record("chase", chase, Chase::save);
    }

    /** It must be new, with its body restored and its tactic taken. */
    void restore(SavedRecord saved) {
        Status savedStatus = saved.constant("status", Status.values());
        if (tactic == null) {
            Beacon.restoreGoal(saved, this, savedStatus == Status.MOVING);
        }
        status = savedStatus;
        reported = status;
        isDone = saved.flag("stopped");
        isStunned = saved.flag("stunned");
        facing = saved.has("facing") ? Require.finite("facing", saved.number("facing")) : Double.NaN;
        reloading = saved.duration("reloadLeft");
        random.restore(saved.bytes("random"));
        chase.restore(saved.reader("chase"));
    }

    /** Writes what the durable tier lacks. */
    void saveResume(StateWriter out) {
        out.putOptional(beacon, Beacon::save);
        out.putBoolean(isAtItsEnd);
        out.putEach(glance, nearest, stalled);
        out.label("maneuver");
        maneuver.save(out);
    }

    /** After {@link #restore}. */
    void restoreResume(StateReader in) {
        beacon = in.getOptional(Beacon::read);
        isAtItsEnd = in.getBoolean();
        glance = in.getDouble();
        Resume.require(!Double.isInfinite(glance), "a heading is infinite");
        nearest = Resume.span(in);
        stalled = Resume.span(in);
        maneuver.restore(in);
    }

    private ChaseSettings settings() {
        return tactic == null ? ChaseSettings.DEFAULTS : tactic.settings();
    }

    private @Nullable Quarry target() {
        return tactic == null ? null : tactic.target();
    }

    private boolean does(Tactic.Verb verb) {
        return tactic != null && tactic.verb() == verb;
    }

    private void followBeacon(Beacon point, Hit hit, double dt) {
        Status result = Homeward.steer(maneuver, point, hit, dt);
        isAtItsEnd = result == Status.ARRIVED || result == Status.UNREACHABLE;
        status = point.arrives ? result : Status.MOVING;
        isDone = status == Status.ARRIVED;
    }

    private void bind(Tactic next, Directory directory, List<Hazard> hazards) {
        tactic = next;
        situation = new Situation(
                next.target() == null ? null : directory.bind(next.target(), slot),
                next.verb() == Tactic.Verb.CHASE ? directory.bind(Quarry.NEAREST_ENEMY, slot) : null,
                next.leader() == null ? null : directory.bind(next.leader(), slot),
                hazards);
    }
}
