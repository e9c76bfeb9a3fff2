package dev.drover.sim;

import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import java.util.Arrays;

/** The number that the game keeps with each agent. A game that sets none pays no memory for them. */
final class Tags {
    private long[] tags = {};

    long get(int slot) {
        return slot < tags.length ? tags[slot] : 0;
    }

    void set(int slot, long tag) {
        if (slot >= tags.length && tag != 0) {
            tags = Arrays.copyOf(tags, slot + slot / 2 + 16);
        }
        if (slot < tags.length) {
            tags[slot] = tag;
        }
    }

    void save(StateWriter out) {
        int count = tags.length;
        while (count > 0 && tags[count - 1] == 0) {
            count--;
        }
        out.putInt(count);
        for (int slot = 0; slot < count; slot++) {
            out.putLong(tags[slot]);
        }
    }

    void restore(StateReader in) {
        Arrays.fill(tags, 0);
        for (int slot = 0, count = in.getInt(); slot < count; slot++) {
            set(slot, in.getLong());
        }
    }
}
