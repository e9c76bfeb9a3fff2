package dev.drover.sim.internal.orders.formation;

import dev.drover.internal.Require;
import dev.drover.nav.Destination;
import dev.drover.nav.internal.NavQueries;
import dev.drover.nav.internal.grid.ResolvedGoal;
import dev.drover.sim.OrderSpec.FormationOrder;
import dev.drover.sim.internal.agents.AgentTable;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.world.Terrain;
import java.util.BitSet;
import java.util.function.IntConsumer;

/** The members of formations that have ended at the edge of an obstacle, and go on if that uncovers their point. */
public final class CoveredPoints {
    private final AgentTable agents;
    private final Terrain terrain;

    /** By agent: whether its last march ended so. It may have had other orders since. */
    private final BitSet waiting = new BitSet();

    /** The terrain's when they last looked, or -1. */
    private long revision = -1;

    CoveredPoints(AgentTable agents, Terrain terrain) {
        this.agents = agents;
        this.terrain = terrain;
    }

    /** After a change of the terrain, it visits and forgets those who can now get to their points. */
    public void takeUncovered(IntConsumer visitor) {
        if (revision == terrain.revision()) {
            return;
        }
        revision = terrain.revision();
        for (int agent = waiting.nextSetBit(0); agent >= 0; agent = waiting.nextSetBit(agent + 1)) {
            if (!agents.ids.isAlive(agent) || !(agents.orders.get(agent).spec() instanceof FormationOrder march)) {
                waiting.clear(agent);
            } else if (endingOf(agent, march.destination()) == Ending.ON_THE_POINT) {
                waiting.clear(agent);
                visitor.accept(agent);
            }
        }
    }

    /** The agent's march to that point has ended. */
    void noteEnd(int agent, Destination point) {
        waiting.set(agent, endingOf(agent, point) == Ending.AT_AN_EDGE);
    }

    void clear() {
        waiting.clear();
        revision = -1;
    }

    void saveResume(StateWriter out) {
        int[] all = waiting.stream().toArray();
        out.putInt(all.length);
        out.putInts(all, all.length);
        out.putBoolean(revision == terrain.revision());
    }

    /** The terrain must be restored first. */
    void restoreResume(StateReader in) {
        waiting.clear();
        for (int agent : in.getInts()) {
            waiting.set(Require.between("a member at an edge", agent, 0, agents.ids.indexLimit() - 1));
        }
        revision = in.getBoolean() ? terrain.revision() : -1;
    }

    private enum Ending {
        ON_THE_POINT,
        AT_AN_EDGE,
        ELSEWHERE
    }

    /** A body that has no routes on the ground looks after its own goal. */
    private Ending endingOf(int agent, Destination point) {
        NavQueries nav = agents.motor(agent).nav(agent);
        ResolvedGoal place = nav == null ? null : nav.resolve(agents.position(agent), point);
        if (place == null || !place.reachable()) {
            return Ending.ELSEWHERE;
        }
        return place.point().equals(point.bounds().center()) ? Ending.ON_THE_POINT : Ending.AT_AN_EDGE;
    }
}
