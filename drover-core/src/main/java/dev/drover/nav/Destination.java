package dev.drover.nav;

import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.internal.Internal;
import dev.drover.internal.Require;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.state.internal.RecordWriter;
import dev.drover.state.internal.SavedRecord;
import dev.drover.state.internal.v1.WorldUpgrade;
import dev.drover.world.Terrain;
import dev.drover.world.internal.GridLayout;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/**
 * Where to go. Inside a wall or a building it means the edge that the body comes to, if that is within 8 cells. On
 * open ground that a cost makes impassable, that edge must be within a cell and a half. Immutable.
 *
 * <p>A destination may have a z. A flyer then goes to that height, and a runner uses it to choose between parts of its
 * rail that lie above one another. Without one, each keeps the height that it has. A walker or a vehicle goes to
 * the floor that is nearest to the z, and without one to the lowest floor. On a baked level that is the
 * lowest that it can reach.
 */
public final class Destination {
    private final Rect bounds;
    private final boolean point;

    /** Sorted, each as row * 65536 + column; empty unless this is a set of cells. */
    private final int[] cells;

    /** Of the terrain that its cells are in; null if it has none. */
    private final @Nullable GridLayout layout;

    /** NaN if it has none. */
    private final double z;

    private final int hash;

    private Destination(Rect bounds, boolean point, int[] cells, @Nullable GridLayout layout, double z) {
        Require.coordinates("a destination", bounds.x0(), bounds.y0(), 0);
        Require.coordinates("a destination", bounds.x1(), bounds.y1(), 0);
        this.bounds = bounds;
        this.point = point;
        this.cells = cells;
        this.layout = layout;
        this.z = z;
        hash = 31 * (31 * bounds.hashCode() + Arrays.hashCode(cells)) + Double.hashCode(z);
    }

    public static Destination point(double x, double y) {
        double plainX = Require.finite("x", x) + 0.0;
        double plainY = Require.finite("y", y) + 0.0;
        return new Destination(new Rect(plainX, plainY, plainX, plainY), true, new int[0], null, Double.NaN);
    }

    /** The same as {@code point(x, y).withZ(z)}. For a flyer, z is the height of its centre. */
    public static Destination point(double x, double y, double z) {
        return point(x, y).withZ(z);
    }

    /** Anywhere in the area. */
    public static Destination area(Rect area) {
        return area.width() == 0 && area.height() == 0
                ? point(area.x0(), area.y0())
                : new Destination(area, false, new int[0], null, Double.NaN);
    }

    /** Any of these cells of the terrain, given as column, row, column, row and so on. They need not touch. */
    public static Destination cells(Terrain terrain, int... columnsAndRows) {
        return cells(terrain.layout(), columnsAndRows);
    }

    private static Destination cells(GridLayout layout, int[] columnsAndRows) {
        if (columnsAndRows.length == 0 || columnsAndRows.length % 2 != 0) {
            throw new IllegalArgumentException(
                    "cells needs one or more pairs of column and row, but got " + columnsAndRows.length + " numbers");
        }
        int[] cells = new int[columnsAndRows.length / 2];

        Rect bounds = null;
        for (int index = 0; index < cells.length; index++) {
            int x = Require.between("column", columnsAndRows[2 * index], 0, layout.width() - 1);
            int y = Require.between("row", columnsAndRows[2 * index + 1], 0, layout.height() - 1);
            Rect cell = layout.area(x, y, x, y);
            bounds = bounds == null ? cell : bounds.union(cell);
            cells[index] = y << 16 | x;
        }
        Arrays.sort(cells);
        return new Destination(Objects.requireNonNull(bounds), false, cells, layout, Double.NaN);
    }

    /** The same place, as seen from above, at that height. */
    public Destination withZ(double height) {
        return new Destination(bounds, point, cells, layout, Require.coordinate("z", height) + 0.0);
    }

    /**
     * The same place, as seen from above, at no height of its own.
     *
     * @hidden
     */
    @Internal
    public Destination withoutZ() {
        return Double.isNaN(z) ? this : new Destination(bounds, point, cells, layout, Double.NaN);
    }

    /** Empty unless a height was given. */
    public OptionalDouble z() {
        return Double.isNaN(z) ? OptionalDouble.empty() : OptionalDouble.of(z);
    }

