package dev.drover.body;

import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.world.Hit;
import dev.drover.world.Mask;
import dev.drover.world.Solid;
import dev.drover.world.Space;
import dev.drover.world.TriangleMesh;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A rectangle in front of a body that holds all of the body, as one viewer sees it. The shadow of a convex solid is
 * convex, so a rectangle is hidden if one solid hides its four corners. Any other is cut into four.
 */
final class Silhouette {
    /** How often the rectangle is halved before a flat surface of any other obstacle counts as unbroken. */
    private static final int FLAT_DEPTH = 2;

    /** How often it is halved before two obstacles that are close together count as joined. */
    private static final int JOINT_DEPTH = 5;

    /** In diagonals of the rectangle. */
    private static final double FAR_APART = 2;

    /** In heights: how far above the feet the rectangle starts, so that its lower edge is clear of the floor. */
    private static final double LIFT = 1e-3;

    /** A point of the rectangle, and where its line to the viewer first meets an obstacle. */
    private record Sample(
            Vec3 point, Vec3 met, Vec3 normal, @Nullable Object obstacle) {}

    int rays;

    /** The one solid that hides it all, if that has been found. */
    @Nullable
    Solid soleSolid;

    private final Space space;
    private final Hit hit;
    private final Mask mask;
    private final Vec3 viewer;
    private final Vec3 middle;

    /** From the middle to the left edge, and to the upper edge. */
    private final Vec3 left;

    private final Vec3 up;

    /** Whether the viewer is too near for the rectangle to stand between it and the body. */
    private final boolean isTooNear;

    Silhouette(Space space, Hit hit, Mask mask, Sighting body, Vec3 viewer, double margin) {
        this.space = space;
        this.hit = hit;
        this.mask = mask;
        this.viewer = viewer;
        double lift = LIFT * body.height();
        Vec3 center = new Vec3(body.x(), body.y(), body.centerZ() + lift);
        Vec3 way = viewer.minus(center);
        double level = way.xy().length();
        double distance = way.length() + Double.MIN_NORMAL;
        double cos = level / distance;
        double sin = way.z() / distance;
        Vec2 along = level > 0 ? way.xy().times(1 / level) : new Vec2(1, 0);
        double radius = body.radius();
        double depth = radius * cos + body.height() / 2 * Math.abs(sin);
        isTooNear = distance <= depth;
        middle = center.plus(way.times(depth / distance));
        left = new Vec3(-along.y(), along.x(), 0).times(radius + margin);
        up = new Vec3(-along.x() * sin, -along.y() * sin, cos).times(body.height() / 2 * cos + radius * Math.abs(sin));
    }

    boolean isHidden() {
        if (isTooNear) {
            return false;
        }
        Sample[] corners = new Sample[4];
        for (int corner = 0; corner < corners.length; corner++) {
            corners[corner] = sample(corner(corner));
            if (corners[corner] == null) {
                return false;
            }
        }
        soleSolid = isOneSolid(corners) ? (Solid) corners[0].obstacle : solidBeforeViewer();
        return soleSolid != null || (mayBeJoined(corners) && hidesQuarters(corners, 1));
    }

    /** They go round the rectangle. */
    private Vec3 corner(int index) {
        return middle.plus(left.times(index == 0 || index == 3 ? 1 : -1)).plus(up.times(index < 2 ? 1 : -1));
    }

    /** Many things may lie between the body and a wall that hides it from the viewer. */
    private @Nullable Solid solidBeforeViewer() {
        Solid first = null;
        for (int corner = 0; corner < 4; corner++) {
            rays++;
            if (!space.raycast(viewer, corner(corner), mask, hit)
                    || !(hit.obstacle() instanceof Solid solid)
                    || (first != null && !solid.equals(first))) {
                return null;
            }
            first = solid;
        }
        return first;
    }

    private boolean hidesQuarters(Sample[] corners, int depth) {
        Sample center = sampleBetween(corners[0], corners[2]);
        if (center == null) {
            return false;
        }
        Sample[] edges = new Sample[4];
        for (int edge = 0; edge < edges.length; edge++) {
            edges[edge] = sampleBetween(corners[edge], corners[(edge + 1) % 4]);
            if (edges[edge] == null) {
                return false;
            }
        }
        for (int corner = 0; corner < corners.length; corner++) {
            if (!hides(new Sample[] {corners[corner], edges[corner], center, edges[(corner + 3) % 4]}, depth)) {
                return false;
            }
        }
        return true;
    }

    private boolean hides(Sample[] corners, int depth) {
        if (isOneSolid(corners) || (depth >= FLAT_DEPTH && isOneFlatSurface(corners))) {
            return true;
        }
        return depth < JOINT_DEPTH ? hidesQuarters(corners, depth + 1) : areJoined(corners);
    }

    private static boolean isOneSolid(Sample[] corners) {
        return corners[0].obstacle instanceof Solid && isOneObstacle(corners);
    }

    private static boolean isOneObstacle(Sample[] corners) {
        for (Sample corner : corners) {
            if (!Objects.equals(corner.obstacle, corners[0].obstacle)) {
                return false;
            }
        }
        return true;
    }

    private static boolean isOneFlatSurface(Sample[] corners) {
        Sample first = corners[0];
        double tolerance = 0.01 * first.point.distanceTo(corners[2].point);
        for (Sample corner : corners) {
            if (Math.abs(corner.met.minus(first.met).dot(first.normal)) > tolerance) {
                return false;
            }
        }
        return isOneObstacle(corners);
    }

    /** Obstacles that lie far behind each other would fail at their joint, which takes many rays to find. */
    private boolean mayBeJoined(Sample[] corners) {
        return isOneObstacle(corners) || areWithin(corners, FAR_APART * corners[0].point.distanceTo(corners[2].point));
    }

    /** Between two obstacles that lie far behind each other there may be a gap, however close their edges look. */
    private boolean areJoined(Sample[] corners) {
        return areWithin(corners, left.length());
    }

    private static boolean areWithin(Sample[] corners, double distance) {
        for (Sample corner : corners) {
            if (corner.met.distanceTo(corners[0].met) > distance) {
                return false;
            }
        }
        return true;
    }

    private @Nullable Sample sampleBetween(Sample one, Sample other) {
        return sample(one.point.plus(other.point).times(0.5));
    }

    /** Null if the line is clear. It is cast from the body, since what hides a body is mostly near it. */
    private @Nullable Sample sample(Vec3 point) {
        rays++;
        if (!space.raycast(point, viewer, mask, hit)) {
            return null;
        }
        double fraction = hit.fraction();
        if (isOneWay(hit.obstacle())) {
            rays++;
            if (!space.raycast(viewer, point, mask, hit)) {
                return null;
            }
            fraction = 1 - hit.fraction();
        }
        return new Sample(point, point.plus(viewer.minus(point).times(fraction)), hit.normal(), hit.obstacle());
    }

    private static boolean isOneWay(@Nullable Object obstacle) {
        return obstacle instanceof Solid solid
                ? solid.isOneWay()
                : obstacle instanceof TriangleMesh mesh && mesh.isOneWay();
    }
}
