package dev.drover.sim;

import dev.drover.body.Body;
import dev.drover.body.Kind;
import dev.drover.body.Locomotion;
import dev.drover.body.Status;
import dev.drover.debug.DebugDraw;
import dev.drover.debug.Ink;
import dev.drover.geometry.Vec3;
import dev.drover.rail.Rail;
import dev.drover.rail.RailPoint;
import dev.drover.rail.Runner;
import dev.drover.rail.RunnerSettings;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.world.Space;
import org.jspecify.annotations.Nullable;

/** An agent that is a {@link Runner}. Others can see, chase and shoot it, but nobody collides with it. */
final class Rider implements Actor {
    final Runner runner;

    /** The rail that it goes over to as soon as it meets it. */
    @Nullable
    Rail nextRail;

    private final Body body;

    Rider(Runner runner, int team) {
        this.runner = runner;
        RunnerSettings settings = runner.settings();
        Kind kind = Kind.of(settings.radius(), Math.max(1e-6, settings.maxSpeed()))
                .withHeight(settings.height())
                .withLocomotion(Locomotion.RUNNER);
        body = new Body(kind, team, runner.position());
    }

    static Rider read(StateReader in, Space space) {
        Rider rider =
                new Rider(new Runner(RunnerSettings.read(in), space, Rail.read(in), new Vec3(0, 0, 0)), in.getInt());
        rider.runner.restore(in);
        rider.nextRail = in.getBoolean() ? Rail.read(in) : null;
        return rider;
    }

    void step(double dt) {
        runner.update(dt);
        if (nextRail != null && runner.switchTo(nextRail)) {
            nextRail = null;
        }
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
    public boolean isInCrowd() {
        return false;
    }

    @Override
    public Status status() {
        return runner.speed() == 0 && runner.isGrounded() ? Status.IDLE : Status.MOVING;
    }

    @Override
    public void draw(DebugDraw draw, int index) {
        if (draw.wants(Ink.BODY)) {
            draw.body(
                    index,
                    body.team(),
                    runner.x(),
                    runner.y(),
                    runner.z(),
                    body.kind().radius(),
                    body.kind().height(),
                    runner.heading());
        }
    }

    void save(StateWriter out) {
        runner.settings().save(out);
        runner.rail().save(out);
        out.putInt(body.team());
        runner.save(out);
        out.putBoolean(nextRail != null);
        if (nextRail != null) {
            nextRail.save(out);
        }
    }
}
