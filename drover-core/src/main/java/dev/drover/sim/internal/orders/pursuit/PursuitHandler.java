package dev.drover.sim.internal.orders.pursuit;

import dev.drover.body.AgentId;
import dev.drover.body.Kind;
import dev.drover.body.Sighting;
import dev.drover.body.Status;
import dev.drover.body.internal.EventLog;
import dev.drover.body.internal.SavedIds;
import dev.drover.geometry.Angles;
import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.internal.Numbers;
import dev.drover.nav.internal.NavQueries;
import dev.drover.sim.internal.orders.OrderContext;
import dev.drover.sim.internal.orders.OrderHandler;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.state.internal.RecordWriter;
import dev.drover.state.internal.Resume;
import dev.drover.state.internal.SavedRecord;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Handles engaging and following. The agent closes in until it is in range: by {@link RoutedPursuit} among the crowd,
 * and by {@link DirectPursuit} if its motor finds the way. One that cannot get on stands, until its {@link BlockedWait}
 * ends.
 */
public final class PursuitHandler implements OrderHandler, Pursuer {
    /** In seconds: the bounds on the time between reviews. */
    private static final double SHORTEST = 0.06;

    private static final double LONGEST = 1;

    /**
     * In seconds: between the reviews of one that stands, and between choices of a target. Far from it, both are
     * longer.
     */
    private static final double STANDING = 0.25;

    private static final double CHOOSING = 0.4;

    private enum PursuitPhase {
        CLOSING("closing"),
        IN_RANGE("inRange"),
        WAITING("waiting");

        final String savedName;

        PursuitPhase(String savedName) {
            this.savedName = savedName;
        }
    }

    private final Pursuits pursuits;
    private final Pursuit pursuit;
    private final OrderContext context;
    private final TargetSelector selector;
    private final SlotApproach slotApproach;
    private final BlockedWait wait;
    private final RoutedPursuit routed;
    private final DirectPursuit direct;
    private PursuitPhase phase = PursuitPhase.CLOSING;

    /** By the clock. */
    private double nextChoice;

    private boolean reportedInRange;

    /** Its {@link #rank} while it waits. */
    private int rank = NO_RANK;

    PursuitHandler(Pursuits pursuits, Pursuit pursuit) {
        this.pursuits = pursuits;
        this.pursuit = pursuit;
        context = pursuit.context;
        selector = pursuit.selector;
        slotApproach = new SlotApproach(pursuit, pursuits.attackSlots);
        wait = new BlockedWait(pursuit, pursuits.attackSlots, pursuits.trails);
        routed = new RoutedPursuit(pursuit, pursuits.trails, pursuits.attackSlots, slotApproach, wait);
        direct = new DirectPursuit(pursuit);
    }

    /** Null if there is none, or it is gone. */
    public @Nullable AgentId target() {
        return selector.isTargetGone() ? null : selector.target;
    }

    public boolean isInRange() {
        return (phase == PursuitPhase.IN_RANGE || (reportedInRange && !pursuit.fights)) && !selector.isTargetGone();
    }

    @Override
    public boolean stands() {
        return phase != PursuitPhase.CLOSING;
    }

    @Override
    public int rank() {
        return pursuit.fights || phase == PursuitPhase.CLOSING ? NO_RANK : phase == PursuitPhase.IN_RANGE ? 0 : rank;
    }

    @Override
    public @Nullable Vec2 claim() {
        return slotApproach.end();
    }

    @Override
    public void begin() {
        context.waitInPlace();
    }

    @Override
    public double review() {
        context.agents.pose(context.agent, pursuit.self);
        double seconds = pursue();
        pursuits.noteTarget(context.agent, selector.target);
        return seconds;
    }

    @Override
    public void end() {
        leaveRange();
        selector.leave();
        pursuits.remove(context.agent);
    }

    @Override
    public double costLeft(double leg) {
        return Math.max(0, routed.costLeft() - pursuit.orderedRange);
    }

    @Override
    public void saveProgress(RecordWriter record) {
        record.text("phase", phase.savedName).flag("reportedInRange", reportedInRange);
        SavedIds.put(record, "target", selector.target);
        SavedIds.put(record, "behind", wait.behind());
    }

