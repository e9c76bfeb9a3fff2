package dev.drover.nav.internal;

import dev.drover.geometry.Rect;
import dev.drover.nav.Destination;
import dev.drover.state.BadStateException;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The nodes that a field flows to: the open ones in a rectangle, narrowed to a set of cells if there is one. */
public final class Target {
    public static final Target NOWHERE = new Target(new Cells(0, 0, -1, -1), null);

    private final Cells nodes;
    private final @Nullable Destination cells;

    private Target(Cells nodes, @Nullable Destination cells) {
        this.nodes = nodes;
        this.cells = cells;
    }

    /** Points that share a node share a target, and so a field. */
    public static Target of(Lattice lattice, Destination place) {
        Rect bounds = place.bounds();
        if (place.isPoint()) {
            int node = lattice.nodeAt(bounds.x0(), bounds.y0());
            return node == Nodes.NONE
                    ? NOWHERE
                    : new Target(new Cells(Nodes.x(node), Nodes.y(node), Nodes.x(node), Nodes.y(node)), null);
        }
        // The nodes whose middles are in the area or, if it is too thin to hold any, those nearest its middle.
        double size = lattice.cellSize();
        double shift = (0.5 - lattice.offset()) * size;
        Rect inner = bounds.grown(-0.499 * size);
        Rect shifted = new Rect(inner.x0() + shift, inner.y0() + shift, inner.x1() + shift, inner.y1() + shift);
        return new Target(Cells.under(shifted, size).within(lattice.allNodes()), place.isCells() ? place : null);
    }

    /** Visits its nodes, some perhaps twice, until the test holds for one. */
    boolean anyNode(Lattice lattice, NodeTest test) {
        if (cells == null) {
            return anyOf(nodes, lattice, test);
        }
        int[] pairs = cells.columnsAndRows();
        int corners = lattice.offset() == 0 ? 1 : 0;
        for (int at = 0; at < pairs.length; at += 2) {
            if (anyOf(
                    new Cells(pairs[at], pairs[at + 1], pairs[at] + corners, pairs[at + 1] + corners).within(nodes),
                    lattice,
                    test)) {
                return true;
            }
        }
        return false;
    }

    boolean touches(Cells other) {
        return !nodes.within(other).isEmpty();
    }

    private static boolean anyOf(Cells area, Lattice lattice, NodeTest test) {
        for (int y = area.y0(); y <= area.y1(); y++) {
            for (int x = area.x0(); x <= area.x1(); x++) {
                if ((lattice.flags(x, y) & NodeTile.OPEN) != 0 && test.holds(Nodes.of(x, y))) {
                    return true;
                }
            }
        }
        return false;
    }

    void save(StateWriter out) {
        out.putInts(new int[] {nodes.x0(), nodes.y0(), nodes.x1(), nodes.y1()}, 4);
        out.putBoolean(cells != null);
        if (cells != null) {
            cells.save(out);
        }
    }

    static Target read(StateReader in, Lattice lattice) {
        Cells nodes = new Cells(in.getInt(), in.getInt(), in.getInt(), in.getInt());
        // Every one of them is visited when the field starts.
        if (!nodes.equals(nodes.within(lattice.allNodes()))) {
            throw new BadStateException("a field's target reaches beyond the map");
        }
        return new Target(nodes, in.getBoolean() ? Destination.read(in) : null);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Target that && nodes.equals(that.nodes) && Objects.equals(cells, that.cells);
    }

    @Override
    public int hashCode() {
        return 31 * nodes.hashCode() + Objects.hashCode(cells);
    }
}
