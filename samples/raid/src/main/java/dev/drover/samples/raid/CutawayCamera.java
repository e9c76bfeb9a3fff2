package dev.drover.samples.raid;

import com.jme3.math.FastMath;
import com.jme3.math.Vector3f;
import com.jme3.renderer.Camera;
import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec3;
import dev.drover.jme.Axes;

/** Follows the raider from the south. Near the house it closes in, and hides the storeys above the raider. */
final class CutawayCamera {
    /** Where the camera is and what it looks at, in metres from the raider and in jMonkeyEngine's axes. */
    private record Framing(Vector3f location, Vector3f target) {}

    private static final Framing CLOSE = new Framing(new Vector3f(0, 23, 10), new Vector3f(0, 0, -1.5f));
    private static final Framing WIDE = new Framing(new Vector3f(0, 19, 21), new Vector3f(0, 0, -11));

    /** In seconds. The camera makes up about two thirds of its lag in this time. */
    private static final float LAG = 0.25f;

    /** From outside this area the house is shown whole. Its margin, in metres, is as far as a defender sees. */
    private static final Rect NEAR_THE_HOUSE = Level.HOUSE.grown(13);

    private final Camera camera;
    private final Level level;
    private final Vector3f location;
    private final Vector3f target;

    /** The roof counts as the storey above the last. */
    private int topShown = Level.STOREYS;

    CutawayCamera(Camera camera, Level level, Vec3 start) {
        this.camera = camera;
        this.level = level;
        location = Axes.toJme(start).add(WIDE.location());
        target = Axes.toJme(start).add(WIDE.target());
        place();
    }

    /** The raider's position is that of its model, which moves smoothly between ticks. */
    void follow(Vector3f raider, float seconds) {
        Vec3 feet = Axes.fromJme(raider);
        boolean isNear = NEAR_THE_HOUSE.contains(feet.x(), feet.y());
        Framing framing = isNear ? CLOSE : WIDE;
        float share = 1 - FastMath.exp(-seconds / LAG);
        location.interpolateLocal(raider.add(framing.location()), share);
        target.interpolateLocal(raider.add(framing.target()), share);
        place();

        // On the stairs, the next storey appears when the raider's waist is through its floor.
        cutAbove(isNear ? Level.storeyAt(feet.z() + Raider.KIND.height() / 2) : Level.STOREYS);
    }

    /** False for a place in a storey that is cut away. */
    boolean shows(Vec3 place) {
        return !Level.HOUSE.contains(place.x(), place.y()) || Level.storeyAt(place.z()) <= topShown;
    }

    private void place() {
        camera.setLocation(location);
        camera.lookAt(target, Vector3f.UNIT_Y);
    }

    private void cutAbove(int top) {
        topShown = top;
        for (int storey = 0; storey < Level.STOREYS; storey++) {
            Models.setShown(level.part("storey" + storey), storey <= top);
        }
        Models.setShown(level.part("roof"), top == Level.STOREYS);
    }
}
