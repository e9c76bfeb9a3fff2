package dev.drover.formats.internal.level;

import com.fasterxml.jackson.databind.JsonNode;
import dev.drover.formats.internal.text.Messages;
import dev.drover.geometry.Vec2;

/** Reads the numbers of a level, which may be text in a tree that came from XML. */
final class JsonNumbers {
    private JsonNumbers() {}

    /** Reads a number of at most a billion. A missing one is 0. */
    static double number(JsonNode owner, String key, LevelData level) {
        return number(owner.path(key), level, key);
    }

    static double number(JsonNode value, LevelData level, String name) {
        double number = value.isMissingNode() || value.isNull() ? 0 : value.asDouble(Double.NaN);
        if (!(Math.abs(number) <= 1e9)) {
            throw level.error(
                    name + " must be a number of at most a billion, but is " + Messages.quote(value.asText()));
        }
        return number;
    }

    static double size(JsonNode owner, String key, LevelData level) {
        double size = number(owner, key, level);
        if (size < 1 || size != Math.rint(size)) {
            throw level.error(key + " must be a whole number above 0, but is "
                    + Messages.quote(owner.path(key).asText()));
        }
        return size;
    }

    static Vec2 pair(JsonNode owner, String xKey, String yKey, LevelData level) {
        return new Vec2(number(owner, xKey, level), number(owner, yKey, level));
    }
}
