package dev.drover.state.internal;

import dev.drover.internal.Require;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToDoubleBiFunction;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Declares the settings of one immutable class, each once, with its name, default and range. The class keeps the table
 * and the settings in constants, and an instance keeps its {@link SettingValues}.
 *
 * <p>Settings are saved by name, in the order of their declaration. A saved value passes the same check as an argument,
 * and a missing one keeps its default.
 */
public final class SettingsTable {
    /** A number, an integer or a flag. {@code byDefault} gives its value for as long as none is given. */
    public record NumberSetting(
            int index, String name, SettingRange range, ToDoubleFunction<SettingValues> byDefault) {}

    /** A setting that is an immutable object. {@code hash} must give the same result in every run. */
    public record ObjectSetting<T>(int index, ToIntFunction<T> hash) {}

    /** Adds one field to the open record. */
    @FunctionalInterface
    public interface SettingWriter<T> {
        void write(RecordWriter record, String name, T value);
    }

    /** How one setting is saved, and for which values it applies. */
    record SavedField(
            String name,
            Predicate<SettingValues> applies,
            BiConsumer<SettingValues, RecordWriter> writer,
            BiFunction<SettingValues, SavedRecord, SettingValues> reader) {}

    final List<NumberSetting> numbers = new ArrayList<>();
    final List<ObjectSetting<?>> objects = new ArrayList<>();
    final List<SavedField> fields = new ArrayList<>();

    private final List<Double> initialNumbers = new ArrayList<>();
    private final List<@Nullable Object> initialObjects = new ArrayList<>();

    public SettingsTable() {}

    public NumberSetting number(String name, double byDefault, SettingRange range) {
        return add(name, byDefault, range, values -> byDefault, RecordWriter::number, SavedRecord::number);
    }

    /** A number that is NaN, and left out of saves, until it is given. */
    public NumberSetting optional(String name, SettingRange range) {
        return optional(name, Double.NaN, range);
    }

    /** A number that is left out of saves until it is given. */
    public NumberSetting optional(String name, double byDefault, SettingRange range) {
        return derived(name, values -> byDefault, range);
    }

    /** An optional number whose default is a multiple of an earlier setting. */
    public NumberSetting scaled(String name, double factor, NumberSetting unit, SettingRange range) {
        return derived(name, values -> factor * values.get(unit), range);
    }

    /** An optional number whose default is worked out from earlier settings. */
    public NumberSetting derived(String name, ToDoubleFunction<SettingValues> byDefault, SettingRange range) {
        return add(name, Double.NaN, range, byDefault, RecordWriter::number, SavedRecord::number);
    }

    public NumberSetting integer(String name, int byDefault, SettingRange range) {
        SettingWriter<Double> writer = (record, same, value) -> record.integer(name, value.longValue());
        return add(
                name,
                byDefault,
                range,
                values -> byDefault,
                writer,
                (saved, same) -> saved.integer(name, Integer.MIN_VALUE, Integer.MAX_VALUE));
    }

    /** A flag with a null default is left out of saves, and counts as on, until it is given. */
    public NumberSetting flag(String name, @Nullable Boolean byDefault) {
        double initial = byDefault == null ? Double.NaN : byDefault ? 1 : 0;
        SettingWriter<Double> writer = (record, same, value) -> record.flag(name, value != 0);
        return add(
                name, initial, Require::finite, values -> initial, writer, (saved, same) -> saved.flag(name) ? 1 : 0);
    }

    /** The reader must check what it reads. A null value is left out of saves. */
    public <T> ObjectSetting<T> object(
            String name, @Nullable T byDefault, SettingWriter<T> writer, BiFunction<SavedRecord, String, T> reader) {
        return object(name, byDefault, writer, reader, Object::hashCode);
    }

