package dev.drover.formats.internal.level;

import dev.drover.internal.Messages;
import dev.drover.level.internal.CellLayer;
import dev.drover.level.internal.LevelData;
import dev.drover.level.internal.LevelProperties;
import dev.drover.level.internal.LevelShape;
import dev.drover.level.internal.LevelTile;
import dev.drover.level.internal.Material;
import dev.drover.level.internal.WallRule;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** Guesses how a level marks its walls, from the names that games commonly use. */
public final class WallHints {
    /** These match a name whose words have been set apart by spaces. */
    private static final Pattern BLOCKS = Pattern.compile(
            "\\b(collid\\w*|collis\\w*|(solid|block|wall|obstacle|barrier|hitbox)(s|es|ed|er|ers|ing)?|obstruct\\w*|impass\\w*|unwalk\\w*)\\b");

    private static final Pattern DENIES = Pattern.compile("\\b(no|non|not)\\b");
    private static final Pattern LETS_THROUGH = Pattern.compile("(?i)(is|can)?_?(walk|walkable|passable|traversable)");

    /**
     * One way to read the walls.
     *
     * @param reason what was found, as a sentence without its full stop
     */
    public record Hint(String reason, WallRule rule) {}

    /** Counts the cells and objects that have something. */
    private static final class Tally {
        private long cells;
        private long objects;

        void add(long count, boolean isCell) {
            cells += isCell ? count : 0;
            objects += isCell ? 0 : count;
        }

        String what() {
            String ofCells = cells + (cells == 1 ? " cell" : " cells");
            String ofObjects = objects + (objects == 1 ? " object" : " objects");
            return objects == 0 ? ofCells : cells == 0 ? ofObjects : ofCells + " and " + ofObjects;
        }
    }

    private final Map<String, Map<String, String>> classes;
    private final Map<String, Tally> byProperty = new TreeMap<>();
    private final Map<String, Tally> byName = new TreeMap<>();
    private final Map<String, Tally> byLayer = new LinkedHashMap<>();
    private final Tally withShapes = new Tally();

    WallHints(LevelData level, Map<String, Map<String, String>> classes) {
        this.classes = classes;
        for (CellLayer layer : level.cellLayers()) {
            IdentityHashMap<LevelTile, long[]> counts = new IdentityHashMap<>();
            layer.cells().forEach((column, row, tile) -> counts.computeIfAbsent(tile, fresh -> new long[1])[0]++);
            counts.forEach((tile, count) -> {
                count(layer.path(), layer.properties().merge(tile.properties()), count[0], true);
                if (!tile.shapes().isEmpty()) {
                    withShapes.add(count[0], true);
                }
                if (tile.fillsCell() && suggestsWalls(layer.path())) {
                    tallyOf(layer.path(), byLayer).add(count[0], true);
                }
            });
        }
        level.objectLayers().forEach((path, shapes) -> shapes.forEach(shape -> count(path, shape)));
    }

    /** Returns the likeliest way first. */
    List<Hint> all() {
        List<Hint> hints = new ArrayList<>();
        byProperty.forEach((mark, tally) -> hints.add(byMark(tally.what() + " with the property ", mark)));
        byLayer.forEach((path, tally) -> hints.add(new Hint(
                tally.what() + " in the layer " + Messages.quote(path),
                new WallRule(List.of(path), List.of(), false))));
        if (withShapes.cells + withShapes.objects > 0) {
            hints.add(new Hint(withShapes.what() + " with collision shapes", new WallRule(List.of(), List.of(), true)));
        }
        byName.forEach((mark, tally) -> hints.add(byMark(tally.what() + " with the class, tag or name ", mark)));
        return hints;
    }

    private static Hint byMark(String reason, String mark) {
        return new Hint(reason + Messages.quote(mark), new WallRule(List.of(), List.of(mark), false));
    }

    private void count(String layer, LevelShape object) {
        List<LevelShape> tileShapes = object.tileShapes();
        if (tileShapes != null && !tileShapes.isEmpty()) {
            withShapes.add(1, false);
        }
        if (!object.footprint().isEmpty()) {
            count(layer, object.properties(), 1, false);
            if (suggestsWalls(layer)) {
                tallyOf(layer, byLayer).add(1, false);
            }
        }
    }

    private void count(String layer, LevelProperties properties, long count, boolean isCell) {
        properties
                .values(classes)
                .forEach((name, value) -> markOf(name, value)
                        .ifPresent(mark -> tallyOf(mark, byProperty).add(count, isCell)));
        // The names of the layer and its groups have a hint of their own.
        properties.names().stream()
                .distinct()
                .filter(name -> suggestsWalls(name) && !name.contains("/"))
                .filter(name -> !("/" + layer + "/").contains("/" + name + "/"))
                .forEach(name -> tallyOf(name, byName).add(count, isCell));
    }

    private static Tally tallyOf(String key, Map<String, Tally> tallies) {
        return tallies.computeIfAbsent(key, fresh -> new Tally());
    }

    private static Optional<String> markOf(String name, String value) {
        if (Material.isFalse(value)) {
            return LETS_THROUGH.matcher(name).matches() ? Optional.of(name + "=" + value.trim()) : Optional.empty();
        } else if (suggestsWalls(name)) {
            return Optional.of(name);
        }
        return value.matches("\\w+") && suggestsWalls(value) ? Optional.of(name + "=" + value) : Optional.empty();
    }

    private static boolean suggestsWalls(String name) {
        String words =
                name.replaceAll("(?<=\\p{Ll})(?=\\p{Lu})|[^\\p{L}]+", " ").toLowerCase(Locale.ROOT);
        return BLOCKS.matcher(words).find() && !DENIES.matcher(words).find();
    }
}
