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
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.state.internal.RecordWriter;
import dev.drover.state.internal.SavedRecord;
import dev.drover.world.Space;
import org.jspecify.annotations.Nullable;

/** An agent that is a {@link Runner}. Others can see, chase and shoot it, but nobody collides with it. */
final class RailAgent implements GoalSeeker {
    final Runner runner;

    /** The rail that it goes over to as soon as it meets it. */
    @Nullable
    Rail nextRail;

    private final RailAutopilot autopilot = new RailAutopilot();
    private Body body;
    private @Nullable MoveGoal goal;

    /** What its order says of it, or null while the game works its controls. */
    private @Nullable Status status;

    private boolean isStunned;

    RailAgent(Runner runner, int team) {
        this.runner = runner;
        RunnerSettings settings = runner.settings();
        Kind kind = Kind.of(settings.radius(), Math.max(1e-6, settings.maxSpeed()))
                .withHeight(settings.height())
                .withLocomotion(Locomotion.RUNNER);
        body = new Body(kind, team, runner.position());
    }

    static RailAgent read(SavedRecord saved, Space space) {
        Rail rail = Rail.read(saved.record("runner").reader("rail"));
        RailAgent railAgent = new RailAgent(
                new Runner(RunnerSettings.read(saved.reader("settings")), space, rail, new Vec3(0, 0, 0)),
                saved.integer("team", 0, Teams.COUNT - 1));
        railAgent.runner.restore(saved.reader("runner"));
        railAgent.nextRail = saved.optional("nextRail", Rail::read);
        Status status = saved.has("status") ? saved.constant("status", Status.values()) : null;
        MoveGoal.restoreGoal(saved, railAgent, status == Status.MOVING);
        railAgent.status = status;
        if (status == Status.BLOCKED && railAgent.goal != null) {
            railAgent.autopilot.block(railAgent.runner, railAgent.goal);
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
        if (goal != null && !isStunned) {
            Status result = autopilot.steer(runner, goal, dt);
            status = goal.arrives ? result : Status.MOVING;
            if (status == Status.ARRIVED) {
                stand(Status.ARRIVED);
            }
        }
        double input = runner.input();
        runner.setInput(isStunned ? 0 : input);
        runner.update(dt);
        runner.setInput(input);
        status = goal == null && input != 0 ? null : status;
        if (nextRail != null && runner.switchTo(nextRail)) {
            nextRail = null;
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

    @Override
    public MoveGoal seekGoal() {
        if (goal == null) {
            goal = new MoveGoal();
            autopilot.reset();
        }
        status = Status.MOVING;
        return goal;
    }

    @Override
    public @Nullable MoveGoal goal() {
        return goal;
    }

    @Override
    public void stand(Status standing) {
        control(0, false);
        status = standing == Status.IDLE ? null : standing;
    }

    @Override
    public double costLeft() {
        double way = goal == null ? Double.NaN : Math.abs(RailAutopilot.wayTo(runner, goal));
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
