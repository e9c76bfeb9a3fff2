package dev.drover.formats;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * The custom properties of something in a level, after those that it inherits.
 *
 * @param names by which a legend may give it more: layers, classes, identifiers
 */
record Traits(List<String> names, Map<String, String> properties) {
    static final Traits NONE = new Traits(List.of(), Map.of());

    static Traits named(String... names) {
        return new Traits(List.of(names), Map.of());
    }

    /** The other's properties win. */
    Traits and(Traits other) {
        List<String> allNames = new ArrayList<>(names);
        allNames.addAll(other.names);
        Map<String, String> all = new TreeMap<>(properties);
        all.putAll(other.properties);
        return new Traits(allNames, all);
    }

    /** The legend's properties win, and of those the ones for the later name. */
    Map<String, String> with(Map<String, Map<String, String>> legend) {
        Map<String, String> all = new TreeMap<>(properties);
        names.forEach(name -> all.putAll(legend.getOrDefault(name, Map.of())));
        return all;
    }
}
