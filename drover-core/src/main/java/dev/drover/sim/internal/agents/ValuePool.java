package dev.drover.sim.internal.agents;

import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Function;

/**
 * Numbers many values so that equal ones are written once. One serves a whole section of a save, or a whole restore of
 * one.
 */
public final class ValuePool<T> {
    /** In the order of their numbers. */
    public final List<T> values = new ArrayList<>();

    private final Map<T, Integer> numbers = new HashMap<>();

    /** Many agents share the very same value, which spares hashing it. */
    private final IdentityHashMap<T, Integer> met = new IdentityHashMap<>();

    /** For the durable tier, which writes {@link #values} as a table. */
    public int numberOf(T value) {
        Integer number = met.get(value);
        if (number == null) {
            number = numbers.computeIfAbsent(value, fresh -> values.size());
            met.put(value, number);
            if (number == values.size()) {
                values.add(value);
            }
        }
        return number;
    }

    /** For the resume tier: writes the number and, the first time, the value. */
    public void put(StateWriter out, T value, BiConsumer<T, StateWriter> writer) {
        int known = values.size();
        int number = numberOf(value);
        out.putInt(number);
        if (number == known) {
            writer.accept(value, out);
        }
    }

    public T get(StateReader in, Function<StateReader, T> reader) {
        int number = in.getInt();
        if (number == values.size()) {
            values.add(reader.apply(in));
        }
        return values.get(number);
    }
}
