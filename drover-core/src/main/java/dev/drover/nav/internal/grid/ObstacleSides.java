package dev.drover.nav.internal.grid;

import dev.drover.geometry.MutableVec2;
import dev.drover.geometry.Vec2;
import dev.drover.internal.Numbers;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds where a body can stand at each side of the obstacle that a point is in. */
final class ObstacleSides {
    /** In cells: how far from the point the edge may be. */
    static final int DEEPEST = 8;

    /** In cells: from how far a side can be in sight. It is more than two sides can be apart. */
    private static final int SIGHT = 24;

    private static final int RAYS = 8;

    /** The least cosine between a ray and the normal of its edge. Every face of a box has such a ray. */
    private static final double SQUARE_ON = 0.85;

    private final Walls walls;
    private final MutableVec2 point = new MutableVec2();

    ObstacleSides(Walls walls) {
        this.walls = walls;
    }

    /** Whether the point itself is in a wall or a solid, and not just too near one for a body. */
    boolean isInside(double x, double y) {
        return !isFree(x, y, 1e-3 * walls.radius());
    }

    /** Whether a body fits there, on the ground and not on top of a solid. */
    boolean isFree(double x, double y) {
        return isFree(x, y, walls.radius());
    }

    /** In world units: how far from the point a body stands at an edge that is {@link #DEEPEST} cells from it. */
    double range() {
        return (DEEPEST + 0.01) * walls.cellSize() + walls.radius();
    }

    /** The places within {@link #range} where a line from the point leaves the obstacle about square on. */
    List<Vec2> around(double x, double y) {
        List<Vec2> sides = new ArrayList<>();
        for (int ray = 0; ray < RAYS; ray++) {
            Vec2 side = exit(new Vec2(x, y), new Vec2(1, 0).rotated(360.0 * ray / RAYS));
            if (side != null && side.distanceTo(new Vec2(x, y)) <= range()) {
                sides.add(side);
            }
        }
        return sides;
    }

    /** Whether a body is near the side, and can walk straight to it, even if it brushes a corner. */
    boolean isInSight(Vec2 from, Vec2 side) {
        double cells = from.distanceTo(side) / walls.cellSize();
        int pieces = Numbers.ceil(cells / 2);
        boolean clear = cells <= SIGHT;
        for (int piece = 0; clear && piece < pieces; piece++) {
            Vec2 start = from.plus(side.minus(from).times((double) piece / pieces));
            Vec2 end = start.plus(side.minus(from).times(1.0 / pieces));
            clear = walls.isClear(start.x(), start.y(), end.x(), end.y(), walls.radius() / 2);
        }
        return clear;
    }

    private @Nullable Vec2 exit(Vec2 from, Vec2 direction) {
        // Such a step cannot pass over a passage that the body fits.
        double step = Math.min(walls.radius(), walls.cellSize()) / 2;
        for (double along = step; along < range() + step; along += step) {
            Vec2 tried = from.plus(direction.times(along));
            if (isInside(tried.x(), tried.y())) {
                continue;
            }
            point.set(tried.x(), tried.y());
            if (walls.pushOut(point, walls.radius()) && !isOnSolid(point.x(), point.y())) {
                Vec2 push = point.toVec2().minus(tried);
                return push.dot(direction) >= SQUARE_ON * push.length() ? point.toVec2() : null;
            }
        }
        return null;
    }

    private boolean isFree(double x, double y, double radius) {
        return walls.terrain().bounds().contains(x, y) && walls.fits(x, y, radius, point) && !isOnSolid(x, y);
    }

    private boolean isOnSolid(double x, double y) {
        return walls.isInsideSolid(x, y, Double.NEGATIVE_INFINITY);
    }
}
