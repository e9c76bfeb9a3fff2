package dev.drover.body.internal;

import dev.drover.body.AgentId;
import dev.drover.internal.IntList;
import dev.drover.internal.Require;
import dev.drover.state.BadStateException;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.state.internal.SavedRecord;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Hands out ids, and knows which are alive.  Inside the core, an {@code int agent} is the index of an id. */
public final class IdPool {
    /** The most agents alive at once, and so the most indexes. */
    public static final int MAX_AGENTS = 2_000_000;

    private final List<@Nullable AgentId> living = new ArrayList<>();
    private final IntList generations = new IntList();
    private final IntList freeIndexes = new IntList();

    public AgentId add() {
        if (freeIndexes.isEmpty()) {
            freeIndexes.add(living.size());
            living.add(null);
            generations.add(0);
        }
        int agent = freeIndexes.removeLast();
        AgentId id = new AgentId(agent, generations.get(agent));
        living.set(agent, id);
        return id;
    }

    public void remove(int agent) {
        living.set(agent, null);
        generations.set(agent, generations.get(agent) + 1);
        freeIndexes.add(agent);
    }

    /** One more than the highest index that has been used. */
    public int indexLimit() {
        return living.size();
    }

    public int count() {
        return living.size() - freeIndexes.size();
    }

    public boolean isAlive(int agent) {
        return living.get(agent) != null;
    }

    /** Returns an index that was read from a save, or throws if no agent has it. */
    public int requireAlive(long agent) {
        if (agent < 0 || agent >= indexLimit() || !isAlive((int) agent)) {
            throw new BadStateException("there is no agent " + agent);
        }
        return (int) agent;
    }

    public boolean contains(AgentId id) {
        return id.index() >= 0 && id.index() < living.size() && id.equals(living.get(id.index()));
    }

    public AgentId idAt(int agent) {
        return Objects.requireNonNull(living.get(agent));
    }

    public int indexOf(AgentId id) {
        if (!contains(id)) {
            throw new IllegalArgumentException(id + " is stale: the agent was removed, or is of another simulation");
        }
        return id.index();
    }

    public void save(StateWriter out) {
        out.beginRecord()
                .column("generation", generations.backing(), indexLimit())
                .label("free indexes")
                .ints("free", freeIndexes.backing(), freeIndexes.size())
                .end();
    }

    public void restore(StateReader in) {
        SavedRecord saved = in.getRecord();
        int[] savedGenerations = saved.ints("generation");
        Require.between("the number of agents", savedGenerations.length, 0, MAX_AGENTS);
        generations.replaceWith(savedGenerations);
        freeIndexes.replaceWith(saved.ints("free"));
        living.clear();
        for (int agent = 0; agent < generations.size(); agent++) {
            living.add(new AgentId(agent, generations.get(agent)));
        }
        for (int index = 0; index < freeIndexes.size(); index++) {
            living.set(requireAlive(freeIndexes.get(index)), null);
        }
    }
}
