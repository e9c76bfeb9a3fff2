package dev.drover.level.internal;

import dev.drover.geometry.Vec2;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Decides what each tile and object of a level blocks, from its properties and the game's {@link WallRule}. */
final class Obstacles {
    /** A collision shape is drawn with the mouse, so it covers its cell if it is within this share of each edge. */
    private static final double SNAP = 1.0 / 32;

    private static final Material BLOCKED = new Material(Map.of("blocked", "true"));

    /** A shape that blocks. It is a wall if the rule says so, and otherwise solid by its own class or property. */
    record SolidShape(LevelShape shape, Material material, boolean isWall) {}

    /**
     * What a tile does to each cell that has it.
     *
     * @param paints whether the cell's material has any effect
     * @param isWall whether the rule has picked the tile, or a shape of it
     * @param solids in pixels from the corner of the cell
     */
    record TileEffect(Material cell, boolean paints, boolean isWall, List<SolidShape> solids) {
        TileEffect(Material cell, boolean isWall, List<SolidShape> solids) {
            this(cell, cell.paints(), isWall, solids);
        }
    }

    private final BuildOptions options;
    private final WallRule rule;

    Obstacles(BuildOptions options) {
        this.options = options;
        rule = options.walls();
    }

    TileEffect of(LevelTile tile, CellLayer layer, WallRule.LayerRole role) {
        LevelProperties properties = tile.fillsCell() ? layer.properties().merge(tile.properties()) : tile.properties();
        Material material = options.resolve(properties);
        if (role == WallRule.LayerRole.NONE || !blocksByShapes(tile.shapes())) {
            boolean isWall = isWholeWall(properties, role)
                    && (tile.fillsCell() || !rule.marks().isEmpty());
            return new TileEffect(isWall ? BLOCKED.with(material) : material, isWall, List.of());
        }
        // The tile's height and flags now describe its shapes, and no longer the ground of the whole cell.
        Material cell = material.without("blocked", "height", "oneWay");
        List<SolidShape> all = solidsAmong(tile.shapes(), properties, true);
        List<SolidShape> partial = new ArrayList<>();
        for (SolidShape solid : all) {
            if (coversCell(solid.shape(), layer.grid().pitch())) {
                cell = BLOCKED.with(solid.material());
            } else {
                partial.add(solid);
            }
        }
        return new TileEffect(cell, !all.isEmpty(), partial);
    }

    List<SolidShape> of(LevelShape object, WallRule.LayerRole role) {
        List<LevelShape> tileShapes = object.tileShapes();
        LevelProperties properties = object.properties();
        if (tileShapes != null && blocksByShapes(tileShapes)) {
            boolean isSolidItself = isSolid(object, options.resolve(properties), false);
            return role != WallRule.LayerRole.NONE || isSolidItself
                    ? solidsAmong(tileShapes, properties, !isSolidItself)
                    : List.of();
        }
        Material material = options.resolve(properties);
        boolean isNamedShape = tileShapes == null && role == WallRule.LayerRole.NAMED;
        boolean isWall = isNamedShape ? !rule.isSpared(material) : isWholeWall(properties, role);
        return isSolid(object, material, isWall) ? List.of(new SolidShape(object, material, isWall)) : List.of();
    }

    /** A point among a tile's shapes is an anchor of the game's, and blocks nothing. */
    private boolean blocksByShapes(List<LevelShape> shapes) {
        return rule.usesTileShapes()
                && shapes.stream().anyMatch(shape -> !shape.footprint().isEmpty());
    }

    /**
     * Tells whether something without collision shapes is a wall. With such shapes in use, only a mark makes it one.
     */
    private boolean isWholeWall(LevelProperties properties, WallRule.LayerRole role) {
        return role != WallRule.LayerRole.NONE
                && (rule.marks().isEmpty()
                        ? !rule.usesTileShapes()
                        : rule.isMarked(properties.names(), options.resolve(properties)));
    }

    /**
     * Picks the collision shapes of a tile that block. Each has its own properties over those of its owner. They are
     * either walls, which the rule picks, or the parts of an object that is solid itself.
     */
    private List<SolidShape> solidsAmong(List<LevelShape> shapes, LevelProperties owner, boolean areWalls) {
        List<SolidShape> solids = new ArrayList<>();
        for (LevelShape shape : shapes) {
            LevelProperties properties = owner.merge(shape.properties());
            Material material = options.resolve(properties);
            if (isSolid(shape, material, !areWalls || rule.isMarked(properties.names(), material))) {
                solids.add(new SolidShape(shape, material, areWalls));
            }
        }
        return solids;
    }

    private static boolean isSolid(LevelShape shape, Material material, boolean isPicked) {
        boolean byDefault = shape.type().equalsIgnoreCase("solid") || (isPicked && material.flag("blocked", true));
        return material.flag("solid", byDefault) && !shape.footprint().isEmpty();
    }

    private static boolean coversCell(LevelShape shape, Vec2 pitch) {
        List<Vec2> points = shape.footprint();
        return shape.form() == LevelShape.ShapeForm.POLYGON
                && points.size() == 4
                && Outlines.rectangle(0, 0, pitch.x(), pitch.y()).stream()
                        .allMatch(corner -> points.stream()
                                .anyMatch(point -> Math.abs(point.x() - corner.x()) <= SNAP * pitch.x()
                                        && Math.abs(point.y() - corner.y()) <= SNAP * pitch.y()));
    }
}
