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
import java.util.Collections;
import java.util.List;

/**
 * A curve in 3D, open or closed. Immutable. Places on it are named by {@code s}, the arc length as seen from above, so neither
 * its height nor the spacing of its points changes a speed. Finding the place of an s takes the same time on a rail of any size.
 */
public final class Rail {
    public static final int MAX_POINTS = 200_000;

    /** Branches whose flat distances differ by less than this share of the rail's mean segment are told apart by height. */
    private static final double NEAR_TIE = 0.02;

    private final List<Cubic> segments;
    private final Piece[] pieces;

    /** The first piece of each of as many equal stretches as there are pieces. */
    private final int[] firstPiece;

    private final boolean closed;
    private final double length;
    private final double nearTie;
    private final long contentHash;

    private Rail(List<Cubic> segments, boolean closed) {
        List<Piece> cut = new ArrayList<>();
        long hash = closed ? 1 : 0;
        for (Cubic segment : segments) {
            if (segment.flatLength(0, 1) <= 1e-9 * Math.abs(segment.z(1) - segment.z(0))) {
                throw vertical(segment.a());
            }
            Piece.cut(segment, cut);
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
        pieces = cut.toArray(new Piece[0]);
        length = pieces[pieces.length - 1].end();
        nearTie = NEAR_TIE * length / segments.size();
        contentHash = hash;
        firstPiece = new int[pieces.length + 2];
        for (int stretch = 0, piece = 0; stretch < firstPiece.length; stretch++) {
            while (piece < pieces.length - 1 && stretchOf(pieces[piece].end()) < stretch) {
                piece++;
            }
            firstPiece[stretch] = piece;
        }
    }

    /** A centripetal Catmull-Rom curve through the points. Repeated points are merged, and two that differ only in height are refused. */
    public static Rail through(List<Vec3> points, boolean closed) {
        List<Vec3> knots = distinct(points, closed);
        int count = knots.size();
        List<Cubic> segments = new ArrayList<>();
        for (int index = 0; index < (closed ? count : count - 1); index++) {
            Vec3 from = knots.get(index);
            Vec3 to = knots.get((index + 1) % count);
            Vec3 before = closed || index > 0
                    ? knots.get((index + count - 1) % count)
                    : from.times(2).minus(to);
            Vec3 after = closed || index + 2 < count
                    ? knots.get((index + 2) % count)
                    : to.times(2).minus(from);
            segments.add(Cubic.catmullRom(before, from, to, after));
        }
        return new Rail(segments, closed);
    }

    /** Straight from point to point. */
    public static Rail polyline(List<Vec3> points, boolean closed) {
        List<Vec3> knots = distinct(points, closed);
        List<Cubic> segments = new ArrayList<>();
        for (int index = 0; index < (closed ? knots.size() : knots.size() - 1); index++) {
            Vec3 chord = knots.get((index + 1) % knots.size()).minus(knots.get(index));
            segments.add(new Cubic(knots.get(index), chord, new Vec3(0, 0, 0), new Vec3(0, 0, 0)));
        }
        return new Rail(segments, closed);
    }

    /** Cubic Bézier segments: a point, two handles, a point, and so on. A closed one may leave out the first point's repeat. */
    public static Rail bezier(List<Vec3> points, boolean closed) {
        check(points);
        List<Vec3> all = new ArrayList<>(points);
        if (closed && !all.isEmpty() && all.size() % 3 == 0) {
            all.add(all.get(0));
        }
        if (all.size() < 4 || all.size() % 3 != 1 || (closed && !all.get(0).equals(all.get(all.size() - 1)))) {
            throw new IllegalArgumentException(
                    "a Bezier rail is a point, and then two handles and a point for each segment"
                            + (closed ? ", and a closed one ends where it began" : "") + ", but this has "
                            + points.size() + " in all");
        }
        List<Cubic> segments = new ArrayList<>();
        for (int at = 0; at + 3 < all.size(); at += 3) {
            if (Collections.frequency(all.subList(at, at + 4), all.get(at)) < 4) {
                segments.add(Cubic.hermite(
                        all.get(at),
                        all.get(at + 1).minus(all.get(at)).times(3),
                        all.get(at + 3),
                        all.get(at + 3).minus(all.get(at + 2)).times(3)));
            }
        }
        if (segments.isEmpty()) {
            throw tooFew(false);
        }
        return new Rail(segments, closed);
    }

    /** As seen from above. */
    public double length() {
        return length;
    }

    public boolean isClosed() {
        return closed;
    }

    /** The same place, from 0 to the length: a closed rail wraps s, and an open one clamps it. */
    public double normalize(double s) {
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
        Piece piece = pieces[pieceAt(out.s)];
        Cubic cubic = piece.cubic();
        double t = piece.parameterAt(out.s);
        out.x = cubic.x(t);
        out.y = cubic.y(t);
        out.z = cubic.z(t);
        // At a cusp the curve has no direction of its own.
        boolean cusp = cubic.flatSpeed(t) * (piece.to() - piece.from()) < 1e-6 * piece.length();
        double alongX = cusp ? cubic.x(piece.to()) - cubic.x(piece.from()) : cubic.slopeX(t);
        double alongY = cusp ? cubic.y(piece.to()) - cubic.y(piece.from()) : cubic.slopeY(t);
        double speed = Numbers.length(alongX, alongY);
        out.tangentX = speed > 0 ? alongX / speed : 1;
        out.tangentY = speed > 0 ? alongY / speed : 0;
        return out;
    }

    /** The s that is nearest as seen from above, anywhere. Of branches over each other, the nearest in height wins, and then the lowest s. */
    public double project(double x, double y, double z) {
        return nearest(x, y, z, 0, length, true);
    }

    /** The same within {@code window} of {@code hint}, which is the last s. It never hops to another branch at a crossing or on a spiral. */
    public double project(double x, double y, double hint, double window) {
        double middle = normalize(hint);
        double reach = Math.min(Require.notNegative("window", window), closed ? length / 2 : length);
        return closed
                ? nearest(x, y, 0, middle - reach, middle + reach, false)
                : nearest(x, y, 0, Math.max(0, middle - reach), Math.min(length, middle + reach), false);
    }

    public void draw(DebugDraw draw) {
        for (int index = 0; index < pieces.length && draw.wants(Ink.RAIL); index++) {
            Cubic cubic = pieces[index].cubic();
            double from = pieces[index].from();
            double to = pieces[index].to();
            draw.line(Ink.RAIL, cubic.x(from), cubic.y(from), cubic.z(from), cubic.x(to), cubic.y(to), cubic.z(to));
        }
    }

    /** Shares itself with the snapshot. */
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
        Require.between("the number of a rail's segments", segments.size(), 1, MAX_POINTS);
        return new Rail(segments, saved.flag("closed"));
    }

