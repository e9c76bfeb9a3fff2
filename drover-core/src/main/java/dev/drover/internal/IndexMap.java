package dev.drover.internal;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Objects for some of the agents, by index. They are visited in order of index without allocating. */
public final class IndexMap<T> {
    private final List<@Nullable T> items = new ArrayList<>();
    private final BitSet used = new BitSet();
    private int count;

    public @Nullable T get(int index) {
        return index < items.size() ? items.get(index) : null;
    }

    /** The index must be in use. */
    public T require(int index) {
        return Objects.requireNonNull(items.get(index));
    }

    /** Null empties the index. */
    public void set(int index, @Nullable T item) {
        count += (item == null ? 0 : 1) - (used.get(index) ? 1 : 0);
        while (item != null && items.size() <= index) {
            items.add(null);
        }
        if (index < items.size()) {
            items.set(index, item);
        }
        used.set(index, item != null);
    }

    /** The lowest index from this one on that is in use, or -1. */
    public int next(int index) {
        return used.nextSetBit(index);
    }

    public int count() {
        return count;
    }

    public void clear() {
        items.clear();
        used.clear();
        count = 0;
    }
}
