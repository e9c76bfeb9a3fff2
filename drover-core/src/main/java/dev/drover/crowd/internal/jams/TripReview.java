package dev.drover.crowd.internal.jams;

import dev.drover.crowd.internal.data.BodyFlags;
import dev.drover.crowd.internal.data.BodyParams;
import dev.drover.crowd.internal.data.BodyTable;
import dev.drover.crowd.internal.data.CrowdData;
import dev.drover.crowd.internal.data.Neighbors;
import dev.drover.crowd.internal.data.RouteFlags;
import dev.drover.crowd.internal.routing.RouteScheduler;
import dev.drover.crowd.internal.routing.SideTrip;
import dev.drover.crowd.internal.routing.SideTrips;
import dev.drover.crowd.internal.steering.PointArrival;
import dev.drover.geometry.Vec3;
import dev.drover.internal.IntList;
import dev.drover.internal.Numbers;

/** Sees each {@link SideTrip} through, and decides when one who waits in a refuge goes on. */
final class TripReview {

    /** In response times: how often a trip is looked at, and after how long without headway it is given up. */
    private static final double REVIEW = 1;

    private static final double HOPELESS = 20;

    /** In radii of the one that waits: how far beyond the junction the passer is past it, besides its own radius. */
    private static final double PAST = 1.2;

    /** In radii: how far behind the next of a convoy may be. It goes the same way if the cosine is above the second. */
    private static final double CONVOY_GAP = 20;

    private static final double SAME_WAY = 0.5;

    /** In response times: how long a convoy may keep others out. */
    private static final double LONGEST_CONVOY = 300;

    /** A body gives up when it has made way this often, and got no further than before by so many radii. */
    private static final int MOST_SETBACKS = 15;

    private static final double FURTHER = 2;

    private final CrowdData data;
    private final BodyTable bodies;
    private final SideTrips trips;
    private final RouteScheduler scheduler;
    private final WaysAhead ways;
    private final Waiters waiters;
    private final Neighbors neighbors;

    TripReview(CrowdData data, SideTrips trips, RouteScheduler scheduler, WaysAhead ways, Waiters waiters) {
        this.data = data;
        this.trips = trips;
        this.scheduler = scheduler;
        this.ways = ways;
        this.waiters = waiters;
        bodies = data.bodies;
        neighbors = new Neighbors(data);
    }

    /**
     * Steers every trip, and ends those that are over. It lists the pairs of agents in which a trip is hindered, and
     * the agents that a trip has taken off the places where they had arrived.
     */
    void update(IntList hindered, IntList displaced) {
        for (SideTrip trip = trips.next(0); trip != null; trip = trips.next(trip.agent + 1)) {
            int row = bodies.rowOf[trip.agent];
            BodyParams params = data.paramsAt(row);
            trips.steer(trip);
            if (BodyFlags.isGathered(bodies.flags[row])
                    && bodies.goal[trip.agent] != BodyTable.NONE
                    && trip.path.distanceTo(0, bodies.x[row], bodies.y[row])
                            > PointArrival.OFF_ITS_PLACE * params.radius) {
                displaced.add(trip.agent);
            }
            if ((data.tick + trip.agent) % Numbers.ceil(REVIEW * params.responseTime / data.dt) == 0) {
                review(trip, row, hindered);
            }
        }
    }

    private void review(SideTrip trip, int row, IntList hindered) {
        if (isOver(trip, row) && !handOverToConvoy(trip, row)) {
            end(trip);
        } else if (!trip.waits) {
            int ahead = neighbors.inTheWay(row, data.paramsAt(row).radius);
            if (ahead != BodyTable.NONE) {
                hindered.add(trip.agent);
                hindered.add(bodies.agent[ahead]);
            }
        }
    }

