package dev.drover.nav.internal.walls;

import dev.drover.geometry.Angles;
import dev.drover.geometry.MutableVec2;
import dev.drover.geometry.Rect;
import dev.drover.internal.Numbers;
import dev.drover.internal.Require;
import dev.drover.nav.Destination;
import dev.drover.world.Cell;
import dev.drover.world.MovementClass;
import dev.drover.world.Solid;
import dev.drover.world.Terrain;
import dev.drover.world.internal.GridLayout;
import java.util.ArrayList;
import java.util.List;

/**
 * The exact shapes that stop bodies of one profile, in world units: wall cells and {@link Ledge}s. Any number of
 * threads may ask at once. A radius that is passed in may be up to {@link #MAX_INFLATION} times the profile's.
 *
 * <p>A z is the height of a body's feet, and tells which storey it is on. Only the methods that say so take any other.
 */
public final class Walls {
    /** In place of a z: the lowest floor. */
    public static final double LOWEST = Double.NEGATIVE_INFINITY;

    public static final double MAX_INFLATION = 1.25;

    /** The longest move, in radii, that cannot take a body through a ledge. */
    public static final double MAX_STEP = 0.6;

    /** How far a body may go, in radii, before {@link #isNear} and {@link #isUneven} must be asked again. */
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

    public final FloorSampler sampler;
    private final Terrain terrain;
    private final MovementClass movement;
    private final GridLayout layout;
    private final double originX;
    private final double originY;
    private final double cellSize;
    private final double perCell;
    private final double radius;

    private final LazyTiles<GroundTile> ground;
    private final LazyTiles<WallTile> tiles;

    public Walls(Terrain terrain, NavProfile profile, BlockerDiscs discs) {
        this.terrain = terrain;
        movement = profile.movement();
        layout = terrain.layout();
        originX = layout.originX();
        originY = layout.originY();
        cellSize = terrain.cellSize();
        perCell = 1 / cellSize;
        radius = profile.radius() * cellSize;
        sampler = new FloorSampler(terrain, profile);
        ground = new LazyTiles<>(
                terrain,
                -cellSize / 2,
                GroundTile.OUTSIDE,
                (before, part) -> GroundTile.read(terrain, profile, sampler, before, part));
        tiles = new LazyTiles<>(
                terrain,
                ledgeReach() + (1 + (1 << blockShift())) * cellSize,
                WallTile.OUTSIDE,
                (before, part) -> WallTile.build(this, discs, before, part));
    }

    /** False if a body here can touch nothing until it has gone {@link #MAX_TRAVEL} radii. */
    public boolean isNear(double x, double y, double z) {
        int column = columnOf(x);
        int row = rowOf(y);
        WallTile tile = tiles.at(column, row);
        return isSet(tile.near, column, row)
                || (isSet(tile.nearAtSomeHeights, column, row) && anyStops(tile.ledgesNear(column, row), z));
    }

    /** Whether neither {@link #isNear} nor {@link #isUneven} holds here at any height. It takes one look for both. */
    public boolean isInTheOpen(double x, double y) {
        int column = columnOf(x);
        int row = rowOf(y);
        WallTile tile = tiles.at(column, row);
        int line = row & NodeIds.TILE_MASK;
        return ((tile.near[line] | tile.nearAtSomeHeights[line] | tile.uneven[line]) >>> column & 1) == 0;
    }

    /** Whether that holds everywhere within a distance. To be quick, it says no at the borders of its tiles. */
    public boolean isInTheOpen(double x, double y, double distance) {
        int firstColumn = columnOf(x - distance);
        int lastColumn = columnOf(x + distance);
        int firstRow = rowOf(y - distance);
        int lastRow = rowOf(y + distance);
        if (((firstColumn ^ lastColumn) | (firstRow ^ lastRow)) >> NodeIds.TILE_SHIFT != 0) {
            return false;
        }
        WallTile tile = tiles.at(firstColumn, firstRow);
        long marked = 0;
        for (int line = firstRow & NodeIds.TILE_MASK; line <= (lastRow & NodeIds.TILE_MASK); line++) {
            marked |= tile.near[line] | tile.nearAtSomeHeights[line] | tile.uneven[line];
        }
        return marked >>> firstColumn << (NodeIds.TILE_MASK - (lastColumn - firstColumn)) == 0;
    }

