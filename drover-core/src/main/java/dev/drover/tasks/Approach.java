package dev.drover.tasks;

import dev.drover.body.Status;
import dev.drover.geometry.Vec3;
import dev.drover.htn.Key;
import dev.drover.htn.Step;
import dev.drover.htn.standard.Points;
import dev.drover.maneuver.ApproachOption;
import dev.drover.maneuver.ManeuverSettings;
import dev.drover.maneuver.StepOption;
import dev.drover.sim.Order;
import dev.drover.sim.Quarry;
import org.jspecify.annotations.Nullable;

/**
 * Goes up to an agent or a point by a maneuver. It costs the straight distance, and fails if the target is gone or
 * cannot be got to. While other bodies block it, it waits.
 */
public final class Approach extends TargetedTask {
    private final ManeuverSettings settings;

    public Approach(Key<?> target) {
        this(Points.of(target), ManeuverSettings.DEFAULTS.withApproachOptions(ApproachOption.NAVIGATE));
    }

    public Approach(Points target, ManeuverSettings settings) {
        super(target);
        this.settings = settings;
        Order.approach(settings);
    }

    @Override
    public String name() {
        return named("approach", target);
    }

    @Override
    protected void propose(Step step) {
        proposeGoingThere(step, 0);
    }

    @Override
    Order orderFor(Quarry quarry) {
        return Order.approach(settings, quarry);
    }

    @Override
    void judge(Step step, @Nullable Vec3 there) {
        Status status = mindOf(step).status();
        boolean waits = status == Status.BLOCKED
                && !settings.has(StepOption.STOP_WHEN_BLOCKED)
                && mindOf(step).ways().roamsFreely();
        if (there != null && status == Status.ARRIVED) {
            step.succeed();
        } else if (there == null || (status != Status.MOVING && !waits)) {
            step.fail();
        }
    }
}
