package dev.drover.nav.internal.grid;

import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec2;
import dev.drover.internal.Numbers;
import dev.drover.nav.Destination;
import dev.drover.world.Terrain;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The graph on which bodies of one profile are routed: a node per cell, open where the body fits, and linked to its
 * four neighbours where it can walk. Nodes are at the cells' middles for a body that spans an odd number of cells and
 * at their corners for an even number, so that every passage the body fits has a line of nodes down its middle.
 *
 * <p>"East" is +x and "north" is +y. Any number of threads may read nodes; sectors, resolved goals and link edges are
 * for one at a time.
 */
public final class NavGrid {
    /** What {@link #locate} gives inside a wall. Outside {@code nav}, nothing else may be read from a node's number. */
    public static final int NO_NODE = NodeIds.NONE;

    private final Terrain terrain;
    private final NavProfile profile;
    private final Walls walls;
    private final double cellSize;
    private final double perCell;
    private final double offset;
    private final LazyTiles<NodeTile> tiles;

    /** The four sectors of each tile. Each is filled in when it is first asked for. */
    private final LazyTiles<@Nullable Sector[]> sectors;

    private final SectorCache sectorCache;
    private @Nullable GoalResolver resolver;
    private @Nullable GoalResolver resolverWithoutLinks;
    private @Nullable LinkEdges edges;

    public NavGrid(Terrain terrain, NavProfile profile, BlockerDiscs discs, SectorCache sectorCache) {
        this.sectorCache = sectorCache;
        this.terrain = terrain;
        this.profile = profile;
        walls = new Walls(terrain, profile, discs);
        cellSize = terrain.cellSize();
        perCell = 1 / cellSize;
        offset = profile.span() % 2 == 1 ? 0.5 : 0;
        tiles = new LazyTiles<>(
                terrain, influence(), NodeTile.OUTSIDE, (before, part) -> NodeTileBuilder.build(this, before, part));
        sectors = new LazyTiles<>(terrain, influence(), new Sector[0], NavGrid::sectorsOutside);
    }

