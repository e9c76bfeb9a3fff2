package dev.drover.sim.internal.orders.pursuit;

import dev.drover.body.AgentId;
import dev.drover.body.Status;
import dev.drover.body.Targeting;
import dev.drover.body.internal.EventLog;
import dev.drover.body.internal.PointGrid;
import dev.drover.geometry.Vec3;
import dev.drover.internal.Require;
import dev.drover.nav.Destination;
import dev.drover.sim.Quarry;
import dev.drover.sim.internal.agents.Motor;
import dev.drover.sim.internal.orders.OrderContext;
import dev.drover.sim.internal.orders.OrderHandler;
import dev.drover.sim.internal.orders.pursuit.FightTerms.Purpose;
import dev.drover.sim.internal.orders.pursuit.TargetSearch.Scope;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.state.internal.RecordWriter;
import dev.drover.state.internal.Resume;
import dev.drover.state.internal.SavedRecord;
import org.jspecify.annotations.Nullable;

/**
 * Has an agent on an attack-move, a patrol or a guard fight the enemies that it sees. It runs a {@link PursuitHandler}
 * for as long as there are any, and brings back an agent that has come to the end of its leash.
 */
public final class FightWatch {
    /** What {@link #review} returns when the agent is free to go on with its order. */
    public static final double NO_FIGHT = -2;

    /** After so many fights in a row with one enemy at one place, it leaves that enemy alone. */
    private static final int MOST_FIGHTS = 3;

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

    /** Where a guard's leash is tied for good. Any other's is tied to where each fight begins. */
    private @Nullable Vec3 fixedPost;

    /** With whom and where its last fight began, and how many in a row began so. */
    private @Nullable AgentId lastEnemy;

    private @Nullable Vec3 lastEnemyAt;
    private int fightsInARow;

    public FightWatch(OrderContext context, Pursuits pursuits, Targeting targeting) {
        this.context = context;
        this.pursuits = pursuits;
        terms = new FightTerms(context, Purpose.WATCHES, targeting);
    }

    /** Ties the leash there from now on. */
    public void setPost(Vec3 post) {
        fixedPost = post;
        terms.post = post;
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
        if (reported != null && context.agents.isInWorld(reported)) {
            terms.extraSight = 0;
            double distance = context.agents.position(reported.index()).distanceTo(context.position());
            terms.extraSight = Math.max(0, distance - terms.sight());
        } else if (fight == null) {
            terms.extraSight = 0;
        }
        boolean begins = !isBusy() && beginFight(reported);
        hasSteered = isBusy();
        if (fight != null && !isBeyondLeash()) {
            double wait = fight.review();
            AgentId enemy = fight.target();
            if (enemy != null
                    && !fight.isInRange()
                    && (context.motor().status(context.agent) == Status.UNREACHABLE
                            || (begins && keepsLosing(enemy)))) {
                terms.outOfReach = context.agents.position(enemy.index());
            } else if (wait != OrderHandler.DONE) {
                return Double.isInfinite(terms.targeting().leash()) ? wait : Math.min(wait, INTERVAL);
            }
        } else if (fight != null) {
            context.report(EventLog.TARGET_LOST);
            isReturning = true;
        }
        end();
        isReturning = isReturning && goesBack();
        terms.post = isReturning ? terms.post : fixedPost;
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

    /** The owner sets a fixed post again afterwards. */
    public void restoreProgress(SavedRecord saved) {
        terms.post = saved.has("post") ? saved.vec3("post") : null;
        isReturning = terms.post != null && saved.flag("returns");
        if (saved.has("fight")) {
            fight = pursuits.add(terms, Quarry.NEAREST_ENEMY);
            fight.restoreProgress(saved.record("fight"));
        }
    }

    public void saveResume(StateWriter out) {
        out.putOptionalVec3(fixedPost);
        out.putOptionalVec3(terms.post);
        out.putOptionalVec3(terms.outOfReach);
        out.putDouble(terms.extraSight);
        out.putBoolean(isReturning);
        out.putOptional(lastEnemy, AgentId::save);
        out.putOptionalVec3(lastEnemyAt);
        out.putInt(fightsInARow);
        out.putOptional(fight, PursuitHandler::saveResume);
    }

    public void restoreResume(StateReader in) {
        fixedPost = in.getOptional(Resume::vec3);
        terms.post = in.getOptional(Resume::vec3);
        terms.outOfReach = in.getOptional(Resume::vec3);
        terms.extraSight = Require.notNegative("an extra sight", Resume.number(in));
        isReturning = in.getBoolean();
        lastEnemy = in.getOptional(AgentId::read);
        lastEnemyAt = in.getOptional(Resume::vec3);
        fightsInARow = in.getInt();
        if (in.getBoolean()) {
            fight = pursuits.add(terms, Quarry.NEAREST_ENEMY);
            fight.restoreResume(in);
        }
    }

    private boolean beginFight(@Nullable AgentId reported) {
        int enemy = pursuits.targeting.search.find(terms, null, Scope.BEST, PointGrid.NONE, true);
        if (enemy == PointGrid.NONE
                && reported != null
                && context.agents.ids.contains(reported)
                && pursuits.targeting.search.wouldGoFor(terms, reported.index())) {
            enemy = reported.index();
        }
        if (enemy == PointGrid.NONE || isBeyondLeash()) {
            return false;
        }
        terms.post = terms.post != null ? terms.post : context.position();
        fight = pursuits.add(terms, Quarry.NEAREST_ENEMY);
        fight.setTarget(context.agents.ids.idAt(enemy));
        fight.begin();
        return true;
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
    private boolean goesBack() {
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

    /**
     * Whether the agent begins its third fight in a row with that enemy at that place. Its way round to the enemy then
     * leads out of sight or beyond its leash, and its way back into sight again.
     */
    private boolean keepsLosing(AgentId enemy) {
        Vec3 place = context.agents.position(enemy.index());
        boolean same = enemy.equals(lastEnemy)
                && lastEnemyAt != null
                && lastEnemyAt.distanceTo(place) < context.kind().radius();
        fightsInARow = same ? Math.min(MOST_FIGHTS, fightsInARow + 1) : 1;
        lastEnemy = enemy;
        lastEnemyAt = place;
        return fightsInARow == MOST_FIGHTS;
    }
}
