package dev.drover.tasks;

import dev.drover.htn.Brain;
import dev.drover.htn.IntKey;
import dev.drover.htn.Key;
import dev.drover.htn.Step;
import dev.drover.htn.Task;
import dev.drover.htn.standard.Points;
import dev.drover.internal.Require;
import dev.drover.projectile.Weapon;
import dev.drover.sim.Mind;
import dev.drover.sim.Noise;
import dev.drover.sim.Quarry;
import dev.drover.sim.Simulation;

/**
 * Shoots at an agent or a point, and succeeds with its last shot or when the target is gone. It first waits for the
 * weapon's reload, which is a {@linkplain Brain#cooldowns cooldown} and so outlasts the plan. It gives no order, so it
 * can run beside a move.
 */
public final class Fire extends Task {
    private static final String RELOAD = "fire";

    private final IntKey fired = slots().addInt("fired", 0);
    private final Weapon weapon;
    private final Points target;
    private final int shots;
    private final double loudness;

    /** One shot, in silence. */
    public Fire(Weapon weapon, Key<?> target) {
        this(weapon, Points.of(target));
    }

    public Fire(Weapon weapon, Points target) {
        this(weapon, target, 1, 0);
    }

    private Fire(Weapon weapon, Points target, int shots, double loudness) {
        this.weapon = weapon;
        this.target = target;
        this.shots = shots;
        this.loudness = loudness;
        target.keys().forEach(this::use);
    }

    /** 0 is for as long as there is a target. */
    public Fire shots(int count) {
        return new Fire(weapon, target, Require.between("shots", count, 0, 1_000_000), loudness);
    }

    /** Each shot makes a {@link Noise} that carries this far. */
    public Fire heardWithin(double radius) {
        return new Fire(weapon, target, shots, Require.measure("noise", radius));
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
        step.set(fired, 0);
        onTick(step, 0);
    }

    @Override
    protected void onTick(Step step, double elapsed) {
        Mind mind = BodyTask.mindOf(step);
        Simulation simulation = mind.simulation();
        Quarry quarry = BodyTask.quarryOf(target, step);
        if (quarry != null && !step.brain().cooldowns().isLocked(RELOAD) && !simulation.isStunned(mind.agent())) {
            simulation.fire(mind.agent(), weapon, quarry);
            step.brain().cooldowns().lock(RELOAD, weapon.reload());
            step.set(fired, shots == 0 ? 0 : step.get(fired) + 1);
            if (loudness > 0) {
                simulation.minds().makeNoise(new Noise(mind.position(), loudness, mind.agent()));
            }
        }
        if (quarry == null || (shots > 0 && step.get(fired) == shots)) {
            step.succeed();
        }
    }
}