    /** False if a body here that touches nothing keeps its height for that far. */
    public boolean isUneven(double x, double y) {
        int column = columnOf(x);
        int row = rowOf(y);
        return isSet(tiles.at(column, row).uneven, column, row);
    }

    /** The height of the floor here that is nearest to any z. It is infinite if there is none, as on a steep ramp. */
    public double floorAt(double x, double y, double z) {
        int column = columnOf(x);
        int row = rowOf(y);
        GroundTile tile = ground.at(column, row);
        Solid[] solids = tile.solids.at(column, row);
        if (solids.length == 0 && !isSet(tile.raised, column, row)) {
            return isSet(tile.walls, column, row) ? FloorSampler.NONE : 0;
        }
        return sampler.nearest(x, y, z, solids);
    }

    /**
     * The z of a body that has come here from that z. It keeps that where there is no floor, as when the whole map is
     * wall.
     */
    public double feetAt(double x, double y, double z) {
        double floor = floorAt(x, y, z);
        return Double.isFinite(floor) ? Require.nearestCoordinate(floor) : z;
    }

    /** The z of a body that has walked so far to here from that z. It is NaN if no floor here goes on from its own. */
    public double stepTo(double x, double y, double z, double distance) {
        double floor = floorAt(x, y, z);
        // Ledges are judged at a few places only, so between those a step may be somewhat higher.
        return Math.abs(floor - z) <= 2 * sampler.step + sampler.steepest * (distance + cellSize / 2)
                ? floor
                : Double.NaN;
    }

    /** The same after a straight walk of any length, which takes no account of walls. */
    public double follow(double fromX, double fromY, double z, double toX, double toY) {
        double length = Numbers.length(toX - fromX, toY - fromY);
        int strides = Math.max(
                1, Numbers.ceil(length / Math.max(cellSize / 4, sampler.headroom / 4 / Math.max(1, sampler.steepest))));
        double feet = z;
        for (int stride = 1; stride <= strides && !Double.isNaN(feet); stride++) {
            double share = (double) stride / strides;
            feet = stepTo(fromX + share * (toX - fromX), fromY + share * (toY - fromY), feet, length / strides);
        }
        return feet;
    }

    /** Whether a body with its feet at z stands on the lowest floor here. */
    public boolean isOnLowestFloor(double x, double y, double z) {
        return !terrain.mayHaveStoreys() || floorAt(x, y, z) == floorAt(x, y, LOWEST);
    }

    /**
     * The factor by which the floor under those feet changes a body's speed. Above the ground it is that of no cell.
     */
    public double speedAt(double x, double y, double z) {
        double factor = terrain.cellAt(x, y).speed(movement);
        return factor == 1 || hasItsCellsCosts(x, y, z) ? factor : 1;
    }

    /** Whether the floor under those feet is the ground or rests on it. Without ground, all floors count. */
    public boolean hasItsCellsCosts(double x, double y, double z) {
        if (!terrain.hasGround() || !terrain.mayHaveStoreys()) {
            return true;
        }
        double groundHeight = terrain.cellAt(x, y).height();
        double floor = floorAt(x, y, z);
        return floor <= groundHeight
                || (isOnLowestFloor(x, y, z) && !isFreeBetween(x, y, groundHeight, groundHeight + 1e-4 * cellSize));
    }

    /** Whether a point has no z, or one that is about that of a floor there. */
    public boolean isOnFloor(Destination point) {
        double z = point.zOrLowest();
        return z == LOWEST
                || isOnSameFloor(floorAt(point.bounds().x0(), point.bounds().y0(), z), z);
    }

    /** A floor at about that height within a body's reach of the point. It is infinite if there is none. */
    public double floorBeside(double x, double y, double z) {
        for (int heading = 0; heading < 360; heading += 45) {
            double reach = radius + cellSize / 2;
            double floor = floorAt(x + reach * Angles.cos(heading), y + reach * Angles.sin(heading), z);
            if (isOnSameFloor(floor, z)) {
                return floor;
            }
        }
        return FloorSampler.NONE;
    }

