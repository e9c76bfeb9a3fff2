package dev.drover.crowd.internal.routing;

import dev.drover.crowd.internal.data.BodyFlags;
import dev.drover.crowd.internal.data.BodyParams;
import dev.drover.crowd.internal.data.BodyTable;
import dev.drover.crowd.internal.data.CrowdData;
import dev.drover.crowd.internal.data.RouteFlags;
import dev.drover.geometry.Rect;
import dev.drover.internal.IntList;
import dev.drover.internal.Require;
import dev.drover.nav.internal.ChangedAreas;
import dev.drover.nav.internal.FieldCache;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Looks at routes again after the terrain, the blockers or the congestion have changed. It goes in rounds: first the
 * local fields, then the bodies. Changes that come during a round wait for the next, so no stream of them can keep a
 * round from ending, and bodies keep their old routes meanwhile.
 */
final class RouteReview {
    /** After a round it rests this many times as long as the round's work takes, within these bounds in seconds. */
    private static final double REST = 6;

    private static final double SHORTEST_REST = 0.2;
    private static final double LONGEST_REST = 2;

    /** In cells: how far outside the bounds of a jammed body and its goal a change of the terrain sets it off again. */
    private static final double BESIDE_ITS_WAY = 24;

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

    private boolean congestionChanged;

    /** What is left of the present round: fields, agents whose routes may be wrong, and agents that may meet a queue. */
    private final IntList staleFields = new IntList();

    private final IntList staleAgents = new IntList();
    private final IntList pathFollowers = new IntList();

    /** In seconds. During a round it grows with the work. */
    private double rest;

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

    /** How many bodies wait for their turn after a change of the terrain. */
    int backlog() {
        return staleAgents.size();
    }

    /** Lets one step pass, and starts a round if one is due. */
    void advance() {
        if (congestion.update()) {
            congestionChanged = true;
            fields.outdateAll();
        }
        if (isUnderWay()) {
            return;
        }
        rest = Math.max(0, rest - data.dt);
        if (rest == 0) {
            fields.takeOutdated(staleFields);
            listBodies();
            rest = isUnderWay() ? SHORTEST_REST : 0;
        }
    }

    /** Goes on with the round for about {@code allowed} work of a step's {@code budget}, and returns the work done. */
    int serve(int allowed, int budget) {
        int work = 0;
        while (work < allowed && isUnderWay()) {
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
        rest = Math.min(LONGEST_REST, rest + REST * data.dt * work / budget);
        return work;
    }

    void save(StateWriter out) {
        changes.save(out);
        congestion.save(out);
        out.putBoolean(congestionChanged);
        out.putDouble(rest);
        for (IntList list : List.of(staleFields, staleAgents, pathFollowers)) {
            out.putInt(list.size());
            out.putInts(list.backing(), list.size());
        }
    }

    void restore(StateReader in) {
        changes.restore(in);
        congestion.restore(in);
        congestionChanged = in.getBoolean();
        rest = Require.between("the rest between reviews of routes", in.getDouble(), 0, LONGEST_REST);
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
        congestionChanged = false;
        rest = 0;
        staleFields.clear();
        staleAgents.clear();
        pathFollowers.clear();
    }

    private boolean isUnderWay() {
        return !staleFields.isEmpty() || !staleAgents.isEmpty() || !pathFollowers.isEmpty();
    }

    private void listBodies() {
        if (!changes.isEmpty()) {
            List<@Nullable Rect> nearChanges = new ArrayList<>();
            double margin = 3 * data.paramsTable.largestRadius() + 2 * data.terrain.cellSize();
            for (BodyParams params : data.paramsTable.all) {
                nearChanges.add(changes.concerning(params.kind.movementClass()).stream()
                        .reduce(Rect::union)
                        .map(bounds -> bounds.grown(margin))
                        .orElse(null));
            }
            for (int row = bodies.count - 1; row >= 0; row--) {
                Rect near = nearChanges.get(bodies.paramsId[row]);
                if (near != null && mayTakeOtherRoute(row, near)) {
                    staleAgents.add(bodies.agent[row]);
                }
            }
            changes.clear();
        }
        for (int row = 0; congestionChanged && row < bodies.awake; row++) {
            if ((bodies.routeFlags[row] & RouteFlags.ROUTE) == RouteFlags.BY_PATH) {
                pathFollowers.add(bodies.agent[row]);
            }
        }
        congestionChanged = false;
    }

    /** One that stands looks again only if the change is at its goal, or near its way there. */
    private boolean mayTakeOtherRoute(int row, Rect changed) {
        int given = bodies.goal[bodies.agent[row]];
        if (given == BodyTable.NONE) {
            return false;
        }
        Rect goal = data.groupOf(row).destination.bounds();
        Rect way = goal.union(new Rect(bodies.x[row], bodies.y[row], bodies.x[row], bodies.y[row]));
        if ((bodies.flags[row] & BodyFlags.STATUS) == BodyFlags.ARRIVED) {
            boolean standsAtObstacle =
                    given != bodies.resolvedGoal[row] && (bodies.routeFlags[row] & RouteFlags.AMONG_BLOCKERS) == 0;
            return standsAtObstacle || changed.touches(way);
        } else if ((bodies.routeFlags[row] & RouteFlags.WAITS_FOR_ROOM) != 0) {
            return changed.touches(goal);
        } else if ((bodies.routeFlags[row] & (RouteFlags.ROUTE | RouteFlags.FALLS_SHORT)) == RouteFlags.BY_FIELD) {
            // Its field is planned again, so only the meaning of its goal is in doubt.
            return given != bodies.resolvedGoal[row] || changed.touches(goal);
        }
        return (bodies.routeFlags[row] & RouteFlags.WAITS) == 0
                || changed.touches(way.grown(BESIDE_ITS_WAY * data.terrain.cellSize()));
    }

    /** The field may have lost its users since, and its id may be another's. */
    private void refresh(int id) {
        if (fields.isLocal(id)) {
            bodyFields.refresh(id);
        }
    }

    private void reroute(int row) {
        if (row != BodyTable.NONE) {
            bodies.routeFlags[row] |= RouteFlags.STALE | RouteFlags.MAY_BE_LONGER;
            chooser.renew(row, false);
        }
    }

    private void avoidQueue(int row) {
        int hindrances = RouteFlags.ROUTE | RouteFlags.QUEUED | RouteFlags.TO_VACANCY | RouteFlags.INSIDE;
        if (row != BodyTable.NONE
                && (bodies.routeFlags[row] & hindrances) == RouteFlags.BY_PATH
                && data.followsRoute(row)
                && congestion.facesLongWait(row)) {
            chooser.changeToField(row);
        }
    }
}
