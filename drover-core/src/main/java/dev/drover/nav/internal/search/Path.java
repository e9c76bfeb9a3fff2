package dev.drover.nav.internal.search;

import dev.drover.debug.DebugDraw;
import dev.drover.debug.Ink;
import dev.drover.geometry.Vec3;
import dev.drover.internal.Numbers;
import dev.drover.internal.Require;
import dev.drover.nav.internal.grid.NavGrid;
import dev.drover.nav.internal.grid.Sector;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.state.internal.Resume;
import dev.drover.world.Link;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Points in three dimensions, joined by straight legs or by links. Immutable. Its lengths are as seen from above,
 * unless they say otherwise.
 */
public final class Path {
    public static final Path EMPTY = new Path(new double[0], Map.of());

    /** For a body that must pass every point. */
    public static final LineTest NO_SHORTCUTS = (x, y, z, toX, toY, toZ) -> false;

    /** For a body that nothing bars. */
    public static final LineTest ALL_CLEAR = (x, y, z, toX, toY, toZ) -> true;

    /** Says whether a body can go straight from where it is to a point. */
    public interface LineTest {
        boolean isClear(double x, double y, double z, double toX, double toY, double toZ);
    }

    /** x, y, z, x, y, z and so on. */
    private final double[] points;

    /** By the index of the point that each leaves from. */
    private final Map<Integer, Link> links;

    private final double costBeyond;
    private final int linkExit;

    private Path(double[] points, Map<Integer, Link> links) {
        this(points, links, 0, NavGrid.NO_NODE);
    }

    private Path(double[] points, Map<Integer, Link> links, double costBeyond, int linkExit) {
        this.costBeyond = costBeyond;
        this.linkExit = linkExit;
        this.points = points;
        this.links = links;
    }

    /** Takes over the array, which holds x, y, z, x, y, z and so on. */
    public static Path of(double... points) {
        return new Path(points, Map.of());
    }

    public static Path of(List<Vec3> points) {
        return of(points, Map.of());
    }

    static Path of(List<Vec3> points, Map<Integer, Link> links) {
        double[] flat = new double[3 * points.size()];
        for (int index = 0; index < points.size(); index++) {
            flat[3 * index] = points.get(index).x();
            flat[3 * index + 1] = points.get(index).y();
            flat[3 * index + 2] = points.get(index).z();
        }
        return new Path(flat, links);
    }

    /** This path as the first piece of a way that goes on from its end, by a link to that node unless that is none. */
    Path goingOn(double cost, int exit) {
        return isEmpty() ? this : new Path(points, links, cost, exit);
    }

    /** What the way costs from its last point on. It is 0 unless the path is only the first piece. */
    public double costBeyond() {
        return costBeyond;
    }

    /** Whether a body with so many cells of this piece left should ask for the next, lest it steer for the end. */
    public boolean isRunningOut(double cells) {
        return costBeyond > 0 && linkExit == NavGrid.NO_NODE && cells < Sector.SIDE;
    }

    /** Where the link that the way takes from its last point ends, or {@link NavGrid#NO_NODE}. */
    public int linkExit() {
        return linkExit;
    }

    /** The number of its points. */
    public int size() {
        return points.length / 3;
    }

    public boolean isEmpty() {
        return points.length == 0;
    }

    public double x(int index) {
        return points[3 * index];
    }

    public double y(int index) {
        return points[3 * index + 1];
    }

    public double z(int index) {
        return points[3 * index + 2];
    }

    public Vec3 point(int index) {
        return new Vec3(x(index), y(index), z(index));
    }

    public boolean isLast(int index) {
        return index == size() - 1;
    }

    public boolean hasLinks() {
        return !links.isEmpty();
    }

    /** The link that leads from that point to the next, or null if the leg is walked. */
    public @Nullable Link linkAfter(int index) {
        return links.get(index);
    }

    public double distanceTo(int index, double x, double y) {
        return Numbers.length(x(index) - x, y(index) - y);
    }

