package dev.drover.sim.internal.motors.ending;

import dev.drover.body.Body;
import dev.drover.body.Sighting;
import dev.drover.geometry.Vec3;
import dev.drover.internal.IndexMap;
import dev.drover.internal.IntList;
import dev.drover.maneuver.Arena;
import dev.drover.nav.internal.search.Path;
import dev.drover.sim.internal.agents.AgentIndex;
import dev.drover.sim.internal.agents.AgentTable;
import dev.drover.sim.internal.agents.SimulatedWorld;
import java.util.function.IntPredicate;

/** What the {@link MoveEnding}s of one simulation share. */
public final class EndingContext {
    public final GoalPlacement placement;

    final SimulatedWorld world;
    final Bystanders bystanders;
    final AirHolders holders;
    final IndexMap<? extends Traveler> byAgent;
    private final AgentIndex agentIndex;
    private final IntList near = new IntList();

    public EndingContext(
            SimulatedWorld world,
            Arena arena,
            AgentTable agents,
            AgentIndex agentIndex,
            IntPredicate isInCrowd,
            IndexMap<? extends Traveler> byAgent) {
        this.world = world;
        this.byAgent = byAgent;
        this.agentIndex = agentIndex;
        holders = new AirHolders(byAgent);
        placement = new GoalPlacement(world, arena);
        bystanders = new Bystanders(agents, agentIndex, isInCrowd, placement, byAgent);
    }

    /** It comes before the updates of a step, since bodies have moved or stopped. */
    public void beginStep() {
        bystanders.forget();
        holders.forget();
    }

    /** The lines that a flyer on its way to that position can take past the holders, as those stand now. */
    public Path.LineTest linesPastHolders(Body flyer, Vec3 goal) {
        // An order asks outside the maneuvers' updates, so holders may have moved or gone since they were filed.
        holders.forget();
        Sighting point = new Sighting();
        point.setPoint(goal.x(), goal.y(), goal.z() + flyer.kind().centerHeight());
        return holders.linesFor(flyer, point);
    }

    /** At least the agents within that distance of the body. The list is valid until the next call. */
    IntList listNear(Body body, double distance) {
        near.clear();
        agentIndex.listNear(body.x(), body.y(), distance, near);
        return near;
    }
}
