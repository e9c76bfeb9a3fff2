package dev.drover.htn;

import dev.drover.internal.IntList;
import dev.drover.internal.Require;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What one agent knows. A write that changes a value may interrupt the running plan before it returns. */
public final class Blackboard extends WorldState {
    private record Listener(Key<?> key, Runnable action) {}

    final Values values;

    private final Brain brain;
    private List<Listener> listeners = Collections.emptyList();

    /** The indices of keys whose change is still to be announced, oldest first. */
    private final IntList changed = new IntList(2);

    Blackboard(Brain brain, Keys keys) {
        this.brain = brain;
        this.values = new Values(keys);
    }

    public Keys keys() {
        return values.keys;
    }

    /** The key's value as a trace shows it, such as "unset" or "agent 3". */
    public String describe(Key<?> key) {
        return Key.show(get(key));
    }

    /** Runs the action after each change of the key. Changes made by one callback count as one. */
    public void addListener(Key<?> key, Runnable action) {
        values.keys.require(key);
        listeners = new ArrayList<>(listeners);
        listeners.add(new Listener(key, action));
    }

    public void removeListener(Key<?> key, Runnable action) {
        listeners = new ArrayList<>(listeners);
        listeners.remove(new Listener(key, action));
    }

    @Override
    public String toString() {
        List<String> entries = new ArrayList<>();
        for (Key<?> key : keys().all()) {
            entries.add(key + " = " + describe(key));
        }
        return String.join(", ", entries);
    }

    @Override
    long bits(Key<?> key) {
        return values.bits(key);
    }

    @Override
    @Nullable
    Object ref(Key<?> key) {
        return values.ref(key);
    }

    @Override
    WorldState write(Key<?> key, long bits, @Nullable Object ref) {
        boolean same = values.has(key, bits, ref);
        values.write(key, bits, ref);
        if (!same && (brain.domain().isWatched(key) || !listeners.isEmpty()) && !changed.contains(key.index)) {
            changed.add(key.index);
            brain.requests.hasChanges = true;
            brain.requests.processIfIdle();
        }
        return this;
    }

    Key<?> takeChange() {
        Key<?> key = keys().at(changed.get(0));
        changed.removeFirst(1);
        brain.requests.hasChanges = !changed.isEmpty();
        return key;
    }

    void tellListeners(Key<?> key) {
        List<Listener> told = listeners;
        for (int index = 0; index < told.size(); index++) {
            if (told.get(index).key().index == key.index) {
                told.get(index).action().run();
            }
        }
    }

    void save(StateWriter out) {
        values.save(out);
        out.putInts(changed.toArray());
    }

    void restore(StateReader in) {
        values.restore(in);
        changed.clear();
        for (int index : in.getInts()) {
            changed.add(Require.between("a changed key", index, 0, keys().size() - 1));
        }
        brain.requests.hasChanges = !changed.isEmpty();
    }
}
