package dev.drover.nav.internal.search;

import java.util.Arrays;
import java.util.function.IntToDoubleFunction;

/** A binary heap of a search's entries, with the lowest key first. An entry may be in it more than once. */
public final class EntryHeap {
    private int size;
    private int[] entries = new int[256];
    private double[] keys = new double[256];

    public boolean isEmpty() {
        return size == 0;
    }

    void clear() {
        size = 0;
    }

    double lowestKey() {
        return size == 0 ? Double.POSITIVE_INFINITY : keys[0];
    }

    public void push(int entry, double key) {
        if (size == keys.length) {
            keys = Arrays.copyOf(keys, 2 * size);
            entries = Arrays.copyOf(entries, 2 * size);
        }
        siftUp(size++, entry, key);
    }

    /** Sinks the hole to a leaf and lets the last entry rise from there, which takes half the comparisons. */
    public int pop() {
        int top = entries[0];
        size--;
        int hole = 0;
        for (int child = 1; child < size; child = 2 * hole + 1) {
            child += keys[child + 1] < keys[child] ? 1 : 0;
            keys[hole] = keys[child];
            entries[hole] = entries[child];
            hole = child;
        }
        if (hole < size) {
            siftUp(hole, entries[size], keys[size]);
        }
        return top;
    }

    /** Gives every entry a new key, and drops those for which that is infinite. Returns how many there were. */
    int rekey(IntToDoubleFunction keyOf) {
        int count = size;
        size = 0;
        for (int index = 0; index < count; index++) {
            double key = keyOf.applyAsDouble(entries[index]);
            if (key < Double.POSITIVE_INFINITY) {
                push(entries[index], key);
            }
        }
        return count;
    }

    private void siftUp(int from, int entry, double key) {
        int hole = from;
        while (hole > 0 && key <= keys[(hole - 1) / 2]) {
            keys[hole] = keys[(hole - 1) / 2];
            entries[hole] = entries[(hole - 1) / 2];
            hole = (hole - 1) / 2;
        }
        keys[hole] = key;
        entries[hole] = entry;
    }
}
