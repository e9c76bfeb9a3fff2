package dev.drover.body.internal;

import dev.drover.body.Kind;
import dev.drover.body.Sighting;
import dev.drover.internal.Numbers;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Some bodies at one moment, filed in a grid over just the ground that they cover, with about two to a square. */
public final class PointGrid implements Poses.BodyVisitor {
    public static final int NONE = -1;

    /** Hears of the bodies in an area. */
    public interface Visitor {
        void visit(int agent, Kind kind, double x, double y, double z);
    }

    /** Says which bodies a search may find. */
    public interface Filter {
        Filter ANY = kind -> true;

        boolean admits(Kind kind);

        /** It is asked only of a body whose kind is admitted, and which is the nearest so far. */
        default boolean admitsAgent(int agent) {
            return true;
        }
    }

    /** With more kinds than this, a search does not first ask whether it wants any of them. */
    private static final int MOST_KINDS = 16;

    /** More that are added after the filing make it start again. */
    private static final int MOST_UNFILED = 128;

    /** Of the last {@link #nearest}. */
    public double nearestDistance;

    public double largestRadius;

    private final OverlapTest overlap = new OverlapTest();
    private int count;
    private int[] agents = new int[4];
    private double[] points = new double[12];
    private Kind[] kinds = new Kind[4];

    /** Each kind that has been added, until there are too many. */
    private final List<Kind> distinctKinds = new ArrayList<>();

    /** Entries in the order of their squares, and where each square starts. */
    private int[] order = {};

    private int[] starts = {};
    /** The entries from this one on are not in the squares. */
    private int filed;

    // The search under way.
    private Sighting from = new Sighting();
    private boolean byGap;
    private double slack;
    private int except;
    private Filter filter = Filter.ANY;
    private int best;

    private double left;
    private double top;
    private double right;
    private double bottom;
    private double size;
    private double perSize;
    private int columns;
    private int rows;

    public boolean isEmpty() {
        return count == 0;
    }

    public void clear() {
        count = 0;
        filed = 0;
        largestRadius = 0;
        distinctKinds.clear();
    }

    /** Returns its entry. */
    public int add(int agent, Kind kind, double x, double y, double z) {
        if (count == agents.length) {
            agents = Arrays.copyOf(agents, 2 * count);
            points = Arrays.copyOf(points, 6 * count);
            kinds = Arrays.copyOf(kinds, 2 * count);
        }
        agents[count] = agent;
        kinds[count] = kind;
        points[3 * count] = x;
        points[3 * count + 1] = y;
        points[3 * count + 2] = z;
        if (!isListed(kind)) {
            largestRadius = Math.max(largestRadius, kind.radius());
            if (distinctKinds.size() <= MOST_KINDS) {
                distinctKinds.add(kind);
            }
        }
        return count++;
    }

    public void drop(int entry) {
        agents[entry] = NONE;
    }

    /**
     * The agent that is nearest in 3D, by position or by {@link SurfaceDistance}, and nearer than the limit; of equals,
     * the lowest.
     */
    public int nearest(Sighting body, boolean gap, int exceptAgent, double limit, Filter wanted) {
        filter = wanted;
        if (!mayHaveWanted()) {
            return NONE;
        }
        file();
        from = body;
        byGap = gap;
        except = exceptAgent;
        best = NONE;
        nearestDistance = limit;
        slack = gap ? body.radius() + largestRadius : 0;
        int column = columnOf(body.x());
        int row = rowOf(body.y());
        double outsideX = body.x() - Numbers.clamp(body.x(), left, right);
        double outsideY = body.y() - Numbers.clamp(body.y(), top, bottom);
        for (int ring = 0; count > 0 && ring < Math.max(columns, rows); ring++) {
            if (Numbers.length(outsideX, outsideY, Math.max(0, ring - 1) * size) > nearestDistance + slack) {
                break;
            }
            for (int at = Math.max(0, row - ring); at <= Math.min(rows - 1, row + ring); at++) {
                if (Math.abs(at - row) == ring) {
                    considerRun(at, column - ring, column + ring);
                } else {
                    considerRun(at, column - ring, column - ring);
                    considerRun(at, column + ring, column + ring);
                }
            }
        }
        for (int entry = filed; entry < count; entry++) {
            consider(entry);
        }
        return best;
    }

    /** Whether a ball of that radius overlaps any body but one. Each body counts as a ball round its position. */
    public boolean overlaps(double x, double y, double z, double radius, int exceptAgent) {
        overlap.ball.setPoint(x, y, z);
        overlap.radius = radius;
        overlap.except = exceptAgent;
        overlap.found = false;
        visitWithin(x, y, radius, radius, overlap);
        return overlap.found;
    }

    /** Visits the bodies whose bounds touch a box round the point. */
    public void visitWithin(double x, double y, double halfWidth, double halfHeight, Visitor visitor) {
        file();
        int firstColumn = columnOf(x - halfWidth - largestRadius);
        int lastColumn = columnOf(x + halfWidth + largestRadius);
        for (int row = rowOf(y - halfHeight - largestRadius);
                count > 0 && row <= rowOf(y + halfHeight + largestRadius);
                row++) {
            for (int at = starts[row * columns + firstColumn]; at < starts[row * columns + lastColumn + 1]; at++) {
                visitIfWithin(order[at], x, y, halfWidth, halfHeight, visitor);
            }
        }
        for (int entry = filed; entry < count; entry++) {
            visitIfWithin(entry, x, y, halfWidth, halfHeight, visitor);
        }
    }

