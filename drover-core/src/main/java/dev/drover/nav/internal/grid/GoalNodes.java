package dev.drover.nav.internal.grid;

import dev.drover.geometry.Rect;
import dev.drover.nav.Destination;
import dev.drover.state.BadStateException;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The nodes that a field flows to: the open ones in a rectangle, narrowed to a set of cells if there is one. */
public final class GoalNodes {
    public static final GoalNodes NOWHERE = new GoalNodes(new CellRect(0, 0, -1, -1), null);

    private final CellRect nodes;
    private final @Nullable Destination cells;

    private GoalNodes(CellRect nodes, @Nullable Destination cells) {
        this.nodes = nodes;
        this.cells = cells;
    }

    /** Points that share a node share a goal, and so a field. */
    public static GoalNodes of(NavGrid grid, Destination place) {
        Rect bounds = place.bounds();
        if (place.isPoint()) {
            int node = grid.nodeAt(bounds.x0(), bounds.y0());
            return node == NodeIds.NONE
                    ? NOWHERE
                    : new GoalNodes(
                            new CellRect(NodeIds.x(node), NodeIds.y(node), NodeIds.x(node), NodeIds.y(node)), null);
        }
        // The nodes whose middles are in the area or, if it is too thin to hold any, those nearest its middle.
        double size = grid.cellSize();
        double shift = (0.5 - grid.offset()) * size;
        Rect inner = bounds.grown(-0.499 * size);
        Rect shifted = new Rect(inner.x0() + shift, inner.y0() + shift, inner.x1() + shift, inner.y1() + shift);
        return new GoalNodes(CellRect.under(shifted, size).within(grid.allNodes()), place.isCells() ? place : null);
    }

    /** Visits its nodes, some perhaps twice, until the test holds for one. */
    public boolean anyNode(NavGrid grid, NodePredicate test) {
        if (cells == null) {
            return anyOf(nodes, grid, test);
        }
        int[] pairs = cells.columnsAndRows();
        int corners = grid.offset() == 0 ? 1 : 0;
        for (int at = 0; at < pairs.length; at += 2) {
            if (anyOf(
                    new CellRect(pairs[at], pairs[at + 1], pairs[at] + corners, pairs[at + 1] + corners).within(nodes),
                    grid,
                    test)) {
                return true;
            }
        }
        return false;
    }

    public boolean touches(CellRect other) {
        return !nodes.within(other).isEmpty();
    }

    private static boolean anyOf(CellRect area, NavGrid grid, NodePredicate test) {
        for (int y = area.y0(); y <= area.y1(); y++) {
            for (int x = area.x0(); x <= area.x1(); x++) {
                if ((grid.flags(x, y) & NodeTile.OPEN) != 0 && test.holds(NodeIds.of(x, y))) {
                    return true;
                }
            }
        }
        return false;
    }

    public void save(StateWriter out) {
        out.putInts(new int[] {nodes.x0(), nodes.y0(), nodes.x1(), nodes.y1()}, 4);
        out.putBoolean(cells != null);
        if (cells != null) {
            cells.save(out);
        }
    }

    public static GoalNodes read(StateReader in, NavGrid grid) {
        CellRect nodes = new CellRect(in.getInt(), in.getInt(), in.getInt(), in.getInt());
        // Every one of them is visited when the field starts.
        if (!nodes.equals(nodes.within(grid.allNodes()))) {
            throw new BadStateException("a field's goal reaches beyond the map");
        }
        return new GoalNodes(nodes, in.getBoolean() ? Destination.read(in) : null);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof GoalNodes that && nodes.equals(that.nodes) && Objects.equals(cells, that.cells);
    }

    @Override
    public int hashCode() {
        return 31 * nodes.hashCode() + Objects.hashCode(cells);
    }
}
