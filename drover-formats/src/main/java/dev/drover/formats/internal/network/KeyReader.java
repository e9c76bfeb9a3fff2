package dev.drover.formats.internal.network;

import dev.drover.formats.internal.text.Coordinates;
import dev.drover.formats.internal.text.YamlMap;
import dev.drover.formats.internal.text.YamlValue;
import dev.drover.htn.Key;
import dev.drover.htn.Keys;
import dev.drover.senses.Contacts;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;

/** Declares the {@code keys} of a network file. */
final class KeyReader {
    private static final int MAX_KEYS = 10_000;

    private KeyReader() {}

    static void declareAll(YamlValue all, Keys keys) {
        // Keys are sorted by name, so that the order of the entries makes no difference.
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

    private static Key<?> declare(String name, YamlValue first, Keys keys) {
        if (first.isMap()) {
            return declareUnset(name, first.map("type", "oneOf"), keys);
        } else if (first.isBoolean()) {
            return keys.addBool(name, first.bool());
        } else if (first.isNumber()) {
            return first.text().matches("[-+]?[0-9]+")
                    ? keys.addInt(name, (int) first.wholeNumber(Integer.MIN_VALUE, Integer.MAX_VALUE))
                    : keys.addReal(name, first.number());
        } else if (first.isList()) {
            return Coordinates.isPair(first)
                    ? keys.addVec2(name, Coordinates.point(first).xy())
                    : keys.addVec3(name, Coordinates.point(first));
        } else if (first.isEmpty()) {
            throw first.mustBe(
                    "its first value, or for one that starts unset {type: point}, {type: agent} or {type: text}");
        }
        return keys.addText(name, first.is("") ? "" : first.text());
    }

    private static Key<?> declareUnset(String name, YamlMap declaration, Keys keys) {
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
        types.put("contacts", () -> Contacts.addKey(keys, name));
        types.put("text", () -> keys.addText(name, null));
        return declaration.get("type").pick("type", types).get();
    }
}
