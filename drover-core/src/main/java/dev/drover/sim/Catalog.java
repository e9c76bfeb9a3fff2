package dev.drover.sim;

import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Writes each of many equal values once, and after that its number. One serves a whole save, or a whole restore. */
final class Catalog<T> {
    private final Map<T, Integer> numbers = new HashMap<>();

    /** Many agents share the very same value, which spares hashing it. */
    private final IdentityHashMap<T, Integer> met = new IdentityHashMap<>();

    private final List<T> values = new ArrayList<>();

    void put(StateWriter out, @Nullable T value, BiConsumer<T, StateWriter> writer) {
        if (value == null) {
            out.putInt(-1);
            return;
        }
        int known = numbers.size();
        int number = met.computeIfAbsent(value, same -> numbers.computeIfAbsent(value, equal -> known));
        out.putInt(number);
        if (number == known) {
            writer.accept(value, out);
        }
    }

    @Nullable
    T get(StateReader in, Function<StateReader, T> reader) {
        int number = in.getInt();
        if (number == values.size()) {
            values.add(reader.apply(in));
        }
        return number < 0 ? null : values.get(number);
    }

    T require(StateReader in, Function<StateReader, T> reader) {
        return Objects.requireNonNull(get(in, reader));
    }
}
