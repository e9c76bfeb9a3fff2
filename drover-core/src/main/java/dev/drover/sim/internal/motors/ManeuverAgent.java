package dev.drover.sim.internal.motors;

import dev.drover.body.Body;
import dev.drover.body.Locomotion;
import dev.drover.body.Status;
import dev.drover.body.Target;
import dev.drover.debug.DebugDraw;
import dev.drover.geometry.Angles;
import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.internal.Numbers;
import dev.drover.internal.Require;
import dev.drover.maneuver.Arena;
import dev.drover.maneuver.Chase;
import dev.drover.maneuver.Maneuver;
import dev.drover.maneuver.ManeuverSettings;
import dev.drover.maneuver.Situation;
import dev.drover.projectile.Weapon;
import dev.drover.sim.OrderSpec.ApproachOrder;
import dev.drover.sim.OrderSpec.CircleOrder;
import dev.drover.sim.Quarry;
import dev.drover.sim.internal.agents.Trigger;
import dev.drover.sim.internal.motors.ending.EndingContext;
import dev.drover.sim.internal.motors.ending.MoveEnding;
import dev.drover.sim.internal.motors.ending.Traveler;
import dev.drover.state.Rng;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.state.internal.RecordWriter;
import dev.drover.state.internal.Resume;
import dev.drover.state.internal.SavedRecord;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * An agent whose wishes come from a {@link Maneuver}: every body of the {@link SweptMotor}, and a body of the crowd for
 * as long as its order is to approach, retreat or chase.
 */
final class ManeuverAgent implements GoalSeeker, Traveler {
    private static final Situation NOBODY = new Situation(null, null, null, List.of());

    final int agent;
    final Body body;
    final Maneuver maneuver;

    /** Null while it stands or makes for a goal. */
    @Nullable
    ManeuverSpec spec;

    Status status = Status.IDLE;

    /** The status that the last event told of. Between steps it is the status. */
    Status reported = Status.IDLE;

    /** The heading that a swept body was told to keep, or NaN. The crowd knows that of its own. */
    double facing = Double.NaN;

    /** The same, for as long as it stands. */
    double idleFacing = Double.NaN;

    boolean isStunned;

    /** In seconds: the least stall of the flyers that were in the way of its last move, or infinity if none was. */
    double stallAhead = Double.POSITIVE_INFINITY;

    private final Rng random;
    private final Chase chase;
    private final MoveEnding ending;
    private Situation situation = NOBODY;
    private @Nullable MoveGoal goal;

    ManeuverAgent(int agent, Body body, Arena arena, EndingContext context, Rng random) {
        this.agent = agent;
        this.body = body;
        this.random = random;
        maneuver = new Maneuver(arena, body, random);
        chase = new Chase(maneuver);
        ending = new MoveEnding(agent, maneuver, context);
    }

    /** An order that it already carries out goes on undisturbed. */
    void start(ManeuverSpec next, Situation about) {
        boolean isDone = status == Status.ARRIVED && target() == null;
        if (spec == null || !next.order().equals(spec.order()) || isDone || goal != null) {
            goal = null;
            idleFacing = Double.NaN;
            maneuver.reset();
            // New settings with the same patrol and target do not restart the patrol.
            if (!Objects.equals(next.patrol(), spec == null ? null : spec.patrol())
                    || !Objects.equals(next.target(), target())) {
                chase.reset();
            }
            setStatus(Status.MOVING);
            ending.reset();
        }
        spec = next;
        situation = about;
        Quarry quarry = next.target();
        ending.follow(
                next.settings(),
                about.target(),
                quarry == null ? null : quarry.point().orElse(null));
    }

    /** It has been put elsewhere or given another shape, so it finds its way anew. */
    void startOver() {
        maneuver.reset();
        ending.reset();
        if (seeksEnd() && status != Status.ARRIVED) {
            status = Status.MOVING;
        }
    }

    /** Writes the body's wish. */
    void update(double dt) {

        if (isStunned) {
            maneuver.hover(dt);
        } else if (seeksEnd()) {
            status = ending.update(status, stallAhead, dt);
        } else if (spec == null) {
            maneuver.stand(dt);
        } else if (spec.chase() != null) {
            status = chase.update(spec.chase().settings(), situation, dt);
        } else if (spec.order() instanceof CircleOrder circle) {
            Target target = Objects.requireNonNull(situation.target());
            status = maneuver.circle(circle.settings(), target, circle.range(), dt);
        } else {
            status = maneuver.retreat(spec.settings(), situation.target(), dt);
        }
    }

    /** For after it has moved: turns a swept body towards the heading that it was told to keep. */
    void turnToFacing(double dt) {
        double wanted = Double.isNaN(facing) ? idleFacing : facing;
        // A vehicle that moves must face the way it goes.
        if (!Double.isNaN(wanted)
                && !isStunned
                && !(body.kind().locomotion() == Locomotion.VEHICLE && status == Status.MOVING)) {
            double most = body.kind().maneuverTurnRate() * dt;
            body.setFacing(
                    body.heading() + Numbers.clamp(Angles.wrap(wanted - body.heading()), -most, most), body.pitch());
        }
    }

    /** Whether a handler steers it from point to point. */
    boolean isLedByHandler() {
        return goal != null && goal.destination == null && goal.isPosition;
    }

    /**
     * Whether a handler has stopped it, as it does a follower. It then makes no way for those that a handler still
     * leads, or followers would push each other out of range for ever.
     */
    boolean keepsPlace() {
        return status == Status.ARRIVED && goal == null && spec == null;
    }

