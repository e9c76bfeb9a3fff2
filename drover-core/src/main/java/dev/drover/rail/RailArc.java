package dev.drover.rail;

import dev.drover.internal.Numbers;
import java.util.List;

/** A stretch of a segment that is nearly straight, and over which t is a cubic function of the flat length. */
record RailArc(Cubic cubic, double from, double to, double start, double length, double leaving, double arriving) {
    private static final int MAX_HALVINGS = 14;

    /** As shares of the arc's length: the greatest error in s, and the most by which it may exceed its chord. */
    private static final double EVEN = 1e-5;

    private static final double STRAIGHT = 2e-3;

    /** Cuts a whole segment into arcs, and appends them. */
    static void cut(Cubic cubic, List<RailArc> arcs) {
        cut(cubic, 0, 1, 0, arcs);
    }

    double end() {
        return start + length;
    }

    double parameterAt(double s) {
        double u = Numbers.clamp((s - start) / length, 0, 1);
        return from + (to - from) * u * (leaving + u * (3 - 2 * leaving - arriving + u * (leaving + arriving - 2)));
    }

    private static void cut(Cubic cubic, double from, double to, int halvings, List<RailArc> arcs) {
        double length = cubic.flatLength(from, to);
        double start = arcs.isEmpty() ? 0 : arcs.get(arcs.size() - 1).end();
        // Slopes of at most 3 keep the function rising (Fritsch and Carlson, 1980).
        RailArc arc = new RailArc(
                cubic,
                from,
                to,
                start,
                length,
                Math.min(3, length / (to - from) / cubic.flatSpeed(from)),
                Math.min(3, length / (to - from) / cubic.flatSpeed(to)));
        if (halvings < MAX_HALVINGS && !arc.isAccurate()) {
            cut(cubic, from, (from + to) / 2, halvings + 1, arcs);
            cut(cubic, (from + to) / 2, to, halvings + 1, arcs);
        } else if (start + length > start) {
            arcs.add(arc);
        }
    }

    private boolean isAccurate() {
        boolean accurate =
                length - Numbers.length(cubic.x(to) - cubic.x(from), cubic.y(to) - cubic.y(from)) <= STRAIGHT * length;
        for (int quarter = 1; quarter < 4; quarter++) {
            accurate &=
                    Math.abs(cubic.flatLength(from, parameterAt(start + length * quarter / 4)) - length * quarter / 4)
                            <= EVEN * length;
        }
        return accurate;
    }
}
