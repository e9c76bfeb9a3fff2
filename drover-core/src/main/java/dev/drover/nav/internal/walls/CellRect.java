package dev.drover.nav.internal.walls;

import dev.drover.geometry.Rect;
import dev.drover.internal.Numbers;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.state.internal.Resume;
import dev.drover.world.internal.GridLayout;

/**
 * A rectangle of cells or nodes, on every storey, with both ends included. It is empty where an end comes before its
 * start.
 */
public record CellRect(int x0, int y0, int x1, int y1) {
    /** Far enough off any map, and near enough that sums cannot overflow. */
    private static final int FAR = 1 << 20;

    public static CellRect under(Rect area, GridLayout layout) {
        return new CellRect(
                near(layout.column(area.x0())),
                near(layout.row(area.y0())),
                near(layout.column(area.x1())),
                near(layout.row(area.y1())));
    }

    public static CellRect square(int x0, int y0, int side) {
        return new CellRect(x0, y0, x0 + side - 1, y0 + side - 1);
    }

    /** The bits from one place in a tile's line to another. */
    public static long bits(int from, int to) {
        return -1L << from & -1L >>> ~to;
    }

    /** The part in the tile that starts at that cell. */
    public CellRect within(int tileX, int tileY) {
        return within(square(tileX, tileY, NodeIds.TILE));
    }

    public CellRect within(CellRect other) {
        return new CellRect(
                Math.max(x0, other.x0), Math.max(y0, other.y0), Math.min(x1, other.x1), Math.min(y1, other.y1));
    }

    /** Neither may be empty. */
    public CellRect union(CellRect other) {
        return new CellRect(
                Math.min(x0, other.x0), Math.min(y0, other.y0), Math.max(x1, other.x1), Math.max(y1, other.y1));
    }

    public CellRect grown(int cells) {
        return new CellRect(x0 - cells, y0 - cells, x1 + cells, y1 + cells);
    }

    public int width() {
        return x1 + 1 - x0;
    }

    public int height() {
        return y1 + 1 - y0;
    }

    public int area() {
        return width() * height();
    }

    public boolean isEmpty() {
        return x1 < x0 || y1 < y0;
    }

    public boolean holds(int node) {
        return gapTo(node) == 0;
    }

    /** How many nodes this one lies outside, along the axis on which that is more. */
    public int gapTo(int node) {
        int x = NodeIds.x(node);
        int y = NodeIds.y(node);
        return Math.max(0, Math.max(Math.max(x0 - x, x - x1), Math.max(y0 - y, y - y1)));
    }

    /** The node in it, on the first storey, that is nearest to this one. */
    public int nearestTo(int node) {
        return NodeIds.of(Numbers.clamp(NodeIds.x(node), x0, x1), Numbers.clamp(NodeIds.y(node), y0, y1));
    }

    Rect toWorld(GridLayout layout) {
        return layout.area(x0, y0, x1, y1);
    }

    public void save(StateWriter out) {
        out.putInt(x0);
        out.putInt(y0);
        out.putInt(x1);
        out.putInt(y1);
    }

    /** Throws unless it lies within the bounds. */
    public static CellRect read(StateReader in, CellRect bounds) {
        CellRect rect = new CellRect(in.getInt(), in.getInt(), in.getInt(), in.getInt());
        Resume.require(rect.equals(rect.within(bounds)), "a field reaches beyond the map");
        return rect;
    }

    /** Sets its bits in the rows of the one tile that it lies in. */
    void markIn(long[] rows) {
        for (int y = y0; y <= y1 && x0 <= x1; y++) {
            rows[y & NodeIds.TILE_MASK] |= bits(x0, x1);
        }
    }

    private static int near(int cell) {
        return Numbers.clamp(cell, -FAR, FAR);
    }
}
