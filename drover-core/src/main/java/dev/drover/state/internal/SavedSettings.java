package dev.drover.state.internal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;

/**
 * The table by which an immutable class of settings is saved: a name for each setting, its getter, and the method that makes a changed
 * copy. Reading goes through those methods, so saved values pass the same checks as arguments, and a missing one keeps its default.
 */
public final class SavedSettings<T> {
    private record Entry<T>(BiConsumer<T, RecordWriter> writer, BiFunction<T, SavedRecord, T> reader) {}

    private final List<Entry<T>> entries = new ArrayList<>();

    public SavedSettings() {}

    /** The getter gives NaN for a setting that was not given, which is then left out. */
    public SavedSettings<T> number(String name, ToDoubleFunction<T> getter, BiFunction<T, Double, T> with) {
        return add(
                name,
                (settings, record) -> record.optionalNumber(name, getter.applyAsDouble(settings)),
                (settings, saved) -> with.apply(settings, saved.number(name)));
    }

    public SavedSettings<T> integer(String name, ToIntFunction<T> getter, BiFunction<T, Integer, T> with) {
        return add(
                name,
                (settings, record) -> record.integer(name, getter.applyAsInt(settings)),
                (settings, saved) -> with.apply(settings, saved.integer(name, Integer.MIN_VALUE, Integer.MAX_VALUE)));
    }

    public SavedSettings<T> flag(String name, Predicate<T> getter, BiFunction<T, Boolean, T> with) {
        return add(
                name,
                (settings, record) -> record.flag(name, getter.test(settings)),
                (settings, saved) -> with.apply(settings, saved.flag(name)));
    }

    /** A set of an enum's constants, as a record with a flag for each that is in it. */
    public <E extends Enum<E>> SavedSettings<T> options(
            String name, E[] all, BiPredicate<T, E> has, BiFunction<T, E[], T> with) {
        return add(
                name,
                (settings, record) -> {
                    record.begin(name);
                    for (E option : all) {
                        if (has.test(settings, option)) {
                            record.flag(option.name(), true);
                        }
                    }
                    record.end();
                },
                (settings, saved) -> {
                    SavedRecord flags = saved.record(name);
                    List<E> chosen = new ArrayList<>(Arrays.asList(all));
                    chosen.removeIf(option -> !flags.flag(option.name()));
                    return with.apply(settings, chosen.toArray(Arrays.copyOf(all, 0)));
                });
    }

    /** A setting of any other shape. The reader is called only if the record has a field of that name. */
    public SavedSettings<T> add(String name, BiConsumer<T, RecordWriter> writer, BiFunction<T, SavedRecord, T> reader) {
        entries.add(
                new Entry<>(writer, (settings, saved) -> saved.has(name) ? reader.apply(settings, saved) : settings));
        return this;
    }

    /** Adds the fields to the open record. */
    public RecordWriter write(T settings, RecordWriter record) {
        for (int index = 0; index < entries.size(); index++) {
            entries.get(index).writer().accept(settings, record);
        }
        return record;
    }

    public T read(T defaults, SavedRecord saved) {
        T settings = defaults;
        for (Entry<T> entry : entries) {
            settings = entry.reader().apply(settings, saved);
        }
        return settings;
    }
}
