package dev.drover.sim.internal.agents;

import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.state.internal.RecordWriter;
import dev.drover.state.internal.SavedRecord;
import java.util.Arrays;

/** The number that the game keeps with each agent. A game that sets none pays no memory for them. */
public final class Tags {
    private long[] tags = {};

    public long get(int agent) {
        return agent < tags.length ? tags[agent] : 0;
    }

    public void set(int agent, long tag) {
        if (agent >= tags.length && tag != 0) {
            tags = Arrays.copyOf(tags, agent + agent / 2 + 16);
        }
        if (agent < tags.length) {
            tags[agent] = tag;
        }
    }

    public void save(StateWriter out) {
        int count = tags.length;
        while (count > 0 && tags[count - 1] == 0) {
            count--;
        }
        RecordWriter record = out.beginRecord().beginLongs("tag");
        for (int agent = 0; agent < count; agent++) {
            out.putLong(tags[agent]);
        }
        record.end().end();
    }

    public void restore(StateReader in) {
        SavedRecord saved = in.getRecord();
        tags = saved.has("tag") ? saved.longs("tag") : new long[0];
    }
}
