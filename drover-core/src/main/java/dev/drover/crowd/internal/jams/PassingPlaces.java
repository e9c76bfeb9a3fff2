package dev.drover.crowd.internal.jams;

import dev.drover.crowd.internal.data.BodyFlags;
import dev.drover.crowd.internal.data.BodyTable;
import dev.drover.crowd.internal.data.CrowdData;
import dev.drover.crowd.internal.routing.SideTrip;
import dev.drover.crowd.internal.routing.SideTrips;
import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.nav.internal.search.Path;
import java.util.Objects;

/**
 * Sorts out bodies that cannot get past each other, as in an aisle one body wide. One goes to a refuge off the other's
 * way, and waits until that has passed. Meanwhile it has the other's right of way, so whoever is behind it makes way in
 * turn. That is priority inheritance, after Okumura, Machida, Défago and Tamura (PIBT, 2022), without the grid.
 *
 * <p>A right of way is a ticket, which is the tick in which it was won. The older goes first.
 */
final class PassingPlaces {
    /** The rank of a body that has no right of way. */
    private static final int LAST = Integer.MAX_VALUE;

    /** A body that is not stalled runs into one in a refuge if the cosine towards that is above this. */
    private static final double RUNS_INTO = 0.5;

    private final CrowdData data;
    private final BodyTable bodies;
    private final SideTrips trips;
    private final WaysAhead ways;
    private final Refuges refuges;
    private final TripReview review;

    PassingPlaces(CrowdData data, SideTrips trips, WaysAhead ways, Refuges refuges, TripReview review) {
        this.data = data;
        this.trips = trips;
        this.ways = ways;
        this.refuges = refuges;
        this.review = review;
        bodies = data.bodies;
    }

    /** Has one of the two make way if need be. Returns false if neither can. The first is the one that is hindered. */
    boolean resolve(int row, int other) {
        int rank = rankOf(row);
        int otherRank = rankOf(other);
        int ticket = Math.min(Math.min(rank, otherRank), data.tick);
        if (rank == otherRank) {
            return rank == LAST ? resolveAfresh(row, other, ticket) : resolveWithin(row, other, ticket);
        } else if (otherRank < rank && isWaiting(other)) {
            moveOver(other, row);
            return true;
        } else if (otherRank < rank && bodies.headsInto(other, row) <= 0) {
            // It only follows one that has the right of way.
            return true;
        }
        int winner = rank < otherRank ? row : other;
        int loser = row + other - winner;
        if (makeWay(loser, winner, ticket)) {
            return true;
        }
        return trips.of(bodies.agent[winner]) != null ? replan(winner, loser) : resolveAfresh(row, other, ticket);
    }

    /** The one with the cheaper refuge makes way. Failing that, the two change places. */
    private boolean resolveAfresh(int row, int other, int ticket) {
        LocalPaths.Found forOther = refuges.find(other, row, ticket);
        LocalPaths.Found forRow =
                BodyFlags.isMoving(bodies.flags[other]) ? refuges.find(row, other, ticket) : LocalPaths.Found.NOTHING;
        if (forOther.exists() && forOther.cost() <= forRow.cost()) {
            begin(other, row, ticket, forOther.path());
        } else if (forRow.exists()) {
            begin(row, other, ticket, forRow.path());
        } else {
            return changePlaces(row, other, ticket);
        }
        return true;
    }

    /** Both make way for the same leader, or one is that leader. */
    private boolean resolveWithin(int row, int other, int ticket) {
        SideTrip own = trips.of(bodies.agent[row]);
        if (isWaiting(other)) {
            boolean brushesPast = bodies.headsInto(row, other) < RUNS_INTO && bodies.stall[row] == 0;
            return brushesPast || makeWay(other, row, ticket) || (own != null && replan(row, other));
        }
        boolean stuck = own != null && own.stall.seconds() > SideTrip.STUCK * data.paramsAt(row).responseTime;
        return !stuck || bodies.headsInto(other, row) <= 0 || replan(row, other);
    }

