package dev.drover.app;

import java.util.Arrays;

/** The median time of a run's steps, from an even sample of them when there are very many. */
final class TickTimes {
    private static final int MOST_SAMPLES = 100_000;

    private final long[] nanos;
    private final long stride;
    private int size;

    TickTimes(long ticks) {
        // Odd, so that it does not keep step with work that comes round every few ticks.
        stride = ticks / MOST_SAMPLES + 1 | 1;
        nanos = new long[(int) (ticks / stride + 1)];
    }

    void add(long tick, long elapsedNanos) {
        if (tick % stride == 0) {
            nanos[size++] = elapsedNanos;
        }
    }

    double medianMillis() {
        Arrays.sort(nanos, 0, size);
        return size == 0 ? 0 : nanos[size / 2] / 1e6;
    }
}
