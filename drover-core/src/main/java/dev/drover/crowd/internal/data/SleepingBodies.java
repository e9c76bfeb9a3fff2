package dev.drover.crowd.internal.data;

import dev.drover.internal.Require;
import dev.drover.state.internal.Resume;
import java.util.Arrays;
import java.util.BitSet;

/**
 * Keeps resting bodies out of the tick until something moves near them. They are filed in linked lists by block of the
 * map. On a big map distant blocks share a list, which at worst wakes a few bodies needlessly.
 */
public final class SleepingBodies {
    private static final int BLOCK_CELLS = 8;
    private static final int MOST_BLOCKS = 256;

    private final CrowdData data;
    private final BodyTable bodies;
    private final double perBlock;
    private final int side;
    private final int[] firstAgent;

    /** The round in which each block last had something moving near it. */
    private final int[] disturbedIn;

    private int round;
    private boolean anyWoken;

    public SleepingBodies(CrowdData data) {
        this.data = data;
        bodies = data.bodies;
        perBlock = 1 / (BLOCK_CELLS * data.terrain.cellSize());
        int blocks = Math.max(data.terrain.width(), data.terrain.height()) / BLOCK_CELLS + 1;
        side = Math.min(MOST_BLOCKS, 2 * Integer.highestOneBit(blocks));
        firstAgent = new int[side * side];
        Arrays.fill(firstAgent, BodyTable.NONE);
        disturbedIn = new int[side * side];
    }

    /** Whether some body that is not asleep is still outside the awake rows. */
    public boolean anyWoken() {
        return anyWoken;
    }

    /** Makes the body one that the next sort takes in. Call it before moving a sleeping body. */
    public void wake(int row) {
        anyWoken |= row >= bodies.awake;
        if ((bodies.flags[row] & BodyFlags.ASLEEP) == 0) {
            return;
        }
        // It may have looked for walls with a different dt.
        bodies.flags[row] = (bodies.flags[row] & ~BodyFlags.ASLEEP) | BodyFlags.NEAR_WALL;
        int agent = bodies.agent[row];
        int previous = bodies.previousSleeper[agent];
        int next = bodies.nextSleeper[agent];
        if (previous == BodyTable.NONE) {
            firstAgent[blockAt(row)] = next;
        } else {
            bodies.nextSleeper[previous] = next;
        }
        if (next != BodyTable.NONE) {
            bodies.previousSleeper[next] = previous;
        }
    }

    /**
     * Wakes the bodies near anything that moves. Then lists the awake rows in {@code order}: first those that stay
     * awake, whose number it returns, and then those that have just fallen asleep.
     */
    public int partition(int[] order) {
        gatherWoken();
        boolean anyResting = bodies.awake < bodies.count;
        for (int row = 0; row < bodies.awake; row++) {
            order[row] = row;
            anyResting |= (bodies.flags[row] & BodyFlags.RESTING) != 0;
        }
        if (!anyResting) {
            return bodies.awake;
        }
        round++;
        wakeNearMovers();
        gatherWoken();
        int staying = 0;
        int leaving = bodies.awake;
        for (int row = 0; row < bodies.awake; row++) {
            if ((bodies.flags[row] & BodyFlags.RESTING) != 0 && disturbedIn[blockAt(row)] != round) {
                putToSleep(row);
                order[--leaving] = row;
            } else {
                order[staying++] = row;
            }
        }
        return staying;
    }

    public void restore() {
        Arrays.fill(firstAgent, BodyTable.NONE);
        anyWoken = false;
        for (int row = bodies.awake; row < bodies.count; row++) {
            if ((bodies.flags[row] & BodyFlags.ASLEEP) == 0) {
                anyWoken = true;
            } else if (bodies.previousSleeper[bodies.agent[row]] == BodyTable.NONE) {
                firstAgent[blockAt(row)] = bodies.agent[row];
            }
        }
    }

