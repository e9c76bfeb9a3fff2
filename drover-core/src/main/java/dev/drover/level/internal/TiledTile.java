package dev.drover.level.internal;

import dev.drover.geometry.Vec2;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A tile of a Tiled tileset.
 *
 * @param size that of its picture, in pixels
 * @param offset how far its tileset moves the picture, in pixels
 * @param anchor where a tile object's position lies in it, from (0, 0) at the top left to (1, 1); null if not given
 * @param shapes its collision shapes, in pixels from the top left of its picture
 */
public record TiledTile(
        String type,
        Map<String, String> values,
        Vec2 size,
        Vec2 offset,
        @Nullable Vec2 anchor,
        TileFit fit,
        List<LevelShape> shapes) {
    /** These are the bits of a tile's number that flip its picture. The diagonal flip is made first. */
    public static final int FLIP_X = 0x8000_0000;

    public static final int FLIP_Y = 0x4000_0000;
    public static final int FLIP_DIAGONAL = 0x2000_0000;

    /** The size at which a tile is drawn in a cell. */
    public enum TileFit {
        OWN_SIZE,
        STRETCHED_TO_CELL,
        FITTED_IN_CELL
    }

    LevelProperties properties() {
        return LevelProperties.of(List.of(type), type, values);
    }

    /** Returns the tile as it lies in a cell, with those flips. Its picture stands on the cell's bottom left. */
    public LevelTile inCell(TiledView view, int flips) {
        Vec2 box = fit == TileFit.OWN_SIZE ? size : view.tileSize();
        Vec2 stretch = scaleIn(box);
        double least = Math.min(stretch.x(), stretch.y());
        Vec2 scale = fit == TileFit.FITTED_IN_CELL ? new Vec2(least, least) : stretch;
        Vec2 half = (flips & FLIP_DIAGONAL) == 0
                ? new Vec2(box.x() / 2, -box.y() / 2)
                : new Vec2(box.y() / 2, -box.x() / 2);
        Vec2 middle = view.footOfPicture().plus(half).plus(offsetAt(scale));
        List<LevelShape> placed = shapes.stream()
                .map(shape -> shape.mapped(point -> view.toGround(middle.plus(fromMiddle(point, scale, flips)))))
                .collect(Collectors.toList());
        return new LevelTile(properties(), placed, true);
    }

    /** Returns the factors that give the picture that size. They are 1 if its own size is unknown. */
    Vec2 scaleIn(Vec2 box) {
        return size.x() * size.y() == 0 ? new Vec2(1, 1) : new Vec2(box.x() / size.x(), box.y() / size.y());
    }

    /** The offset grows with the picture, but is not flipped with it. */
    Vec2 offsetAt(Vec2 scale) {
        return new Vec2(offset.x() * scale.x(), offset.y() * scale.y());
    }

    /** Returns where a point of the picture is drawn, from the picture's middle. */
    Vec2 fromMiddle(Vec2 point, Vec2 scale, int flips) {
        double x = (point.x() - size.x() / 2) * scale.x();
        double y = (point.y() - size.y() / 2) * scale.y();
        Vec2 swapped = (flips & FLIP_DIAGONAL) == 0 ? new Vec2(x, y) : new Vec2(y, x);
        return new Vec2(
                (flips & FLIP_X) == 0 ? swapped.x() : -swapped.x(), (flips & FLIP_Y) == 0 ? swapped.y() : -swapped.y());
    }
}