    /**
     * The floor that feet at any z rest on or would fall to. It is infinite if that is no floor, or there is nothing.
     */
    public double floorUnder(double x, double y, double z) {
        return sampler.topOfStackAt(
                x, y, Math.max(z, terrain.groundHeight(terrain.cellAt(x, y))) + sampler.step, solidsAt(x, y));
    }

    /** Whether the ground here is filled up to a floor that does not stand on it, as by a wall under a deck. */
    public boolean holdsUpDeck(double x, double y) {
        double floor = floorUnder(x, y, LOWEST);
        boolean isDeck = false;
        for (Solid solid : solidsAt(x, y)) {
            isDeck |= solid.covers(x, y)
                    && solid.topAt(x, y) == floor
                    && solid.bottom() - terrain.cellAt(x, y).height() >= sampler.headroom;
        }
        return isDeck;
    }

    /** Whether a solid that stands on the ground is here. */
    public boolean hasSolidAt(double x, double y) {
        double ground = terrain.groundHeight(terrain.cellAt(x, y));
        for (Solid solid : solidsAt(x, y)) {
            if (solid.covers(x, y)
                    && solid.bottom() < ground + sampler.headroom
                    && !terrain.cellAt(x, y).isBlocked()) {
                return true;
            }
        }
        return false;
    }

    /** Whether the lowest floor here is the top of a ramp. */
    public boolean isOnRamp(double x, double y) {
        double floor = floorAt(x, y, LOWEST);
        for (Solid solid : solidsAt(x, y)) {
            if (solid.slope() > 0 && solid.covers(x, y) && solid.topAt(x, y) == floor) {
                return true;
            }
        }
        return false;
    }

    /**
     * Whether feet at any z would be inside something here, or over a top that is no floor. A z below the ground counts
     * as on it.
     */
    public boolean isInsideSolid(double x, double y, double z) {
        double step = sampler.isAfloat(x, y, z) ? sampler.rounding : sampler.step;
        return floorUnder(x, y, z) > Math.max(z, terrain.groundHeight(terrain.cellAt(x, y))) + step;
    }

    /** Whether nothing is over the point between those heights. */
    public boolean isFreeBetween(double x, double y, double bottom, double top) {
        return sampler.isFree(x, y, bottom, top, solidsAt(x, y));
    }

    /** Lists the floors over a point, unless it is in a wall cell. Says whether it has. */
    public boolean listFloors(double x, double y, FloorSampler.Floors out) {
        boolean isOpen = !isInWallCell(x, y);
        if (isOpen) {
            sampler.list(x, y, solidsAt(x, y), out);
        }
        return isOpen;
    }

    /** Whether the ground here is open, but a cost closes it to this movement class, as land is closed to a boat. */
    public boolean isClosedByCost(double x, double y) {
        Cell cell = terrain.cellAt(x, y);
        return !cell.isBlocked() && cell.cost(movement) == Cell.IMPASSABLE;
    }

    public boolean isInWallCell(double x, double y) {
        int column = columnOf(x);
        int row = rowOf(y);
        return isSet(ground.at(column, row).walls, column, row);
    }

    /** Whether a body of that radius fits here. */
    public boolean fits(double x, double y, double z, double bodyRadius, MutableVec2 scratch) {
        scratch.set(x, y);
        return !isNear(x, y, z) || pushOnce(scratch, z, bodyRadius) <= TOLERANCE * bodyRadius;
    }

    /**
     * Whether a body at (x, y, z) is in a passage along that unit direction which is too narrow for another, of the
     * second radius, to get past it.
     */
    public boolean isSingleFile(
            double x,
            double y,
            double z,
            double alongX,
            double alongY,
            double bodyRadius,
            double otherRadius,
            MutableVec2 scratch) {
        double needed = PASSING * otherRadius;
        double room = 0;
        for (int side = -1; side <= 1 && room < needed; side += 2) {
            scratch.set(x, y);
            roll(scratch, z, -side * needed * alongY, side * needed * alongX, bodyRadius);
            room += Numbers.length(scratch.x() - x, scratch.y() - y);
        }
        return room < 0.99 * needed;
    }

