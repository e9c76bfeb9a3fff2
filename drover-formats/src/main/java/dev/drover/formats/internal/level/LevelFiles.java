package dev.drover.formats.internal.level;

import com.fasterxml.jackson.databind.JsonNode;
import dev.drover.formats.Assets;
import dev.drover.formats.internal.text.Messages;
import dev.drover.formats.internal.text.ReadException;
import org.jspecify.annotations.Nullable;

/** Tells the files of Tiled and LDtk apart, and hands each to its reader. */
public final class LevelFiles {
    private LevelFiles() {}

    /** Reads a level. {@code name} picks one of an LDtk project, as in "Cave" or "Underworld/Cave". */
    public static LevelData read(Assets assets, String path, @Nullable String name) {
        LevelData level = new LevelData(path);
        JsonNode root = JsonTrees.read(assets, path);
        if (isLdtk(root)) {
            new LdtkReader(assets, level).read(root, name);
        } else if (!root.has("tilewidth") || !root.has("orientation")) {
            throw level.error("this is neither a Tiled map nor an LDtk project");
        } else if (name != null) {
            throw level.error(
                    "a Tiled map is one level, so it has no level " + Messages.quote(name) + "; leave that out");
        } else {
            new TiledReader(assets, level, root).read();
        }
        return level;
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

    private static boolean isLdtk(JsonNode root) {
        return root.has("levels") || root.has("layerInstances");
    }
}
