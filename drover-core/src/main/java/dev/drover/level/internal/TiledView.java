package dev.drover.level.internal;

import dev.drover.geometry.Vec2;
import dev.drover.internal.Messages;

/**
 * How Tiled draws the ground of a map on the screen. An object's coordinates are on the ground, but its rotation, the
 * offset of a layer and the picture of a tile are on the screen.
 *
 * @param tileSize the size of a cell on the screen, in pixels
 * @param xAxis where a step of one pixel along the ground's x goes on the screen, as {@code yAxis} is for y
 */
public record TiledView(Vec2 tileSize, boolean isIsometric, Vec2 xAxis, Vec2 yAxis) {
    /**
     * Returns the view of a map. It throws {@link IllegalArgumentException} if the cells are no square lattice.
     *
     * @param skew of an oblique map: the pixels by which each row is moved in x, and each column in y
     */
    public static TiledView of(String orientation, Vec2 tileSize, Vec2 skew) {
        return switch (orientation) {
            case "orthogonal" -> flat(tileSize);
            case "isometric" -> {
                double across = tileSize.x() / tileSize.y() / 2;
                yield new TiledView(tileSize, true, new Vec2(across, 0.5), new Vec2(-across, 0.5));
            }
            case "oblique" -> {
                Vec2 xAxis = new Vec2(1, skew.y() / tileSize.x());
                Vec2 yAxis = new Vec2(skew.x() / tileSize.y(), 1);
                // Tiled also ignores a skew that folds the map into a line.
                yield xAxis.cross(yAxis) == 0 ? flat(tileSize) : new TiledView(tileSize, false, xAxis, yAxis);
            }
            default ->
                throw new IllegalArgumentException("the map is " + Messages.quote(orientation)
                        + ", which is not a square lattice; Drover reads orthogonal, isometric and oblique maps");
        };
    }

    public static TiledView flat(Vec2 tileSize) {
        return new TiledView(tileSize, false, new Vec2(1, 0), new Vec2(0, 1));
    }

    /** Returns the size of a cell on the ground. An isometric map counts a tile's height along both axes. */
    public Vec2 pitch() {
        return isIsometric ? new Vec2(tileSize.y(), tileSize.y()) : tileSize;
    }

    /** Converts a vector on the screen to one on the ground. */
    public Vec2 toGround(Vec2 screen) {
        double area = xAxis.cross(yAxis);
        return new Vec2(screen.cross(yAxis) / area, xAxis.cross(screen) / area);
    }

    Vec2 toScreen(Vec2 ground) {
        return xAxis.times(ground.x()).plus(yAxis.times(ground.y()));
    }

    /** Turns a vector on the ground clockwise on the screen. */
    Vec2 rotated(Vec2 ground, double degrees) {
        return degrees == 0 ? ground : toGround(toScreen(ground).rotated(degrees));
    }

    /** Returns the point on the screen, from a cell's corner, at which the bottom left of its picture is drawn. */
    Vec2 footOfPicture() {
        return isIsometric ? new Vec2(-tileSize.x() / 2, tileSize.y()) : toScreen(new Vec2(0, tileSize.y()));
    }
}
