package dev.drover.htn.standard;

import dev.drover.geometry.Vec3;
import dev.drover.htn.Key;
import dev.drover.htn.Keys;
import dev.drover.htn.Recheckable;
import dev.drover.htn.Result;
import dev.drover.htn.Step;
import dev.drover.htn.Task;
import dev.drover.internal.Require;
import org.jspecify.annotations.Nullable;

/**
 * Walks with the host's {@link Legs}. It costs the way from the planned position, and plans the position where that
 * ends. A way that has closed since fails the recheck.
 */
public final class MoveTo extends Task implements Recheckable {
    /** What the cost is taken from. */
    public enum CostBy {
        PATH_LENGTH,
        PATH_COST,
        /** Finds no way while planning, which is fast, but plans for goals that cannot be reached too. */
        STRAIGHT_DISTANCE
    }

    private final Key<Vec3> walkingTo = slots().addVec3("walkingTo", null);
    private final Key<Vec3> reached = slots().addVec3("reached", null);
    private final Points goal;
    private final Legs.Options options;
    private final CostBy costBy;
    private final double factor;
    private final boolean follows;

    public MoveTo(Key<?> goal) {
        this(Points.of(goal));
    }

    /** It goes to the first of the points. */
    public MoveTo(Points goal) {
        this(goal, new Legs.Options(0, false), CostBy.PATH_LENGTH, 1, false);
    }

    private MoveTo(Points goal, Legs.Options options, CostBy costBy, double factor, boolean follows) {
        this.goal = goal;
        this.options = options;
        this.costBy = costBy;
        this.factor = factor;
        this.follows = follows;
        goal.keys().forEach(this::use);
    }

    /**
     * It succeeds only this near to the goal, in three dimensions if that has a height. 0, the default, leaves it to
     * the host.
     */
    public MoveTo within(double radius) {
        return new MoveTo(
                goal,
                new Legs.Options(Require.notNegative("radius", radius), options.acceptsPartial()),
                costBy,
                factor,
                follows);
    }

    /** Goes as near as it can to a goal that cannot be reached. */
    public MoveTo acceptingPartial() {
        return new MoveTo(goal, new Legs.Options(options.arrivalRadius(), true), costBy, factor, follows);
    }

    /** By default, the length of the path times 1. */
    public MoveTo costing(CostBy measure, double times) {
        return new MoveTo(goal, options, measure, Require.notNegative("factor", times), follows);
    }

    /** Keeps after a goal that moves, and fails if it is unset. */
    public MoveTo following() {
        return new MoveTo(goal, options, costBy, factor, true);
    }

    @Override
    public String name() {
        return goal.keys().isEmpty() ? "move" : "move to " + goal.keys().get(0);
    }

    @Override
    protected void propose(Step step) {
        Vec3 from = step.get(Keys.POSITION);
        Vec3 to = goal.position(step);
        if (from == null || to == null) {
            step.explain("its goal or the position is unset");
        } else if (costBy == CostBy.STRAIGHT_DISTANCE) {
            step.propose(factor * from.distanceTo(to)).set(Keys.POSITION, to);
        } else {
            Legs.Way way = step.host(Legs.class).findWay(from, to, options.towards(goal, step));
            if (way == null) {
                step.explain("there is no way to its goal");
            } else {
                step.propose(factor * (costBy == CostBy.PATH_COST ? way.cost() : way.length()))
                        .set(Keys.POSITION, way.end());
            }
        }
    }

    @Override
    public boolean recheck(Step step) {
        Vec3 from = step.get(Keys.POSITION);
        Vec3 to = goal.position(step);
        return from == null
                || to == null
                || costBy == CostBy.STRAIGHT_DISTANCE
                || step.host(Legs.class).canReach(from, to, options.towards(goal, step));
    }

    @Override
    protected void onStart(Step step) {
        step.clear(walkingTo).clear(reached);
        headFor(goal.position(step), step);
    }

    @Override
    protected void onTick(Step step, double elapsed) {
        if (follows) {
            headFor(goal.position(step), step);
        }
        Legs.Progress progress = step.isRunning() ? step.host(Legs.class).progress() : Legs.Progress.WALKING;
        if (progress == Legs.Progress.ARRIVED) {
            step.set(reached, step.get(Keys.POSITION));
            step.succeed();
        } else if (progress == Legs.Progress.FAILED) {
            step.fail();
        }
    }

    @Override
    protected void onFinish(Step step, Result result) {
        if (step.isSet(reached)) {
            // The planned position has just been written, but the agent is where the host says.
            step.set(Keys.POSITION, step.get(reached));
        } else if (step.isSet(walkingTo)) {
            step.host(Legs.class).halt();
        }
    }

    private void headFor(@Nullable Vec3 target, Step step) {
        if (target == null) {
            step.fail();
        } else if (!target.equals(step.get(walkingTo))) {
            step.host(Legs.class).walkTo(target, options.towards(goal, step));
            step.set(walkingTo, target);
        }
    }
}
