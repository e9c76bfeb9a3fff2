package dev.drover.formats.internal.level;

import dev.drover.formats.Assets;
import dev.drover.formats.internal.text.LineScanner;
import dev.drover.formats.internal.text.TextFile;
import dev.drover.internal.Messages;
import dev.drover.world.Terrain;
import java.util.Locale;

/** Reads a grid map of the Moving AI benchmarks. */
public final class MovingAiMap {
    private static final int MAX_CHARACTERS = (Terrain.MAX_SIDE + 16) * Terrain.MAX_SIDE;

    /** A file may have this many characters beyond twice its cells, for blank lines and spaces. */
    private static final int SPARE_CHARACTERS = 4_000_000;

    private MovingAiMap() {}

    public static TextFile open(Assets assets, String path) {
        LevelFiles.refuseIfNoMap(assets, path);
        return TextFile.read(assets, path, start -> {
            Terrain stated = readHeader(new LineScanner(start), 1);
            return Math.min(MAX_CHARACTERS, SPARE_CHARACTERS + 2 * stated.width() * stated.height());
        });
    }

    public static Terrain paint(TextFile file, Legend legend, double cellSize) {
        LineScanner lines = new LineScanner(file);
        Terrain terrain = readHeader(lines, cellSize);
        for (int y = 0; y < terrain.height(); y++) {
            if (!lines.next()) {
                throw lines.error("the map ends after " + y + " rows, but its height is " + terrain.height()
                        + "; is the file cut short?");
            }
            legend.paint(terrain, y, lines.text(), file, lines.number());
        }
        if (lines.next()) {
            throw lines.error("the map has more rows than its height of " + terrain.height() + "; correct the height");
        }
        return terrain;
    }

    private static Terrain readHeader(LineScanner lines, double cellSize) {
        int width = 0;
        int height = 0;
        while (lines.next()) {
            String[] words = lines.words();
            String key = words[0].toLowerCase(Locale.ROOT);
            if (key.equals("map") && words.length == 1 && width > 0 && height > 0) {
                return new Terrain(width, height, cellSize);
            } else if (key.equals("width") && words.length == 2 && width == 0) {
                width = lines.number("width", words[1], 1, Terrain.MAX_SIDE);
            } else if (key.equals("height") && words.length == 2 && height == 0) {
                height = lines.number("height", words[1], 1, Terrain.MAX_SIDE);
            } else if (!key.equals("type")) {
                break;
            }
        }
        throw lines.error(
                "a Moving AI map starts with the lines \"type octile\", \"height N\", \"width N\" and \"map\","
                        + " but here "
                        + (lines.text().isEmpty() ? "the file ends" : "is " + Messages.quote(lines.text())));
    }
}
