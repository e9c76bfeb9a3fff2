package dev.drover.sim.internal.orders.targets;

import dev.drover.body.Sighting;
import dev.drover.sim.internal.agents.AgentIndex;
import dev.drover.sim.internal.agents.AgentTable;
import dev.drover.sim.internal.agents.SimulatedWorld;

/** What all pursuers of a simulation share for choosing and judging their targets. */
public final class SharedTargeting {
    /** The poses of the pursuer that is being reviewed and of its target. They last for one review. */
    public final Sighting self = new Sighting();

    /** For a footprint, it is the point of that which is nearest to the pursuer. */
    public final Sighting target = new Sighting();

    public final LineOfFire lineOfFire;
    public final TargetTrails trails;
    public final TargetSearch search;

    public SharedTargeting(SimulatedWorld world, AgentTable agents, AgentIndex agentIndex) {
        lineOfFire = new LineOfFire(world.space);
        trails = new TargetTrails(agents, agentIndex, world);
        search = new TargetSearch(agents, agentIndex, trails, lineOfFire);
    }
}
