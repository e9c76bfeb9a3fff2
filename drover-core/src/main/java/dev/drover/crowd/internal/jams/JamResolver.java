package dev.drover.crowd.internal.jams;

import dev.drover.crowd.internal.data.BodyFlags;
import dev.drover.crowd.internal.data.BodyTable;
import dev.drover.crowd.internal.data.CrowdData;
import dev.drover.crowd.internal.data.Neighbors;
import dev.drover.crowd.internal.routing.BodyTransitions;
import dev.drover.crowd.internal.routing.RouteScheduler;
import dev.drover.crowd.internal.routing.SideTrip;
import dev.drover.crowd.internal.routing.SideTrips;
import dev.drover.crowd.internal.steering.GainWatch;
import dev.drover.internal.IntList;
import dev.drover.internal.Numbers;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;

/**
 * Decides what a body does when steering does not get it on: it settles against a gathering, takes a free place, has
 * another make way or goes round. If none of that brings it nearer in time, it waits as blocked. It runs on the calling
 * thread after each step, and costs nothing while nobody is hindered.
 */
public final class JamResolver {
    /** In response times without a gain: when a body gives up. */
    private static final double GIVES_UP = 60;

    /** In radii: a body that has lost this much of its way has been carried back by a stream. */
    private static final double CARRIED_BACK = 4;

    /** In radii: how far on a way round must lead. */
    private static final double LEAST_WAY_ROUND = 6;

    /** The work of one step, in nodes of a cost field. Those whom it leaves out are listed again. */
    private static final int BUDGET = 40_000;

    /** In steps: how often it looks at those who stand. */
    private static final int PERIOD = 8;

    private final CrowdData data;
    private final BodyTable bodies;
    private final RouteScheduler scheduler;
    private final SideTrips trips;
    private final WaysAhead ways;
    private final LocalPaths paths;
    private final Vacancies vacancies;
    private final AreaRerouting rerouting;
    private final Gatherings gatherings;
    private final Waiters waiters;
    private final Conflicts conflicts;
    private final Settling settling;
    private final TripReview review;
    private final PassingPlaces passing;
    private final Neighbors neighbors;

    /** As in {@link GainWatch}. They are empty between steps. */
    private final IntList hindered = new IntList();

    private final IntList displaced = new IntList();

    /** The work done for arrivals in this step, in nodes of a cost field. It is 0 between steps. */
    private int workOnArrivals;

    public JamResolver(CrowdData data, BodyTransitions transitions, RouteScheduler scheduler, SideTrips trips) {
        this.data = data;
        this.scheduler = scheduler;
        this.trips = trips;
        bodies = data.bodies;
        ways = new WaysAhead(data, trips);
        paths = new LocalPaths(data);
        vacancies = new Vacancies(data, scheduler);
        rerouting = new AreaRerouting(data, scheduler, vacancies);
        gatherings = new Gatherings(data);
        waiters = new Waiters(data, transitions, scheduler, vacancies, gatherings);
        conflicts = new Conflicts(data);
        settling = new Settling(data, transitions, scheduler, vacancies, gatherings, waiters, conflicts);
        review = new TripReview(data, trips, scheduler, ways, waiters);
        passing = new PassingPlaces(data, trips, ways, new Refuges(data, trips, ways, paths), review);
        neighbors = new Neighbors(data);
    }

    /** Takes over what one strip has found. */
    public void admit(GainWatch watch) {
        hindered.takeAll(watch.hindered);
        displaced.takeAll(watch.displaced);
    }

    /**
     * Offers a body that would arrive now a way further into its area, and says whether it takes one. Once a quarter of
     * the step's budget is spent, the rest stop where they are.
     */
    public boolean tryRouteDeeper(int row) {
        boolean goesOn = workOnArrivals < BUDGET / 4 && rerouting.tryRouteDeeper(row);
        workOnArrivals += takeWork();
        return goesOn;
    }

