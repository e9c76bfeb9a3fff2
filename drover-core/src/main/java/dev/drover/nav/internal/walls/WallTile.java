package dev.drover.nav.internal.walls;

import dev.drover.internal.IntList;
import dev.drover.internal.Numbers;
import dev.drover.world.internal.GridLayout;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a body in one tile can bump into, besides wall cells, and where it need not look. Immutable. */
public final class WallTile {
    private static final Ledge[] NO_LEDGES = {};
    private static final Ledge[][] NOWHERE = {};

    static final WallTile OUTSIDE =
            new WallTile(GroundTile.OUTSIDE.walls, GroundTile.BARE.walls, GroundTile.BARE.walls, NOWHERE, 0);

    /** Cells from which a body on any storey may soon touch something. */
    final long[] near;

    /** The same for a body at some heights only. */
    final long[] nearAtSomeHeights;

    /** Cells from which a body may soon get to another height. */
    final long[] uneven;

    /** Ledges are filed by blocks, whose side is 2 to the power {@link #shift} in cells. */
    private final Ledge[][] ledgesByBlock;

    private final int shift;

    private WallTile(long[] near, long[] nearAtSomeHeights, long[] uneven, Ledge[][] ledgesByBlock, int shift) {
        this.near = near;
        this.nearAtSomeHeights = nearAtSomeHeights;
        this.uneven = uneven;
        this.ledgesByBlock = ledgesByBlock;
        this.shift = shift;
    }

    boolean hasLedges() {
        return ledgesByBlock.length > 0;
    }

    /** At least the ledges within {@link Walls#ledgeReach} of the cell's middle, on every storey. */
    Ledge[] ledgesNear(int x, int y) {
        return hasLedges() ? ledgesByBlock[blockOf(x, y, shift)] : NO_LEDGES;
    }

    /** Outside the changed cells, it is like the one before. */
    static WallTile build(Walls walls, BlockerDiscs discs, @Nullable WallTile before, CellRect changed) {
        int shift = walls.blockShift();
        int mask = (1 << shift) - 1;
        CellRect part =
                new CellRect(changed.x0() & ~mask, changed.y0() & ~mask, changed.x1() | mask, changed.y1() | mask);
        LedgeFinder found = new LedgeFinder(walls, part);
        for (BlockerDiscs.Disc disc :
                discs.touching(part.toWorld(walls.layout()).grown(walls.ledgeReach()))) {
            found.ledges.add(
                    Ledge.disc(disc.x(), disc.y(), disc.radius(), disc.bottom() - walls.headroom(), disc.top()));
        }
        Ledge[][] byBlock = before == null ? NOWHERE : before.ledgesByBlock.clone();
        if (byBlock.length == 0 && !found.ledges.isEmpty()) {
            byBlock = new Ledge[NodeIds.PER_TILE >> (2 * shift)][];
            Arrays.fill(byBlock, NO_LEDGES);
        }
        WallTile tile = new WallTile(nearWallCells(walls, part), new long[NodeIds.TILE], found.uneven, byBlock, shift);
        if (tile.hasLedges()) {
            tile.file(found.ledges, walls, part);
        }
        if (before != null) {
            tile.keepOutside(part, before);
        }
        return tile;
    }

    private void keepOutside(CellRect part, WallTile before) {
        long[] inside = new long[NodeIds.TILE];
        part.markIn(inside);
        for (int row = 0; row < NodeIds.TILE; row++) {
            near[row] = (near[row] & inside[row]) | (before.near[row] & ~inside[row]);
            nearAtSomeHeights[row] |= before.nearAtSomeHeights[row] & ~inside[row];
            uneven[row] |= before.uneven[row] & ~inside[row];
        }
    }

    private static long[] nearWallCells(Walls walls, CellRect part) {
        long[] near = new long[NodeIds.TILE];
        int x0 = part.x0() & ~NodeIds.TILE_MASK;
        int reach = Numbers.ceil(walls.touchReach() / walls.cellSize());
        for (int y = part.y0() - reach; y <= part.y1() + reach; y++) {
            long widened = 0;
            for (int aside = -reach; aside <= reach; aside++) {
                widened |= walls.wallBits(x0 + aside, y);
            }
            for (int row = Math.max(part.y0(), y - reach); row <= Math.min(part.y1(), y + reach); row++) {
                near[row & NodeIds.TILE_MASK] |= widened;
            }
        }
        return near;
    }

    /** Gives the part's blocks their lists, and marks its cells that are near a ledge. */
    private void file(List<Ledge> ledges, Walls walls, CellRect part) {
        GridLayout layout = walls.layout();
        int side = 1 << shift;
        // From a block's middle to that of its furthest cell.
        double slack = 0.71 * (side - 1) * layout.cellSize();
        IntList pairs = new IntList();
        int[] counts = new int[ledgesByBlock.length];
        for (int index = 0; index < ledges.size(); index++) {
            Ledge ledge = ledges.get(index);
            CellRect around = CellRect.under(ledge.bounds().grown(walls.ledgeReach()), layout)
                    .within(part);
            for (int y = around.y0() & -side; y <= around.y1() && !around.isEmpty(); y += side) {
                for (int x = around.x0() & -side; x <= around.x1(); x += side) {
                    if (ledge.gapTo(layout.x(x + side / 2.0), layout.y(y + side / 2.0)) <= walls.ledgeReach() + slack) {
                        pairs.add(index);
                        pairs.add(blockOf(x, y, shift));
                        counts[blockOf(x, y, shift)]++;
                    }
                }
            }
            CellRect.under(ledge.bounds().grown(walls.touchReach()), layout)
                    .within(part)
                    .markIn(ledge.stopsEveryStorey() ? near : nearAtSomeHeights);
        }
        for (int y = part.y0(); y <= part.y1(); y += side) {
            for (int x = part.x0(); x <= part.x1(); x += side) {
                int block = blockOf(x, y, shift);
                ledgesByBlock[block] = counts[block] == 0 ? NO_LEDGES : new Ledge[counts[block]];
            }
        }
        for (int at = pairs.size() - 2; at >= 0; at -= 2) {
            ledgesByBlock[pairs.get(at + 1)][--counts[pairs.get(at + 1)]] = ledges.get(pairs.get(at));
        }
    }

    private static int blockOf(int x, int y, int shift) {
        return ((y & NodeIds.TILE_MASK) >> shift << (NodeIds.TILE_SHIFT - shift)) | ((x & NodeIds.TILE_MASK) >> shift);
    }
}
