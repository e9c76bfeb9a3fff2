package dev.drover.crowd.internal.data;

import dev.drover.body.internal.IdPool;
import dev.drover.body.internal.Teams;
import dev.drover.crowd.Steering;
import dev.drover.nav.internal.NavWorld;
import dev.drover.world.Terrain;
import java.util.Map;

/** What the stages of a tick share. */
public final class CrowdData {
    public final Terrain terrain;
    public final IdPool ids;
    public final Teams teams;
    public final NavWorld nav;
    public final BodyParamsTable paramsTable;
    public final BodyTable bodies = new BodyTable();
    public final GoalGroups goals = new GoalGroups();
    public final SortedGrid bodyGrid = new SortedGrid();

    /** Counts the crowd's own steps, of which a long tick has several. */
    public int tick;

    public double dt;

    public CrowdData(NavWorld nav, IdPool ids, Teams teams, Map<String, Steering> steerings) {
        this.nav = nav;
        this.ids = ids;
        this.teams = teams;
        terrain = nav.terrain();
        paramsTable = new BodyParamsTable(terrain, nav, steerings);
    }

    public BodyParams paramsAt(int row) {
        return paramsTable.all[bodies.paramsId[row]];
    }

    /** Whether a body with those parameters and flags will not make way for one of the other team. */
    public boolean blocks(BodyParams params, int flags, int otherTeam) {
        return (flags & BodyFlags.STATUS) == BodyFlags.HOLDING
                || (!BodyFlags.isMoving(flags) && teams.areHostile(params.team, otherTeam));
    }
}