    /** Has it share the tiles of a grid from which it differs only in the overlay. Call it before any other method. */
    public void layOver(NavGrid base, Overlay overlay) {
        walls.layOver(base.walls, overlay);
        tiles.layOver(base.tiles, overlay);
        sectors.layOver(base.sectors, overlay);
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

    /** Where a body at that node should really go when it is sent to the destination. */
    public ResolvedGoal resolve(int from, Destination destination) {
        return resolve(from, destination, null);
    }

    /** The same for a body that already makes for one place, which it keeps to unless it sees a better. */
    public ResolvedGoal resolve(int from, Destination destination, @Nullable Destination chosen) {
        return resolver().resolve(from, destination, chosen);
    }

    /** The same for a body that takes no links. */
    public ResolvedGoal resolveWithoutLinks(int from, Destination destination) {
        if (linkEdges().isEmpty()) {
            return resolve(from, destination);
        }
        if (resolverWithoutLinks == null) {
            resolverWithoutLinks = new GoalResolver(this, LinkEdges.NONE);
        }
        return resolverWithoutLinks.resolve(from, destination, null);
    }

    /** Whether a body can walk from one open node to the other. */
    public boolean connects(int one, int other) {
        return resolver().connects(one, other);
    }

    /** Everywhere that a body can get to from an open node. It is valid until the grid changes. */
    public ReachableSet reachableFrom(int node) {
        return resolver().reachableFrom(node);
    }

    /** Whether a body at that node can reach the destination, and the place is one that it may resolve to. */
    public boolean stillMeans(int from, Destination destination, Destination place) {
        return resolver().choicesFor(from, destination).stream()
                .anyMatch(choice -> choice.reachable() && choice.destination().equals(place));
    }

    /**
     * Whether a body may fit a gap near the point that the grid lacks. Among wall cells alone, a body of up to one cell
     * across finds none.
     */
    public boolean mayLackGaps(double x, double y, double range) {
        CellRect cells =
                CellRect.under(new Rect(x, y, x, y).grown(range), cellSize).within(allNodes());
        for (int row = cells.y0(); row <= cells.y1(); row++) {
            for (int column = cells.x0(); column <= cells.x1(); column++) {
                int flags = flags(column, row);
                if ((flags & NodeTile.BY_LEDGE) != 0 || ((flags & NodeTile.OPEN) == 0 && profile.span() > 1)) {
                    return true;
                }
            }
        }
        return false;
    }

    private GoalResolver resolver() {
        if (resolver == null) {
            resolver = new GoalResolver(this, linkEdges());
        }
        return resolver;
    }

    public LinkEdges linkEdges() {
        if (edges == null) {
            edges = profile.flies() ? LinkEdges.NONE : LinkEdges.of(this);
        }
        return edges;
    }

    /** Where the grid of any team may differ from this one. */
    public Overlay gates() {
        return walls::gatesNear;
    }

    /** The sector that holds a node of the map. */
    public Sector sector(int node) {
        @Nullable Sector[] ofTile = sectors.at(NodeIds.x(node), NodeIds.y(node));
        int index = sectorInTile(NodeIds.x(node), NodeIds.y(node));
        Sector sector = ofTile[index];
        if (sector == null) {
            int corner = Sector.cornerOf(node);
            sector = SectorBuilder.build(tiles, corner, linkEdges().endsIn(corner), sectorCache);
            ofTile[index] = sector;
        }
        return sector;
    }

    /** The region of an open node within its sector. */
    public int regionOf(int node) {
        int local = NodeIds.local(node);
        return tile(NodeIds.x(node), NodeIds.y(node)).regions(local).of(local);
    }

    private static @Nullable Sector[] sectorsOutside(@Nullable Sector @Nullable [] before, CellRect part) {
        @Nullable Sector[] kept = before == null ? new Sector[4] : before.clone();
        for (int y = part.y0() & ~Sector.MASK; y <= part.y1(); y += Sector.SIDE) {
            for (int x = part.x0() & ~Sector.MASK; x <= part.x1(); x += Sector.SIDE) {
                kept[sectorInTile(x, y)] = null;
            }
        }
        return kept;
    }

    private static int sectorInTile(int x, int y) {
        return 2 * (y >> Sector.SHIFT & 1) + (x >> Sector.SHIFT & 1);
    }

    /** Builds the tiles round (x, y) now, so that the first order does not have to. */
    public void prepare(double x, double y) {
        for (int dy = -Sector.SIDE; dy <= Sector.SIDE; dy += NodeIds.TILE) {
            for (int dx = -Sector.SIDE; dx <= Sector.SIDE; dx += NodeIds.TILE) {
                tile(indexOf(x) + dx, indexOf(y) + dy);
            }
        }
    }

    /** Frees the nodes and ledges of the row of tiles that holds that row of cells. Its sectors stay. */
    public void dropRow(int y) {
        tiles.dropRow(y);
        walls.dropRow(y);
    }

    /** Drops what was worked out from these parts of the terrain. */
    public void forget(List<Rect> changes) {
        for (Rect changed : changes) {
            walls.forget(changed);
            tiles.forget(changed);
            sectors.forget(changed);
            resolver = null;
            resolverWithoutLinks = null;
            edges = null;
        }
    }

    /**
     * The node that a body at (x, y, z) steers by, or {@link #NO_NODE}. A map has one storey, so every z gives the
     * same.
     */
    public int locate(double x, double y, double z) {
        return nodeAt(x, y);
    }

    /** The z of a body that has come to (x, y) from that z. One in the air keeps its height. */
    public double heightAt(double x, double y, double z) {
        return profile.flies() ? z : walls.feetAt(x, y, z);
    }

    /** The node that a body at (x, y) steers by, on its own side of any ledge; or none inside a wall. */
    public int nodeAt(double x, double y) {
        int column = indexOf(x);
        int row = indexOf(y);
        int flags = flags(column, row);
        if ((flags & (NodeTile.OPEN | NodeTile.BY_LEDGE)) == NodeTile.OPEN) {
            return NodeIds.of(column, row);
        }
        if ((walls.wallBits(Numbers.floor(x * perCell), Numbers.floor(y * perCell)) & 1) != 0) {
            return NodeIds.NONE;
        }
        double clearance = walls.radius();
        for (Ledge ledge : walls.ledgesNear(x, y)) {
            clearance = Math.min(clearance, ledge.gapTo(x, y));
        }
        // Near no ledge, a body that spans two cells or more is too wide to have open nodes across a wall this close.
        double margin = walls.ledgesNear(x, y).length == 0 ? 0 : 0.7 * clearance;
        if (clearance <= 0) {
            return NodeIds.NONE;
        }
        if ((flags & NodeTile.OPEN) != 0 && canStepTo(NodeIds.of(column, row), x, y, margin)) {
            return NodeIds.of(column, row);
        }
        return nearestAround(column, row, x, y, margin);
    }

    private int nearestAround(int column, int row, double x, double y, double margin) {
        int nearest = NodeIds.NONE;
        double best = Double.POSITIVE_INFINITY;
        for (int reach = 1; reach <= 2 && nearest == NodeIds.NONE; reach++) {
            for (int nodeY = row - reach; nodeY <= row + reach; nodeY++) {
                for (int nodeX = column - reach; nodeX <= column + reach; nodeX++) {
                    if ((flags(nodeX, nodeY) & NodeTile.OPEN) != 0) {
                        int node = NodeIds.of(nodeX, nodeY);
                        double distance = Numbers.length(nodeX(node) - x, nodeY(node) - y);
                        if (distance < best && canStepTo(node, x, y, margin)) {
                            best = distance;
                            nearest = node;
                        }
                    }
                }
            }
        }
        return nearest;
    }

    private boolean canStepTo(int node, double x, double y, double margin) {
        return margin == 0 || walls.isClear(x, y, nodeX(node), nodeY(node), margin);
    }

    /**
     * Whether there is one outward corner near the point, with open ground all round it for that distance. A square
     * ring of that size then crosses obstacles just once, and for well under half its length. Round a door it crosses
     * twice.
     */
    public boolean isByLoneCorner(double x, double y, double distance) {
        int half = Math.max(2, Numbers.ceil(distance * perCell));
        int column = indexOf(x) - half;
        int row = indexOf(y) - half;
        int crossings = 0;
        int closed = 0;
        boolean wasFree = isFree(column, row);
        for (int step = 0; step < 8 * half; step++) {
            int side = step / (2 * half);
            column += side == 0 ? 1 : side == 2 ? -1 : 0;
            row += side == 1 ? 1 : side == 3 ? -1 : 0;
            boolean free = isFree(column, row);
            crossings += wasFree && !free ? 1 : 0;
            closed += free ? 0 : 1;
            wasFree = free;
        }
        return crossings <= 1 && closed < 3 * half;
    }

    private boolean isFree(int column, int row) {
        return (flags(column, row) & (NodeTile.OPEN | NodeTile.BY_LEDGE)) == NodeTile.OPEN;
    }

    /** Where a body at this node stands. */
    public double nodeX(int node) {
        return center(NodeIds.x(node)) + nudge(node, 0) * cellSize;
    }

    public double nodeY(int node) {
        return center(NodeIds.y(node)) + nudge(node, 1) * cellSize;
    }

    public Vec2 position(int node) {
        return new Vec2(nodeX(node), nodeY(node));
    }

    /** A grid of a copy of the terrain, which starts with the tiles that this one has built. */
    public NavGrid copyOnto(Terrain copy) {
        NavGrid grid = new NavGrid(copy, profile, new BlockerDiscs(), sectorCache);
        grid.tiles.shareWith(tiles);
        grid.walls.shareWith(walls);
        grid.sectors.shareWith(sectors);
        return grid;
    }

    /** A field's cost in world units. */
    public double toWorld(int value) {
        return value * cellSize / NavProfile.UNIT_COST;
    }

    float nudge(int node, int axis) {
        float[] nudges = tile(NodeIds.x(node), NodeIds.y(node)).nudges;
        return nudges.length == 0 ? 0 : nudges[2 * NodeIds.local(node) + axis];
    }

    public NodeTile tile(int x, int y) {
        return tiles.at(x, y);
    }

    public int flags(int x, int y) {
        return tiles.at(x, y).flags[NodeIds.local(x, y)];
    }

    public int flags(int node) {
        return flags(NodeIds.x(node), NodeIds.y(node));
    }

    /** The cost of a cell's length of travel here; 1 on ordinary ground. */
    public double cost(int x, int y) {
        return (double) tiles.at(x, y).cost(NodeIds.local(x, y)) / NavProfile.UNIT_COST;
    }

    /** The same in the integers of a field. */
    public int stepCost(int node) {
        return tile(NodeIds.x(node), NodeIds.y(node)).cost(NodeIds.local(node));
    }

    /** From a cell's corner to its node, in cells. */
    double offset() {
        return offset;
    }

    /** The world coordinate of a column or row of nodes. */
    double center(int index) {
        return (index + offset) * cellSize;
    }

    /** A world coordinate in node units, in which the square of node n runs from n to n + 1. */
    public double toNodeUnits(double coordinate) {
        return coordinate * perCell - offset + 0.5;
    }

    public int indexOf(double coordinate) {
        return Numbers.floor(toNodeUnits(coordinate));
    }

    public CellRect allNodes() {
        return new CellRect(0, 0, terrain.width() - 1, terrain.height() - 1);
    }

    /** How far from a change in the terrain nodes and their connections can differ. */
    public double influence() {
        return walls.ledgeReach() + 4 * cellSize;
    }
}
