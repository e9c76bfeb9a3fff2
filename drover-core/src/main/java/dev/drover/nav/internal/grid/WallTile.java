package dev.drover.nav.internal.grid;

import dev.drover.geometry.Rect;
import dev.drover.internal.Numbers;
import dev.drover.world.Mask;
import dev.drover.world.Solid;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a body in one tile can bump into, besides wall cells, and where it need not look. Immutable. */
final class WallTile {
    private static final Ledge[] NO_LEDGES = {};
    private static final Ledge[][] NOWHERE = {};

    static final WallTile OUTSIDE =
            new WallTile(GroundTile.OUTSIDE.walls, GroundTile.OUTSIDE.raised, NOWHERE, new ArrayList<>());

    /** Cells from which a body may soon touch something, or leave height 0. */
    final long[] near;

    /** Cells where the floor may not be at height 0. */
    final long[] uneven;

    /** The solids that can be stood on, lowest first. */
    final List<Solid> floors;

    private final Ledge[][] ledgesByCell;

    private WallTile(long[] near, long[] uneven, Ledge[][] ledgesByCell, List<Solid> floors) {
        this.near = near;
        this.uneven = uneven;
        this.ledgesByCell = ledgesByCell;
        this.floors = floors;
    }

    boolean hasLedges() {
        return ledgesByCell.length > 0;
    }

    /** The ledges within {@link Walls#ledgeReach} of the cell's middle. */
    Ledge[] ledgesNear(int x, int y) {
        return hasLedges() ? ledgesByCell[NodeIds.local(x, y)] : NO_LEDGES;
    }

    /** Outside the part, it is like the one before. */
    static WallTile build(
            Walls walls, FloorSampler floors, BlockerDiscs discs, @Nullable WallTile before, CellRect part) {
        int x0 = part.x0() & ~NodeIds.TILE_MASK;
        int y0 = part.y0() & ~NodeIds.TILE_MASK;
        double size = walls.cellSize();
        Rect area = part.toWorld(size).grown(walls.ledgeReach());
        Rect whole = CellRect.square(x0, y0, NodeIds.TILE).toWorld(size).grown(walls.ledgeReach());
        List<Solid> solids = walls.terrain().solidsIn(whole.grown(2 * size), Mask.MOVEMENT);
        List<Solid> standable = new ArrayList<>();
        List<Ledge> ledges = new ArrayList<>();
        long[] uneven = walls.ground(x0, y0).raised.clone();
        long[] near = nearWallCells(walls, x0, y0);
        for (Solid solid : solids) {
            if (floors.isTallPillar(solid)) {
                ledges.add(new Ledge(
                        solid.corners().get(0).x(), solid.corners().get(0).y(), 0, 0, solid.radius()));
            } else {
                standable.add(solid);
                if (solid.bounds().touches(area)) {
                    floors.addSides(solid, area, ledges);
                }
                CellRect.under(solid.bounds(), size).within(x0, y0).markIn(uneven);
                CellRect.under(solid.bounds().grown(walls.touchReach()), size)
                        .within(x0, y0)
                        .markIn(near);
            }
        }
        addCliffs(walls, floors, CellRect.under(area.grown(size), size), solids, ledges);
        for (BlockerDiscs.Disc disc : discs.touching(area)) {
            ledges.add(new Ledge(disc.x(), disc.y(), 0, 0, disc.radius()));
        }
        Ledge[][] byCell = before == null ? NOWHERE : before.keepOutside(part, near);
        return new WallTile(near, uneven, file(ledges, walls, part, byCell, near), standable);
    }

    /** Marks the cells outside the part that are near something, and returns a copy of their ledges. */
    private Ledge[][] keepOutside(CellRect part, long[] nearNow) {
        long[] inside = new long[NodeIds.TILE];
        part.markIn(inside);
        for (int row = 0; row < NodeIds.TILE; row++) {
            nearNow[row] |= near[row] & ~inside[row];
        }
        Ledge[][] kept = ledgesByCell.clone();
        for (int y = part.y0(); hasLedges() && y <= part.y1(); y++) {
            Arrays.fill(kept, NodeIds.local(part.x0(), y), NodeIds.local(part.x1(), y) + 1, NO_LEDGES);
        }
        return kept;
    }

    private static void addCliffs(
            Walls walls, FloorSampler floors, CellRect cells, List<Solid> solids, List<Ledge> ledges) {
        for (int y = cells.y0(); y <= cells.y1(); y++) {
            for (int start = cells.x0() & ~NodeIds.TILE_MASK; start <= cells.x1(); start += NodeIds.TILE) {
                for (long left = walls.ground(start, y).raised[y & NodeIds.TILE_MASK]; left != 0; left &= left - 1) {
                    int x = start + Long.numberOfTrailingZeros(left);
                    if (x >= cells.x0() && x <= cells.x1()) {
                        floors.addCliffs(x, y, solids, ledges);
                    }
                }
            }
        }
    }

    private static long[] nearWallCells(Walls walls, int x0, int y0) {
        long[] near = new long[NodeIds.TILE];
        int reach = Numbers.ceil(walls.touchReach() / walls.cellSize());
        for (int row = -reach; row < NodeIds.TILE + reach; row++) {
            long widened = 0;
            for (int shift = -reach; shift <= reach; shift++) {
                widened |= walls.wallBits(x0 + shift, y0 + row) | walls.raisedBits(x0 + shift, y0 + row);
            }
            for (int target = Math.max(0, row - reach); target <= Math.min(NodeIds.TILE_MASK, row + reach); target++) {
                near[target] |= widened;
            }
        }
        return near;
    }

    /** Adds the ledges to the lists of the part's cells. */
    private static Ledge[][] file(List<Ledge> ledges, Walls walls, CellRect part, Ledge[][] known, long[] near) {
        Ledge[][] byCell = known;
        if (byCell.length == 0 && !ledges.isEmpty()) {
            byCell = new Ledge[NodeIds.PER_TILE][];
            Arrays.fill(byCell, NO_LEDGES);
        }
        double size = walls.cellSize();
        for (Ledge ledge : ledges) {
            CellRect around = CellRect.under(ledge.bounds().grown(walls.ledgeReach()), size)
                    .within(part);
            for (int y = around.y0(); y <= around.y1(); y++) {
                for (int x = around.x0(); x <= around.x1(); x++) {
                    double gap = ledge.gapTo((x + 0.5) * size, (y + 0.5) * size);
                    if (gap <= walls.ledgeReach()) {
                        int cell = NodeIds.local(x, y);
                        byCell[cell] = Arrays.copyOf(byCell[cell], byCell[cell].length + 1);
                        byCell[cell][byCell[cell].length - 1] = ledge;
                        near[y & NodeIds.TILE_MASK] |= gap <= walls.touchReach() + 0.71 * size ? 1L << x : 0;
                    }
                }
            }
        }
        return byCell;
    }
}
