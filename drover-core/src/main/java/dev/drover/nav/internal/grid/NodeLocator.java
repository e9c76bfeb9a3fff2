package dev.drover.nav.internal.grid;

import dev.drover.internal.Numbers;
import dev.drover.nav.internal.walls.FloorSampler;
import dev.drover.nav.internal.walls.Ledge;
import dev.drover.nav.internal.walls.NodeIds;
import dev.drover.nav.internal.walls.Walls;
import dev.drover.world.Terrain;

/** Finds the node of a {@link NodeGrid} that a body steers by. Any number of threads may ask at once. */
final class NodeLocator {
    private static final int NO_STOREY = -1;

    private final NodeGrid grid;
    private final Terrain terrain;
    private final Walls walls;

    NodeLocator(NodeGrid grid) {
        this.grid = grid;
        terrain = grid.terrain();
        walls = grid.walls();
    }

    int locate(double x, double y, double z) {
        int column = grid.columnOf(x);
        int row = grid.rowOf(y);
        int storey = storeyAt(x, y, z);
        int flags = storey == NO_STOREY ? 0 : grid.flags(column, row, storey);
        if ((flags & (NodeTile.OPEN | NodeTile.BY_LEDGE)) == NodeTile.OPEN) {
            return NodeIds.of(column, row, storey);
        }
        double feet = walls.floorAt(x, y, z);
        if (feet == FloorSampler.NONE) {
            return NodeIds.NONE;
        }
        double clearance = walls.radius();
        boolean anyLedge = false;
        for (Ledge ledge : walls.ledgesNear(x, y)) {
            if (ledge.stops(feet)) {
                anyLedge = true;
                clearance = Math.min(clearance, ledge.gapTo(x, y));
            }
        }
        if (clearance <= 0) {
            return NodeIds.NONE;
        }
        // Near no ledge, a body that spans two cells or more is too wide to have open nodes across a wall this close.
        double margin = anyLedge ? 0.7 * clearance : 0;
        if ((flags & NodeTile.OPEN) != 0 && canStepTo(NodeIds.of(column, row, storey), x, y, feet, margin)) {
            return NodeIds.of(column, row, storey);
        }
        return nearestAround(x, y, feet, margin);
    }

    int storeyAt(double x, double y, double z) {
        if (!terrain.mayHaveStoreys()) {
            return 0;
        }
        int column = grid.columnOf(x);
        int row = grid.rowOf(y);
        int local = NodeIds.local(column, row);
        FloorTile floors = grid.floors(column, row);
        int storey = floors.nearest(local, z);
        if (walls.isOnSameFloor(floors.height(storey, local), z)) {
            return storey;
        }
        // The z is not that of the body's feet, or the square is steep, or the floor ends within it.
        double atNode = walls.follow(x, y, walls.floorAt(x, y, z), grid.centerX(column), grid.centerY(row));
        storey = floors.nearest(local, atNode);
        return walls.isOnSameFloor(floors.height(storey, local), atNode) ? storey : NO_STOREY;
    }

    private int nearestAround(double x, double y, double z, double margin) {
        int column = grid.columnOf(x);
        int row = grid.rowOf(y);
        int nearest = NodeIds.NONE;
        double best = Double.POSITIVE_INFINITY;
        for (int reach = 1; reach <= 2 && nearest == NodeIds.NONE; reach++) {
            for (int nodeY = row - reach; nodeY <= row + reach; nodeY++) {
                for (int nodeX = column - reach; nodeX <= column + reach; nodeX++) {
                    int node = grid.layout().holds(nodeX, nodeY) ? grid.nodeNearest(nodeX, nodeY, z) : NodeIds.NONE;
                    if (node != NodeIds.NONE && (grid.flags(node) & NodeTile.OPEN) != 0) {
                        double distance = Numbers.length(grid.nodeX(node) - x, grid.nodeY(node) - y);
                        if (distance < best && canStepTo(node, x, y, z, margin)) {
                            best = distance;
                            nearest = node;
                        }
                    }
                }
            }
        }
        return nearest;
    }

    private boolean canStepTo(int node, double x, double y, double z, double margin) {
        double toX = grid.nodeX(node);
        double toY = grid.nodeY(node);
        return (margin == 0 || walls.isClear(x, y, z, toX, toY, margin))
                && (!terrain.mayHaveStoreys()
                        || walls.isOnSameFloor(walls.follow(x, y, z, toX, toY), grid.nodeZ(node)));
    }
}
