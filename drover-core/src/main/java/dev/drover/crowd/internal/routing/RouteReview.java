package dev.drover.crowd.internal.routing;

import dev.drover.crowd.internal.data.BodyFlags;
import dev.drover.crowd.internal.data.BodyTable;
import dev.drover.crowd.internal.data.CrowdData;
import dev.drover.crowd.internal.data.RouteFlags;
import dev.drover.geometry.Rect;
import dev.drover.internal.IntList;
import dev.drover.internal.Require;
import dev.drover.nav.internal.AreaSet;
import dev.drover.nav.internal.ChangedAreas;
import dev.drover.nav.internal.FieldCache;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import java.util.List;

/**
 * Looks at routes again after the terrain, the blockers or the congestion have changed. It goes in rounds: first the
 * local fields, then the bodies. Changes that come during a round wait for the next, so no stream of them can keep a
 * round from ending, and bodies keep their old routes meanwhile.
 */
final class RouteReview {
    /** In cells: how far outside the bounds of a jammed body and its goal a change of the terrain sets it off again. */
    private static final double BESIDE_ITS_WAY = 24;

    /** A round is rehearsed for a step for each so many changes, up to the second figure. */
    private static final int CHANGES_PER_REHEARSAL = 24;

    private static final int MOST_REHEARSALS = 15;

    private static final int VISIT_WORK = 2;
    private static final int LOOK_AHEAD_WORK = 10;

    private final CrowdData data;
    private final BodyTable bodies;
    private final FieldCache fields;
    private final BodyFields bodyFields;
    private final RouteChooser chooser;
    private final CongestionWatch congestion;

    /** What the next round will be about. */
    private final ChangedAreas changes = new ChangedAreas();

    private int changedBlockers;
    private ReviewClock clock = new ReviewClock();

    /**
     * What is left of the present round: fields, agents whose routes may be wrong, and agents that may meet a queue.
     */
    private final IntList staleFields = new IntList();

    private final IntList staleAgents = new IntList();
    private final IntList pathFollowers = new IntList();

    /** Whether the present round searches the portals for its fields. */
    private boolean searches;

    /** For so many more steps the round only builds the sectors that the changes have spoilt, a few at a time. */
    private int rehearsals;

    /** How many of its fields are rehearsed. It is not saved, since it changes no result. */
    private int rehearsed;

    RouteReview(CrowdData data, BodyFields bodyFields, RouteChooser chooser) {
        this.data = data;
        this.bodyFields = bodyFields;
        this.chooser = chooser;
        bodies = data.bodies;
        fields = data.nav.fields();
        congestion = new CongestionWatch(data);
    }

    /** Takes over those changes. */
    void note(ChangedAreas more) {
        changes.takeAll(more);
    }

    void noteBlockers(int count) {
        changedBlockers = Math.min(changedBlockers + count, MOST_REHEARSALS * CHANGES_PER_REHEARSAL);
    }

    /** How many bodies wait for their turn after a change of the terrain. */
    int backlog() {
        return staleAgents.size();
    }

    /** Lets one step pass, and starts a round if one is due. */
    void advance() {
        if (congestion.update()) {
            clock.noteQueuesChanged();
        }
        if (rehearsals > 0) {
            rehearsals--;
            rehearse();
        }
        if (isUnderWay()) {
            return;
        }
        ReviewClock.Round round = clock.advance(data.dt, !changes.isEmpty() || fields.isAnyOutdated());
        searches = round != ReviewClock.Round.NEAR_QUEUES;
        if (round != ReviewClock.Round.NONE) {
            fields.listLocal(staleFields, round == ReviewClock.Round.CHANGES);
            if (round == ReviewClock.Round.CHANGES || round == ReviewClock.Round.EVERYTHING) {
                int count = staleFields.isEmpty() ? 0 : changes.size() + changedBlockers;
                rehearsals = Math.min(MOST_REHEARSALS, count / CHANGES_PER_REHEARSAL);
                rehearsed = 0;
                changedBlockers = 0;
                listStaleAgents();
            }
            if (round != ReviewClock.Round.CHANGES) {
                listPathFollowers();
            }
        }
    }

    /**
     * Goes on with the round for about {@code wanted} work of a step's {@code budget}, and returns the work done. It
     * begins no field that may take it past {@code most}, but for the first if it {@code insists}.
     */
    int serve(int wanted, int most, boolean insists, int budget) {
        int work = 0;
        while (work < wanted
                && rehearsals == 0
                && isUnderWay()
                && ((insists && work == 0) || work + nextJob() <= most)) {
            if (!staleFields.isEmpty()) {
                refresh(staleFields.removeLast());
            } else if (!staleAgents.isEmpty()) {
                reroute(bodies.rowOf[staleAgents.removeLast()]);
            } else {
                avoidQueue(bodies.rowOf[pathFollowers.removeLast()]);
                work += LOOK_AHEAD_WORK;
            }
            work += VISIT_WORK + chooser.takeWork();
        }
        clock.noteWork(data.dt * work / budget);
        return work;
    }

    void save(StateWriter out) {
        changes.save(out);
        congestion.save(out);
        clock.save(out);
        out.putBoolean(searches);
        out.putInt(changedBlockers);
        out.putInt(rehearsals);
        for (IntList list : List.of(staleFields, staleAgents, pathFollowers)) {
            out.putInt(list.size());
            out.putInts(list.backing(), list.size());
        }
    }

