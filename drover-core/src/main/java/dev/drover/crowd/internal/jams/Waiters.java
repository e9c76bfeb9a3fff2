package dev.drover.crowd.internal.jams;

import dev.drover.crowd.internal.data.AreaFill;
import dev.drover.crowd.internal.data.BodyFlags;
import dev.drover.crowd.internal.data.BodyParams;
import dev.drover.crowd.internal.data.BodyTable;
import dev.drover.crowd.internal.data.CrowdData;
import dev.drover.crowd.internal.data.RouteFlags;
import dev.drover.crowd.internal.routing.BodyTransitions;
import dev.drover.crowd.internal.routing.RouteScheduler;
import dev.drover.crowd.internal.steering.GoalShapes;
import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec2;
import dev.drover.internal.IndexMap;
import dev.drover.internal.IntList;
import dev.drover.internal.Numbers;
import dev.drover.internal.Require;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** The bodies that are blocked by others who are not blockers. Each stands still until something near it changes. */
final class Waiters {
    /** The body before it has left when that is this many times their radii away. */
    private static final double LEFT = 2.5;

    /** In radii: a body in a jam tries again if one this near is sent away. */
    private static final double NEAR = 60;

    /** If more than this many find free places in their areas, the rest set off without looking. */
    private static final int MOST_SENT = 8;

    private final CrowdData data;
    private final BodyTable bodies;
    private final BodyTransitions transitions;
    private final RouteScheduler scheduler;
    private final Vacancies vacancies;
    private final Gatherings gatherings;

    /** By agent: the agent before it, or {@link BodyTable#NONE}. It may hold some that wait no longer. */
    private final IndexMap<Integer> behind = new IndexMap<>();

    /** Whether any body was awake at the last review. */
    private boolean wasAwake;

    Waiters(
            CrowdData data,
            BodyTransitions transitions,
            RouteScheduler scheduler,
            Vacancies vacancies,
            Gatherings gatherings) {
        this.gatherings = gatherings;
        this.data = data;
        this.transitions = transitions;
        this.scheduler = scheduler;
        this.vacancies = vacancies;
        bodies = data.bodies;
    }

    /**
     * Blocks the body behind the one in the other row, if any. One that is as near as it gets to a goal out of reach
     * says that.
     */
    void add(int row, int other, boolean forRoom) {
        boolean isAtItsEnd = forRoom
                || (other != BodyTable.NONE
                        && BodyFlags.isGathered(bodies.flags[other])
                        && bodies.shareGoal(row, other));
        if (isAtItsEnd && (bodies.routeFlags[row] & RouteFlags.FALLS_SHORT) != 0) {
            transitions.arrive(row);
            return;
        }
        bodies.flags[row] &= ~BodyFlags.DETOUR;
        transitions.block(row);
        bodies.routeFlags[row] |= RouteFlags.WAITS | (forRoom ? RouteFlags.WAITS_FOR_ROOM : 0);
        behind.set(bodies.agent[row], other == BodyTable.NONE ? BodyTable.NONE : bodies.agent[other]);
        transitions.vacated.areWanted = true;
    }

    /**
     * Whether some have arrived at the body's goal, and one that is no larger already waits for room there. That says
     * nothing while many are to come and have ample room, or one who has been squeezed out would halt a whole column.
     */
    boolean isRoomAwaited(int row) {
        if (data.groupOf(row).arrivedArea < data.paramsAt(row).footprintArea / 2
                || AreaFill.needsClearEntrance(data.groupOf(row), data.paramsAt(row))) {
            return false;
        }
        for (int other = next(0); other != BodyTable.NONE; other = next(bodies.agent[other] + 1)) {
            if (waitsForRoom(other)
                    && bodies.resolvedGoal[other] == bodies.resolvedGoal[row]
                    && data.paramsAt(other).radius <= data.paramsAt(row).radius) {
                return true;
            }
        }
        return false;
    }

    /** Sets off those who may gain from the places that the game has had bodies leave. */
    void noteVacated() {
        for (int index = 0; index < transitions.vacated.places.size(); index++) {
            fill(transitions.vacated.places.get(index));
        }
        transitions.vacated.clear();
    }

