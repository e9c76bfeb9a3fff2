package dev.drover.gdx;

import com.badlogic.gdx.graphics.Camera;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.math.Vector3;
import com.badlogic.gdx.math.collision.Ray;
import dev.drover.camera.SideCamera;
import dev.drover.geometry.Quaternion;
import dev.drover.geometry.Vec3;
import java.util.Optional;

/** How a game lays Drover's axes, where z is up, on libGDX's. Units stay the same. */
public enum Axes {
    /** A 2D game seen from above: x and y are the same, and z is left out. */
    TOP_DOWN,
    /** A 2D game seen from the side: Drover's z is libGDX's y, and Drover's y is left out. */
    SIDE_ON,
    /** A 3D game: (x, y, z) is (x, z, -y), and a heading is a turn about libGDX's y axis. */
    Y_UP;

    /** Fills and returns {@code out}. */
    public Vector3 toGdx(double x, double y, double z, Vector3 out) {
        return out.set((float) x, (float) (this == TOP_DOWN ? y : z), this == Y_UP ? (float) -y : 0);
    }

    public Vector3 toGdx(Vec3 point, Vector3 out) {
        return toGdx(point.x(), point.y(), point.z(), out);
    }

    public Vector2 toGdx(Vec3 point, Vector2 out) {
        return out.set((float) point.x(), (float) (this == TOP_DOWN ? point.y() : point.z()));
    }

    /** What is left out becomes 0. */
    public Vec3 fromGdx(Vector3 point) {
        return this == TOP_DOWN
                ? new Vec3(point.x, point.y, 0)
                : new Vec3(point.x, this == Y_UP ? 0.0 - point.z : 0, point.y);
    }

    public Vec3 fromGdx(Vector2 point) {
        return fromGdx(new Vector3(point, 0));
    }

    /**
     * The point under a position of the mouse, for a camera that fills the window. In 3D it is at height 0, and there
     * is none in the sky.
     */
    public Optional<Vec3> pick(Camera camera, float screenX, float screenY) {
        Ray ray = camera.getPickRay(screenX, screenY);
        if (this != Y_UP) {
            return Optional.of(fromGdx(ray.origin));
        }
        float distance = -ray.origin.y / ray.direction.y;
        return distance >= 0 && Float.isFinite(distance)
                ? Optional.of(fromGdx(ray.getEndPoint(new Vector3(), distance)))
                : Optional.empty();
    }

    /**
     * Puts the camera where the side view is, and updates it. In 2D it is centred on the view's pivot, and keeps its
     * direction.
     */
    public void aim(Camera camera, SideCamera view) {
        Quaternion rotation = view.rotation();
        if (this == Y_UP) {
            toGdx(view.x(), view.y(), view.z(), camera.position);
            toGdx(rotation.forwardX(), rotation.forwardY(), rotation.forwardZ(), camera.direction);
            toGdx(rotation.up(), camera.up);
        } else {
            float depth = camera.position.z;
            toGdx(view.position().plus(rotation.forward().times(view.armLength())), camera.position).z = depth;
        }
        camera.update();
    }
}
