package dev.drover.nav.internal.field;

import dev.drover.debug.DebugDraw;
import dev.drover.debug.Ink;
import dev.drover.internal.IntList;
import dev.drover.internal.Numbers;
import dev.drover.internal.Require;
import dev.drover.nav.internal.grid.Sector;
import dev.drover.nav.internal.walls.CellRect;
import dev.drover.nav.internal.walls.NavProfile;
import dev.drover.nav.internal.walls.NodeIds;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.world.Terrain;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where bodies queue, and how much longer it takes to walk there. The ground is cut into blocks of 4 by 4 cells. A
 * block's <i>load</i> is the share of it that is covered by bodies which make no headway, averaged over a few samples.
 * Crossing it costs more as the load rises, so the cost of a way through a queue is about the wait in it (Kretz and
 * others, "Quickest paths in simulations of pedestrians", 2011).
 *
 * <p>A block costs as much as the most loaded of it and its neighbours. That covers the door itself and the flanks of
 * its queue, where those who wait would otherwise see a way round each other.
 *
 * <p>Of queues above each other, a block counts the one that came first.
 */
public final class Congestion {
    /** The load of a block that is full. */
    private static final int FULL = 240;

    /** Up to this load a block adds nothing, so that a few bodies in a door send nobody round. */
    private static final int FREE = FULL / 20;

    /**
     * The share of the way to a new sample that a load goes. It rises slowly enough that a passing crush sends nobody
     * round, and falls more slowly still, so that those who turned away stay away.
     */
    private static final double RISE = 0.3;

    private static final double FALL = 0.15;

    private static final int BLOCKS_SHIFT = Sector.SHIFT - Delays.BLOCK_SHIFT;
    private static final int BLOCKS_MASK = (1 << BLOCKS_SHIFT) - 1;
    private static final int BLOCKS = 1 << (2 * BLOCKS_SHIFT);

    /** The blocks of one sector. */
    private static final class Loads {
        final int[] loads = new int[BLOCKS];
        final double[] sample = new double[BLOCKS];
        final byte[] levels = new byte[BLOCKS];
        int sumOfLevels;

        /** The height of each block's own queue, and of the one that gives it its level. */
        final float[] heights = new float[BLOCKS];

        final float[] heightsOfLevels = new float[BLOCKS];
    }

    private final Terrain terrain;
    private final double perBlock;
    private final int lastColumn;
    private final int lastRow;
    private final int across;
    private final @Nullable Loads[] bySector;

    /** The sectors that have any load or level. Between samples they are in order. */
    private final IntList loaded = new IntList();

    private final List<Loads> spares = new ArrayList<>();
    private boolean counted;

    public Congestion(Terrain terrain) {
        this.terrain = terrain;
        perBlock = 1 / (Delays.BLOCK * terrain.cellSize());
        lastColumn = (terrain.width() - 1) >> Delays.BLOCK_SHIFT;
        lastRow = (terrain.height() - 1) >> Delays.BLOCK_SHIFT;
        across = Sector.countFor(terrain.width());
        bySector = new Loads[across * Sector.countFor(terrain.height())];
    }

    /** Whether anybody should add to it. It is a setting, and is not saved. */
    public boolean isCounted() {
        return counted;
    }

    public void setCounted(boolean on) {
        counted = on;
    }

    /**
     * Adds an area of waiting bodies to the present sample, spread evenly over the square that reaches so far from
     * (x, y), or half a block if that is more. Their feet are at z, and they are so tall. All is in world units.
     */
    public void add(double x, double y, double z, double tall, double reach, double area) {
        double u = inBlocksX(x);
        double v = inBlocksY(y);
        double half = Math.max(0.5, reach * perBlock);
        double density = area * perBlock * perBlock / (4 * half * half);
        for (int row = Math.max(0, Numbers.floor(v - half)); row <= Math.min(lastRow, v + half); row++) {
            double height = Math.min(row + 1, v + half) - Math.max(row, v - half);
            for (int column = Math.max(0, Numbers.floor(u - half));
                    column <= Math.min(lastColumn, u + half);
                    column++) {
                double width = Math.min(column + 1, u + half) - Math.max(column, u - half);
                Loads sector = enter(sectorOf(column, row));
                int block = blockOf(column, row);
                if (sector.loads[block] == 0 && sector.sample[block] == 0) {
                    sector.heights[block] = (float) z;
                }
                if (Math.abs(sector.heights[block] - z) < tall || !terrain.mayHaveStoreys()) {
                    sector.sample[block] += density * width * height;
                }
            }
        }
    }