    /** Throws unless each sleeping body is in the list of its block, and the lists hold no other. */
    public void check() {
        BitSet blocks = new BitSet();
        int unlisted = 0;
        for (int row = 0; row < bodies.count; row++) {
            if ((bodies.flags[row] & BodyFlags.ASLEEP) != 0) {
                Resume.require(row >= bodies.awake, "a sleeping body is among those that are awake");
                unlisted++;
                if (bodies.previousSleeper[bodies.agent[row]] == BodyTable.NONE) {
                    Resume.require(!blocks.get(blockAt(row)), "a block has two lists of sleeping bodies");
                    blocks.set(blockAt(row));
                    unlisted -= checkList(bodies.agent[row], blockAt(row));
                }
            }
        }
        Resume.require(unlisted == 0, "a sleeping body is in no list");
    }

    /** Returns its length. Since each must point back, it cannot run in a circle. */
    private int checkList(int first, int block) {
        int length = 0;
        for (int agent = first, previous = BodyTable.NONE;
                agent != BodyTable.NONE;
                previous = agent, agent = bodies.nextSleeper[agent]) {
            int row = bodies.rowOf[Require.between("a sleeping body", agent, 0, bodies.indexLimit - 1)];
            Resume.require(
                    row != BodyTable.NONE
                            && (bodies.flags[row] & BodyFlags.ASLEEP) != 0
                            && blockAt(row) == block
                            && bodies.previousSleeper[agent] == previous,
                    "a list of sleeping bodies is broken");
            length++;
        }
        return length;
    }

    private void wakeNearMovers() {
        double margin = 4 * data.pace.largestRadius();
        for (int row = 0; row < bodies.awake; row++) {
            if ((bodies.flags[row] & BodyFlags.RESTING) == 0) {
                double reach = BodyParams.LOOK_RANGE / 2 * data.paramsAt(row).radius + margin;
                int lastColumn = column(bodies.x[row] + reach);
                int lastRow = row(bodies.y[row] + reach);
                for (int gridRow = row(bodies.y[row] - reach); gridRow <= lastRow; gridRow++) {
                    for (int column = column(bodies.x[row] - reach); column <= lastColumn; column++) {
                        wakeBlock(indexOf(column, gridRow));
                    }
                }
            }
        }
    }

    private void wakeBlock(int block) {
        disturbedIn[block] = round;
        while (firstAgent[block] != BodyTable.NONE) {
            wake(bodies.rowOf[firstAgent[block]]);
        }
    }

    /** Moves the woken bodies to the end of the awake rows. */
    private void gatherWoken() {
        for (int last = bodies.count - 1; anyWoken && bodies.awake <= last; ) {
            if ((bodies.flags[bodies.awake] & BodyFlags.ASLEEP) == 0) {
                bodies.awake++;
            } else if ((bodies.flags[last] & BodyFlags.ASLEEP) != 0) {
                last--;
            } else {
                bodies.swap(bodies.awake, last);
            }
        }
        anyWoken = false;
    }

    private void putToSleep(int row) {
        int agent = bodies.agent[row];
        int next = firstAgent[blockAt(row)];
        bodies.flags[row] |= BodyFlags.ASLEEP;
        bodies.previousSleeper[agent] = BodyTable.NONE;
        bodies.nextSleeper[agent] = next;
        if (next != BodyTable.NONE) {
            bodies.previousSleeper[next] = agent;
        }
        firstAgent[blockAt(row)] = agent;
    }

    private int blockAt(int row) {
        return indexOf(column(bodies.x[row]), row(bodies.y[row]));
    }

    private int indexOf(int column, int gridRow) {
        return (gridRow & (side - 1)) * side + (column & (side - 1));
    }

    private int column(double x) {
        return Math.max(0, (int) ((x - data.terrain.bounds().x0()) * perBlock));
    }

    private int row(double y) {
        return Math.max(0, (int) ((y - data.terrain.bounds().y0()) * perBlock));
    }
}
