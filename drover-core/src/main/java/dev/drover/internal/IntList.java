package dev.drover.internal;

import java.util.Arrays;

/** A growable list of ints that keeps its storage when cleared. */
public final class IntList {
    private int[] items;
    private int size;

    public IntList() {
        this(16);
    }

    /** The capacity is at least 2. */
    public IntList(int capacity) {
        items = new int[capacity];
    }

    public int size() {
        return size;
    }

    public boolean isEmpty() {
        return size == 0;
    }

    public int get(int index) {
        return items[index];
    }

    public boolean contains(int value) {
        for (int index = 0; index < size; index++) {
            if (items[index] == value) {
                return true;
            }
        }
        return false;
    }

    public void set(int index, int value) {
        items[index] = value;
    }

    public void add(int value) {
        if (size == items.length) {
            items = Arrays.copyOf(items, size + size / 2);
        }
        items[size++] = value;
    }

    /** Moves the other's items to the end of this one. */
    public void takeAll(IntList other) {
        for (int index = 0; index < other.size; index++) {
            add(other.items[index]);
        }
        other.clear();
    }

    /** Removes the first that has that value, if any. The others keep their order. */
    public void remove(int value) {
        int kept = 0;
        for (int index = 0; index < size(); index++) {
            if (get(index) != value || kept < index) {
                set(kept++, get(index));
            }
        }
        truncate(kept);
    }

    public int removeLast() {
        return items[--size];
    }

    public void clear() {
        size = 0;
    }

    public void truncate(int newSize) {
        size = Math.min(size, newSize);
    }

    public void removeFirst(int count) {
        size -= count;
        System.arraycopy(items, count, items, 0, size);
    }

    public void sort() {
        Arrays.sort(items, 0, size);
    }

    public void reverse() {
        for (int low = 0, high = size - 1; low < high; low++, high--) {
            int swapped = items[low];
            items[low] = items[high];
            items[high] = swapped;
        }
    }

    /** The list's own array, which is at least as long as the list. */
    public int[] backing() {
        return items;
    }

    public int[] toArray() {
        return Arrays.copyOf(items, size);
    }

    public void replaceWith(int[] values) {
        clear();
        for (int value : values) {
            add(value);
        }
    }
}