    /** Takes the sample into the loads, and says whether any cost has changed. */
    public boolean endSample() {
        boolean changed = false;
        int kept = 0;
        for (int index = 0; index < loaded.size(); index++) {
            Loads sector = enter(loaded.get(index));
            Arrays.fill(sector.levels, (byte) 0);
            sector.sumOfLevels = 0;
            int any = 0;
            for (int block = 0; block < BLOCKS; block++) {
                int before = sector.loads[block];
                double change = FULL * Math.min(1, sector.sample[block]) - before;
                int load = (int) (before + (change > 0 ? RISE : FALL) * change);
                changed |= levelOf(load) != levelOf(before);
                sector.loads[block] = load;
                sector.sample[block] = 0;
                any |= load;
            }
            if (any != 0) {
                loaded.set(kept++, loaded.get(index));
            } else {
                spares.add(sector);
                bySector[loaded.get(index)] = null;
            }
        }
        loaded.truncate(kept);
        spreadLevels();
        return changed;
    }

    /** The delays of those nodes as they are now. */
    public Delays within(CellRect nodes) {
        CellRect blocks = Delays.blocksOf(nodes);
        byte[] levels = new byte[loaded.isEmpty() ? 0 : blocks.width() * blocks.height()];
        float[] heights = new float[terrain.mayHaveStoreys() ? levels.length : 0];
        int any = 0;
        for (int at = 0; at < levels.length; at++) {
            int column = blocks.x0() + at % blocks.width();
            int row = blocks.y0() + at / blocks.width();
            levels[at] = (byte) levelAt(column, row);
            any |= levels[at];
            if (levels[at] > 0 && heights.length > 0) {
                heights[at] = heightAt(column, row);
            }
        }
        return any == 0 ? Delays.NONE : new Delays(blocks, levels, heights);
    }

    /** What is added to the costs of all the nodes in this one's sector together, in cells. */
    public double totalInSector(int node) {
        Loads sector = bySector[sectorOf(NodeIds.x(node) >> Delays.BLOCK_SHIFT, NodeIds.y(node) >> Delays.BLOCK_SHIFT)];
        return sector == null ? 0 : inCells(sector.sumOfLevels) * Delays.BLOCK * Delays.BLOCK;
    }

    /** What is added to each unit of a way at (x, y), for a body so tall with its feet at z. */
    public double delayAt(double x, double y, double z, double tall) {
        int column = Numbers.clamp(Numbers.floor(inBlocksX(x)), 0, lastColumn);
        int row = Numbers.clamp(Numbers.floor(inBlocksY(y)), 0, lastRow);
        int level = levelAt(column, row);
        return level > 0 && terrain.mayHaveStoreys() && Math.abs(heightAt(column, row) - z) >= tall
                ? 0
                : inCells(level);
    }

    /** Draws a circle in each block that adds to a way, which is larger the more it adds. */
    public void draw(DebugDraw draw) {
        for (int index = 0; draw.wants(Ink.CONGESTION) && index < loaded.size(); index++) {
            for (int block = 0; block < BLOCKS; block++) {
                int column = columnOf(loaded.get(index), block);
                int row = rowOf(loaded.get(index), block);
                if (levelAt(column, row) > 0) {
                    double share = Math.sqrt((double) levelAt(column, row) / Delays.HIGHEST_LEVEL);
                    draw.circle(
                            Ink.CONGESTION,
                            terrain.layout().x((column + 0.5) * Delays.BLOCK),
                            terrain.layout().y((row + 0.5) * Delays.BLOCK),
                            heightAt(column, row),
                            share / 2 / perBlock);
                }
            }
        }
    }

    public void save(StateWriter out) {
        out.putInt(loaded.size());
        for (int index = 0; index < loaded.size(); index++) {
            out.putInt(loaded.get(index));
            Loads sector = enter(loaded.get(index));
            out.putInts(sector.loads, BLOCKS);
            for (int block = 0; block < BLOCKS; block++) {
                out.putInt(sector.loads[block] == 0 ? 0 : Float.floatToIntBits(sector.heights[block]));
            }
        }
    }

