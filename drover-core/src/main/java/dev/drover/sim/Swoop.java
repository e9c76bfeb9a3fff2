package dev.drover.sim;

import dev.drover.body.Sighting;
import dev.drover.body.Status;
import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.internal.Numbers;
import dev.drover.internal.Require;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.state.internal.Resume;

/**
 * How a pursuer outside the crowd closes in. It finds its own way, and comes only as far down or up as it must. A flyer that others
 * hold off climbs over them and tries another side. Its own pose is {@link Missions#self}, and its target's {@link Missions#other}.
 */
final class Swoop {
    /** In seconds: how long it may get no nearer. */
    private static final double PATIENCE = 1.5;

    private static final int SIDES = 3;

    /** In radii: from how far beyond the range it can be held off, and how far out and up it goes round. */
    private static final double NEAR = 12;

    private static final double BERTH = 3;

    private final Mission mission;
    private final Missions missions;

    /** The least distance that it has had to where it is going, and when. */
    private double nearest = Double.POSITIVE_INFINITY;

    private double nearestAt;

    /** Counts up: it closes in while this is even, and goes round while it is odd. */
    private int leg;

    Swoop(Mission mission) {
        this.mission = mission;
        missions = mission.missions;
    }

    void reset() {
        nearest = Double.POSITIVE_INFINITY;
        leg = 0;
    }

    /** Returns {@code MOVING}, or why it gives up. */
    Status closeIn(double gap, double range, double speed) {
        Sighting self = missions.self;
        Sighting target = missions.other;
        Vec3 aim = aim(range);
        double distance =
                leg % 2 == 0 ? gap : Numbers.length(aim.x() - self.x(), aim.y() - self.y(), aim.z() - self.z());
        if (distance < nearest - 0.2 * self.radius() || target.speed() > 0) {
            nearest = distance;
            nearestAt = missions.clock;
        }
        double left = mission.gait().costLeft(mission.slot);
        boolean stalled =
                missions.clock - nearestAt > PATIENCE && left < range + target.radius() + NEAR * self.radius();
        if (stalled && leg % 2 == 0 && (left == 0 || leg == 2 * SIDES || !Gaps.isRound(self.kind()))) {
            return left == 0 ? Status.UNREACHABLE : Status.BLOCKED;
        } else if (stalled || (leg % 2 == 1 && (distance < self.radius() || target.speed() > 0))) {
            leg++;
            nearest = Double.POSITIVE_INFINITY;
            aim = aim(range);
        }
        mission.gait().lead(mission.slot, aim.x(), aim.y(), aim.z(), speed);
        return Status.MOVING;
    }

    void save(StateWriter out) {
        out.putEach(nearest, nearestAt);
        out.putInt(leg);
    }

    void restore(StateReader in) {
        nearest = Require.between("the least gap", in.getDouble(), Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);
        nearestAt = Resume.number(in);
        leg = in.getInt();
    }

    private Vec3 aim(double range) {
        Sighting self = missions.self;
        Sighting target = missions.other;
        double level = (Gaps.heightOf(target.kind()) + range) / 2;
        double center = Numbers.clamp(self.centerZ(), target.centerZ() - level, target.centerZ() + level);
        double z =
                Math.max(Math.min(self.z(), target.z() + 1.05 * self.radius()), center - (self.centerZ() - self.z()));
        if (leg % 2 == 0) {
            return new Vec3(target.x(), target.y(), z);
        }
        Vec2 side = new Vec2(target.radius() + range + BERTH * self.radius(), 0)
                .rotated((int) ((Numbers.mix(mission.slot * 8L + leg) >>> 1) % 360));
        return new Vec3(target.x() + side.x(), target.y() + side.y(), target.centerZ() + level + BERTH * self.radius());
    }
}
