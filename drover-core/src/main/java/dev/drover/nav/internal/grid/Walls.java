package dev.drover.nav.internal.grid;

import dev.drover.geometry.MutableVec2;
import dev.drover.geometry.Rect;
import dev.drover.internal.Numbers;
import dev.drover.internal.Require;
import dev.drover.world.Solid;
import dev.drover.world.Terrain;
import java.util.ArrayList;
import java.util.List;

/**
 * The exact shapes that stop bodies of one profile, in world units: wall cells and {@link Ledge}s. Any number of
 * threads may ask at once. A radius that is passed in may be up to {@link #MAX_INFLATION} times the profile's.
 */
public final class Walls {
    public static final double MAX_INFLATION = 1.25;

    /** The longest move, in radii, that cannot take a body through a ledge. */
    public static final double MAX_STEP = 0.6;

    /** How far a body may go, in radii, before {@link #isNear} must be asked again. */
    public static final double MAX_TRAVEL = 1;

    /** The depth of a point that is inside a wall cell, from where no way out is known. */
    private static final double BURIED = Double.POSITIVE_INFINITY;

    /** Bodies may be left this deep in a wall, in radii, so that one fits a passage of exactly its width. */
    private static final double TOLERANCE = 0.002;

    /**
     * In cells. A huge pillar can push a point this far off the map, where the numbers of cells would soon overflow.
     */
    private static final double FAR_OUTSIDE = 1 << 20;

    /** In radii: the width that a body needs to get past another. */
    private static final double PASSING = 2.1;

    private static final int PUSHES = 4;
    private static final int HALVINGS = 4;

    private final Terrain terrain;
    private final double cellSize;
    private final double perCell;
    private final double radius;
    private final FloorSampler floors;
    private final LazyTiles<GroundTile> ground;
    private final LazyTiles<WallTile> tiles;

    Walls(Terrain terrain, NavProfile profile, BlockerDiscs discs) {
        this.terrain = terrain;
        cellSize = terrain.cellSize();
        perCell = 1 / cellSize;
        radius = profile.radius() * cellSize;
        floors = new FloorSampler(terrain, profile);
        ground = new LazyTiles<>(
                terrain,
                -cellSize / 2,
                GroundTile.OUTSIDE,
                (before, part) -> GroundTile.read(terrain, profile, before, part));
        tiles = new LazyTiles<>(
                terrain,
                ledgeReach() + 2 * cellSize,
                WallTile.OUTSIDE,
                (before, part) -> WallTile.build(this, floors, discs, before, part));
    }

    /** False if a body here stands at height 0, and can touch nothing, until it has gone {@link #MAX_TRAVEL} radii. */
    public boolean isNear(double x, double y) {
        int column = cellOf(x);
        int row = cellOf(y);
        return (tiles.at(column, row).near[row & NodeIds.TILE_MASK] >>> column & 1) != 0;
    }

    /** The height of what a body here stands on: infinite on a ramp that is too steep. */
    public double floorAt(double x, double y) {
        int column = cellOf(x);
        int row = cellOf(y);
        WallTile tile = tiles.at(column, row);
        return (tile.uneven[row & NodeIds.TILE_MASK] >>> column & 1) == 0 ? 0 : floors.heightAt(x, y, tile.floors);
    }

    /**
     * The z of a body that has come here from that z. It keeps that where there is no floor, as when the whole map is
     * wall.
     */
    public double feetAt(double x, double y, double z) {
        double floor = floorAt(x, y);
        return Double.isFinite(floor) ? Require.nearestCoordinate(floor) : z;
    }

    /** The height of a body that is put here without one: on the cell or on a ramp, but not on top of anything else. */
    public double groundAt(double x, double y) {
        double floor = floorAt(x, y);
        for (Solid solid : tiles.at(cellOf(x), cellOf(y)).floors) {
            if (solid.slope() > 0 && solid.covers(x, y) && solid.topAt(x, y) == floor) {
                return floor;
            }
        }
        return Double.NEGATIVE_INFINITY;
    }

    /** Whether a body with its feet at z would be inside a solid here, and not on top of it. */
    public boolean isInsideSolid(double x, double y, double z) {
        return floorAt(x, y) > Math.max(z, terrain.cellAt(x, y).height()) + floors.step();
    }

    /** Whether a body of that radius fits here. */
    public boolean fits(double x, double y, double bodyRadius, MutableVec2 scratch) {
        scratch.set(x, y);
        return !isNear(x, y) || pushOnce(scratch, bodyRadius) <= TOLERANCE * bodyRadius;
    }

