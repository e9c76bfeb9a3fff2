package dev.drover.jme;

import com.jme3.math.FastMath;
import com.jme3.math.Quaternion;
import com.jme3.math.Vector2f;
import com.jme3.math.Vector3f;
import com.jme3.renderer.Camera;
import dev.drover.geometry.Vec3;
import java.util.Optional;

/**
 * Between Drover's axes, where z is up, and jMonkeyEngine's, where y is: (x, y, z) is (x, z, -y). Both are
 * right-handed, and units stay the same.
 */
public final class Axes {
    private Axes() {}

    /** Fills and returns {@code out}. */
    public static Vector3f toJme(double x, double y, double z, Vector3f out) {
        return out.set((float) x, (float) z, (float) (0.0 - y));
    }

    public static Vector3f toJme(Vec3 point) {
        return toJme(point.x(), point.y(), point.z(), new Vector3f());
    }

    public static Vec3 fromJme(Vector3f point) {
        return new Vec3(point.x, 0.0 - point.z, point.y);
    }

    /** The rotation that turns a model, which faces +z, to a heading in degrees. Fills and returns {@code out}. */
    public static Quaternion facing(double heading, Quaternion out) {
        return out.fromAngleNormalAxis((float) (heading + 90) * FastMath.DEG_TO_RAD, Vector3f.UNIT_Y);
    }

    /**
     * The point at Drover's height z that lies under a position of the cursor, if the camera looks towards that height.
     */
    public static Optional<Vec3> pick(Camera camera, Vector2f cursor, double z) {
        Vec3 near = fromJme(camera.getWorldCoordinates(cursor, 0));
        Vec3 ray = fromJme(camera.getWorldCoordinates(cursor, 1)).minus(near);
        double share = (z - near.z()) / ray.z();
        return share >= 0 && Double.isFinite(share) ? Optional.of(near.plus(ray.times(share))) : Optional.empty();
    }
}
