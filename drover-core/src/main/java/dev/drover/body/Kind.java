package dev.drover.body;

import static dev.drover.state.internal.SettingRange.MEASURE;
import static dev.drover.state.internal.SettingRange.SIZE;
import static dev.drover.state.internal.SettingRange.between;

import dev.drover.internal.Internal;
import dev.drover.internal.Require;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.state.internal.SavedRecord;
import dev.drover.state.internal.SettingRange;
import dev.drover.state.internal.SettingValues;
import dev.drover.state.internal.SettingsTable;
import dev.drover.state.internal.SettingsTable.NumberSetting;
import dev.drover.state.internal.SettingsTable.ObjectSetting;
import dev.drover.state.internal.v1.BodyUpgrade;
import dev.drover.world.MovementClass;
import dev.drover.world.Shape;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import org.jspecify.annotations.Nullable;

/**
 * What a sort of agent is like. Immutable. Only the radius and the top speed must be given: every other setting follows
 * from them, so a kind behaves the same in pixels as in metres.
 */
public final class Kind {
    /** The largest weight of a steering behaviour. */
    public static final double MAX_WEIGHT = 100;

    private static final SettingsTable TABLE = new SettingsTable();
    private static final NumberSetting RADIUS = TABLE.optional("radius", SIZE);
    private static final NumberSetting SPEED = TABLE.optional("speed", SIZE);
    private static final ObjectSetting<Locomotion> LOCOMOTION =
            TABLE.constant("locomotion", Locomotion.WALKER, Locomotion.values());
    private static final NumberSetting MASS = TABLE.derived("mass", kind -> kind.get(RADIUS) * kind.get(RADIUS), SIZE);
    private static final NumberSetting HEIGHT = TABLE.scaled("height", 4.5, RADIUS, SIZE);
    private static final NumberSetting ACCELERATION =
            TABLE.derived("acceleration", kind -> kind.get(SPEED) * kind.get(SPEED) / kind.get(RADIUS), SIZE);
    private static final NumberSetting TURN_RATE = TABLE.derived(
            "turnRate",
            kind -> kind.get(LOCOMOTION) == Locomotion.VEHICLE ? 100 : 120 * kind.get(SPEED) / kind.get(RADIUS),
            SIZE);
    private static final NumberSetting EYE_HEIGHT =
            TABLE.derived("eyeHeight", kind -> Math.min(4 * kind.get(RADIUS), 0.9 * kind.get(HEIGHT)), SIZE);
    private static final NumberSetting CROUCH_HEIGHT = TABLE.scaled("crouchHeight", 0.55, HEIGHT, SIZE);
    private static final NumberSetting MAX_DROP = TABLE.optional("maxDrop", MEASURE);
    private static final NumberSetting JUMP_DISTANCE = TABLE.optional("jumpDistance", MEASURE);
    private static final NumberSetting JUMP_HEIGHT = TABLE.optional("jumpHeight", MEASURE);
    private static final NumberSetting ARRIVAL_RADIUS = TABLE.optional("arrivalRadius", SIZE);
    private static final NumberSetting CEILING = TABLE.optional("ceiling", MEASURE);
    private static final NumberSetting TURN_RADIUS = TABLE.number("turnRadius", 0, MEASURE);
    private static final NumberSetting DANGER = TABLE.number("danger", 0, between(0, 1));
    private static final NumberSetting LAYERS = TABLE.integer("layers", 1, between(0, 0xFFFF));
    private static final NumberSetting RETURNS_TO_PLACE = TABLE.flag("returnsToPlace", false);
    private static final ObjectSetting<MovementClass> MOVEMENT_CLASS =
            TABLE.record("movementClass", MovementClass.LEGS, MovementClass::save, MovementClass::read);
    private static final Map<Behavior, NumberSetting> WEIGHT_OF = new EnumMap<>(Behavior.class);
    private static final ObjectSetting<SettingValues> WEIGHTS = declareWeights();
    private static final ObjectSetting<SortedMap<String, Double>> CUSTOM_WEIGHTS =
            TABLE.namedNumbers("customWeights", weight -> checkWeight("a steering", weight, -MAX_WEIGHT));
    private static final ObjectSetting<List<String>> TRAITS = Traits.declare(TABLE, "traits");
    private static final ObjectSetting<Targeting> TARGETING = TABLE.object(
            "targeting",
            null,
            (record, name, targeting) -> record.record(name, targeting, Targeting::save),
            (saved, name) -> Targeting.read(saved.reader(name)));
    private static final SettingValues DEFAULT_VALUES = TABLE.defaults();

