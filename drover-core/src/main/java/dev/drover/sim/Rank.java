package dev.drover.sim;

import dev.drover.body.Kind;
import dev.drover.body.Status;
import dev.drover.body.internal.EventLog;
import dev.drover.crowd.internal.Progress;
import dev.drover.geometry.Angles;
import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.internal.Require;
import dev.drover.nav.Destination;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.state.internal.Resume;
import dev.drover.state.internal.SavedRecord;

/** The job of one member of a {@link Squad}: to keep to its slot. */
final class Rank implements Job {
    /** In seconds: the time in which it means to close on its slot, the stall after which it takes a route, and that after which it is left behind. */
    private static final double CLOSING = 0.4;

    private static final double BARRED = 0.7;
    private static final double STUCK = 4;

    /** In radii: how near its slot it stands still, and how near it counts as there. Both are doubled for one that cannot pivot. */
    private static final double STILL = 0.12;

    private static final double THERE = 0.24;

    /** In cells: one that cannot see its slot routes to a point of the spine, and these are this far apart. */
    private static final double CRUMBS = 3;

    private static final int SQUEEZES = 4;

    /** The distance to its slot at its last review. */
    double lag;

    /** Whether walls kept it from its slot then. */
    boolean isSqueezed;

    private final Mission mission;
    private final Missions missions;
    private final Agents agents;
    private final int slot;
    private final Squad squad;
    private final int member;

    /** Until when it goes by a route, because bodies were in its way. */
    private double routesUntil;

    Rank(Mission mission) {
        this.mission = mission;
        missions = mission.missions;
        agents = missions.agents;
        slot = mission.slot;
        squad = missions.squads.computeIfAbsent(mission.order, order -> Squad.muster(missions, order));
        member = squad.join(this, agents.roster.idAt(slot));
    }

    @Override
    public void begin() {
        lag = agents.position(slot).xy().distanceTo(squad.slotOf(member));
        mission.leadInPlace();
    }

    double topSpeed() {
        return agents.kind(slot).speed();
    }

    boolean isStuck() {
        return agents.status(slot) != Status.MOVING
                || (agents.isInCrowd(slot) && agents.crowd.progress().stall(slot) > STUCK);
    }

    boolean isInPlace() {
        return lag <= tolerance(agents.isInCrowd(slot) ? THERE : 2 * THERE);
    }

    @Override
    public double review() {
        squad.moveOn();
        if (squad.isAtItsEnd() && mission.hasMoreToDo()) {
            mission.report(EventLog.WAYPOINT_PASSED);
            return DONE;
        }
        Vec3 here = agents.position(slot);
        Vec2 wanted = squad.slotOf(member);
        Vec2 place = agents.isInCrowd(slot) ? squeezed(wanted) : wanted;
        isSqueezed = !place.equals(wanted);
        lag = here.xy().distanceTo(place);
        if (squad.isOver) {
            finish(place);
            return DONE;
        } else if (!agents.isInCrowd(slot)) {
            Vec2 ahead = place.plus(squad.wayOf(member).times(2 * squad.speed * CLOSING));
            mission.gait()
                    .lead(
                            slot,
                            ahead.x(),
                            ahead.y(),
                            here.z(),
                            velocityTo(place, here).length() + (squad.speed == 0 ? topSpeed() / 8 : 0));
        } else if (!agents.crowd.progress().isOnLink(slot)) {
            steerInCrowd(place, here);
        }
        return Squad.INTERVAL;
    }

    @Override
    public void end() {
        squad.leave(member);
    }

    @Override
    public double costLeft(double leg) {
        return squad.spine.length() - squad.along + lag;
    }

    @Override
    public void restoreProgress(SavedRecord saved) {
        lag = agents.position(slot).xy().distanceTo(squad.slotOf(member));
    }

    @Override
    public void save(StateWriter out) {
        out.putEach(lag, routesUntil);
        out.putBoolean(isSqueezed);
    }

    @Override
    public void restore(StateReader in) {
        lag = Require.notNegative("lag", Resume.number(in));
        routesUntil = Resume.number(in);
        isSqueezed = in.getBoolean();
    }

    private double tolerance(double radii) {
        Kind kind = agents.kind(slot);
        return radii * kind.radius() * (kind.turnRadius() > 0 ? 2 : 1);
    }

