package dev.drover.sim.internal.agents;

import dev.drover.body.internal.IdPool;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.state.internal.RecordWriter;
import dev.drover.state.internal.SavedRecord;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;

/** The things that agents have claimed, by name. */
public final class Claims {
    /** An agent is listed once for each of its claims on the thing. */
    private final SortedMap<String, List<Integer>> holders = new TreeMap<>();

    public void add(int agent, String thing) {
        holders.computeIfAbsent(thing, first -> new ArrayList<>()).add(agent);
    }

    /** Undoes one {@link #add}. */
    public void remove(int agent, String thing) {
        List<Integer> listed = holders.get(thing);
        if (listed != null && listed.remove(Integer.valueOf(agent)) && listed.isEmpty()) {
            holders.remove(thing);
        }
    }

    /** Undoes all the agent's claims. */
    public void forget(int agent) {
        holders.values().removeIf(listed -> listed.removeAll(List.of(agent)) && listed.isEmpty());
    }

    /** Each once, with the earliest first. */
    public int[] holdersOf(String thing) {
        return holders.getOrDefault(thing, List.of()).stream()
                .mapToInt(Integer::intValue)
                .distinct()
                .toArray();
    }

    public void save(StateWriter out) {
        RecordWriter record = out.beginRecord().beginList("things");
        holders.forEach((thing, agents) -> record.begin()
                .text("name", thing)
                .ints("agents", agents.stream().mapToInt(Integer::intValue).toArray(), agents.size())
                .end());
        record.end().end();
    }

    public void restore(StateReader in, IdPool ids) {
        holders.clear();
        for (SavedRecord thing : in.getRecord().list("things")) {
            for (int agent : thing.ints("agents")) {
                add(ids.requireAlive(agent), thing.text("name"));
            }
        }
    }
}
