package dev.drover.formats;

import dev.drover.world.Cell;
import dev.drover.world.Terrain;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** The grid maps and query files of the Moving AI benchmarks (Sturtevant, 2012). */
public final class MovingAi {
    private static final int MAX_CHARACTERS = (Terrain.MAX_SIDE + 16) * Terrain.MAX_SIDE;
    /** Beyond twice a map's cells, for blank lines and spaces. */
    private static final int SPARE_CHARACTERS = 4_000_000;

    private static final int MAX_QUERY_CHARACTERS = 16_000_000;

    /** From one cell to another, by column and row. */
    public record Query(int startX, int startY, int goalX, int goalY) {}

    private MovingAi() {}

    /** Reads a {@code .map} file, with cells of size 1. */
    public static Terrain readMap(Assets assets, String path) throws BadFileException {
        return paint(open(assets, path), new Legend(Cell.WALL), 1);
    }

    /** Reads a {@code .scen} file, whose queries must be for a map of the terrain's size. */
    public static List<Query> readQueries(Assets assets, String path, Terrain terrain) throws BadFileException {
        LineScanner lines = new LineScanner(TextFile.read(assets, path, start -> MAX_QUERY_CHARACTERS));
        if (!lines.next() || !lines.words()[0].equalsIgnoreCase("version")) {
            throw lines.error("a query file starts with the line \"version 1\"");
        }
        List<Query> queries = new ArrayList<>();
        while (lines.next()) {
            // Counted from the end, since the map's name may hold spaces.
            String[] words = lines.words();
            int at = words.length - 7;
            if (at < 2) {
                throw lines.error(
                        "a query has 9 fields (bucket, map, width, height, start x, start y, goal x, goal y, length), but this has "
                                + words.length);
            }
            int width = lines.number("the map's width", words[at], 1, Integer.MAX_VALUE);
            int height = lines.number("the map's height", words[at + 1], 1, Integer.MAX_VALUE);
            if (width != terrain.width() || height != terrain.height()) {
                throw lines.error("this query is for a map of " + width + " x " + height + ", but the map is "
                        + terrain.width() + " x " + terrain.height() + "; check that the two files belong together");
            }
            queries.add(new Query(
                    lines.number("start x", words[at + 2], 0, width - 1),
                    lines.number("start y", words[at + 3], 0, height - 1),
                    lines.number("goal x", words[at + 4], 0, width - 1),
                    lines.number("goal y", words[at + 5], 0, height - 1)));
        }
        return queries;
    }

    static TextFile open(Assets assets, String path) throws BadFileException {
        return TextFile.read(assets, path, start -> {
            Terrain stated = readHeader(new LineScanner(start), 1);
            return Math.min(MAX_CHARACTERS, SPARE_CHARACTERS + 2 * stated.width() * stated.height());
        });
    }

    static Terrain paint(TextFile file, Legend legend, double cellSize) throws BadFileException {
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

    private static Terrain readHeader(LineScanner lines, double cellSize) throws BadFileException {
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
                "a Moving AI map starts with the lines \"type octile\", \"height N\", \"width N\" and \"map\", but here "
                        + (lines.text().isEmpty() ? "the file ends" : "is " + Messages.quote(lines.text())));
    }
}
