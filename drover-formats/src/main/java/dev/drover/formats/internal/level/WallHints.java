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
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Guesses how a level marks its walls, from the names that games commonly use. */
public final class WallHints {
    private static final Pattern BLOCKS =
            Pattern.compile("(?i)collid|collis|solid|block|wall|obstacle|obstruct|barrier|impass|unwalk|hitbox");
    private static final Pattern LETS_THROUGH = Pattern.compile("(?i)(is|can)?_?(walk|walkable|passable|traversable)");

    /**
     * One way to read the walls.
     *
     * @param reason what was found, as a sentence without its full stop
     */
    public record Hint(String reason, WallRule rule) {}

    /** Counts the cells and objects that have something, and lists their layers. */
    private static final class Tally {
        private long cells;
        private long objects;
        private final Set<String> layers = new LinkedHashSet<>();

        void add(String layer, long count, boolean isCell) {
            layers.add(layer);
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
    private final Tally inWallLayers = new Tally();
    private final Tally withShapes = new Tally();

    WallHints(LevelData level, Map<String, Map<String, String>> classes) {
        this.classes = classes;
        for (CellLayer layer : level.cellLayers()) {
            IdentityHashMap<LevelTile, long[]> counts = new IdentityHashMap<>();
            layer.cells().forEach((column, row, tile) -> counts.computeIfAbsent(tile, fresh -> new long[1])[0]++);
            counts.forEach((tile, count) -> {
                count(layer.path(), layer.properties().merge(tile.properties()), count[0], true);
                if (!tile.shapes().isEmpty()) {
                    withShapes.add(layer.path(), count[0], true);
                }
                if (tile.fillsCell() && isWallLayer(layer.path())) {
                    inWallLayers.add(layer.path(), count[0], true);
                }
            });
        }
        level.objectLayers().forEach((path, shapes) -> shapes.forEach(shape -> count(path, shape)));
    }

    /** Returns the likeliest way first. */
    List<Hint> all() {
        List<Hint> hints = new ArrayList<>();
        byProperty.forEach((mark, tally) -> hints.add(byMark(tally.what() + " with the property ", mark)));
        if (!inWallLayers.layers.isEmpty()) {
            List<String> layers = List.copyOf(inWallLayers.layers);
            hints.add(new Hint(
                    inWallLayers.what()
                            + (layers.size() == 1 ? " in the layer " : " in the layers ")
                            + layers.stream().map(Messages::quote).collect(Collectors.joining(", ")),
                    new WallRule(layers, List.of(), false)));
        }
        if (!withShapes.layers.isEmpty()) {
            hints.add(new Hint(
                    withShapes.what() + " whose tiles have collision shapes",
                    new WallRule(List.of(), List.of(), true)));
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
            withShapes.add(layer, 1, false);
        }
        if (!object.footprint().isEmpty()) {
            count(layer, object.properties(), 1, false);
            if (isWallLayer(layer)) {
                inWallLayers.add(layer, 1, false);
            }
        }
    }

    private void count(String layer, LevelProperties properties, long count, boolean isCell) {
        properties
                .values(classes)
                .forEach((name, value) -> markOf(name, value)
                        .ifPresent(mark -> byProperty
                                .computeIfAbsent(mark, fresh -> new Tally())
                                .add(layer, count, isCell)));
        // The names of the layer and its groups have a hint of their own.
        properties.names().stream()
                .distinct()
                .filter(name -> BLOCKS.matcher(name).find() && !name.contains("/"))
                .filter(name -> !("/" + layer + "/").contains("/" + name + "/"))
                .forEach(name ->
                        byName.computeIfAbsent(name, fresh -> new Tally()).add(layer, count, isCell));
    }

    private static Optional<String> markOf(String name, String value) {
        if (Material.isFalse(value)) {
            return LETS_THROUGH.matcher(name).matches() ? Optional.of(name + "=" + value.trim()) : Optional.empty();
        } else if (BLOCKS.matcher(name).find()) {
            return Optional.of(name);
        }
        return value.matches("\\w+") && BLOCKS.matcher(value).lookingAt()
                ? Optional.of(name + "=" + value)
                : Optional.empty();
    }

    private static boolean isWallLayer(String path) {
        return BLOCKS.matcher(path).find();
    }
}
