package dev.drover.sim.internal.orders.pursuit;

import dev.drover.body.Sighting;
import dev.drover.body.Status;
import dev.drover.body.internal.StallWatch;
import dev.drover.body.internal.SurfaceDistance;
import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.internal.Numbers;
import dev.drover.sim.internal.orders.OrderContext;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;

/**
 * How a pursuer whose motor finds the way closes in. It comes only as far down or up as it must. A flyer that others
 * hold off climbs over them, and tries another side. The motor of a body that roams freely says when it is blocked.
 */
final class DirectPursuit {
    /** In seconds: how long the agent may get no nearer. */
    private static final double PATIENCE = 1.5;

    private static final int SIDES = 3;

    /** In radii: from how far beyond the range it can be held off, and how far out and up it goes round. */
    private static final double NEAR = 12;

    private static final double CLEARANCE = 3;

    private final Pursuit pursuit;
    private final StallWatch stall = new StallWatch();

    /** It counts up: the agent closes in while it is even, and goes round while it is odd. */
    private int leg;

    DirectPursuit(Pursuit pursuit) {
        this.pursuit = pursuit;
    }

    void reset() {
        stall.reset();
        leg = 0;
    }

    /** Returns {@code MOVING}, or the status with which the agent must stand. */
    Status closeIn(double speed) {
        OrderContext context = pursuit.context;
        Sighting self = pursuit.self;
        Sighting target = pursuit.target;
        Status status = context.motor().status(context.agent);
        boolean roams = context.motor().roamsFreely();
        if (roams && (status == Status.BLOCKED || status == Status.UNREACHABLE)) {
            stall.reset();
            leg = leg % 2 == 0 ? 0 : leg + 1;
        }
        Vec3 goal = goalOfLeg();
        double distance = leg % 2 == 0
                ? pursuit.gap()
                : Numbers.length(goal.x() - self.x(), goal.y() - self.y(), goal.z() - self.z());
        if (target.speed() > 0) {
            stall.reset();
        }
        stall.updateAt(distance, 0.2 * self.radius(), context.now());
        double left = context.motor().costLeft(context.agent);
        boolean stalled = stall.seconds() > PATIENCE && left < pursuit.range() + target.radius() + NEAR * self.radius();
        boolean goesRound = roams && left > pursuit.gap() + target.radius() + CLEARANCE * self.radius();
        boolean isHeldOff = stalled && leg % 2 == 0 && !goesRound;
        if (isHeldOff && (left == 0 || !roams)) {
            return left == 0 ? Status.UNREACHABLE : Status.BLOCKED;
        } else if (isHeldOff
                ? leg < 2 * SIDES && context.motor().flies(context.agent)
                : leg % 2 == 1 && (stall.seconds() > PATIENCE || distance < self.radius() || target.speed() > 0)) {
            leg++;
            stall.reset();
            goal = goalOfLeg();
        }
        context.motor().headFor(context.agent, goal.x(), goal.y(), goal.z(), speed);
        return Status.MOVING;
    }

    /** Heads for the target, with no watch on its headway. */
    void headIn(double speed) {
        leg = 0;
        Vec3 goal = goalOfLeg();
        pursuit.context.motor().headFor(pursuit.context.agent, goal.x(), goal.y(), goal.z(), speed);
    }

    void save(StateWriter out) {
        stall.save(out);
        out.putInt(leg);
    }

    void restore(StateReader in) {
        stall.restore(in);
        leg = in.getInt();
    }

    private Vec3 goalOfLeg() {
        Sighting self = pursuit.self;
        Sighting target = pursuit.target;
        // With something between them, it makes for the target itself.
        double range = pursuit.gap() <= pursuit.range() && !pursuit.hasLine() ? 0 : pursuit.range();
        double level = (SurfaceDistance.heightOf(target.kind()) + range) / 2;
        if (leg % 2 == 0) {
            double center = Numbers.clamp(self.centerZ(), target.centerZ() - level, target.centerZ() + level);
            double z = Math.max(
                    Math.min(self.z(), target.z() + 1.05 * self.radius()), center - (self.centerZ() - self.z()));
            return new Vec3(target.x(), target.y(), z);
        }
        int heading = (int) ((Numbers.mix(pursuit.context.agent * 8L + leg) >>> 1) % 360);
        Vec2 side = new Vec2(target.radius() + pursuit.range() + CLEARANCE * self.radius(), 0).rotated(heading);
        return new Vec3(
                target.x() + side.x(), target.y() + side.y(), target.centerZ() + level + CLEARANCE * self.radius());
    }
}
