package dev.drover.world;

/** A game's own store of blocks, which a {@link Terrain} reads. A voxel is a cube that is one cell wide. */
@FunctionalInterface
public interface Voxels {
    /** The voxel covers the cell in column x and row y, from height z to z + 1 times the cell size. */
    boolean isSolid(int x, int y, int z);
}