    private final SettingValues values;
    private final Shape shape;

    /** It is asked for in every step of every flyer. */
    private final boolean isFlyer;

    private Kind(SettingValues given) {
        // A mass or a height that equals its default follows later changes of the radius.
        values = given.unsetIfDefault(MASS).unsetIfDefault(HEIGHT);
        isFlyer = locomotion() == Locomotion.FLYER;
        shape = isFlyer ? Shape.flyer(radius(), movementClass()) : Shape.cylinder(radius(), height());
    }

    /** A walker. The speed is in world units a second. */
    public static Kind of(double radius, double speed) {
        return new Kind(DEFAULT_VALUES.with(RADIUS, radius).with(SPEED, speed));
    }

    /** Settings that were not given are derived from the new value. */
    public Kind withSpeed(double speed) {
        return new Kind(values.with(SPEED, speed));
    }

    /** Settings that were not given are derived from the new value. */
    public Kind withRadius(double radius) {
        return new Kind(values.with(RADIUS, radius));
    }

    /** In units a second per second. The default, speed squared over radius, gives top speed in half a radius. */
    public Kind withAcceleration(double acceleration) {
        return new Kind(values.with(ACCELERATION, acceleration));
    }

    /** In degrees a second: by default 120 × speed / radius, and 100 for a vehicle. A walker sets off as it turns. */
    public Kind withTurnRate(double turnRate) {
        return new Kind(values.with(TURN_RATE, turnRate));
    }

    /** A vehicle reverses to turn tighter than this, and pivots if that fails. With 0, the default, it pivots. */
    public Kind withTurnRadius(double radius) {
        return new Kind(values.with(TURN_RADIUS, radius));
    }

    /**
     * The highest z that a flyer climbs to over an obstacle. By default it is 8 above the flyer or its goal, whichever
     * is higher, times the scale.
     */
    public Kind withCeiling(double z) {
        return new Kind(values.with(CEILING, z));
    }

    /** The heavier of two friends is pushed less. Only ratios matter. The default is the radius squared. */
    public Kind withMass(double mass) {
        return new Kind(values.with(MASS, mass));
    }

    /** Decides which solids the body passes under. The default is 4.5 radii. */
    public Kind withHeight(double height) {
        return new Kind(values.with(HEIGHT, height));
    }

    /** A mask of 16 bits, 1 by default. Two bodies notice each other only if they share a bit. */
    public Kind withLayers(int mask) {
        return new Kind(values.with(LAYERS, mask));
    }

    /** Whether the body walks back to where it stood after making way. By default it stays where it ends up. */
    public Kind withReturnToPlace(boolean returns) {
        return new Kind(values.with(RETURNS_TO_PLACE, returns));
    }

    /** A walker by default. */
    public Kind withLocomotion(Locomotion locomotion) {
        return new Kind(values.with(LOCOMOTION, locomotion));
    }

    /**
     * How tall a walker is while it crouches, 0.55 of its height by default. With its full height it never crouches,
     * and nor does any other sort of body.
     */
    public Kind withCrouchHeight(double height) {
        return new Kind(values.with(CROUCH_HEIGHT, height));
    }

    /** The body looks and fires from this height: by default 4 radii, and no more than nine tenths of its height. */
    public Kind withEyeHeight(double height) {
        return new Kind(values.with(EYE_HEIGHT, height));
    }

    /**
     * The deepest drop. On a terrain, the body's routes then lead off ledges up to that high, and by default it only
     * steps down. In a space of the game's own, the default is 0.75 times the scale.
     */
    public Kind withMaxDrop(double depth) {
        return new Kind(values.with(MAX_DROP, depth));
    }

