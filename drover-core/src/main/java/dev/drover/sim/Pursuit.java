package dev.drover.sim;

import dev.drover.body.AgentId;
import dev.drover.body.Kind;
import dev.drover.body.Sighting;
import dev.drover.body.Status;
import dev.drover.body.internal.EventLog;
import dev.drover.body.internal.SavedIds;
import dev.drover.crowd.internal.Progress;
import dev.drover.geometry.Angles;
import dev.drover.geometry.Vec2;
import dev.drover.internal.Numbers;
import dev.drover.nav.Destination;
import dev.drover.nav.internal.Aim;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.state.internal.RecordWriter;
import dev.drover.state.internal.Resume;
import dev.drover.state.internal.SavedRecord;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The job of engaging or following. It closes in until it is in range. If standing bodies are in its way it asks {@link Openings}
 * for a way round them, and with none it waits until the one before it leaves, its target moves or a place opens.
 */
final class Pursuit implements Job {
    /** In seconds: the bounds on the time between reviews, the time between those of one that stands, and between choices of a target. Far from its target, the last two are longer. */
    private static final double SHORTEST = 0.06;

    private static final double LONGEST = 1;
    private static final double STANDING = 0.25;
    private static final double CHOOSING = 0.4;

    /** In seconds: the time in which a follower means to close up. */
    private static final double CLOSING = 0.5;

    /** A range below this share of the two radii means touching. */
    private static final double TOUCHING = 0.07;

    /** In radii beyond the range: from where it heads straight in, and from where blockers are for a route to go round. */
    private static final double NEAR = 10;

    private static final double FAR = 24;

    private enum Phase {
        CLOSING("closing"),
        IN_RANGE("inRange"),
        WAITING("waiting");

        final String savedName;

        Phase(String savedName) {
            this.savedName = savedName;
        }
    }

    private final Mission mission;
    private final Missions missions;
    private final Agents agents;
    private final OrderSpec.Pursue order;
    private final Prey prey;
    private final Sidestep sidestep;
    private final Wait wait;
    private final Swoop swoop;
    private final int slot;

    private Phase phase = Phase.CLOSING;
    private double nextChoice;

    /** The last known cost of its route, or 0 while it heads straight in. */
    private double routeCost;

    private boolean goesRoundBlockers;
    private boolean toldInRange;

    Pursuit(Mission mission, OrderSpec.Pursue order, double sight) {
        this.mission = mission;
        this.order = order;
        missions = mission.missions;
        agents = missions.agents;
        slot = mission.slot;
        prey = new Prey(mission, order.target(), sight);
        sidestep = new Sidestep(mission);
        wait = new Wait(missions);
        swoop = new Swoop(mission);
        prey.join();
    }

    /** Whether the nearest enemy is within sight, is seen, and can be got at. */
    static boolean findsFight(Mission mission, double range, double sight) {
        Missions missions = mission.missions;
        Agents agents = missions.agents;
        agents.sight(mission.slot, missions.self);
        int enemy =
                missions.directory.nearestByGap(null, missions.self, agents.team(mission.slot), mission.slot, sight);
        if (enemy == Locator.NONE || !Prey.sees(missions, enemy)) {
            return false;
        }
        Sighting other = missions.other;
        double reach = rangeTo(missions, range);
        if (!agents.isInCrowd(mission.slot) || Gaps.between(missions.self, other) <= reach) {
            return true;
        }
        Aim aim = agents.crowd.progress().aim(mission.slot, Destination.point(other.x(), other.y()));
        Vec2 place = aim == null ? null : aim.place().bounds().center();
        return place != null
                && Gaps.between(
                                other,
                                missions.self.kind(),
                                place.x(),
                                place.y(),
                                agents.crowd
                                        .progress()
                                        .lattice(mission.slot)
                                        .walls()
                                        .floorAt(place.x(), place.y()))
                        <= reach;
    }

