package dev.drover.body.internal;

import dev.drover.body.AgentId;
import dev.drover.internal.IntList;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Hands out ids, and knows which are alive. An id's index is called its slot. */
public final class Roster {
    private final List<@Nullable AgentId> living = new ArrayList<>();
    private final IntList generations = new IntList();
    private final IntList freeSlots = new IntList();

    public AgentId add() {
        if (freeSlots.isEmpty()) {
            freeSlots.add(living.size());
            living.add(null);
            generations.add(0);
        }
        int slot = freeSlots.removeLast();
        AgentId id = new AgentId(slot, generations.get(slot));
        living.set(slot, id);
        return id;
    }

    public void remove(int slot) {
        living.set(slot, null);
        generations.set(slot, generations.get(slot) + 1);
        freeSlots.add(slot);
    }

    /** One more than the highest slot that has been used. */
    public int slots() {
        return living.size();
    }

    public int count() {
        return living.size() - freeSlots.size();
    }

    public boolean isAlive(int slot) {
        return living.get(slot) != null;
    }

    public boolean contains(AgentId id) {
        return id.index() >= 0 && id.index() < living.size() && id.equals(living.get(id.index()));
    }

    public AgentId idAt(int slot) {
        return Objects.requireNonNull(living.get(slot));
    }

    public int slotOf(AgentId id) {
        if (!contains(id)) {
            throw new IllegalArgumentException(id + " is stale: the agent was removed, or is of another simulation");
        }
        return id.index();
    }

    public void save(StateWriter out) {
        out.putInt(slots());
        out.putColumn("generation", generations.backing(), slots());
        out.label("free indexes");
        out.putInts(freeSlots.toArray());
    }

    public void restore(StateReader in) {
        generations.replaceWith(in.getInts());
        freeSlots.replaceWith(in.getInts());
        living.clear();
        for (int slot = 0; slot < generations.size(); slot++) {
            living.add(new AgentId(slot, generations.get(slot)));
        }
        for (int index = 0; index < freeSlots.size(); index++) {
            living.set(freeSlots.get(index), null);
        }
    }
}
