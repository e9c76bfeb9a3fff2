package dev.drover.rail;

import dev.drover.debug.DebugDraw;
import dev.drover.debug.Ink;
import dev.drover.geometry.Vec3;
import dev.drover.internal.Numbers;
import dev.drover.internal.Require;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.state.internal.RecordWriter;
import dev.drover.state.internal.SavedRecord;
import dev.drover.state.internal.v1.RailUpgrade;
import java.util.ArrayList;
import java.util.List;

/**
 * A curve in 3D, open or closed. Immutable. Places on it are named by {@code s}, the arc length as seen from above, so
 * neither its height nor the spacing of its points changes a speed. Finding the place of an s takes the same time on a
 * rail of any size.
 */
public final class Rail {

    /** Height decides between branches whose flat distances differ by less than this share of the mean segment. */
    private static final double NEAR_TIE = 0.02;

    private final List<Cubic> segments;
    private final RailArc[] arcs;

    /** An index from s to arcs: the first arc of each of as many equal stretches as there are arcs. */
    private final int[] firstArc;

    private final boolean closed;
    private final double length;
    private final double nearTie;
    private final long contentHash;

    private Rail(List<Cubic> segments, boolean closed) {
        List<RailArc> cut = new ArrayList<>();
        long hash = closed ? 1 : 0;
        for (Cubic segment : segments) {
            if (segment.flatLength(0, 1) <= 1e-9 * Math.abs(segment.z(1) - segment.z(0))) {
                throw RailSegments.vertical(segment.a());
            }
            RailArc.cut(segment, cut);
            for (Vec3 term : List.of(segment.a(), segment.b(), segment.c(), segment.d())) {
                hash = Numbers.fold(
                        Numbers.fold(
                                Numbers.fold(hash, Double.doubleToLongBits(term.x())),
                                Double.doubleToLongBits(term.y())),
                        Double.doubleToLongBits(term.z()));
            }
        }
        this.segments = segments;
        this.closed = closed;
        arcs = cut.toArray(new RailArc[0]);
        length = arcs[arcs.length - 1].end();
        nearTie = NEAR_TIE * length / segments.size();
        contentHash = hash;
        firstArc = new int[arcs.length + 2];
        for (int stretch = 0, arc = 0; stretch < firstArc.length; stretch++) {
            while (arc < arcs.length - 1 && stretchOf(arcs[arc].end()) < stretch) {
                arc++;
            }
            firstArc[stretch] = arc;
        }
    }

    /** A centripetal Catmull-Rom curve through the points. Repeats are merged, and a vertical stretch is refused. */
    public static Rail through(List<Vec3> points, boolean closed) {
        return new Rail(RailSegments.through(points, closed), closed);
    }

    /** Straight from point to point. */
    public static Rail polyline(List<Vec3> points, boolean closed) {
        return new Rail(RailSegments.polyline(points, closed), closed);
    }

    /** Cubic Bézier segments: a point, two handles, a point, and so on. A closed rail may omit the last point. */
    public static Rail bezier(List<Vec3> points, boolean closed) {
        return new Rail(RailSegments.bezier(points, closed), closed);
    }

    /** The arc length as seen from above. */
    public double length() {
        return length;
    }

    public boolean isClosed() {
        return closed;
    }

    /** Brings s between 0 and the length: a closed rail wraps it, and an open one clamps it. */
    private double normalize(double s) {
        if (!closed) {
            return Numbers.clamp(Require.finite("s", s), 0, length);
        }
        return s >= 0 && s < length
                ? s
                : Numbers.clamp(Require.finite("s", s) - length * Math.floor(s / length), 0, Math.nextDown(length));
    }

    /** Fills in the place, and returns {@code out}. */
    public RailPoint at(double s, RailPoint out) {
        out.s = normalize(s);
        RailArc arc = arcs[arcAt(out.s)];
        Cubic cubic = arc.cubic();
        double t = arc.parameterAt(out.s);
        out.x = cubic.x(t);
        out.y = cubic.y(t);
        out.z = cubic.z(t);
        // At a cusp the curve has no direction of its own.
        boolean cusp = cubic.flatSpeed(t) * (arc.to() - arc.from()) < 1e-6 * arc.length();
        double alongX = cusp ? cubic.x(arc.to()) - cubic.x(arc.from()) : cubic.slopeX(t);
        double alongY = cusp ? cubic.y(arc.to()) - cubic.y(arc.from()) : cubic.slopeY(t);
        double speed = Numbers.length(alongX, alongY);
        out.tangentX = speed > 0 ? alongX / speed : 1;
        out.tangentY = speed > 0 ? alongY / speed : 0;
        return out;
    }

