package dev.drover.sim.internal.orders.travel;

import dev.drover.body.Status;
import dev.drover.body.Targeting;
import dev.drover.body.internal.EventLog;
import dev.drover.geometry.Vec3;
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
            return autoAttack != null ? context.staggered(Waypoints.LONGEST_WAIT) : DONE;
        }
        double ahead = Waypoints.costToPassing(context, destination());
        if (!(ahead <= 0)) {
            return Waypoints.secondsToReview(context, ahead);
        }
        context.report(EventLog.WAYPOINT_PASSED);
        stop = (stop + 1) % stopCount();
        if (stop == 0 && (!loops || context.hasNextOrder())) {
            return DONE;
        }
        setOff();
        return Waypoints.LONGEST_WAIT;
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
}
