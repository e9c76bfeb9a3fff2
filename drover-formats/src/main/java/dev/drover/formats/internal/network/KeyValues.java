package dev.drover.formats.internal.network;

import dev.drover.formats.internal.text.Coordinates;
import dev.drover.formats.internal.text.TextFile;
import dev.drover.formats.internal.text.YamlValue;
import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.htn.Blackboard;
import dev.drover.htn.BoolKey;
import dev.drover.htn.IntKey;
import dev.drover.htn.Key;
import dev.drover.htn.Keys;
import dev.drover.htn.Node;
import dev.drover.htn.RealKey;
import dev.drover.internal.Messages;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Finds the keys of a blackboard by name, and reads values of their types. */
public final class KeyValues {
    private KeyValues() {}

    static Key<?> find(YamlValue name, Keys keys) {
        if (keys.has(name.text())) {
            return keys.get(name.text());
        }
        Map<String, Key<?>> known = new LinkedHashMap<>();
        for (Key<?> key : keys.all()) {
            known.put(key.name(), key);
        }
        return name.pick("key", known);
    }

    /** Finds the key that an entry of a map such as {@code set} writes to. An unknown name is reported at the value. */
    public static Key<?> find(String name, YamlValue value, Keys keys) {
        return find(value.part("the key", "\"" + name + "\""), keys);
    }

    /** Reads a value of the key's type. An empty one gives null, which clears any key but a boolean or a number. */
    static <T> @Nullable T valueFor(Key<T> key, YamlValue value) {
        Class<T> type = key.type();
        if (key instanceof BoolKey) {
            return type.cast(value.bool());
        } else if (key instanceof IntKey) {
            return type.cast(wholeNumberFor(key, value));
        } else if (key instanceof RealKey) {
            return type.cast(value.number());
        } else if (value.isEmpty()) {
            return null;
        } else if (!key.choices().isEmpty()) {
            Map<String, T> words = new LinkedHashMap<>();
            for (T choice : key.choices()) {
                words.put(
                        choice instanceof Enum<?> constant ? Messages.camelCase(constant.name()) : choice.toString(),
                        choice);
            }
            return value.pick("such " + key + " as", words);
        } else if (type == String.class) {
            return type.cast(value.is("") ? "" : value.text());
        } else if (type == Vec2.class || type == Vec3.class) {
            return type.cast(type == Vec2.class ? Coordinates.point(value).xy() : Coordinates.point(value));
        }
        throw value.error("the key " + Messages.quote(key.name())
                + " holds an agent or an object of the game, so a file can only clear it with null");
    }

    static int wholeNumberFor(Key<?> key, YamlValue value) {
        if (value.number() != Math.rint(value.number())) {
            throw value.error("the key " + Messages.quote(key.name())
                    + " holds whole numbers; give it a first value with a point, as in 0.0");
        }
        return (int) value.wholeNumber(Integer.MIN_VALUE, Integer.MAX_VALUE);
    }

    /** Adds the effect of writing the value to a task. */
    static <T> Node withValue(Node task, Key<T> key, YamlValue value) {
        return task.set(key, valueFor(key, value));
    }

    /** Reads a text of the form "key=value". */
    public static Consumer<Blackboard> assignment(TextFile source, Keys keys) {
        String text = source.text();
        int sign = text.indexOf('=');
        if (sign < 0) {
            throw source.error(0, Messages.quote(text) + " must have the form key=value");
        }
        Key<?> key = find(YamlValue.parse(source, "the key", text.substring(0, sign)), keys);
        return write(key, YamlValue.parse(source, key.name(), text.substring(sign + 1)));
    }

    /** Reads the value now, and returns the action that writes it. */
    public static <T> Consumer<Blackboard> write(Key<T> key, YamlValue written) {
        T value = valueFor(key, written);
        return blackboard -> blackboard.set(key, value);
    }
}
