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

    private final EntryHeap heap = new EntryHeap();

    void clear() {
        count = 0;
        heap.clear();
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
            heap.push(entry, cost + estimate);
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
        while (!heap.isEmpty()) {
            int entry = heap.pop();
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
}
