package dev.drover.level.internal;

import dev.drover.internal.Messages;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/**
 * How a game marks its walls.
 *
 * @param layers the names or paths of the layers that hold walls
 * @param marks if there are any, a wall's tile has one of these properties, classes or tags, or a property "name=value"
 * @param usesTileShapes whether a tile blocks by its collision shapes, and not its whole cell
 */
public record WallRule(List<String> layers, List<String> marks, boolean usesTileShapes) {
    /** What the rule asks of a layer. */
    enum LayerRole {
        /** It has no walls, but for what its own properties make so. */
        NONE,
        /** Its walls are what has a mark or a collision shape. */
        SEARCHED,
        /** It is named. Its tiles are walls unless marks or collision shapes pick among them, and so are its shapes. */
        NAMED
    }

    public WallRule {
        layers = List.copyOf(layers);
        marks = List.copyOf(marks);
    }

    /**
     * Returns the role of each layer by its path, and refuses an unknown name. Unless a layer of cells is named, marks
     * and collision shapes count in all layers.
     */
    Map<String, LayerRole> rolesIn(LevelData level) {
        Set<String> all = level.paths();
        Set<String> named = new HashSet<>();
        for (String name : layers) {
            Set<String> paths = pathsNamed(name, all);
            if (paths.isEmpty()) {
                throw new IllegalArgumentException(
                        "there is no layer " + Messages.quote(name) + "; " + Messages.suggest(name, all));
            }
            named.addAll(paths);
        }
        boolean searchesAll = (usesTileShapes || !marks.isEmpty())
                && level.cellLayers().stream().noneMatch(layer -> named.contains(layer.path()));
        Map<String, LayerRole> roles = new HashMap<>();
        for (String path : all) {
            roles.put(path, named.contains(path) ? LayerRole.NAMED : searchesAll ? LayerRole.SEARCHED : LayerRole.NONE);
        }
        return roles;
    }

    /** Finds the layers with that name or else the layers in such a group. A leading "/" means the top level. */
    private static Set<String> pathsNamed(String name, Set<String> paths) {
        boolean isFromTop = name.startsWith("/") && !paths.contains(name);
        String tail = isFromTop ? name : "/" + name;
        Set<String> own = new HashSet<>();
        Set<String> inGroup = new HashSet<>();
        for (String path : paths) {
            String whole = "/" + path;
            if (isFromTop ? whole.equals(tail) : whole.endsWith(tail)) {
                own.add(path);
            } else if (isFromTop ? whole.startsWith(tail + "/") : whole.contains(tail + "/")) {
                inGroup.add(path);
            }
        }
        return own.isEmpty() ? inGroup : own;
    }

    /** Refuses a mark that none of these names and properties has, since a misspelt one would open every wall. */
    void requireKnown(Set<String> names, Map<String, Set<String>> valuesByProperty) {
        for (String mark : marks) {
            if (names.contains(mark) || valuesByProperty.containsKey(mark)) {
                continue;
            }
            String property = propertyOf(mark);
            Set<String> values = valuesByProperty.get(property);
            if (values == null) {
                Set<String> known = new TreeSet<>(names);
                known.addAll(valuesByProperty.keySet());
                throw new IllegalArgumentException("nothing in the level has the property, class or tag "
                        + Messages.quote(property) + "; " + Messages.suggest(property, known));
            } else if (values.stream().noneMatch(value -> asksFor(mark, value))) {
                throw new IllegalArgumentException("nothing in the level has the value " + Messages.quote(valueOf(mark))
                        + " for " + Messages.quote(property) + "; " + Messages.suggest(valueOf(mark), values));
            }
        }
    }

    /** Tells whether a tile, an object or a shape with these names and values is marked. All are if no mark is set. */
    boolean isMarked(List<String> names, Material material) {
        return marks.isEmpty() || marks.stream().anyMatch(mark -> has(mark, names, material));
    }

    /** Tells whether one of the marks is a property that is false here. */
    boolean isSpared(Material material) {
        return marks.stream()
                .map(material.properties()::get)
                .anyMatch(value -> value != null && Material.isFalse(value));
    }

    private static boolean has(String mark, List<String> names, Material material) {
        String value = material.properties().get(mark);
        if (value != null) {
            return !Material.isFalse(value);
        }
        String given = material.properties().get(propertyOf(mark));
        return given == null ? names.contains(mark) : asksFor(mark, given);
    }

    private static boolean asksFor(String mark, String value) {
        return value.trim().equalsIgnoreCase(valueOf(mark));
    }

    private static String propertyOf(String mark) {
        return mark.contains("=") ? mark.substring(0, mark.indexOf('=')).trim() : mark;
    }

    private static String valueOf(String mark) {
        return mark.substring(mark.indexOf('=') + 1).trim();
    }
}
