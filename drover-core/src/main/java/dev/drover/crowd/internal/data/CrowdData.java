package dev.drover.crowd.internal.data;

import dev.drover.body.internal.IdPool;
import dev.drover.body.internal.Teams;
import dev.drover.crowd.Steering;
import dev.drover.nav.internal.AreaSet;
import dev.drover.nav.internal.ChangedAreas;
import dev.drover.nav.internal.NavWorld;
import dev.drover.nav.internal.field.CostField;
import dev.drover.world.MovementClass;
import dev.drover.world.Terrain;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What the stages of a tick share. */
public final class CrowdData {
    /** The beats of {@link #now} in a second. Only their differences count, so they may wrap round. */
    public static final int BEATS = 256;

    public final Terrain terrain;
    public final IdPool ids;
    public final Teams teams;
    public final NavWorld nav;
    public final BodyParamsTable paramsTable;
    public final Pace pace;
    public final BodyTable bodies = new BodyTable();
    public final GoalGroups goals = new GoalGroups();
    public final SortedGrid bodyGrid = new SortedGrid();

    /** Counts the crowd's own steps, of which a long tick has several. */
    public int tick;

    public double dt;

    /** Whether a local field has grown back in this step, so that those who waited for it should read it. */
    public boolean fieldsMended;

    /** The seconds of all those steps. */
    public double seconds;

    public CrowdData(NavWorld nav, IdPool ids, Teams teams, Map<String, Steering> steerings) {
        this.nav = nav;
        this.ids = ids;
        this.teams = teams;
        terrain = nav.terrain();
        paramsTable = new BodyParamsTable(terrain, nav, steerings);
        pace = new Pace(paramsTable, terrain);
    }

    public BodyParams paramsAt(int row) {
        return paramsTable.get(bodies.paramsId[row]);
    }

    /** Counts the steps from a start that is the body's own, so that not all steer at once. */
    public int phaseOf(int row) {
        return tick + bodies.phase[row];
    }

    /** The factor of speed of the ground under the body. A link has none. */
    public double groundSpeed(int row) {
        BodyParams params = paramsAt(row);
        return params.isOnLink || !terrain.hasSpeeds()
                ? 1
                : params.walls.speedAt(bodies.x[row], bodies.y[row], bodies.z[row]);
    }

    /** The time in {@link #BEATS}. */
    public int now() {
        return (int) (long) (seconds * BEATS);
    }

    /** The goal that the body really heads for. It must have one. */
    public GoalGroup groupOf(int row) {
        return goals.get(bodies.resolvedGoal[row]);
    }

    /** For each number of parameters: where such a body may feel those changes. */
    public List<AreaSet> groundNear(ChangedAreas changes) {
        double margin = 3 * pace.largestRadius() + 2 * terrain.cellSize();
        Map<String, AreaSet> byClass = new HashMap<>();
        List<AreaSet> near = new ArrayList<>();
        for (BodyParams params : paramsTable.all()) {
            MovementClass movement = params.kind.movementClass();
            near.add(byClass.computeIfAbsent(movement.name(), name -> changes.near(terrain, movement, margin)));
        }
        return near;
    }

    /** The local field of a body that has one. */
    public CostField fieldOf(int row) {
        return nav.fields().local(bodies.field[row]).field();
    }

    /** Whether the body walks to a goal, and is neither steered from outside nor on a link. */
    public boolean followsRoute(int row) {
        return BodyFlags.isMoving(bodies.flags[row])
                && bodies.goal[bodies.agent[row]] != BodyTable.NONE
                && !paramsAt(row).isOnLink;
    }

    /** The distance between their centres at which two bodies touch. */
    public double radii(int one, int other) {
        return paramsAt(one).radius + paramsAt(other).radius;
    }

    /** In its response times: how long ago the body last made headway. */
    public double sinceGain(int row) {
        return (now() - bodies.gainedAt[bodies.agent[row]]) / (double) BEATS / paramsAt(row).responseTime;
    }

    /** Gives the body all its patience again. That is no gain, so others take no heart from it. */
    public void restartClock(int row) {
        bodies.gainedAt[bodies.agent[row]] = now();
        bodies.flags[row] &= ~BodyFlags.HAS_GAINED;
    }

    /** Whether a body with those parameters and flags will not make way for one of the other team. */
    public boolean blocks(BodyParams params, int flags, int otherTeam) {
        return (flags & BodyFlags.STATUS) == BodyFlags.HOLDING
                || (!BodyFlags.isMoving(flags) && teams.areHostile(params.team, otherTeam));
    }
}