    /** Moves the point until a body of that radius fits there. Returns false if a few pushes do not do it. */
    public boolean pushOut(MutableVec2 point, double z, double bodyRadius) {
        for (int push = 0; push < PUSHES; push++) {
            double depth = pushOnce(point, z, bodyRadius);
            if (depth <= TOLERANCE * bodyRadius || depth == BURIED) {
                return depth != BURIED;
            }
        }
        return false;
    }

    /**
     * Moves a body that fits at {@code point} by (dx, dy), sliding along what it meets, and returns its new z. It fits
     * afterwards too.
     */
    public double slide(MutableVec2 point, double z, double dx, double dy, double bodyRadius) {
        double length = Numbers.length(dx, dy);
        double longest = MAX_STEP * bodyRadius;
        double useful = Math.min(length, (terrain.width() + terrain.height()) * cellSize);
        int pieces = length <= longest ? 1 : Numbers.ceil(useful / longest);
        double share = length <= longest ? 1 : useful / length / pieces;
        double feet = z;
        for (int piece = 0; piece < pieces; piece++) {
            double x = point.x();
            double y = point.y();
            point.add(dx * share, dy * share);
            double next =
                    pushOut(point, feet, bodyRadius) ? stepTo(point.x(), point.y(), feet, bodyRadius) : Double.NaN;
            if (Double.isNaN(next)) {
                point.set(x, y);
                break;
            }
            feet = next;
        }
        return feet;
    }

    /** The same for a body that cannot slide, and stops at what it meets. */
    public double roll(MutableVec2 point, double z, double dx, double dy, double bodyRadius) {
        double x = point.x();
        double y = point.y();
        double stride = Math.min(1, MAX_STEP * bodyRadius / Numbers.length(dx, dy));
        double free = 0;
        double feet = z;
        for (int halvings = 0; free < 1 && halvings < HALVINGS; ) {
            double next = Math.min(1, free + stride);
            double landing = footingAt(x + next * dx, y + next * dy, feet, bodyRadius, point);
            if (Double.isNaN(landing)) {
                stride /= 2;
                halvings++;
            } else {
                free = next;
                feet = landing;
            }
        }
        point.set(x + free * dx, y + free * dy);
        return feet;
    }

    /** The z of a body that has come here from that z within its radius, or NaN if it does not fit. */
    public double footingAt(double x, double y, double z, double bodyRadius, MutableVec2 scratch) {
        return fits(x, y, z, bodyRadius, scratch) ? stepTo(x, y, z, bodyRadius) : Double.NaN;
    }

