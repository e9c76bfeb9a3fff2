package dev.drover.sim.internal.orders.formation;

import dev.drover.body.AgentId;
import dev.drover.body.Kind;
import dev.drover.body.Sighting;
import dev.drover.body.Status;
import dev.drover.body.internal.EventLog;
import dev.drover.body.internal.Headway;
import dev.drover.geometry.Angles;
import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.internal.IntList;
import dev.drover.internal.Numbers;
import dev.drover.internal.Require;
import dev.drover.nav.Destination;
import dev.drover.nav.internal.NavQueries;
import dev.drover.nav.internal.air.AirQueries;
import dev.drover.sim.internal.agents.AgentIndex;
import dev.drover.sim.internal.agents.Motor;
import dev.drover.sim.internal.orders.OrderContext;
import dev.drover.sim.internal.orders.OrderHandler;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.state.internal.Resume;
import dev.drover.state.internal.SavedRecord;
import dev.drover.world.Cell;
import org.jspecify.annotations.Nullable;

/**
 * Keeps one member of a {@link FormationGroup} to its slot: by routes among the crowd, and directly if its motor finds
 * the way.
 */
public final class FormationHandler implements OrderHandler {
    /** In seconds: the time in which the member means to close on its slot. */
    private static final double CLOSING = 0.4;

    /** In seconds: the stall after which it takes a route, and that after which the group leaves it behind. */
    private static final double REROUTE_AFTER = 0.7;

    private static final double LEFT_BEHIND_AFTER = 4;

    /**
     * In radii: how near its slot it stands still, and how near it counts as there. Both double for one that cannot
     * pivot.
     */
    private static final double STILL = 0.12;

    private static final double THERE = 0.24;

    /** In radii, likewise: how near it must be to have arrived when the group ends. */
    private static final double SETTLED = 1;

    /** In cells: one that cannot see its slot routes to a point of the group's path, and these are this far apart. */
    private static final double WAYPOINT_SPACING = 3;

    /** In cells, besides the group's breadth: from this lag on, it looks for the best way and not for any. */
    private static final double FAR_BEHIND = 16;

    /** A flyer whose slot is behind an obstacle tries so many places between that and the path. */
    private static final int SQUEEZES = 4;

    /** In radii: how near to such a place will do, since others may stand there. */
    private static final double CROWDED = 6;

    /** The distance to its slot at its last review. */
    double lag;

    /** Whether walls kept it from its slot then. */
    boolean isSqueezed;

    private final OrderContext context;
    private final AgentIndex agentIndex;
    private final int agent;
    private final FormationGroup group;
    private final CoveredPoints coveredPoints;
    private final int member;
    private final Runnable onDeserted;

    /** By the clock: until when it goes by a route, because bodies were in its way. */
    private double routesUntil;

    private boolean fights;

    /** It joins the group. {@code onDeserted} runs if it is the last to leave. */
    FormationHandler(
            OrderContext context,
            AgentIndex agentIndex,
            FormationGroup group,
            CoveredPoints coveredPoints,
            Runnable onDeserted) {
        this.coveredPoints = coveredPoints;
        this.agentIndex = agentIndex;
        this.context = context;
        this.group = group;
        this.onDeserted = onDeserted;
        agent = context.agent;
        member = FormationPlan.memberNumber(group.order, context.agents.ids.idAt(agent));
        group.join(member, this);
    }

    /** Says whether the member has left its slot for a fight. */
    public void setFighting(boolean now) {
        group.countFighters((now ? 1 : 0) - (fights ? 1 : 0));
        fights = now;
    }

    /** Halts the group for the member's fight, and tells it of that enemy, if any. */
    public void noteFight(@Nullable AgentId enemy) {
        group.noteFight(enemy);
    }

    public boolean isGroupFighting() {
        return group.isFighting();
    }

    /** The enemy that the group has last fought with, if it fights. */
    public @Nullable AgentId enemyOfGroup() {
        return group.isFighting() ? group.enemy : null;
    }

    /** In degrees. */
    public double endFacing() {
        return Angles.heading(group.endFacing().x(), group.endFacing().y());
    }

    Vec2 position() {
        return context.position().xy();
    }

