package dev.drover.formats.internal.level;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import dev.drover.formats.Assets;
import dev.drover.formats.internal.text.ReadException;
import dev.drover.formats.internal.text.TextFile;
import java.io.IOException;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;

/** The file of a level while it is read, and the files that it names. */
final class LevelSource {
    /** Tiled carries this tileset inside itself, and leaves it in maps that were used for automapping. */
    private static final String BUILT_IN = "(qrc)?:/.*";

    private final Assets assets;
    private final TextFile file;
    private final Set<String> missing = new LinkedHashSet<>();

    LevelSource(Assets assets, String path) {
        this.assets = assets;
        file = new TextFile(path, "");
    }

    TextFile file() {
        return file;
    }

    ReadException error(String problem) {
        return file.error(0, problem);
    }

    /** Runs a part of the core's builder, and reports what that refuses as a mistake in this file. */
    <T> T checked(Supplier<T> work) {
        try {
            return work.get();
        } catch (IllegalArgumentException refused) {
            throw error(String.valueOf(refused.getMessage()));
        }
    }

    JsonNode read(String path) {
        return JsonTrees.read(assets, path);
    }

    /** Reads a tileset or a template that {@code owner} names. One that cannot be opened is empty, and is noted. */
    JsonNode readIfThere(TextFile owner, String named) {
        if (named.matches(BUILT_IN)) {
            return MissingNode.getInstance();
        }
        String path = owner.resolve(named);
        try {
            assets.open(path).close();
        } catch (IOException notThere) {
            missing.add(path);
            return MissingNode.getInstance();
        }
        return read(path);
    }

    /** Returns the paths of the tilesets and templates that could not be opened. */
    List<String> missing() {
        return List.copyOf(missing);
    }
}
