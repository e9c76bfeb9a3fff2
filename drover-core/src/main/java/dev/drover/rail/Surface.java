package dev.drover.rail;

import static dev.drover.state.internal.SettingRange.MEASURE;

import dev.drover.state.internal.SettingValues;
import dev.drover.state.internal.SettingsTable;
import dev.drover.state.internal.SettingsTable.NumberSetting;

/** How a runner moves on one sort of floor. Immutable. What is not given comes from the runner's default surface. */
public final class Surface {
    private static final SettingsTable TABLE = new SettingsTable();
    private static final NumberSetting MAX_SPEED = TABLE.optional("maxSpeed", MEASURE);
    private static final NumberSetting FRICTION = TABLE.optional("friction", MEASURE);
    private static final NumberSetting BRAKING = TABLE.optional("braking", MEASURE);
    private static final NumberSetting ACCELERATION = TABLE.optional("acceleration", MEASURE);
    private static final NumberSetting JUMP_HEIGHT = TABLE.optional("jumpHeight", MEASURE);
    private static final NumberSetting AFFECTED_BY_SLOPE = TABLE.flag("affectedBySlope", null);

    /** A surface with no setting of its own. */
    public static final Surface PLAIN = new Surface(TABLE.defaults());

    final SettingValues values;

    Surface(SettingValues values) {
        this.values = values;
    }

    /** The top speed as seen from above, on level ground and at full input. 6 by default. */
    public Surface withMaxSpeed(double speed) {
        return new Surface(values.with(MAX_SPEED, speed));
    }

    /** With no input, speed falls by friction × speed + braking a second. 8 by default. */
    public Surface withFriction(double perSecond) {
        return new Surface(values.with(FRICTION, perSecond));
    }

    /** The constant part of that loss of speed, in units a second per second. 20 by default. */
    public Surface withBraking(double deceleration) {
        return new Surface(values.with(BRAKING, deceleration));
    }

    /** The gain in speed a second under input. Opposed input brakes by no more than this. 20 by default. */
    public Surface withAcceleration(double acceleration) {
        return new Surface(values.with(ACCELERATION, acceleration));
    }

    /** The height of a full jump. 2 by default. */
    public Surface withJumpHeight(double height) {
        return new Surface(values.with(JUMP_HEIGHT, height));
    }

    /** Whether the slope curve applies. True by default. */
    public Surface withAffectedBySlope(boolean on) {
        return new Surface(values.with(AFFECTED_BY_SLOPE, on));
    }

    static Surface defaults(double scale) {
        return PLAIN.withMaxSpeed(6 * scale)
                .withFriction(8)
                .withBraking(20 * scale)
                .withAcceleration(20 * scale)
                .withJumpHeight(2 * scale)
                .withAffectedBySlope(true);
    }

    /** NaN if it is not given, as with the other numbers. */
    public double maxSpeed() {
        return values.get(MAX_SPEED);
    }

    double friction() {
        return values.get(FRICTION);
    }

    double braking() {
        return values.get(BRAKING);
    }

    public double acceleration() {
        return values.get(ACCELERATION);
    }

    public double jumpHeight() {
        return values.get(JUMP_HEIGHT);
    }

    boolean isAffectedBySlope() {
        return values.isOn(AFFECTED_BY_SLOPE);
    }
}
