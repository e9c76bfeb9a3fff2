package dev.drover.nav.internal.grid;

import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.internal.Numbers;
import dev.drover.internal.Require;
import dev.drover.nav.Destination;
import dev.drover.nav.internal.walls.BlockerDiscs;
import dev.drover.nav.internal.walls.CellRect;
import dev.drover.nav.internal.walls.LazyTiles;
import dev.drover.nav.internal.walls.NavProfile;
import dev.drover.nav.internal.walls.NodeIds;
import dev.drover.nav.internal.walls.Overlay;
import dev.drover.nav.internal.walls.Walls;
import dev.drover.world.Terrain;
import dev.drover.world.internal.GridLayout;

/**
 * The places where bodies of one profile can stand: a node for each floor of each cell, open where the body fits, and
 * linked to its four neighbours where it can walk. Nodes are at the cells' middles for a body that spans an odd number
 * of cells and at their corners for an even number, so that every passage the body fits has a line of nodes down its
 * middle.
 *
 * <p>"East" is +x and "north" is +y. Any number of threads may read nodes.
 */
public abstract class NodeGrid {
    /** What {@link #locate} gives inside a wall. Outside {@code nav}, nothing else may be read from a node's number. */
    public static final int NO_NODE = NodeIds.NONE;

    private final Terrain terrain;
    private final NavProfile profile;
    private final Walls walls;
    private final double cellSize;
    private final double perCell;
    private final double offset;
    private final GridLayout layout;
    private final LazyTiles<FloorTile> floors;
    private final NodeLocator locator;
    private final LazyTiles<NodeTile> tiles;

    NodeGrid(Terrain terrain, NavProfile profile, BlockerDiscs discs) {
        this.terrain = terrain;
        this.profile = profile;
        walls = new Walls(terrain, profile, discs);
        cellSize = terrain.cellSize();
        perCell = 1 / cellSize;
        offset = profile.span() % 2 == 1 ? 0.5 : 0;
        layout = terrain.layout();
        locator = new NodeLocator(this);
        floors = new LazyTiles<>(
                terrain,
                -cellSize / 2,
                FloorTile.LEVEL,
                (before, part) -> FloorTile.build(walls, offset, before, part));
        tiles = new LazyTiles<>(
                terrain, influence(), NodeTile.OUTSIDE, (before, part) -> NodeTileBuilder.build(this, before, part));
    }

    public Terrain terrain() {
        return terrain;
    }

    public NavProfile profile() {
        return profile;
    }

    public Walls walls() {
        return walls;
    }

    public double cellSize() {
        return cellSize;
    }

