package dev.drover.nav.internal.grid;

import dev.drover.nav.internal.walls.CellRect;
import dev.drover.nav.internal.walls.NodeIds;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The nodes of one storey in a part of one tile and a rim round it, while the tile is being built. Coordinates are the
 * map's.
 */
final class NodeWindow {
    /** An open node with a cost other than 1. Only the window has this flag. */
    static final int COSTLY = 256;

    /** An open node at a seam, or beside an open one that it is not connected to. Only the window has this flag. */
    static final int IRREGULAR = 512;

    final CellRect part;
    final int[] flags;
    float[] nudges = {};

    /** As {@link NodeTile#seams}. */
    byte[] seams = {};

    /** In nodes. */
    private final int rim;

    /** What to add to an index to get that of the node in the next row. */
    private final int row;

    NodeWindow(CellRect part, int rim) {
        this.part = part;
        this.rim = rim;
        row = part.width() + 2 * rim;
        flags = new int[row * (part.height() + 2 * rim)];
    }

    /** A tile in which all nodes have those flags. */
    static NodeTile filledTile(int flags) {
        NodeWindow window = new NodeWindow(CellRect.square(0, 0, NodeIds.TILE), 1);
        Arrays.fill(window.flags, flags);
        return window.toTile(null, new char[0], NodeTile.NO_STOREYS);
    }

    int index(int x, int y) {
        return (y - part.y0() + rim) * row + x - part.x0() + rim;
    }

    /** Outside the part, the tile is like the one before. */
    NodeTile toTile(@Nullable NodeTile before, char[] costs, NodeTile[] upper) {
        byte[] kept = before == null ? new byte[NodeIds.PER_TILE] : before.flags.clone();
        long[] plain = before == null ? new long[NodeTile.PLAIN_LINES] : before.plain.clone();
        long[] stops = before == null ? new long[4 * NodeIds.TILE] : before.stops.clone();
        clearPart(plain, 0, NodeIds.TILE);
        clearPart(stops, 0, 2 * NodeIds.TILE);
        clearPart(stops, NodeIds.TILE, 3 * NodeIds.TILE);
        for (int y = part.y0(); y <= part.y1(); y++) {
            for (int x = part.x0(); x <= part.x1(); x++) {
                kept[NodeIds.local(x, y)] =
                        (byte) describe(index(x, y), x & NodeIds.TILE_MASK, y & NodeIds.TILE_MASK, plain, stops);
            }
        }
        return new NodeTile(kept, costs, tileNudges(before), plain, stops, tileSeams(before), upper);
    }

    boolean isOpen(int at) {
        return (flags[at] & NodeTile.OPEN) != 0;
    }

    void setSeam(int at, int side, int storeys) {
        seams = seams.length > 0 ? seams : new byte[4 * flags.length];
        seams[4 * at + side] = (byte) storeys;
        flags[at] |= IRREGULAR;
    }

    /** Clears the part's bits in the 64 rows and the 64 columns that start at those indexes. */
    private void clearPart(long[] lines, int rows, int columns) {
        for (int y = part.y0(); y <= part.y1(); y++) {
            lines[rows + (y & NodeIds.TILE_MASK)] &= ~CellRect.bits(part.x0(), part.x1());
        }
        for (int x = part.x0(); x <= part.x1(); x++) {
            lines[columns + (x & NodeIds.TILE_MASK)] &= ~CellRect.bits(part.y0(), part.y1());
        }
    }

    /** Sets the bits of the node at (x, y) in its tile, and returns its flags. */
    private int describe(int at, int x, int y, long[] plain, long[] stops) {
        int own = flags[at];
        int any = anyOfThree(at - row) | anyOfThree(at) | anyOfThree(at + row);
        int all = allOfThree(at - row) & allOfThree(at) & allOfThree(at + row);
        boolean rough = (any & (NodeTile.BY_LEDGE | COSTLY | IRREGULAR)) != 0;
        if ((own & (NodeTile.OPEN | NodeTile.BY_LEDGE | COSTLY | IRREGULAR)) == NodeTile.OPEN) {
            plain[y] |= 1L << x;
            plain[NodeIds.TILE + x] |= 1L << y;
        }
        if (rough || (all & NodeTile.OPEN) == 0) {
            boolean always = rough || !isOpen(at);
            stops[y] |= always || opensOut(at, 1, row) ? 1L << x : 0;
            stops[NodeIds.TILE + y] |= always || opensOut(at, -1, row) ? 1L << x : 0;
            stops[2 * NodeIds.TILE + x] |= always || opensOut(at, row, 1) ? 1L << y : 0;
            stops[3 * NodeIds.TILE + x] |= always || opensOut(at, -row, 1) ? 1L << y : 0;
        }
        boolean slow = (any & COSTLY) != 0
                || (own & IRREGULAR) != 0
                || Math.min(x, y) == 0
                || Math.max(x, y) == NodeIds.TILE_MASK;
        return (own & ~(COSTLY | IRREGULAR)) | (rough ? NodeTile.ROUGH : 0) | (slow ? NodeTile.SLOW_PATH : 0);
    }

    private int anyOfThree(int at) {
        return flags[at - 1] | flags[at] | flags[at + 1];
    }

    private int allOfThree(int at) {
        return flags[at - 1] & flags[at] & flags[at + 1];
    }

    /** Whether a wall to either side has just ended: the forced neighbour of jump point search. */
    private boolean opensOut(int at, int ahead, int aside) {
        return (isOpen(at + aside) && !isOpen(at + aside - ahead))
                || (isOpen(at - aside) && !isOpen(at - aside - ahead));
    }

    /** It is empty if no seam is left, so that a repaired tile equals a new one. */
    private byte[] tileSeams(@Nullable NodeTile before) {
        boolean hadAny = before != null && before.seams.length > 0;
        if (!hadAny && seams.length == 0) {
            return seams;
        }
        byte[] kept = before != null && hadAny ? before.seams.clone() : new byte[4 * NodeIds.PER_TILE];
        byte[] own = seams.length == 0 ? new byte[4 * flags.length] : seams;
        for (int y = part.y0(); y <= part.y1(); y++) {
            System.arraycopy(own, 4 * index(part.x0(), y), kept, 4 * NodeIds.local(part.x0(), y), 4 * part.width());
        }
        return Arrays.equals(kept, new byte[kept.length]) ? new byte[0] : kept;
    }

    private float[] tileNudges(@Nullable NodeTile before) {
        boolean hadAny = before != null && before.nudges.length > 0;
        if (!hadAny && nudges.length == 0) {
            return nudges;
        }
        float[] kept = before != null && hadAny ? before.nudges.clone() : new float[2 * NodeIds.PER_TILE];
        float[] own = nudges.length == 0 ? new float[2 * flags.length] : nudges;
        for (int y = part.y0(); y <= part.y1(); y++) {
            System.arraycopy(own, 2 * index(part.x0(), y), kept, 2 * NodeIds.local(part.x0(), y), 2 * part.width());
        }
        return kept;
    }
}
