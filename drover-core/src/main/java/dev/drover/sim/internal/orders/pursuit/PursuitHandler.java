package dev.drover.sim.internal.orders.pursuit;

import static dev.drover.sim.internal.orders.pursuit.ReviewTimes.SHORTEST;
import static dev.drover.sim.internal.orders.pursuit.ReviewTimes.STANDING;

import dev.drover.body.AgentId;
import dev.drover.body.Status;
import dev.drover.body.internal.EventLog;
import dev.drover.body.internal.SavedIds;
import dev.drover.geometry.Vec2;
import dev.drover.nav.internal.NavQueries;
import dev.drover.sim.internal.orders.OrderContext;
import dev.drover.sim.internal.orders.OrderHandler;
import dev.drover.sim.internal.orders.targets.FightTerms.Purpose;
import dev.drover.sim.internal.orders.targets.TargetSearch.Scope;
import dev.drover.sim.internal.orders.targets.TargetSelector;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.state.internal.RecordWriter;
import dev.drover.state.internal.Resume;
import dev.drover.state.internal.SavedRecord;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Handles engaging and following. The agent closes in until it is in range: by {@link RoutedPursuit} among the crowd,
 * and by {@link DirectPursuit} if its motor finds the way. {@link RangeKeeping} keeps an attacker there. One that
 * cannot get on stands, until its {@link BlockedWait} ends.
 */
public final class PursuitHandler implements OrderHandler, Pursuer {

    /** In seconds: the least time between setting off and stopping short, or the reverse. It keeps a status steady. */
    private static final double STEADY = 0.6;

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
    private final RangeKeeping keeping;
    private final Following following;
    private final ReviewTimes times;
    private PursuitPhase phase = PursuitPhase.CLOSING;

    /** By the clock. */
    private double nextChoice;

    /** By the clock: until when it neither stops short nor ends its wait for the same target. */
    private double steadyUntil;

    private boolean reportedInRange;

    /** Whether its target stood still at its last review in range. */
    private boolean targetStood;

    PursuitHandler(Pursuits pursuits, Pursuit pursuit) {
        this.pursuits = pursuits;
        this.pursuit = pursuit;
        context = pursuit.context;
        selector = pursuit.selector;
        slotApproach = new SlotApproach(
                pursuit,
                pursuits.attackSlots,
                pursuits.slotRules,
                pursuits.slotChanges,
                pursuits.farSlots,
                pursuits.sidestep);
        RouteGoal goal = new RouteGoal(pursuit, pursuits.targeting.trails, pursuits.surveys);
        wait = new BlockedWait(pursuit, pursuits.attackSlots, pursuits.slotChanges, goal);
        routed = new RoutedPursuit(pursuit, goal, pursuits.attackSlots, slotApproach, wait);
        direct = new DirectPursuit(pursuit, pursuits.airPositions);
        keeping = new RangeKeeping(pursuit, pursuits.slotChanges, direct);
        following = new Following(pursuit, pursuits.byAgent);
        times = new ReviewTimes(pursuit);
    }

    @Override
    public @Nullable AgentId target() {
        return selector.isTargetGone() ? null : selector.target;
    }

    /** For an attacker it is true only if it can hit at this very moment, whatever has moved since its last review. */
    public boolean isInRange() {
        if (!pursuit.fights) {
            return (phase == PursuitPhase.IN_RANGE || reportedInRange) && !selector.isTargetGone();
        }
        return phase == PursuitPhase.IN_RANGE && pursuits.canHitNow(pursuit);
    }

    /** Whether it would look for a way round a body that holds it up. One that is on such a way pushes on. */
    public boolean looksForWayRound() {
        return phase == PursuitPhase.CLOSING && !slotApproach.isUnderWay();
    }

    @Override
    public boolean stands() {
        return phase != PursuitPhase.CLOSING;
    }

    @Override
    public boolean waits() {
        return phase == PursuitPhase.WAITING;
    }

    @Override
    public boolean pushesThrough() {
        return slotApproach.pushesThrough();
    }

