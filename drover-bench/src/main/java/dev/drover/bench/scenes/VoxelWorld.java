package dev.drover.bench.scenes;

import dev.drover.formats.BadFileException;
import dev.drover.formats.MovingAi;
import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.state.Rng;
import dev.drover.world.Terrain;
import dev.drover.world.internal.bake.SpanTile;
import java.io.FileInputStream;
import java.util.BitSet;

/** A box of voxels, all outside which is solid, as the benchmarks of Moving AI have them. */
public record VoxelWorld(String name, int width, int depth, int height, BitSet solid) {
    /** A town of hollow towers, with floors, windows and a shaft in each. A tower stands on each plot of 64 by 64. */
    public static VoxelWorld towers(int side, long seed) {
        VoxelWorld world = new VoxelWorld("towers " + side + "³", side, side, side, new BitSet());
        Rng random = new Rng(seed);
        for (int y = 0; y < side; y += 64) {
            for (int x = 0; x < side; x += 64) {
                world.tower(x + 4 + random.nextInt(10), y + 4 + random.nextInt(10), random);
            }
        }
        return world;
    }

    /** Lumps of rock of all sizes, which drift in space. */
    public static VoxelWorld asteroids(int side, long seed) {
        VoxelWorld world = new VoxelWorld("asteroids " + side + "³", side, side, side, new BitSet());
        Rng random = new Rng(seed);
        for (int left = side * side * side / 40_000; left > 0; left--) {
            Vec3 middle = new Vec3(random.nextInt(side), random.nextInt(side), random.nextInt(side));
            world.ball(middle, 3 + 15 * random.nextDouble() * random.nextDouble());
        }
        return world;
    }

    /** Reads a map of Moving AI. Its height is that of the lid which the reader puts on it. */
    public static VoxelWorld read(String file) throws BadFileException {
        Terrain terrain = MovingAi.readVoxels(FileInputStream::new, file);
        SpanTile corner = terrain.spansAt(0, 0);
        int height = (int) corner.top(corner.end(0) - 1) - 1;
        VoxelWorld world = new VoxelWorld(file, terrain.width(), terrain.height(), height, new BitSet());
        for (int y = 0; y < world.depth; y++) {
            for (int x = 0; x < world.width; x++) {
                SpanTile spans = terrain.spansAt(x, y);
                int column = SpanTile.columnOf(x, y);
                for (int span = spans.first(column); span < spans.end(column); span++) {
                    world.fill(
                            x, y, (int) spans.bottom(span), 1, 1, (int) (spans.top(span) - spans.bottom(span)), true);
                }
            }
        }
        return world;
    }

    public int indexOf(int x, int y, int z) {
        return (y * width + x) * height + z;
    }

    public boolean isSolid(int x, int y, int z) {
        return x < 0 || y < 0 || z < 0 || x >= width || y >= depth || z >= height || solid.get(indexOf(x, y, z));
    }

    public Terrain terrain() {
        Terrain terrain = new Terrain(width, depth);
        terrain.setVoxels(0, 0, 0, width - 1, depth - 1, height, this::isSolid);
        return terrain;
    }

    /** The middle of a free voxel within 5 of a solid one, which is how the public benchmarks choose their ends. */
    public Vec3 placeNearSolid(Rng random) {
        while (true) {
            int index = random.nextInt(width * depth * height);
            int x = index / height % width + random.nextInt(11) - 5;
            int y = index / height / width + random.nextInt(11) - 5;
            int z = index % height + random.nextInt(11) - 5;
            if (solid.get(index) && !isSolid(x, y, z)) {
                return new Vec3(x + 0.5, y + 0.5, z + 0.5);
            }
        }
    }

    private void tower(int x, int y, Rng random) {
        int across = 24 + random.nextInt(24);
        int along = 24 + random.nextInt(24);
        int floors = 2 + random.nextInt(height / 8 - 3);
        fill(x, y, 0, across, along, 8 * floors + 1, true);
        for (int floor = 0; floor < floors; floor++) {
            int z = 8 * floor + 1;
            fill(x + 1, y + 1, z, across - 2, along - 2, 7, false);
            fill(x + across / 2, y + 1, z, 1, along - 6, 7, true);
            fill(x + 2 + random.nextInt(across - 6), y + (along - 1) * random.nextInt(2), z + 2, 2, 1, 2, false);
            fill(x + (across - 1) * random.nextInt(2), y + 2 + random.nextInt(along - 6), z + 2, 1, 2, 2, false);
        }
        fill(x + 3, y + 3, 1, 3, 3, 8 * floors - 1, false);
    }

    private void ball(Vec3 middle, double radius) {
        for (int y = (int) (middle.y() - radius); y <= middle.y() + radius; y++) {
            for (int x = (int) (middle.x() - radius); x <= middle.x() + radius; x++) {
                double aside = middle.xy().distanceTo(new Vec2(x, y));
                int half = aside < radius ? (int) Math.sqrt(radius * radius - aside * aside) : 0;
                fill(x, y, (int) middle.z() - half, 1, 1, 2 * half, true);
            }
        }
    }

    private void fill(int x0, int y0, int z0, int across, int along, int up, boolean isSolid) {
        int bottom = Math.max(0, z0);
        int top = Math.min(height, z0 + up);
        for (int y = Math.max(0, y0); y < Math.min(depth, y0 + along) && bottom < top; y++) {
            for (int x = Math.max(0, x0); x < Math.min(width, x0 + across); x++) {
                solid.set(indexOf(x, y, bottom), indexOf(x, y, top), isSolid);
            }
        }
    }
}