    @Override
    public void restoreProgress(SavedRecord saved) {
        phase = saved.constant("phase", PursuitPhase.values(), each -> each.savedName);
        reportedInRange = saved.flag("reportedInRange");
        selector.target = SavedIds.get(saved, "target");
        pursuits.noteTarget(context.agent, selector.target);
        context.agents.pose(context.agent, pursuit.self);
        if (!selector.measure()) {
            context.agents.pose(context.agent, pursuit.target);
        }
        wait.begin(context.motor().status(context.agent), SavedIds.get(saved, "behind"));
    }

    @Override
    public void saveResume(StateWriter out) {
        out.putInt(phase == PursuitPhase.CLOSING ? 0 : phase == PursuitPhase.IN_RANGE ? 1 : 2);
        out.putOptional(selector.target, AgentId::save);
        out.putDouble(selector.gap);
        out.putDouble(nextChoice);
        out.putBoolean(reportedInRange);
        out.putInt(rank);
        slotApproach.save(out);
        wait.save(out);
        routed.save(out);
        direct.save(out);
    }

    @Override
    public void restoreResume(StateReader in) {
        int saved = in.getInt();
        phase = saved == 0 ? PursuitPhase.CLOSING : saved == 1 ? PursuitPhase.IN_RANGE : PursuitPhase.WAITING;
        selector.target = in.getOptional(AgentId::read);
        pursuits.noteTarget(context.agent, selector.target);
        selector.gap = Resume.number(in);
        nextChoice = Resume.number(in);
        reportedInRange = in.getBoolean();
        rank = in.getInt();
        slotApproach.restore(in);
        wait.restore(in);
        routed.restore(in);
        direct.restore(in);
    }

    /** The agent has been moved, or is of another kind or team. */
    void startOver() {
        selector.rejoin();
        routed.dropRoute();
        nextChoice = 0;
        phase = phase == PursuitPhase.WAITING ? PursuitPhase.CLOSING : phase;
    }

    private double pursue() {
        AgentId before = selector.target;
        if (!findTarget()) {
            leaveRange();
            context.motor().stop(context.agent, Status.IDLE);
            phase = PursuitPhase.CLOSING;
            return selector.isOpenEnded() && !context.hasNextOrder() ? context.staggered(2 * STANDING) : DONE;
        }
        if (!Objects.equals(before, selector.target)) {
            reportedInRange = false;
            direct.reset();
            wait.turnToNewTarget();
        }
        if (context.headway().isOnLink(context.agent)) {
            return SHORTEST;
        } else if (!isAcrossFloor() && isThere()) {
            return stayInRange();
        }
        leaveRange();
        return phase == PursuitPhase.WAITING && keepsWaiting()
                ? context.staggered(STANDING * (pursuit.isNear() ? 1 : 3))
                : closeIn();
    }

    private boolean findTarget() {
        if (!selector.locate()) {
            slotApproach.drop();
        } else if (context.now() < nextChoice || pursuit.gap() <= pursuit.range() || slotApproach.isUnderWay()) {
            return true;
        }
        if (!selector.choose()) {
            return false;
        }
        nextChoice = context.now()
                + context.staggered(CHOOSING * (pursuit.isNear() ? 1 : phase == PursuitPhase.WAITING ? 12 : 4));
        return true;
    }

    /** Whether the target is within range only through a floor. */
    private boolean isAcrossFloor() {
        NavQueries nav = context.nav();
        Sighting self = pursuit.self;
        Sighting target = pursuit.target;
        return nav != null
                && nav.hasStoreys()
                && pursuit.gap() <= pursuit.range() + 2 * pursuit.radius()
                && Math.abs(target.z() - self.z()) > context.kind().height() / 2
                && nav.isBlockedBetween(
                        new Vec3(self.x(), self.y(), self.centerZ()),
                        new Vec3(target.x(), target.y(), target.centerZ()));
    }

    /** A follower stops only when its leader does, and lets itself be pushed a little way off. */
    private boolean isThere() {
        boolean wasInRange = phase == PursuitPhase.IN_RANGE;
        if (pursuit.fights) {
            return pursuit.gap() <= pursuit.range() - (wasInRange ? 0 : 0.02 * pursuit.radius());
        }
        boolean inRange = pursuit.gap() <= pursuit.range() + (wasInRange ? pursuit.radius() : 0);
        reportInRange(inRange || (reportedInRange && pursuit.gap() <= pursuit.range() + 2 * pursuit.radius()));
        return inRange && (wasInRange || pursuit.target.speed() < 0.2 * context.topSpeed());
    }

