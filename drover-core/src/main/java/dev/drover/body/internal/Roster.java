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

/** Hands out ids, and knows which are alive. An id's index is called its slot. */
public final class Roster {
    /** The most agents alive at once, and so the most slots. */
    public static final int MOST_SLOTS = 2_000_000;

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

    /** Returns a slot that was read from a save, or throws if no agent has it. */
    public int requireAlive(long slot) {
        if (slot < 0 || slot >= slots() || !isAlive((int) slot)) {
            throw new BadStateException("there is no agent " + slot);
        }
        return (int) slot;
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
        out.beginRecord()
                .column("generation", generations.backing(), slots())
                .label("free indexes")
                .ints("free", freeSlots.backing(), freeSlots.size())
                .end();
    }

    public void restore(StateReader in) {
        SavedRecord saved = in.getRecord();
        int[] savedGenerations = saved.ints("generation");
        Require.between("the number of agents", savedGenerations.length, 0, MOST_SLOTS);
        generations.replaceWith(savedGenerations);
        freeSlots.replaceWith(saved.ints("free"));
        living.clear();
        for (int slot = 0; slot < generations.size(); slot++) {
            living.add(new AgentId(slot, generations.get(slot)));
        }
        for (int index = 0; index < freeSlots.size(); index++) {
            living.set(requireAlive(freeSlots.get(index)), null);
        }
    }
}