    /** Sets off those before whom a body has left, and looks for room in an area that some wait for. */
    void review() {
        for (int row = next(0); row != BodyTable.NONE; row = next(bodies.agent[row] + 1)) {
            int agent = behind.require(bodies.agent[row]);
            int other = agent == BodyTable.NONE ? BodyTable.NONE : bodies.rowOf[agent];
            if (other != BodyTable.NONE && (bodies.flags[row] & BodyFlags.ON_SIDE_TRIP) == 0 && hasLeft(other, row)) {
                goOn(row);
            }
        }
        // Room can also come about by a push. One area at a time is looked at, and all once the crowd is at rest.
        boolean isAwake = bodies.awake > 0;
        if (behind.count() > 0 && (isAwake || wasAwake)) {
            lookForRoom(isAwake ? (int) ((Numbers.mix(data.tick) >>> 1) % bodies.indexLimit) : 0, isAwake);
        }
        wasAwake = isAwake;
        transitions.vacated.areWanted = next(0) != BodyTable.NONE;
    }

    /** Offers a free place to the nearest who waits for an area. It takes the areas of the agents from that one on. */
    private void lookForRoom(int from, boolean onlyOne) {
        IntList looked = new IntList();
        for (int row = next(from);
                row != BodyTable.NONE && (!onlyOne || looked.isEmpty());
                row = next(bodies.agent[row] + 1)) {
            if (waitsForArea(row) && !looked.contains(bodies.resolvedGoal[row])) {
                looked.add(bodies.resolvedGoal[row]);
                offerPlace(row);
            }
        }
    }

    /**
     * Offers a free place to the nearest of those who wait with that one. A packed area is skipped, since nobody can
     * push through to its gaps.
     */
    private void offerPlace(int waiter) {
        if (AreaFill.isPacked(data.groupOf(waiter), data.pace.largestRadius())) {
            return;
        }
        int nearest = nearestWaiting(waiter);
        if (nearest == BodyTable.NONE) {
            renewRetries(waiter);
            nearest = nearestWaiting(waiter);
        }
        if (nearest != BodyTable.NONE && vacancies.sendToNearest(nearest)) {
            bodies.setRetries(nearest, bodies.retries(nearest) + Retries.WAKING);
        }
    }

    /**
     * Those on the rim of a large group use up their retries as the others press in. Each gets new ones when all have
     * stopped, but only once, so that the shuffle still dies down.
     */
    private void renewRetries(int waiter) {
        for (int row = 0; row < bodies.awake; row++) {
            if (bodies.resolvedGoal[row] == bodies.resolvedGoal[waiter] && BodyFlags.isMoving(bodies.flags[row])) {
                return;
            }
        }
        for (int row = next(0); row != BodyTable.NONE; row = next(bodies.agent[row] + 1)) {
            if (bodies.resolvedGoal[row] == bodies.resolvedGoal[waiter]
                    && (bodies.routeFlags[row] & RouteFlags.RETRIES_RENEWED) == 0) {
                bodies.routeFlags[row] |= RouteFlags.RETRIES_RENEWED;
                bodies.setRetries(row, 0);
            }
        }
    }

    /** Of those who wait for the same area and have retries left, or {@link BodyTable#NONE}. */
    private int nearestWaiting(int waiter) {
        Vec2 middle = data.groupOf(waiter).destination.bounds().center();
        int nearest = BodyTable.NONE;
        double least = Double.POSITIVE_INFINITY;
        for (int row = next(0); row != BodyTable.NONE; row = next(bodies.agent[row] + 1)) {
            double distance = Numbers.length(bodies.x[row] - middle.x(), bodies.y[row] - middle.y());
            if (bodies.resolvedGoal[row] == bodies.resolvedGoal[waiter]
                    && bodies.retries(row) < BodyTable.MOST_RETRIES
                    && distance < least) {
                nearest = row;
                least = distance;
            }
        }
        return nearest;
    }

    private boolean waitsForArea(int row) {
        return waitsForRoom(row) && !data.groupOf(row).destination.isPoint();
    }

    void save(StateWriter out) {
        for (int row = next(0); row != BodyTable.NONE; row = next(bodies.agent[row] + 1)) {
            out.putInt(bodies.agent[row]);
            out.putInt(behind.require(bodies.agent[row]));
        }
        out.putInt(BodyTable.NONE);
        out.putBoolean(wasAwake);
        transitions.vacated.save(out);
    }

