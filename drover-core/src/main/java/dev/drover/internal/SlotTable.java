package dev.drover.internal;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Objects for some of the slots of a roster, visited in order of slot without allocating. */
public final class SlotTable<T> {
    private final List<@Nullable T> items = new ArrayList<>();
    private final BitSet used = new BitSet();
    private int count;

    public @Nullable T get(int slot) {
        return slot < items.size() ? items.get(slot) : null;
    }

    /** The slot must be in use. */
    public T require(int slot) {
        return Objects.requireNonNull(items.get(slot));
    }

    /** Null empties the slot. */
    public void set(int slot, @Nullable T item) {
        count += (item == null ? 0 : 1) - (used.get(slot) ? 1 : 0);
        while (item != null && items.size() <= slot) {
            items.add(null);
        }
        if (slot < items.size()) {
            items.set(slot, item);
        }
        used.set(slot, item != null);
    }

    /** The lowest slot from this one on that is in use, or -1. */
    public int next(int slot) {
        return used.nextSetBit(slot);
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