    /** Visits at least the bodies whose centres are within {@code reach} of a segment, as seen from above. */
    public void visitAlong(double x, double y, double dx, double dy, double reach, Visitor visitor) {
        file();
        boolean misses = Math.max(x, x + dx) + reach < left
                || Math.min(x, x + dx) - reach > right
                || Math.max(y, y + dy) + reach < top
                || Math.min(y, y + dy) - reach > bottom;
        for (int row = rowOf(Math.min(y, y + dy) - reach);
                count > 0 && !misses && row <= rowOf(Math.max(y, y + dy) + reach);
                row++) {
            double from = dy == 0 ? 0 : Numbers.clamp((top + row * size - reach - y) / dy, 0, 1);
            double to = dy == 0 ? 1 : Numbers.clamp((top + (row + 1) * size + reach - y) / dy, 0, 1);
            int last = starts[row * columns + columnOf(x + Math.max(from * dx, to * dx) + reach) + 1];
            for (int at = starts[row * columns + columnOf(x + Math.min(from * dx, to * dx) - reach)]; at < last; at++) {
                visit(order[at], visitor);
            }
        }
        for (int entry = filed; entry < count; entry++) {
            visit(entry, visitor);
        }
    }

    @SuppressWarnings("ReferenceEquality") // Bodies share their kinds, and an equal one may be listed twice.
    private boolean isListed(Kind kind) {
        for (int index = 0; index < distinctKinds.size(); index++) {
            if (distinctKinds.get(index) == kind) {
                return true;
            }
        }
        return false;
    }

    private boolean mayHaveWanted() {
        boolean may = distinctKinds.size() > MOST_KINDS;
        for (int index = 0; !may && index < distinctKinds.size(); index++) {
            may = filter.admits(distinctKinds.get(index));
        }
        return may;
    }

    private void visitIfWithin(int entry, double x, double y, double halfWidth, double halfHeight, Visitor visitor) {
        double radius = kinds[entry].radius();
        if (Math.abs(points[3 * entry] - x) <= halfWidth + radius
                && Math.abs(points[3 * entry + 1] - y) <= halfHeight + radius) {
            visit(entry, visitor);
        }
    }

    private void visit(int entry, Visitor visitor) {
        if (agents[entry] != NONE) {
            visitor.visit(agents[entry], kinds[entry], points[3 * entry], points[3 * entry + 1], points[3 * entry + 2]);
        }
    }

    private void considerRun(int row, int firstColumn, int lastColumn) {
        if (lastColumn >= 0 && firstColumn < columns) {
            int last = starts[row * columns + Math.min(columns - 1, lastColumn) + 1];
            for (int at = starts[row * columns + Math.max(0, firstColumn)]; at < last; at++) {
                consider(order[at]);
            }
        }
    }

    private void consider(int entry) {
        double x = points[3 * entry];
        double y = points[3 * entry + 1];
        double z = points[3 * entry + 2];
        double dx = x - from.x();
        double dy = y - from.y();
        double reach = (nearestDistance + slack) * (1 + 1e-12);
        if (dx * dx + dy * dy > reach * reach || agents[entry] == except || agents[entry] == NONE) {
            return;
        }
        double distance =
                byGap ? SurfaceDistance.between(from, kinds[entry], x, y, z) : Numbers.length(dx, dy, z - from.z());
        if ((distance < nearestDistance || (distance == nearestDistance && agents[entry] < best))
                && filter.admits(kinds[entry])
                && filter.admitsAgent(agents[entry])) {
            nearestDistance = distance;
            best = agents[entry];
        }
    }

    /** A counting sort. */
    private void file() {
        if (count == 0 || (filed > 0 && count - filed <= MOST_UNFILED)) {
            return;
        }
        filed = count;
        measure();
        if (order.length < agents.length) {
            order = new int[agents.length];
            starts = new int[3 * agents.length + 4];
        }
        Arrays.fill(starts, 0, columns * rows + 2, 0);
        for (int entry = 0; entry < count; entry++) {
            starts[squareOf(entry) + 2]++;
        }
        for (int square = 0; square < columns * rows; square++) {
            starts[square + 2] += starts[square + 1];
        }
        for (int entry = 0; entry < count; entry++) {
            order[starts[squareOf(entry) + 1]++] = entry;
        }
    }

    private void measure() {
        left = points[0];
        right = points[0];
        top = points[1];
        bottom = points[1];
        for (int entry = 1; entry < count; entry++) {
            double x = points[3 * entry];
            double y = points[3 * entry + 1];
            left = x < left ? x : left;
            right = x > right ? x : right;
            top = y < top ? y : top;
            bottom = y > bottom ? y : bottom;
        }
        double longer = Math.max(right - left, bottom - top);
        size = Math.max(
                Math.sqrt(2 * (right - left) * (bottom - top) / count), Math.max(longer / count, 2 * largestRadius));
        perSize = 1 / size;
        columns = (int) ((right - left) * perSize) + 1;
        rows = (int) ((bottom - top) * perSize) + 1;
    }

    private int squareOf(int entry) {
        return rowOf(points[3 * entry + 1]) * columns + columnOf(points[3 * entry]);
    }

    private int columnOf(double x) {
        return Numbers.clamp((int) ((x - left) * perSize), 0, Math.max(0, columns - 1));
    }

    private int rowOf(double y) {
        return Numbers.clamp((int) ((y - top) * perSize), 0, Math.max(0, rows - 1));
    }

    private static final class OverlapTest implements Visitor {
        final Sighting ball = new Sighting();
        double radius;
        int except;
        boolean found;

        @Override
        public void visit(int agent, Kind kind, double x, double y, double z) {
            found |= agent != except
                    && Numbers.length(x - ball.x(), y - ball.y(), z - ball.z()) < kind.radius() + radius;
        }
    }

    /** Adds the body, whatever its team. */
    @Override
    public void visit(int agent, int team, Kind kind, double x, double y, double z) {
        add(agent, kind, x, y, z);
    }
}