    /**
     * Whether a body may fit a gap near the place that the grid lacks. Among wall cells alone, a body of up to one cell
     * across finds none.
     */
    public boolean mayLackGaps(Vec3 place, double range) {
        CellRect cells = CellRect.under(new Rect(place.x(), place.y(), place.x(), place.y()).grown(range), layout)
                .within(allNodes());
        for (int row = cells.y0(); row <= cells.y1(); row++) {
            for (int column = cells.x0(); column <= cells.x1(); column++) {
                int flags = flags(nodeNearest(column, row, place.z()));
                if ((flags & NodeTile.BY_LEDGE) != 0 || ((flags & NodeTile.OPEN) == 0 && profile.span() > 1)) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Where the grid of any team may differ from this one. */
    public Overlay gates() {
        return walls::gatesNear;
    }

    /** The region of an open node within its sector. */
    public int regionOf(int node) {
        return tile(NodeIds.x(node), NodeIds.y(node))
                .regions(NodeIds.local(node))
                .of(node);
    }

    /** Builds the tiles round (x, y) now, so that the first order does not have to. */
    public void prepare(double x, double y) {
        for (int dy = -Sector.SIDE; dy <= Sector.SIDE; dy += NodeIds.TILE) {
            for (int dx = -Sector.SIDE; dx <= Sector.SIDE; dx += NodeIds.TILE) {
                tile(columnOf(x) + dx, rowOf(y) + dy);
            }
        }
    }

    /** Frees the nodes and ledges of the row of tiles that holds that row of cells. Its sectors stay. */
    public void dropRow(int y) {
        tiles.dropRow(y);
        floors.dropRow(y);
        walls.dropRow(y);
    }

    /**
     * The node that a body at (x, y) steers by, on its own side of any ledge; or {@link #NO_NODE} inside a wall. It is
     * on the floor that is nearest to z, which may be {@link Walls#LOWEST}.
     */
    public int locate(double x, double y, double z) {
        return locator.locate(x, y, z);
    }

    public int locate(Vec3 position) {
        return locator.locate(position.x(), position.y(), position.z());
    }

    /** For a point. */
    public int locate(Destination point) {
        return locator.locate(point.bounds().x0(), point.bounds().y0(), point.zOrLowest());
    }

    /** The storey of a body at (x, y, z) in the square of the node there. It is negative if its floor has no node. */
    int storeyAt(double x, double y, double z) {
        return locator.storeyAt(x, y, z);
    }

    /** The point on the floor that is nearest to z. It has no z on the lowest floor, so that equal places are equal. */
    public Destination pointAt(double x, double y, double z) {
        boolean needsNone = walls.isOnLowestFloor(x, y, z) && !(terrain.mayHaveStoreys() && walls.holdsUpDeck(x, y));
        return needsNone ? Destination.point(x, y) : Destination.point(x, y, walls.feetAt(x, y, z));
    }

    /** Where the feet of a body at that point are. */
    public Vec3 standingAt(Destination point) {
        Vec2 middle = point.bounds().center();
        double floor = walls.floorAt(middle.x(), middle.y(), point.zOrLowest());
        return new Vec3(
                middle.x(),
                middle.y(),
                Double.isFinite(floor) ? floor : point.z().orElse(0));
    }

    /**
     * Whether there is one outward corner near the point, with open ground all round it for that distance. A square
     * ring of that size then crosses obstacles just once, and for well under half its length. Round a door it crosses
     * twice.
     */
    public boolean isByLoneCorner(double x, double y, double z, double distance) {
        int half = Math.max(2, Numbers.ceil(distance * perCell));
        int column = columnOf(x) - half;
        int row = rowOf(y) - half;
        int crossings = 0;
        int closed = 0;
        boolean wasFree = isFree(column, row, z);
        for (int step = 0; step < 8 * half; step++) {
            int side = step / (2 * half);
            column += side == 0 ? 1 : side == 2 ? -1 : 0;
            row += side == 1 ? 1 : side == 3 ? -1 : 0;
            boolean free = isFree(column, row, z);
            crossings += wasFree && !free ? 1 : 0;
            closed += free ? 0 : 1;
            wasFree = free;
        }
        return crossings <= 1 && closed < 3 * half;
    }

    private boolean isFree(int column, int row, double z) {
        return layout.holds(column, row)
                && (flags(nodeNearest(column, row, z)) & (NodeTile.OPEN | NodeTile.BY_LEDGE)) == NodeTile.OPEN;
    }

    /** Where a body at this node stands. */
    public double nodeX(int node) {
        return centerX(NodeIds.x(node)) + nudge(node, 0) * cellSize;
    }

    public double nodeY(int node) {
        return centerY(NodeIds.y(node)) + nudge(node, 1) * cellSize;
    }

    /** The height of an open node's floor, which tells its storey. A node that was moved may stand a little off it. */
    public double nodeZ(int node) {
        return floors.at(NodeIds.x(node), NodeIds.y(node)).height(NodeIds.storey(node), NodeIds.local(node));
    }

    /** Where the feet of a body at an open node are. */
    public Vec3 position(int node) {
        return new Vec3(nodeX(node), nodeY(node), walls.feetAt(nodeX(node), nodeY(node), nodeZ(node)));
    }

    /** The node in that column and row whose floor is nearest to any z. It may be closed. */
    public int nodeNearest(int x, int y, double z) {
        return NodeIds.of(x, y, terrain.mayHaveStoreys() ? floors.at(x, y).nearest(NodeIds.local(x, y), z) : 0);
    }

    /** The node that this one is connected to on that side, as {@link Sector} numbers them. */
    public int beside(int node, int side) {
        return tile(node).beside(node, side);
    }

    /**
     * The node one step away in one of eight directions, which may be on another storey, or {@link #NO_NODE}. A
     * diagonal step needs all four sides of its square.
     */
    public int step(int from, int dx, int dy) {
        int out = connections(dx, dy);
        if ((flags(from) & out) != out) {
            return NO_NODE;
        }
        int to = dx == 0 ? from : beside(from, dx > 0 ? Sector.EAST : Sector.WEST);
        if (dy != 0 && (flags(to) & connections(0, dy)) == 0) {
            return NO_NODE;
        }
        to = dy == 0 ? to : beside(to, dy > 0 ? Sector.NORTH : Sector.SOUTH);
        int back = connections(-dx, -dy);
        return (flags(to) & back) == back ? to : NO_NODE;
    }

    /** The flags of the sides through which a step in that direction leaves a node. */
    public static int connections(int dx, int dy) {
        return (dx > 0 ? NodeTile.EAST : dx < 0 ? NodeTile.WEST : 0)
                | (dy > 0 ? NodeTile.NORTH : dy < 0 ? NodeTile.SOUTH : 0);
    }

    /** Throws if the tile that holds the cell has more floors above each other than there are storeys. */
    public void requireStoreys(int x, int y) {
        int node = floors.at(x, y).overfull;
        if (node != NodeIds.NONE) {
            throw new IllegalArgumentException(
                    "at most " + NodeIds.MAX_STOREYS + " floors may lie above each other, but there are more at "
                            + Require.list(centerX(NodeIds.x(node)), centerY(NodeIds.y(node))));
        }
    }

    FloorTile floors(int x, int y) {
        return floors.at(x, y);
    }

    /** A field's cost in world units. */
    public double toWorld(int value) {
        return value * cellSize / NavProfile.UNIT_COST;
    }

    float nudge(int node, int axis) {
        float[] nudges = tile(node).nudges;
        return nudges.length == 0 ? 0 : nudges[2 * NodeIds.local(node) + axis];
    }

    /** The first storey of the tile that holds that column and row, which may be off the map. */
    public NodeTile tile(int x, int y) {
        return tiles.at(x, y);
    }

    /** The node's own storey of its tile. */
    public NodeTile tile(int node) {
        return tiles.at(NodeIds.x(node), NodeIds.y(node)).on(NodeIds.storey(node));
    }

    public int flags(int x, int y, int storey) {
        return tiles.at(x, y).on(storey).flags[NodeIds.local(x, y)];
    }

    public int flags(int node) {
        return tile(node).flags[NodeIds.local(node)];
    }

    /** The cost of a cell's length of travel here; 1 on ordinary ground. */
    public double cost(int node) {
        return (double) stepCost(node) / NavProfile.UNIT_COST;
    }

    /** The same in the integers of a field. */
    public int stepCost(int node) {
        return tile(node).cost(NodeIds.local(node));
    }

    /** From a cell's corner to its node, in cells. */
    double offset() {
        return offset;
    }

    /** The world coordinate of a column of nodes. */
    double centerX(int column) {
        return layout.x(column + offset);
    }

    double centerY(int row) {
        return layout.y(row + offset);
    }

    /** A world coordinate in node units, in which the square of node n runs from n to n + 1. */
    public double nodeUnitsX(double x) {
        return (x - layout.originX()) * perCell - offset + 0.5;
    }

    public double nodeUnitsY(double y) {
        return (y - layout.originY()) * perCell - offset + 0.5;
    }

    public int columnOf(double x) {
        return Numbers.floor(nodeUnitsX(x));
    }

    public int rowOf(double y) {
        return Numbers.floor(nodeUnitsY(y));
    }

    public GridLayout layout() {
        return layout;
    }

    public CellRect allNodes() {
        return new CellRect(0, 0, terrain.width() - 1, terrain.height() - 1);
    }

    /** How far from a change in the terrain nodes and their connections can differ. */
    public double influence() {
        return walls.ledgeReach() + 4 * cellSize;
    }

    final LazyTiles<NodeTile> tiles() {
        return tiles;
    }

    final void layNodesOver(NodeGrid base, Overlay overlay) {
        walls.layOver(base.walls, overlay);
        floors.layOver(base.floors, overlay.ofFloors());
        tiles.layOver(base.tiles, overlay);
    }

    final void shareNodesWith(NodeGrid other) {
        floors.shareWith(other.floors);
        tiles.shareWith(other.tiles);
        walls.shareWith(other.walls);
    }

    final void forgetNodes(Rect changed) {
        floors.forget(changed);
        tiles.forget(changed);
    }
}
