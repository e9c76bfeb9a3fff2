package dev.drover.tasks;

import dev.drover.geometry.Vec3;
import dev.drover.htn.Keys;
import dev.drover.htn.RealKey;
import dev.drover.htn.Step;
import dev.drover.internal.Numbers;
import dev.drover.internal.Require;
import dev.drover.rail.Rail;
import dev.drover.rail.RailPoint;
import dev.drover.rail.Runner;
import dev.drover.sim.Order;

/**
 * Holds a runner's input until it has gone a distance, or to the end of its rail. It fails if it is stopped, and no
 * other body can plan it.
 */
public final class RunRail extends BodyTask {
    /** In seconds. */
    private static final double PATIENCE = 1;

    private final RealKey gone = slots().addReal("gone", 0);
    private final RealKey lastPlace = slots().addReal("lastPlace", 0);
    private final RealKey stalled = slots().addReal("stalled", 0);
    private final double input;
    private final double distance;

    /** The input is from -1 to 1, and not 0. The distance may be infinite. */
    public RunRail(double input, double distance) {
        this.input = Require.between("input", input, -1, 1);
        this.distance = Require.between("distance", distance, 0, Double.POSITIVE_INFINITY);
        Require.positive("the size of the input", Math.abs(input));
    }

    @Override
    public String name() {
        return "run the rail";
    }

    @Override
    protected void propose(Step step) {
        Runner runner = mindOf(step).runner().orElse(null);
        Vec3 from = step.get(Keys.POSITION);
        if (runner == null || from == null) {
            step.explain("the agent is not a runner");
            return;
        }
        Rail rail = runner.rail();
        double start = rail.project(from.x(), from.y(), from.z());
        double way = Math.min(
                distance, rail.isClosed() ? (Double.isInfinite(distance) ? 0 : distance) : leftOf(rail, start));
        RailPoint end = rail.at(start + Math.copySign(way, input), new RailPoint());
        step.propose(way).set(Keys.POSITION, new Vec3(end.x(), end.y(), from.z()));
    }

    @Override
    protected void onStart(Step step) {
        step.set(gone, 0)
                .set(stalled, 0)
                .set(lastPlace, mindOf(step).runner().orElseThrow().place().s());
        give(step, Order.controls(input, false));
    }

    @Override
    protected void onTick(Step step, double elapsed) {
        Runner runner = mindOf(step).runner().orElseThrow();
        Rail rail = runner.rail();
        double moved = runner.place().s() - step.get(lastPlace);
        moved = (rail.isClosed() ? moved - rail.length() * Numbers.rint(moved / rail.length()) : moved)
                * Math.signum(input);
        step.set(lastPlace, runner.place().s()).add(gone, moved);
        step.set(
                stalled,
                moved > 0.01 * runner.settings().maxSpeed() * Math.abs(input) * elapsed
                        ? 0
                        : step.get(stalled) + elapsed);
        if (step.get(gone) >= distance
                || (!rail.isClosed()
                        && leftOf(rail, runner.place().s())
                                < 0.01 * runner.settings().radius())) {
            step.succeed();
        } else if (step.get(stalled) > PATIENCE) {
            step.fail();
        }
    }

    private double leftOf(Rail rail, double from) {
        return input > 0 ? rail.length() - from : from;
    }
}
