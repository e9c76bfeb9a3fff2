package dev.drover.sim.internal.orders.pursuit;

import dev.drover.body.Sighting;
import dev.drover.body.Status;
import dev.drover.body.internal.StallWatch;
import dev.drover.body.internal.SurfaceDistance;
import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.internal.Numbers;
import dev.drover.sim.internal.agents.Motor;
import dev.drover.sim.internal.orders.OrderContext;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.state.internal.Resume;
import org.jspecify.annotations.Nullable;

/**
 * How a pursuer whose motor finds the way closes in. It comes only as far down or up as it must. A flyer that others
 * hold off, or whose straight way leads to no clear line, goes to a place from {@link AirPositions}. A follower climbs
 * over the others instead, and tries another side. The motor of a body that roams freely says when it is blocked.
 */
final class DirectPursuit {
    /** In seconds: how long the agent may get no nearer. */
    private static final double PATIENCE = 1.5;

    private static final int SIDES = 3;

    /** In radii: from how far beyond the range it can be held off, and how far out and up it goes round. */
    private static final double NEAR = 12;

    private static final double CLEARANCE = 3;

    /** In radii beyond the range: from where a flyer asks whether it needs such a place. */
    private static final double LOOK_AHEAD = 40;

    /** The most such places that it tries for one target where that stands, and the seconds that it has for each. */
    private static final int PLACES = 4;

    private static final double SECONDS_FOR_PLACE = 60;

    private final Pursuit pursuit;
    private final AirPositions airPositions;
    private final StallWatch stall = new StallWatch();

    /** It counts up: the agent closes in while it is even, and goes round while it is odd. */
    private int leg;

    /** The place that it flies to, if any; and where the target was, and when, as that was chosen. */
    private @Nullable Vec3 place;

    private Vec3 chosenFor = new Vec3(0, 0, 0);
    private double chosenAt;
    private int placesTried;

    /** Whether it has been in range with something between them. It then makes for the target itself. */
    private boolean wasWalledOff;

    DirectPursuit(Pursuit pursuit, AirPositions airPositions) {
        this.airPositions = airPositions;
        this.pursuit = pursuit;
    }

    void reset() {
        place = null;
        placesTried = 0;
        stall.reset();
        leg = 0;
        wasWalledOff = false;
    }

    /** What it has tried for one target counts for the next beside it, or two could have it try for ever. */
    void noteNewTarget() {
        Sighting target = pursuit.target;
        Vec3 at = new Vec3(target.x(), target.y(), target.z());
        if (at.distanceTo(chosenFor) > NEAR * pursuit.radius()) {
            reset();
        }
        chosenFor = at;
        wasWalledOff = false;
    }

    /** Returns {@code MOVING}, or the status with which the agent must stand. */
    Status closeIn(double speed) {
        if (!pursuit.context.motor().flies(pursuit.context.agent) || !pursuit.needsSlot()) {
            return headForTarget(speed);
        }
        Status byPlace = flyToPlace();
        if (byPlace != null) {
            return byPlace;
        }
        // A route to a point on a building ends some way off its wall, which may be out of range.
        Status status = headForTarget(speed);
        return status == Status.UNREACHABLE && placesTried < PLACES && trySetOffForPlace() ? Status.MOVING : status;
    }

    /** As {@link #closeIn}, or null if the flyer needs no place, or there is none. */
    private @Nullable Status flyToPlace() {
        OrderContext context = pursuit.context;
        Motor motor = context.motor();
        Vec3 target = new Vec3(pursuit.target.x(), pursuit.target.y(), pursuit.target.z());
        if (pursuit.footprint() == null && target.distanceTo(chosenFor) > CLEARANCE * pursuit.radius()) {
            chosenFor = target;
            place = null;
            placesTried = 0;
        }
        double left = motor.costLeft(context.agent);
        if (place != null && left > 0) {
            stall.updateAt(left, 0.2 * pursuit.radius(), context.now());
        }
        boolean isHeldOff = stall.seconds() > PATIENCE && left < NEAR * pursuit.radius();
        if (place != null
                && motor.status(context.agent) == Status.MOVING
                && !isHeldOff
                && left != 0
                && context.now() < chosenAt + SECONDS_FOR_PLACE) {
            return Status.MOVING;
        } else if (place != null && !isHeldOff && airPositions.isWalledOff(pursuit, place)) {
            // The motor has looked for a way in, and would only do so again for the next place.
            return Status.UNREACHABLE;
        } else if (placesTried >= PLACES) {
            place = isHeldOff ? null : place;
            return place == null ? null : Status.UNREACHABLE;
        } else if (pursuit.targetRuns()
                || (place == null
                        && (pursuit.gap() > pursuit.range() + LOOK_AHEAD * pursuit.radius()
                                || airPositions.canHitOnTheWayTo(pursuit, goalOfLeg())))) {
            place = null;
            return null;
        }
        return trySetOffForPlace() ? Status.MOVING : null;
    }

