package dev.drover.tasks;

import dev.drover.htn.IntKey;
import dev.drover.htn.Key;
import dev.drover.htn.Result;
import dev.drover.htn.Step;
import dev.drover.htn.Task;
import dev.drover.htn.standard.Points;
import dev.drover.internal.Require;
import dev.drover.projectile.Weapon;
import dev.drover.sim.Mind;
import dev.drover.sim.Noise;
import dev.drover.sim.Quarry;
import dev.drover.sim.Shooting;

/**
 * Fires a burst at an agent or a point, as {@link Shooting} does. It succeeds with its last shot, when the target is
 * gone, or when it has held its fire for too long. It gives no order, so it can run beside a move. The weapon's reload
 * outlasts the plan.
 */
public final class Fire extends Task {
    /** A save of version 1 holds a reload that is under way as the cooldown with this tag. */
    private static final String SAVED_RELOAD = "fire";

    /** In seconds: the default patience of a burst that has a count. */
    private static final double PATIENCE = 1;

    private final IntKey fired = slots().addInt("fired", 0);
    private final Weapon weapon;
    private final Points target;
    private final int shots;
    private final double loudness;

    /** NaN for the default. */
    private final double patience;

    /** One shot, in silence. */
    public Fire(Weapon weapon, Key<?> target) {
        this(weapon, Points.of(target));
    }

    public Fire(Weapon weapon, Points target) {
        this(weapon, target, 1, 0, Double.NaN);
    }

    private Fire(Weapon weapon, Points target, int shots, double loudness, double patience) {
        this.weapon = weapon;
        this.target = target;
        this.shots = shots;
        this.loudness = loudness;
        this.patience = patience;
        target.keys().forEach(this::use);
    }

    /** 0 is for as long as there is a target. */
    public Fire shots(int count) {
        return new Fire(weapon, target, Require.between("shots", count, 0, 1_000_000), loudness, patience);
    }

    /** Its shots make a {@link Noise} that carries this far. */
    public Fire heardWithin(double radius) {
        return new Fire(weapon, target, shots, Require.measure("noise", radius), patience);
    }

    /** The seconds for which it waits for a clear line: by default 1, and for ever if it has no count of shots. */
    public Fire patience(double seconds) {
        return new Fire(
                weapon, target, shots, loudness, Require.between("patience", seconds, 0, Double.POSITIVE_INFINITY));
    }

    @Override
    public String name() {
        return BodyTask.named("fire at", target);
    }

    @Override
    protected void propose(Step step) {
        if (target.position(step) == null) {
            step.explain("its target is unset or gone");
        } else {
            step.propose(0);
        }
    }

    @Override
    protected void onStart(Step step) {
        Mind mind = BodyTask.mindOf(step);
        mind.simulation().shooting().ceaseFire(mind.agent(), weapon);
        step.set(fired, 0);
        onTick(step, 0);
    }

    @Override
    protected void onTick(Step step, double elapsed) {
        Mind mind = BodyTask.mindOf(step);
        Shooting shooting = mind.simulation().shooting();
        int count = step.get(fired) + shooting.shotsFired(mind.agent(), weapon);
        step.set(fired, shots == 0 ? 0 : count);
        Quarry quarry = BodyTask.quarryOf(target, step);
        double longestHold = !Double.isNaN(patience) ? patience : shots == 0 ? Double.POSITIVE_INFINITY : PATIENCE;
        if (quarry == null
                || (shots > 0 && count >= shots)
                || shooting.secondsHeld(mind.agent(), weapon) > longestHold) {
            step.succeed();
        } else if (step.brain().cooldowns().isLocked(SAVED_RELOAD)) {
            cease(mind);
        } else {
            makeNoise(mind);
            shooting.openFire(mind.agent(), weapon, quarry, shots == 0 ? 0 : shots - count);
        }
    }

    @Override
    protected void onFinish(Step step, Result result) {
        Mind mind = BodyTask.mindOf(step);
        if (mind.simulation().contains(mind.agent())) {
            cease(mind);
        }
    }

    private void cease(Mind mind) {
        makeNoise(mind);
        mind.simulation().shooting().ceaseFire(mind.agent(), weapon);
    }

    /** One noise stands for all the shots since the last thought. */
    private void makeNoise(Mind mind) {
        if (loudness > 0 && mind.simulation().shooting().shotsFired(mind.agent(), weapon) > 0) {
            mind.simulation().minds().makeNoise(new Noise(mind.position(), loudness, mind.agent()));
        }
    }
}
