package dev.drover.sim;

import dev.drover.internal.Require;
import dev.drover.internal.SlotTable;
import dev.drover.state.Difference;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.state.internal.Resume;
import java.util.Arrays;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** Things, by slot, that are each due at some time. A round visits those that are, from where the last one had to stop. */
final class Schedule<T> {
    /** Reads the item for a slot, given the one that it has now. */
    interface Reader<T> {
        T read(int slot, @Nullable T present);
    }

    private SlotTable<T> items = new SlotTable<>();
    private double[] due = {};
    private int firstSlot;

    // The round under way.
    private double now;
    private int cursor;
    private boolean hasWrapped;

    @Nullable
    T get(int slot) {
        return items.get(slot);
    }

    /** The lowest slot from this one on that is in use, or -1. */
    int next(int slot) {
        return items.next(slot);
    }

    int count() {
        return items.count();
    }

    void put(int slot, T item, double time) {
        if (due.length <= slot) {
            due = Arrays.copyOf(due, slot + slot / 2 + 16);
        }
        items.set(slot, item);
        due[slot] = time;
    }

    void remove(int slot) {
        items.set(slot, null);
    }

    void clear() {
        items = new SlotTable<>();
        firstSlot = 0;
    }

    /** What it holds now. A restore leaves that table as it is, and finds its items again after {@link #takeBack}. */
    SlotTable<T> items() {
        return items;
    }

    void takeBack(SlotTable<T> earlier) {
        items = earlier;
    }

    /** Makes it due at once, if there is anything in the slot. */
    void hasten(int slot) {
        if (items.get(slot) != null) {
            due[slot] = 0;
        }
    }

    void beginRound(double time) {
        now = time;
        cursor = firstSlot;
        hasWrapped = false;
    }

    /** -1 at the end of the round. */
    int nextDue() {
        while (true) {
            int slot = items.next(cursor);
            if (hasWrapped && (slot < 0 || slot >= firstSlot)) {
                return -1;
            }
            hasWrapped |= slot < 0;
            cursor = slot + 1;
            if (slot >= 0 && due[slot] < now) {
                return slot;
            }
        }
    }

    /** Returns -1, as {@link #nextDue} does at the end. */
    int endRoundEarly() {
        firstSlot = cursor;
        return -1;
    }

    int countDue() {
        int count = 0;
        for (int slot = items.next(0); slot >= 0; slot = items.next(slot + 1)) {
            count += due[slot] < now ? 1 : 0;
        }
        return count;
    }

    void save(StateWriter out, BiConsumer<T, StateWriter> writer) {
        out.putInt(firstSlot);
        for (int slot = items.next(0); slot >= 0; slot = items.next(slot + 1)) {
            out.label(slot, "next turn");
            out.putInt(slot);
            out.putDouble(due[slot]);
            writer.accept(items.require(slot), out);
        }
        out.label(Difference.NO_AGENT, "agents");
        out.putInt(-1);
    }

    void restore(StateReader in, Reader<T> reader) {
        SlotTable<T> before = items;
        items = new SlotTable<>();
        firstSlot = Require.between("a slot", in.getInt(), 0, Simulation.MAX_AGENTS);
        for (int slot = in.getInt(); slot >= 0; slot = in.getInt()) {
            double time = Resume.span(in);
            Resume.require(items.get(slot) == null, "an agent is listed twice");
            put(slot, reader.read(slot, before.get(slot)), time);
        }
    }
}