    @Override
    public boolean letsPass() {
        return phase == PursuitPhase.IN_RANGE
                && pursuit.fights
                && pursuit.terms.isRanged()
                && !pursuit.terms.holdsPosition()
                && context.nav() != null;
    }

    @Override
    public void letPass(Vec2 way, Vec2 offset) {
        keeping.letPass(way, offset);
    }

    @Override
    public double range() {
        return pursuit.terms.range();
    }

    @Override
    public int rank() {
        return pursuit.needsSlot() || phase == PursuitPhase.CLOSING
                ? NO_RANK
                : phase == PursuitPhase.IN_RANGE ? 0 : following.rank();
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
        AgentId before = selector.target;
        double seconds = pursue(before);
        if (!Objects.equals(before, selector.target) && slotApproach.isUnderWay()) {
            // A search for a slot has chosen it.
            routed.noteNewTarget();
        }
        pursuits.noteThrongedBehind(context.agent, isInThrong() ? wait.behind() : null);
        pursuits.noteTarget(context.agent, selector.target);
        return seconds;
    }

    @Override
    public void end() {
        leaveRange();
        slotApproach.drop();
        selector.leave();
        pursuits.remove(context.agent);
    }

    @Override
    public void noteNewMotor() {
        leaveRange();
        setPhase(PursuitPhase.CLOSING);
        direct.reset();
        begin();
    }

    @Override
    public double costLeft(double leg) {
        return Math.max(0, routed.costLeft() - range());
    }

    @Override
    public void saveProgress(RecordWriter record) {
        record.text("phase", phase.savedName).flag("reportedInRange", reportedInRange);
        SavedIds.put(record, "target", selector.target);
        SavedIds.put(record, "behind", wait.behind());
    }

    @Override
    public void restoreProgress(SavedRecord saved) {
        setPhase(saved.constant("phase", PursuitPhase.values(), each -> each.savedName));
        reportedInRange = saved.flag("reportedInRange");
        setTarget(SavedIds.get(saved, "target"));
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
        out.putEach(selector.gap, nextChoice, steadyUntil);
        out.putBoolean(selector.mustGetAt);
        out.putBoolean(selector.takesAnyPriority);
        out.putBoolean(reportedInRange);
        out.putBoolean(targetStood);
        following.save(out);
        slotApproach.save(out);
        wait.save(out);
        routed.save(out);
        direct.save(out);
        keeping.save(out);
        out.putBoolean(pursuits.isThronged(context.agent));
    }

    @Override
    public void restoreResume(StateReader in) {
        int saved = in.getInt();
        setPhase(saved == 0 ? PursuitPhase.CLOSING : saved == 1 ? PursuitPhase.IN_RANGE : PursuitPhase.WAITING);
        setTarget(in.getOptional(AgentId::read));
        selector.gap = Resume.number(in);
        nextChoice = Resume.number(in);
        steadyUntil = Resume.number(in);
        selector.mustGetAt = in.getBoolean();
        selector.takesAnyPriority = in.getBoolean();
        reportedInRange = in.getBoolean();
        targetStood = in.getBoolean();
        following.restore(in);
        slotApproach.restore(in);
        wait.restore(in);
        routed.restore(in);
        direct.restore(in);
        keeping.restore(in);
        pursuits.noteThrongedBehind(context.agent, in.getBoolean() ? wait.behind() : null);
    }

    /** A footprint has no agent for a target. */
    void setTarget(@Nullable AgentId target) {
        selector.target = pursuit.footprint() == null ? target : null;
        pursuits.noteTarget(context.agent, selector.target);
    }

    /** Whether it is in range of a target that stood still when it last looked. */
    boolean expectsTargetToStand() {
        return phase == PursuitPhase.IN_RANGE && targetStood;
    }

    /** The agent has been moved, or is of another kind or team. */
    void startOver() {
        selector.rejoin();
        routed.dropRoute();
        nextChoice = 0;
        routed.noteNewTarget();
        if (waits()) {
            setPhase(PursuitPhase.CLOSING);
        }
    }

