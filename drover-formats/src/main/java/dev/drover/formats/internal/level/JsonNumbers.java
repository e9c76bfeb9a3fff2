package dev.drover.formats.internal.level;

import com.fasterxml.jackson.databind.JsonNode;
import dev.drover.geometry.Vec2;
import dev.drover.internal.Messages;

/** Reads the numbers of a level, which may be text in a tree that came from XML. */
final class JsonNumbers {
    private JsonNumbers() {}

    /** Reads a number of at most a billion. A missing one is 0. */
    static double number(JsonNode owner, String key, LevelSource source) {
        return number(owner.path(key), source, key);
    }

    static double number(JsonNode value, LevelSource source, String name) {
        double number = value.isMissingNode() || value.isNull() ? 0 : value.asDouble(Double.NaN);
        if (!(Math.abs(number) <= 1e9)) {
            throw source.error(
                    name + " must be a number of at most a billion, but is " + Messages.quote(value.asText()));
        }
        return number;
    }

    static double size(JsonNode owner, String key, LevelSource source) {
        double size = number(owner, key, source);
        if (size < 1 || size != Math.rint(size)) {
            throw source.error(key + " must be a whole number above 0, but is "
                    + Messages.quote(owner.path(key).asText()));
        }
        return size;
    }

    static Vec2 pair(JsonNode owner, String xKey, String yKey, LevelSource source) {
        return new Vec2(number(owner, xKey, source), number(owner, yKey, source));
    }

    /** Reads a list of two numbers. */
    static Vec2 pair(JsonNode owner, String key, LevelSource source) {
        return new Vec2(
                number(owner.path(key).path(0), source, key),
                number(owner.path(key).path(1), source, key));
    }
}
