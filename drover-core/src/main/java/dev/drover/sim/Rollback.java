package dev.drover.sim;

import dev.drover.internal.Require;
import dev.drover.state.Snapshot;
import dev.drover.state.StateWriter;
import java.util.Arrays;

/**
 * The last few ticks of one simulation, to go back to. Its buffers are used again and again, so once they have grown, a
 * tick that is recorded makes no garbage in proportion to the crowd. To go back over a change of the terrain quickly,
 * the simulation keeps one copy of each flow field in use.
 */
public final class Rollback {
    private static final long EMPTY = -1;

    private final Simulation simulation;
    private final StateWriter[] frames;
    private final long[] ticks;

    /** Holds that many consecutive ticks, from 1 to 10,000. */
    public Rollback(Simulation simulation, int capacity) {
        this.simulation = simulation;
        frames = new StateWriter[Require.between("capacity", capacity, 1, 10_000)];
        Arrays.setAll(frames, frame -> new StateWriter());
        ticks = new long[capacity];
        Arrays.fill(ticks, EMPTY);
    }

    /**
     * Records the state as that of {@link Simulation#ticks}, over the one {@code capacity} ticks before. Call it before
     * giving a tick's orders.
     */
    public void record() {
        int frame = frameOf(simulation.ticks());
        ticks[frame] = EMPTY;
        simulation.write(frames[frame]);
        ticks[frame] = simulation.ticks();
    }

    /** Whether that tick is recorded, and not yet overwritten. */
    public boolean has(long tick) {
        return tick >= 0 && ticks[frameOf(tick)] == tick;
    }

    /** Makes the simulation what it was, and forgets the later ticks. */
    public void rewindTo(long tick) {
        simulation.rewind(require(tick));
        Arrays.setAll(ticks, frame -> ticks[frame] > tick ? EMPTY : ticks[frame]);
    }

    /** The {@link Simulation#hash} at that tick, for comparing with a peer's. */
    public long hashAt(long tick) {
        return require(tick).hash();
    }

    /** A copy of the state at that tick, for a save or a comparison. */
    public Snapshot snapshotAt(long tick) {
        return require(tick).toSnapshot();
    }

    private StateWriter require(long tick) {
        if (!has(tick)) {
            throw new IllegalArgumentException(
                    "tick " + tick + " is not among the " + frames.length + " that were last recorded");
        }
        return frames[frameOf(tick)];
    }

    private int frameOf(long tick) {
        return (int) (tick % frames.length);
    }
}
