package dev.drover.sim.internal.agents;

import dev.drover.internal.Numbers;
import dev.drover.internal.Require;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.state.internal.SavedRecord;

/** The time of a simulation, from its start. */
public final class Clock {
    /** In seconds: two times that are this close are the same. */
    public static final double ROUNDING = 1e-9;

    public long ticks;

    /** It moves on in the middle of a tick: after the brains and the orders, and before anyone moves. */
    public double seconds;

    /**
     * An interval that is up to a quarter shorter, by the agent's index, so that those who start together drift apart.
     */
    public static double staggered(int agent, double interval) {
        return interval * (1 - (Numbers.mix(agent) & 255) / 1024.0);
    }

    public void save(StateWriter out) {
        out.beginRecord()
                .labelledInteger("ticks", ticks)
                .labelledNumber("seconds", seconds)
                .end();
    }

    public void restore(StateReader in) {
        SavedRecord saved = in.getRecord();
        ticks = saved.count("ticks");
        seconds = Require.notNegative("seconds", saved.bounded("seconds"));
    }
}