    Kind kind() {
        return context.kind();
    }

    @Nullable
    NavQueries nav() {
        return context.nav();
    }

    double topSpeed() {
        return context.topSpeed();
    }

    double groundSpeed() {
        return context.groundSpeed();
    }

    boolean isStuck() {
        return context.motor().status(agent) != Status.MOVING
                || context.headway().stall(agent) > LEFT_BEHIND_AFTER;
    }

    /** Whether a body of that kind would overlap there one that is no member and will not make way, such as a tower. */
    boolean isTakenByBlocker(Vec3 place, Kind kind) {
        IntList near = new IntList();
        Sighting other = new Sighting();
        agentIndex.listWithin(place.x(), place.y(), kind.radius(), kind.radius(), team -> true, near);
        for (int index = 0; index < near.size(); index++) {
            int body = near.get(index);
            context.agents.pose(body, other);
            if (context.agents.status(body) == Status.HOLDING
                    && context.agents.motor(body).equals(context.motor())
                    && context.headway().standsInWayOf(body, agent)
                    && FormationPlan.memberNumber(group.order, context.agents.ids.idAt(body)) < 0
                    && Math.abs(other.z() - place.z()) < kind.height()
                    && Numbers.length(other.x() - place.x(), other.y() - place.y()) < other.radius() + kind.radius()) {
                return true;
            }
        }
        return false;
    }

    /** Whether its route is barred. One that has only stood by during a fight has no route. */
    boolean isBlocked() {
        return context.motor().status(agent) == Status.BLOCKED
                && context.motor().lastDestination(agent) != null;
    }

    /**
     * A body of the crowd may have coasted on since its lag was measured. A motor that finds its own way stops less
     * exactly.
     */
    boolean isInPlace() {
        if (context.nav() == null) {
            return lag <= tolerance(2 * THERE);
        }
        return lag
                        + 2
                                * FormationGroup.INTERVAL
                                * context.motor().poses().velocity(agent).length()
                <= tolerance(THERE);
    }

    @Override
    public void begin() {
        lag = position().distanceTo(group.slotOf(member));
        context.waitInPlace();
    }

    @Override
    public double review() {
        group.update(context.now());
        if (group.isAtItsEnd() && context.hasNextOrder()) {
            context.report(EventLog.WAYPOINT_PASSED);
            return DONE;
        }
        NavQueries nav = context.nav();
        Vec3 here = context.position();
        Vec2 slot = group.slotOf(member);
        Vec2 goal = nav == null
                ? withinSightOfPath(slot)
                : group.slotsAreFree
                        ? slot
                        : new SlotSqueeze(
                                        group, member, nav, here, context.kind().radius())
                                .squeezed(slot);
        isSqueezed = !goal.equals(slot);
        Vec3 place = onItsFloor(goal, nav);
        boolean isOnOtherFloor = (nav != null ? nav.hasStoreys() : group.path.isInTheAir)
                && Math.abs(place.z() - here.z()) > context.kind().height() / 2;
        lag = Math.max(here.xy().distanceTo(goal), isOnOtherFloor ? Math.abs(place.z() - here.z()) : 0);
        if (group.isOver) {
            finish(place, nav);
            coveredPoints.noteEnd(agent, group.order.destination());
            return DONE;
        } else if (nav == null) {
            steerDirectly(place, here);
        } else if (!context.headway().isOnLink(agent)) {
            steerInCrowd(nav, place, here);
        }
        return FormationGroup.INTERVAL;
    }

    @Override
    public void end() {
        setFighting(false);
        group.leave(member);
        if (group.isDeserted()) {
            onDeserted.run();
        }
    }

    @Override
    public void noteNewMotor() {
        begin();
    }

    @Override
    public double costLeft(double leg) {
        return group.path.length() - group.along + lag;
    }

    @Override
    public void restoreProgress(SavedRecord saved) {
        lag = position().distanceTo(group.slotOf(member));
    }

    @Override
    public void saveResume(StateWriter out) {
        out.putEach(lag, routesUntil);
        out.putBoolean(isSqueezed);
    }