    private boolean mayTakePlace() {
        return pursuit.context.motor().flies(pursuit.context.agent) && pursuit.needsSlot() && placesTried < PLACES;
    }

    private boolean trySetOffForPlace() {
        OrderContext context = pursuit.context;
        Vec3 found = airPositions.find(pursuit, placesTried);
        place = found;
        placesTried = found == null ? PLACES : placesTried + 1;
        if (found == null) {
            return false;
        }
        chosenAt = context.now();
        stall.stallFor(Double.POSITIVE_INFINITY, 0);
        context.waitInPlace();
        context.motor().routeTowards(context.agent, context.destinationAt(found), Double.POSITIVE_INFINITY, false);
        return true;
    }

    private Status headForTarget(double speed) {
        OrderContext context = pursuit.context;
        Sighting self = pursuit.self;
        Sighting target = pursuit.target;
        Status status = context.motor().status(context.agent);
        boolean roams = context.motor().roamsFreely();
        if (roams && (status == Status.BLOCKED || status == Status.UNREACHABLE)) {
            stall.reset();
            leg += leg % 2;
        }
        Vec3 goal = goalOfLeg();
        double distance = leg % 2 == 0
                ? pursuit.gap()
                : Numbers.length(goal.x() - self.x(), goal.y() - self.y(), goal.z() - self.z());
        if (target.speed() > 0) {
            stall.reset();
            // The sides that it has tried count only for a target that stays where it is.
            leg = leg % 2 == 0 && pursuit.targetRuns() ? 0 : leg;
        }
        stall.updateAt(distance, 0.2 * self.radius(), context.now());
        double left = context.motor().costLeft(context.agent);
        boolean stalled = stall.seconds() > PATIENCE && left < pursuit.range() + target.radius() + NEAR * self.radius();
        boolean goesRound = roams && left > pursuit.gap() + target.radius() + CLEARANCE * self.radius();
        boolean isHeldOff = stalled && leg % 2 == 0 && !goesRound;
        if (isHeldOff && (left == 0 || !roams)) {
            return left == 0 ? Status.UNREACHABLE : Status.BLOCKED;
        } else if (isHeldOff && mayTakePlace() && trySetOffForPlace()) {
            return Status.MOVING;
        } else if (isHeldOff
                ? leg < 2 * SIDES
                        && !wasWalledOff
                        && !pursuit.needsSlot()
                        && context.motor().flies(context.agent)
                : leg % 2 == 1 && (stall.seconds() > PATIENCE || distance < self.radius() || target.speed() > 0)) {
            leg++;
            stall.reset();
            goal = goalOfLeg();
        }
        goal = leg % 2 == 0 && context.motor().air(context.agent) != null
                ? airPositions.shortOfObstacle(pursuit, goal)
                : goal;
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
        out.putInts(new int[] {leg, placesTried}, 2);
        out.putOptionalVec3(place);
        out.putVec3(chosenFor);
        out.putDouble(chosenAt);
        out.putBoolean(wasWalledOff);
    }

    void restore(StateReader in) {
        stall.restore(in);
        leg = in.getInt();
        placesTried = in.getInt();
        place = in.getOptional(Resume::vec3);
        chosenFor = Resume.vec3(in);
        chosenAt = Resume.number(in);
        wasWalledOff = in.getBoolean();
    }

    private Vec3 goalOfLeg() {
        Sighting self = pursuit.self;
        Sighting target = pursuit.target;
        wasWalledOff |= pursuit.gap() <= pursuit.range() && !pursuit.hasLine();
        double height = SurfaceDistance.heightOf(target.kind());
        double level = (height + (wasWalledOff ? 0 : pursuit.range())) / 2;
        if (leg % 2 == 0) {
            Vec3 goal = overTarget(level);
            // A point beyond a floor or a roof would have its route lead to another storey.
            return level > height / 2 && airPositions.isPartedFromTarget(pursuit, goal) ? overTarget(height / 2) : goal;
        }
        int heading = (int) ((Numbers.mix(pursuit.context.agent * 8L + leg) >>> 1) % 360);
        Vec2 side = new Vec2(target.radius() + pursuit.range() + CLEARANCE * self.radius(), 0).rotated(heading);
        return new Vec3(
                target.x() + side.x(), target.y() + side.y(), target.centerZ() + level + CLEARANCE * self.radius());
    }

    /** The position over the target that is nearest to its own height, and within that much of the target's middle. */
    private Vec3 overTarget(double level) {
        Sighting self = pursuit.self;
        Sighting target = pursuit.target;
        double center = Numbers.clamp(self.centerZ(), target.centerZ() - level, target.centerZ() + level);
        double z =
                Math.max(Math.min(self.z(), target.z() + 1.05 * self.radius()), center - (self.centerZ() - self.z()));
        return new Vec3(target.x(), target.y(), z);
    }
}
