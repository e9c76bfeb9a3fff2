package dev.drover.nav.internal.search;

import java.util.Arrays;

/** The nodes that one search has met: a table of their costs and parents, and a heap of those still to expand. */
final class SearchNodes {
    static final int NO_PARENT = -1;

    private int count;
    private int[] nodes = new int[256];
    private int[] parents = new int[256];
    private double[] costs = new double[256];
    private boolean[] closed = new boolean[256];

    /** Open addressing from a node to its entry. A slot counts only if the entry that it names points back. */
    private int[] slots = new int[1024];

    private int[] slotOf = new int[256];

    private int heapSize;
    private int[] heapEntries = new int[256];
    private double[] heapKeys = new double[256];

    void clear() {
        count = 0;
        heapSize = 0;
    }

    int node(int entry) {
        return nodes[entry];
    }

    int parent(int entry) {
        return parents[entry];
    }

    double cost(int entry) {
        return costs[entry];
    }

    /** Queues the node and returns its entry, or returns -1 if it is already known at no more than that cost. */
    int offer(int node, int parent, double cost, double estimate) {
        int slot = slotFor(node);
        int entry = isUsed(slot) ? slots[slot] : add(node, slot);
        if (cost < costs[entry] - 1e-9 && !closed[entry]) {
            costs[entry] = cost;
            parents[entry] = parent;
            push(entry, cost + estimate);
            return entry;
        }
        return -1;
    }

    /** Whether the node is known at no more than that cost. */
    boolean isKnownWithin(int node, double cost) {
        int slot = slotFor(node);
        return isUsed(slot) && costs[slots[slot]] <= cost;
    }

    /** The most promising entry that has not been taken yet, or -1. */
    int take() {
        while (heapSize > 0) {
            int entry = pop();
            if (!closed[entry]) {
                closed[entry] = true;
                return entry;
            }
        }
        return -1;
    }

    private boolean isUsed(int slot) {
        return slots[slot] < count && slotOf[slots[slot]] == slot;
    }

    private int slotFor(int node) {
        int slot = (node * 0x9E3779B9) >>> Integer.numberOfLeadingZeros(slots.length - 1);
        while (isUsed(slot) && nodes[slots[slot]] != node) {
            slot = (slot + 1) & (slots.length - 1);
        }
        return slot;
    }

    private int add(int node, int freeSlot) {
        int slot = freeSlot;
        if (count == nodes.length) {
            grow();
            slot = slotFor(node);
        }
        nodes[count] = node;
        costs[count] = Double.POSITIVE_INFINITY;
        closed[count] = false;
        slots[slot] = count;
        slotOf[count] = slot;
        return count++;
    }

    private void grow() {
        nodes = Arrays.copyOf(nodes, 2 * count);
        parents = Arrays.copyOf(parents, 2 * count);
        costs = Arrays.copyOf(costs, 2 * count);
        closed = Arrays.copyOf(closed, 2 * count);
        slotOf = new int[2 * count];
        Arrays.fill(slotOf, -1);
        slots = new int[8 * count];
        for (int entry = 0; entry < count; entry++) {
            int slot = slotFor(nodes[entry]);
            slots[slot] = entry;
            slotOf[entry] = slot;
        }
    }

    private void push(int entry, double key) {
        if (heapSize == heapKeys.length) {
            heapKeys = Arrays.copyOf(heapKeys, 2 * heapSize);
            heapEntries = Arrays.copyOf(heapEntries, 2 * heapSize);
        }
        siftUp(heapSize++, entry, key);
    }

    /** Sinks the hole to a leaf and lets the last entry rise from there, which takes half the comparisons. */
    private int pop() {
        int top = heapEntries[0];
        heapSize--;
        int hole = 0;
        for (int child = 1; child < heapSize; child = 2 * hole + 1) {
            child += heapKeys[child + 1] < heapKeys[child] ? 1 : 0;
            heapKeys[hole] = heapKeys[child];
            heapEntries[hole] = heapEntries[child];
            hole = child;
        }
        if (hole < heapSize) {
            siftUp(hole, heapEntries[heapSize], heapKeys[heapSize]);
        }
        return top;
    }

    private void siftUp(int from, int entry, double key) {
        int hole = from;
        while (hole > 0 && key <= heapKeys[(hole - 1) / 2]) {
            heapKeys[hole] = heapKeys[(hole - 1) / 2];
            heapEntries[hole] = heapEntries[(hole - 1) / 2];
            hole = (hole - 1) / 2;
        }
        heapKeys[hole] = key;
        heapEntries[hole] = entry;
    }
}
