package dev.drover.formats;

import dev.drover.geometry.Rect;
import dev.drover.world.Solid;
import dev.drover.world.Terrain;
import java.io.ByteArrayInputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Level files that are held in memory. Their single quotes are read as double ones. */
final class MemoryLevels implements Assets {
    private final Map<String, String> files = new HashMap<>();

    void put(String path, String text) {
        files.put(path, text);
    }

    boolean has(String path) {
        return files.containsKey(path);
    }

    @Override
    public InputStream open(String path) throws IOException {
        if (!has(path)) {
            throw new FileNotFoundException(path);
        }
        return new ByteArrayInputStream(files.get(path).replace('\'', '"').getBytes(StandardCharsets.UTF_8));
    }

    /** Reads a map of 3 x 2 tiles of 8 pixels. */
    Level tmx(String attributes, String content) throws BadFileException {
        return read(map(attributes, content));
    }

    Level read(String tmx) throws BadFileException {
        put("a.tmx", tmx);
        return Level.read(this, "a.tmx");
    }

    static String map(String attributes, String content) {
        return "<map orientation='orthogonal' width='3' height='2' tilewidth='8' tileheight='8' " + attributes + ">"
                + content + "</map>";
    }

    /** Returns a layer of 3 x 2 tiles. */
    static String layer(String name, String tiles) {
        return "<layer name='" + name + "' width='3' height='2'><data encoding='csv'>" + tiles + "</data></layer>";
    }

    static String property(String name, String value) {
        return "<properties><property name='" + name + "' value='" + value + "'/></properties>";
    }

    static String picture(BuiltLevel level) {
        Terrain terrain = level.terrain();
        return IntStream.range(0, terrain.height())
                .mapToObj(y -> IntStream.range(0, terrain.width())
                        .mapToObj(x -> terrain.cell(x, y).isBlocked() ? "#" : ".")
                        .collect(Collectors.joining()))
                .collect(Collectors.joining("/"));
    }

    static List<Rect> solidsOf(BuiltLevel level) {
        return level.terrain().solids().stream().map(Solid::bounds).toList();
    }
}
