package dev.drover.formats;

import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.htn.BoolKey;
import dev.drover.htn.Decorator;
import dev.drover.htn.IntKey;
import dev.drover.htn.Key;
import dev.drover.htn.Keys;
import dev.drover.htn.NumberKey;
import dev.drover.htn.RealKey;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads the keys of a network file, their values, and conditions on them. */
final class KeyReader {
    private static final int MAX_KEYS = 10_000;
    private static final int MAX_CONDITION_LENGTH = 1000;
    private static final Pattern COMPARISON = Pattern.compile("([^=!<>]+)([=!<>]+)(.*)", Pattern.DOTALL);
    private static final Pattern IS_SET = Pattern.compile("(.*\\S)\\s+is\\s+(set|unset)\\s*", Pattern.DOTALL);

    private KeyReader() {}

    static void declareAll(YamlValue all, Keys keys) throws BadFileException {
        // By name, so that the order of the entries makes no difference.
        Map<String, YamlValue> entries = new TreeMap<>(all.entries());
        if (entries.size() > MAX_KEYS) {
            throw all.error("a file has at most " + MAX_KEYS + " keys");
        }
        for (Map.Entry<String, YamlValue> entry : entries.entrySet()) {
            if (keys.has(entry.getKey())) {
                throw entry.getValue()
                        .error("this key is built in or declared by the game; remove it, or give yours another name");
            }
            entry.getValue().checked(() -> declare(entry.getKey(), entry.getValue(), keys));
        }
    }

    static Key<?> find(YamlValue name, Keys keys) throws BadFileException {
        if (keys.has(name.text())) {
            return keys.get(name.text());
        }
        Map<String, Key<?>> known = new LinkedHashMap<>();
        for (Key<?> key : keys.all()) {
            known.put(key.name(), key);
        }
        return name.pick("key", known);
    }

    /** Null for an empty value, which clears a key that is neither a boolean nor a number. */
    static <T> @Nullable T valueFor(Key<T> key, YamlValue value) throws BadFileException {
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
            return type.cast(type == Vec2.class ? value.point().xy() : value.point());
        }
        throw value.error("the key " + Messages.quote(key.name())
                + " holds an agent or an object of the game, so a file can only clear it with null");
    }

    static int wholeNumberFor(Key<?> key, YamlValue value) throws BadFileException {
        if (value.number() != Math.rint(value.number())) {
            throw value.error("the key " + Messages.quote(key.name())
                    + " holds whole numbers; give it a first value with a point, as in 0.0");
        }
        return (int) value.wholeNumber(Integer.MIN_VALUE, Integer.MAX_VALUE);
    }

    /** As in "ammo > 0" or "enemy is set". */
    static Decorator condition(YamlValue written, Keys keys) throws BadFileException {
        String form = "a condition: a key, one of == != < <= > >= and a value, or a key and \"is set\" or \"is unset\"";
        if (written.isList()
                || written.isMap()
                || written.isEmpty()
                || written.text().length() > MAX_CONDITION_LENGTH) {
            throw written.mustBe(form);
        }
        Matcher comparison = COMPARISON.matcher(written.text());
        Matcher isSet = IS_SET.matcher(written.text());
        if (comparison.matches()
                && comparison.group(2).matches("[=!]=|[<>]=?")
                && !comparison.group(3).trim().isEmpty()) {
            Key<?> key = find(written.part("the key", comparison.group(1)), keys);
            return comparison(
                    key,
                    comparison.group(2),
                    written.part(key + " in " + Messages.quote(written.text()), comparison.group(3)));
        } else if (isSet.matches()) {
            Key<?> key = find(written.part("the key", isSet.group(1)), keys);
            return isSet.group(2).equals("set") ? key.isSet() : key.isUnset();
        }
        throw written.mustBe(form);
    }

    private static <T> Decorator comparison(Key<T> key, String sign, YamlValue value) throws BadFileException {
        if (sign.equals("==") || sign.equals("!=")) {
            T wanted = valueFor(key, value);
            if (wanted == null) {
                return sign.equals("==") ? key.isUnset() : key.isSet();
            }
            return sign.equals("==") ? key.is(wanted) : key.isNot(wanted);
        }
        if (!(key instanceof NumberKey<?> number)) {
            throw value.error("the key " + Messages.quote(key.name()) + " is not a number; compare it with == or !=");
        }
        return switch (sign) {
            case "<" -> number.below(value.number());
            case "<=" -> number.atMost(value.number());
            case ">" -> number.above(value.number());
            default -> number.atLeast(value.number());
        };
    }

    private static Key<?> declare(String name, YamlValue first, Keys keys) throws BadFileException {
        if (first.isMap()) {
            return declareUnset(name, first.map("type", "oneOf"), keys);
        } else if (first.isBoolean()) {
            return keys.addBool(name, first.bool());
        } else if (first.isNumber()) {
            return first.text().matches("[-+]?[0-9]+")
                    ? keys.addInt(name, (int) first.wholeNumber(Integer.MIN_VALUE, Integer.MAX_VALUE))
                    : keys.addReal(name, first.number());
        } else if (first.isList()) {
            return first.list().size() == 2
                    ? keys.addVec2(name, first.point().xy())
                    : keys.addVec3(name, first.point());
        } else if (first.isEmpty()) {
            throw first.mustBe(
                    "its first value, or for one that starts unset {type: point}, {type: agent} or {type: text}");
        }
        return keys.addText(name, first.is("") ? "" : first.text());
    }

    private static Key<?> declareUnset(String name, YamlMap declaration, Keys keys) throws BadFileException {
        if (declaration.oneOf("type", "oneOf").equals("oneOf")) {
            List<String> words = new ArrayList<>();
            for (YamlValue word : declaration.list("oneOf")) {
                words.add(word.text());
            }
            return keys.addOneOf(name, words);
        }
        Map<String, Supplier<Key<?>>> types = new LinkedHashMap<>();
        types.put("point", () -> keys.addVec3(name, null));
        types.put("agent", () -> keys.addAgent(name));
        types.put("text", () -> keys.addText(name, null));
        return declaration.get("type").pick("type", types).get();
    }
}
