package dev.drover.state.internal.v1;

import dev.drover.state.StateReader;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Values of which version 1 wrote each once, and after that only its number. */
final class Table<T> {
    final List<T> values = new ArrayList<>();
    private final Function<StateReader, T> reader;

    Table(Function<StateReader, T> reader) {
        this.reader = reader;
    }

    /** Reads a reference, and returns the number of its value, or -1 for none. */
    int number(StateReader in) {
        int number = in.getInt();
        if (number == values.size()) {
            values.add(reader.apply(in));
        }
        return number;
    }

    T get(StateReader in) {
        return values.get(number(in));
    }

    @Nullable
    T optional(StateReader in) {
        int number = number(in);
        return number < 0 ? null : values.get(number);
    }
}
