package dev.drover.sim.internal.orders.pursuit;

import dev.drover.body.Sighting;
import dev.drover.sim.internal.agents.AgentIndex;
import dev.drover.sim.internal.agents.AgentTable;
import dev.drover.sim.internal.agents.SimulatedWorld;

/** What all pursuers of a simulation share for choosing and judging their targets. */
final class SharedTargeting {
    /** The poses of the pursuer that is being reviewed and of its target. They last for one review. */
    final Sighting self = new Sighting();

    /** For a footprint, it is the point of that which is nearest to the pursuer. */
    final Sighting target = new Sighting();

    final HitTest hitTest;
    final TargetTrails trails;
    final TargetSearch search;

    SharedTargeting(SimulatedWorld world, AgentTable agents, AgentIndex agentIndex) {
        hitTest = new HitTest(world.space);
        trails = new TargetTrails(agents, agentIndex, world);
        search = new TargetSearch(agents, agentIndex, trails, hitTest);
    }
}
