package dev.drover.formats.internal.level;

import dev.drover.formats.BuiltLevel;
import dev.drover.formats.LevelObject;
import dev.drover.formats.internal.text.Messages;
import dev.drover.geometry.Vec2;
import dev.drover.world.internal.Material;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** Lays the layers and objects of a level over the grid of its walls. */
public final class LevelBuilder {
    private static final LevelProperties BLOCKED = new LevelProperties(List.of(), Map.of("blocked", "true"));

    private final LevelData level;
    private final BuildOptions options;
    private final CellLayer walls;
    private final int width;
    private final int height;
    private final LevelProjection projection;

    public LevelBuilder(LevelData level, BuildOptions options) {
        this.level = level;
        this.options = options;
        walls = level.wallLayer(options.walls());
        width = (int) walls.extent().width();
        height = (int) walls.extent().height();
        projection = checked(
                "the level",
                () -> options.isSideView()
                        ? new SideProjection(width, height, options)
                        : new TopDownProjection(width, height, options));
    }

    /** Paints the walls last, so that no floor shows through them. */
    public BuiltLevel build() {
        for (CellLayer layer : level.cellLayers()) {
            if (!layer.equals(walls)) {
                paint(layer, LevelProperties.NONE);
            }
        }
        paint(walls, BLOCKED);
        List<LevelObject> objects = new ArrayList<>();
        for (List<LevelShape> shapes : level.objectLayers().values()) {
            for (LevelShape shape : shapes) {
                objects.add(checked(
                        "the object " + Messages.quote(shape.name().isEmpty() ? shape.type() : shape.name())
                                + " of the layer " + Messages.quote(shape.layer()),
                        () -> add(shape)));
            }
        }
        return new BuiltLevel(checked("the level", projection::finish), objects, projection.rail());
    }

    private void paint(CellLayer layer, LevelProperties base) {
        Map<Integer, Optional<Material>> materials = new HashMap<>();
        layer.cells().forEach((column, row, tile) -> {
            Optional<Material> material = materials.computeIfAbsent(
                    tile,
                    fresh -> Optional.of(new Material(base.merge(layer.properties())
                                    .merge(layer.tiles().apply(tile))
                                    .resolve(options.legend())))
                            .filter(Material::paints));
            try {
                material.ifPresent(paint -> cover(
                        walls.fromPixels(layer.toPixels(column, row)),
                        walls.fromPixels(layer.toPixels(column + 1, row + 1)),
                        paint));
            } catch (IllegalArgumentException refused) {
                throw level.error("the layer " + Messages.quote(layer.path()) + ", at column " + column + " and row "
                        + row + ": " + refused.getMessage());
            }
        });
    }

    /** Paints the cells whose middles lie between those corners. A layer may have another grid than the walls. */
    private void cover(Vec2 from, Vec2 to, Material material) {
        for (int row = Math.max(0, (int) Math.ceil(from.y() - 0.5)); row < height && row + 0.5 < to.y(); row++) {
            for (int column = Math.max(0, (int) Math.ceil(from.x() - 0.5));
                    column < width && column + 0.5 < to.x();
                    column++) {
                projection.paint(column, row, material);
            }
        }
    }

    private LevelObject add(LevelShape shape) {
        List<Vec2> outline = shape.points().stream().map(walls::fromPixels).collect(Collectors.toList());
        Material material = new Material(shape.properties().resolve(options.legend()));
        if (material.flag("solid", shape.type().equalsIgnoreCase("solid"))
                && shape.form() == LevelObject.Form.POLYGON) {
            projection.addSolid(outline, material);
        }
        return new LevelObject(
                shape.name(),
                shape.type(),
                shape.layer(),
                shape.form(),
                projection.positionOf(Outlines.bounds(outline)),
                outline.stream().map(projection::place).collect(Collectors.toList()),
                material.properties());
    }

    private <T> T checked(String what, Supplier<T> work) {
        try {
            return work.get();
        } catch (IllegalArgumentException refused) {
            throw level.error(what + ": " + refused.getMessage());
        }
    }
}
