package dev.drover.formats;

import dev.drover.body.AgentId;
import dev.drover.geometry.Vec3;
import dev.drover.sim.Events;
import dev.drover.sim.Simulation;

/**
 * A hash of what a game sees of a run: every tick's poses, statuses and events. It reads only the public API, so it
 * changes when behaviour does, and not when the state is laid out or saved in another way.
 */
final class Trajectory {
    private long hash;

    /** Call it after each step. */
    void add(Simulation simulation) {
        for (AgentId agent : simulation.agents()) {
            Vec3 position = simulation.position(agent);
            add(agent, simulation.status(agent));
            add(position.x());
            add(position.y());
            add(position.z());
            add(simulation.heading(agent));
        }
        for (Events events = simulation.events(); events.next(); ) {
            add(events.agent(), events.type());
        }
    }

    long hash() {
        return hash;
    }

    private void add(AgentId agent, Enum<?> constant) {
        fold(agent.index());
        fold(agent.generation());
        fold(constant.name().hashCode());
    }

    private void add(double number) {
        fold(Double.doubleToLongBits(number));
    }

    /** Each step is a bijection, so a run that differs in one word ends with another hash. */
    private void fold(long word) {
        hash = Long.rotateLeft((hash ^ word) * 0x9E3779B97F4A7C15L, 29);
    }
}
