package dev.drover.world;

import dev.drover.internal.IntList;
import dev.drover.internal.Numbers;
import dev.drover.internal.Require;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.state.internal.SavedRecord;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A square of cells. Once frozen it never changes, so that snapshots and terrains can share it. */
final class Chunk {
    static final int SHIFT = 6;
    static final int SIDE = 1 << SHIFT;
    static final Chunk OPEN = new Chunk(new Cell[] {Cell.OPEN}).freeze();

    /** A single entry stands for every cell. */
    private final Cell[] cells;

    private boolean frozen;
    private long contentHash;
    private double minCost = 1;
    private double maxCost = 1;
    private double minSpeed = 1;
    private double maxSpeed = 1;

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
                Cell cell = cells[index & (cells.length - 1)];
                contentHash = Numbers.fold(contentHash, cell.contentHash());
                minCost = Math.min(minCost, cell.minCost());
                maxCost = Math.max(maxCost, cell.maxCost());
                minSpeed = Math.min(minSpeed, cell.minSpeed());
                maxSpeed = Math.max(maxSpeed, cell.maxSpeed());
            }
        }
        return this;
    }

    /** Valid once frozen, as the bounds are. It is part of {@link TerrainFingerprint}, so it must never change. */
    long contentHash() {
        return contentHash;
    }

    double minCost() {
        return minCost;
    }

    double maxCost() {
        return maxCost;
    }

    double minSpeed() {
        return minSpeed;
    }

    double maxSpeed() {
        return maxSpeed;
    }

    private static int indexOf(int x, int y) {
        return ((y & (SIDE - 1)) << SHIFT) | (x & (SIDE - 1));
    }

    /** Writes the distinct cells, and then a run-length encoding of the chunk. */
    void save(StateWriter out) {
        Map<Cell, Integer> palette = new LinkedHashMap<>();
        IntList runs = new IntList();
        for (int start = 0, end = 1; start < SIDE * SIDE; end++) {
            Cell cell = cells[start & (cells.length - 1)];
            if (end == SIDE * SIDE || !cell.equals(cells[end & (cells.length - 1)])) {
                runs.add(palette.computeIfAbsent(cell, fresh -> palette.size()));
                runs.add(end - start);
                start = end;
            }
        }
        out.beginRecord()
                .list("cells", palette.keySet(), Cell::save)
                .ints("runs", runs.backing(), runs.size())
                .end();
    }

    /** Returns a frozen chunk. */
    static Chunk read(StateReader in) {
        SavedRecord saved = in.getRecord();
        List<Cell> palette = saved.list("cells", Cell::read);
        int[] runs = saved.ints("runs");
        Cell[] cells = new Cell[SIDE * SIDE];
        int filled = 0;
        for (int at = 0; at + 1 < runs.length; at += 2) {
            int length = Require.between("the length of a run of cells", runs[at + 1], 1, cells.length - filled);
            Arrays.fill(
                    cells,
                    filled,
                    filled + length,
                    palette.get(Require.between("the number of a cell", runs[at], 0, palette.size() - 1)));
            filled += length;
        }
        Require.between("the number of a chunk's cells", filled, cells.length, cells.length);
        return palette.equals(List.of(Cell.OPEN)) ? OPEN : new Chunk(cells).freeze();
    }
}
