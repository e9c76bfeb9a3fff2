package dev.drover.sim.internal.orders.formation;

import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.internal.Numbers;
import dev.drover.internal.Require;
import dev.drover.nav.internal.NavQueries;
import dev.drover.nav.internal.search.Path;
import dev.drover.state.StateWriter;
import dev.drover.state.internal.RecordWriter;
import dev.drover.state.internal.SavedRecord;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The path that the middle of a formation takes, read by the distance along it. */
final class FormationPath {
    /** In world units: a point that is nearer than this to a cut is the cut's own. */
    private static final double ROUNDING = 1e-6;

    /** The unit direction in which it ends. */
    final Vec2 endDirection;

    /** Whether it leads flyers round obstacles, so that they keep to its heights. */
    final boolean isInTheAir;

    private final Path path;

    /** For each point, the length up to it. */
    private final double[] lengths;

    private FormationPath(Path path, Vec2 endDirection, boolean isInTheAir) {
        this.isInTheAir = isInTheAir;
        this.path = path;
        this.endDirection = endDirection;
        lengths = new double[path.size()];
        for (int index = 1; index < lengths.length; index++) {
            lengths[index] = lengths[index - 1] + path.legLength(index - 1);
        }
    }

    /** Its end direction is taken over the last {@code span} of it, and is {@code heading} if it has no length. */
    static FormationPath of(Path path, double span, double heading) {
        FormationPath unturned = new FormationPath(path, new Vec2(1, 0).rotated(heading), false);
        Vec2 chord = unturned.at(unturned.length()).minus(unturned.at(unturned.length() - span));
        return chord.length() < 1e-3 * span
                ? unturned
                : new FormationPath(path, chord.times(1 / chord.length()), false);
    }

    FormationPath inTheAir() {
        return new FormationPath(path, endDirection, true);
    }

    /** This path between those two lengths, and then the other, which starts there. */
    FormationPath goingOnBy(double from, double to, FormationPath other) {
        List<Vec3> points = new ArrayList<>(from < to - ROUNDING ? List.of(positionAt(from)) : List.of());
        for (int index = 0; index < lengths.length && lengths[index] < to; index++) {
            if (lengths[index] > from + ROUNDING && lengths[index] < to - ROUNDING) {
                points.add(path.point(index));
            }
        }
        for (int index = 0; index < other.lengths.length; index++) {
            points.add(other.path.point(index));
        }
        return new FormationPath(Path.of(points), other.endDirection, other.isInTheAir);
    }

    /** Whether the other keeps within that distance of this path from there on, and this of the other. */
    boolean staysNear(double along, FormationPath other, double distance) {
        boolean near = true;
        for (int index = 0; index < lengths.length; index++) {
            near &= lengths[index] <= along || other.gapTo(path.point(index)) <= distance;
        }
        for (int index = 0; index < other.lengths.length; index++) {
            near &= gapTo(other.path.point(index)) <= distance;
        }
        return near;
    }

    /** As seen from above. */
    private double gapTo(Vec3 point) {
        return path.gapTo(point.x(), point.y(), point.z(), Double.POSITIVE_INFINITY);
    }

    /** The same way with a point wherever its floor changes, so that {@link #positionAt} tells the storey. */
    static Path alongFloors(Path path, NavQueries nav, double stride) {
        if (!nav.hasStoreys() || path.hasLinks()) {
            return path;
        }
        List<Vec3> points = new ArrayList<>(List.of(path.point(0)));
        for (int leg = 1; leg < path.size(); leg++) {
            Vec2 way = path.point(leg).minus(path.point(leg - 1)).xy();
            int strides = Numbers.ceil(way.length() / stride);
            Vec3 at = path.point(leg - 1);
            for (int done = 1; done < strides; done++) {
                Vec2 next = path.point(leg - 1).xy().plus(way.times((double) done / strides));
                double z = nav.floorAfter(at.x(), at.y(), at.z(), next.x(), next.y());
                Vec3 before = at;
                at = new Vec3(next.x(), next.y(), Double.isNaN(z) ? at.z() : z);
                if (at.z() != before.z()) {
                    points.addAll(before.equals(points.get(points.size() - 1)) ? List.of(at) : List.of(before, at));
                }
            }
            points.add(path.point(leg));
        }
        return Path.of(points);
    }