    /** Up to a quarter less, by the slot, so that those who were ordered together drift apart. */
    static double staggered(int slot, double seconds) {
        return seconds * (1 - (Numbers.mix(slot) & 255) / 1024.0);
    }

    @Override
    public void begin() {
        mission.leadInPlace();
    }

    @Nullable
    AgentId target() {
        return prey.isGone() ? null : prey.agent;
    }

    /** Even if it is gone; -1 for none. */
    int targetSlot() {
        return prey.agent == null ? -1 : prey.agent.index();
    }

    boolean hasLostTarget() {
        return prey.isGone();
    }

    boolean isInRange() {
        return phase == Phase.IN_RANGE || (toldInRange && !order.fights());
    }

    boolean stands() {
        return phase != Phase.CLOSING;
    }

    /** The place that it is on its way to, which others leave to it. */
    @Nullable
    Vec2 claim() {
        return sidestep.end();
    }

    /** The agent has been moved, or is of another kind or team. */
    void startOver() {
        prey.join();
        sidestep.drop();
        routeCost = 0;
        nextChoice = 0;
        phase = phase == Phase.WAITING ? Phase.CLOSING : phase;
    }

    @Override
    public double review() {
        agents.sight(slot, missions.self);
        AgentId before = prey.agent;
        if (!findTarget()) {
            leaveRange();
            mission.gait().stop(slot, Status.IDLE);
            phase = Phase.CLOSING;
            return prey.isOpenEnded() && !mission.hasMoreToDo() ? staggered(slot, 2 * STANDING) : DONE;
        }
        if (!Objects.equals(before, prey.agent)) {
            toldInRange = false;
            swoop.reset();
            wait.turnToNewTarget();
        }
        if (agents.isInCrowd(slot) && agents.crowd.progress().isOnLink(slot)) {
            return SHORTEST;
        } else if (isThere()) {
            return stayInRange();
        }
        leaveRange();
        return phase == Phase.WAITING && keepsWaiting() ? staggered(slot, STANDING * (isNear() ? 1 : 3)) : closeIn();
    }

    @Override
    public void end() {
        leaveRange();
        prey.leave();
    }

    @Override
    public Pursuit pursuit() {
        return this;
    }

    @Override
    public double costLeft(double leg) {
        return Math.max(0, Math.max(routeCost, prey.gap) - order.range());
    }

    @Override
    public void saveProgress(RecordWriter record) {
        record.text("phase", phase.savedName).flag("reportedInRange", toldInRange);
        SavedIds.put(record, "target", prey.agent);
        SavedIds.put(record, "behind", wait.behind());
    }

    @Override
    public void restoreProgress(SavedRecord saved) {
        phase = saved.constant("phase", Phase.values(), each -> each.savedName);
        toldInRange = saved.flag("reportedInRange");
        prey.agent = SavedIds.get(saved, "target");
        agents.sight(slot, missions.self);
        if (prey.look()) {
            AgentId behind = SavedIds.get(saved, "behind");
            wait.begin(behind, agents.status(slot) == Status.BLOCKED && behind == null);
        }
    }

    @Override
    public void save(StateWriter out) {
        out.putInt(phase == Phase.CLOSING ? 0 : phase == Phase.IN_RANGE ? 1 : 2);
        out.putOptional(prey.agent, AgentId::save);
        out.putEach(prey.gap, nextChoice, routeCost);
        out.putBoolean(goesRoundBlockers);
        out.putBoolean(toldInRange);
        sidestep.save(out);
        wait.save(out);
        swoop.save(out);
    }

    @Override
    public void restore(StateReader in) {
        int saved = in.getInt();
        phase = saved == 0 ? Phase.CLOSING : saved == 1 ? Phase.IN_RANGE : Phase.WAITING;
        prey.agent = in.getOptional(AgentId::read);
        prey.gap = Resume.number(in);
        nextChoice = Resume.number(in);
        routeCost = Resume.span(in);

        goesRoundBlockers = in.getBoolean();
        toldInRange = in.getBoolean();
        sidestep.restore(in);
        wait.restore(in);
        swoop.restore(in);
    }