    /** The same for a type whose own hash differs from run to run, as that of an enum does. */
    public <T> ObjectSetting<T> object(
            String name,
            @Nullable T byDefault,
            SettingWriter<T> writer,
            BiFunction<SavedRecord, String, T> reader,
            ToIntFunction<T> hash) {
        ObjectSetting<T> setting = add(byDefault, hash);
        fields.add(new SavedField(
                name,
                values -> true,
                (values, record) -> {
                    if (values.find(setting) != null) {
                        writer.write(record, name, values.get(setting));
                    }
                },
                (values, saved) -> values.with(setting, reader.apply(saved, name))));
        return setting;
    }

    /** An object that saves itself as one record. */
    public <T> ObjectSetting<T> record(
            String name, T byDefault, BiConsumer<T, StateWriter> save, Function<StateReader, T> read) {
        SettingWriter<T> writer = (record, same, value) -> record.record(name, value, save);
        return object(name, byDefault, writer, (saved, same) -> read.apply(saved.reader(name)));
    }

    /** Numbers by name, in order of name. */
    public ObjectSetting<SortedMap<String, Double>> namedNumbers(String name, DoubleUnaryOperator check) {
        return object(
                name, new TreeMap<>(), RecordWriter::namedNumbers, (saved, same) -> saved.namedNumbers(name, check));
    }

    public <E extends Enum<E>> ObjectSetting<E> constant(String name, E byDefault, E[] all) {
        SettingWriter<E> writer = (record, same, value) -> record.text(name, value.name());
        return object(
                name,
                byDefault,
                writer,
                (saved, same) -> saved.constant(name, all),
                one -> one.name().hashCode());
    }

    /** A set of an enum's constants. It is saved as a record with a flag for each constant that is in it. */
    public <E extends Enum<E>> ObjectSetting<EnumSet<E>> options(String name, EnumSet<E> byDefault, E[] all) {
        return object(
                name,
                byDefault,
                (record, same, chosen) -> {
                    record.begin(name);
                    chosen.forEach(option -> record.flag(option.name(), true));
                    record.end();
                },
                (saved, same) -> {
                    SavedRecord flags = saved.record(name);
                    EnumSet<E> chosen = EnumSet.copyOf(Arrays.asList(all));
                    chosen.removeIf(option -> !flags.flag(option.name()));
                    return chosen;
                },
                chosen -> chosen.toString().hashCode());
    }

    /** An object that counts for equality, but is neither saved nor hashed. */
    public <T> ObjectSetting<T> unsaved(@Nullable T byDefault) {
        return add(byDefault, value -> 0);
    }

    /** Saves and reads the setting that was declared last only where the test holds. Returns that setting. */
    public <S> S onlyIf(Predicate<SettingValues> test, S last) {
        SavedField field = fields.remove(fields.size() - 1);
        fields.add(new SavedField(field.name(), test, field.writer(), field.reader()));
        return last;
    }

    /** Call this after the last declaration. */
    public SettingValues defaults() {
        return new SettingValues(
                this, initialNumbers.stream().mapToDouble(Double::doubleValue).toArray(), initialObjects.toArray());
    }

    private NumberSetting add(
            String name,
            double initial,
            SettingRange range,
            ToDoubleFunction<SettingValues> byDefault,
            SettingWriter<Double> writer,
            ToDoubleBiFunction<SavedRecord, String> reader) {
        NumberSetting setting = new NumberSetting(numbers.size(), name, range, byDefault);
        numbers.add(setting);
        initialNumbers.add(initial);
        fields.add(new SavedField(
                name,
                values -> true,
                (values, record) -> {
                    if (values.isGiven(setting)) {
                        writer.write(record, name, values.get(setting));
                    }
                },
                (values, saved) -> values.with(setting, reader.applyAsDouble(saved, name))));
        return setting;
    }

    private <T> ObjectSetting<T> add(@Nullable T byDefault, ToIntFunction<T> hash) {
        ObjectSetting<T> setting = new ObjectSetting<>(objects.size(), hash);
        objects.add(setting);
        initialObjects.add(byDefault);
        return setting;
    }
}
