package dev.drover.camera;

import dev.drover.geometry.Vec3;
import dev.drover.internal.Require;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.state.internal.RecordWriter;
import dev.drover.state.internal.SavedSettings;
import dev.drover.state.internal.v1.RailUpgrade;
import java.util.Arrays;

/** How a {@link SideCamera} follows. Immutable: start from {@link #DEFAULTS}. Defaults that are lengths are multiplied by the scale. */
public final class CameraSettings {
    static final int SCALE = 0;
    static final int ROTATION_EASE = 1;
    static final int ARM_ROTATION = 2;
    static final int ARM_PITCH = 3;
    static final int RETURN_EASE = 4;
    static final int LOOK_AHEAD = 5;
    static final int DEAD_ZONE = 6;
    static final int DAMPING_ALONG = 7;
    static final int DAMPING_ACROSS = 8;
    static final int DAMPING_UP = 9;
    static final int PIVOT_X = 10;
    static final int PIVOT_Y = 11;
    static final int PIVOT_Z = 12;
    static final int ARM_LENGTH = 13;
    static final int PROBE_RADIUS = 14;

    /** The defaults, of which those from {@link #PIVOT_X} on are lengths. */
    private static final double[] BY_DEFAULT = {1, 2, 90, 0, 4, 0, 0, 0, 0, 0, 0, 0, 1, 7, 0.2};

    public static final CameraSettings DEFAULTS = new CameraSettings(unset());

    private static final SavedSettings<CameraSettings> SAVED = new SavedSettings<CameraSettings>()
            .number("scale", settings -> settings.given[SCALE], CameraSettings::withScale)
            .number("rotationEase", settings -> settings.given[ROTATION_EASE], CameraSettings::withRotationEase)
            .number("armRotation", settings -> settings.given[ARM_ROTATION], CameraSettings::withArmRotation)
            .number("armPitch", settings -> settings.given[ARM_PITCH], CameraSettings::withArmPitch)
            .number("returnEase", settings -> settings.given[RETURN_EASE], CameraSettings::withReturnEase)
            .number("lookAhead", settings -> settings.given[LOOK_AHEAD], CameraSettings::withLookAhead)
            .number("deadZone", settings -> settings.given[DEAD_ZONE], CameraSettings::withDeadZone)
            .number("armLength", settings -> settings.given[ARM_LENGTH], CameraSettings::withArmLength)
            .number("probeRadius", settings -> settings.given[PROBE_RADIUS], CameraSettings::withProbeRadius)
            .add(
                    "pivotOffset",
                    (settings, record) -> settings.saveThree(record, "pivotOffset", PIVOT_X),
                    (settings, saved) -> settings.withPivotOffset(saved.exactVec3("pivotOffset")))
            .add(
                    "damping",
                    (settings, record) -> settings.saveThree(record, "damping", DAMPING_ALONG),
                    (settings, saved) -> {
                        Vec3 seconds = saved.exactVec3("damping");
                        return settings.withDamping(seconds.x(), seconds.y(), seconds.z());
                    });

    /** NaN where nothing is given. */
    private final double[] given;

    private CameraSettings(double[] given) {
        this.given = given;
    }

    /** The world units that stand for a metre. 1 by default; a simulation sets its own. */
    public CameraSettings withScale(double units) {
        return with(SCALE, Require.between("scale", units, 1e-6, 1e6));
    }

    /** The rate at which it turns after the rail, a second. 2 by default; infinity snaps. */
    public CameraSettings withRotationEase(double rate) {
        return with(ROTATION_EASE, Require.between("rotationEase", rate, 0, Double.POSITIVE_INFINITY));
    }

    /** Its distance from the pivot. 7 by default. */
    public CameraSettings withArmLength(double length) {
        return with(ARM_LENGTH, Require.measure("armLength", Require.positive("armLength", length)));
    }

    /** The heading of the view from that of the rail, in degrees. With 90, the default, growing s is to the right of the screen. */
    public CameraSettings withArmRotation(double degrees) {
        return with(ARM_ROTATION, Require.finite("armRotation", degrees));
    }

    /** The climb angle of the view, in degrees: negative looks down from above. 0 by default. */
    public CameraSettings withArmPitch(double degrees) {
        return with(ARM_PITCH, Require.between("armPitch", degrees, -90, 90));
    }

    /** From the character's feet to the pivot, along the world's axes. (0, 0, 1) by default. */
    public CameraSettings withPivotOffset(Vec3 offset) {
        Require.measure("the length of pivotOffset", offset.length());
        return with(PIVOT_X, offset.x()).with(PIVOT_Y, offset.y()).with(PIVOT_Z, offset.z());
    }

    /** Of the sphere that keeps it out of solids. 0.2 by default; 0 is a ray. */
    public CameraSettings withProbeRadius(double radius) {
        return with(PROBE_RADIUS, Require.measure("probeRadius", radius));
    }

    /** The rate at which a shortened arm grows back, a second. 4 by default; infinity snaps. */
    public CameraSettings withReturnEase(double rate) {
        return with(RETURN_EASE, Require.between("returnEase", rate, 0, Double.POSITIVE_INFINITY));
    }

    /** How far along the rail the pivot leads the character, the way it faces. 0 by default. */
    public CameraSettings withLookAhead(double distance) {
        return with(LOOK_AHEAD, Require.measure("lookAhead", distance));
    }

    /** How far up or down a character in the air goes before the view follows. 0 by default; try the height of a jump. */
    public CameraSettings withDeadZone(double height) {
        return with(DEAD_ZONE, Require.measure("deadZone", height));
    }

    /** The seconds by which the pivot lags along the rail, across it and upwards. 0 by default. */
    public CameraSettings withDamping(double along, double across, double up) {
        return with(DAMPING_ALONG, Require.measure("damping", along))
                .with(DAMPING_ACROSS, Require.measure("damping", across))
                .with(DAMPING_UP, Require.measure("damping", up));
    }

    public void save(StateWriter out) {
        SAVED.write(this, out.beginRecord()).end();
    }

    public static CameraSettings read(StateReader in) {
        return SAVED.read(DEFAULTS, in.getRecord(RailUpgrade::cameraSettings));
    }

    double get(int setting) {
        return !Double.isNaN(given[setting])
                ? given[setting]
                : BY_DEFAULT[setting] * (setting >= PIVOT_X ? get(SCALE) : 1);
    }

    /** The three settings from that one on are given together or not at all. */
    private void saveThree(RecordWriter record, String name, int first) {
        if (!Double.isNaN(given[first])) {
            record.point(name, given[first], given[first + 1], given[first + 2]);
        }
    }

    private CameraSettings with(int setting, double value) {
        double[] changed = given.clone();
        changed[setting] = value + 0.0;
        return new CameraSettings(changed);
    }

    private static double[] unset() {
        double[] values = new double[BY_DEFAULT.length];
        Arrays.fill(values, Double.NaN);
        return values;
    }
}
