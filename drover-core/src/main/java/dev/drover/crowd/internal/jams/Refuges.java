package dev.drover.crowd.internal.jams;

import dev.drover.crowd.internal.data.BodyFlags;
import dev.drover.crowd.internal.data.BodyParams;
import dev.drover.crowd.internal.data.BodyTable;
import dev.drover.crowd.internal.data.CrowdData;
import dev.drover.crowd.internal.routing.SideTrip;
import dev.drover.crowd.internal.routing.SideTrips;
import dev.drover.geometry.MutableVec2;
import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.nav.internal.search.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds where a body can wait for others to pass. It only searches, and changes nothing. */
final class Refuges {
    /** In radii: half the length of a bend. */
    private static final double BEND = 3;

    /** In radii: how near to a way a goal is in it. */
    private static final double IN_THE_LANE = 1.5;

    private final CrowdData data;
    private final BodyTable bodies;
    private final SideTrips trips;
    private final WaysAhead ways;
    private final LocalPaths paths;
    private final MutableVec2 scratch = new MutableVec2();

    Refuges(CrowdData data, SideTrips trips, WaysAhead ways, LocalPaths paths) {
        this.data = data;
        this.trips = trips;
        this.ways = ways;
        this.paths = paths;
        bodies = data.bodies;
    }

    /** A way to another refuge for a body that makes way, which does not lead through the obstacle. */
    LocalPaths.Found findAvoiding(int row, int leader, int ticket, int obstacle) {
        return paths.toRefuge(row, lanesOf(leader, ticket, row), obstacle, leader);
    }

    /** A way to a refuge that is off a third body's lane too. */
    LocalPaths.Found findClearOf(int row, int leader, int ticket, int third) {
        List<Lane> lanes = lanesOf(leader, ticket, row);
        lanes.add(ways.laneOf(third));
        return paths.toRefuge(row, lanes, third);
    }

    /**
     * A way to a refuge from the asker and its leader. There is none if the asker, at its goal, would shut the body
     * out.
     */
    LocalPaths.Found find(int row, int asker, int ticket) {
        if (!canMakeWay(row, asker)) {
            return LocalPaths.Found.NOTHING;
        }
        int leader = leaderOf(asker, ticket);
        LocalPaths.Found found = paths.toRefuge(row, lanesOf(leader, ticket, row), asker, leader);
        return found.exists() && asker == leader && isShutOut(row, asker, found.path())
                ? LocalPaths.Found.NOTHING
                : found;
    }

    /** Whether the asker's goal is in single file on the body's way back from its refuge, or on from there. */
    private boolean isShutOut(int row, int asker, Path path) {
        if (bodies.goal[bodies.agent[row]] == BodyTable.NONE
                || bodies.goal[bodies.agent[asker]] == BodyTable.NONE
                || (bodies.flags[asker] & BodyFlags.NEVER_ARRIVES) != 0
                || !data.groupOf(asker).destination.isPoint()
                || bodies.shareGoal(row, asker)) {
            return false;
        }
        boolean isOnItsWay = trips.of(bodies.agent[row]) == null && bodies.retries(asker) > bodies.retries(row);
        return plugs(asker, new Lane(path, data.paramsAt(row))) || (isOnItsWay && plugs(asker, ways.laneOf(row)));
    }

    /** Whether the body, at its goal, would leave no room to get past it along that lane. */
    private boolean plugs(int row, Lane lane) {
        Vec3 goal = data.paramsAt(row).grid.standingAt(data.groupOf(row).destination);
        double radius = data.paramsAt(row).radius;
        if (lane.way().size() == 1
                || lane.way().gapTo(goal.x(), goal.y(), goal.z(), lane.height()) > IN_THE_LANE * radius) {
            return false;
        }
        // A bend is roomy to look at, so the stretches to either side tell.
        double along = lane.lengthUpTo(goal.xy());
        return isSingleFile(row, lane, along, goal.z())
                || (isSingleFile(row, lane, along - BEND * radius, goal.z())
                        && isSingleFile(row, lane, along + BEND * radius, goal.z()));
    }

    private boolean isSingleFile(int row, Lane lane, double along, double z) {
        Vec2 place = lane.at(along);
        Vec2 direction = lane.directionAt(place);
        BodyParams params = data.paramsAt(row);
        scratch.set(place.x(), place.y());
        return params.walls.pushOut(scratch, z, params.radius)
                && params.walls.isSingleFile(
                        scratch.x(),
                        scratch.y(),
                        z,
                        direction.x(),
                        direction.y(),
                        params.radius,
                        lane.radius(),
                        scratch);
    }

    /** The first backs out to its refuge, and the second follows it and goes on through the junction. */
    record Swap(int first, int second, LocalPaths.Found refuge, Path through, Vec3 junction) {}

    /** How the two can change places, by the fork that is nearer. It is null if neither side has one. */
    @Nullable
    Swap findSwap(int row, int other) {
        if (!canMakeWay(row, other) || !canMakeWay(other, row)) {
            return null;
        }
        Swap one = planSwap(row, other);
        Swap two = planSwap(other, row);
        return two == null || (one != null && one.refuge.cost() <= two.refuge.cost()) ? one : two;
    }

    private @Nullable Swap planSwap(int first, int second) {
        double radius = data.paramsAt(second).radius;
        Path out = paths.awayFrom(first, second);
        Lane lane = new Lane(out.part(bodies.position(second), 0, out.size()), data.paramsAt(second));
        LocalPaths.Found refuge = paths.toRefuge(first, List.of(lane), second);
        if (!refuge.exists()) {
            return null;
        }
        int beyond = new Lane(refuge.path(), data.paramsAt(first)).lastPointIn(out, radius) + 1;
        if (beyond == out.size()) {
            return null;
        }
        Path through = out.part(bodies.position(second), 0, Math.min(out.size(), beyond + 2));
        return new Swap(first, second, refuge, through, lane.exitOf(refuge.path(), data.paramsAt(first).radius));
    }

    /** One that is steered from outside keeps to what it is told. */
    private boolean canMakeWay(int row, int asker) {
        return (bodies.flags[row]
                                & (BodyFlags.STEERED | BodyFlags.MANEUVERING | BodyFlags.KINEMATIC | BodyFlags.STUNNED))
                        == 0
                && !data.blocks(data.paramsAt(row), bodies.flags[row], data.paramsAt(asker).team);
    }

    /** The row of the one that the body makes way for under that ticket, or else its own. */
    int leaderOf(int row, int ticket) {
        SideTrip trip = trips.of(bodies.agent[row]);
        int leader = trip == null || trip.passing == null || trip.passing.ticket() != ticket
                ? BodyTable.NONE
                : bodies.rowOf[trip.passing.leader()];
        return leader == BodyTable.NONE ? row : leader;
    }

    /** What a body must keep clear of: the leader's way, and those of the others who make way for it. */
    private List<Lane> lanesOf(int leader, int ticket, int except) {
        List<Lane> lanes = new ArrayList<>(List.of(ways.laneOf(leader)));
        for (SideTrip trip = trips.next(0); trip != null; trip = trips.next(trip.agent + 1)) {
            int row = bodies.rowOf[trip.agent];
            if (row != except
                    && row != leader
                    && trip.passing != null
                    && trip.passing.ticket() == ticket
                    && trip.passing.leader() == bodies.agent[leader]) {
                lanes.add(ways.laneOf(row));
            }
        }
        return lanes;
    }
}
