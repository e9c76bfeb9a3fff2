package dev.drover.sim.internal.orders.pursuit;

import dev.drover.body.AgentId;
import dev.drover.body.Status;
import dev.drover.body.Targeting;
import dev.drover.body.internal.EventLog;
import dev.drover.body.internal.PointGrid;
import dev.drover.geometry.Vec3;
import dev.drover.internal.Numbers;
import dev.drover.internal.Require;
import dev.drover.nav.Destination;
import dev.drover.sim.Quarry;
import dev.drover.sim.internal.agents.Motor;
import dev.drover.sim.internal.orders.OrderContext;
import dev.drover.sim.internal.orders.OrderHandler;
import dev.drover.sim.internal.orders.targets.FightTerms;
import dev.drover.sim.internal.orders.targets.FightTerms.Purpose;
import dev.drover.sim.internal.orders.targets.TargetSearch.Scope;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.state.internal.RecordWriter;
import dev.drover.state.internal.Resume;
import dev.drover.state.internal.SavedRecord;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Has an agent on an attack-move, a patrol or a guard fight the enemies that it sees. It runs a {@link PursuitHandler}
 * for as long as there are any, and brings back an agent that has come to the end of its leash.
 */
public final class AutoAttack {
    /** What {@link #review} returns when the agent is free to go on with its order. */
    public static final double NO_FIGHT = -2;

    /**
     * After so many fights in a row that never got it in range, it is {@linkplain FightTerms#waryOf wary}. Its way to
     * the enemy may lead out of sight or beyond its leash, and its way back into sight again.
     */
    private static final int MOST_IN_VAIN = 2;

    /** In seconds: for how long it is wary at least. That ends when something has changed, or it has moved on. */
    private static final double WARY = 15;

    /** In seconds: between the reviews of one that goes back or has a leash, and the stall at which it is back. */
    private static final double INTERVAL = 0.2;

    private static final double PATIENCE = 1.5;

    /** In radii: how near to its post it is back. */
    private static final double BACK = 3;

    private final OrderContext context;
    private final Pursuits pursuits;
    private final FightTerms terms;
    private @Nullable PursuitHandler fight;
    private boolean isReturning;
    private boolean hasSteered;

    /** Whether its post stays, as a guard's does. Any other's is where each fight begins. */
    private boolean keepsPost;

    private int fightsInVain;

    /** Where and when it became wary, and how many slots had opened by then. */
    private Vec3 waryAt = new Vec3(0, 0, 0);

    private double warySince;
    private int openingsSeen;

    public AutoAttack(OrderContext context, Pursuits pursuits, Targeting targeting) {
        this.context = context;
        this.pursuits = pursuits;
        terms = new FightTerms(context, Purpose.WATCHES, targeting);
    }

    /** Ties the leash there from now on. */
    public void setPost(Vec3 post) {
        keepsPost = true;
        terms.post = post;
    }

    /** For one that has been given a post. */
    public Vec3 post() {
        return Objects.requireNonNull(terms.post);
    }

    public boolean holdsPosition() {
        return terms.holdsPosition();
    }

    /** Whether the last review gave the agent's motor a command, in place of any that its order had given. */
    public boolean hasSteered() {
        return hasSteered;
    }

    /** Whether the agent fights, or is on its way back to its post. */
    public boolean isBusy() {
        return fight != null || isReturning;
    }

    /** Null unless it fights. */
    public @Nullable AgentId enemy() {
        return fight == null ? null : fight.target();
    }

    /**
     * Returns the seconds until the next review, or {@link #NO_FIGHT}. If the agent sees no enemy, it goes for the one
     * that its friends have reported, if any.
     */
    public double review(@Nullable AgentId reported) {
        widenSight(reported);
        if (!isBusy()) {
            forgetOldFailures();
            tryBeginFight(reported);
        }
        hasSteered = isBusy();
        double wait = fight == null ? OrderHandler.DONE : reviewFight(fight);
        if (wait != OrderHandler.DONE) {
            return Double.isInfinite(terms.targeting().leash()) ? wait : Math.min(wait, INTERVAL);
        }
        end();
        isReturning = isReturning && sendBack();
        terms.post = isReturning || keepsPost ? terms.post : null;
        return isReturning ? INTERVAL : NO_FIGHT;
    }

    /** Ends its fight, if it has one. */
    public void end() {
        if (fight != null) {
            fight.end();
            fight = null;
        }
    }

    /** See {@link OrderHandler#noteNewMotor}. */
    public void noteNewMotor() {
        Vec3 post = terms.post;
        terms.post = post == null
                ? null
                : new Vec3(post.x(), post.y(), context.position().z());
        if (fight != null) {
            fight.noteNewMotor();
        }
    }

    /** See {@link OrderHandler#costLeft}. */
    public double costLeft(double leg) {
        return fight != null ? fight.costLeft(leg) : leg;
    }

    /** Adds the fields of the durable tier to the open record. */
    public void saveProgress(RecordWriter record) {
        if (terms.post != null) {
            record.point("post", terms.post).flag("returns", isReturning);
        }
        if (fight != null) {
            fight.saveProgress(record.begin("fight"));
            record.end();
        }
    }

