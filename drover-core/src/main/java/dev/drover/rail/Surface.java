package dev.drover.rail;

import dev.drover.internal.Require;
import dev.drover.state.internal.RecordWriter;
import dev.drover.state.internal.SavedSettings;

/** How a runner moves on one sort of floor. Immutable. What is not given comes from the runner's default surface. */
public final class Surface {
    /** Gives nothing. */
    public static final Surface PLAIN =
            new Surface(new double[] {Double.NaN, Double.NaN, Double.NaN, Double.NaN, Double.NaN, Double.NaN});

    private static final int MAX_SPEED = 0;
    private static final int FRICTION = 1;
    private static final int BRAKING = 2;
    private static final int ACCELERATION = 3;
    private static final int JUMP_HEIGHT = 4;
    private static final int BY_SLOPE = 5;

    static final SavedSettings<Surface> SAVED = new SavedSettings<Surface>()
            .number("maxSpeed", Surface::maxSpeed, Surface::withMaxSpeed)
            .number("friction", Surface::friction, Surface::withFriction)
            .number("braking", Surface::braking, Surface::withBraking)
            .number("acceleration", Surface::acceleration, Surface::withAcceleration)
            .number("jumpHeight", Surface::jumpHeight, Surface::withJumpHeight)
            .add(
                    "affectedBySlope",
                    Surface::saveAffectedBySlope,
                    (surface, saved) -> surface.withAffectedBySlope(saved.flag("affectedBySlope")));

    /** NaN where nothing is given. */
    private final double[] values;

    private Surface(double[] values) {
        this.values = values;
    }

    /** As seen from above, on the level and at full input. 6 by default. */
    public Surface withMaxSpeed(double speed) {
        return with(MAX_SPEED, "maxSpeed", speed);
    }

    /** With no input, speed falls by friction × speed + braking a second. 8 by default. */
    public Surface withFriction(double perSecond) {
        return with(FRICTION, "friction", perSecond);
    }

    /** 20 by default. */
    public Surface withBraking(double deceleration) {
        return with(BRAKING, "braking", deceleration);
    }

    /** The gain in speed under input, which is also all that opposed input slows it by. 20 by default. */
    public Surface withAcceleration(double acceleration) {
        return with(ACCELERATION, "acceleration", acceleration);
    }

    /** 2 by default. */
    public Surface withJumpHeight(double height) {
        return with(JUMP_HEIGHT, "jumpHeight", height);
    }

    /** Whether the slope curve applies. True by default. */
    public Surface withAffectedBySlope(boolean on) {
        return with(BY_SLOPE, "affectedBySlope", on ? 1 : 0);
    }

    static Surface defaults(double scale) {
        return new Surface(new double[] {6 * scale, 8, 20 * scale, 20 * scale, 2 * scale, 1});
    }

    Surface orElse(Surface fallback) {
        double[] filled = values.clone();
        for (int index = 0; index < filled.length; index++) {
            filled[index] = Double.isNaN(filled[index]) ? fallback.values[index] : filled[index];
        }
        return new Surface(filled);
    }

    /** NaN if it is not given, as with the next four. */
    public double maxSpeed() {
        return values[MAX_SPEED];
    }

    public double friction() {
        return values[FRICTION];
    }

    public double braking() {
        return values[BRAKING];
    }

    public double acceleration() {
        return values[ACCELERATION];
    }

    public double jumpHeight() {
        return values[JUMP_HEIGHT];
    }

    public boolean isAffectedBySlope() {
        return values[BY_SLOPE] != 0;
    }

    private void saveAffectedBySlope(RecordWriter record) {
        if (!Double.isNaN(values[BY_SLOPE])) {
            record.flag("affectedBySlope", isAffectedBySlope());
        }
    }

    private Surface with(int index, String name, double value) {
        double[] changed = values.clone();
        changed[index] = Require.measure(name, value);
        return new Surface(changed);
    }
}