    double length() {
        return lengths[lengths.length - 1];
    }

    /** The point that far along. It stops at the ends. */
    Vec2 at(double along) {
        return positionAt(along).xy();
    }

    /** The same with the height of its floor. */
    Vec3 positionAt(double along) {
        int from = 0;
        for (int high = lengths.length - 1; from < high; ) {
            int middle = (from + high + 1) >>> 1;
            if (lengths[middle] <= along) {
                from = middle;
            } else {
                high = middle - 1;
            }
        }
        int to = Math.min(from + 1, lengths.length - 1);
        double share = Numbers.clamp((along - lengths[from]) / (lengths[to] - lengths[from] + Double.MIN_NORMAL), 0, 1);
        return path.point(from).plus(path.point(to).minus(path.point(from)).times(share));
    }

    /** The same, but it goes straight on beyond the ends. */
    Vec2 extendedAt(double along) {
        if (along < 0) {
            return at(0).plus(startDirection().times(along));
        }
        return at(along).plus(endDirection.times(Math.max(0, along - length())));
    }

    Vec2 startDirection() {
        return directionAt(0, 1e-3 * length());
    }

    /** The unit direction there, smoothed over {@code span} to each side so that a wide formation wheels gradually. */
    Vec2 directionAt(double along, double span) {
        return unit(extendedAt(Math.max(0, along) + span).minus(at(along - span)));
    }

    /** The unit direction in which it has come there over that span. */
    Vec2 directionBefore(double along, double span) {
        return unit(at(along).minus(extendedAt(along - span)));
    }

    /** The unit direction in which it goes on from there over that span. */
    Vec2 directionAfter(double along, double span) {
        return unit(extendedAt(along + span).minus(at(along)));
    }

    /** The same path with its last point moved, and with the same direction at its end. */
    FormationPath endingAt(Vec2 point) {
        List<Vec3> points =
                IntStream.range(0, path.size()).mapToObj(path::point).collect(Collectors.toList());
        points.set(points.size() - 1, new Vec3(point.x(), point.y(), path.z(path.size() - 1)));
        return new FormationPath(Path.of(points), endDirection, isInTheAir);
    }

    private Vec2 unit(Vec2 chord) {
        return chord.length() == 0 ? endDirection : chord.times(1 / chord.length());
    }

    void save(RecordWriter record, StateWriter out) {
        record.point("endDirection", endDirection).beginDoubles("path");
        for (int index = 0; index < path.size(); index++) {
            out.putDouble(path.x(index));
            out.putDouble(path.y(index));
        }
        record.end().beginDoubles("heights");
        for (int index = 0; index < path.size(); index++) {
            out.putDouble(path.z(index));
        }
        record.end();
        if (isInTheAir) {
            record.flag("inTheAir", true);
        }
    }

    static FormationPath read(SavedRecord saved) {
        List<Vec2> fromAbove = saved.points("path");
        double[] heights =
                saved.has("heights") ? saved.allBounded("heights", fromAbove.size()) : new double[fromAbove.size()];
        List<Vec3> points = IntStream.range(0, heights.length)
                .mapToObj(index ->
                        new Vec3(fromAbove.get(index).x(), fromAbove.get(index).y(), heights[index]))
                .collect(Collectors.toList());
        Require.positive("the number of points of a formation's path", points.size());
        Vec2 endDirection = saved.vec2("endDirection");
        Require.between("the length of endDirection", endDirection.length(), 0.999, 1.001);
        return new FormationPath(Path.of(points), endDirection, saved.has("inTheAir") && saved.flag("inTheAir"));
    }
}
