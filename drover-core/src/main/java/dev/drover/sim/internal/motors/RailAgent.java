package dev.drover.sim.internal.motors;

import dev.drover.body.Body;
import dev.drover.body.Kind;
import dev.drover.body.Locomotion;
import dev.drover.body.Status;
import dev.drover.body.internal.Teams;
import dev.drover.geometry.Vec3;
import dev.drover.rail.Rail;
import dev.drover.rail.RailPoint;
import dev.drover.rail.Runner;
import dev.drover.rail.RunnerSettings;
import dev.drover.sim.internal.agents.SimulatedWorld;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.state.internal.RecordWriter;
import dev.drover.state.internal.SavedRecord;
import dev.drover.world.Space;
import org.jspecify.annotations.Nullable;

/** An agent that is a {@link Runner}. Others can see, chase and shoot it, but nobody collides with it. */
final class RailAgent implements GoalSeeker {
    /** In radii: a runner that is moved this far along its rail from where it arrived is no longer there. */
    private static final double OFF_ITS_PLACE = 2;

    final Runner runner;

    /** The rail that it goes over to as soon as it meets it. */
    @Nullable
    Rail nextRail;

    /** The input of a dodge, which takes the place of its own for one step. Otherwise it is NaN. */
    double dodgeInput = Double.NaN;

    private final RailTarget target;
    private final RailAutopilot autopilot;
    private Body body;
    private @Nullable MoveGoal goal;

    /** What its order says of it, or null while the game works its controls. */
    private @Nullable Status status;

    /** The s at which the runner arrived. It counts only while that is its status. */
    private double arrivedAt;

    private boolean isStunned;

    /** The space is the runner's own, which has the platforms in it. */
    RailAgent(Runner runner, int team, SimulatedWorld world, Space space) {
        this.runner = runner;
        target = new RailTarget(runner, world);
        autopilot = new RailAutopilot(runner, target, space);
        RunnerSettings settings = runner.settings();
        Kind kind = Kind.of(settings.radius(), Math.max(1e-6, settings.maxSpeed()))
                .withHeight(settings.height())
                .withLocomotion(Locomotion.RUNNER);
        body = new Body(kind, team, runner.position());
    }

    static RailAgent read(SavedRecord saved, SimulatedWorld world, Space space) {
        Rail rail = Rail.read(saved.record("runner").reader("rail"));
        RailAgent railAgent = new RailAgent(
                new Runner(RunnerSettings.read(saved.reader("settings")), space, rail, new Vec3(0, 0, 0)),
                saved.integer("team", 0, Teams.COUNT - 1),
                world,
                space);
        railAgent.runner.restore(saved.reader("runner"));
        railAgent.nextRail = saved.optional("nextRail", Rail::read);
        Status status = saved.has("status") ? saved.constant("status", Status.values()) : null;
        MoveGoal.restoreGoal(saved, railAgent, status == Status.MOVING);
        railAgent.status = status;
        railAgent.arrivedAt = saved.has("arrivedAt")
                ? saved.bounded("arrivedAt")
                : railAgent.runner.place().s();
        if (status == Status.BLOCKED && railAgent.goal != null) {
            railAgent.autopilot.block(railAgent.goal);
        }
        return railAgent;
    }

    void control(double input, boolean jump) {
        runner.setInput(input);
        runner.setJump(jump);
        goal = null;
        status = null;
    }

    void setTeam(int team) {
        body = new Body(body.kind(), team, runner.position());
    }

