package dev.drover.tasks;

import dev.drover.body.Status;
import dev.drover.geometry.Vec3;
import dev.drover.htn.Key;
import dev.drover.htn.Step;
import dev.drover.htn.standard.Points;
import dev.drover.internal.Require;
import dev.drover.sim.Mind;
import dev.drover.sim.Order;
import dev.drover.sim.Quarry;
import org.jspecify.annotations.Nullable;

/**
 * Gets within range of an agent or a point, as {@link Order#engage} does, and stays there until the target is gone. It
 * costs the straight distance, and fails if the target cannot be got to. Damage is up to the game.
 */
public final class Engage extends TargetedTask {
    private final double range;
    private final boolean endsInRange;

    /** The range is the gap between the two bodies. */
    public Engage(Key<?> target, double range) {
        this(Points.of(target), range);
    }

    public Engage(Points target, double range) {
        this(target, range, false);
    }

    private Engage(Points target, double range, boolean endsInRange) {
        super(target);
        this.range = Require.measure("range", range);
        this.endsInRange = endsInRange;
    }

    /**
     * Succeeds as soon as it is in range, and fails if the target is gone before. The body keeps in range until its
     * next order.
     */
    public Engage untilInRange() {
        return new Engage(target, range, true);
    }

    @Override
    public String name() {
        return named("engage", target);
    }

    @Override
    protected void propose(Step step) {
        proposeGoingThere(step, range);
    }

    @Override
    Order orderFor(Quarry quarry) {
        return Order.engage(quarry, range);
    }

    @Override
    boolean leavesItsOrder() {
        return endsInRange;
    }

    @Override
    void judge(Step step, @Nullable Vec3 there) {
        Mind mind = mindOf(step);
        if (endsInRange ? there != null && mind.simulation().isInRange(mind.agent()) : there == null) {
            step.succeed();
        } else if (there == null || mind.status() == Status.UNREACHABLE) {
            step.fail();
        }
    }
}
