package dev.drover.sim.internal.agents;

import dev.drover.body.internal.IdPool;
import dev.drover.internal.IndexMap;
import dev.drover.internal.Require;
import dev.drover.state.Difference;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.state.internal.Resume;
import java.util.Arrays;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Things, by agent, that are each due at some time. A round visits those that are, from where the last one had to stop.
 */
public final class DueQueue<T> {
    /** Reads the item for an agent, given the one that it has now. */
    public interface ItemReader<T> {
        T read(int agent, @Nullable T present);
    }

    private IndexMap<T> items = new IndexMap<>();
    private double[] due = {};
    private int firstAgent;

    // The round under way.
    private double now;
    private int cursor;
    private boolean hasWrapped;

    public @Nullable T get(int agent) {
        return items.get(agent);
    }

    /** The lowest index from this one on that is in use, or -1. */
    public int next(int agent) {
        return items.next(agent);
    }

    public int count() {
        return items.count();
    }

    public void put(int agent, T item, double time) {
        if (due.length <= agent) {
            due = Arrays.copyOf(due, agent + agent / 2 + 16);
        }
        items.set(agent, item);
        due[agent] = time;
    }

    public void remove(int agent) {
        items.set(agent, null);
    }

    public void clear() {
        items = new IndexMap<>();
        firstAgent = 0;
    }

    /** What it holds now. A restore leaves that table as it is, and finds its items again after {@link #revertTo}. */
    public IndexMap<T> items() {
        return items;
    }

    public void revertTo(IndexMap<T> earlier) {
        items = earlier;
    }

    /** Makes the agent's item due at once, if it has one. */
    public void makeDue(int agent) {
        if (items.get(agent) != null) {
            due[agent] = 0;
        }
    }

    /** Whether the agent has an item that is due before that time. */
    public boolean isDue(int agent, double time) {
        return items.get(agent) != null && due[agent] < time;
    }

    public void beginRound(double time) {
        now = time;
        cursor = firstAgent;
        hasWrapped = false;
    }

    /** -1 at the end of the round. */
    public int nextDue() {
        while (true) {
            int agent = items.next(cursor);
            if (hasWrapped && (agent < 0 || agent >= firstAgent)) {
                return -1;
            }
            hasWrapped |= agent < 0;
            cursor = agent + 1;
            if (agent >= 0 && due[agent] < now) {
                return agent;
            }
        }
    }

    /** Has the next round begin with that agent. Call it between rounds. */
    public void startNextRoundAt(int agent) {
        firstAgent = agent;
    }

    /** Returns -1, as {@link #nextDue} does at the end. */
    public int endRoundEarly() {
        firstAgent = cursor;
        return -1;
    }

    public void save(StateWriter out, BiConsumer<T, StateWriter> writer) {
        out.putInt(firstAgent);
        for (int agent = items.next(0); agent >= 0; agent = items.next(agent + 1)) {
            out.label(agent, "next turn");
            out.putInt(agent);
            out.putDouble(due[agent]);
            writer.accept(items.require(agent), out);
        }
        out.label(Difference.NO_AGENT, "agents");
        out.putInt(-1);
    }

    public void restore(StateReader in, ItemReader<T> reader) {
        IndexMap<T> before = items;
        items = new IndexMap<>();
        firstAgent = Require.between("an index", in.getInt(), 0, IdPool.MAX_AGENTS);
        for (int agent = in.getInt(); agent >= 0; agent = in.getInt()) {
            double time = Resume.span(in);
            Resume.require(items.get(agent) == null, "an agent is listed twice");
            put(agent, reader.read(agent, before.get(agent)), time);
        }
    }
}