    /**
     * Whether a body at (x, y) is in a passage along that unit direction which is too narrow for another, of the second
     * radius, to get past it.
     */
    public boolean isSingleFile(
            double x,
            double y,
            double alongX,
            double alongY,
            double bodyRadius,
            double otherRadius,
            MutableVec2 scratch) {
        double needed = PASSING * otherRadius;
        double room = 0;
        for (int side = -1; side <= 1 && room < needed; side += 2) {
            scratch.set(x, y);
            roll(scratch, -side * needed * alongY, side * needed * alongX, bodyRadius);
            room += Numbers.length(scratch.x() - x, scratch.y() - y);
        }
        return room < 0.99 * needed;
    }

    /** Moves the point until a body of that radius fits there. Returns false if a few pushes do not do it. */
    public boolean pushOut(MutableVec2 point, double bodyRadius) {
        for (int push = 0; push < PUSHES; push++) {
            double depth = pushOnce(point, bodyRadius);
            if (depth <= TOLERANCE * bodyRadius || depth == BURIED) {
                return depth != BURIED;
            }
        }
        return false;
    }

    /** Moves a body that fits at {@code point} by (dx, dy), sliding along what it meets. It fits afterwards too. */
    public void slide(MutableVec2 point, double dx, double dy, double bodyRadius) {
        double length = Numbers.length(dx, dy);
        double longest = MAX_STEP * bodyRadius;
        double useful = Math.min(length, (terrain.width() + terrain.height()) * cellSize);
        int pieces = length <= longest ? 1 : Numbers.ceil(useful / longest);
        double share = length <= longest ? 1 : useful / length / pieces;
        for (int piece = 0; piece < pieces; piece++) {
            double x = point.x();
            double y = point.y();
            point.add(dx * share, dy * share);
            if (!pushOut(point, bodyRadius)) {
                point.set(x, y);
                return;
            }
        }
    }

    /** The same for a body that cannot slide, and stops at what it meets. */
    public void roll(MutableVec2 point, double dx, double dy, double bodyRadius) {
        double x = point.x();
        double y = point.y();
        double stride = Math.min(1, MAX_STEP * bodyRadius / Numbers.length(dx, dy));
        double free = 0;
        for (int halvings = 0; free < 1 && halvings < HALVINGS; ) {
            double next = Math.min(1, free + stride);
            if (fits(x + next * dx, y + next * dy, bodyRadius, point)) {
                free = next;
            } else {
                stride /= 2;
                halvings++;
            }
        }
        point.set(x + free * dx, y + free * dy);
    }

    /** Pushes the point out of whatever it is deepest in, and returns how deep that was. */
    public double pushOnce(MutableVec2 point, double bodyRadius) {
        double x = point.x();
        double y = point.y();
        if ((Math.abs(x) + Math.abs(y)) * perCell > FAR_OUTSIDE) {
            return BURIED;
        }
        double nearestSquared = bodyRadius * bodyRadius;
        double awayX = 0;
        double awayY = 0;
        int first = cellOf(x - bodyRadius);
        int lastColumn = cellOf(x + bodyRadius);
        for (int row = cellOf(y - bodyRadius), last = cellOf(y + bodyRadius); row <= last; row++) {
            for (long left = wallBits(first, lastColumn, row); left != 0; left &= left - 1) {
                int column = first + Long.numberOfTrailingZeros(left);
                double dx = x - Numbers.clamp(x, column * cellSize, (column + 1) * cellSize);
                double dy = y - Numbers.clamp(y, row * cellSize, (row + 1) * cellSize);
                if (dx * dx + dy * dy < nearestSquared) {
                    nearestSquared = dx * dx + dy * dy;
                    awayX = dx;
                    awayY = dy;
                }
            }
        }
        if (nearestSquared == 0) {
            return BURIED;
        }
        double depth = awayX == 0 && awayY == 0 ? 0 : bodyRadius - Math.sqrt(nearestSquared);
        for (Ledge ledge : ledgesNear(x, y)) {
            double along = Numbers.closestOnSegment(x - ledge.x(), y - ledge.y(), ledge.dx(), ledge.dy());
            double dx = x - ledge.x() - along * ledge.dx();
            double dy = y - ledge.y() - along * ledge.dy();
            double reach = bodyRadius + ledge.radius() - depth;
            if (reach > 0 && dx * dx + dy * dy < reach * reach) {
                depth = bodyRadius + ledge.radius() - Numbers.length(dx, dy);
                awayX = dx == 0 && dy == 0 ? 1 : dx;
                awayY = dy;
            }
        }
        if (depth > 0) {
            double scale = depth / Numbers.length(awayX, awayY);
            point.add(awayX * scale, awayY * scale);
        }
        return depth;
    }

