package dev.drover.formats.internal.level;

import com.fasterxml.jackson.databind.JsonNode;
import dev.drover.formats.Assets;
import dev.drover.formats.internal.text.ReadException;
import dev.drover.internal.Messages;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Tells the files of Tiled and LDtk apart, and hands each to its reader. */
public final class LevelFiles {
    private static final int MAX_LISTED = 8;

    private LevelFiles() {}

    /** Reads a level. {@code name} picks one of an LDtk project, as in "Cave" or "Underworld/Cave". */
    public static EditorLevel read(Assets assets, String path, @Nullable String name) {
        refuseIfNoMap(assets, path);
        LevelSource source = new LevelSource(assets, path);
        JsonNode root = source.read(path);
        if (isLdtk(root)) {
            return new EditorLevel(source, source.checked(() -> new LdtkReader(source, root).read(name)), Map.of());
        } else if (root.has("tilewidth") && !root.has("orientation")) {
            throw source.error("this is a Tiled tileset, and not a map; give a map that uses it");
        } else if (!root.has("tilewidth")) {
            throw source.error("this is neither a Tiled map nor an LDtk project");
        } else if (name != null) {
            throw source.error(
                    "a Tiled map is one level, so it has no level " + Messages.quote(name) + "; leave that out");
        }
        return new EditorLevel(source, source.checked(() -> new TiledReader(source, root).read()), Map.of());
    }

    /** Tells whether {@link #read} takes the file, by its ending or, for ".json", by its keys. */
    public static boolean isLevel(Assets assets, String path) {
        try {
            JsonNode root = path.matches("(?is).*\\.json") ? JsonTrees.read(assets, path) : null;
            return root == null
                    ? path.matches("(?is).*\\.(tmx|tmj|xml|ldtkl?)")
                    : isLdtk(root) || root.has("tilewidth");
        } catch (ReadException notJson) {
            return false;
        }
    }

    /** Refuses the files that Tiled keeps beside its maps, and says what each is. */
    public static void refuseIfNoMap(Assets assets, String path) {
        String problem = switch (path.substring(path.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT)) {
            case "tsx", "tsj" -> "tileset, and not a map; give a map that uses it";
            case "tx", "tj" -> "template, and not a map; give a map that uses it";
            case "tiled-project" ->
                "project, and not a map; give one of its maps, and name the project with --project, or \"project\" in"
                        + " a scenario";
            case "world" -> "world, which only places maps; give one of those" + mapsOf(JsonTrees.read(assets, path));
            default -> "";
        };
        if (!problem.isEmpty()) {
            throw new ReadException(path, 0, "this is a Tiled " + problem);
        }
    }

    private static String mapsOf(JsonNode world) {
        List<String> maps = world.path("maps").findValuesAsText("fileName");
        return maps.isEmpty()
                ? ""
                : maps.stream()
                        .limit(MAX_LISTED)
                        .map(Messages::quote)
                        .collect(Collectors.joining(", ", ": ", maps.size() > MAX_LISTED ? ", ..." : ""));
    }

    private static boolean isLdtk(JsonNode root) {
        return root.has("levels") || root.has("layerInstances");
    }
}
