package dev.drover.crowd.internal.routing;

import dev.drover.crowd.internal.data.BodyTable;
import dev.drover.crowd.internal.data.CrowdData;
import dev.drover.crowd.internal.data.RouteFlags;
import dev.drover.geometry.Vec3;
import dev.drover.internal.IntList;
import dev.drover.internal.Require;
import dev.drover.nav.internal.ChangedAreas;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;

/**
 * Spends each tick's budget of work on routes. Bodies that ask for one are served first come first, and a share is kept
 * for the {@link RouteReview} and for mending fields, so that neither starves the other.
 */
public final class RouteScheduler {
    /** With more than this many behind it in the queue, a body's search hurries. */
    private static final int LONG_QUEUE = 8;

    /** The queue leaves at least one part in so many of the budget to the other work. */
    private static final int SHARES = 4;

    /** Mending rests this many times as long as its work takes, up to so many seconds. */
    private static final double MENDING_REST = 24;

    private static final double LONGEST_MENDING_REST = 0.2;

    private static final int VISIT_WORK = 2;

    private final CrowdData data;
    private final BodyTable bodies;
    private final RouteChooser chooser;
    private final RouteReview review;

    /** The agents that wait. One that is no longer marked as queued is passed over. */
    private final IntList queue = new IntList();

    private int backlog;
    private double mendingRest;

    public RouteScheduler(CrowdData data, BodyTransitions transitions, BlockerStamps blockers, SideTrips trips) {
        this.data = data;
        bodies = data.bodies;
        BodyFields bodyFields = new BodyFields(data, transitions);
        chooser = new RouteChooser(data, transitions, blockers, trips, bodyFields);
        review = new RouteReview(data, bodyFields, chooser);
    }

    /** Takes over changes of the terrain, and has the routes that they concern looked at soon. */
    public void review(ChangedAreas changes) {
        review.note(changes);
    }

    void noteBlockersChanged(int count) {
        review.noteBlockers(count);
    }

    /**
     * Has the body's route chosen afresh, since its goal or the world has changed. It keeps to its old one until then.
     */
    public void reroute(int row) {
        bodies.routeFlags[row] |= RouteFlags.MAY_BE_LONGER;
        findRouteAgain(row);
    }

    /** The same for a body that has only left its route, and must still better its nearest. */
    public void findRouteAgain(int row) {
        if ((bodies.routeFlags[row] & RouteFlags.QUEUED) == 0) {
            queue.add(bodies.agent[row]);
        }
        bodies.routeFlags[row] |= RouteFlags.QUEUED | RouteFlags.STALE;
    }

    /** How many bodies the last step left waiting. */
    public int backlog() {
        return backlog;
    }

    /** Takes over agents that are already marked as queued. */
    public void admit(IntList agents) {
        queue.takeAll(agents);
    }

    /** Gives a body a path to that place within its goal, and says whether there is one. */
    public boolean routeToVacancy(int row, Vec3 place) {
        return chooser.routeToVacancy(row, place);
    }

    /** A job that has begun is finished, so a very small budget is exceeded by the work of one local field. */
    public void serve(int budget) {
        data.nav.fieldPlanner().dropSearch();
        review.advance();
        int share = budget / SHARES + 1;
        int work = mendFields(budget);
        work += data.nav.fields().growGoalFields(share / 2 + 1);
        // A review goes before the queue in every other step, and otherwise gets what that leaves.
        boolean reviewsFirst = data.tick % 2 == 0;
        work += reviewsFirst ? review.serve(share, budget - work, true, budget) : 0;
        work += serveQueue(Math.max(budget - work, share));
        review.serve(budget - work, budget - work, !reviewsFirst && work < share, budget);
        backlog = queue.size() + review.backlog();
    }

    private int serveQueue(int allowed) {
        int work = 0;
        int served = 0;
        while (served < queue.size() && work < allowed) {
            int row = bodies.rowOf[queue.get(served)];
            if (row == BodyTable.NONE || (bodies.routeFlags[row] & RouteFlags.QUEUED) == 0) {
                served++;
            } else if (chooser.renew(row, queue.size() - served > LONG_QUEUE)) {
                bodies.routeFlags[row] &= ~RouteFlags.QUEUED;
                served++;
            }
            work += VISIT_WORK + chooser.takeWork();
        }
        queue.removeFirst(served);
        return work;
    }

    /**
     * Under a stream of edits, fields grow back only every few steps. Their bodies keep their directions meanwhile, for
     * less than their own radius.
     */
    private int mendFields(int budget) {
        mendingRest = Math.max(0, mendingRest - data.dt);
        int allowed = budget / SHARES + 1;
        int work = mendingRest > 0 ? 0 : data.nav.fields().mend(allowed);
        if (work > 0 && !data.nav.fields().isAnyBeingMended()) {
            double rest = Math.min(MENDING_REST * data.dt * work / budget, data.pace.quickest());
            mendingRest = Math.min(LONGEST_MENDING_REST, rest);
        }
        data.fieldsMended = work > 0;
        return work;
    }

    public void save(StateWriter out) {
        out.putInt(queue.size());
        out.putInts(queue.backing(), queue.size());
        out.putInt(backlog);
        out.putDouble(mendingRest);
        review.save(out);
    }

    public void restore(StateReader in) {
        queue.replaceWith(in.getInts());
        backlog = in.getInt();
        mendingRest = Require.between("the rest from mending", in.getDouble(), 0, LONGEST_MENDING_REST);
        review.restore(in);
    }

    public void check() {
        for (int index = 0; index < queue.size(); index++) {
            Require.between("a body that waits for a route", queue.get(index), 0, bodies.indexLimit - 1);
        }
        review.check();
    }

    public void clear() {
        queue.clear();
        mendingRest = 0;
        review.clear();
        backlog = 0;
    }
}
