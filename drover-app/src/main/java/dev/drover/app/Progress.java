package dev.drover.app;

import java.io.PrintWriter;
import java.util.Locale;

/** Shows how far a long job is, on standard error and only on a terminal. */
final class Progress implements AutoCloseable {
    private static final long INTERVAL_NANOS = 500_000_000;

    private final PrintWriter err;
    private final boolean onTerminal;
    private final String unit;
    private final long total;
    private final long start = System.nanoTime();
    private long lastShown = start;

    Progress(PrintWriter err, String unit, long total) {
        this.err = err;
        this.unit = unit;
        this.total = total;
        // The JDK cannot tell whether standard error is a terminal, so the launcher does.
        onTerminal = Boolean.getBoolean("drover.terminal");
    }

    void show(long done) {
        long now = System.nanoTime();
        if (onTerminal && done > 0 && now - lastShown > INTERVAL_NANOS) {
            lastShown = now;
            double secondsLeft = (now - start) / 1e9 * (total - done) / done;
            err.printf(
                    Locale.ROOT,
                    "\r%s %d of %d (%d%%), %.0f s to go\033[K",
                    unit,
                    done,
                    total,
                    100 * done / total,
                    secondsLeft);
            err.flush();
        }
    }

    @Override
    public void close() {
        if (lastShown != start) {
            err.print("\r\033[K");
            err.flush();
        }
    }
}