    @Override
    public void restoreResume(StateReader in) {
        lag = Require.notNegative("lag", Resume.number(in));
        routesUntil = Resume.number(in);
        isSqueezed = in.getBoolean();
    }

    private double tolerance(double radii) {
        Kind kind = context.kind();
        return radii * kind.radius() * (kind.turnRadius() > 0 ? 2 : 1);
    }

    /**
     * For a flyer, a point beside the group's path that no obstacle parts from that. It is as near to the slot as can
     * be.
     */
    private Vec2 withinSightOfPath(Vec2 slot) {
        AirQueries air =
                group.path.isInTheAir || group.isAtItsEnd() ? context.motor().air(agent) : null;
        if (air == null) {
            return slot;
        }
        Vec3 base = placeOnPath();
        double z = group.path.isInTheAir
                ? base.z()
                : group.order.destination().z().orElse(context.position().z());
        for (int part = SQUEEZES; part > 0; part--) {
            Vec2 point = part == SQUEEZES
                    ? slot
                    : base.xy().plus(slot.minus(base.xy()).times((double) part / SQUEEZES));
            if (air.costOfLine(base.x(), base.y(), z, point.x(), point.y(), z) < Cell.IMPASSABLE) {
                return point;
            }
        }
        // A path that ends inside an obstacle says nothing of the slots round that.
        return group.path.isInTheAir || air.costOfLine(base.x(), base.y(), z, base.x(), base.y(), z) < Cell.IMPASSABLE
                ? base.xy()
                : slot;
    }

    private Vec3 placeOnPath() {
        return group.path.positionAt(group.isAtItsEnd() ? group.along : group.alongOf(member));
    }

    /** A point beside the group's path, on the floor that leads there from the path. */
    private Vec3 onItsFloor(Vec2 point, @Nullable NavQueries nav) {
        Vec3 base = placeOnPath();
        double z = nav != null && nav.hasStoreys()
                ? nav.floorAfter(base.x(), base.y(), base.z(), point.x(), point.y())
                : Double.NaN;
        return new Vec3(point.x(), point.y(), Double.isNaN(z) ? base.z() : z);
    }

    private static Destination pointAt(Vec3 place, @Nullable NavQueries nav) {
        return nav != null && nav.hasStoreys()
                ? Destination.point(place.x(), place.y(), place.z())
                : Destination.point(place.x(), place.y());
    }

    private void steerDirectly(Vec3 goal, Vec3 here) {
        double speed = velocityTo(goal.xy(), here).length() + (group.speed == 0 ? topSpeed() / 8 : 0);
        if (group.path.isInTheAir) {
            // A point further ahead could lie beyond a wall.
            context.motor()
                    .headFor(
                            agent,
                            goal.x(),
                            goal.y(),
                            goal.z(),
                            Numbers.length(speed, (goal.z() - here.z()) / CLOSING));
            return;
        }
        Vec2 ahead = goal.xy().plus(group.directionOf(member).times(2 * group.speed * CLOSING));
        context.motor()
                .headFor(
                        agent,
                        ahead.x(),
                        ahead.y(),
                        group.order.destination().z().orElse(here.z()),
                        speed);
    }

    private void steerInCrowd(NavQueries nav, Vec3 goal, Vec3 here) {
        Headway headway = context.headway();
        double radius = context.kind().radius();
        if (lag > 3 * radius
                && ((headway.stall(agent) > REROUTE_AFTER && headway.meetsBlocker(agent))
                        || headway.isDetouring(agent))) {
            routesUntil = context.now() + 3 * REROUTE_AFTER;
        }
        boolean mayGoStraight = context.now() >= routesUntil || lag < 3 * radius;
        if (lag < radius || (mayGoStraight && isStraightOn(nav, here, goal))) {
            Vec2 velocity = velocityTo(goal.xy(), here);
            double speed = group.speed == 0 && lag < tolerance(STILL) ? 0 : velocity.length();
            Vec2 ahead = velocity.times(group.speed == 0 ? CLOSING : 4 * CLOSING);
            context.motor().headFor(agent, here.x() + ahead.x(), here.y() + ahead.y(), here.z(), speed);
            return;
        }
        isSqueezed = true;
        if (!headway.isBusy(agent)) {
            double apart = WAYPOINT_SPACING * Math.max(nav.cellSize(), radius);
            Vec3 waypoint =
                    group.isAtItsEnd() ? goal : group.path.positionAt(Math.ceil(group.alongOf(member) / apart) * apart);
            double speed = Math.max(
                    group.speed,
                    Math.max(
                                    waypoint.xy().distanceTo(here.xy()),
                                    nav.hasStoreys() ? Math.abs(waypoint.z() - here.z()) : 0)
                            / CLOSING);
            context.motor().routeTowards(agent, pointAt(waypoint, nav), speed, false);
        }
    }