    private double stayInRange() {
        Sighting self = pursuit.self;
        Sighting target = pursuit.target;
        if (phase != PursuitPhase.IN_RANGE) {
            phase = PursuitPhase.IN_RANGE;
            routed.dropRoute();
            context.motor().stop(context.agent, pursuit.fights ? Status.HOLDING : Status.ARRIVED);
            pursuits.attackSlots.noteChange();
        }
        reportInRange(true);
        if (pursuit.fights) {
            context.motor().turnWhileIdle(context.agent, Angles.heading(target.x() - self.x(), target.y() - self.y()));
        } else if (context.hasNextOrder()) {
            return DONE;
        }
        double parting = target.speed() + self.speed();
        return parting == 0
                ? context.staggered(STANDING)
                : Numbers.clamp((pursuit.range() - pursuit.gap()) / parting, SHORTEST, STANDING);
    }

    private void reportInRange(boolean inRange) {
        if (inRange && !reportedInRange) {
            context.report(EventLog.IN_RANGE);
        }
        reportedInRange = inRange;
    }

    private void leaveRange() {
        if (phase == PursuitPhase.IN_RANGE) {
            phase = PursuitPhase.CLOSING;
            direct.reset();
            reportedInRange &= !pursuit.fights;
            pursuits.attackSlots.noteOpening();
        }
    }

    private boolean keepsWaiting() {
        boolean goesOn = wait.isOver()
                || hasWrongRank()
                || (wait.behind() != null && pursuit.fights && slotApproach.findAgain(wait.ahead()));
        if (goesOn) {
            phase = PursuitPhase.CLOSING;
            nextChoice = Math.min(nextChoice, context.now() + CHOOSING);
            direct.reset();
            context.report(EventLog.RESUMED);
        }
        return !goesOn;
    }

    private double closeIn() {
        NavQueries nav = context.nav();
        if (nav == null) {
            Status status = direct.closeIn(pursuit.speedLimit(routed.costLeft()));
            return status == Status.MOVING ? Math.min(STANDING, timeToMeeting()) : stand(status, null);
        }
        Status status = routed.closeIn(nav);
        if (status != Status.MOVING) {
            return stand(status, routed.obstacle());
        }
        return slotApproach.isUnderWay()
                ? Numbers.clamp(pursuit.radius() / context.topSpeed() / 2, SHORTEST, STANDING)
                : timeToMeeting();
    }

    /** A follower that has come up against the others who have gathered round their leader has arrived. */
    private double stand(Status halted, @Nullable AgentId behind) {
        int ahead = rankOf(behind);
        rank = ahead == NO_RANK ? NO_RANK : ahead + 1;
        Status status = rank == NO_RANK ? halted : Status.ARRIVED;
        phase = PursuitPhase.WAITING;
        wait.begin(status, behind);
        context.stopAndReport(status);
        return context.staggered(STANDING);
    }

    /** The rank of one that follows the same leader, and otherwise none. */
    private int rankOf(@Nullable AgentId other) {
        PursuitHandler theirs = other == null || pursuit.fights ? null : pursuits.of(other.index());
        return theirs != null && Objects.equals(theirs.selector.target, selector.target) ? theirs.rank() : NO_RANK;
    }

    /**
     * Whether the one before it has stopped anew in a way that changes this one's status. Else two could vouch for each
     * other.
     */
    private boolean hasWrongRank() {
        AgentId behind = wait.behind();
        PursuitHandler theirs = behind == null || pursuit.fights ? null : pursuits.of(behind.index());
        if (theirs == null || !theirs.stands()) {
            return false;
        }
        return rank == NO_RANK ? rankOf(behind) != NO_RANK : rankOf(behind) >= rank;
    }

    private double timeToMeeting() {
        Kind theirs = pursuit.target.kind();
        // When the two are near, a road under one is likely to be under the other.
        double closing =
                Math.max(1, context.groundSpeed()) * (context.kind().speed() + (theirs == null ? 0 : theirs.speed()));
        return Numbers.clamp((pursuit.gap() - pursuit.range()) / closing, SHORTEST, context.staggered(LONGEST));
    }
}