    void restore(StateReader in) {
        changes.restore(in);
        congestion.restore(in);
        clock.restore(in);
        searches = in.getBoolean();
        changedBlockers = Require.between(
                "the count of changed blockers", in.getInt(), 0, MOST_REHEARSALS * CHANGES_PER_REHEARSAL);
        rehearsals = Require.between("the rehearsals of a review", in.getInt(), 0, MOST_REHEARSALS);
        staleFields.replaceWith(in.getInts());
        staleAgents.replaceWith(in.getInts());
        pathFollowers.replaceWith(in.getInts());
    }

    void check() {
        for (IntList agents : List.of(staleAgents, pathFollowers)) {
            for (int index = 0; index < agents.size(); index++) {
                Require.between("a body whose route is under review", agents.get(index), 0, bodies.indexLimit - 1);
            }
        }
    }

    void clear() {
        changes.clear();
        congestion.clear();
        clock = new ReviewClock();
        searches = false;
        changedBlockers = 0;
        rehearsals = 0;
        staleFields.clear();
        staleAgents.clear();
        pathFollowers.clear();
    }

    private void rehearse() {
        if (rehearsed < staleFields.size()) {
            int id = staleFields.get(rehearsed);
            rehearsed += !fields.isLocal(id) || bodyFields.rehearse(id) ? 1 : 0;
        }
    }

    /** About the most work that the next job may take. */
    private int nextJob() {
        int id = staleFields.isEmpty() ? FieldCache.NONE : staleFields.get(staleFields.size() - 1);
        return fields.isLocal(id) ? fields.local(id).nodes() * 3 / 2 : 0;
    }

    private boolean isUnderWay() {
        return !staleFields.isEmpty() || !staleAgents.isEmpty() || !pathFollowers.isEmpty();
    }

    private void listStaleAgents() {
        List<AreaSet> near = data.groundNear(changes);
        for (int row = bodies.count - 1; !changes.isEmpty() && row >= 0; row--) {
            if (mayTakeOtherRoute(row, near.get(bodies.paramsId[row]))) {
                staleAgents.add(bodies.agent[row]);
            }
        }
        changes.clear();
    }

    private void listPathFollowers() {
        for (int row = 0; row < bodies.awake; row++) {
            if ((bodies.routeFlags[row] & RouteFlags.ROUTE) == RouteFlags.BY_PATH) {
                pathFollowers.add(bodies.agent[row]);
            }
        }
    }

    /** One that stands looks again only if the change is at its goal, or near its way there. */
    private boolean mayTakeOtherRoute(int row, AreaSet near) {
        int given = bodies.goal[bodies.agent[row]];
        Rect changed = near.bounds();
        int aboutToBeRouted = RouteFlags.QUEUED | RouteFlags.STALE;
        if (given == BodyTable.NONE
                || changed == null
                || (bodies.routeFlags[row] & aboutToBeRouted) == aboutToBeRouted) {
            return false;
        }
        Rect goal = data.groupOf(row).destination.bounds();
        if ((bodies.routeFlags[row] & (RouteFlags.ROUTE | RouteFlags.FALLS_SHORT)) == RouteFlags.BY_FIELD) {
            bodies.routeFlags[row] |= RouteFlags.MAY_BE_LONGER;
            // Its field is planned again, so only the meaning of its goal is in doubt.
            return given != bodies.resolvedGoal[row]
                    || (data.groupOf(row).destination.isPoint() && near.mayHold(goal.x0(), goal.y0()));
        }
        if (keepsItsPath(row)) {
            return false;
        }
        Rect way = goal.union(new Rect(bodies.x[row], bodies.y[row], bodies.x[row], bodies.y[row]));
        if ((bodies.flags[row] & BodyFlags.STATUS) == BodyFlags.ARRIVED) {
            boolean standsAtObstacle =
                    given != bodies.resolvedGoal[row] && (bodies.routeFlags[row] & RouteFlags.AMONG_BLOCKERS) == 0;
            return standsAtObstacle || changed.touches(way);
        } else if ((bodies.routeFlags[row] & RouteFlags.WAITS_FOR_ROOM) != 0) {
            return changed.touches(goal);
        }
        return (bodies.routeFlags[row] & RouteFlags.WAITS) == 0
                || changed.touches(way.grown(BESIDE_ITS_WAY * data.terrain.cellSize()));
    }

    /** Such a body asks by itself if it finds its path barred. */
    private boolean keepsItsPath(int row) {
        int flags = bodies.routeFlags[row];
        return (flags & (RouteFlags.ROUTE | RouteFlags.FALLS_SHORT)) == RouteFlags.BY_PATH
                && ((flags & RouteFlags.TO_VACANCY) != 0 || RouteFlags.keepsToPath(flags));
    }

    /** The field may have lost its users since, and its id may be another's. */
    private void refresh(int id) {
        if (fields.isLocal(id)) {
            bodyFields.refresh(id, searches);
        }
    }

    private void reroute(int row) {
        if (row != BodyTable.NONE && !keepsItsPath(row)) {
            bodies.routeFlags[row] |= RouteFlags.STALE | RouteFlags.MAY_BE_LONGER;
            chooser.renew(row, false);
        }
    }

    private void avoidQueue(int row) {
        int hindrances = RouteFlags.ROUTE | RouteFlags.QUEUED | RouteFlags.INSIDE;
        if (row != BodyTable.NONE
                && (bodies.routeFlags[row] & hindrances) == RouteFlags.BY_PATH
                && data.followsRoute(row)
                && !keepsItsPath(row)
                && congestion.facesLongWait(row)) {
            chooser.changeToField(row);
        }
    }
}