    public void restore(StateReader in) {
        clear();
        for (int left = in.getCount(BLOCKS), last = -1; left > 0; left--) {
            last = Require.between("a congested sector", in.getInt(), last + 1, bySector.length - 1);
            Loads sector = enter(last);
            for (int block = 0; block < BLOCKS; block++) {
                sector.loads[block] = Require.between("a block's load", in.getInt(), 0, FULL);
            }
            for (int block = 0; block < BLOCKS; block++) {
                sector.heights[block] =
                        (float) Require.coordinate("a queue's height", Float.intBitsToFloat(in.getInt()));
            }
        }
        spreadLevels();
    }

    public void clear() {
        while (!loaded.isEmpty()) {
            bySector[loaded.removeLast()] = null;
        }
    }

    /**
     * A queue's wait grows with its area, but the way through it only with its depth, so the cost of each step rises
     * faster than the load.
     */
    private static int levelOf(int load) {
        double share = (double) Math.max(0, load - FREE) / (FULL - FREE);
        return (int) (Delays.HIGHEST_LEVEL * share * Math.sqrt(share));
    }

    private static double inCells(int levels) {
        return (double) levels * Delays.COST_OF_LEVEL / NavProfile.UNIT_COST;
    }

    /** Raises each block to the level of its own load and its neighbours'. All levels must be 0. */
    private void spreadLevels() {
        for (int index = 0, count = loaded.size(); index < count; index++) {
            int sector = loaded.get(index);
            for (int block = 0; block < BLOCKS; block++) {
                int level = levelOf(enter(sector).loads[block]);
                if (level > 0) {
                    raiseRound(columnOf(sector, block), rowOf(sector, block), level, enter(sector).heights[block]);
                }
            }
        }
        loaded.sort();
    }

    private void raiseRound(int middleColumn, int middleRow, int level, float height) {
        for (int row = Math.max(0, middleRow - 1); row <= Math.min(lastRow, middleRow + 1); row++) {
            for (int column = Math.max(0, middleColumn - 1);
                    column <= Math.min(lastColumn, middleColumn + 1);
                    column++) {
                Loads sector = enter(sectorOf(column, row));
                int rise = Math.max(0, level - sector.levels[blockOf(column, row)]);
                float known = sector.heightsOfLevels[blockOf(column, row)];
                // Of equal levels the lower queue counts, so the order of the sectors makes no difference.
                if (rise > 0 || (level == sector.levels[blockOf(column, row)] && height < known)) {
                    sector.heightsOfLevels[blockOf(column, row)] = height;
                }
                sector.levels[blockOf(column, row)] += (byte) rise;
                sector.sumOfLevels += rise;
            }
        }
    }

    private int levelAt(int column, int row) {
        Loads sector = bySector[sectorOf(column, row)];
        return sector == null ? 0 : sector.levels[blockOf(column, row)];
    }

    /** For a block with a level. */
    private float heightAt(int column, int row) {
        return enter(sectorOf(column, row)).heightsOfLevels[blockOf(column, row)];
    }

    private double inBlocksX(double x) {
        return (x - terrain.layout().originX()) * perBlock;
    }

    private double inBlocksY(double y) {
        return (y - terrain.layout().originY()) * perBlock;
    }

    private Loads enter(int index) {
        Loads sector = bySector[index];
        if (sector == null) {
            sector = spares.isEmpty() ? new Loads() : spares.remove(spares.size() - 1);
            bySector[index] = sector;
            loaded.add(index);
        }
        return sector;
    }

    private int sectorOf(int column, int row) {
        return (row >> BLOCKS_SHIFT) * across + (column >> BLOCKS_SHIFT);
    }

    private int columnOf(int sector, int block) {
        return ((sector % across) << BLOCKS_SHIFT) | (block & BLOCKS_MASK);
    }

    private int rowOf(int sector, int block) {
        return ((sector / across) << BLOCKS_SHIFT) | (block >> BLOCKS_SHIFT);
    }

    private static int blockOf(int column, int row) {
        return (row & BLOCKS_MASK) << BLOCKS_SHIFT | (column & BLOCKS_MASK);
    }
}
