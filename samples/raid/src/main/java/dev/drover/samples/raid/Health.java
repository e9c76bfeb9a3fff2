package dev.drover.samples.raid;

import dev.drover.body.AgentId;
import dev.drover.projectile.Shot;
import dev.drover.sim.Simulation;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The hit points of every agent. Drover reports hits, and leaves damage to the game. */
final class Health {
    private final Simulation simulation;
    private final Map<AgentId, Double> points = new HashMap<>();

    Health(Simulation simulation) {
        this.simulation = simulation;
    }

    void give(AgentId agent, double hitPoints) {
        points.put(agent, hitPoints);
    }

    double of(AgentId agent) {
        return points.getOrDefault(agent, 0.0);
    }

    /** Takes off the damage of the shots that hit in the last step. */
    void takeHits() {
        for (Shot shot : simulation.endedShots()) {
            if (shot.obstacle() instanceof AgentId victim) {
                points.put(victim, Math.max(0, of(victim) - shot.weapon().damage()));
            }
        }
    }

    /** Takes those who have no points left out of the list, and out of the simulation. */
    void removeDead(List<AgentId> agents) {
        for (AgentId agent : List.copyOf(agents)) {
            if (of(agent) <= 0) {
                agents.remove(agent);
                points.remove(agent);
                simulation.remove(agent);
            }
        }
    }
}
