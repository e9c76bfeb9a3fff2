package dev.drover.crowd.internal.jams;

import dev.drover.crowd.internal.data.BodyTable;
import dev.drover.crowd.internal.data.CrowdData;

/**
 * Bounds how often bodies set each other off. One that is pushed from its place sets off with more retries than the
 * body that caused it. One with the most disturbs nobody and is not woken again, so every shuffle dies down.
 */
final class Retries {
    /** What making way adds, and what a shove does, which seldom sorts anything out. */
    static final int STEP = 1;

    static final int SHOVE = 2;

    /** What a body adds to its own when it goes on after a wait. */
    static final int WAKING = 2;

    /** What it adds when it has tried all that it can. */
    static final int FAILURE = 4;

    /** In response times: a body that has stood for this long no longer counts its own retries. */
    private static final double FORGOTTEN = 75;

    private Retries() {}

    /** The retries with which a standing body would set off because of the other, if there is one. */
    static int after(CrowdData data, int row, int cause, int more) {
        BodyTable bodies = data.bodies;
        int own = data.sinceGain(row) < FORGOTTEN ? bodies.retries(row) + STEP : STEP;
        return cause == BodyTable.NONE ? own : Math.max(own, bodies.retries(cause) + more);
    }
}
