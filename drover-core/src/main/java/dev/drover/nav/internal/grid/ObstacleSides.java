package dev.drover.nav.internal.grid;

import dev.drover.geometry.MutableVec2;
import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.internal.Numbers;
import dev.drover.nav.internal.walls.FloorSampler;
import dev.drover.nav.internal.walls.Walls;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds where a body can stand at each side of the obstacle that a point is in. Its {@code level} is the point's z, or
 * {@link Walls#LOWEST} for one on the ground.
 */
final class ObstacleSides {
    /** In cells: how far from the point the edge may be. */
    static final int DEEPEST = 8;

    /** In cells: from how far a side can be in sight. It is more than two sides can be apart. */
    private static final int SIGHT = 24;

    /** In cells: the most ground that a cost closes which may lie between a point and its edge. */
    private static final double WIDEST_BANK = 1.5;

    /** In cells: the step at which that ground is measured. */
    private static final double BANK_STEP = 0.25;

    private static final int RAYS = 8;

    /** The least cosine between a ray and the normal of its edge. Every face of a box has such a ray. */
    private static final double SQUARE_ON = 0.85;

    private final Walls walls;
    private final MutableVec2 point = new MutableVec2();

    ObstacleSides(Walls walls) {
        this.walls = walls;
    }

    /** Whether the point itself is in a wall or a solid, and not just too near one for a body. */
    boolean isInside(double x, double y, double level) {
        return !fits(x, y, level, 1e-3 * walls.radius());
    }

    /** Whether a body fits there, at that level and not on top of a solid. */
    boolean isFree(double x, double y, double level) {
        return fits(x, y, level, walls.radius());
    }

    /** In world units: how far from the point a body stands at an edge that is {@link #DEEPEST} cells from it. */
    double range() {
        return (DEEPEST + 0.01) * walls.cellSize() + walls.radius();
    }

    /** The places within {@link #range} where a line from the point leaves the obstacle about square on. */
    List<Vec2> around(double x, double y, double level) {
        List<Vec2> sides = new ArrayList<>();
        for (int ray = 0; ray < RAYS; ray++) {
            Vec2 side = exit(new Vec2(x, y), new Vec2(1, 0).rotated(360.0 * ray / RAYS), level);
            if (side != null && side.distanceTo(new Vec2(x, y)) <= range()) {
                sides.add(side);
            }
        }
        return sides;
    }

    /**
     * Whether more than {@link #WIDEST_BANK} cells of impassable open ground lie between a point and a place within
     * {@link #range} of it. A body at such a place has not arrived.
     */
    boolean isAcrossClosedGround(Vec2 from, Vec2 place, double level) {
        if (level != Walls.LOWEST && walls.terrain().hasGround()) {
            return false;
        }
        Vec2 way = place.minus(from);
        int steps = Numbers.ceil(way.length() / (BANK_STEP * walls.cellSize()));
        int closed = 0;
        for (int step = 0; step < steps; step++) {
            double share = (step + 0.5) / steps;
            closed += walls.isClosedByCost(from.x() + share * way.x(), from.y() + share * way.y()) ? 1 : 0;
        }
        return closed * way.length() > WIDEST_BANK * walls.cellSize() * steps;
    }

    /** Whether a body is near the side, and can walk straight to it, even if it brushes a corner. */
    boolean isInSight(Vec3 from, Vec3 side) {
        Vec2 way = side.xy().minus(from.xy());
        double cells = way.length() / walls.cellSize();
        int pieces = Numbers.ceil(cells / 2);
        boolean clear = cells <= SIGHT;
        double z = from.z();
        for (int piece = 0; clear && piece < pieces; piece++) {
            Vec2 start = from.xy().plus(way.times((double) piece / pieces));
            Vec2 end = start.plus(way.times(1.0 / pieces));
            clear = walls.isClear(start.x(), start.y(), z, end.x(), end.y(), walls.radius() / 2);
            z = walls.follow(start.x(), start.y(), z, end.x(), end.y());
        }
        return clear && walls.isOnSameFloor(z, side.z());
    }

    private @Nullable Vec2 exit(Vec2 from, Vec2 direction, double level) {
        // Such a step cannot pass over a passage that the body fits.
        double step = Math.min(walls.radius(), walls.cellSize()) / 2;
        for (double along = step; along < range() + step; along += step) {
            Vec2 tried = from.plus(direction.times(along));
            if (isInside(tried.x(), tried.y(), level)) {
                continue;
            } else if (isAcrossClosedGround(from, tried, level)) {
                return null;
            }
            point.set(tried.x(), tried.y());
            if (walls.pushOut(point, walls.floorAt(tried.x(), tried.y(), level), walls.radius())
                    && isAtLevel(point.x(), point.y(), level)) {
                Vec2 push = point.toVec2().minus(tried);
                return push.dot(direction) >= SQUARE_ON * push.length() ? point.toVec2() : null;
            }
        }
        return null;
    }

    private boolean fits(double x, double y, double level, double radius) {
        return walls.terrain().bounds().contains(x, y)
                && isAtLevel(x, y, level)
                && walls.fits(x, y, walls.floorAt(x, y, level), radius, point);
    }

    /** Whether there is a floor at about that level, and nothing stands on it. */
    boolean isAtLevel(double x, double y, double level) {
        double floor = walls.floorAt(x, y, level);
        return floor != FloorSampler.NONE
                && !walls.isInsideSolid(x, y, level)
                && (level == Walls.LOWEST || Math.abs(level - floor) < walls.headroom());
    }
}
