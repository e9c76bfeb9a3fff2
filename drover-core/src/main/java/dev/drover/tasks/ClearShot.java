package dev.drover.tasks;

import dev.drover.body.Stance;
import dev.drover.geometry.Vec3;
import dev.drover.htn.Decorator;
import dev.drover.htn.Key;
import dev.drover.htn.Keys;
import dev.drover.htn.Moment;
import dev.drover.htn.Step;
import dev.drover.htn.standard.Points;
import dev.drover.projectile.Weapon;
import dev.drover.sim.Mind;
import dev.drover.sim.Quarry;

/**
 * Holds while the agent would fire a weapon at a target if it stood upright where it is, or in a search where it is
 * planned to be: no wall and no friend is in the line. It takes no account of the reload.
 */
public final class ClearShot extends Decorator {
    /** In units of thinking work: about three rays. */
    private static final int WORK = 10;

    private final Weapon weapon;
    private final Points target;

    public ClearShot(Weapon weapon, Key<?> target) {
        this(weapon, Points.of(target));
    }

    public ClearShot(Weapon weapon, Points target) {
        this.weapon = weapon;
        this.target = target;
        target.keys().forEach(this::use);
    }

    @Override
    public String name() {
        return BodyTask.named("a clear shot" + (target.keys().isEmpty() ? "" : " at"), target);
    }

    @Override
    protected boolean holds(Step step, Moment moment) {
        Mind mind = BodyTask.mindOf(step);
        Vec3 from = step.get(Keys.POSITION);
        Quarry quarry = BodyTask.quarryOf(target, step);
        mind.spend(WORK);
        return from != null
                && quarry != null
                && mind.simulation().shooting().hasClearShot(mind.agent(), from, Stance.STANDING, weapon, quarry);
    }
}
