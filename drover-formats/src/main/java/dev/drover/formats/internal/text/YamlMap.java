package dev.drover.formats.internal.text;

import dev.drover.internal.Messages;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The entries of a YAML map whose keys are fixed by the format. */
public final class YamlMap {
    /** Applies a number, which the library may refuse, to something that is being built. */
    public interface NumberSetting<T> {
        T apply(T target, double number);
    }

    private final YamlValue source;
    private final Map<String, YamlValue> entries;

    public YamlMap(YamlValue source, Map<String, YamlValue> entries) {
        this.source = source;
        this.entries = entries;
    }

    public YamlValue value() {
        return source;
    }

    public boolean has(String key) {
        return entries.containsKey(key);
    }

    public YamlValue get(String key) {
        YamlValue value = entries.get(key);
        if (value == null) {
            throw source.missing("the key " + Messages.quote(key));
        }
        return value;
    }

    public List<YamlValue> list(String key) {
        return has(key) ? get(key).list() : Collections.emptyList();
    }

    public double number(String key, long min, long max, double otherwise) {
        return has(key) ? get(key).number(min, max) : otherwise;
    }

    public <T> T apply(String key, T target, BiFunction<T, YamlValue, T> setting) {
        return has(key) ? setting.apply(target, get(key)) : target;
    }

    public <T> T applyNumber(String key, T target, NumberSetting<T> setting) {
        if (!has(key)) {
            return target;
        }
        double number = get(key).number();
        return get(key).checked(() -> setting.apply(target, number));
    }

    public <T> T applyInt(String key, T target, BiFunction<T, Integer, T> setting) {
        return apply(
                key,
                target,
                (base, value) -> value.checked(
                        () -> setting.apply(base, (int) value.wholeNumber(Integer.MIN_VALUE, Integer.MAX_VALUE))));
    }

    public <T> T applyBoolean(String key, T target, BiFunction<T, Boolean, T> setting) {
        return apply(key, target, (base, value) -> value.checked(() -> setting.apply(base, value.bool())));
    }

    /** Applies a number, or infinity as YAML writes it. */
    public <T> T applyRate(String key, T target, NumberSetting<T> setting) {
        return has(key) && (get(key).is(".inf") || get(key).is("infinity"))
                ? setting.apply(target, Double.POSITIVE_INFINITY)
                : applyNumber(key, target, setting);
    }

    /** Returns which of these keys is there. Exactly one must be. */
    public String oneOf(String... keys) {
        List<String> present = new ArrayList<>(Arrays.asList(keys));
        present.retainAll(entries.keySet());
        if (present.size() != 1) {
            throw source.missing("exactly one of " + String.join(", ", keys)
                    + (present.isEmpty() ? "" : ", but has " + String.join(" and ", present)));
        }
        return present.get(0);
    }

    /** Refuses {@code key} unless it is {@code wanted}. The error names the partners that it goes with. */
    public void allowOnly(String key, boolean wanted, String... partners) {
        if (has(key) && !wanted) {
            throw get(key).error("it goes only with "
                    + Stream.of(partners).map(Messages::quote).collect(Collectors.joining(" or ")) + "; remove it");
        }
    }
}
