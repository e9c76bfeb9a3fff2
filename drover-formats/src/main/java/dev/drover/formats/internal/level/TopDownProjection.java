package dev.drover.formats.internal.level;

import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.rail.Rail;
import dev.drover.world.Cell;
import dev.drover.world.Terrain;
import dev.drover.world.internal.Material;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Builds a top-down level, in which columns are x and rows are y. */
final class TopDownProjection implements LevelProjection {
    private final Terrain terrain;
    private final Cell wall;

    /** Painted cells are cached, since a level has few different ones, and making one is far slower than finding it. */
    private final IdentityHashMap<Material, Map<Cell, Cell>> painted = new IdentityHashMap<>();

    TopDownProjection(int width, int height, BuildOptions options) {
        terrain = new Terrain(width, height, options.cellSize());
        wall = options.wall();
    }

    @Override
    public Vec3 place(Vec2 point) {
        return new Vec3(point.x(), point.y(), 0).times(terrain.cellSize());
    }

    @Override
    public Vec3 positionOf(Rect extent) {
        return place(extent.center());
    }

    @Override
    public void paint(int column, int row, Material material) {
        terrain.set(
                column,
                row,
                painted.computeIfAbsent(material, fresh -> new HashMap<>())
                        .computeIfAbsent(terrain.cell(column, row), under -> material.paint(under, wall)));
    }

    @Override
    public void addSolid(List<Vec2> outline, Material material) {
        material.solids(outline, terrain.cellSize()).forEach(terrain::add);
    }

    @Override
    public Terrain finish() {
        return terrain;
    }

    @Override
    public Optional<Rail> rail() {
        return Optional.empty();
    }
}