    /**
     * On a terrain, the body's routes lead over gaps up to that wide, and onto ledges up to that high. It then also
     * drops from that height. By default it does not jump.
     */
    public Kind withJump(double distance, double height) {
        return new Kind(values.with(JUMP_DISTANCE, distance).with(JUMP_HEIGHT, height));
    }

    /** How near to its destination a maneuver has arrived; by default 0.5, times the scale. */
    public Kind withArrivalRadius(double radius) {
        return new Kind(values.with(ARRIVAL_RADIUS, radius));
    }

    /** How much the body frightens a vehicle that chases it, from 0, the default, to 1. */
    public Kind withDanger(double danger) {
        return new Kind(values.with(DANGER, danger));
    }

    /**
     * Up to 32 words of your own for what sort of target the body is, such as "worker" or {@link Targeting#CLOAKED}.
     * They replace any before.
     */
    public Kind withTraits(String... traits) {
        return new Kind(values.withNullable(TRAITS, traits.length == 0 ? null : Traits.of(List.of(traits))));
    }

    /** How the body fights, wherever its order does not say otherwise. */
    public Kind withTargeting(Targeting targeting) {
        return new Kind(values.withNullable(TARGETING, targeting.equals(Targeting.DEFAULTS) ? null : targeting));
    }

    /** What the body can climb and what the ground costs it; {@link MovementClass#LEGS} by default. */
    public Kind withMovementClass(MovementClass movementClass) {
        return new Kind(values.with(MOVEMENT_CLASS, movementClass));
    }

    /** From 0, which turns the behaviour off, to {@link #MAX_WEIGHT}. See {@link Behavior#defaultWeight}. */
    public Kind withWeight(Behavior behavior, double weight) {
        return new Kind(values.with(WEIGHTS, values.get(WEIGHTS).with(weightOf(behavior), weight)));
    }

    /** The weight of a behaviour of your own, by the name it has in the simulation's settings. */
    public Kind withWeight(String steering, double weight) {
        return new Kind(values.withEntry(CUSTOM_WEIGHTS, steering, checkWeight(steering, weight, -MAX_WEIGHT)));
    }

    public double radius() {
        return values.get(RADIUS);
    }

    public double speed() {
        return values.get(SPEED);
    }

    public double acceleration() {
        return values.get(ACCELERATION);
    }

    /**
     * The fastest turn in the crowd, in degrees a second. A vehicle with a {@link #turnRadius} is also held to its
     * speed divided by that, in radians a second, except while it pivots.
     */
    public double turnRate() {
        return values.get(TURN_RATE);
    }

    public double turnRadius() {
        return values.get(TURN_RADIUS);
    }

    /** The ceiling for a body at that z, in a world where {@code scale} units stand for a metre. */
    public double ceiling(double z, double scale) {
        return Math.max(Require.finite("z", z), values.givenOr(CEILING, z + 8 * Require.finite("scale", scale)));
    }

    public double mass() {
        return values.get(MASS);
    }

    public double height() {
        return isFlyer ? 2 * radius() : values.get(HEIGHT);
    }

    public double height(Stance stance) {
        return stance == Stance.CROUCHING && locomotion() == Locomotion.WALKER
                ? Math.min(height(), values.get(CROUCH_HEIGHT))
                : height();
    }

    public boolean canCrouch() {
        return height(Stance.CROUCHING) < height();
    }

    public Locomotion locomotion() {
        return values.get(LOCOMOTION);
    }

    /** A cylinder or, for a flyer, a sphere that no-fly zones stop. */
    public Shape shape() {
        return shape;
    }

    /** The height of the centre above the position. A flyer's position is its centre, which is also its eye. */
    public double centerHeight() {
        return isFlyer ? 0 : height() / 2;
    }

    public double eyeHeight() {
        return isFlyer ? 0 : values.get(EYE_HEIGHT);
    }

    /** A crouch lowers the eyes in proportion to the height. */
    public double eyeHeight(Stance stance) {
        return stance == Stance.STANDING ? eyeHeight() : eyeHeight() * height(stance) / height();
    }

    /** In a world where {@code scale} units stand for a metre. */
    public double maxDrop(double scale) {
        return values.givenOr(MAX_DROP, 0.75 * Require.finite("scale", scale));
    }