    /** The nearest s as seen from above. Among stacked branches the nearest in height wins, and then the lowest s. */
    public double project(double x, double y, double z) {
        return nearest(x, y, z, 0, length, true);
    }

    /** The nearest s within {@code window} of {@code hint}, so that the result never jumps to another branch. */
    double project(double x, double y, double hint, double window) {
        double middle = normalize(hint);
        double reach = Math.min(Require.notNegative("window", window), closed ? length / 2 : length);
        return closed
                ? nearest(x, y, 0, middle - reach, middle + reach, false)
                : nearest(x, y, 0, Math.max(0, middle - reach), Math.min(length, middle + reach), false);
    }

    public void draw(DebugDraw draw) {
        for (int index = 0; index < arcs.length && draw.wants(Ink.RAIL); index++) {
            Cubic cubic = arcs[index].cubic();
            double from = arcs[index].from();
            double to = arcs[index].to();
            draw.line(Ink.RAIL, cubic.x(from), cubic.y(from), cubic.z(from), cubic.x(to), cubic.y(to), cubic.z(to));
        }
    }

    /** Writes a reference: the snapshot shares the rail and does not copy it. */
    public void save(StateWriter out) {
        out.beginRecord()
                .beginShared("curve")
                .share(this, contentHash, Rail::saveCurve)
                .end()
                .end();
    }

    public static Rail read(StateReader in) {
        return in.getRecord(RailUpgrade::rail).oneShared("curve", Rail.class, Rail::readCurve);
    }

    private void saveCurve(StateWriter out) {
        RecordWriter record = out.beginRecord().flag("closed", closed).beginDoubles("segments");
        segments.forEach(segment -> segment.save(out));
        record.end().end();
    }

    private static Rail readCurve(StateReader in) {
        SavedRecord saved = in.getRecord();
        List<Cubic> segments = saved.items("segments", Cubic::read);
        Require.between("the number of a rail's segments", segments.size(), 1, RailSegments.MAX_POINTS);
        return new Rail(segments, saved.flag("closed"));
    }

    /** The best local minimum of the distance from {@code first} to {@code last}, which may cross the seam. */
    private double nearest(double x, double y, double z, double first, double last, boolean byHeight) {
        Require.finite("the position", x + y + z);
        double lap = closed ? length * Math.floor(first / length) : 0;
        double best = first;
        double bestDistance = Double.POSITIVE_INFINITY;
        double bestHeight = Double.POSITIVE_INFINITY;
        boolean falling = true;
        boolean more = true;
        for (int index = arcAt(Numbers.clamp(first - lap, 0, length)); more; index = (index + 1) % arcs.length) {
            RailArc arc = arcs[index];
            Cubic cubic = arc.cubic();
            more = lap + arc.end() < last;
            double from = arc.parameterAt(first - lap);
            double to = more ? arc.to() : arc.parameterAt(last - lap);
            double t = cubic.nearest(x, y, from, Math.max(from, to));
            boolean isMinimum = (t > from || falling) && (t < to || !more);
            falling = t >= to;
            double distance = Numbers.length(cubic.x(t) - x, cubic.y(t) - y);
            double height = byHeight ? Math.abs(cubic.z(t) - z) : 0;
            boolean heightDecides =
                    Math.abs(distance - bestDistance) <= nearTie && Math.abs(height - bestHeight) > nearTie;
            if (isMinimum && (heightDecides ? height < bestHeight : distance < bestDistance - 1e-7 * nearTie)) {
                best = lap + arc.start() + cubic.flatLength(arc.from(), t);
                bestDistance = distance;
                bestHeight = height;
            }
            lap += index == arcs.length - 1 ? length : 0;
        }
        return normalize(best);
    }

    private int arcAt(double s) {
        int low = firstArc[stretchOf(s)];
        int high = firstArc[stretchOf(s) + 1];
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (arcs[middle].end() <= s) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    private int stretchOf(double s) {
        return (int) (s / length * arcs.length);
    }
}
