package dev.drover.sim.internal;

import dev.drover.sim.internal.motors.Motors;
import java.util.function.IntUnaryOperator;

/** The stages of one step of a simulation, in their order. */
public final class Tick {
    /** The brains, which live in an exported package because they call the game's code. */
    public interface Thinkers {
        /** Runs the senses and brains that are due. They may give orders. */
        void think(double dt);

        /** Brings forward the next thought of each agent that an event was about. */
        void wakeByEvents();
    }

    private final Systems systems;
    private final Thinkers thinkers;
    private final IntUnaryOperator searchWork;
    private final IntUnaryOperator routingWork;
    private boolean isRunning;

    /** The two budgets are functions of the number of agents that draw on them. */
    public Tick(Systems systems, Thinkers thinkers, IntUnaryOperator searchWork, IntUnaryOperator routingWork) {
        this.systems = systems;
        this.thinkers = thinkers;
        this.searchWork = searchWork;
        this.routingWork = routingWork;
    }

    public void run(double dt) {

        isRunning = true;
        try {
            systems.agents.events.clear();
            systems.interpolator.notePoses();
            decide(dt);
            systems.clock.seconds += dt;
            move(dt);
            conclude(dt);
            systems.clock.ticks++;
        } finally {
            isRunning = false;
        }
    }

    /** Throws if it is called from within a step, as by a task. */
    public void requireNotRunning(String done) {
        if (isRunning) {
            throw new IllegalStateException("a simulation cannot be " + done + " from within its own step");
        }
    }

    private void decide(double dt) {
        systems.stuns.step(dt);
        thinkers.think(dt);
        systems.agentIndex.forgetUpdates();
        systems.orders.review(dt);
    }

    private void move(double dt) {
        Motors motors = systems.motors;
        motors.maneuvers.update(dt, searchWork.applyAsInt(motors.countSteeredSingly()));
        motors.step(dt, routingWork.applyAsInt(systems.agents.ids.count()));
        systems.agents.version++;
    }

    private void conclude(double dt) {
        systems.orders.noteHeldUp(systems.crowd.heldUp());
        systems.motors.maneuvers.conclude(systems.projectiles, dt);
        systems.projectiles.step(dt);
        systems.agents.events.sort();
        systems.interpolator.noteJumps();
        thinkers.wakeByEvents();
    }
}
