package dev.drover.formats.internal.level;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.drover.formats.Assets;
import dev.drover.formats.internal.text.TextFile;

/** Reads a file of a level editor as a tree. Tiled's XML is given the shape of its JSON. */
final class JsonTrees {
    private static final int MAX_CHARACTERS = 32_000_000;
    private static final ObjectMapper JSON = new ObjectMapper();

    private JsonTrees() {}

    static JsonNode read(Assets assets, String path) {
        TextFile file = TextFile.read(assets, path, start -> MAX_CHARACTERS);
        if (path.matches("(?is).*\\.(tmx|tsx|tx|xml)")) {
            return TiledXml.read(file);
        }
        try {
            return JSON.readTree(file.text());
        } catch (JsonProcessingException wrong) {
            throw file.error(
                    wrong.getLocation() == null ? 0 : wrong.getLocation().getLineNr(),
                    "this is not valid JSON: "
                            + wrong.getOriginalMessage().replaceAll("(?s) \\((start marker|for |\\d+, from).*", "")
                            + "; save it again from its editor");
        }
    }
}
