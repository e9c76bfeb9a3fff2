package dev.drover.world;

import dev.drover.internal.Numbers;
import java.util.Arrays;

/** A square of cells. Once frozen it never changes, so that snapshots and terrains can share it. */
final class Chunk {
    static final int SHIFT = 6;
    static final int SIDE = 1 << SHIFT;
    static final Chunk OPEN = new Chunk(new Cell[] {Cell.OPEN}).freeze();

    /** A single entry stands for every cell. */
    private final Cell[] cells;

    private boolean frozen;
    private long contentHash;

    private Chunk(Cell[] cells) {
        this.cells = cells;
    }

    Cell get(int x, int y) {
        return cells[indexOf(x, y) & (cells.length - 1)];
    }

    boolean isUniform() {
        return cells.length == 1;
    }

    /** This chunk with the cell changed or, if it is frozen, a copy. */
    Chunk with(int x, int y, Cell cell) {
        Chunk target = this;
        if (frozen) {
            target = new Chunk(Arrays.copyOf(cells, SIDE * SIDE));
            Arrays.fill(target.cells, cells.length, SIDE * SIDE, cells[0]);
        }
        target.cells[indexOf(x, y)] = cell;
        return target;
    }

    Chunk freeze() {
        if (!frozen) {
            frozen = true;
            for (int index = 0; index < SIDE * SIDE; index++) {
                contentHash = Numbers.fold(contentHash, cells[index & (cells.length - 1)].contentHash());
            }
        }
        return this;
    }

    /** Valid once frozen. */
    long contentHash() {
        return contentHash;
    }

    private static int indexOf(int x, int y) {
        return ((y & (SIDE - 1)) << SHIFT) | (x & (SIDE - 1));
    }
}
