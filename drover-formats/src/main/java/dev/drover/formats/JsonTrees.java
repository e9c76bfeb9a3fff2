package dev.drover.formats;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.drover.geometry.Vec2;

/** Reads a file of a level editor as a tree. Tiled's XML is given the shape of its JSON. */
final class JsonTrees {
    private static final int MAX_CHARACTERS = 32_000_000;
    private static final ObjectMapper JSON = new ObjectMapper();

    private JsonTrees() {}

    static JsonNode read(Assets assets, String path) throws BadFileException {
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

    /** A missing one is 0. */
    static double number(JsonNode owner, String key, Level level) throws BadFileException {
        return number(owner.path(key), level, key);
    }

    static double number(JsonNode value, Level level, String name) throws BadFileException {
        double number = value.isMissingNode() || value.isNull() ? 0 : value.asDouble(Double.NaN);
        if (!(Math.abs(number) <= 1e9)) {
            throw level.error(
                    name + " must be a number of at most a billion, but is " + Messages.quote(value.asText()));
        }
        return number;
    }

    static double size(JsonNode owner, String key, Level level) throws BadFileException {
        double size = number(owner, key, level);
        if (size < 1 || size != Math.rint(size)) {
            throw level.error(key + " must be a whole number above 0, but is "
                    + Messages.quote(owner.path(key).asText()));
        }
        return size;
    }

    static Vec2 pair(JsonNode owner, String xKey, String yKey, Level level) throws BadFileException {
        return new Vec2(number(owner, xKey, level), number(owner, yKey, level));
    }
}