    private double pursue(@Nullable AgentId before) {
        boolean hasTarget = selector.locate();
        boolean isThere = hasTarget && judgeRange(phase == PursuitPhase.IN_RANGE);
        if (!hasTarget) {
            slotApproach.drop();
            steadyUntil = phase == PursuitPhase.WAITING ? 0 : steadyUntil;
        }
        if (!hasTarget || context.now() >= nextChoice || (phase == PursuitPhase.IN_RANGE && !isThere)) {
            hasTarget = choose(hasTarget, isThere);
        }
        if (hasTarget && !Objects.equals(before, selector.target)) {
            reportedInRange = false;
            direct.noteNewTarget();
            routed.noteNewTarget();
            wait.turnToNewTarget();
            isThere = judgeRange(phase == PursuitPhase.IN_RANGE && pursuit.fights);
        }
        if (hasTarget && !isThere && pursuit.terms.purpose == Purpose.WATCHES && pursuit.terms.holdsPosition()) {
            selector.lose();
            hasTarget = false;
        }
        if (!hasTarget) {
            return standIdle();
        } else if (isThere && !context.headway().isOnLink(context.agent)) {
            return pursuit.fights ? attack() : stayByLeader();
        }
        if (phase == PursuitPhase.IN_RANGE
                && pursuit.fights
                && Objects.equals(before, selector.target)
                && !pursuit.targetRuns()) {
            keeping.notePushedOut();
            steadyUntil = context.now() + STEADY;
            leaveRange(false);
        }
        leaveRange();
        if (context.headway().isOnLink(context.agent)) {
            return SHORTEST;
        } else if (pursuit.terms.holdsPosition()) {
            return holdPosition();
        }
        if (phase == PursuitPhase.WAITING && !tryResume()) {
            return times.waiting(isInThrong());
        }
        return closeIn();
    }

    /** Returns whether it has a target afterwards. */
    private boolean choose(boolean hasTarget, boolean isThere) {
        if (isThere) {
            selector.chooseHigherPriority();
        } else if (!selector.choose(
                hasTarget && (slotApproach.isUnderWay() || (waits() && wait.behind() != null && pursuit.isNear()))
                        ? Scope.IN_RANGE_ONLY
                        : selector.takesAnyPriority ? Scope.IN_RANGE_FIRST : Scope.BEST)) {
            return false;
        }
        nextChoice = context.now() + times.choosing(waits());
        return true;
    }

    /** Returns whether the agent may stop. A follower reports that it is in range even while it walks on. */
    private boolean judgeRange(boolean wasInRange) {
        if (pursuit.fights) {
            // One that walks in goes a hair further, so that it is still in range when it has come to rest.
            double spare = pursuit.terms.holdsPosition() ? 0 : 0.02 * pursuit.radius();
            return (wasInRange ? keeping.holds() : pursuit.gap() <= pursuit.range() - spare) && pursuit.hasLine();
        }
        boolean inRange = following.isInRange(wasInRange);
        reportInRange(inRange || (reportedInRange && following.keepsUp()));
        return inRange && (wasInRange || !pursuit.targetRuns());
    }

    private double standIdle() {
        if (pursuit.footprint() != null) {
            context.report(EventLog.TARGET_LOST);
        }
        leaveRange();
        setPhase(PursuitPhase.CLOSING);
        Status status = pursuit.terms.holdsPosition() ? Status.HOLDING : Status.IDLE;
        if (context.motor().status(context.agent) != status) {
            context.motor().stop(context.agent, status);
        }
        return selector.isOpenEnded() && !context.hasNextOrder() ? context.staggered(2 * STANDING) : DONE;
    }

    private double attack() {
        if (enterRange()) {
            keeping.begin();
        }
        targetStood = Pursuits.stands(pursuit.target);
        return keeping.keep() ? SHORTEST : times.inRange();
    }

    private double stayByLeader() {
        if (enterRange()) {
            context.motor().stop(context.agent, Status.ARRIVED);
        }
        return context.hasNextOrder() ? DONE : times.inRange();
    }

    /** Returns false if it was in range already. */
    private boolean enterRange() {
        reportInRange(reportedInRange || !pursuit.fights || pursuit.gap() <= pursuit.range());
        if (phase == PursuitPhase.IN_RANGE) {
            return false;
        }
        setPhase(PursuitPhase.IN_RANGE);
        routed.dropRoute();
        slotApproach.noteSuccess();
        pursuits.slotChanges.noteChange();
        return true;
    }