    /**
     * The distance from (x, y) to the nearest place on it, as seen from above. It leaves out the legs that are wholly
     * above or below a body so tall at z, and is infinite if that leaves none.
     */
    public double gapTo(double x, double y, double z, double tall) {
        double gap = Double.POSITIVE_INFINITY;
        for (int index = 0; index < size(); index++) {
            int before = Math.max(0, index - 1);
            if (Math.min(z(before), z(index)) < z + tall && Math.max(z(before), z(index)) > z - tall) {
                gap = Math.min(
                        gap,
                        Numbers.distanceToSegment(
                                x - x(index), y - y(index), x(before) - x(index), y(before) - y(index)));
            }
        }
        return gap;
    }

    /** The way from that place to the point {@code next}, and on as far as the point before {@code end}. */
    public Path part(Vec3 from, int next, int end) {
        double[] part = new double[3 * (1 + end - next)];
        part[0] = from.x();
        part[1] = from.y();
        part[2] = from.z();
        System.arraycopy(points, 3 * next, part, 3, 3 * (end - next));
        return of(part);
    }

    /** From that point to the next. It is 0 for the last. */
    public double legLength(int index) {
        return isLast(index) ? 0 : distanceTo(index + 1, x(index), y(index));
    }

    /** The length of the way from (x, y) to the point {@code next}, and on to the end. */
    public double lengthFrom(int next, double x, double y) {
        double length = isEmpty() ? 0 : distanceTo(next, x, y);
        for (int index = next; index + 1 < size(); index++) {
            length += legLength(index);
        }
        return length;
    }

    /** The place that is so far along it, or {@code end} if it is shorter. A link is taken whole. */
    Vec3 placeAlong(double distance, Vec3 end) {
        double left = distance;
        for (int index = 0; index + 1 < size(); index++) {
            if (legLength(index) > left) {
                double share = linkAfter(index) != null ? 1 : left / legLength(index);
                return point(index).plus(point(index + 1).minus(point(index)).times(share));
            }
            left -= legLength(index);
        }
        return end;
    }

    /** Whether all the legs from that point on pass the test. */
    public boolean isClearFrom(int first, LineTest line) {
        for (int index = first; index + 1 < size(); index++) {
            if (!line.isClear(x(index), y(index), z(index), x(index + 1), y(index + 1), z(index + 1))) {
                return false;
            }
        }
        return true;
    }

    /** The length of the way from that point to the end, in which height counts too. */
    public double lengthInTheAir(int first) {
        double length = 0;
        for (int index = first; index + 1 < size(); index++) {
            length += Numbers.length(x(index + 1) - x(index), y(index + 1) - y(index), z(index + 1) - z(index));
        }
        return length;
    }

    /**
     * Returns the point that a body at (x, y, z) should head for, given the one that it headed for. It passes a point
     * that is nearer than {@code reached}, and one that is nearer than {@code lookAhead} if the line to the next is
     * clear.
     */
    public int advance(int next, double x, double y, double z, double reached, double lookAhead, LineTest line) {
        int index = next;
        while (index + 1 < size()) {
            double distance = distanceTo(index, x, y);
            if (!(distance < reached
                    || (distance < lookAhead && line.isClear(x, y, z, x(index + 1), y(index + 1), z(index + 1))))) {
                break;
            }
            index++;
        }
        return index;
    }

    /** Draws what is left of it for a body at (x, y, z). */
    public void draw(DebugDraw draw, int next, double x, double y, double z) {
        if (isEmpty() || !draw.wants(Ink.PATH)) {
            return;
        }
        draw.line(Ink.PATH, x, y, z, x(next), y(next), z(next));
        for (int index = next + 1; index < size(); index++) {
            draw.line(Ink.PATH, x(index - 1), y(index - 1), z(index - 1), x(index), y(index), z(index));
        }
    }

    /** Writes it for the resume tier. No path that a body follows has links between its points. */
    public void save(StateWriter out) {
        out.putDoubles(points);
        out.putDouble(costBeyond);
        out.putInt(linkExit);
    }

    public static Path read(StateReader in) {
        double[] points = new double[in.getCount(Double.BYTES)];
        Resume.require(points.length % 3 == 0, "a path has part of a point");
        Arrays.setAll(points, index -> Resume.number(in));
        return of(points).goingOn(Resume.span(in), in.getInt());
    }

    /** Returns a saved index of the next point, or throws if there is no such point. */
    public int requireIndex(int next) {
        return Require.between("the next point of a path", next, 0, Math.max(0, size() - 1));
    }
}
