package dev.drover.body;

import dev.drover.internal.Require;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.world.MovementClass;
import java.util.Arrays;
import java.util.Collections;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * What a sort of agent is like. Immutable. Only the radius and the top speed must be given: every other setting follows
 * from them, so a kind behaves the same in pixels as in metres.
 */
public final class Kind {
    /** The largest weight of a steering behaviour. */
    public static final double MAX_WEIGHT = 100;

    private static final int RADIUS = 0;
    private static final int SPEED = 1;
    private static final int ACCELERATION = 2;
    private static final int TURN_RATE = 3;
    private static final int MASS = 4;
    private static final int HEIGHT = 5;
    private static final int LAYERS = 6;
    private static final int RETURNS = 7;
    private static final int WEIGHTS = 8;
    private static final int VALUES = WEIGHTS + Behavior.values().length;

    private final double[] values;
    private final MovementClass movement;
    private final SortedMap<String, Double> customWeights;

    private Kind(double[] values, MovementClass movement, SortedMap<String, Double> customWeights) {
        this.values = values;
        this.movement = movement;
        this.customWeights = customWeights;
    }

    /** A walker. The speed is in world units a second. */
    public static Kind of(double radius, double speed) {
        double[] values = new double[VALUES];
        values[RADIUS] = measure("radius", radius);
        values[SPEED] = measure("speed", speed);
        values[ACCELERATION] = speed * speed / radius;
        values[TURN_RATE] = 120 * speed / radius;
        values[MASS] = radius * radius;
        values[HEIGHT] = 4.5 * radius;
        values[LAYERS] = 1;
        for (Behavior behavior : Behavior.values()) {
            values[slotOf(behavior)] = behavior.defaultWeight();
        }
        return new Kind(values, MovementClass.LEGS, new TreeMap<>());
    }

    /** In units a second per second. The default, speed squared over radius, reaches top speed in half a radius. */
    public Kind withAcceleration(double acceleration) {
        return with(ACCELERATION, measure("acceleration", acceleration));
    }

    /** In degrees a second; by default 120 times speed over radius. A walker need not turn before it sets off. */
    public Kind withTurnRate(double turnRate) {
        return with(TURN_RATE, measure("turnRate", turnRate));
    }

    /** The heavier of two friends is pushed less. Only ratios matter. The default is the radius squared. */
    public Kind withMass(double mass) {
        return with(MASS, measure("mass", mass));
    }

    /** Decides which solids it passes under. The default is 4.5 radii. */
    public Kind withHeight(double height) {
        return with(HEIGHT, measure("height", height));
    }

    /** A mask of 16 bits, 1 by default. Two bodies notice each other only if they share a bit. */
    public Kind withLayers(int mask) {
        return with(LAYERS, Require.between("layers", mask, 0, 0xFFFF));
    }

    /** Whether it walks back to where it stood after making way. By default it stays where it ends up. */
    public Kind withReturnToPlace(boolean returns) {
        return with(RETURNS, returns ? 1 : 0);
    }

    public Kind withMovementClass(MovementClass movementClass) {
        return new Kind(values, Objects.requireNonNull(movementClass, "movementClass"), customWeights);
    }

    public Kind withWeight(Behavior behavior, double weight) {
        double least = behavior == Behavior.KEEP_SIDE ? -MAX_WEIGHT : 0;
        return with(slotOf(behavior), Require.between("the weight of " + behavior, weight, least, MAX_WEIGHT) + 0.0);
    }

    /** The weight of a behaviour of your own, by the name it has in the simulation's settings. */
    public Kind withWeight(String steering, double weight) {
        SortedMap<String, Double> weights = new TreeMap<>(customWeights);
        weights.put(steering, Require.between("the weight of " + steering, weight, -MAX_WEIGHT, MAX_WEIGHT));
        return new Kind(values, movement, weights);
    }

    public double radius() {
        return values[RADIUS];
    }

    public double speed() {
        return values[SPEED];
    }

    public double acceleration() {
        return values[ACCELERATION];
    }

    public double turnRate() {
        return values[TURN_RATE];
    }

    public double mass() {
        return values[MASS];
    }

    public double height() {
        return values[HEIGHT];
    }

    public int layers() {
        return (int) values[LAYERS];
    }

    public boolean returnsToPlace() {
        return values[RETURNS] != 0;
    }

    public MovementClass movementClass() {
        return movement;
    }

    public double weight(Behavior behavior) {
        return values[slotOf(behavior)];
    }

    /** The weights of your own behaviours, in order of name. */
    public Map<String, Double> customWeights() {
        return Collections.unmodifiableMap(customWeights);
    }

    public void save(StateWriter out) {
        out.putDoubles(values, VALUES);
        movement.save(out);
        out.putInt(customWeights.size());
        for (Map.Entry<String, Double> weight : customWeights.entrySet()) {
            out.putString(weight.getKey());
            out.putDouble(weight.getValue());
        }
    }

    public static Kind read(StateReader in) {
        double[] values = new double[VALUES];
        in.getDoubles(values, VALUES);
        MovementClass movement = MovementClass.read(in);
        SortedMap<String, Double> weights = new TreeMap<>();
        for (int left = in.getInt(); left > 0; left--) {
            weights.put(in.getString(), in.getDouble());
        }
        return new Kind(values, movement, weights);
    }

    private Kind with(int slot, double value) {
        double[] changed = values.clone();
        changed[slot] = value;
        return new Kind(changed, movement, customWeights);
    }

    /** The bounds keep squares and ratios within what a float holds. */
    private static double measure(String name, double value) {
        return Require.between(name, Require.positive(name, value), 1e-6, 1e9);
    }

    @SuppressWarnings("EnumOrdinal") // An index into a private array.
    private static int slotOf(Behavior behavior) {
        return WEIGHTS + behavior.ordinal();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Kind that
                && Arrays.equals(values, that.values)
                && movement.equals(that.movement)
                && customWeights.equals(that.customWeights);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(values);
    }

    @Override
    public String toString() {
        return "Kind[radius " + radius() + ", speed " + speed() + ", " + movement + "]";
    }
}