    /** Whether a body can go straight from one point to another that is at most two cells away. */
    boolean isClear(double x0, double y0, double x1, double y1, double bodyRadius) {
        double needed = bodyRadius * (1 - TOLERANCE);
        for (Ledge ledge : ledgesNear((x0 + x1) / 2, (y0 + y1) / 2)) {
            if (ledge.gapTo(x0, y0, x1, y1) < needed) {
                return false;
            }
        }
        int first = cellOf(Math.min(x0, x1) - needed);
        int last = cellOf(Math.max(x0, x1) + needed);
        for (int row = cellOf(Math.min(y0, y1) - needed); row <= cellOf(Math.max(y0, y1) + needed); row++) {
            for (long left = wallBits(first, last, row); left != 0; left &= left - 1) {
                double cellX = (first + Long.numberOfTrailingZeros(left)) * cellSize;
                double cellY = row * cellSize;
                if (gapToCell(x0 - cellX, y0 - cellY, x1 - cellX, y1 - cellY) < needed) {
                    return false;
                }
            }
        }
        return true;
    }

    /** The distance from a segment to the outline of the cell at the origin. */
    private double gapToCell(double x0, double y0, double x1, double y1) {
        double size = cellSize;
        return Math.min(
                Math.min(Ledge.gapBetween(x0, y0, x1, y1, size, 0), Ledge.gapBetween(x0, y0, x1, y1, 0, size)),
                Math.min(
                        Ledge.gapBetween(x0, y0 - size, x1, y1 - size, size, 0),
                        Ledge.gapBetween(x0 - size, y0, x1 - size, y1, 0, size)));
    }

    Ledge[] ledgesNear(double x, double y) {
        int column = cellOf(x);
        int row = cellOf(y);
        return tiles.at(column, row).ledgesNear(column, row);
    }

    /** The 64 cells of a row from column x on: a bit is set for a wall. */
    long wallBits(int x, int y) {
        int row = y & NodeIds.TILE_MASK;
        return joined(ground.at(x, y).walls[row], ground.at(x + NodeIds.TILE_MASK, y).walls[row], x);
    }

    /** The same, up to a last column. */
    private long wallBits(int first, int last, int y) {
        long bits = (first ^ last) >> NodeIds.TILE_SHIFT == 0
                ? ground.at(first, y).walls[y & NodeIds.TILE_MASK] >>> first
                : wallBits(first, y);
        return bits & -1L >>> (NodeIds.TILE_MASK - (last - first));
    }

    /** The same for cells that are not at height 0. */
    long raisedBits(int x, int y) {
        int row = y & NodeIds.TILE_MASK;
        return joined(ground.at(x, y).raised[row], ground.at(x + NodeIds.TILE_MASK, y).raised[row], x);
    }

    private static long joined(long low, long high, int x) {
        return low >>> x | high << -x;
    }

    GroundTile ground(int x, int y) {
        return ground.at(x, y);
    }

    /** The bounds of the gates in each tile that touches the area. */
    List<Rect> gatesNear(Rect area) {
        CellRect cells = CellRect.under(area, cellSize);
        List<Rect> gates = new ArrayList<>();
        for (int y = cells.y0() & ~NodeIds.TILE_MASK; y <= cells.y1(); y += NodeIds.TILE) {
            for (int x = cells.x0() & ~NodeIds.TILE_MASK; x <= cells.x1(); x += NodeIds.TILE) {
                CellRect own = ground.at(x, y).gates;
                if (own != null) {
                    gates.add(own.toWorld(cellSize));
                }
            }
        }
        return gates;
    }

    boolean hasLedges(int x, int y) {
        return tiles.at(x, y).hasLedges();
    }

    void shareWith(Walls other) {
        ground.shareWith(other.ground);
        tiles.shareWith(other.tiles);
    }

    void forget(Rect changed) {
        ground.forget(changed);
        tiles.forget(changed);
    }

    void layOver(Walls base, Overlay overlay) {
        ground.layOver(base.ground, overlay);
        tiles.layOver(base.tiles, overlay);
    }

    void dropRow(int y) {
        tiles.dropRow(y);
    }

    /** How far from a body's centre something can be and still matter within one step. */
    double touchReach() {
        return (MAX_INFLATION + MAX_TRAVEL) * radius;
    }

    /** How far from a cell's middle its ledges are listed: enough for a step, and for {@link #isClear}. */
    double ledgeReach() {
        return Math.max(touchReach() + 0.71 * cellSize, radius + 1.75 * cellSize);
    }

    public double radius() {
        return radius;
    }

    double cellSize() {
        return cellSize;
    }

    Terrain terrain() {
        return terrain;
    }

    private int cellOf(double coordinate) {
        return Numbers.floor(coordinate * perCell);
    }
}