    /** The bodies must be restored first. */
    void restore(StateReader in) {
        clear();
        for (int agent = in.getInt(); agent != BodyTable.NONE; agent = in.getInt()) {
            behind.set(
                    Require.between("a body that waits", agent, 0, bodies.indexLimit - 1),
                    Require.between("the body before it", in.getInt(), BodyTable.NONE, bodies.indexLimit - 1));
        }
        wasAwake = in.getBoolean();
        transitions.vacated.restore(in);
    }

    void clear() {
        behind.clear();
        wasAwake = false;
        transitions.vacated.clear();
        transitions.vacated.areWanted = false;
    }

    /**
     * Sets off those in a jam near the place, and those who wait for it. Of those who wait for an area, only the
     * nearest go, until it is full again, unless many have left.
     */
    private void fill(Rect place) {
        List<Integer> forArea = new ArrayList<>();
        for (int row = next(0); row != BodyTable.NONE; row = next(bodies.agent[row] + 1)) {
            boolean gains = mayGainFrom(row, place);
            if (gains && waitsForArea(row) && !transitions.vacated.areMerged) {
                forArea.add(row);
            } else if (gains) {
                wake(row, 0);
            }
        }
        forArea.sort(Comparator.comparingDouble(
                row -> place.center().distanceTo(bodies.position(row).xy())));
        IntList full = new IntList();
        for (int index = 0, sent = 0; index < forArea.size(); index++) {
            int row = forArea.get(index);
            bodies.setRetries(row, 0);
            boolean mayFit = !full.contains(bodies.resolvedGoal[row]);
            if (mayFit && ++sent > MOST_SENT) {
                wake(row, 0);
            } else if (mayFit && !vacancies.sendToNearest(row)) {
                full.add(bodies.resolvedGoal[row]);
            }
        }
    }

    private boolean mayGainFrom(int row, Rect place) {
        double radius = data.paramsAt(row).radius;
        if (!waitsForRoom(row)) {
            return place.grown(NEAR * radius).contains(bodies.x[row], bodies.y[row]) || !isBehindAnybody(row);
        }
        Rect around = place.grown(2 * radius);
        return around.touches(data.groupOf(row).destination.bounds()) || around.contains(bodies.x[row], bodies.y[row]);
    }

    private void wake(int row, int retries) {
        bodies.setRetries(row, retries);
        transitions.resume(row);
        scheduler.reroute(row);
    }

    /** The body before it has left. A point may have been taken by a third meanwhile. */
    private void goOn(int row) {
        int occupant = waitsForRoom(row) ? gatherings.occupantOf(row) : BodyTable.NONE;
        int retries = bodies.retries(row) + Retries.WAKING;
        if (occupant != BodyTable.NONE) {
            behind.set(bodies.agent[row], bodies.agent[occupant]);
        } else if (retries <= BodyTable.MOST_RETRIES) {
            wake(row, retries);
        } else {
            bodies.routeFlags[row] &= ~RouteFlags.WAITS_FOR_ROOM;
        }
    }

    /** Whether the other is now well clear of the body or, if that waits for room, of its point. */
    private boolean hasLeft(int other, int row) {
        return waitsForRoom(row)
                ? GoalShapes.gap(data, other, data.groupOf(row).destination)
                        > BodyParams.COMFORT * data.radii(row, other)
                : bodies.distance(row, other) > LEFT * data.radii(row, other);
    }

    private boolean isBehindAnybody(int row) {
        int agent = behind.require(bodies.agent[row]);
        return agent != BodyTable.NONE && bodies.rowOf[agent] != BodyTable.NONE && !hasLeft(bodies.rowOf[agent], row);
    }

    private boolean waitsForRoom(int row) {
        return (bodies.routeFlags[row] & RouteFlags.WAITS_FOR_ROOM) != 0;
    }

    /** The row of the lowest agent from this one on that still waits, or {@link BodyTable#NONE}. */
    private int next(int from) {
        for (int agent = behind.next(from); agent >= 0; agent = behind.next(agent + 1)) {
            int row = bodies.rowOf[agent];
            if (row != BodyTable.NONE && (bodies.routeFlags[row] & RouteFlags.WAITS) != 0) {
                return row;
            }
            behind.set(agent, null);
        }
        return BodyTable.NONE;
    }
}
