package dev.drover.sim;

import dev.drover.geometry.Vec2;
import dev.drover.internal.Numbers;
import dev.drover.internal.Require;
import dev.drover.state.StateWriter;
import dev.drover.state.internal.RecordWriter;
import dev.drover.state.internal.SavedRecord;
import java.util.List;

/** The way that the middle of a formation takes. */
final class Spine {
    /** x, y and the length so far, for each point. */
    private final double[] points;

    /** The unit direction in which it ends. */
    final Vec2 lastWay;

    private Spine(double[] points, Vec2 lastWay) {
        this.points = points;
        this.lastWay = lastWay;
    }

    /** Its last way is taken over at least {@code span}, and is {@code heading} if it has no length. */
    static Spine through(List<Vec2> turns, double span, double heading) {
        Spine unturned = of(turns, new Vec2(1, 0).rotated(heading));
        Vec2 chord = unturned.at(unturned.length()).minus(unturned.at(unturned.length() - span));
        return chord.length() < 1e-3 * span ? unturned : new Spine(unturned.points, chord.times(1 / chord.length()));
    }

    private static Spine of(List<Vec2> turns, Vec2 lastWay) {
        double[] points = new double[3 * turns.size()];
        for (int index = 0; index < turns.size(); index++) {
            points[3 * index] = turns.get(index).x();
            points[3 * index + 1] = turns.get(index).y();
            points[3 * index + 2] =
                    index == 0 ? 0 : points[3 * index - 1] + turns.get(index).distanceTo(turns.get(index - 1));
        }
        return new Spine(points, lastWay);
    }

    double length() {
        return points[points.length - 1];
    }

    /** It stops at the ends. */
    Vec2 at(double along) {
        int low = 0;
        for (int high = points.length / 3 - 1; low < high; ) {
            int middle = (low + high + 1) >>> 1;
            if (points[3 * middle + 2] <= along) {
                low = middle;
            } else {
                high = middle - 1;
            }
        }
        int from = 3 * low;
        int to = Math.min(from + 3, points.length - 3);
        double share = Numbers.clamp(
                (along - points[from + 2]) / (points[to + 2] - points[from + 2] + Double.MIN_NORMAL), 0, 1);
        return new Vec2(
                points[from] + share * (points[to] - points[from]),
                points[from + 1] + share * (points[to + 1] - points[from + 1]));
    }

    Vec2 extendedAt(double along) {
        if (along < 0) {
            return at(0).plus(wayAt(0, 1e-3 * length()).times(along));
        }
        return at(along).plus(lastWay.times(Math.max(0, along - length())));
    }

    /** The unit direction there, smoothed over {@code span} to each side so that a wide formation wheels gradually. */
    Vec2 wayAt(double along, double span) {
        Vec2 chord = extendedAt(Math.max(0, along) + span).minus(at(along - span));
        return chord.length() == 0 ? lastWay : chord.times(1 / chord.length());
    }

    void save(RecordWriter record, StateWriter out) {
        record.point("endDirection", lastWay).beginDoubles("path");
        for (int at = 0; at < points.length; at += 3) {
            out.putDouble(points[at]);
            out.putDouble(points[at + 1]);
        }
        record.end();
    }

    static Spine read(SavedRecord saved) {
        List<Vec2> turns = saved.points("path");
        Require.positive("the number of points of a formation's path", turns.size());
        Vec2 lastWay = saved.vec2("endDirection");
        Require.between("the length of endDirection", lastWay.length(), 0.999, 1.001);
        return of(turns, lastWay);
    }
}