    /** No body may have been added or removed since the step. */
    public void update() {
        waiters.noteVacated();
        if (data.tick % PERIOD == 0) {
            waiters.review();
            settling.wakeThoseLeftBehind();
        }
        review.update(hindered, displaced);
        int work = workOnArrivals + takeWork();
        workOnArrivals = 0;
        for (int index = 0; index < displaced.size() && work < BUDGET / 2; index++) {
            settling.notePushed(bodies.rowOf[displaced.get(index)]);
            work += takeWork();
        }
        displaced.clear();
        helpHindered(work);
        hindered.clear();
    }

    public void save(StateWriter out) {
        waiters.save(out);
    }

    /** The bodies must be restored first. */
    public void restore(StateReader in) {
        waiters.restore(in);
    }

    public void clear() {
        waiters.clear();
    }

    /** It starts at another pair in each step, so that a lack of work starves nobody. */
    private void helpHindered(int workSoFar) {
        int pairs = hindered.size() / 2;
        int first = pairs == 0 ? 0 : (int) ((Numbers.mix(data.tick) >>> 1) % pairs);
        for (int index = 0, work = workSoFar; index < pairs; index++) {
            int at = 2 * ((first + index) % pairs);
            int row = bodies.rowOf[hindered.get(at)];
            int other = hindered.get(at + 1) == BodyTable.NONE ? BodyTable.NONE : bodies.rowOf[hindered.get(at + 1)];
            if (trips.of(hindered.get(at)) == null && data.followsRoute(row) && data.sinceGain(row) > GIVES_UP) {
                giveUp(row, other);
            } else if (work < BUDGET) {
                help(row, other);
                work += takeWork();
            }
        }
    }

    private void help(int row, int other) {
        SideTrip trip = trips.of(bodies.agent[row]);
        if (trip != null) {
            if (other != BodyTable.NONE && conflicts.hindersTrip(trip, row, other)) {
                passing.resolve(row, other);
            }
        } else if (BodyFlags.isMoving(bodies.flags[row]) && (other == BodyTable.NONE || !getPast(row, other))) {
            if (data.followsRoute(row) && conflicts.needsWayRound(row, other)) {
                goRound(row);
            }
        }
    }

    /** Says whether the body has been seen to. */
    private boolean getPast(int row, int other) {
        if (settling.settle(row, other)) {
            return true;
        } else if (!conflicts.mayNotDisturb(row, other)) {
            return conflicts.needsPassingPlace(row, other) && passing.resolve(row, other);
        } else if (!goRound(row)) {
            waiters.add(row, other, false);
        }
        return true;
    }

    private boolean goRound(int row) {
        LocalPaths.Found found = paths.roundBodies(row, ways.of(row), LEAST_WAY_ROUND * data.paramsAt(row).radius);
        if (found.exists()) {
            trips.begin(SideTrip.alone(bodies.agent[row], found.path()));
        }
        return found.exists();
    }

    /**
     * With nobody in its way it has nobody to wait for, and so tries a few times more. So does one that a stream has
     * carried back, since it has not yet tried to get past the body that is now before it.
     */
    private void giveUp(int row, int hindering) {
        int other = hindering != BodyTable.NONE ? hindering : neighbors.inTheWay(row, 2 * data.paramsAt(row).radius);
        float nearest = bodies.nearest[bodies.agent[row]];
        boolean carriedBack = nearest != BodyTable.UNKNOWN
                && bodies.remaining[row] > nearest + CARRIED_BACK * data.paramsAt(row).radius;
        if ((other == BodyTable.NONE || carriedBack) && bodies.retries(row) < BodyTable.MOST_RETRIES) {
            bodies.setRetries(row, bodies.retries(row) + Retries.FAILURE);
            data.restartClock(row);
            scheduler.reroute(row);
        } else {
            waiters.add(row, other, false);
        }
    }

    private int takeWork() {
        return paths.takeWork() + vacancies.takeWork() + rerouting.takeWork() + gatherings.takeWork();
    }
}
