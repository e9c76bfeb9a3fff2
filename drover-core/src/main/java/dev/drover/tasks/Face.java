package dev.drover.tasks;

import dev.drover.geometry.Angles;
import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.htn.Key;
import dev.drover.htn.Result;
import dev.drover.htn.Step;
import dev.drover.htn.Task;
import dev.drover.htn.standard.Points;
import dev.drover.internal.Require;
import dev.drover.sim.Mind;
import org.jspecify.annotations.Nullable;

/**
 * Turns on the spot until it faces a place, or by an angle. A runner cannot turn from its rail, and succeeds at once.
 */
public final class Face extends Task {
    /** In degrees. */
    private static final double TOLERANCE = 3;

    private final Key<Vec3> former = slots().addVec3("former", null);
    private final Key<Vec3> fixed = slots().addVec3("fixed", null);
    private final @Nullable Points target;
    private final double degrees;

    public Face(Key<?> target) {
        this(Points.of(target));
    }

    public Face(Points target) {
        this(target, 0);
    }

    private Face(@Nullable Points target, double degrees) {
        this.target = target;
        this.degrees = degrees;
        if (target != null) {
            target.keys().forEach(this::use);
        }
    }

    /** From its heading as the task starts, towards +y if the angle is positive. */
    public static Face by(double degrees) {
        return new Face(null, Require.between("degrees", degrees, -180, 180));
    }

    @Override
    public String name() {
        return target == null ? "turn" : BodyTask.named("face", target);
    }

    @Override
    protected void onStart(Step step) {
        Mind mind = BodyTask.mindOf(step);
        Vec2 way = new Vec2(1e6 * mind.kind().radius(), 0)
                .rotated(mind.simulation().heading(mind.agent()) + degrees);
        step.set(former, mind.aim()).set(fixed, mind.position().plus(new Vec3(way.x(), way.y(), 0)));
        onTick(step, 0);
    }

    @Override
    protected void onTick(Step step, double elapsed) {
        Mind mind = BodyTask.mindOf(step);
        Vec3 point = target == null ? step.get(fixed) : target.position(step);
        if (point == null) {
            step.fail();
            return;
        }
        Vec3 way = point.minus(mind.position());
        mind.aimAt(point);
        if (!mind.ways().roamsFreely()
                || Math.abs(Angles.wrap(Angles.heading(way.x(), way.y())
                                - mind.simulation().heading(mind.agent())))
                        <= TOLERANCE) {
            step.succeed();
        }
    }

    @Override
    protected void onFinish(Step step, Result result) {
        BodyTask.mindOf(step).aimAt(step.get(former));
    }
}
