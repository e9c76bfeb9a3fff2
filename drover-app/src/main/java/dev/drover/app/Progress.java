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
    private int shownLength;

    Progress(PrintWriter err, String unit, long total) {
        this.err = err;
        this.unit = unit;
        this.total = total;
        onTerminal = Terminal.isOnStandardError();
    }

    void show(long done) {
        long now = System.nanoTime();
        if (onTerminal && done > 0 && now - lastShown > INTERVAL_NANOS) {
            lastShown = now;
            double secondsLeft = (now - start) / 1e9 * (total - done) / done;
            replaceLine(String.format(
                    Locale.ROOT,
                    "%s %d of %d (%d%%), %.0f s to go",
                    unit,
                    done,
                    total,
                    100 * done / total,
                    secondsLeft));
        }
    }

    @Override
    public void close() {
        if (shownLength > 0) {
            replaceLine("");
        }
    }

    /** It erases with spaces, since a console of Windows prints escape codes as they are. */
    private void replaceLine(String line) {
        err.print("\r" + line + " ".repeat(Math.max(0, shownLength - line.length())) + (line.isEmpty() ? "\r" : ""));
        err.flush();
        shownLength = line.length();
    }
}
