package dev.drover.htn;

import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** What an agent keeps from one plan to the next, other than its blackboard. */
final class PersistentState {
    /** The timer of a persistent service whose scope is closed, in seconds. */
    record Countdown(double untilTick, double sinceTick) {}

    final Locks cooldowns;
    final Locks onces;

    /** By the hook's id. */
    final Map<Integer, Countdown> countdowns = new TreeMap<>();

    /** By the tag of a dynamic subnetwork. */
    final Map<String, String> networks = new TreeMap<>();

    PersistentState(Brain brain) {
        cooldowns = new Locks(brain);
        onces = new Locks(brain);
    }

    static <K, V> void save(Map<K, V> map, StateWriter out, Consumer<K> putKey, Consumer<V> putValue) {
        out.putInt(map.size());
        for (Map.Entry<K, V> entry : map.entrySet()) {
            putKey.accept(entry.getKey());
            putValue.accept(entry.getValue());
        }
    }

    static <K, V> void restore(Map<K, V> map, StateReader in, Supplier<K> getKey, Supplier<V> getValue) {
        map.clear();
        for (int left = in.getInt(); left > 0; left--) {
            map.put(getKey.get(), getValue.get());
        }
    }

    void save(StateWriter out) {
        cooldowns.save(out);
        onces.save(out);
        save(networks, out, out::putString, out::putString);
        save(countdowns, out, out::putInt, countdown -> {
            out.putDouble(countdown.untilTick());
            out.putDouble(countdown.sinceTick());
        });
    }

    void restore(StateReader in) {
        cooldowns.restore(in);
        onces.restore(in);
        restore(networks, in, in::getString, in::getString);
        restore(countdowns, in, in::getInt, () -> new Countdown(in.getDouble(), in.getDouble()));
    }
}
