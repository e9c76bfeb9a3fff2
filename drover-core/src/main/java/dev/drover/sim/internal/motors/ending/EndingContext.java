package dev.drover.sim.internal.motors.ending;

import dev.drover.body.Body;
import dev.drover.body.Sighting;
import dev.drover.geometry.Vec3;
import dev.drover.internal.IndexMap;
import dev.drover.maneuver.Arena;
import dev.drover.nav.internal.search.Path;
import dev.drover.sim.internal.agents.AgentIndex;
import dev.drover.sim.internal.agents.AgentTable;
import dev.drover.sim.internal.agents.SimulatedWorld;
import java.util.function.Consumer;
import java.util.function.IntPredicate;

/** What the {@link MoveEnding}s of one simulation share. */
public final class EndingContext {
    public final GoalPlacement placement;

    final SimulatedWorld world;
    final Bystanders bystanders;
    final AirHolders holders;
    private final IndexMap<? extends Traveler> byAgent;

    public EndingContext(
            SimulatedWorld world,
            Arena arena,
            AgentTable agents,
            AgentIndex agentIndex,
            IntPredicate isInCrowd,
            IndexMap<? extends Traveler> byAgent) {
        this.world = world;
        this.byAgent = byAgent;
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
        holders.forget();
        Sighting point = new Sighting();
        point.setPoint(goal.x(), goal.y(), goal.z() + flyer.kind().centerHeight());
        return holders.linesFor(flyer, point);
    }

    void forEachEnding(Consumer<MoveEnding> action) {
        for (int agent = byAgent.next(0); agent >= 0; agent = byAgent.next(agent + 1)) {
            action.accept(byAgent.require(agent).ending());
        }
    }
}