    /**
     * A body that waits in a refuge takes another for one that is stuck on it, unless that is bound for the junction.
     */
    private void moveOver(int waiting, int stuck) {
        SideTrip trip = Objects.requireNonNull(trips.of(bodies.agent[waiting]));
        SideTrip.Passing passing = trip.passing;
        if (passing == null
                || bodies.rowOf[passing.leader()] == BodyTable.NONE
                || ways.laneOf(stuck)
                        .holds(
                                passing.junction().x(),
                                passing.junction().y(),
                                passing.junction().z(),
                                0)) {
            return;
        }
        Path path = refuges.findClearOf(waiting, bodies.rowOf[passing.leader()], passing.ticket(), stuck)
                .path();
        if (path.size() > 1) {
            trips.begin(new SideTrip(trip.agent, path, passing));
        }
    }

    private boolean makeWay(int row, int asker, int ticket) {
        LocalPaths.Found found = refuges.find(row, asker, ticket);
        if (found.exists()) {
            begin(row, asker, ticket, found.path());
        }
        return found.exists();
    }

    /** Finds a body another refuge, without going through the obstacle. With none, its leader makes way for it. */
    private boolean replan(int row, int obstacle) {
        SideTrip trip = Objects.requireNonNull(trips.of(bodies.agent[row]));
        SideTrip.Passing passing = trip.passing;
        int leader = passing == null ? BodyTable.NONE : bodies.rowOf[passing.leader()];
        if (passing == null || leader == BodyTable.NONE || leader == row) {
            review.end(trip);
            return false;
        }
        LocalPaths.Found found = refuges.findAvoiding(row, leader, passing.ticket(), obstacle);
        if (found.exists()) {
            begin(row, leader, passing.ticket(), found.path());
            return true;
        }
        review.end(trip);
        return BodyFlags.isMoving(bodies.flags[row]) && makeWay(leader, row, passing.ticket() - 1);
    }

    /** Both go out to a fork, and come back in the other order. */
    private boolean changePlaces(int row, int other, int ticket) {
        Refuges.Swap swap = refuges.findSwap(row, other);
        if (swap == null) {
            return false;
        }
        int first = bodies.agent[swap.first()];
        int second = bodies.agent[swap.second()];
        Vec2 noConvoy = new Vec2(0, 0);
        noteCause(other, row);
        trips.begin(new SideTrip(
                first,
                swap.refuge().path(),
                new SideTrip.Passing(ticket, second, second, swap.junction(), noConvoy, false)));
        trips.begin(new SideTrip(
                second, swap.through(), new SideTrip.Passing(ticket, second, first, swap.junction(), noConvoy, true)));
        return true;
    }

    /** The body waits for the leader if its path is anywhere in that one's lane, and otherwise only for the asker. */
    private void begin(int row, int asker, int ticket, Path path) {
        double radius = data.paramsAt(row).radius;
        int leader = refuges.leaderOf(asker, ticket);
        Lane lane = ways.laneOf(leader);
        int passer = lane.lastPointIn(path, radius) >= 0 ? leader : asker;
        Vec3 junction = (passer == leader ? lane : ways.laneOf(asker)).exitOf(path, radius);
        noteCause(row, leader);
        trips.begin(new SideTrip(
                bodies.agent[row],
                path,
                new SideTrip.Passing(
                        ticket,
                        bodies.agent[leader],
                        bodies.agent[passer],
                        junction,
                        lane.directionAt(junction.xy()),
                        false)));
    }

    private void noteCause(int row, int cause) {
        if (!BodyFlags.isMoving(bodies.flags[row]) && trips.of(bodies.agent[row]) == null) {
            bodies.setRetries(row, Retries.after(data, row, cause, Retries.STEP));
        }
    }

    private boolean isWaiting(int row) {
        SideTrip trip = trips.of(bodies.agent[row]);
        return trip != null && trip.waits;
    }

    /** The ticket of its own trip, or the lowest of those that make way for it. */
    private int rankOf(int row) {
        SideTrip own = trips.of(bodies.agent[row]);
        if (own != null && own.passing != null) {
            return own.passing.ticket();
        }
        int rank = LAST;
        for (SideTrip trip = trips.next(0); trip != null; trip = trips.next(trip.agent + 1)) {
            if (trip.passing != null && trip.passing.leader() == bodies.agent[row]) {
                rank = Math.min(rank, trip.passing.ticket());
            }
        }
        return rank;
    }
}
