package dev.drover.formats.internal.mesh;

import dev.drover.formats.Assets;
import dev.drover.formats.internal.text.LineScanner;
import dev.drover.formats.internal.text.TextFile;
import dev.drover.world.Terrain;
import java.util.BitSet;

/** Reads a voxel map of the Moving AI benchmarks (Brewer and Sturtevant, 2018). All outside it is solid. */
public final class VoxelMap {
    private static final int MAX_CHARACTERS = 256 << 20;
    private static final int MAX_VOXELS = 1 << 29;

    private VoxelMap() {}

    public static Terrain read(Assets assets, String path, double voxelSize) {
        LineScanner lines = new LineScanner(TextFile.read(assets, path, start -> MAX_CHARACTERS));
        if (!lines.next() || lines.words().length != 4 || !lines.words()[0].equalsIgnoreCase("voxel")) {
            throw lines.error("a voxel map starts with the line \"voxel WIDTH DEPTH HEIGHT\"");
        }
        int width = lines.number("the width", lines.words()[1], 1, Terrain.MAX_SIDE);
        int depth = lines.number("the depth", lines.words()[2], 1, Terrain.MAX_SIDE);
        int height = lines.number("the height", lines.words()[3], 1, Terrain.MAX_SIDE);
        if ((long) width * depth * height > MAX_VOXELS) {
            throw lines.error("the map has more than the limit of " + MAX_VOXELS + " voxels");
        }
        BitSet solid = new BitSet();
        while (lines.next()) {
            String[] words = lines.words();
            if (words.length != 3) {
                throw lines.error("a voxel is three numbers, x, y and z, but this line has " + words.length);
            }
            int column = lines.number("y", words[1], 0, depth - 1) * width + lines.number("x", words[0], 0, width - 1);
            solid.set(column * height + lines.number("z", words[2], 0, height - 1));
        }
        Terrain terrain = new Terrain(width, depth, voxelSize);
        terrain.setVoxels(
                0,
                0,
                0,
                width - 1,
                depth - 1,
                height,
                (x, y, z) -> z == height || solid.get((y * width + x) * height + z));
        return terrain;
    }
}
