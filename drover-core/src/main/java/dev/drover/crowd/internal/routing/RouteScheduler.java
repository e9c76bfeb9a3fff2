package dev.drover.crowd.internal.routing;

import dev.drover.crowd.internal.data.BodyTable;
import dev.drover.crowd.internal.data.CrowdData;
import dev.drover.crowd.internal.data.RouteFlags;
import dev.drover.geometry.Vec2;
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

    private static final int VISIT_WORK = 2;

    private final CrowdData data;
    private final BodyTable bodies;
    private final RouteChooser chooser;
    private final RouteReview review;

    /** The agents that wait. One that is no longer marked as queued is passed over. */
    private final IntList queue = new IntList();

    private int backlog;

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
    public boolean routeToVacancy(int row, Vec2 place) {
        return chooser.routeToVacancy(row, place);
    }

    /** A job that has begun is finished, so the work may exceed the budget by that of one local field. */
    public void serve(int budget) {
        data.nav.fieldPlanner().dropSearch();
        review.advance();
        int work = serveOthers(budget / SHARES, budget);
        int served = 0;
        for (; served < queue.size() && (work < budget || served == 0); served++) {
            int row = bodies.rowOf[queue.get(served)];
            if (row != BodyTable.NONE && (bodies.routeFlags[row] & RouteFlags.QUEUED) != 0) {
                chooser.renew(row, queue.size() - served > LONG_QUEUE);
                bodies.routeFlags[row] &= ~RouteFlags.QUEUED;
            }
            work += VISIT_WORK + chooser.takeWork();
        }
        queue.removeFirst(served);
        serveOthers(budget - work, budget);
        backlog = queue.size() + review.backlog();
    }

    /** Each of the two gets at least half of what is allowed, and what the other leaves. */
    private int serveOthers(int allowed, int budget) {
        int work = review.serve((allowed + 1) / 2, budget);
        work += data.nav.fields().regrow(Math.max(allowed - work, (allowed + 1) / 2));
        return work + review.serve(allowed - work, budget);
    }

    public void save(StateWriter out) {
        out.putInt(queue.size());
        out.putInts(queue.backing(), queue.size());
        out.putInt(backlog);
        review.save(out);
    }

    public void restore(StateReader in) {
        queue.replaceWith(in.getInts());
        backlog = in.getInt();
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
        review.clear();
        backlog = 0;
    }
}
