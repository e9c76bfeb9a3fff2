package dev.drover.htn.standard;

import dev.drover.geometry.Vec3;
import dev.drover.htn.Decorator;
import dev.drover.htn.Key;
import dev.drover.htn.Keys;
import dev.drover.htn.Moment;
import dev.drover.htn.Step;
import dev.drover.internal.Require;

/** Holds while the host's {@link Legs} can get from one point to another. It is asked in the recheck too. */
public final class CanReach extends Decorator {
    private final Points from;
    private final Points to;
    private final Legs.Options options;
    private final Places.PairTest test = this::reaches;

    private CanReach(Points from, Points to, double within) {
        this.from = from;
        this.to = to;
        options = new Legs.Options(Require.notNegative("within", within), false);
        from.keys().forEach(this::use);
        to.keys().forEach(this::use);
    }

    /** From the agent, or from where it is planned to be. */
    public static Decorator to(Key<?> place) {
        return between(Points.of(Keys.POSITION), Points.of(place), 0);
    }

    /** Holds if the agent can get {@code within} that distance of the second point. */
    public static Decorator between(Points from, Points to, double within) {
        return new CanReach(from, to, within).rechecked();
    }

    @Override
    public String name() {
        return to.keys().isEmpty() ? "a way there" : "a way to " + to.keys().get(0);
    }

    @Override
    protected boolean holds(Step step, Moment moment) {
        return Places.holdsForPairs(step, from, to, true, test);
    }

    private boolean reaches(Step step, Object one, Vec3 start, Object other, Vec3 end) {
        return step.host(Legs.class).canReach(start, end, options);
    }
}
