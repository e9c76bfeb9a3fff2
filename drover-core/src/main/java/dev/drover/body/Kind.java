package dev.drover.body;

import dev.drover.internal.Internal;
import dev.drover.internal.Require;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.state.internal.RecordWriter;
import dev.drover.state.internal.SavedRecord;
import dev.drover.state.internal.SavedSettings;
import dev.drover.state.internal.v1.BodyUpgrade;
import dev.drover.world.MovementClass;
import dev.drover.world.Shape;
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
    private static final int LOCOMOTION = 8;
    private static final int DANGER = 9;
    private static final int TURN_RADIUS = 10;

    /** These are {@link #UNSET} until they are given. */
    private static final int GIVEN_ACCELERATION = 11;

    private static final int GIVEN_TURN_RATE = 12;
    private static final int EYE_HEIGHT = 13;
    private static final int MAX_DROP = 14;
    private static final int ARRIVAL_RADIUS = 15;
    private static final int CEILING = 16;
    private static final double UNSET = -1;

    private static final int WEIGHTS = 17;
    private static final Behavior[] BEHAVIORS = Behavior.values();
    private static final int VALUES = WEIGHTS + BEHAVIORS.length;

    private static final Locomotion[] LOCOMOTIONS = Locomotion.values();

    /** In radii. */
    private static final double DEFAULT_HEIGHT = 4.5;

    private static final SavedSettings<Kind> SAVED = new SavedSettings<Kind>()
            .add(
                    "locomotion",
                    (kind, record) ->
                            record.text("locomotion", kind.locomotion().name()),
                    (kind, saved) -> kind.withLocomotion(saved.constant("locomotion", LOCOMOTIONS)))
            .number("mass", kind -> kind.unlessDefault(MASS, kind.radius() * kind.radius()), Kind::withMass)
            .number("height", kind -> kind.unlessDefault(HEIGHT, DEFAULT_HEIGHT * kind.radius()), Kind::withHeight)
            .number("acceleration", kind -> kind.unlessDefault(GIVEN_ACCELERATION, UNSET), Kind::withAcceleration)
            .number("turnRate", kind -> kind.unlessDefault(GIVEN_TURN_RATE, UNSET), Kind::withTurnRate)
            .number("eyeHeight", kind -> kind.unlessDefault(EYE_HEIGHT, UNSET), Kind::withEyeHeight)
            .number("maxDrop", kind -> kind.unlessDefault(MAX_DROP, UNSET), Kind::withMaxDrop)
            .number("arrivalRadius", kind -> kind.unlessDefault(ARRIVAL_RADIUS, UNSET), Kind::withArrivalRadius)
            .number("ceiling", kind -> kind.unlessDefault(CEILING, UNSET), Kind::withCeiling)
            .number("turnRadius", Kind::turnRadius, Kind::withTurnRadius)
            .number("danger", Kind::danger, Kind::withDanger)
            .integer("layers", Kind::layers, Kind::withLayers)
            .flag("returnsToPlace", Kind::returnsToPlace, Kind::withReturnToPlace)
            .add(
                    "movementClass",
                    (kind, record) -> record.record("movementClass", kind.movement, MovementClass::save),
                    (kind, saved) -> kind.withMovementClass(MovementClass.read(saved.reader("movementClass"))))
            .add("weights", Kind::saveWeights, Kind::withWeights)
            .add(
                    "customWeights",
                    (kind, record) -> record.namedNumbers("customWeights", kind.customWeights),
                    Kind::withCustomWeights);

    private final double[] values;
    private final Shape shape;
    private final int hash;
    private final MovementClass movement;
    private final SortedMap<String, Double> customWeights;

    private Kind(double[] values, MovementClass movement, SortedMap<String, Double> customWeights) {
        this.values = values;
        this.movement = movement;
        this.customWeights = customWeights;
        shape = isFlyer() ? Shape.sphere(radius()) : Shape.cylinder(radius(), height());
        hash = Arrays.hashCode(values);
    }

    /** A walker. The speed is in world units a second. */
    public static Kind of(double radius, double speed) {
        double[] values = new double[VALUES];
        values[RADIUS] = measure("radius", radius);
        values[SPEED] = measure("speed", speed);
        values[ACCELERATION] = speed * speed / radius;
        values[TURN_RATE] = 120 * speed / radius;
        values[MASS] = radius * radius;
        values[HEIGHT] = DEFAULT_HEIGHT * radius;
        values[LAYERS] = 1;
        Arrays.fill(values, GIVEN_ACCELERATION, WEIGHTS, UNSET);
        for (Behavior behavior : BEHAVIORS) {
            values[slotOf(behavior)] = behavior.defaultWeight();
        }
        return new Kind(values, MovementClass.LEGS, new TreeMap<>());
    }

    /** The settings that are at their defaults follow. */
    public Kind withSpeed(double speed) {
        return derivedFrom(radius(), speed);
    }

    /** The settings that are at their defaults follow. */
    public Kind withRadius(double radius) {
        return derivedFrom(radius, speed());
    }

    /** In units a second per second. The default, speed squared over radius, reaches top speed in half a radius. */
    public Kind withAcceleration(double acceleration) {
        return with(ACCELERATION, measure("acceleration", acceleration)).with(GIVEN_ACCELERATION, acceleration);
    }

    /** In degrees a second; by default 120 times speed over radius. A walker need not turn before it sets off. */
    public Kind withTurnRate(double turnRate) {
        return with(TURN_RATE, measure("turnRate", turnRate)).with(GIVEN_TURN_RATE, turnRate);
    }

    /** The tightest circle that a vehicle drives. With 0, the default, it can pivot. Otherwise it reverses, and pivots only when that fails. */
    public Kind withTurnRadius(double radius) {
        return with(TURN_RADIUS, Require.measure("turnRadius", radius));
    }

    /** The highest z to which it climbs to fly over something. By default that is 8 above where it is, times the scale. */
    public Kind withCeiling(double z) {
        return with(CEILING, Require.measure("ceiling", z));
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

    /** A walker by default. */
    public Kind withLocomotion(Locomotion locomotion) {
        return with(LOCOMOTION, Arrays.asList(LOCOMOTIONS).indexOf(Objects.requireNonNull(locomotion, "locomotion")));
    }

    /** Sight is one ray from eye to eye. The default is 4 radii, and no more than nine tenths of its height. */
    public Kind withEyeHeight(double height) {
        return with(EYE_HEIGHT, measure("eyeHeight", height));
    }

    /** The deepest drop that a swept mover takes it down; by default 0.75, times the scale. A crowd goes by its step height. */
    public Kind withMaxDrop(double depth) {
        return with(MAX_DROP, Require.measure("maxDrop", depth));
    }

    /** How near to its destination a maneuver has arrived; by default 0.5, times the scale. */
    public Kind withArrivalRadius(double radius) {
        return with(ARRIVAL_RADIUS, measure("arrivalRadius", radius));
    }

    /** How frightening it is to a vehicle that chases it, from 0, the default, to 1. */
    public Kind withDanger(double danger) {
        return with(DANGER, Require.between("danger", danger, 0, 1) + 0.0);
    }

    /** What it can climb and what the ground costs it; {@link MovementClass#LEGS} by default. */
    public Kind withMovementClass(MovementClass movementClass) {
        return new Kind(values, Objects.requireNonNull(movementClass, "movementClass"), customWeights);
    }

    /** From 0, which turns the behaviour off, to {@link #MAX_WEIGHT}. See {@link Behavior#defaultWeight}. */
    public Kind withWeight(Behavior behavior, double weight) {
        double least = behavior == Behavior.KEEP_SIDE ? -MAX_WEIGHT : 0;
        return with(slotOf(behavior), Require.between("the weight of " + behavior, weight, least, MAX_WEIGHT) + 0.0);
    }

    /** The weight of a behaviour of your own, by the name it has in the simulation's settings. */
    public Kind withWeight(String steering, double weight) {
        SortedMap<String, Double> weights = new TreeMap<>(customWeights);
        weights.put(steering, customWeight(steering, weight));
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

    public double turnRadius() {
        return values[TURN_RADIUS];
    }

    /** For a body at that z, in a world where {@code scale} units stand for a metre. */
    public double ceiling(double z, double scale) {
        return Math.max(Require.finite("z", z), given(CEILING, z + 8 * Require.finite("scale", scale)));
    }

    public double mass() {
        return values[MASS];
    }

    public double height() {
        return isFlyer() ? 2 * radius() : values[HEIGHT];
    }

    public Locomotion locomotion() {
        return LOCOMOTIONS[(int) values[LOCOMOTION]];
    }

    /** A cylinder, or for a flyer a sphere. */
    public Shape shape() {
        return shape;
    }

    /** Above its position. A flyer's position is its centre, which is also its eye. */
    public double centerHeight() {
        return isFlyer() ? 0 : height() / 2;
    }

    public double eyeHeight() {
        return isFlyer() ? 0 : given(EYE_HEIGHT, Math.min(4 * radius(), 0.9 * height()));
    }

    /** In a world where {@code scale} units stand for a metre. */
    public double maxDrop(double scale) {
        return given(MAX_DROP, 0.75 * Require.finite("scale", scale));
    }

    public double arrivalRadius(double scale) {
        return given(ARRIVAL_RADIUS, 0.5 * Require.finite("scale", scale));
    }

    public double danger() {
        return values[DANGER];
    }

    /**
     * Its acceleration under a maneuver: the one that was given, or else five times its speed.
     *
     * @hidden
     */
    @Internal
    public double maneuverAcceleration() {
        return given(GIVEN_ACCELERATION, 5 * speed());
    }

    /**
     * Its turn rate under a maneuver that sets none: the one that was given, or else 360, and for a vehicle 100.
     *
     * @hidden
     */
    @Internal
    public double maneuverTurnRate() {
        return given(GIVEN_TURN_RATE, locomotion() == Locomotion.VEHICLE ? 100 : 360);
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
        SAVED.write(this, out.beginRecord().number("radius", radius()).number("speed", speed()))
                .end();
    }

    public static Kind read(StateReader in) {
        SavedRecord saved = in.getRecord(BodyUpgrade::kind);
        return SAVED.read(of(saved.number("radius"), saved.number("speed")), saved);
    }

    private void saveWeights(RecordWriter record) {
        record.begin("weights");
        for (Behavior behavior : BEHAVIORS) {
            record.number(behavior.name(), weight(behavior));
        }
        record.end();
    }

    private Kind withWeights(SavedRecord saved) {
        SavedRecord weights = saved.record("weights");
        Kind kind = this;
        for (Behavior behavior : BEHAVIORS) {
            kind = weights.applyNumber(behavior.name(), kind, (before, weight) -> before.withWeight(behavior, weight));
        }
        return kind;
    }

    private Kind withCustomWeights(SavedRecord saved) {
        return new Kind(
                values, movement, saved.namedNumbers("customWeights", weight -> customWeight("a steering", weight)));
    }

    private static double customWeight(String steering, double weight) {
        return Require.between("the weight of " + steering, weight, -MAX_WEIGHT, MAX_WEIGHT);
    }

    /** NaN while the setting is at its default. */
    private double unlessDefault(int slot, double byDefault) {
        return values[slot] == byDefault ? Double.NaN : values[slot];
    }

    private boolean isFlyer() {
        return locomotion() == Locomotion.FLYER;
    }

    private double given(int slot, double otherwise) {
        return values[slot] == UNSET ? otherwise : values[slot];
    }

    private Kind derivedFrom(double radius, double speed) {
        double[] before = of(radius(), speed()).values;
        double[] after = of(radius, speed).values;
        double[] changed = values.clone();
        for (int slot = RADIUS; slot <= HEIGHT; slot++) {
            boolean given = (slot == ACCELERATION && values[GIVEN_ACCELERATION] != UNSET)
                    || (slot == TURN_RATE && values[GIVEN_TURN_RATE] != UNSET);
            changed[slot] = values[slot] == before[slot] && !given ? after[slot] : values[slot];
        }
        return new Kind(changed, movement, customWeights);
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
        return hash;
    }

    @Override
    public String toString() {
        return "Kind[radius " + radius() + ", speed " + speed() + ", " + movement + "]";
    }
}
