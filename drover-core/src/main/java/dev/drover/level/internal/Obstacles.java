package dev.drover.level.internal;

import dev.drover.geometry.Vec2;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Decides what each tile and object of a level blocks, from its properties and the game's {@link WallRule}. */
final class Obstacles {
    /** A collision shape is drawn with the mouse, so it fills its cell if it is within this share of each edge. */
    private static final double SNAP = 1.0 / 32;

    private static final Material BLOCKED = new Material(Map.of("blocked", "true"));

    record SolidShape(LevelShape shape, Material material) {}

    /**
     * What a tile does to each cell that has it.
     *
     * @param paints whether the cell's material has any effect
     * @param solids in pixels from the corner of the cell
     */
    record TileEffect(Material cell, boolean paints, List<SolidShape> solids) {
        TileEffect(Material cell, List<SolidShape> solids) {
            this(cell, cell.paints(), solids);
        }
    }

    private final BuildOptions options;
    private final WallRule rule;

    Obstacles(BuildOptions options) {
        this.options = options;
        rule = options.walls();
    }

    TileEffect of(LevelTile tile, CellLayer layer, boolean isInWalls) {
        LevelProperties properties = tile.fillsCell() ? layer.properties().merge(tile.properties()) : tile.properties();
        Material material = options.resolve(properties);
        if (!isInWalls || !rule.usesTileShapes() || tile.shapes().isEmpty()) {
            boolean isWall = isInWalls
                    && rule.blocksWhole(true)
                    && (tile.fillsCell() || !rule.marks().isEmpty())
                    && rule.isMarked(properties.names(), material);
            return new TileEffect(isWall ? BLOCKED.with(material) : material, List.of());
        }
        // The tile's height and flags now describe its shapes, and no longer the ground of the whole cell.
        Material cell = material.without("blocked", "height", "oneWay");
        List<SolidShape> solids = new ArrayList<>();
        for (SolidShape solid : solidsAmong(tile.shapes(), properties, true)) {
            if (fillsCell(solid.shape(), layer.grid().pitch())) {
                cell = BLOCKED.with(solid.material());
            } else {
                solids.add(solid);
            }
        }
        return new TileEffect(cell, solids);
    }

    List<SolidShape> of(LevelShape object, boolean isInWalls) {
        List<LevelShape> tileShapes = object.tileShapes();
        LevelProperties properties = object.properties();
        if (rule.usesTileShapes() && tileShapes != null && !tileShapes.isEmpty()) {
            boolean isSolidItself = isSolid(object, properties, false);
            return isInWalls || isSolidItself ? solidsAmong(tileShapes, properties, !isSolidItself) : List.of();
        }
        boolean isWall = isInWalls && rule.blocksWhole(tileShapes != null) && isMarked(properties);
        return isSolid(object, properties, isWall) ? List.of(solidOf(object, properties, isWall)) : List.of();
    }

    /** Picks the collision shapes of a tile that block. Each has its own properties over those of its owner. */
    private List<SolidShape> solidsAmong(List<LevelShape> shapes, LevelProperties owner, boolean needsMark) {
        List<SolidShape> solids = new ArrayList<>();
        for (LevelShape shape : shapes) {
            LevelProperties properties = owner.merge(shape.properties());
            if (isSolid(shape, properties, !needsMark || isMarked(properties))) {
                solids.add(solidOf(shape, properties, needsMark));
            }
        }
        return solids;
    }

    /** A shape that is one of the walls takes their height, if they have been given one. */
    private SolidShape solidOf(LevelShape shape, LevelProperties properties, boolean isWall) {
        Material material = options.resolve(properties);
        double height = options.wall().height();
        return new SolidShape(
                shape,
                isWall && Double.isFinite(height)
                        ? new Material(Map.of("height", String.valueOf(height))).with(material)
                        : material);
    }

    private boolean isMarked(LevelProperties properties) {
        return rule.isMarked(properties.names(), options.resolve(properties));
    }

    private boolean isSolid(LevelShape shape, LevelProperties properties, boolean isWall) {
        Material material = options.resolve(properties);
        boolean byDefault = shape.type().equalsIgnoreCase("solid") || (isWall && material.flag("blocked", true));
        return material.flag("solid", byDefault) && !shape.footprint().isEmpty();
    }

    private static boolean fillsCell(LevelShape shape, Vec2 pitch) {
        List<Vec2> points = shape.footprint();
        return shape.form() == LevelShape.ShapeForm.POLYGON
                && points.size() == 4
                && Outlines.rectangle(0, 0, pitch.x(), pitch.y()).stream()
                        .allMatch(corner -> points.stream()
                                .anyMatch(point -> Math.abs(point.x() - corner.x()) <= SNAP * pitch.x()
                                        && Math.abs(point.y() - corner.y()) <= SNAP * pitch.y()));
    }
}