    boolean wishesToRest() {
        return body.wishX() == 0 && body.wishY() == 0 && body.wishZ() == 0 && body.wishHeading() == body.heading();
    }

    /** For after everyone has moved: it, or its threat, may have come round the corner since its update. */
    void confirmHidden() {
        Target threat =
                chases() && chase.intent() == Chase.Intent.KEEP_AWAY ? situation.nearestEnemy() : situation.target();
        if (maneuver.isSeen(settings(), threat)) {
            status = Status.MOVING;
        }
    }

    boolean mayAttack() {
        return chases() && !isStunned && chase.mayAttack();
    }

    /** That of its chase, if it has one. */
    @Nullable
    Weapon weapon() {
        return spec == null || spec.chase() == null ? null : spec.chase().weapon();
    }

    void fireIfReady(Trigger trigger, double dt) {
        Weapon weapon = weapon();
        Quarry quarry = target();
        if (weapon != null && quarry != null && mayAttack()) {
            trigger.fireIfClear(agent, weapon, quarry, dt);
        }
    }

    @Override
    public Body body() {
        return body;
    }

    @Override
    public Status status() {
        return status;
    }

    @Override
    public MoveEnding ending() {
        return ending;
    }

    @Override
    public MoveGoal seekGoal() {
        if (goal == null || status != Status.MOVING) {
            stand(Status.MOVING);
            goal = new MoveGoal();
            ending.follow(goal);
        }
        setStatus(Status.MOVING);
        ending.reset();
        return goal;
    }

    @Override
    public @Nullable MoveGoal goal() {
        return goal;
    }

    @Override
    public void stand(Status standing) {
        maneuver.reset();
        chase.reset();
        spec = null;
        goal = null;
        idleFacing = Double.NaN;
        ending.reset();
        setStatus(standing);
    }

    @Override
    public double costLeft() {
        if (ending.isAtItsEnd() || (goal != null && status == Status.ARRIVED)) {
            return 0;
        }
        Vec3 point = ending.chosenPlace();
        if (point == null) {
            point = goal != null
                    ? goal.point()
                    : approaches() && target() == null ? settings().point() : null;
        }
        if (maneuver.routeLeft() > 0 || point == null) {
            return maneuver.routeLeft() > 0 ? maneuver.routeLeft() : Double.NaN;
        }
        // A height counts only where it was asked for.
        double rise = goal != null && goal.hasZ() && body.isAirborne() ? point.z() - body.z() : 0;
        return Numbers.length(point.x() - body.x(), point.y() - body.y(), rise);
    }

    @Override
    public void setStunned(boolean stunned) {
        isStunned = stunned;
    }

    /** The rate at which its maneuver may turn it, in degrees a second. */
    double turnRate() {
        return settings().turnRate(body.kind());
    }

    /** Draws its path, its latest search and its wish. */
    void drawReasons(DebugDraw draw) {
        maneuver.draw(draw);
        ForceArrows.drawWish(draw, body.kind(), body.position(), new Vec2(body.wishX(), body.wishY()));
    }

    /** Writes the fields of the durable tier, other than its kind, its team and its order. */
    void save(RecordWriter record) {
        record.record("body", body, Body::save);
        record.label("status")
                .text("status", status.name())
                .flag("stunned", isStunned)
                .optionalNumber("facing", facing);
        if (goal != null) {
            goal.saveGoal(record.label("destination"), body);
        }
        record.label("random").bytes("random", random, Rng::save);
        record.label("chase").record("chase", chase, Chase::save);
    }

    /** It must be new, with its body restored and its order started. */
    void restore(SavedRecord saved) {
        Status savedStatus = saved.constant("status", Status.values());
        if (spec == null) {
            MoveGoal.restoreGoal(saved, this, savedStatus == Status.MOVING);
        }
        setStatus(savedStatus);
        ending.forgetWait();
        isStunned = saved.flag("stunned");
        facing = saved.has("facing") ? Require.finite("facing", saved.number("facing")) : Double.NaN;

        random.restore(saved.bytes("random"));
        chase.restore(saved.reader("chase"));
    }

    /** Writes what the durable tier lacks. */
    void saveResume(StateWriter out) {
        out.putOptional(goal, MoveGoal::saveResume);
        out.putEach(idleFacing, stallAhead);
        ending.save(out);
        out.label("maneuver");
        maneuver.save(out);
    }

    /** It follows {@link #restore}. */
    void restoreResume(StateReader in) {
        goal = in.getOptional(MoveGoal::read);
        Resume.require(goal == null || spec == null, "a body has both a goal and a maneuver");
        if (spec == null) {
            ending.follow(goal);
        }
        idleFacing = in.getDouble();
        Resume.require(!Double.isInfinite(idleFacing), "a heading is infinite");
        stallAhead = Resume.span(in);
        ending.restore(in);
        maneuver.restore(in);
    }

    private boolean seeksEnd() {
        return goal != null || approaches();
    }

    private boolean approaches() {
        return spec != null && spec.order() instanceof ApproachOrder;
    }

    /** Changes the status without an event. */
    private void setStatus(Status silently) {
        status = silently;
        reported = silently;
    }

    private ManeuverSettings settings() {
        return spec == null ? ManeuverSettings.DEFAULTS : spec.settings();
    }

    private @Nullable Quarry target() {
        return spec == null ? null : spec.target();
    }

    private boolean chases() {
        return spec != null && spec.chase() != null;
    }
}
