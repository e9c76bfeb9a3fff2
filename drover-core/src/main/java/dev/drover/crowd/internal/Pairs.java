package dev.drover.crowd.internal;

import dev.drover.internal.Numbers;
import java.util.Arrays;

/**
 * The pairs of one strip that may touch before the next sort (a Verlet list). A pair with a body of more than the
 * common size is found by the bigger one, so that one giant does not make everyone search far.
 */
final class Pairs {
    /** A body of the smallest size lists at most this many, and others in proportion, which bounds the work for a heap. */
    private static final int MOST_EACH = 24;

    int[] first = {};
    int[] second = {};

    /** The squared distance within which the two may touch or crowd each other in one tick. */
    float[] touchSquared = {};

    int count;

    private final Scene scene;
    private final Bodies bodies;
    private final Grid grid;

    Pairs(Scene scene) {
        this.scene = scene;
        bodies = scene.bodies;
        grid = scene.grid;
    }

    void find(int from, int to) {
        count = 0;
        float common = scene.breeds.commonReach();
        double smallest = scene.breeds.smallestRadius();
        for (int place = from; place < to; place++) {
            Breed breed = scene.breedAt(place);
            double sizes = breed.radius / smallest;
            int limit = count + (int) Math.min(bodies.awake, MOST_EACH * sizes * sizes);
            if (limit >= first.length) {
                grow(Math.max(limit + limit / 4, 4 * (to - from)) + 1);
            }
            if (breed.layers != 0) {
                findFor(place, breed, common, limit);
            }
        }
    }

    /** A common body looks only at the places after its own, since those before it have already paired with it. */
    private void findFor(int place, Breed breed, float common, int limit) {
        double reach = breed.pairReach + Numbers.greater(breed.pairReach, common);
        int row = grid.keys[place] >> 16;
        int firstColumn = grid.column(bodies.anchorX[place] - reach);
        int lastColumn = grid.column(bodies.anchorX[place] + reach);
        int lastRow = Math.min(grid.lastRow, grid.row(bodies.anchorY[place] + reach));
        if (breed.pairReach <= common) {
            scan(place, breed, common, place + 1, Grid.key(row++, lastColumn), limit);
        } else {
            row = Math.max(grid.firstRow, grid.row(bodies.anchorY[place] - reach));
        }
        for (; row <= lastRow; row++) {
            scan(place, breed, common, grid.seek(row, firstColumn), Grid.key(row, lastColumn), limit);
        }
    }

    private void scan(int place, Breed breed, float common, int start, int lastKey, int limit) {
        Breed[] breeds = scene.breeds.all;
        float x = bodies.anchorX[place];
        float y = bodies.anchorY[place];
        boolean big = breed.pairReach > common;
        float longest = big ? breed.pairReach : common;
        int kept = count;
        for (int other = start; grid.keys[other] <= lastKey && kept < limit; other++) {
            Breed theirs = breeds[bodies.breed[other]];
            if (theirs.pairReach > longest
                    || (breed.layers & theirs.layers) == 0
                    || (big && theirs.pairReach == longest && other <= place)) {
                continue;
            }
            float dx = bodies.anchorX[other] - x;
            float dy = bodies.anchorY[other] - y;
            float reach = breed.pairReach + theirs.pairReach;
            float touch = breed.touchReach + theirs.touchReach;
            first[kept] = place;
            second[kept] = other;
            touchSquared[kept] = touch * touch;
            kept += Numbers.isNegative(dx * dx + dy * dy - reach * reach);
        }
        count = kept;
    }

    private void grow(int capacity) {
        first = Arrays.copyOf(first, capacity);
        second = Arrays.copyOf(second, capacity);
        touchSquared = Arrays.copyOf(touchSquared, capacity);
    }
}
