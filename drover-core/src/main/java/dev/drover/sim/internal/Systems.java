package dev.drover.sim.internal;

import dev.drover.body.Dodging;
import dev.drover.crowd.Steering;
import dev.drover.crowd.internal.Crowd;
import dev.drover.debug.DebugDraw;
import dev.drover.internal.ParallelFor;
import dev.drover.sim.internal.agents.AgentIndex;
import dev.drover.sim.internal.agents.AgentTable;
import dev.drover.sim.internal.agents.Claims;
import dev.drover.sim.internal.agents.Clock;
import dev.drover.sim.internal.agents.Reloads;
import dev.drover.sim.internal.agents.RoleTurns;
import dev.drover.sim.internal.agents.SimulatedWorld;
import dev.drover.sim.internal.agents.ThinkingBudget;
import dev.drover.sim.internal.dodging.DodgeSystem;
import dev.drover.sim.internal.influence.InfluenceSystem;
import dev.drover.sim.internal.motors.Motors;
import dev.drover.sim.internal.orders.formation.Formations;
import dev.drover.sim.internal.orders.pursuit.Pursuits;
import dev.drover.sim.internal.shots.FiringSystem;
import dev.drover.sim.internal.shots.ProjectileSystem;
import dev.drover.state.Rng;
import java.util.Map;

/** Makes the systems of one simulation and joins them up. */
public final class Systems {
    public final SimulatedWorld world;
    public final Rng random;
    public final Clock clock = new Clock();
    public final AgentTable agents = new AgentTable();
    public final AgentIndex agentIndex;
    public final ThinkingBudget thinking = new ThinkingBudget();
    public final RoleTurns turns = new RoleTurns(thinking);
    public final PoseInterpolator interpolator = new PoseInterpolator(agents);
    public final Reloads reloads = new Reloads(clock);
    public final Claims claims = new Claims();
    public final StunSystem stuns;
    public final Motors motors;
    public final Pursuits pursuits;
    public final OrderSystem orders;
    public final ProjectileSystem projectiles;
    public final FiringSystem firing;
    public final DodgeSystem dodging;
    public final InfluenceSystem influence;

    final Crowd crowd;
    final OrderHandlers handlers;

    public Systems(SimulatedWorld world, long seed, ParallelFor parallel, Map<String, Steering> steerings) {
        this.world = world;
        random = new Rng(seed);
        agentIndex = new AgentIndex(agents, world);
        stuns = new StunSystem(agents, agentIndex);
        crowd = new Crowd(world.nav, agents.ids, agents.teams, agents.events, parallel, world.scale, steerings);
        motors = new Motors(world, agents, agentIndex, crowd, thinking, reloads, random);
        influence = new InfluenceSystem(world, agents, clock);
        pursuits = new Pursuits(world, agents, agentIndex);
        handlers = new OrderHandlers(
                pursuits,
                new Formations(agents, agentIndex, clock, world.terrain, world.scale),
                agentIndex,
                influence,
                motors.hazards);
        orders = new OrderSystem(agents, clock, handlers, world.scale);
        projectiles = new ProjectileSystem(agents, agentIndex, motors.railMotor.platforms, world.scale, random);
        firing = new FiringSystem(
                agents, agentIndex, motors.railMotor.platforms, clock, reloads, stuns::isStunned, projectiles);
        dodging = new DodgeSystem(agents, world, projectiles, motors.hazards.all, stuns::isStunned);
    }

    /** Notes an agent that has appeared somewhere without travelling there. */
    public void notePlaced(int agent) {
        agentIndex.update(agent);
        interpolator.jump(agent);
    }

    /** Takes the agent out of every system but the brains. */
    public void remove(int agent) {
        orders.forget(agent);
        stuns.forget(agent);
        firing.forget(agent);
        dodging.set(agent, Dodging.NONE);
        agents.remove(agent);
        agentIndex.update(agent);
    }

    public void setHostile(int team, int otherTeam, boolean hostile) {
        agents.teams.setHostile(team, otherTeam, hostile);
        crowd.hostilityChanged();
    }

    /** Draws everything but the terrain. */
    public void draw(DebugDraw draw) {
        influence.draw(draw);
        motors.drawScene(draw);
        handlers.formations.draw(draw);
        motors.drawBodies(draw);
        projectiles.draw(draw);
    }
}