    /** The owner of a guard calls {@link #setPost} again afterwards. */
    public void restoreProgress(SavedRecord saved) {
        terms.post = saved.has("post") ? saved.vec3("post") : null;
        isReturning = terms.post != null && saved.flag("returns");
        if (saved.has("fight")) {
            fight = pursuits.add(terms, Quarry.NEAREST_ENEMY);
            fight.restoreProgress(saved.record("fight"));
        }
    }

    public void saveResume(StateWriter out) {
        out.putBoolean(keepsPost);
        out.putOptionalVec3(terms.post);
        out.putOptional(terms.waryOf, AgentId::save);
        out.putDouble(terms.extraSight);
        out.putBoolean(isReturning);
        out.putVec3(waryAt);
        out.putDouble(warySince);
        out.putInts(new int[] {fightsInVain, openingsSeen}, 2);
        out.putOptional(fight, PursuitHandler::saveResume);
    }

    public void restoreResume(StateReader in) {
        keepsPost = in.getBoolean();
        terms.post = in.getOptional(Resume::vec3);
        Resume.require(terms.post != null || !keepsPost, "a guard has no post");
        terms.waryOf = in.getOptional(AgentId::read);
        terms.extraSight = Require.notNegative("an extra sight", Resume.number(in));
        isReturning = in.getBoolean();
        waryAt = Resume.vec3(in);
        warySince = Resume.number(in);
        fightsInVain = in.getInt();
        openingsSeen = in.getInt();
        if (in.getBoolean()) {
            fight = pursuits.add(terms, Quarry.NEAREST_ENEMY);
            fight.restoreResume(in);
        }
    }

    private void widenSight(@Nullable AgentId reported) {
        boolean isReported = reported != null && context.agents.isInWorld(reported);
        if (isReported || fight == null) {
            terms.extraSight = 0;
        }
        if (reported != null && isReported) {
            double distance = context.agents.position(reported.index()).distanceTo(context.position());
            terms.extraSight = Math.max(0, distance - terms.sight());
        }
    }

    /** Returns the seconds until the next review, or {@link OrderHandler#DONE} if the fight is over. */
    private double reviewFight(PursuitHandler present) {
        AgentId before = present.target();
        if (isBeyondLeash()) {
            context.report(EventLog.TARGET_LOST);
            isReturning = true;
            noteFailure(before, 1);
            return OrderHandler.DONE;
        }
        double wait = present.review();
        if (context.agents.attacking.get(context.agent)) {
            // The fight that is under way is counted as it ends.
            fightsInVain = -1;
        } else if (context.motor().status(context.agent) == Status.UNREACHABLE) {
            noteFailure(present.target(), MOST_IN_VAIN + 1);
            return OrderHandler.DONE;
        } else if (wait == OrderHandler.DONE) {
            noteFailure(before, before == null ? 0 : 1);
        }
        return wait;
    }

    private void noteFailure(@Nullable AgentId enemy, int weight) {
        fightsInVain = Numbers.clamp(fightsInVain + weight, 0, MOST_IN_VAIN);
        if (fightsInVain == MOST_IN_VAIN && enemy != null) {
            terms.waryOf = enemy;
            waryAt = terms.post != null ? terms.post : context.position();
            warySince = context.now();
            openingsSeen = pursuits.slotChanges.openings;
        }
    }

    private void forgetOldFailures() {
        if (terms.waryOf != null
                && context.now() > warySince + WARY
                && (openingsSeen != pursuits.slotChanges.openings
                        || context.position().distanceTo(waryAt) > 2 * terms.sight())) {
            terms.waryOf = null;
            fightsInVain = MOST_IN_VAIN - 1;
        }
    }

    private void tryBeginFight(@Nullable AgentId reported) {
        int enemy = pursuits.targeting.search.find(terms, null, Scope.BEST, PointGrid.NONE, true);
        if (enemy == PointGrid.NONE
                && reported != null
                && context.agents.ids.contains(reported)
                && pursuits.targeting.search.wouldGoFor(terms, reported.index())) {
            enemy = reported.index();
        }
        if (enemy == PointGrid.NONE || isBeyondLeash()) {
            return;
        }
        terms.post = terms.post != null ? terms.post : context.position();
        fight = pursuits.add(terms, Quarry.NEAREST_ENEMY);
        fight.setTarget(context.agents.ids.idAt(enemy));
        fight.begin();
    }

    /** One that holds position goes nowhere, so it may fight wherever it has been put. */
    private boolean isBeyondLeash() {
        double leash = terms.targeting().leash();
        return terms.post != null
                && Double.isFinite(leash)
                && !terms.holdsPosition()
                && context.position().xy().distanceTo(terms.post.xy())
                        > leash + BACK * context.kind().radius() / 2;
    }

    /** Sends it to its post, and returns false once it is there or gets no further. */
    private boolean sendBack() {
        Vec3 post = terms.post;
        if (post == null) {
            return false;
        }
        Motor motor = context.motor();
        Destination goal = context.destinationAt(post);
        boolean isSent = goal.equals(motor.lastDestination(context.agent));
        double back =
                motor.passingRadius(context.agent, goal, BACK * context.kind().radius());
        if (isSent
                && (motor.costLeft(context.agent) < back
                        || motor.status(context.agent) != Status.MOVING
                        || context.headway().stall(context.agent) > PATIENCE)) {
            return false;
        }
        motor.routeTowards(context.agent, goal, Double.POSITIVE_INFINITY, false);
        return true;
    }
}
