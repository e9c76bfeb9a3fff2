package dev.drover.camera;

import dev.drover.geometry.Angles;
import dev.drover.geometry.Quaternion;
import dev.drover.geometry.Vec3;
import dev.drover.internal.Numbers;
import dev.drover.internal.Require;
import dev.drover.rail.Subject;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.state.internal.RecordWriter;
import dev.drover.state.internal.SavedRecord;
import dev.drover.state.internal.v1.RailUpgrade;
import dev.drover.world.Mask;
import dev.drover.world.Space;

/**
 * Looks at a character on a rail from the side, on a spring arm. Its pivot turns after the rail's tangent and not after
 * the body, so it stays on one side when the character turns round. An update allocates nothing.
 */
public final class SideCamera {
    private final CameraSettings settings;
    private final Subject subject;
    private final ArmProbe probe;
    private final Pivot pivot;
    private final Quaternion pivotRotation = new Quaternion();
    private final Quaternion armRotation = new Quaternion();
    private final Quaternion target = new Quaternion();
    private final Quaternion rotation = new Quaternion();
    private boolean sideView = true;
    private boolean swapped;
    private double arm;

    /** The camera starts at rest. The space must leave the character itself out of {@link Mask#CAMERA}. */
    public SideCamera(CameraSettings settings, Space space, Subject subject) {
        this.settings = settings;
        this.subject = subject;
        pivot = new Pivot(settings);
        probe = new ArmProbe(settings, space, pivot);
        armRotation.setYawPitch(settings.get(CameraSettings.ARM_ROTATION), settings.get(CameraSettings.ARM_PITCH));
        snap();
    }

    /** Call this after all movement. */
    public void update(double dt) {
        follow(Require.between("dt", dt, 1e-6, 3600));
    }

    /** Jumps to where the camera would come to rest, as after a teleport. */
    public void snap() {
        follow(Double.POSITIVE_INFINITY);
    }

    /** While this is off, the pivot keeps its rotation and follows only the position. Turned on, it eases back. */
    public void setSideView(boolean on) {
        sideView = on;
    }

    /** Orbits half a turn, to the other side of the rail. Growing s is then to the left of the screen. */
    public void swapSides() {
        swapped = !swapped;
    }

    /** The pivot's rotation in the world. The game may change it, which lasts while the side view is off. */
    public Quaternion pivotRotation() {
        return pivotRotation;
    }

    /** The rotation of the view, whose forward points at the pivot. Each update overwrites it. */
    public Quaternion rotation() {
        return rotation;
    }

    public Vec3 position() {
        return new Vec3(x(), y(), z());
    }

    public double x() {
        return pivot.x - arm * rotation.forwardX();
    }

    public double y() {
        return pivot.y - arm * rotation.forwardY();
    }

    public double z() {
        return pivot.z - arm * rotation.forwardZ();
    }

    /** The present length of the arm, which obstacles shorten. */
    public double armLength() {
        return arm;
    }

    public CameraSettings settings() {
        return settings;
    }

    /** The caller saves the settings and the subject. */
    public void save(StateWriter out) {
        RecordWriter record = out.beginRecord()
                .flag("sideView", sideView)
                .flag("swapped", swapped)
                .number("arm", arm);
        pivot.save(record);
        record.doubles("pivotRotation", pivotRotation.w(), pivotRotation.x(), pivotRotation.y(), pivotRotation.z())
                .doubles("rotation", rotation.w(), rotation.x(), rotation.y(), rotation.z())
                .end();
    }

    public void restore(StateReader in) {
        SavedRecord saved = in.getRecord(RailUpgrade::camera);
        sideView = saved.flag("sideView");
        swapped = saved.flag("swapped");
        arm = saved.bounded("arm");
        pivot.restore(saved);
        restore(pivotRotation, saved.doubles("pivotRotation", 4));
        restore(rotation, saved.doubles("rotation", 4));
    }

    private static void restore(Quaternion rotation, double[] unit) {
        Require.between(
                "the length of a rotation",
                Numbers.length(Numbers.length(unit[0], unit[1]), unit[2], unit[3]),
                0.999,
                1.001);
        rotation.setExactly(unit[0], unit[1], unit[2], unit[3]);
    }

    private void follow(double dt) {
        pivot.follow(subject, dt);
        if (sideView) {
            target.setYawPitch(
                    Angles.heading(subject.place().tangentX(), subject.place().tangentY()) + (swapped ? 180 : 0), 0);
            pivotRotation.slerp(target, Pivot.share(settings.get(CameraSettings.ROTATION_EASE), dt));
        }
        rotation.set(pivotRotation).multiply(armRotation);
        probe.aim(rotation);
        double room = probe.room(settings.get(CameraSettings.ARM_LENGTH));
        double eased = arm + Pivot.share(settings.get(CameraSettings.RETURN_EASE), dt) * (room - arm);
        // On its way back out, the camera must not stop in a thin obstacle that the whole arm would pass.
        arm = eased < room && arm < room ? probe.room(eased) : room;
    }
}
