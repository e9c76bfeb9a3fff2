package dev.drover.level.internal;

import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec2;
import dev.drover.world.Terrain;

/**
 * The cells of a map or a layer, as its editor has them.
 *
 * @param extent its bounds, in its own columns and rows
 * @param pitch the size of a cell, in pixels
 * @param offset the position of cell (0, 0), in pixels
 */
public record LevelGrid(Rect extent, Vec2 pitch, Vec2 offset) {
    public LevelGrid movedBy(Vec2 pixels) {
        return new LevelGrid(extent, pitch, offset.plus(pixels));
    }

    Vec2 toPixels(double column, double row) {
        return new Vec2(offset.x() + column * pitch.x(), offset.y() + row * pitch.y());
    }

    /** Converts a point in pixels to columns and rows, with their fractions. */
    Vec2 fromPixels(Vec2 point) {
        return new Vec2((point.x() - offset.x()) / pitch.x(), (point.y() - offset.y()) / pitch.y());
    }

    /** Adds the cells of this grid whose middles the other one covers. */
    LevelGrid grownOver(LevelGrid other) {
        Vec2 from = fromPixels(other.toPixels(other.extent.x0(), other.extent.y0()));
        Vec2 to = fromPixels(other.toPixels(other.extent.x1(), other.extent.y1()));
        Rect covered = new Rect(
                firstCellFrom(from.x()), firstCellFrom(from.y()), firstCellFrom(to.x()), firstCellFrom(to.y()));
        return new LevelGrid(extent.union(covered), pitch, offset);
    }

    /** Adds the cells that a rectangle in pixels touches. */
    LevelGrid grownOver(Rect pixels) {
        Vec2 from = fromPixels(new Vec2(pixels.x0(), pixels.y0()));
        Vec2 to = fromPixels(new Vec2(pixels.x1(), pixels.y1()));
        Rect touched = new Rect(Math.floor(from.x()), Math.floor(from.y()), Math.ceil(to.x()), Math.ceil(to.y()));
        return new LevelGrid(extent.union(touched), pitch, offset);
    }

    /** Returns the first column or row whose middle is not before that coordinate. */
    static int firstCellFrom(double coordinate) {
        return (int) Math.ceil(coordinate - 0.5);
    }

    /** Throws {@link IllegalArgumentException} if no terrain can be of this size. */
    void requireSize(String owner) {
        if (Math.max(extent.width(), extent.height()) > Terrain.MAX_SIDE
                || Math.min(extent.width(), extent.height()) < 1) {
            throw new IllegalArgumentException(owner + " has " + (long) extent.width() + " x " + (long) extent.height()
                    + " cells, but a side must have from 1 to " + Terrain.MAX_SIDE);
        }
    }
}