    private static double rangeTo(Missions missions, double range) {
        return Math.max(range, TOUCHING * (missions.self.radius() + missions.other.radius()));
    }

    private double range() {
        return rangeTo(missions, order.range());
    }

    private double radius() {
        return missions.self.radius();
    }

    private boolean isNear() {
        return prey.gap < range() + NEAR * radius();
    }

    private boolean findTarget() {
        boolean found = prey.locate();
        if (!found) {
            sidestep.drop();
        }
        if (found && (missions.clock < nextChoice || prey.gap <= range() || sidestep.isUnderWay())) {
            return true;
        }
        found = prey.choose();
        nextChoice = missions.clock + staggered(slot, CHOOSING * (isNear() ? 1 : phase == Phase.WAITING ? 12 : 4));
        return found;
    }

    /** A follower stops only when its leader does, and lets itself be pushed a little way off. */
    private boolean isThere() {
        if (order.fights()) {
            return prey.gap <= range() - (phase == Phase.IN_RANGE ? 0 : 0.02 * radius());
        }
        boolean inRange = prey.gap <= range() + (phase == Phase.IN_RANGE ? radius() : 0);
        tellInRange(inRange || (toldInRange && prey.gap <= range() + 2 * radius()));
        return inRange
                && (phase == Phase.IN_RANGE
                        || missions.other.speed() < 0.2 * agents.kind(slot).speed());
    }

    private double stayInRange() {
        if (phase != Phase.IN_RANGE) {
            phase = Phase.IN_RANGE;
            sidestep.drop();
            routeCost = 0;
            mission.gait().stop(slot, order.fights() ? Status.HOLDING : Status.ARRIVED);
            missions.openings.noteChange();
        }
        tellInRange(true);
        if (order.fights()) {
            mission.gait()
                    .glance(
                            slot,
                            Angles.heading(
                                    missions.other.x() - missions.self.x(), missions.other.y() - missions.self.y()));
        } else if (mission.hasMoreToDo()) {
            return DONE;
        }
        double parting = missions.other.speed() + missions.self.speed();
        return parting == 0
                ? staggered(slot, STANDING)
                : Numbers.clamp((range() - prey.gap) / parting, SHORTEST, STANDING);
    }

    private void tellInRange(boolean inRange) {
        if (inRange && !toldInRange) {
            mission.report(EventLog.IN_RANGE);
        }
        toldInRange = inRange;
    }

    private void leaveRange() {
        if (phase == Phase.IN_RANGE) {
            phase = Phase.CLOSING;
            swoop.reset();
            toldInRange &= !order.fights();
            missions.openings.noteOpening();
        }
    }

    private boolean keepsWaiting() {
        boolean goesOn = wait.isOver(prey.gap)
                || (wait.isBehindSomebody() && order.fights() && sidestep.findAgain(prey, range(), wait.ahead()));
        if (goesOn) {
            phase = Phase.CLOSING;
            nextChoice = Math.min(nextChoice, missions.clock + CHOOSING);
            swoop.reset();
            mission.report(EventLog.RESUMED);
        }
        return !goesOn;
    }

    private double closeIn() {
        if (!agents.isInCrowd(slot)) {
            return closeInAlone();
        }
        Progress progress = agents.crowd.progress();
        boolean gaveUp = sidestep.isUnderWay() && !sidestep.follow();
        if (!sidestep.isUnderWay() && (gaveUp || progress.isHeldUp(slot)) && meetsStandingBody(progress)) {
            return staggered(slot, STANDING);
        }
        if (sidestep.isUnderWay()) {
            return Numbers.clamp(radius() / agents.kind(slot).speed() / 2, SHORTEST, STANDING);
        }
        boolean near = isNear();
        goesRoundBlockers &= !near;
        double dx = missions.other.x() - missions.self.x();
        double dy = missions.other.y() - missions.self.y();
        double across = Numbers.length(dx, dy);
        double share = 1 - (radius() + missions.other.radius() + range() / 2) / (across + Double.MIN_NORMAL);
        if (share <= 0 && prey.gap > range()) {
            return stand(Status.UNREACHABLE, null);
        }
        double x = missions.self.x() + Math.max(0, share) * dx;
        double y = missions.self.y() + Math.max(0, share) * dy;
        if (!goesRoundBlockers && (near ? progress.canHeadFor(slot, x, y) : progress.isBestStraight(slot, x, y))) {
            routeCost = 0;
            mission.gait().lead(slot, missions.other.x(), missions.other.y(), 0, pace());
        } else if (!progress.isBusy(slot) && !route(progress)) {
            return stand(Status.UNREACHABLE, null);
        }
        return timeToMeeting();
    }

