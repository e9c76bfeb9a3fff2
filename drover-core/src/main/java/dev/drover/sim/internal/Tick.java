package dev.drover.sim.internal;

import dev.drover.sim.internal.motors.Motors;
import java.util.function.DoubleConsumer;
import java.util.function.IntUnaryOperator;

/** The stages of one step of a simulation, in their order. */
public final class Tick {

    private final Systems systems;
    private final DoubleConsumer think;
    private final Runnable wakeByEvents;
    private final IntUnaryOperator searchWork;
    private final IntUnaryOperator routingWork;
    private final int influenceWork;
    private boolean isRunning;

    /**
     * The brains live in an exported package, so their two stages are handed in. The first two budgets are functions of
     * the number of agents that draw on them.
     */
    public Tick(
            Systems systems,
            DoubleConsumer think,
            Runnable wakeByEvents,
            IntUnaryOperator searchWork,
            IntUnaryOperator routingWork,
            int influenceWork) {
        this.influenceWork = influenceWork;
        this.systems = systems;
        this.think = think;
        this.wakeByEvents = wakeByEvents;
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
        systems.influence.step(influenceWork);
        think.accept(dt);
        systems.agentIndex.forgetUpdates();
        systems.orders.review(dt);
    }

    private void move(double dt) {
        Motors motors = systems.motors;
        int nodes = routingWork.applyAsInt(systems.agents.ids.count());
        motors.maneuvers.update(dt, searchWork.applyAsInt(motors.countSteeredSingly()), nodes);
        systems.dodging.step(dt);
        motors.step(dt, nodes);
        systems.agents.version++;
    }

    private void conclude(double dt) {
        systems.orders.noteHeldUp(systems.crowd.heldUp());
        systems.motors.maneuvers.conclude(systems.firing, dt);
        systems.firing.step(dt);
        systems.projectiles.step(dt);
        systems.agents.events.sort();
        systems.interpolator.noteJumps();
        wakeByEvents.run();
    }
}
