package dev.drover.sim.internal.orders.travel;

import dev.drover.body.Kind;
import dev.drover.body.Status;
import dev.drover.body.Targeting;
import dev.drover.body.internal.EventLog;
import dev.drover.geometry.Vec3;
import dev.drover.internal.Numbers;
import dev.drover.nav.Destination;
import dev.drover.nav.internal.NavQueries;
import dev.drover.sim.OrderSpec.AttackMoveOrder;
import dev.drover.sim.OrderSpec.MoveOrder;
import dev.drover.sim.OrderSpec.PatrolOrder;
import dev.drover.sim.internal.orders.OrderContext;
import dev.drover.sim.internal.orders.OrderHandler;
import dev.drover.sim.internal.orders.pursuit.AutoAttack;
import dev.drover.sim.internal.orders.pursuit.Pursuits;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.state.internal.RecordWriter;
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

    private final OrderContext context;

    private final List<Destination> stops;
    private final boolean loops;
    /** Null for an agent that does not fight. */
    private final @Nullable AutoAttack autoAttack;

    /** Where a patrol of one point began. */
    private @Nullable Destination home;

    private int stop;

    /** Whether the motor has been told to arrive at the last stop. */
    private boolean isSent;

    public TravelHandler(OrderContext context, Pursuits pursuits, MoveOrder move) {
        this(context, pursuits, List.of(move.destination()), false, null);
    }

    public TravelHandler(OrderContext context, Pursuits pursuits, AttackMoveOrder move) {
        this(context, pursuits, List.of(move.destination()), false, move.targeting());
    }

    public TravelHandler(OrderContext context, Pursuits pursuits, PatrolOrder patrol) {
        this(context, pursuits, patrol.stops(), true, patrol.targeting());
    }

    private TravelHandler(
            OrderContext context,
            Pursuits pursuits,
            List<Destination> stops,
            boolean loops,
            @Nullable Targeting targeting) {
        this.context = context;

        this.stops = stops;
        this.loops = loops;
        autoAttack = targeting == null ? null : new AutoAttack(context, pursuits, targeting);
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
        if (autoAttack != null) {
            double wait = autoAttack.review(null);
            isSent &= !autoAttack.hasSteered();
            if (wait != AutoAttack.NO_FIGHT) {
                return wait;
            }
        }
        setOff();
        if (isSent) {
            return autoAttack != null ? context.staggered(LONGEST) : DONE;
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
        if (autoAttack != null) {
            autoAttack.end();
        }
    }

    @Override
    public void noteNewMotor() {
        isSent = false;
        if (autoAttack != null) {
            autoAttack.noteNewMotor();
        }
    }

    @Override
    public double costLeft(double leg) {
        return autoAttack != null ? autoAttack.costLeft(leg) : leg;
    }

    @Override
    public void saveProgress(RecordWriter record) {
        record.integer("stop", stop).flag("arrives", isSent).record("home", home, Destination::save);
        if (autoAttack != null) {
            autoAttack.saveProgress(record);
        }
    }

    @Override
    public void restoreProgress(SavedRecord saved) {
        home = saved.optional("home", Destination::read);
        stop = saved.integer("stop", 0, stopCount() - 1);
        isSent = saved.flag("arrives");
        if (autoAttack != null) {
            autoAttack.restoreProgress(saved);
        }
    }

    @Override
    public void saveResume(StateWriter out) {
        out.putOptional(home, Destination::save);
        out.putInt(stop);
        out.putBoolean(isSent);
        if (autoAttack != null) {
            autoAttack.saveResume(out);
        }
    }

    @Override
    public void restoreResume(StateReader in) {
        home = in.getOptional(Destination::read);
        stop = in.getInt();
        isSent = in.getBoolean();
        if (autoAttack != null) {
            autoAttack.restoreResume(in);
        }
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