    /** Returns false if it is as near as it can get. */
    private boolean route(Progress progress) {
        Destination going = progress.goal(slot);
        double cost = going == null ? Double.NaN : progress.costLeft(slot);
        routeCost = Double.isNaN(cost) ? Math.max(routeCost, prey.gap) : cost;
        Destination place = prey.trail().placeFor(Math.max(routeCost, prey.gap), missions.other, missions.clock);
        Aim aim = place.isCells() ? progress.aim(slot, place) : null;
        place = aim != null && !aim.reachable() ? missions.trails.roughly(missions.other) : place;
        if (cost < radius() / 2 && place.equals(going)) {
            return false;
        }
        mission.gait().track(slot, place, pace(), prey.trail().isCrowded());
        return true;
    }

    /** Returns whether it now waits. */
    private boolean meetsStandingBody(Progress progress) {
        int before = missions.openings.bodyBefore(slot);
        if (before == Locator.NONE) {
            // Behind others who move, it need not wait until it has got to the front to see that the places there are
            // taken.
            if (order.fights() && routeCost == 0 && isNear() && missions.other.speed() == 0) {
                sidestep.findAgain(prey, range(), new Vec2(missions.self.x(), missions.self.y()));
            }
            return false;
        }
        wait.noteWay(progress, slot, routeCost);
        if (order.fights() && sidestep.find(prey, range(), wait.ahead())) {
            return false;
        } else if (prey.gap > range() + (order.fights() ? FAR : NEAR) * radius()
                && progress.blocks(before, agents.team(slot))) {
            goesRoundBlockers = true;
            return false;
        }
        stand(order.fights() ? Status.BLOCKED : Status.ARRIVED, agents.roster.idAt(before));
        return true;
    }

    private double closeInAlone() {
        Status status = swoop.closeIn(prey.gap, range(), pace());
        return status == Status.MOVING ? Math.min(STANDING, timeToMeeting()) : stand(status, null);
    }

    private double stand(Status status, @Nullable AgentId behind) {
        phase = Phase.WAITING;
        wait.begin(behind, status == Status.BLOCKED && behind == null);
        mission.gait().stop(slot, status);
        mission.report(
                status == Status.BLOCKED
                        ? EventLog.BLOCKED
                        : status == Status.ARRIVED ? EventLog.ARRIVED : EventLog.UNREACHABLE);
        return staggered(slot, STANDING);
    }

    /** A follower eases into its leader's pace. An attacker that could not stop within a radius slows in time. */
    private double pace() {
        Kind kind = agents.kind(slot);
        double left = Math.max(routeCost, prey.gap);
        return missions.other.speed()
                + (order.fights()
                        ? Math.sqrt(2 * kind.acceleration() * (Math.max(0, left - range()) / 2 + radius()))
                        : Math.max(-missions.other.speed(), (left - 0.8 * range()) / CLOSING));
    }

    private double timeToMeeting() {
        Kind theirs = missions.other.kind();
        double closing = agents.kind(slot).speed() + (theirs == null ? 0 : theirs.speed());
        return Numbers.clamp((prey.gap - range()) / closing, SHORTEST, staggered(slot, LONGEST));
    }
}
