package dev.drover.tasks;

import dev.drover.body.Status;
import dev.drover.geometry.Vec3;
import dev.drover.htn.Key;
import dev.drover.htn.Step;
import dev.drover.htn.standard.Points;
import dev.drover.maneuver.ManeuverSettings;
import dev.drover.sim.Order;
import dev.drover.sim.Quarry;
import org.jspecify.annotations.Nullable;

/**
 * Keeps moving round an agent or a point, as {@link Order#circle} does, until the target is gone. It costs the straight
 * way to the circle, and fails if the target cannot be got to. A runner cannot plan it.
 */
public final class Circle extends TargetedTask {
    private final double range;
    private final ManeuverSettings settings;

    /** The range is between centres. */
    public Circle(Key<?> target, double range) {
        this(Points.of(target), range, ManeuverSettings.DEFAULTS);
    }

    /** With a {@linkplain ManeuverSettings#withStrafeTime strafe time} it goes from side to side. */
    public Circle(Points target, double range, ManeuverSettings settings) {
        super(target);
        this.range = range;
        this.settings = settings;
        Order.circle(settings, Quarry.NEAREST_ENEMY, range);
    }

    @Override
    public String name() {
        return named("circle", target);
    }

    @Override
    protected void propose(Step step) {
        if (mindOf(step).ways().roamsFreely()) {
            proposeGoingThere(step, range);
        } else {
            step.explain("a runner cannot leave its rail");
        }
    }

    @Override
    Order orderFor(Quarry quarry) {
        return Order.circle(settings, quarry, range);
    }

    @Override
    void judge(Step step, @Nullable Vec3 there) {
        if (there == null) {
            step.succeed();
        } else if (mindOf(step).status() == Status.UNREACHABLE) {
            step.fail();
        }
    }
}
