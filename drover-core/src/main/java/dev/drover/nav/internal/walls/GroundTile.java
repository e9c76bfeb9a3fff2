package dev.drover.nav.internal.walls;

import dev.drover.internal.Numbers;
import dev.drover.world.Cell;
import dev.drover.world.Terrain;
import dev.drover.world.internal.GridLayout;
import dev.drover.world.internal.bake.SpanTile;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** One tile of the terrain's cells as one movement class sees them. Immutable. A row is a long, with a bit a cell. */
public final class GroundTile {
    private static final char[] UNIFORM = {};

    static final GroundTile OUTSIDE = new GroundTile(filled(-1L), filled(0), UNIFORM, null, SolidBlocks.NONE);
    public static final GroundTile BARE = new GroundTile(filled(0), filled(0), UNIFORM, null, SolidBlocks.NONE);

    /** Cells that have no floor on any storey. */
    final long[] walls;

    /** The other cells, unless they are plain ground at height 0 under any solids. */
    final long[] raised;

    /** The cost of each cell in units of {@link NavProfile#UNIT_COST}, or empty if all cost 1. */
    public final char[] costs;

    /** Holds all its cells that only some teams may pass, and perhaps others. */
    final @Nullable CellRect gates;

    public final SolidBlocks solids;

    private GroundTile(long[] walls, long[] raised, char[] costs, @Nullable CellRect gates, SolidBlocks solids) {
        this.solids = solids;
        this.gates = gates;
        this.walls = walls;
        this.raised = raised;
        this.costs = costs;
    }

    /** Whether every cell is a wall or plain ground at height 0. */
    public boolean isLevel() {
        return solids.isEmpty() && Arrays.equals(raised, BARE.raised);
    }

    /** Outside the part, it is like the one before. */
    static GroundTile read(
            Terrain terrain, NavProfile profile, FloorSampler sampler, @Nullable GroundTile before, CellRect part) {
        GroundTile start = before == null ? BARE : before;
        long[] walls = start.walls.clone();
        long[] raised = start.raised.clone();
        char[] costs = start.costs.clone();
        CellRect gates = start.gates;
        SolidBlocks solids = SolidBlocks.of(terrain, part.x0(), part.y0());
        for (int y = part.y0(); y <= part.y1(); y++) {
            int row = y & NodeIds.TILE_MASK;
            for (int first = part.x0(), last; first <= part.x1(); first = last + 1) {
                Cell cell = terrain.cell(first, y);
                last = first;
                // A run ends with its tile of spans.
                while (last < Math.min(part.x1(), first | (SpanTile.SIDE - 1))
                        && isSame(terrain.cell(last + 1, y), cell)) {
                    last++;
                }
                long run = CellRect.bits(first, last);
                double cost = profile.cost(cell);
                boolean isWall = cost == Cell.IMPASSABLE;
                boolean hasSpans = !terrain.spansAt(first, y).isEmpty();
                boolean isPlain = !hasSpans && (isWall ? solids.isEmpty() : terrain.hasGround());
                long closed = isPlain ? (isWall ? run : 0) : findWalls(terrain, sampler, solids, first, last, y);
                long level = isPlain || (terrain.hasGround() && !isWall) ? levelCells(terrain, first, last, y) : 0;
                walls[row] = (walls[row] & ~run) | closed;
                raised[row] = (raised[row] & ~run) | (run & ~closed & ~level);
                costs = withCost(
                        costs,
                        NodeIds.local(first, y),
                        NodeIds.local(last, y),
                        Numbers.round((isWall ? 1 : cost) * NavProfile.UNIT_COST));
                if (profile.isGate(cell)) {
                    CellRect cells = new CellRect(first, y, last, y);
                    gates = gates == null ? cells : gates.union(cells);
                }
            }
        }
        boolean isLevel = Arrays.equals(raised, BARE.raised);
        return isLevel && costs.length == 0 && solids.isEmpty() && Arrays.equals(walls, BARE.walls)
                ? BARE
                : new GroundTile(
                        walls, isLevel ? BARE.raised : raised, costs.length == 0 ? UNIFORM : costs, gates, solids);
    }

    /** The cells of a run that have no floor. One that a solid touches may have one in part. */
    private static long findWalls(
            Terrain terrain, FloorSampler sampler, SolidBlocks solids, int first, int last, int y) {
        GridLayout layout = terrain.layout();
        long closed = 0;
        SpanTile spans = terrain.spansAt(first, y);
        boolean isVoid = solids.isEmpty() && sampler.isVoidWithoutSpans(terrain.cell(first, y));
        for (int x = first; x <= last; x++) {
            int column = SpanTile.columnOf(x, y);
            boolean isWall = !layout.holds(x, y)
                    || (isVoid && spans.first(column) == spans.end(column))
                    || (sampler.nearest(layout.x(x + 0.5), layout.y(y + 0.5), 0, SolidBlocks.NO_SOLIDS)
                                    == FloorSampler.NONE
                            && !solids.mayCover(terrain, x, y));
            closed |= isWall ? 1L << x : 0;
        }
        return closed;
    }

    /** Of a run of like cells: those that are at height 0 and have no spans. */
    private static long levelCells(Terrain terrain, int first, int last, int y) {
        SpanTile spans = terrain.spansAt(first, y);
        long level = terrain.groundHeight(terrain.cell(first, y)) == 0 ? CellRect.bits(first, last) : 0;
        for (int x = first; x <= last && !spans.isEmpty(); x++) {
            int column = SpanTile.columnOf(x, y);
            level &= spans.first(column) == spans.end(column) ? -1L : ~(1L << x);
        }
        return level;
    }

    @SuppressWarnings("ReferenceEquality") // Equal cells that are not one object only make the runs shorter.
    private static boolean isSame(Cell one, Cell other) {
        return one == other;
    }

    /** Sets a run of a tile's costs, which stay empty while all are 1. */
    public static char[] withCost(char[] costs, int first, int last, int cost) {
        char[] all = costs;
        if (all.length == 0 && cost != NavProfile.UNIT_COST) {
            all = new char[NodeIds.PER_TILE];
            Arrays.fill(all, (char) NavProfile.UNIT_COST);
        }
        if (all.length > 0) {
            Arrays.fill(all, first, last + 1, (char) cost);
        }
        return all;
    }

    private static long[] filled(long bits) {
        long[] rows = new long[NodeIds.TILE];
        Arrays.fill(rows, bits);
        return rows;
    }
}