    /** The slot, drawn in towards the spine where walls are beside it. It starts in at 45 degrees before a wall that lies ahead. */
    private Vec2 squeezed(Vec2 wanted) {
        Progress progress = agents.crowd.progress();
        Vec2 base = squad.spine.at(squad.alongOf(member));
        if (squad.isAtItsEnd()) {
            return progress.canStandAt(slot, wanted) && progress.canHeadFor(slot, wanted.x(), wanted.y())
                    ? wanted
                    : furthest(base, wanted);
        }
        Vec2 place = furthest(base, wanted);
        double out = place.distanceTo(base);
        Vec2 ahead = place.plus(squad.wayOf(member).times(Math.min(out, squad.spine.length() - squad.along)));
        Vec2 free = furthest(place, ahead);
        if (free.equals(ahead) || out == 0) {
            return place;
        }
        double run = free.distanceTo(place);
        Vec2 gateway = squad.spine.at(squad.alongOf(member)
                + run
                + out / (1 << SQUEEZES)
                + agents.kind(slot).radius());
        double width = furthest(gateway, gateway.plus(place.minus(base))).distanceTo(gateway);
        return width + run >= out ? place : base.plus(place.minus(base).times((width + run) / out));
    }

    /** As far from one point towards the other as it could walk. */
    private Vec2 furthest(Vec2 from, Vec2 to) {
        Progress progress = agents.crowd.progress();
        if (progress.canWalk(slot, from, to)) {
            return to;
        }
        Vec2 free = from;
        Vec2 barred = to;
        for (int halving = 0; halving < SQUEEZES; halving++) {
            Vec2 middle = free.plus(barred).times(0.5);
            boolean open = progress.canWalk(slot, from, middle);
            free = open ? middle : free;
            barred = open ? barred : middle;
        }
        return free;
    }

    private void steerInCrowd(Vec2 place, Vec3 here) {
        Progress progress = agents.crowd.progress();
        double radius = agents.kind(slot).radius();
        if (lag > 3 * radius
                && ((progress.stall(slot) > BARRED && progress.meetsBlocker(slot)) || progress.isDetouring(slot))) {
            routesUntil = missions.clock + 3 * BARRED;
        }
        if (lag < radius
                || ((missions.clock >= routesUntil || lag < 3 * radius)
                        && progress.canHeadFor(slot, place.x(), place.y()))) {
            Vec2 velocity = velocityTo(place, here);
            double speed = squad.speed == 0 && lag < tolerance(STILL) ? 0 : velocity.length();
            Vec2 ahead = velocity.times(squad.speed == 0 ? CLOSING : 4 * CLOSING);
            mission.gait().lead(slot, here.x() + ahead.x(), here.y() + ahead.y(), here.z(), speed);
            return;
        }
        isSqueezed = true;
        if (!progress.isBusy(slot)) {
            double apart = CRUMBS * progress.lattice(slot).cellSize();
            Vec2 crumb = squad.isAtItsEnd() ? place : squad.spine.at(Math.ceil(squad.alongOf(member) / apart) * apart);
            mission.gait()
                    .track(
                            slot,
                            Destination.point(crumb.x(), crumb.y()),
                            Math.max(squad.speed, crumb.distanceTo(here.xy()) / CLOSING),
                            false);
        }
    }

    /** One that is ahead of its slot waits for it. */
    private Vec2 velocityTo(Vec2 place, Vec3 here) {
        Vec2 way = squad.wayOf(member);
        Vec2 velocity = way.times(squad.speed).plus(place.minus(here.xy()).times(1 / CLOSING));
        return squad.speed > 0 && velocity.dot(way) < 0 && !isSqueezed
                ? velocity.minus(way.times(velocity.dot(way)))
                : velocity;
    }

    /** One that is still far off goes on alone, and tells its own outcome. */
    private void finish(Vec2 place) {
        if (lag > 4 * agents.kind(slot).radius()) {
            mission.gait().go(slot, Destination.point(place.x(), place.y()));
            return;
        }
        boolean reached = squad.reachesItsPoint;
        mission.gait().stop(slot, reached ? Status.ARRIVED : Status.UNREACHABLE);
        mission.gait().glance(slot, Angles.heading(squad.spine.lastWay.x(), squad.spine.lastWay.y()));
        mission.report(reached ? EventLog.ARRIVED : EventLog.UNREACHABLE);
    }
}
