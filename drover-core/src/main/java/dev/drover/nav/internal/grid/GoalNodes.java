package dev.drover.nav.internal.grid;

import dev.drover.geometry.Rect;
import dev.drover.internal.IntList;
import dev.drover.internal.Require;
import dev.drover.nav.Destination;
import dev.drover.nav.internal.walls.CellRect;
import dev.drover.nav.internal.walls.NodeIds;
import dev.drover.nav.internal.walls.Walls;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import java.util.Objects;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The nodes that a field flows to: the open ones of one floor in a rectangle, narrowed to a set of cells if there is
 * one. The floor is known by its height, since a change of the terrain may renumber the storeys.
 */
public final class GoalNodes {
    public static final GoalNodes NOWHERE = new GoalNodes(new CellRect(0, 0, -1, -1), Walls.LOWEST, null);

    private final CellRect nodes;

    /** Its nodes are those within half a body's height of this, or the lowest ones. */
    private final double z;

    private final @Nullable Destination cells;

    private GoalNodes(CellRect nodes, double z, @Nullable Destination cells) {
        this.z = z;
        this.nodes = nodes;
        this.cells = cells;
    }

    /** For an open node. */
    public static GoalNodes of(NavGrid grid, int node) {
        boolean isLowest = grid.nodeNearest(NodeIds.x(node), NodeIds.y(node), Walls.LOWEST) == node;
        return new GoalNodes(
                CellRect.square(NodeIds.x(node), NodeIds.y(node), 1), isLowest ? Walls.LOWEST : grid.nodeZ(node), null);
    }

    /** Points that share a node share a goal, and so a field. */
    public static GoalNodes of(NavGrid grid, Destination place) {
        Rect bounds = place.bounds();
        if (place.isPoint()) {
            int node = grid.locate(place);
            return node == NodeIds.NONE ? NOWHERE : of(grid, node);
        }
        // The nodes whose middles are in the area or, if it is too thin to hold any, those nearest its middle.
        double size = grid.cellSize();
        double shift = (0.5 - grid.offset()) * size;
        Rect inner = bounds.grown(-0.499 * size);
        Rect shifted = new Rect(inner.x0() + shift, inner.y0() + shift, inner.x1() + shift, inner.y1() + shift);
        return new GoalNodes(
                CellRect.under(shifted, grid.layout()).within(grid.allNodes()),
                place.zOrLowest(),
                place.isCells() ? place : null);
    }

    /** A rectangle that holds all its nodes. */
    public CellRect bounds() {
        return nodes;
    }

    /** Its node if its bounds hold just one, and otherwise {@link NodeIds#NONE}. */
    public int onlyNode(NavGrid grid) {
        return nodes.area() == 1 && anyNode(grid, node -> true)
                ? grid.nodeNearest(nodes.x0(), nodes.y0(), z)
                : NodeIds.NONE;
    }

    /** Adds the corners of the sectors that may hold its nodes, some perhaps twice. */
    public void listSectors(NavGrid grid, IntList corners) {
        anyPiece(grid, nodes, piece -> {
            for (int y = piece.y0() & ~Sector.MASK; y <= piece.y1(); y += Sector.SIDE) {
                for (int x = piece.x0() & ~Sector.MASK; x <= piece.x1(); x += Sector.SIDE) {
                    corners.add(NodeIds.of(x, y));
                }
            }
            return false;
        });
    }

    /** Visits its nodes, some perhaps twice, until the test holds for one. */
    public boolean anyNode(NavGrid grid, IntPredicate test) {
        return anyNode(grid, nodes, test);
    }

    /** The same for those within the bounds. */
    public boolean anyNode(NavGrid grid, CellRect bounds, IntPredicate test) {
        return anyPiece(grid, nodes.within(bounds), piece -> anyOf(piece, grid, test));
    }

    /** The pieces are its rectangle, or the nodes of each of its cells. */
    private boolean anyPiece(NavGrid grid, CellRect bounds, Predicate<CellRect> test) {
        if (bounds.isEmpty() || cells == null) {
            return !bounds.isEmpty() && test.test(bounds);
        }
        int[] pairs = cells.columnsAndRows();
        int side = grid.offset() == 0 ? 2 : 1;
        for (int at = 0; at < pairs.length; at += 2) {
            CellRect piece = CellRect.square(pairs[at], pairs[at + 1], side).within(bounds);
            if (!piece.isEmpty() && test.test(piece)) {
                return true;
            }
        }
        return false;
    }

    public boolean touches(CellRect other) {
        return !nodes.within(other).isEmpty();
    }

    private boolean anyOf(CellRect area, NavGrid grid, IntPredicate test) {
        for (int y = area.y0(); y <= area.y1(); y++) {
            for (int x = area.x0(); x <= area.x1(); x++) {
                int node = grid.nodeNearest(x, y, z);
                if ((grid.flags(node) & NodeTile.OPEN) != 0
                        && (z == Walls.LOWEST || grid.walls().isOnSameFloor(grid.nodeZ(node), z))
                        && test.test(node)) {
                    return true;
                }
            }
        }
        return false;
    }

    public void save(StateWriter out) {
        nodes.save(out);
        out.putDouble(z);
        out.putBoolean(cells != null);
        if (cells != null) {
            cells.save(out);
        }
    }

    public static GoalNodes read(StateReader in, NavGrid grid) {
        CellRect nodes = CellRect.read(in, grid.allNodes());
        double z = in.getDouble();
        return new GoalNodes(
                nodes,
                z == Walls.LOWEST ? z : Require.coordinate("a goal's z", z),
                in.getBoolean() ? Destination.read(in) : null);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof GoalNodes that
                && nodes.equals(that.nodes)
                && z == that.z
                && Objects.equals(cells, that.cells);
    }

    @Override
    public int hashCode() {
        return 31 * (31 * nodes.hashCode() + Double.hashCode(z + 0.0)) + Objects.hashCode(cells);
    }
}
