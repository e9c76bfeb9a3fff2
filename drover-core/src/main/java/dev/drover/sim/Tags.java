package dev.drover.sim;

import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.state.internal.RecordWriter;
import dev.drover.state.internal.SavedRecord;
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
        RecordWriter record = out.beginRecord().beginLongs("tag");
        for (int slot = 0; slot < count; slot++) {
            out.putLong(tags[slot]);
        }
        record.end().end();
    }

    void restore(StateReader in) {
        SavedRecord saved = in.getRecord();
        tags = saved.has("tag") ? saved.longs("tag") : new long[0];
    }
}
