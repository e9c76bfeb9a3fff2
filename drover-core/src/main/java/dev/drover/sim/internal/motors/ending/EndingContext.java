package dev.drover.sim.internal.motors.ending;

import dev.drover.internal.IndexMap;
import dev.drover.maneuver.Arena;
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

    public EndingContext(
            SimulatedWorld world,
            Arena arena,
            AgentTable agents,
            AgentIndex agentIndex,
            IntPredicate isInCrowd,
            IndexMap<? extends Traveler> byAgent) {
        this.world = world;
        holders = new AirHolders(byAgent);
        placement = new GoalPlacement(world, arena);
        bystanders = new Bystanders(agents, agentIndex, isInCrowd, placement, byAgent);
    }

    /** It comes before the updates of a step, since bodies have moved or stopped. */
    public void beginStep() {
        bystanders.forget();
        holders.forget();
    }
}
