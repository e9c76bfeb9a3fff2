package dev.drover.level.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** The custom properties of a layer, a tile or an object, after those that it inherits. */
public record LevelProperties(List<PropertySource> sources) {
    public static final LevelProperties NONE = new LevelProperties(List.of());

    /**
     * What one group, layer, tile or object adds.
     *
     * @param names its name, class, tags and the like, by which a legend or a mark of walls may refer to it
     * @param type the class whose defaults lie under its values, or an empty text
     */
    public record PropertySource(List<String> names, String type, Map<String, String> values) {}

    public static LevelProperties of(List<String> names, String type, Map<String, String> values) {
        return new LevelProperties(List.of(new PropertySource(names, type, values)));
    }

    public static LevelProperties named(List<String> names) {
        return of(names, "", Map.of());
    }

    /** Combines two sets of properties. The other's values win. */
    public LevelProperties merge(LevelProperties other) {
        List<PropertySource> all = new ArrayList<>(sources);
        all.addAll(other.sources);
        return new LevelProperties(all);
    }

    public List<String> names() {
        return sources.stream()
                .flatMap(source -> source.names().stream())
                .filter(name -> !name.isEmpty())
                .collect(Collectors.toList());
    }

    /** Returns the values as the editor shows them, given the defaults of each class. */
    public Map<String, String> values(Map<String, Map<String, String>> classes) {
        Map<String, String> all = new TreeMap<>();
        for (PropertySource source : sources) {
            all.putAll(classes.getOrDefault(source.type(), Map.of()));
            all.putAll(source.values());
        }
        return all;
    }
}
