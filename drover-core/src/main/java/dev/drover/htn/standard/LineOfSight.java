package dev.drover.htn.standard;

import dev.drover.geometry.Vec3;
import dev.drover.htn.Decorator;
import dev.drover.htn.Key;
import dev.drover.htn.Keys;
import dev.drover.htn.Moment;
import dev.drover.htn.Step;

/** Holds while the host's {@link Eyes} find nothing between two points. It is false while a point is unset. */
public final class LineOfSight extends Decorator {
    private final Points from;
    private final Points to;
    private final boolean allPairs;

    /** From the agent, or in a search from where it is planned to be. */
    public LineOfSight(Key<?> to) {
        this(Points.of(Keys.POSITION), Points.of(to));
    }

    public LineOfSight(Points from, Points to) {
        this(from, to, true);
    }

    private LineOfSight(Points from, Points to, boolean allPairs) {
        this.from = from;
        this.to = to;
        this.allPairs = allPairs;
        from.keys().forEach(this::use);
        to.keys().forEach(this::use);
    }

    /** Holds if any pair of points is in sight, and not only if all are. */
    public LineOfSight anyPair() {
        return new LineOfSight(from, to, false);
    }

    @Override
    public String name() {
        return "a line of sight";
    }

    @Override
    protected boolean holds(Step step, Moment moment) {
        return Places.holdsForPairs(step, from, to, allPairs, LineOfSight::isClear);
    }

    private static boolean isClear(Step step, Object one, Vec3 start, Object other, Vec3 end) {
        return step.host(Eyes.class).isClear(start, end, Places.objectOf(one), Places.objectOf(other));
    }
}