    private void setPhase(PursuitPhase next) {
        phase = next;
        context.agents.attacking.set(context.agent, pursuit.fights && phase == PursuitPhase.IN_RANGE);
    }

    private void reportInRange(boolean inRange) {
        if (inRange && !reportedInRange) {
            context.report(EventLog.IN_RANGE);
        }
        reportedInRange = inRange;
    }

    private void leaveRange() {
        leaveRange(true);
    }

    /** One that has been pushed out leaves no slot open, since another has taken its place. */
    private void leaveRange(boolean opensSlot) {
        if (phase == PursuitPhase.IN_RANGE) {
            setPhase(PursuitPhase.CLOSING);
            direct.reset();
            reportedInRange &= !pursuit.fights;
            if (opensSlot) {
                pursuits.slotChanges.noteOpening();
            } else {
                pursuits.slotChanges.noteChange();
            }
        }
    }

    /** Whether it waits behind a body, hemmed in by an army. */
    private boolean isInThrong() {
        return waits()
                && wait.behind() != null
                && slotApproach.isHemmedIn()
                && selector.trail().isOfMany();
    }

    private double holdPosition() {
        if (phase != PursuitPhase.WAITING) {
            setPhase(PursuitPhase.WAITING);
            routed.dropRoute();
            context.motor().stop(context.agent, Status.HOLDING);
        }
        return context.staggered(STANDING);
    }

    /** Ends its wait if there is reason to, and returns whether it has. */
    private boolean tryResume() {
        if (context.now() < steadyUntil && !pursuit.targetRuns()) {
            return false;
        }
        boolean goesOn = wait.isOver()
                || following.hasWrongRank(wait.behind())
                || (searchesWhileWaiting() && slotApproach.findAgain(wait.aheadWhileWaiting()));
        if (goesOn) {
            setPhase(PursuitPhase.CLOSING);
            nextChoice = Math.min(nextChoice, context.now() + STANDING);
            direct.reset();
            steadyUntil = context.now() + STEADY;
            context.report(EventLog.RESUMED);
        }
        return goesOn;
    }

    private boolean searchesWhileWaiting() {
        AgentId behind = wait.behind();
        return pursuit.needsSlot() || (behind != null && pursuit.searchesRound(behind.index()));
    }

    private double closeIn() {
        NavQueries nav = context.nav();
        if (nav == null) {
            Status status = direct.closeIn(pursuit.speedLimit(routed.costLeft()));
            return status == Status.MOVING ? Math.min(STANDING, times.closing()) : stand(status, null);
        }
        Status status = routed.closeIn(nav);
        if (status != Status.MOVING) {
            return stand(status, routed.obstacle());
        }
        return slotApproach.isOnPath() ? times.onPath() : times.closing();
    }

    /** A follower that has come up against the others who have gathered round their leader has arrived. */
    private double stand(Status halted, @Nullable AgentId behind) {
        if (halted == Status.UNREACHABLE && tryOtherTarget()) {
            return SHORTEST;
        } else if (context.now() < steadyUntil && context.motor().status(context.agent) == Status.MOVING) {
            context.waitInPlace();
            return Math.min(STANDING, steadyUntil - context.now());
        }
        steadyUntil = context.now() + STEADY;
        Status status = following.stopBehind(behind) ? Status.ARRIVED : halted;
        setPhase(PursuitPhase.WAITING);
        selector.takesAnyPriority = true;
        wait.begin(status, behind);
        if (context.motor().status(context.agent) == status) {
            context.motor().stop(context.agent, status);
        } else {
            context.stopAndReport(status);
        }
        return context.staggered(STANDING);
    }

    private boolean tryOtherTarget() {
        AgentId before = selector.target;
        boolean isFirstTime = !selector.mustGetAt;
        selector.mustGetAt = true;
        return isFirstTime && selector.choose(Scope.BEST) && !Objects.equals(before, selector.target);
    }
}
