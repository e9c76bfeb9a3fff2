package dev.drover.state.internal;

import dev.drover.state.internal.SettingsTable.NumberSetting;
import dev.drover.state.internal.SettingsTable.ObjectSetting;
import dev.drover.state.internal.SettingsTable.SavedField;
import java.util.Arrays;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** A value for each setting of a {@link SettingsTable}. Immutable. Reading a value is one read of an array. */
public final class SettingValues {
    private final SettingsTable table;

    /** NaN where an optional setting has not been given. */
    private final double[] given;

    /** The given numbers, with the defaults filled in. */
    private final double[] numbers;

    private final @Nullable Object[] objects;

    /** 0 until it is first asked for. Threads that race for it store the same value. */
    private int hash;

    SettingValues(SettingsTable table, double[] given, @Nullable Object[] objects) {
        this.table = table;
        this.given = given;
        this.objects = objects;
        numbers = given.clone();
        for (int index = 0; index < given.length; index++) {
            if (Double.isNaN(given[index])) {
                numbers[index] = table.numbers.get(index).byDefault().applyAsDouble(this);
            }
        }
    }

    public double get(NumberSetting setting) {
        return numbers[setting.index()];
    }

    public boolean isOn(NumberSetting flag) {
        return get(flag) != 0;
    }

    public boolean isGiven(NumberSetting setting) {
        return !Double.isNaN(given[setting.index()]);
    }

    public double givenOr(NumberSetting setting, double otherwise) {
        return isGiven(setting) ? get(setting) : otherwise;
    }

    public <T> T get(ObjectSetting<T> setting) {
        return Objects.requireNonNull(find(setting));
    }

    /** For a setting that may be null. */
    @SuppressWarnings("unchecked") // Only a T is ever stored at that index.
    public <T> @Nullable T find(ObjectSetting<T> setting) {
        return (T) objects[setting.index()];
    }

    /** Checks the value against the setting's range. -0 becomes 0, so that equal numbers have equal bits. */
    public SettingValues with(NumberSetting setting, double value) {
        return withUnchecked(setting, setting.range().check(setting.name(), value) + 0.0);
    }

    public SettingValues with(NumberSetting flag, boolean on) {
        return with(flag, on ? 1 : 0);
    }

    public <T> SettingValues with(ObjectSetting<T> setting, T value) {
        return withNullable(setting, Objects.requireNonNull(value, "this setting cannot be null"));
    }

    /** For a setting that may be null. */
    public <T> SettingValues withNullable(ObjectSetting<T> setting, @Nullable T value) {
        @Nullable Object[] changed = objects.clone();
        changed[setting.index()] = value;
        return new SettingValues(table, given, changed);
    }

    /** Adds or replaces one entry of a setting that is a map. */
    public <V> SettingValues withEntry(ObjectSetting<SortedMap<String, V>> setting, String name, V value) {
        SortedMap<String, V> entries = new TreeMap<>(get(setting));
        entries.put(name, value);
        return with(setting, entries);
    }

    /** Takes an optional setting that was given its own default as not given. */
    public SettingValues unsetIfDefault(NumberSetting setting) {
        boolean isDefault = given[setting.index()] == setting.byDefault().applyAsDouble(this);
        return isDefault ? withUnchecked(setting, Double.NaN) : this;
    }

    /** Takes each setting that has not been given from the fallback. */
    public SettingValues orElse(SettingValues fallback) {
        double[] filled = new double[given.length];
        Arrays.setAll(filled, index -> Double.isNaN(given[index]) ? fallback.given[index] : given[index]);
        @Nullable Object[] chosen = objects.clone();
        Arrays.setAll(chosen, index -> objects[index] == null ? fallback.objects[index] : objects[index]);
        return new SettingValues(table, filled, chosen);
    }

    /** Adds a field for each given setting to the open record. */
    public RecordWriter write(RecordWriter record) {
        for (int index = 0; index < table.fields.size(); index++) {
            SavedField field = table.fields.get(index);
            if (field.applies().test(this)) {
                field.writer().accept(this, record);
            }
        }
        return record;
    }

    /** Returns these values, changed by those that the record has. */
    public SettingValues read(SavedRecord saved) {
        SettingValues values = this;
        for (SavedField field : table.fields) {
            if (saved.has(field.name()) && field.applies().test(values)) {
                values = field.reader().apply(values, saved);
            }
        }
        return values;
    }

    public boolean equalsExcept(NumberSetting setting, SettingValues other) {
        for (int index = 0; index < given.length; index++) {
            if (index != setting.index()
                    && Double.doubleToLongBits(given[index]) != Double.doubleToLongBits(other.given[index])) {
                return false;
            }
        }
        return Arrays.equals(objects, other.objects);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof SettingValues that
                && Arrays.equals(given, that.given)
                && Arrays.equals(objects, that.objects);
    }

    /** The hash is equal in every run, and on every machine. */
    @Override
    public int hashCode() {
        int result = hash;
        if (result == 0) {
            result = Arrays.hashCode(given);
            for (ObjectSetting<?> setting : table.objects) {
                result = 31 * result + hashOf(setting);
            }
            hash = result;
        }
        return result;
    }

    private <T> int hashOf(ObjectSetting<T> setting) {
        T value = find(setting);
        return value == null ? 0 : setting.hash().applyAsInt(value);
    }

    private SettingValues withUnchecked(NumberSetting setting, double value) {
        double[] changed = given.clone();
        changed[setting.index()] = value;
        return new SettingValues(table, changed, objects);
    }
}