    /** One that is far from the group may have a better way, such as a link. */
    private boolean isStraightOn(NavQueries nav, Vec3 here, Vec3 goal) {
        return lag > group.breadth() + FAR_BEHIND * nav.cellSize()
                ? nav.isBestStraight(here.x(), here.y(), here.z(), goal.x(), goal.y(), goal.z())
                : nav.isPassable(here.x(), here.y(), here.z(), goal.x(), goal.y(), goal.z());
    }

    /** One that is ahead of its slot waits for it. */
    private Vec2 velocityTo(Vec2 goal, Vec3 here) {
        Vec2 way = group.directionOf(member);
        Vec2 velocity = way.times(group.speed).plus(goal.minus(here.xy()).times(1 / CLOSING));
        return group.speed > 0 && velocity.dot(way) < 0 && !isSqueezed
                ? velocity.minus(way.times(velocity.dot(way)))
                : velocity;
    }

    /**
     * One that is not in its slot, or may have a height left to gain, goes on alone and reports its own outcome. If
     * walls leave no room for its slot, or the group has been stopped on its way, it gathers round the order's point.
     */
    private void finish(Vec3 goal, @Nullable NavQueries nav) {
        Motor motor = context.motor();
        Destination point = group.order.destination();
        Destination slot = pointAt(goal, nav);

        if (!group.isAtItsEnd() || (!group.reachesPoint && nav != null && nav.canReach(context.position(), point))) {
            motor.moveTo(agent, point);
        } else if (nav == null && isSqueezed && isNearEnd(goal)) {
            // Its squeezed place may be the slot of another, so it takes where it is.
            motor.moveTo(agent, context.destinationAt(context.position()));
        } else if (nav == null && group.path.isInTheAir) {
            motor.moveTo(agent, (isSqueezed ? point : slot).withZ(goal.z()));
        } else if (nav == null && point.z().isPresent()) {
            motor.moveTo(agent, isSqueezed ? point : slot.withZ(point.z().getAsDouble()));
        } else if (lag > tolerance(SETTLED) && !isCrowdedOut(goal, nav)) {
            motor.moveTo(agent, isSqueezed || !group.reachesPoint ? point : slot);
        } else {
            Status status = group.reachesPoint ? Status.ARRIVED : Status.UNREACHABLE;
            motor.endMove(agent, group.reachesPoint ? pointAt(context.position(), nav) : point, status);
            context.agents.reportStatus(agent, status);
            motor.turnWhileIdle(agent, endFacing());
        }
    }

    /** Whether a flyer is within a few radii of its place, and has a free line to that. */
    private boolean isNearEnd(Vec3 place) {
        AirQueries air = context.motor().air(agent);
        Vec3 here = context.position();
        double z = group.path.isInTheAir
                ? place.z()
                : group.order.destination().z().orElse(here.z());
        return air != null
                && here.distanceTo(new Vec3(place.x(), place.y(), z))
                        <= CROWDED * context.kind().radius()
                && air.costOfLine(here.x(), here.y(), here.z(), place.x(), place.y(), z) < Cell.IMPASSABLE;
    }

    /** Whether walls press the formation together, and the member stands in the throng, in sight of its slot. */
    private boolean isCrowdedOut(Vec3 goal, @Nullable NavQueries nav) {
        Vec3 here = context.position();
        return nav != null
                && group.isSqueezed
                && lag <= group.breadth()
                && context.headway().isHeldUp(agent)
                && nav.isPassable(here.x(), here.y(), here.z(), goal.x(), goal.y(), goal.z());
    }
}