    /**
     * Its z or, if it has none, negative infinity, which stands for the lowest floor.
     *
     * @hidden
     */
    @Internal
    public double zOrLowest() {
        return Double.isNaN(z) ? Double.NEGATIVE_INFINITY : z;
    }

    /**
     * The ground of each of its cells, in the order of {@link #columnsAndRows}.
     *
     * @hidden
     */
    @Internal
    public List<Rect> cellAreas() {
        List<Rect> areas = new ArrayList<>();
        for (int index = 0; layout != null && index < cells.length; index++) {
            areas.add(
                    layout.area(cells[index] & 0xFFFF, cells[index] >> 16, cells[index] & 0xFFFF, cells[index] >> 16));
        }
        return areas;
    }

    /**
     * Where its cells lie. It must be a set of cells.
     *
     * @hidden
     */
    @Internal
    @SuppressWarnings("exports") // Only the library calls it.
    public GridLayout layout() {
        return Objects.requireNonNull(layout);
    }

    /** The smallest rectangle that holds it. */
    public Rect bounds() {
        return bounds;
    }

    public boolean isPoint() {
        return point;
    }

    /** Whether it is a set of cells, and so may not fill its bounds. */
    public boolean isCells() {
        return cells.length > 0;
    }

    /**
     * Whether it is a set of cells that has this one.
     *
     * @hidden
     */
    @Internal
    public boolean hasCell(int column, int row) {
        return column >= 0 && Arrays.binarySearch(cells, row << 16 | column) >= 0;
    }

    /**
     * Its cells as column, row, column, row and so on, by row and then by column. Empty unless it is a set of cells.
     */
    public int[] columnsAndRows() {
        int[] pairs = new int[2 * cells.length];
        for (int index = 0; index < cells.length; index++) {
            pairs[2 * index] = cells[index] & 0xFFFF;
            pairs[2 * index + 1] = cells[index] >> 16;
        }
        return pairs;
    }

    public void save(StateWriter out) {
        RecordWriter record = out.beginRecord();
        if (point) {
            record.point("point", bounds.x0(), bounds.y0());
        } else if (layout != null) {
            if (layout.originX() != 0 || layout.originY() != 0) {
                record.point("origin", layout.originX(), layout.originY());
            }
            record.number("cellSize", layout.cellSize()).beginInts("cells");
            for (int cell : cells) {
                record.item(cell & 0xFFFF).item(cell >> 16);
            }
            record.end();
        } else {
            record.doubles("area", bounds.x0(), bounds.y0(), bounds.x1(), bounds.y1());
        }
        record.optionalNumber("z", z).end();
    }

    public static Destination read(StateReader in) {
        SavedRecord saved = in.getRecord(WorldUpgrade::destination);
        return saved.applyNumber("z", readFromAbove(saved), Destination::withZ);
    }

    private static Destination readFromAbove(SavedRecord saved) {
        if (saved.has("point")) {
            Vec2 point = saved.exactVec2("point");
            return point(point.x(), point.y());
        } else if (saved.has("cells")) {
            Vec2 origin = saved.has("origin") ? saved.vec2("origin") : new Vec2(0, 0);
            double cellSize = Require.measure("cellSize", Require.positive("cellSize", saved.number("cellSize")));
            return cells(
                    new GridLayout(origin.x(), origin.y(), cellSize, Terrain.MAX_SIDE, Terrain.MAX_SIDE),
                    saved.ints("cells"));
        }
        double[] area = saved.doubles("area", 4);
        return area(new Rect(area[0], area[1], area[2], area[3]));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Destination that
                && bounds.equals(that.bounds)
                && Arrays.equals(cells, that.cells)
                && Double.compare(z, that.z) == 0;
    }

    @Override
    public int hashCode() {
        return hash;
    }

    @Override
    public String toString() {
        if (point) {
            return Double.isNaN(z) ? bounds.center().toString() : new Vec3(bounds.x0(), bounds.y0(), z).toString();
        }
        return (isCells() ? cells.length + " cells in " : "")
                + bounds
                + (Double.isNaN(z) ? "" : " at z " + Require.text(z));
    }
}
