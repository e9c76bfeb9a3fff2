package dev.drover.crowd.internal;

import dev.drover.internal.Require;
import dev.drover.state.internal.Resume;
import java.util.Arrays;
import java.util.BitSet;

/**
 * Keeps resting bodies out of the tick until something moves near them. They are filed in linked lists by block of the
 * map. On a big map distant blocks share a list, which at worst wakes a few bodies needlessly.
 */
final class Sleepers {
    private static final int BLOCK_CELLS = 8;
    private static final int MOST_BLOCKS = 256;

    private final Scene scene;
    private final Bodies bodies;
    private final double perBlock;
    private final int side;
    private final int[] firstSlot;

    /** The round in which each block last had something moving near it. */
    private final int[] stirredIn;

    private int round;
    private boolean anyRoused;

    Sleepers(Scene scene) {
        this.scene = scene;
        bodies = scene.bodies;
        perBlock = 1 / (BLOCK_CELLS * scene.terrain.cellSize());
        int blocks = Math.max(scene.terrain.width(), scene.terrain.height()) / BLOCK_CELLS + 1;
        side = Math.min(MOST_BLOCKS, 2 * Integer.highestOneBit(blocks));
        firstSlot = new int[side * side];
        Arrays.fill(firstSlot, Bodies.NONE);
        stirredIn = new int[side * side];
    }

    /** Whether some body that is not dormant is still outside the awake places. */
    boolean anyRoused() {
        return anyRoused;
    }

    /** Makes the body one that the next sort takes in. Call it before moving a dormant body. */
    void rouse(int place) {
        anyRoused |= place >= bodies.awake;
        if ((bodies.state[place] & State.DORMANT) == 0) {
            return;
        }
        // Its survey may be from a different dt.
        bodies.state[place] = (bodies.state[place] & ~State.DORMANT) | State.NEAR_WALL;
        int slot = bodies.slot[place];
        int previous = bodies.previousSleeper[slot];
        int next = bodies.nextSleeper[slot];
        if (previous == Bodies.NONE) {
            firstSlot[blockAt(place)] = next;
        } else {
            bodies.nextSleeper[previous] = next;
        }
        if (next != Bodies.NONE) {
            bodies.previousSleeper[next] = previous;
        }
    }

    /**
     * Wakes the bodies near anything that moves. Then lists the awake places in {@code order}: first those that stay
     * awake, whose number it returns, and then those that have just become dormant.
     */
    int sift(int[] order) {
        gatherRoused();
        boolean anyResting = bodies.awake < bodies.count;
        for (int place = 0; place < bodies.awake; place++) {
            order[place] = place;
            anyResting |= (bodies.state[place] & State.RESTING) != 0;
        }
        if (!anyResting) {
            return bodies.awake;
        }
        round++;
        stir();
        gatherRoused();
        int staying = 0;
        int leaving = bodies.awake;
        for (int place = 0; place < bodies.awake; place++) {
            if ((bodies.state[place] & State.RESTING) != 0 && stirredIn[blockAt(place)] != round) {
                file(place);
                order[--leaving] = place;
            } else {
                order[staying++] = place;
            }
        }
        return staying;
    }

    void restore() {
        Arrays.fill(firstSlot, Bodies.NONE);
        anyRoused = false;
        for (int place = bodies.awake; place < bodies.count; place++) {
            if ((bodies.state[place] & State.DORMANT) == 0) {
                anyRoused = true;
            } else if (bodies.previousSleeper[bodies.slot[place]] == Bodies.NONE) {
                firstSlot[blockAt(place)] = bodies.slot[place];
            }
        }
    }

    /** Throws unless each dormant body is in the list of its block, and the lists hold no other. */
    void check() {
        BitSet blocks = new BitSet();
        int unlisted = 0;
        for (int place = 0; place < bodies.count; place++) {
            if ((bodies.state[place] & State.DORMANT) != 0) {
                Resume.require(place >= bodies.awake, "a dormant body is among those that are awake");
                unlisted++;
                if (bodies.previousSleeper[bodies.slot[place]] == Bodies.NONE) {
                    Resume.require(!blocks.get(blockAt(place)), "a block has two lists of dormant bodies");
                    blocks.set(blockAt(place));
                    unlisted -= checkList(bodies.slot[place], blockAt(place));
                }
            }
        }
        Resume.require(unlisted == 0, "a dormant body is in no list");
    }

    /** Returns its length. Since each must point back, it cannot run in a circle. */
    private int checkList(int first, int block) {
        int length = 0;
        for (int slot = first, previous = Bodies.NONE;
                slot != Bodies.NONE;
                previous = slot, slot = bodies.nextSleeper[slot]) {
            int place = bodies.place[Require.between("a dormant body", slot, 0, bodies.slots - 1)];
            Resume.require(
                    place != Bodies.NONE
                            && (bodies.state[place] & State.DORMANT) != 0
                            && blockAt(place) == block
                            && bodies.previousSleeper[slot] == previous,
                    "a list of dormant bodies is broken");
            length++;
        }
        return length;
    }

    private void stir() {
        double margin = 4 * scene.breeds.largestRadius();
        for (int place = 0; place < bodies.awake; place++) {
            if ((bodies.state[place] & State.RESTING) == 0) {
                double reach = Breed.SIGHT / 2 * scene.breedAt(place).radius + margin;
                int lastColumn = block(bodies.x[place] + reach);
                int lastRow = block(bodies.y[place] + reach);
                for (int row = block(bodies.y[place] - reach); row <= lastRow; row++) {
                    for (int column = block(bodies.x[place] - reach); column <= lastColumn; column++) {
                        stirBlock(indexOf(column, row));
                    }
                }
            }
        }
    }

    private void stirBlock(int block) {
        stirredIn[block] = round;
        while (firstSlot[block] != Bodies.NONE) {
            rouse(bodies.place[firstSlot[block]]);
        }
    }

    /** Moves the roused bodies to the end of the awake places. */
    private void gatherRoused() {
        for (int last = bodies.count - 1; anyRoused && bodies.awake <= last; ) {
            if ((bodies.state[bodies.awake] & State.DORMANT) == 0) {
                bodies.awake++;
            } else if ((bodies.state[last] & State.DORMANT) != 0) {
                last--;
            } else {
                bodies.swap(bodies.awake, last);
            }
        }
        anyRoused = false;
    }

    private void file(int place) {
        int slot = bodies.slot[place];
        int next = firstSlot[blockAt(place)];
        bodies.state[place] |= State.DORMANT;
        bodies.previousSleeper[slot] = Bodies.NONE;
        bodies.nextSleeper[slot] = next;
        if (next != Bodies.NONE) {
            bodies.previousSleeper[next] = slot;
        }
        firstSlot[blockAt(place)] = slot;
    }

    private int blockAt(int place) {
        return indexOf(block(bodies.x[place]), block(bodies.y[place]));
    }

    private int indexOf(int column, int row) {
        return (row & (side - 1)) * side + (column & (side - 1));
    }

    private int block(double coordinate) {
        return Math.max(0, (int) (coordinate * perBlock));
    }
}
