package dev.drover.body.internal;

import dev.drover.body.AgentId;
import dev.drover.state.internal.RecordWriter;
import dev.drover.state.internal.SavedRecord;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Agents' ids as fields of a record: index, generation, index, generation and so on. */
public final class SavedIds {
    private SavedIds() {}

    /** Null is left out. */
    public static void put(RecordWriter record, String name, @Nullable AgentId id) {
        if (id != null) {
            record.beginInts(name).item(id.index()).item(id.generation()).end();
        }
    }

    public static void putAll(RecordWriter record, String name, List<AgentId> agents) {
        record.beginInts(name);
        for (int index = 0; index < agents.size(); index++) {
            record.item(agents.get(index).index()).item(agents.get(index).generation());
        }
        record.end();
    }

    /** Null if it is missing. The agent need not be alive. */
    public static @Nullable AgentId get(SavedRecord saved, String name) {
        if (!saved.has(name)) {
            return null;
        }
        int[] pair = saved.ints(name, 2);
        return new AgentId(pair[0], pair[1]);
    }

    public static List<AgentId> getAll(SavedRecord saved, String name) {
        int[] pairs = saved.ints(name);
        List<AgentId> agents = new ArrayList<>();
        for (int at = 0; at + 1 < pairs.length; at += 2) {
            agents.add(new AgentId(pairs[at], pairs[at + 1]));
        }
        return agents;
    }
}