    /** Pushes the point out of whatever it is deepest in, and returns how deep that was. */
    public double pushOnce(MutableVec2 point, double z, double bodyRadius) {
        double x = point.x();
        double y = point.y();
        if ((Math.abs(x - originX) + Math.abs(y - originY)) * perCell > FAR_OUTSIDE) {
            return BURIED;
        }
        double nearestSquared = bodyRadius * bodyRadius;
        double awayX = 0;
        double awayY = 0;
        int first = columnOf(x - bodyRadius);
        int lastColumn = columnOf(x + bodyRadius);
        for (int row = rowOf(y - bodyRadius), last = rowOf(y + bodyRadius); row <= last; row++) {
            for (long left = wallBits(first, lastColumn, row); left != 0; left &= left - 1) {
                int column = first + Long.numberOfTrailingZeros(left);
                double dx = x - Numbers.clamp(x, layout.x(column), layout.x(column + 1));
                double dy = y - Numbers.clamp(y, layout.y(row), layout.y(row + 1));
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
            if (!ledge.stops(z) || !ledge.mayBeWithin(bodyRadius, x, y, x, y)) {
                continue;
            }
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
    public boolean isClear(double x0, double y0, double z, double x1, double y1, double bodyRadius) {
        double needed = bodyRadius * (1 - TOLERANCE);
        for (Ledge ledge : ledgesNear((x0 + x1) / 2, (y0 + y1) / 2)) {
            if (ledge.stops(z) && ledge.isWithin(needed, x0, y0, x1, y1)) {
                return false;
            }
        }
        int first = columnOf(Math.min(x0, x1) - needed);
        int last = columnOf(Math.max(x0, x1) + needed);
        for (int row = rowOf(Math.min(y0, y1) - needed); row <= rowOf(Math.max(y0, y1) + needed); row++) {
            for (long left = wallBits(first, last, row); left != 0; left &= left - 1) {
                double cellX = layout.x(first + Long.numberOfTrailingZeros(left));
                double cellY = layout.y(row);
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

    public Ledge[] ledgesNear(double x, double y) {
        int column = columnOf(x);
        int row = rowOf(y);
        return tiles.at(column, row).ledgesNear(column, row);
    }

    /** The 64 cells of a row from column x on: a bit is set for a wall. */
    public long wallBits(int x, int y) {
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

    /** The same for {@link GroundTile#raised}. */
    long raisedBits(int x, int y) {
        int row = y & NodeIds.TILE_MASK;
        return joined(ground.at(x, y).raised[row], ground.at(x + NodeIds.TILE_MASK, y).raised[row], x);
    }

    private static long joined(long low, long high, int x) {
        return low >>> x | high << -x;
    }

    public GroundTile ground(int x, int y) {
        return ground.at(x, y);
    }

    /** The bounds of the gates in each tile that touches the area. */
    public List<Rect> gatesNear(Rect area) {
        CellRect cells = CellRect.under(area, layout);
        List<Rect> gates = new ArrayList<>();
        for (int y = cells.y0() & ~NodeIds.TILE_MASK; y <= cells.y1(); y += NodeIds.TILE) {
            for (int x = cells.x0() & ~NodeIds.TILE_MASK; x <= cells.x1(); x += NodeIds.TILE) {
                CellRect own = ground.at(x, y).gates;
                if (own != null) {
                    gates.add(own.toWorld(layout));
                }
            }
        }
        return gates;
    }

    public boolean hasLedges(int x, int y) {
        return tiles.at(x, y).hasLedges();
    }

    public void shareWith(Walls other) {
        ground.shareWith(other.ground);
        tiles.shareWith(other.tiles);
    }

    public void forget(Rect changed) {
        ground.forget(changed);
        tiles.forget(changed);
    }

    public void layOver(Walls base, Overlay overlay) {
        ground.layOver(base.ground, overlay.ofFloors());
        tiles.layOver(base.tiles, overlay);
    }

    public void dropRow(int y) {
        tiles.dropRow(y);
    }

    /** How far from a body's centre something can be and still matter within one step. */
    double touchReach() {
        return (MAX_INFLATION + MAX_TRAVEL) * radius;
    }

    /** How far from a cell's middle its ledges are listed: enough for a step, and for {@link #isClear}. */
    public double ledgeReach() {
        return Math.max(touchReach() + 0.71 * cellSize, radius + 1.75 * cellSize);
    }

    public double radius() {
        return radius;
    }

    /** The height that a body needs. Two floors over one point are at least so far apart. */
    public double headroom() {
        return sampler.headroom;
    }

    /** Whether two heights are so near that they cannot be those of floors above each other. */
    public boolean isOnSameFloor(double z, double otherZ) {
        return Math.abs(z - otherZ) < sampler.headroom / 2;
    }

    public double stepHeight() {
        return sampler.step;
    }

    /**
     * Ledges are filed by blocks of 2 to this power of cells each way, since a large body would find each in many
     * cells.
     */
    int blockShift() {
        return radius < cellSize ? 0 : radius < 4 * cellSize ? 1 : 3;
    }

    public GridLayout layout() {
        return layout;
    }

    public double cellSize() {
        return cellSize;
    }

    public Terrain terrain() {
        return terrain;
    }

    private Solid[] solidsAt(double x, double y) {
        int column = columnOf(x);
        int row = rowOf(y);
        return ground.at(column, row).solids.at(column, row);
    }

    private static boolean anyStops(Ledge[] ledges, double z) {
        for (Ledge ledge : ledges) {
            if (ledge.stops(z)) {
                return true;
            }
        }
        return false;
    }

    private static boolean isSet(long[] rows, int column, int row) {
        return (rows[row & NodeIds.TILE_MASK] >>> column & 1) != 0;
    }

    private int columnOf(double x) {
        return Numbers.floor((x - originX) * perCell);
    }

    private int rowOf(double y) {
        return Numbers.floor((y - originY) * perCell);
    }
}
