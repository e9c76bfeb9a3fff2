package dev.drover.sim.internal.orders.travel;

import dev.drover.body.AgentId;
import dev.drover.body.Kind;
import dev.drover.body.Status;
import dev.drover.body.internal.EventLog;
import dev.drover.geometry.Vec3;
import dev.drover.internal.Numbers;
import dev.drover.nav.Destination;
import dev.drover.nav.internal.NavQueries;
import dev.drover.sim.OrderSpec.AttackMoveOrder;
import dev.drover.sim.OrderSpec.MoveOrder;
import dev.drover.sim.OrderSpec.PatrolOrder;
import dev.drover.sim.Quarry;
import dev.drover.sim.internal.orders.OrderContext;
import dev.drover.sim.internal.orders.OrderHandler;
import dev.drover.sim.internal.orders.pursuit.PursuitHandler;
import dev.drover.sim.internal.orders.pursuit.Pursuits;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.state.internal.RecordWriter;
import dev.drover.state.internal.Resume;
import dev.drover.state.internal.SavedRecord;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Handles an attack-move, a patrol, and a move that has another order behind it. Only the last stop is arrived at. */
public final class TravelHandler implements OrderHandler {
    /** In seconds: the longest and the shortest time between reviews. */
    private static final double LONGEST = 0.3;

    private static final double SHORTEST = 0.05;

    /** In seconds: the stall that doubles the distance at which a stop counts as passed. */
    private static final double PATIENCE = 2;

    private static final int MOST_FIGHTS = 3;

    private final OrderContext context;
    private final Pursuits pursuits;
    private final List<Destination> stops;
    private final boolean loops;
    private final double range;

    /** It is 0 for an agent that does not fight. */
    private final double sight;

    /** Where a patrol of one point began. */
    private @Nullable Destination home;

    private int stop;

    /** Whether the motor has been told to arrive at the last stop. */
    private boolean isSent;

    private @Nullable PursuitHandler fight;

    /** Where the last enemy stood that it could not get at after all. It leaves alone one that stands there. */
    private @Nullable Vec3 outOfReach;

    /** With whom and where its last fight began, and how many in a row began so. */
    private @Nullable AgentId lastEnemy;

    private @Nullable Vec3 lastEnemyAt;
    private int fightsInARow;

    public TravelHandler(OrderContext context, Pursuits pursuits, MoveOrder move) {
        this(context, pursuits, List.of(move.destination()), false, 0, 0);
    }

    public TravelHandler(OrderContext context, Pursuits pursuits, AttackMoveOrder move) {
        this(context, pursuits, List.of(move.destination()), false, move.range(), move.sight());
    }

    public TravelHandler(OrderContext context, Pursuits pursuits, PatrolOrder patrol) {
        this(context, pursuits, patrol.stops(), true, patrol.range(), patrol.sight());
    }

    private TravelHandler(
            OrderContext context,
            Pursuits pursuits,
            List<Destination> stops,
            boolean loops,
            double range,
            double sight) {
        this.context = context;
        this.pursuits = pursuits;
        this.stops = stops;
        this.loops = loops;
        this.range = range;
        this.sight = sight;
    }

    @Override
    public void begin() {
        if (loops && stops.size() == 1) {
            Vec3 here = context.position();
            NavQueries nav = context.nav();
            Destination start =
                    nav == null ? Destination.point(here.x(), here.y()) : nav.pointAt(here.x(), here.y(), here.z());
            home = stops.get(0).z().isPresent() ? start.withZ(here.z()) : start;
        }
        context.motor().stop(context.agent, Status.IDLE);
        setOff();
    }

