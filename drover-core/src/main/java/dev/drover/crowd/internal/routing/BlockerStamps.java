package dev.drover.crowd.internal.routing;

import dev.drover.body.internal.Teams;
import dev.drover.crowd.internal.data.BodyFlags;
import dev.drover.crowd.internal.data.BodyParams;
import dev.drover.crowd.internal.data.BodyTable;
import dev.drover.crowd.internal.data.CrowdData;
import dev.drover.internal.IntList;
import dev.drover.internal.Require;
import dev.drover.nav.internal.grid.NavGrid;
import dev.drover.nav.internal.walls.BlockerDiscs;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import java.util.ArrayList;
import java.util.List;

/**
 * Makes a wall of blockers a matter of pathfinding. For each set of blockers that some body is looking for a way round,
 * the blockers are stamped into a grid as pillars, so that fields, paths and reachability all take them into account.
 */
public final class BlockerStamps {
    /** The fewest seconds between two stampings. */
    private static final double INTERVAL = 0.5;

    private final CrowdData data;
    private final BodyTable bodies;
    private final BodyTransitions transitions;
    private final IntList watched = new IntList();
    private double wait;

    public BlockerStamps(CrowdData data, BodyTransitions transitions) {
        this.transitions = transitions;
        this.data = data;
        bodies = data.bodies;
    }

    NavGrid gridFor(BodyParams params) {
        if (!isWatched(params.blockerSet())) {
            watched.add(params.blockerSet());
            data.nav.setBlockers(params.blockerSet(), blockersIn(params.blockerSet()));
        }
        return params.detourGrid;
    }

    /** Stamps the blockers again if they have changed, and reroutes the bodies that this concerns. */
    public void update(RouteScheduler scheduler) {
        wait = Math.max(0, wait - data.dt);
        if (watched.isEmpty() || wait > 0 || !transitions.blockersChanged) {
            return;
        }
        transitions.blockersChanged = false;
        wait = INTERVAL;
        int kept = 0;
        for (int index = 0; index < watched.size(); index++) {
            int blockerSet = watched.get(index);
            IntList detouring = detouring(blockerSet);
            int changed =
                    data.nav.setBlockers(blockerSet, detouring.isEmpty() ? new ArrayList<>() : blockersIn(blockerSet));
            if (changed > 0) {
                scheduler.noteBlockersChanged(changed);
                for (int each = 0; each < detouring.size(); each++) {
                    scheduler.reroute(detouring.get(each));
                }
            }
            if (!detouring.isEmpty()) {
                watched.set(kept++, blockerSet);
            }
        }
        watched.truncate(kept);
    }

    private IntList detouring(int blockerSet) {
        IntList rows = new IntList();
        for (int row = 0; row < bodies.count; row++) {
            if ((bodies.flags[row] & BodyFlags.DETOUR) != 0
                    && data.paramsAt(row).blockerSet() == blockerSet) {
                rows.add(row);
            }
        }
        return rows;
    }

    /** In order of index, which sorting leaves alone. */
    private List<BlockerDiscs.Disc> blockersIn(int blockerSet) {
        int team = blockerSet % Teams.COUNT;
        List<BlockerDiscs.Disc> discs = new ArrayList<>();
        for (int agent = 0; agent < data.ids.indexLimit(); agent++) {
            int row = bodies.rowOf[agent];
            if (row != BodyTable.NONE) {
                BodyParams params = data.paramsAt(row);
                if ((params.layers & blockerSet / Teams.COUNT) != 0
                        && (data.blocks(params, bodies.flags[row], team) || noteIfYetToLeave(row, team))) {
                    discs.add(new BlockerDiscs.Disc(
                            bodies.x[row],
                            bodies.y[row],
                            params.radius,
                            bodies.z[row],
                            bodies.z[row] + params.clearHeight));
                }
            }
        }
        return discs;
    }

    /**
     * Whether the body is an enemy that was blocked, and has not got anywhere since. It still counts, or two that bar
     * each other's way would take turns to set off.
     */
    private boolean noteIfYetToLeave(int row, int team) {
        boolean stays = (bodies.flags[row] & (BodyFlags.DETOUR | BodyFlags.HAS_GAINED)) == BodyFlags.DETOUR
                && data.teams.areHostile(data.paramsAt(row).team, team);
        transitions.blockersChanged |= stays;
        return stays;
    }

    private boolean isWatched(int blockerSet) {
        for (int index = 0; index < watched.size(); index++) {
            if (watched.get(index) == blockerSet) {
                return true;
            }
        }
        return false;
    }

    public void save(StateWriter out) {
        out.putInts(watched.toArray());
        out.putDouble(wait);
    }

    public void restore(StateReader in) {
        watched.replaceWith(in.getInts());
        wait = Require.between("the wait for blockers", in.getDouble(), 0, INTERVAL);
    }

    public void clear() {
        watched.clear();
        wait = 0;
    }
}
