package dev.drover.sim.internal.orders.pursuit;

import dev.drover.body.Status;
import dev.drover.geometry.Vec3;
import dev.drover.nav.internal.NavQueries;
import dev.drover.sim.internal.orders.OrderContext;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.state.internal.Resume;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One attacker's way to a slot from {@link FarSlots}. It takes a route, which goes round blockers. */
final class FarApproach {
    /** It looks this often for such a slot, and then not until it has been in range or some time has passed. */
    private static final int TRIES = 5;

    /** In seconds: the least time between two starts, so that its status does not flicker. */
    private static final double PAUSE = 2.5;

    /** In seconds: the time after its last try from which a slot that has opened gives it one more. */
    private static final double REST = 10;

    /** In radii: from how near to the slot it looks for itself. */
    private static final double NEARLY_THERE = 3;

    /**
     * In seconds: the stall at which it gives up. It also gives up when the walk has taken twice this long, and three
     * times as long as it should besides.
     */
    private static final double PATIENCE = 3;

    private final Pursuit pursuit;
    private final OrderContext context;
    private final FarSlots farSlots;
    private @Nullable Vec3 slot;
    private int tries;

    /** By the clock. */
    private double searchedAt;

    private double setOffAt = -PAUSE;

    /** The most that its way has cost. A way round blockers is longer than the first. */
    private double longestWay;

    FarApproach(Pursuit pursuit, FarSlots farSlots) {
        this.pursuit = pursuit;
        this.farSlots = farSlots;
        context = pursuit.context;
    }

    /** Null unless it is under way. */
    @Nullable
    Vec3 slot() {
        return slot;
    }

    /** Whether it will look again even if nothing changes. */
    boolean hasTriesLeft() {
        return tries < TRIES && isNearEnough();
    }

    /**
     * Returns whether it has set off, for a slot {@code beyond} that distance. {@code hasOpened} says that a slot has
     * opened since it last looked.
     */
    boolean find(NavQueries nav, boolean hasOpened, double beyond) {
        boolean mayTry = (tries < TRIES && context.now() >= setOffAt + PAUSE)
                || (hasOpened && context.now() > searchedAt + REST);
        if (mayTry && isNearEnough() && !pursuit.targetRuns() && farSlots.isReady()) {
            if (farSlots.isInMassBattle(pursuit)) {
                tries = Math.max(tries, TRIES);
            } else {
                setSlot(farSlots.find(pursuit, nav, tries++, beyond));
            }
            searchedAt = context.now();
        }
        if (slot != null) {
            setOffAt = context.now();
            longestWay = 0;
            // Its last route may have been declared blocked.
            context.waitInPlace();
            route(nav, slot);
            context.motor().routeRoundBlockers(context.agent);
        }
        return slot != null;
    }

    /** Keeps it going, or drops the slot. Returns false if it has been stopped on its way. */
    boolean follow(NavQueries nav) {
        Vec3 goal = Objects.requireNonNull(slot);
        double left = context.motor().costLeft(context.agent);
        longestWay = Double.isFinite(left) ? Math.max(longestWay, left) : longestWay;
        boolean isStopped = context.motor().status(context.agent) != Status.MOVING
                || context.headway().stall(context.agent)
                        > PATIENCE + context.headway().timeToTurnRound(context.agent)
                || longestWay > FarSlots.longestWalk(pursuit)
                || context.now() > setOffAt + 2 * PATIENCE + 3 * longestWay / context.topSpeed();
        if (isStopped || left < NEARLY_THERE * pursuit.radius() || pursuit.targetRuns()) {
            drop();
        } else {
            route(nav, goal);
        }
        return !isStopped;
    }

    void noteSuccess() {
        tries = 0;
    }

    void drop() {
        setSlot(null);
    }

    void save(StateWriter out) {
        out.putOptionalVec3(slot);
        out.putInt(tries);
        out.putEach(searchedAt, setOffAt, longestWay);
    }

    void restore(StateReader in) {
        setSlot(in.getOptional(Resume::vec3));
        tries = in.getInt();
        searchedAt = Resume.number(in);
        setOffAt = Resume.number(in);
        longestWay = Resume.number(in);
    }

    private boolean isNearEnough() {
        return pursuit.gap() < pursuit.range() + FarSlots.FURTHEST * pursuit.radius();
    }

    private void route(NavQueries nav, Vec3 goal) {
        context.motor()
                .routeTowards(
                        context.agent, nav.pointAt(goal.x(), goal.y(), goal.z()), Double.POSITIVE_INFINITY, false);
    }

    private void setSlot(@Nullable Vec3 next) {
        if (slot != null) {
            farSlots.release(slot);
        }
        slot = next;
        if (next != null) {
            farSlots.claim(next);
        }
    }
}