    @Override
    public double review() {
        boolean begins = fight == null && sight > 0 && pursuits.findsFight(context, range, sight, outOfReach);
        if (begins) {
            fight = newFight();
            fight.begin();
            isSent = false;
        }
        if (fight != null) {
            double wait = fight.review();
            AgentId enemy = fight.target();
            if (enemy != null
                    && !fight.isInRange()
                    && (context.motor().status(context.agent) == Status.UNREACHABLE
                            || (begins && keepsLosing(enemy)))) {
                outOfReach = context.agents.position(enemy.index());
            } else if (wait != DONE) {
                return wait;
            }
            end();
        }
        setOff();
        if (isSent) {
            return sight > 0 ? context.staggered(LONGEST) : DONE;
        }
        double ahead = costToPassing();
        if (!(ahead <= 0)) {
            // The cost of a field counts slow ground already, so only fast ground changes the time.
            double seconds =
                    Double.isNaN(ahead) ? 0 : ahead / Math.max(context.kind().speed(), context.topSpeed());
            return Numbers.clamp(seconds, SHORTEST, context.staggered(LONGEST));
        }
        context.report(EventLog.WAYPOINT_PASSED);
        stop = (stop + 1) % stopCount();
        if (stop == 0 && (!loops || context.hasNextOrder())) {
            return DONE;
        }
        setOff();
        return LONGEST;
    }

    @Override
    public void end() {
        if (fight != null) {
            fight.end();
            fight = null;
        }
    }

    @Override
    public double costLeft(double leg) {
        return fight != null ? fight.costLeft(leg) : leg;
    }

    @Override
    public void saveProgress(RecordWriter record) {
        record.integer("stop", stop).flag("arrives", isSent).record("home", home, Destination::save);
        if (fight != null) {
            fight.saveProgress(record.begin("fight"));
            record.end();
        }
    }

    @Override
    public void restoreProgress(SavedRecord saved) {
        home = saved.optional("home", Destination::read);
        stop = saved.integer("stop", 0, stopCount() - 1);
        isSent = saved.flag("arrives");
        if (saved.has("fight")) {
            fight = newFight();
            fight.restoreProgress(saved.record("fight"));
        }
    }

    @Override
    public void saveResume(StateWriter out) {
        out.putOptional(home, Destination::save);
        out.putInt(stop);
        out.putBoolean(isSent);
        out.putOptionalVec3(outOfReach);
        out.putOptional(lastEnemy, AgentId::save);
        out.putOptionalVec3(lastEnemyAt);
        out.putInt(fightsInARow);
        out.putOptional(fight, PursuitHandler::saveResume);
    }

    @Override
    public void restoreResume(StateReader in) {
        home = in.getOptional(Destination::read);
        stop = in.getInt();
        isSent = in.getBoolean();
        outOfReach = in.getOptional(Resume::vec3);
        lastEnemy = in.getOptional(AgentId::read);
        lastEnemyAt = in.getOptional(Resume::vec3);
        fightsInARow = in.getInt();
        if (in.getBoolean()) {
            fight = newFight();
            fight.restoreResume(in);
        }
    }

    private PursuitHandler newFight() {
        return pursuits.engage(context, Quarry.NEAREST_ENEMY, range, sight);
    }

    /**
     * Whether the agent begins its third fight in a row with that enemy at that place. Its way round to the enemy then
     * leads out of sight, and its way back into sight again.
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

    private int stopCount() {
        return home != null ? 2 : stops.size();
    }

    private Destination destination() {
        return home != null && stop == 1 ? home : stops.get(stop);
    }

    private void setOff() {
        boolean passes = loops || context.hasNextOrder();
        if (passes) {
            context.motor().routeTowards(context.agent, destination(), Double.POSITIVE_INFINITY, false);
        } else if (!isSent) {
            context.motor().moveTo(context.agent, destination());
        }
        isSent = !passes;
    }

    /** The cost of the way to where the stop counts as passed, or NaN while that is not known. */
    private double costToPassing() {
        int agent = context.agent;
        if (context.headway().isBusy(agent)) {
            return Double.NaN;
        }
        Kind kind = context.kind();
        double least =
                Math.max(kind.radius() + kind.turnRadius(), 2 * SHORTEST * Math.max(kind.speed(), context.topSpeed()));
        double impatience = 1 + Math.min(2, context.headway().stall(agent) / PATIENCE);
        return context.motor().costLeft(agent)
                - context.motor().passingRadius(agent, destination(), least) * impatience;
    }
}