    /**
     * It is 0 unless one was given.
     *
     * @hidden
     */
    @Internal
    public double givenMaxDrop() {
        return values.givenOr(MAX_DROP, 0);
    }

    public double jumpDistance() {
        return values.givenOr(JUMP_DISTANCE, 0);
    }

    public double jumpHeight() {
        return values.givenOr(JUMP_HEIGHT, 0);
    }

    public double arrivalRadius(double scale) {
        return values.givenOr(ARRIVAL_RADIUS, 0.5 * Require.finite("scale", scale));
    }

    public double danger() {
        return values.get(DANGER);
    }

    /** The acceleration under a maneuver, in units a second per second: the given one, or else 5 times the speed. */
    public double maneuverAcceleration() {
        return values.givenOr(ACCELERATION, 5 * speed());
    }

    /**
     * The fastest turn under a maneuver or in a space of the game's own, in degrees a second: the given one, or else
     * 360. For a vehicle it is {@link #turnRate}, with the same limit from its turning circle.
     */
    public double maneuverTurnRate() {
        return locomotion() == Locomotion.VEHICLE ? turnRate() : values.givenOr(TURN_RATE, 360);
    }

    /** Those that were given, in order of name. */
    public List<String> traits() {
        List<String> given = values.find(TRAITS);
        return given == null ? List.of() : given;
    }

    /** Besides those that were given, a flyer has {@link Targeting#AIR} and any other {@link Targeting#GROUND}. */
    public boolean hasTrait(String trait) {
        return trait.equals(isFlyer ? Targeting.AIR : Targeting.GROUND) || traits().contains(trait);
    }

    public Targeting targeting() {
        Targeting given = values.find(TARGETING);
        return given == null ? Targeting.DEFAULTS : given;
    }

    public int layers() {
        return (int) values.get(LAYERS);
    }

    public boolean returnsToPlace() {
        return values.isOn(RETURNS_TO_PLACE);
    }

    public MovementClass movementClass() {
        return values.get(MOVEMENT_CLASS);
    }

    public double weight(Behavior behavior) {
        return values.get(WEIGHTS).get(weightOf(behavior));
    }

    /** The weights of your own behaviours, in order of name. */
    public Map<String, Double> customWeights() {
        return Collections.unmodifiableMap(values.get(CUSTOM_WEIGHTS));
    }

    /** Whether {@link #withSpeed} would make this kind of the other. */
    @Internal
    public boolean differsOnlyInSpeedFrom(Kind other) {
        return values.equalsExcept(SPEED, other.values);
    }

    public void save(StateWriter out) {
        values.write(out.beginRecord()).end();
    }

    public static Kind read(StateReader in) {
        SavedRecord saved = in.getRecord(BodyUpgrade::kind);
        return new Kind(of(saved.number("radius"), saved.number("speed")).values.read(saved));
    }

    /** The weights are a table of their own, since they are saved as one record. */
    private static ObjectSetting<SettingValues> declareWeights() {
        SettingsTable table = new SettingsTable();
        for (Behavior behavior : Behavior.values()) {
            double least = behavior == Behavior.KEEP_SIDE ? -MAX_WEIGHT : 0;
            SettingRange range = (name, weight) -> checkWeight(name, weight, least);
            WEIGHT_OF.put(behavior, table.number(behavior.name(), behavior.defaultWeight(), range));
        }
        SettingValues defaults = table.defaults();
        return TABLE.record(
                "weights",
                defaults,
                (weights, out) -> weights.write(out.beginRecord()).end(),
                in -> defaults.read(in.getRecord()));
    }

    private static NumberSetting weightOf(Behavior behavior) {
        return Objects.requireNonNull(WEIGHT_OF.get(behavior), "behavior");
    }

    private static double checkWeight(String of, double weight, double least) {
        return Require.between("the weight of " + of, weight, least, MAX_WEIGHT);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Kind that && values.equals(that.values);
    }

    @Override
    public int hashCode() {
        return values.hashCode();
    }

    @Override
    public String toString() {
        return "Kind[" + locomotion().name().toLowerCase(Locale.ROOT) + ", radius " + radius() + ", speed " + speed()
                + ", " + movementClass() + "]";
    }
}
