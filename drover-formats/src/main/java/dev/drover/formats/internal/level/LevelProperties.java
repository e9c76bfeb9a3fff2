package dev.drover.formats.internal.level;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * The custom properties of a layer, a tile or an object, with those that it inherits.
 *
 * @param names the layers, classes and identifiers by which a legend may give it more
 */
record LevelProperties(List<String> names, Map<String, String> values) {
    static final LevelProperties NONE = new LevelProperties(List.of(), Map.of());

    static LevelProperties named(String... names) {
        return new LevelProperties(List.of(names), Map.of());
    }

    /** Combines two sets of properties. The other's values win. */
    LevelProperties merge(LevelProperties other) {
        List<String> allNames = new ArrayList<>(names);
        allNames.addAll(other.names);
        Map<String, String> all = new TreeMap<>(values);
        all.putAll(other.values);
        return new LevelProperties(allNames, all);
    }

    /** Applies a legend. Its values win, and among them those for the later name. */
    Map<String, String> resolve(Map<String, Map<String, String>> legend) {
        Map<String, String> all = new TreeMap<>(values);
        names.forEach(name -> all.putAll(legend.getOrDefault(name, Map.of())));
        return all;
    }
}
