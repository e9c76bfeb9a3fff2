package dev.drover.level.internal;

import dev.drover.geometry.Vec2;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/**
 * An object as a Tiled map states it, in pixels with y down.
 *
 * @param type its own class, without that of its tile
 * @param rotation degrees clockwise about its position
 * @param size zero where the file gives none
 * @param points those of a polygon or a polyline, from its position
 */
public record TiledObject(
        String name,
        String type,
        Map<String, String> values,
        ObjectKind kind,
        Vec2 position,
        double rotation,
        Vec2 size,
        List<Vec2> points) {
    private static final int ELLIPSE_CORNERS = 16;

    /** The shapes that Tiled draws. A tile object is a rectangle. */
    public enum ObjectKind {
        POINT,
        RECTANGLE,
        ELLIPSE,
        CAPSULE,
        POLYGON,
        POLYLINE,
        TEXT
    }

    /** Places an object that has no tile, in a layer with that offset on the ground. */
    public LevelShape place(TiledView view, Vec2 offset, LevelProperties inherited) {
        Vec2 origin = offset.plus(position);
        List<Vec2> outline = Outlines.mapped(outline(), point -> origin.plus(view.rotated(point, rotation)));
        LevelShape.ShapeForm form = outline.size() == 1
                ? LevelShape.ShapeForm.POINT
                : kind == ObjectKind.POLYLINE ? LevelShape.ShapeForm.POLYLINE : LevelShape.ShapeForm.POLYGON;
        boolean hasFootprint = outline.size() > 1 && kind != ObjectKind.TEXT;
        LevelProperties properties = inherited.merge(LevelProperties.of(List.of(type, name), type, values));
        return new LevelShape(name, type, form, outline, hasFootprint ? outline : List.of(), null, properties);
    }

    /**
     * Places a tile object, which takes the class, the properties and the size of its tile where it has none. On an
     * isometric map it is a picture that stands on a point, and it blocks a square of ground as wide as the picture.
     */
    public LevelShape place(TiledView view, Vec2 offset, LevelProperties inherited, TiledTile tile, int flips) {
        Vec2 box = new Vec2(
                size.x() == 0 ? tile.size().x() : size.x(),
                size.y() == 0 ? tile.size().y() : size.y());
        Vec2 scale = tile.scaleIn(box);
        Vec2 anchor = Objects.requireNonNullElse(tile.anchor(), new Vec2(view.isIsometric() ? 0.5 : 0, 1));
        Vec2 corner = new Vec2(-anchor.x() * box.x(), -anchor.y() * box.y()).plus(tile.offsetAt(scale));
        Vec2 origin = offset.plus(position);
        UnaryOperator<Vec2> toGround = screen -> origin.plus(view.toGround(screen.rotated(rotation)));

        Vec2 middle = corner.plus(box.times(0.5));
        List<LevelShape> tileShapes = tile.shapes().stream()
                .map(shape -> shape.mapped(point -> toGround.apply(middle.plus(tile.fromMiddle(point, scale, flips)))))
                .collect(Collectors.toList());
        List<Vec2> footprint;
        if (view.isIsometric()) {
            Vec2 foot = toGround.apply(corner.plus(new Vec2(box.x() / 2, box.y())));
            double side = box.x() / view.tileSize().x() * view.pitch().x();
            footprint = Outlines.rectangle(foot.x() - side, foot.y() - side, side, side);
        } else {
            footprint = Outlines.mapped(Outlines.rectangle(corner.x(), corner.y(), box.x(), box.y()), toGround);
        }

        String shownType = type.isEmpty() ? tile.type() : type;
        Map<String, String> all = new TreeMap<>(tile.values());
        all.putAll(values);
        boolean isPoint = view.isIsometric() || box.length() == 0;
        return new LevelShape(
                name,
                shownType,
                isPoint ? LevelShape.ShapeForm.POINT : LevelShape.ShapeForm.POLYGON,
                isPoint ? List.of(origin) : footprint,
                footprint,
                tileShapes,
                inherited.merge(LevelProperties.of(List.of(tile.type(), shownType, name), shownType, all)));
    }

    /**
     * Places a collision shape of a tile, in pixels from the top left of a picture of that height. The view is that of
     * the tileset's own grid, whose one cell lies at the foot of the picture if it is isometric.
     */
    public LevelShape placeInTile(TiledView grid, double pictureHeight) {
        Vec2 cell = grid.isIsometric()
                ? new Vec2(
                        grid.tileSize().x() / 2, pictureHeight - grid.tileSize().y())
                : new Vec2(0, 0);
        return place(grid, new Vec2(0, 0), LevelProperties.NONE).mapped(point -> cell.plus(grid.toScreen(point)));
    }

    /** Returns the outline from the object's position, before it is turned. */
    private List<Vec2> outline() {
        if (!points.isEmpty()) {
            return points;
        } else if (kind == ObjectKind.POINT || size.length() == 0) {
            return List.of(new Vec2(0, 0));
        } else if (kind != ObjectKind.ELLIPSE && kind != ObjectKind.CAPSULE) {
            return Outlines.rectangle(0, 0, size.x(), size.y());
        }
        double least = Math.min(size.x(), size.y());
        Vec2 round = kind == ObjectKind.CAPSULE ? new Vec2(least, least) : size;
        List<Vec2> corners = new ArrayList<>();
        for (int corner = 0; corner < ELLIPSE_CORNERS; corner++) {
            Vec2 unit = new Vec2(0.5, 0).rotated(360.0 * (corner + 0.5) / ELLIPSE_CORNERS);
            corners.add(new Vec2(
                    size.x() / 2 + unit.x() * round.x() + Math.signum(unit.x()) * (size.x() - round.x()) / 2,
                    size.y() / 2 + unit.y() * round.y() + Math.signum(unit.y()) * (size.y() - round.y()) / 2));
        }
        return corners;
    }
}
