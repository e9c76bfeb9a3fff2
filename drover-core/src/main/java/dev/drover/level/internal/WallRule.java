package dev.drover.level.internal;

import dev.drover.internal.Messages;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * How a game marks its walls.
 *
 * @param layers the names or paths of the layers that hold walls; if there are none, marks and shapes count in all
 * @param marks if there are any, a wall has one of these properties, classes or tags, or a property "name=value"
 * @param usesTileShapes whether a tile blocks by its collision shapes, and not its whole cell
 */
public record WallRule(List<String> layers, List<String> marks, boolean usesTileShapes) {
    public WallRule {
        layers = List.copyOf(layers);
        marks = List.copyOf(marks);
    }

    /** Returns the paths of the layers in which walls are looked for. An unknown name is refused. */
    Set<String> pathsIn(LevelData level) {
        Set<String> all = level.paths();
        if (layers.isEmpty()) {
            return marks.isEmpty() && !usesTileShapes ? Set.of() : all;
        }
        Set<String> found = new HashSet<>();
        for (String name : layers) {
            Set<String> named = pathsNamed(name, all);
            if (named.isEmpty()) {
                throw new IllegalArgumentException(
                        "there is no layer " + Messages.quote(name) + "; " + Messages.suggest(name, all));
            }
            found.addAll(named);
        }
        return found;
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

    /** Refuses a mark that is none of the known names, since a misspelt one would open every wall. */
    void requireKnown(Set<String> known) {
        for (String mark : marks) {
            if (!known.contains(mark) && !known.contains(propertyOf(mark))) {
                throw new IllegalArgumentException("nothing in the level has the property, class or tag "
                        + Messages.quote(propertyOf(mark)) + "; " + Messages.suggest(propertyOf(mark), known));
            }
        }
    }

    /** Tells whether a tile, an object or a shape with these names and values is marked. All are if no mark is set. */
    boolean isMarked(List<String> names, Material material) {
        return marks.isEmpty() || marks.stream().anyMatch(mark -> has(mark, names, material));
    }

    /** Tells whether something that is marked, and lies in a layer of walls, blocks with its whole cell or outline. */
    boolean blocksWhole(boolean isTile) {
        return !marks.isEmpty() || (isTile ? !usesTileShapes : !layers.isEmpty());
    }

    private static boolean has(String mark, List<String> names, Material material) {
        String value = material.properties().get(mark);
        if (value != null) {
            return !Material.isFalse(value);
        }
        String property = propertyOf(mark);
        String given = material.properties().get(property);
        return given == null
                ? names.contains(mark)
                : given.trim()
                        .equalsIgnoreCase(mark.substring(mark.indexOf('=') + 1).trim());
    }

    private static String propertyOf(String mark) {
        return mark.contains("=") ? mark.substring(0, mark.indexOf('=')).trim() : mark;
    }
}
