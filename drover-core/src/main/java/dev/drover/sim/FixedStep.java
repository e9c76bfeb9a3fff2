package dev.drover.sim;

import dev.drover.internal.Require;
import java.util.function.DoubleConsumer;

/** Turns a game's uneven frames into even steps (Fiedler, "Fix Your Timestep!", 2004). */
public final class FixedStep {
    /** In seconds. Of a longer frame the rest is dropped, so that a slow machine does not fall ever further behind. */
    private static final double LONGEST_FRAME = 0.25;

    private final double dt;
    private double owed;

    /** From 1 to 1,000 steps a second. */
    public FixedStep(double tickRate) {
        dt = 1 / Require.between("tickRate", tickRate, 1, 1000);
    }

    /**
     * Adds a frame's seconds, a quarter at most, and calls {@code step} with {@link #dt} for each step that is due.
     * Returns their number.
     */
    public int advance(double seconds, DoubleConsumer step) {
        owed += Math.min(Require.notNegative("seconds", seconds), LONGEST_FRAME);
        int steps = 0;
        for (; owed >= dt; steps++) {
            owed -= dt;
            step.accept(dt);
        }
        return steps;
    }

    /** The seconds of one step. */
    public double dt() {
        return dt;
    }

    /**
     * How far the frame is into the next step, from 0 to 1: what {@link Simulation#readPoses(float[], double)} wants.
     */
    public double share() {
        return Math.min(1, owed / dt);
    }
}
