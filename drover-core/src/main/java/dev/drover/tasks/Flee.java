package dev.drover.tasks;

import dev.drover.body.Status;
import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.htn.Key;
import dev.drover.htn.Keys;
import dev.drover.htn.Step;
import dev.drover.htn.standard.Points;
import dev.drover.internal.Require;
import dev.drover.maneuver.ManeuverSettings;
import dev.drover.sim.Mind;
import dev.drover.sim.Order;
import dev.drover.sim.Quarry;
import org.jspecify.annotations.Nullable;

/**
 * Retreats from an agent or a point until that is far enough, is gone or, with a cover range, cannot see it. It fails
 * when it is cornered.
 */
public final class Flee extends TargetedTask {
    private final double distance;
    private final ManeuverSettings settings;

    /** It has fled far enough at that distance from the threat. */
    public Flee(Key<?> threat, double distance) {
        this(Points.of(threat), distance, ManeuverSettings.DEFAULTS);
    }

    public Flee(Points threat, double distance, ManeuverSettings settings) {
        super(threat);
        this.distance = Require.measure("distance", distance);
        this.settings = settings;
        Order.retreat(settings);
    }

    @Override
    public String name() {
        return named("flee", target);
    }

    /** Where it will end is not known, so it is planned to go straight away. */
    @Override
    protected void propose(Step step) {
        Vec3 from = step.get(Keys.POSITION);
        Vec3 threat = target.position(step);
        if (from == null || threat == null) {
            step.explain("its threat is unset or gone");
            return;
        }
        Vec2 away = from.xy().minus(threat.xy());
        double way = Math.max(0, distance - from.distanceTo(threat));
        Vec2 shift = away.length() == 0 ? away : away.times(way / away.length());
        step.propose(way).set(Keys.POSITION, from.plus(new Vec3(shift.x(), shift.y(), 0)));
    }

    @Override
    Order orderFor(Quarry quarry) {
        return Order.retreat(settings, quarry);
    }

    @Override
    void judge(Step step, @Nullable Vec3 there) {
        Mind mind = mindOf(step);
        if (there == null || mind.status() == Status.HIDDEN || mind.position().distanceTo(there) >= distance) {
            step.succeed();
        } else if (mind.status() != Status.MOVING) {
            step.fail();
        }
    }
}
