package dev.drover.camera;

import static dev.drover.state.internal.SettingRange.MEASURE;
import static dev.drover.state.internal.SettingRange.POSITIVE;
import static dev.drover.state.internal.SettingRange.RATE;
import static dev.drover.state.internal.SettingRange.WORLD_SCALE;
import static dev.drover.state.internal.SettingRange.between;

import dev.drover.geometry.Vec3;
import dev.drover.internal.Require;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.state.internal.RecordWriter;
import dev.drover.state.internal.SettingValues;
import dev.drover.state.internal.SettingsTable;
import dev.drover.state.internal.SettingsTable.NumberSetting;
import dev.drover.state.internal.SettingsTable.ObjectSetting;
import dev.drover.state.internal.v1.RailUpgrade;

/** How a {@link SideCamera} follows. Immutable: start from {@link #DEFAULTS}. Default lengths follow the scale. */
public final class CameraSettings {
    private static final SettingsTable TABLE = new SettingsTable();
    private static final NumberSetting SCALE = TABLE.optional("scale", 1, WORLD_SCALE);
    static final NumberSetting ROTATION_EASE = TABLE.optional("rotationEase", 2, RATE);
    static final NumberSetting ARM_ROTATION = TABLE.optional("armRotation", 90, Require::finite);
    static final NumberSetting ARM_PITCH = TABLE.optional("armPitch", 0, between(-90, 90));
    static final NumberSetting RETURN_EASE = TABLE.optional("returnEase", 4, RATE);
    static final NumberSetting LOOK_AHEAD = TABLE.optional("lookAhead", 0, MEASURE);
    static final NumberSetting DEAD_ZONE = TABLE.optional("deadZone", 0, MEASURE);
    static final NumberSetting ARM_LENGTH = TABLE.scaled("armLength", 7, SCALE, POSITIVE);
    static final NumberSetting PROBE_RADIUS = TABLE.scaled("probeRadius", 0.2, SCALE, MEASURE);
    static final NumberSetting THIN_WIDTH = TABLE.scaled("thinWidth", 0.9, SCALE, MEASURE);
    private static final ObjectSetting<Vec3> PIVOT_OFFSET =
            TABLE.object("pivotOffset", null, RecordWriter::point, (saved, name) -> checkOffset(saved.exactVec3(name)));
    private static final ObjectSetting<Vec3> DAMPING =
            TABLE.object("damping", null, RecordWriter::point, (saved, name) -> checkDamping(saved.exactVec3(name)));

    public static final CameraSettings DEFAULTS = new CameraSettings(TABLE.defaults());

    private final SettingValues values;

    private CameraSettings(SettingValues values) {
        this.values = values;
    }

    /** The world units that stand for a metre. 1 by default; a simulation sets its own. */
    public CameraSettings withScale(double units) {
        return new CameraSettings(values.with(SCALE, units));
    }

    /** The rate at which the camera turns after the rail, per second. 2 by default; infinity snaps. */
    public CameraSettings withRotationEase(double rate) {
        return new CameraSettings(values.with(ROTATION_EASE, rate));
    }

    /** The camera's distance from the pivot. 7 by default. */
    public CameraSettings withArmLength(double length) {
        return new CameraSettings(values.with(ARM_LENGTH, length));
    }

    /** The view's heading from the rail's, in degrees. With 90, the default, s grows to the right of the screen. */
    public CameraSettings withArmRotation(double degrees) {
        return new CameraSettings(values.with(ARM_ROTATION, degrees));
    }

    /** The climb angle of the view, in degrees: negative looks down from above. 0 by default. */
    public CameraSettings withArmPitch(double degrees) {
        return new CameraSettings(values.with(ARM_PITCH, degrees));
    }

    /** From the character's feet to the pivot, along the world's axes. (0, 0, 1) by default. */
    public CameraSettings withPivotOffset(Vec3 offset) {
        return new CameraSettings(values.with(PIVOT_OFFSET, checkOffset(offset)));
    }

    /** The radius of the sphere that keeps the camera out of solids. 0.2 by default; 0 is a ray. */
    public CameraSettings withProbeRadius(double radius) {
        return new CameraSettings(values.with(PROBE_RADIUS, radius));
    }

    /**
     * An obstacle that is less wide and less deep than this passes in front of the camera without moving it. 0.9 by
     * default. More keeps the view steady behind columns, which then hide the character; with 0 all pull it in.
     */
    public CameraSettings withThinWidth(double width) {
        return new CameraSettings(values.with(THIN_WIDTH, width));
    }

    /** The rate at which a shortened arm grows back, a second. 4 by default; infinity snaps. */
    public CameraSettings withReturnEase(double rate) {
        return new CameraSettings(values.with(RETURN_EASE, rate));
    }

    /** How far along the rail the pivot leads the character, the way it faces. 0 by default. */
    public CameraSettings withLookAhead(double distance) {
        return new CameraSettings(values.with(LOOK_AHEAD, distance));
    }

    /** How far a character in the air rises or falls before the view follows. 0 by default; try a jump's height. */
    public CameraSettings withDeadZone(double height) {
        return new CameraSettings(values.with(DEAD_ZONE, height));
    }

    /** The seconds by which the pivot lags along the rail, across it and upwards. 0 by default. */
    public CameraSettings withDamping(double along, double across, double up) {
        return new CameraSettings(values.with(DAMPING, checkDamping(new Vec3(along, across, up))));
    }

    public void save(StateWriter out) {
        values.write(out.beginRecord()).end();
    }

    public static CameraSettings read(StateReader in) {
        return new CameraSettings(DEFAULTS.values.read(in.getRecord(RailUpgrade::cameraSettings)));
    }

    double get(NumberSetting setting) {
        return values.get(setting);
    }

    Vec3 pivotOffset() {
        Vec3 given = values.find(PIVOT_OFFSET);
        return given != null ? given : new Vec3(0, 0, get(SCALE));
    }

    /** The seconds of lag along the rail, across it and upwards. */
    Vec3 damping() {
        Vec3 given = values.find(DAMPING);
        return given != null ? given : new Vec3(0, 0, 0);
    }

    private static Vec3 checkOffset(Vec3 offset) {
        Require.measure("the length of pivotOffset", offset.length());
        // Adding zero turns -0 into 0, so that equal offsets are saved alike.
        return offset.plus(new Vec3(0, 0, 0));
    }

    private static Vec3 checkDamping(Vec3 seconds) {
        return new Vec3(
                Require.measure("damping", seconds.x()),
                Require.measure("damping", seconds.y()),
                Require.measure("damping", seconds.z()));
    }
}