    /** Returns its new status if its order has brought one about. */
    @Nullable
    Status step(double dt) {
        Status before = status;
        if (status == Status.UNREACHABLE && runner.input() != 0) {
            // The move is over, so the game may take the controls.
            goal = null;
        }
        boolean dodges = !Double.isNaN(dodgeInput);
        if (goal != null && !isStunned) {
            if (dodges && status == Status.MOVING) {
                // The time that a dodge takes does not count as being stuck.
                autopilot.reset();
            }
            Status result = autopilot.steer(goal, dt);
            status = goal.arrives || result == Status.BLOCKED ? result : Status.MOVING;
            if (status == Status.ARRIVED) {
                stand(Status.ARRIVED);
            }
        }
        double input = runner.input();
        runner.setInput(isStunned ? 0 : dodges ? dodgeInput : input);
        dodgeInput = Double.NaN;
        runner.update(dt);
        runner.setInput(input);
        boolean hasLeft = status == Status.ARRIVED
                && Math.abs(RailTarget.along(
                                runner.rail(), arrivedAt, runner.place().s()))
                        > OFF_ITS_PLACE * body.kind().radius();
        status = goal == null && (input != 0 || hasLeft) ? null : status;
        if (nextRail != null && runner.switchTo(nextRail)) {
            nextRail = null;
            arrivedAt = runner.place().s();
        }
        return status == before ? null : status;
    }

    @Override
    public Body body() {
        RailPoint place = runner.place();
        body.setPosition(runner.x(), runner.y(), runner.z());
        body.setVelocity(runner.speed() * place.tangentX(), runner.speed() * place.tangentY(), runner.verticalSpeed());
        body.setFacing(runner.heading(), 0);
        return body;
    }

    @Override
    public Status status() {
        return status != null ? status : runner.speed() == 0 && runner.isGrounded() ? Status.IDLE : Status.MOVING;
    }

    /** Handlers set their goal again at each review, so a runner that is blocked stays so. */
    @Override
    public MoveGoal seekGoal() {
        if (goal == null) {
            goal = new MoveGoal();
            autopilot.reset();
        } else if (status == Status.BLOCKED) {
            return goal;
        }
        status = Status.MOVING;
        return goal;
    }

    /** Has a runner that is blocked begin its next goal afresh, with all its tries. */
    void unblock() {
        goal = status == Status.BLOCKED ? null : goal;
    }

    /** Moves a goal in an area or in cells to the place of the rail that suits them best. */
    void aimIntoRegion() {
        if (goal != null && goal.destination != null && !goal.destination.isPoint()) {
            RailRegion region = new RailRegion(goal.destination, body.kind().radius());
            RailPoint place = runner.rail()
                    .at(region.bestPlace(runner.rail(), runner.place().s()), new RailPoint());
            goal.x = place.x();
            goal.y = place.y();
            goal.z = place.z();
        }
    }

    @Override
    public @Nullable MoveGoal goal() {
        return goal;
    }

    @Override
    public void stand(Status standing) {
        control(0, false);
        status = standing == Status.IDLE ? null : standing;
        arrivedAt = runner.place().s();
    }

    @Override
    public double costLeft() {
        double way = goal == null ? Double.NaN : Math.abs(target.wayTo(goal));
        return way < body.kind().radius() / 2 ? 0 : way;
    }

    @Override
    public void setStunned(boolean stunned) {
        isStunned = stunned;
    }

    /** Writes the fields of the durable tier. A stun is set again in each step. */
    void save(RecordWriter record) {
        record.integer("team", body.team())
                .record("settings", runner.settings(), RunnerSettings::save)
                .record("runner", runner, Runner::save);
        record.label("order").record("nextRail", nextRail, Rail::save);
        if (status != null) {
            record.text("status", status.name());
        }
        if (status == Status.ARRIVED) {
            record.number("arrivedAt", arrivedAt);
        }
        if (goal != null) {
            goal.saveGoal(record, body());
        }
    }

    /** Writes what the durable tier lacks. */
    void saveResume(StateWriter out) {
        out.putOptional(goal, MoveGoal::saveResume);
        autopilot.saveResume(out);
    }

    void restoreResume(StateReader in) {
        goal = in.getOptional(MoveGoal::read);
        autopilot.restoreResume(in);
    }
}
