package dev.drover.formats;

import dev.drover.formats.internal.level.Legend;
import dev.drover.formats.internal.level.MovingAiMap;
import dev.drover.formats.internal.mesh.VoxelMap;
import dev.drover.formats.internal.text.LineScanner;
import dev.drover.formats.internal.text.TextFile;
import dev.drover.world.Cell;
import dev.drover.world.Terrain;
import java.util.ArrayList;
import java.util.List;

/** Reads the grid maps, voxel maps and query files of the Moving AI benchmarks (Sturtevant, 2012). */
public final class MovingAi {
    private static final int MAX_QUERY_CHARACTERS = 16_000_000;

    /** A search from one cell to another, each given by column and row. */
    public record Query(int startX, int startY, int goalX, int goalY) {}

    private MovingAi() {}

    /** Reads a {@code .map} file, with cells of size 1. */
    public static Terrain readMap(Assets assets, String path) throws BadFileException {
        return BadFileException.catching(
                () -> MovingAiMap.paint(MovingAiMap.open(assets, path), new Legend(Cell.WALL), 1));
    }

    /**
     * Reads a {@code .3dmap} file, with voxels of size 1. The ground is under it, and a layer of voxels closes it
     * above.
     */
    public static Terrain readVoxels(Assets assets, String path) throws BadFileException {
        return BadFileException.catching(() -> VoxelMap.read(assets, path, 1));
    }

    /** Reads a {@code .scen} file, whose queries must be for a map of the terrain's size. */
    public static List<Query> readQueries(Assets assets, String path, Terrain terrain) throws BadFileException {
        return BadFileException.catching(
                () -> queries(new LineScanner(TextFile.read(assets, path, start -> MAX_QUERY_CHARACTERS)), terrain));
    }

    private static List<Query> queries(LineScanner lines, Terrain terrain) {
        if (!lines.next() || !lines.words()[0].equalsIgnoreCase("version")) {
            throw lines.error("a query file starts with the line \"version 1\"");
        }
        List<Query> queries = new ArrayList<>();
        while (lines.next()) {
            // Fields are counted from the end, since the map's name may hold spaces.
            String[] words = lines.words();
            int at = words.length - 7;
            if (at < 2) {
                throw lines.error("a query has 9 fields (bucket, map, width, height, start x, start y, goal x, goal y,"
                        + " length), but this has "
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
}
