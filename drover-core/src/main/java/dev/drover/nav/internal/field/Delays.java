package dev.drover.nav.internal.field;

import dev.drover.internal.Require;
import dev.drover.nav.internal.grid.NavGrid;
import dev.drover.nav.internal.grid.NodeTile;
import dev.drover.nav.internal.walls.CellRect;
import dev.drover.nav.internal.walls.NavProfile;
import dev.drover.nav.internal.walls.NodeIds;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.state.internal.Resume;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The {@link Congestion} of a rectangle of nodes at one moment: a level for each block. Immutable. */
public final class Delays {
    /** A block is a square of 2 to this power of nodes. */
    static final int BLOCK_SHIFT = 2;

    static final int BLOCK = 1 << BLOCK_SHIFT;

    /** What each level adds to the cost of a node. */
    static final int COST_OF_LEVEL = NavProfile.UNIT_COST / 4;

    static final int HIGHEST_LEVEL = 38;

    private static final int CLOSE = 2;

    public static final Delays NONE = new Delays(CellRect.square(0, 0, 0), new byte[0], new float[0]);

    private final CellRect blocks;
    private final byte[] levels;

    /** The height of each block's queue, which delays only the floor that is nearest to it. Empty without storeys. */
    private final float[] heights;

    /** Takes over the arrays, which are by row. */
    Delays(CellRect blocks, byte[] levels, float[] heights) {
        this.heights = heights;
        this.blocks = blocks;
        this.levels = levels;
    }

    static CellRect blocksOf(CellRect nodes) {
        return new CellRect(
                nodes.x0() >> BLOCK_SHIFT,
                nodes.y0() >> BLOCK_SHIFT,
                nodes.x1() >> BLOCK_SHIFT,
                nodes.y1() >> BLOCK_SHIFT);
    }

    boolean isEmpty() {
        return levels.length == 0;
    }

    /** What is added to the cost of a node within its rectangle. */
    int costAt(NavGrid grid, int node) {
        if (isEmpty()) {
            return 0;
        }
        int block = indexOf(NodeIds.x(node) >> BLOCK_SHIFT, NodeIds.y(node) >> BLOCK_SHIFT);
        boolean isElsewhere = levels[block] > 0
                && heights.length > 0
                && grid.nodeNearest(NodeIds.x(node), NodeIds.y(node), heights[block]) != node;
        return isElsewhere ? 0 : COST_OF_LEVEL * levels[block];
    }

    /** Whether no block differs by more than a few levels. Both must be of the same nodes. */
    public boolean isCloseTo(Delays other) {
        if (isEmpty() != other.isEmpty()) {
            return false;
        }
        for (int at = 0; at < levels.length; at++) {
            if (Math.abs(levels[at] - other.levels[at]) > CLOSE) {
                return false;
            }
        }
        return true;
    }

    /** Sets {@link NodeTile#SLOW_PATH} for those of one tile's nodes that are in or beside a block with a delay. */
    void markSlowNodes(byte[] flags, CellRect nodes) {
        CellRect near = blocksOf(nodes).within(blocks);
        for (int row = near.y0(); row <= near.y1(); row++) {
            for (int column = near.x0(); column <= near.x1(); column++) {
                if (levels[indexOf(column, row)] > 0) {
                    markSlow(
                            flags,
                            CellRect.square(column * BLOCK, row * BLOCK, BLOCK)
                                    .grown(1)
                                    .within(nodes));
                }
            }
        }
    }

    public void save(StateWriter out) {
        out.putBytes(levels);
        out.putBoolean(heights.length > 0);
        out.putFloats(heights, heights.length);
    }

    public static Delays read(StateReader in, CellRect nodes) {
        byte[] levels = in.getBytes();
        CellRect blocks = blocksOf(nodes);
        Resume.require(
                levels.length == 0 || levels.length == blocks.width() * blocks.height(),
                "a field's delays have another size than it has");
        for (byte level : levels) {
            Require.between("a delay", level, 0, HIGHEST_LEVEL);
        }
        float[] heights = new float[in.getBoolean() ? levels.length : 0];
        in.getFloats(heights, heights.length);
        return levels.length == 0 ? NONE : new Delays(blocks, levels, heights);
    }

    private int indexOf(int column, int row) {
        return (row - blocks.y0()) * blocks.width() + column - blocks.x0();
    }

    private static void markSlow(byte[] flags, CellRect nodes) {
        for (int y = nodes.y0(); y <= nodes.y1(); y++) {
            for (int x = nodes.x0(); x <= nodes.x1(); x++) {
                flags[NodeIds.local(x, y)] |= (byte) NodeTile.SLOW_PATH;
            }
        }
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Delays that
                && blocks.equals(that.blocks)
                && Arrays.equals(levels, that.levels)
                && Arrays.equals(heights, that.heights);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(levels);
    }
}