    private boolean isOver(SideTrip trip, int row) {
        SideTrip.Passing passing = trip.passing;
        boolean hopeless = trip.stall.seconds() > HOPELESS * data.paramsAt(row).responseTime;
        if (passing == null || (hopeless && !trip.waits)) {
            return trip.waits || hopeless;
        }
        int passer = bodies.rowOf[passing.passer()];
        if (passer == BodyTable.NONE) {
            return true;
        }
        SideTrip theirs = trips.of(passing.passer());
        if (passing.goesLast() && theirs != null && theirs.passing != null && theirs.passing.passer() == trip.agent) {
            return false;
        }
        if (BodyFlags.isMoving(bodies.flags[passer])) {
            bodies.shareGain(row, passer);
            if (theirs == null && (bodies.routeFlags[passer] & RouteFlags.QUEUED) != 0 && !hopeless) {
                return false;
            }
        }
        Lane lane = ways.laneOf(passer);
        return lane.way().size() == 1
                || !lane.holds(
                        passing.junction().x(),
                        passing.junction().y(),
                        passing.junction().z(),
                        PAST * data.paramsAt(row).radius)
                || (hopeless && data.sinceGain(passer) > HOPELESS);
    }

    /** Hands the right of way to one that follows the leader, so that a whole convoy passes before the body goes on. */
    private boolean handOverToConvoy(SideTrip trip, int row) {
        SideTrip.Passing passing = trip.passing;
        BodyParams params = data.paramsAt(row);
        if (passing == null
                || (data.tick - passing.ticket()) * data.dt > LONGEST_CONVOY * params.responseTime
                || (!trip.waits && trip.stall.seconds() > SideTrip.STUCK * params.responseTime)) {
            return false;
        }
        Vec3 junction = passing.junction();
        IntList near = neighbors.around(row, junction.x(), junction.y(), junction.z(), CONVOY_GAP * params.radius);
        for (int index = 0; index < near.size(); index++) {
            int other = near.get(index);
            if (BodyFlags.isMoving(bodies.flags[other])
                    && (bodies.flags[other] & BodyFlags.ON_SIDE_TRIP) == 0
                    && data.sinceGain(other) < HOPELESS
                    && bodies.agent[other] != passing.passer()) {
                Lane lane = ways.laneOf(other);
                if (lane.holds(junction.x(), junction.y(), junction.z(), params.radius)
                        && lane.directionAt(junction.xy()).dot(passing.along()) > SAME_WAY) {
                    int agent = bodies.agent[other];
                    trip.passing =
                            new SideTrip.Passing(passing.ticket(), agent, agent, junction, passing.along(), false);
                    return true;
                }
            }
        }
        return false;
    }

    /** A mover finds its route again, or gives up if making way has got it nowhere. */
    void end(SideTrip trip) {
        int row = bodies.rowOf[trip.agent];
        trips.end(trip);
        if (!BodyFlags.isMoving(bodies.flags[row])) {
            return;
        }
        if (trip.passing == null) {
            scheduler.findRouteAgain(row);
        } else if (countSetback(row) < MOST_SETBACKS) {
            // Regaining the lost ground counts as headway.
            data.restartClock(row);
            scheduler.reroute(row);
        } else {
            bodies.setRetries(row, bodies.retries(row) + Retries.FAILURE);
            waiters.add(row, bodies.rowOf[trip.passing.passer()], false);
        }
    }

    /** Returns how often the body has now made way without getting further than before. */
    private int countSetback(int row) {
        int agent = bodies.agent[row];
        float nearest = bodies.nearest[agent];
        int setbacks = (bodies.routeFlags[row] & RouteFlags.SETBACKS) / RouteFlags.SETBACK;
        bodies.needExtras();
        boolean gotFurther = nearest != BodyTable.UNKNOWN
                && nearest < bodies.setBackFrom[agent] - FURTHER * data.paramsAt(row).radius;
        if (gotFurther || setbacks == 0 || bodies.setBackFrom[agent] == BodyTable.UNKNOWN) {
            bodies.setBackFrom[agent] = nearest;
        }
        setbacks = gotFurther ? 1 : Math.min(MOST_SETBACKS, setbacks + 1);
        bodies.routeFlags[row] = (bodies.routeFlags[row] & ~RouteFlags.SETBACKS) | setbacks * RouteFlags.SETBACK;
        return setbacks;
    }
}
