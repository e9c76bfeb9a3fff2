package dev.drover.sim.internal.motors;

import dev.drover.body.Body;
import dev.drover.body.Kind;
import dev.drover.body.Target;
import dev.drover.crowd.internal.Crowd;
import dev.drover.geometry.Vec3;
import dev.drover.internal.IndexMap;
import dev.drover.maneuver.Arena;
import dev.drover.maneuver.Situation;
import dev.drover.sim.OrderSpec.ChaseOrder;
import dev.drover.sim.Quarry;
import dev.drover.sim.internal.agents.AgentIndex;
import dev.drover.sim.internal.agents.AgentTable;
import dev.drover.sim.internal.agents.Hazards;
import dev.drover.sim.internal.agents.SimulatedWorld;
import dev.drover.sim.internal.motors.ending.EndingContext;
import dev.drover.state.Rng;
import org.jspecify.annotations.Nullable;

/** The {@link ManeuverAgent}s of a simulation, which the crowd's motor and the swept motor share. */
final class ManeuverAgents {
    final IndexMap<ManeuverAgent> byAgent = new IndexMap<>();
    final Arena arena;
    final EndingContext context;

    private final AgentIndex agentIndex;
    private final Hazards hazards;
    private final Rng random;

    ManeuverAgents(
            SimulatedWorld world,
            AgentTable agents,
            Crowd crowd,
            Arena arena,
            AgentIndex agentIndex,
            Hazards hazards,
            Rng random) {
        this.arena = arena;
        this.agentIndex = agentIndex;
        this.hazards = hazards;
        this.random = random;
        context = new EndingContext(world, arena, agents, agentIndex, crowd::contains, byAgent);
    }

    /** Adds one that stands, with a generator of its own that is seeded from the simulation's. */
    ManeuverAgent add(int agent, Body body) {
        ManeuverAgent added = new ManeuverAgent(agent, body, arena, context, new Rng(random.nextLong()));
        byAgent.set(agent, added);
        return added;
    }

    /**
     * Starts the order, with each quarry that it names turned into a target that is looked up afresh in each update.
     */
    void start(ManeuverAgent maneuvering, ManeuverSpec spec) {
        int agent = maneuvering.agent;
        ChaseOrder chase = spec.chase();
        maneuvering.start(
                spec,
                new Situation(
                        bind(spec.target(), agent),
                        chase == null ? null : bind(Quarry.NEAREST_ENEMY, agent),
                        chase == null ? null : bind(chase.leader(), agent),
                        hazards.all));
    }

    /** Gives the agent a body of that kind and team at that position. Its order goes on. */
    void change(int agent, Kind kind, int team, Vec3 position) {
        ManeuverAgent maneuvering = byAgent.require(agent);
        Kind before = maneuvering.body.kind();
        boolean isOtherShape = before.radius() != kind.radius()
                || before.height() != kind.height()
                || before.locomotion() != kind.locomotion()
                || before.ceiling(position.z(), arena.scale()) != kind.ceiling(position.z(), arena.scale())
                || !before.movementClass().equals(kind.movementClass());
        boolean hasOtherGates = team != maneuvering.body.team() && !maneuvering.body.isAirborne();
        maneuvering.maneuver.changeBody(kind, team);
        maneuvering.body.setPosition(position.x(), position.y(), position.z());
        if (isOtherShape || hasOtherGates) {
            maneuvering.startOver();
        }
    }

    /** Puts the agent's body at rest there, and has its maneuver start afresh. */
    void teleport(int agent, Vec3 position) {
        ManeuverAgent maneuvering = byAgent.require(agent);
        maneuvering.body.setPosition(position.x(), position.y(), position.z());
        maneuvering.body.setVelocity(0, 0, 0);
        maneuvering.startOver();
    }

    private @Nullable Target bind(@Nullable Quarry quarry, int asker) {
        return quarry == null ? null : agentIndex.bind(quarry, asker);
    }
}
