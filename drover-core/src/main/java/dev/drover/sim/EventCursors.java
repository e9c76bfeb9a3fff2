package dev.drover.sim;

import dev.drover.body.internal.EventLog;
import java.util.Arrays;

/**
 * Hands out cursors over the events. It uses each again once its loop has ended or the next step has begun, so a steady
 * game makes none.
 */
final class EventCursors {
    /** A game that leaves more loops than this unfinished in one step gets new cursors for the rest. */
    private static final int KEPT = 16;

    private final Events[] cursors = new Events[KEPT];
    private final EventLog log;

    /** How many have been handed out since the last step. */
    private int used;

    EventCursors(EventLog log) {
        this.log = log;
        Arrays.setAll(cursors, index -> new Events(log));
    }

    Events open() {
        int free = 0;
        while (free < used && !cursors[free].isAtEnd()) {
            free++;
        }
        if (free == KEPT) {
            return new Events(log);
        }
        used = Math.max(used, free + 1);
        cursors[free].rewind();
        return cursors[free];
    }

    void releaseAll() {
        used = 0;
    }
}
