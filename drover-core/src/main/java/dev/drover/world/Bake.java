package dev.drover.world;

import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec3;
import dev.drover.internal.Numbers;
import dev.drover.internal.Require;
import dev.drover.world.internal.GridLayout;
import dev.drover.world.internal.bake.SpaceSampler;
import java.util.List;

/**
 * Makes a {@link Terrain} of a game's own 3D level. Such a terrain keeps the level's coordinates, and has no ground but
 * the level. Each part of it is worked out when the first body is spawned, and again only if that part changes.
 *
 * <p>A wall fills every cell that it touches, so the cell size should be about half the radius of a body. A smaller one
 * keeps narrow doors open, and a larger one takes less time and memory.
 */
public final class Bake {
    /** The most cells of a baked terrain. Each takes about 50 bytes for each of its floors. */
    public static final int MAX_CELLS = 4096 * 4096;

    /** A cell size that suits people, in metres. */
    public static final double DEFAULT_CELL_SIZE = 0.2;

    private final double cellSize;
    private final double scale;

    private Bake(double cellSize, double scale) {
        this.cellSize = Require.between("cellSize", cellSize, Terrain.MIN_CELL_SIZE, Terrain.MAX_CELL_SIZE);
        this.scale = Require.between("scale", scale, 1e-6, 1e6);
    }

    /** For a level in metres, with cells of that size.  */
    public static Bake withCellSize(double cellSize) {
        return new Bake(cellSize, 1);
    }

    /** For a level in which so many units stand for a metre. Default lengths follow it, such as that of a step. */
    public Bake withScale(double unitsPerMetre) {
        return new Bake(cellSize, unitsPerMetre);
    }

    /** A terrain that just holds the mesh. */
    public Terrain mesh(TriangleMesh level) {
        return meshes(List.of(level));
    }

    /** A terrain that just holds the meshes, of which there must be at least one. */
    public Terrain meshes(List<TriangleMesh> parts) {
        Rect bounds = parts.stream()
                .map(TriangleMesh::bounds)
                .reduce(Rect::union)
                .orElseThrow(
                        () -> new IllegalArgumentException("there is nothing to bake: the level has no triangles"));
        Terrain terrain = empty(bounds.grown(cellSize));
        parts.forEach(terrain::add);
        return terrain;
    }

    /** A terrain of that area with nothing in it, to which meshes and solids can be added. */
    public Terrain empty(Rect area) {
        return new Terrain(layoutOf(area), scale, false, null);
    }

    /**
     * A terrain of what the space has between two corners, as {@link Mask#MOVEMENT} finds it. That takes several sweeps
     * for each cell, on this thread. Rays and sweeps of the terrain go on to ask the space itself, but routes know of a
     * change only after {@link Terrain#resample}.
     */
    public Terrain space(Space level, Vec3 min, Vec3 max) {
        Require.coordinates("min", min.x(), min.y(), min.z());
        Require.coordinates("max", max.x(), max.y(), max.z());
        if (!(max.x() > min.x() && max.y() > min.y() && max.z() > min.z())) {
            throw new IllegalArgumentException("max must be above min in x, y and z");
        }
        Require.between("the height of the bounds in cells", (max.z() - min.z()) / cellSize, 0, Terrain.MAX_SIDE);
        // A floor that lies exactly at the lowest or the highest z is found too.
        SpaceSampler sampler = new SpaceSampler(level, min.z() - cellSize, max.z() + cellSize);
        Terrain terrain = new Terrain(layoutOf(new Rect(min.x(), min.y(), max.x(), max.y())), scale, false, sampler);
        terrain.resample(terrain.bounds());
        return terrain;
    }

    /** The cells are in line with the level's origin, so that a level which is built on a grid loses nothing. */
    private GridLayout layoutOf(Rect area) {
        Require.coordinates("the level", area.x0(), area.y0(), 0);
        Require.coordinates("the level", area.x1(), area.y1(), 0);
        double rounding = 1e-6;
        double firstColumn = Math.floor(area.x0() / cellSize + rounding);
        double firstRow = Math.floor(area.y0() / cellSize + rounding);
        double width = Math.max(1, Math.ceil(area.x1() / cellSize - rounding) - firstColumn);
        double height = Math.max(1, Math.ceil(area.y1() / cellSize - rounding) - firstRow);
        if (Math.max(width, height) > Terrain.MAX_SIDE || width * height > MAX_CELLS) {
            throw new IllegalArgumentException("the level is " + Require.text(Numbers.rint(area.width())) + " by "
                    + Require.text(Numbers.rint(area.height())) + ", which is " + (long) width + " by " + (long) height
                    + " cells of size " + Require.text(cellSize) + ", but a baked terrain has at most "
                    + Terrain.MAX_SIDE
                    + " cells along a side and " + MAX_CELLS + " in all; use a larger cellSize");
        }
        return new GridLayout(firstColumn * cellSize, firstRow * cellSize, cellSize, (int) width, (int) height);
    }
}