    /** Compares the places where the distance has a local minimum, from {@code first} to {@code last}, which may lie beyond a seam. */
    private double nearest(double x, double y, double z, double first, double last, boolean byHeight) {
        Require.finite("the position", x + y + z);
        double lap = closed ? length * Math.floor(first / length) : 0;
        double best = first;
        double bestDistance = Double.POSITIVE_INFINITY;
        double bestHeight = Double.POSITIVE_INFINITY;
        boolean falling = true;
        boolean more = true;
        for (int index = pieceAt(Numbers.clamp(first - lap, 0, length)); more; index = (index + 1) % pieces.length) {
            Piece piece = pieces[index];
            Cubic cubic = piece.cubic();
            more = lap + piece.end() < last;
            double from = piece.parameterAt(first - lap);
            double to = more ? piece.to() : piece.parameterAt(last - lap);
            double t = cubic.nearest(x, y, from, Math.max(from, to));
            boolean isMinimum = (t > from || falling) && (t < to || !more);
            falling = t >= to;
            double distance = Numbers.length(cubic.x(t) - x, cubic.y(t) - y);
            double height = byHeight ? Math.abs(cubic.z(t) - z) : 0;
            boolean heightDecides =
                    Math.abs(distance - bestDistance) <= nearTie && Math.abs(height - bestHeight) > nearTie;
            if (isMinimum && (heightDecides ? height < bestHeight : distance < bestDistance - 1e-7 * nearTie)) {
                best = lap + piece.start() + cubic.flatLength(piece.from(), t);
                bestDistance = distance;
                bestHeight = height;
            }
            lap += index == pieces.length - 1 ? length : 0;
        }
        return normalize(best);
    }

    private int pieceAt(double s) {
        int low = firstPiece[stretchOf(s)];
        int high = firstPiece[stretchOf(s) + 1];
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (pieces[middle].end() <= s) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    private int stretchOf(double s) {
        return (int) (s / length * pieces.length);
    }

    private static List<Vec3> distinct(List<Vec3> points, boolean closed) {
        check(points);
        List<Vec3> knots = new ArrayList<>();
        for (Vec3 point : points) {
            if (knots.isEmpty() || !isRepeat(knots.get(knots.size() - 1), point)) {
                knots.add(point);
            }
        }
        if (closed && knots.size() > 1 && isRepeat(knots.get(knots.size() - 1), knots.get(0))) {
            knots.remove(knots.size() - 1);
        }
        if (knots.size() < (closed ? 3 : 2)) {
            throw tooFew(closed);
        }
        return knots;
    }

    /** Within rounding, as where the points of a circle come round to the first. */
    private static boolean isRepeat(Vec3 one, Vec3 next) {
        double rounding = 1e-9 * one.length();
        if (one.xy().distanceTo(next.xy()) <= rounding && one.distanceTo(next) > 2 * rounding) {
            throw vertical(one);
        }
        return one.distanceTo(next) <= 2 * rounding;
    }

    private static void check(List<Vec3> points) {
        Require.between("the number of a rail's points", points.size(), 0, MAX_POINTS);
        for (Vec3 point : points) {
            Require.between("the distance of a rail's point from the origin", point.length(), 0, 1e13);
        }
    }

    private static IllegalArgumentException vertical(Vec3 at) {
        return new IllegalArgumentException("the rail goes straight up or down at [" + Require.text(at.x()) + ", "
                + Require.text(at.y()) + "]; it binds only the flat position, so leave one of those points out");
    }

    private static IllegalArgumentException tooFew(boolean closed) {
        return new IllegalArgumentException(
                closed
                        ? "a closed rail needs at least 3 different points"
                        : "a rail needs at least 2 different points");
    }
}
