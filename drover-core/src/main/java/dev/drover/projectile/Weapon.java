package dev.drover.projectile;

import static dev.drover.state.internal.SettingRange.MEASURE;
import static dev.drover.state.internal.SettingRange.POSITIVE;
import static dev.drover.state.internal.SettingRange.SIZE;
import static dev.drover.state.internal.SettingRange.between;

import dev.drover.body.Kind;
import dev.drover.body.Locomotion;
import dev.drover.body.internal.Teams;
import dev.drover.geometry.Vec3;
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
import java.util.Arrays;
import java.util.BitSet;
import java.util.Locale;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** How a sort of shot flies. Immutable. */
public final class Weapon {
    /** How a homing shot keeps from circling a target that is inside its turn. */
    public enum Orbit {
        /** The shot slows to the speed at which it can make the turn. */
        BRAKE,
        /** The shot keeps its speed, and flies straight on until there is room to turn. */
        FLY_STRAIGHT,
        /** The shot does neither, and may circle until it expires. */
        ALLOW
    }

    /** The sort of flight, named after the method that made the weapon. Later versions may add more. */
    public enum Flight {
        STRAIGHT,
        BALLISTIC,
        HOMING,
        HITSCAN
    }

    private static final SettingRange OFFSET = between(-1e9, 1e9);

    private static final SettingsTable TABLE = new SettingsTable();
    private static final ObjectSetting<Flight> FLIGHT = TABLE.constant("flight", Flight.STRAIGHT, Flight.values());
    private static final NumberSetting SPEED = TABLE.optional("speed", SIZE);
    private static final NumberSetting ACCELERATION =
            TABLE.onlyIf(Weapon::isPowered, TABLE.number("acceleration", 0, MEASURE));
    private static final NumberSetting TOP_SPEED = TABLE.onlyIf(Weapon::isPowered, TABLE.optional("topSpeed", SIZE));
    private static final NumberSetting TURN_RATE =
            TABLE.onlyIf(Weapon::isHoming, TABLE.number("turnRate", 0, POSITIVE));
    private static final ObjectSetting<Orbit> ORBIT =
            TABLE.onlyIf(Weapon::isHoming, TABLE.constant("orbit", Orbit.FLY_STRAIGHT, Orbit.values()));
    private static final NumberSetting GRAVITY = TABLE.onlyIf(Weapon::isBallistic, TABLE.number("gravity", 0, MEASURE));
    private static final NumberSetting HIGH_ARC = TABLE.onlyIf(Weapon::isBallistic, TABLE.flag("highArc", false));
    private static final NumberSetting LIFETIME =
            TABLE.number("lifetime", 4, (name, value) -> Require.between(name, Require.positive(name, value), 0, 3600));
    private static final NumberSetting RADIUS = TABLE.number("radius", 0, MEASURE);
    private static final NumberSetting SPREAD = TABLE.number("spread", 0, MEASURE);
    private static final NumberSetting SPREAD_OVER_TARGET = TABLE.flag("spreadOverTarget", false);
    private static final NumberSetting LEADS = TABLE.flag("leads", false);
    private static final NumberSetting RELOAD = TABLE.number("reload", 1, MEASURE);
    private static final NumberSetting DAMAGE = TABLE.number("damage", 0, MEASURE);

    private static final NumberSetting MUZZLE_FORWARD = TABLE.optional("muzzleForward", 0, OFFSET);
    private static final NumberSetting MUZZLE_LEFT = TABLE.optional("muzzleLeft", 0, OFFSET);
    private static final NumberSetting MUZZLE_UP = TABLE.optional("muzzleUp", 0, OFFSET);
    private static final NumberSetting ARC = TABLE.optional("arc", between(1, 360));
    private static final NumberSetting NEEDS_LINE = TABLE.flag("needsLine", true);
    private static final NumberSetting FUSED = TABLE.onlyIf(Weapon::isBallistic, TABLE.flag("fused", false));
    private static final NumberSetting BOUNCE =
            TABLE.onlyIf(Weapon::isBallistic, TABLE.optional("bounce", between(0, 1)));
    private static final NumberSetting BLAST = TABLE.optional("blast", 0, MEASURE);

    /** Null while the shots hit the shooter's enemies. */
    private static final ObjectSetting<BitSet> TEAMS = TABLE.object(
            "teams",
            null,
            (record, name, teams) -> record.ints(name, teams.stream().toArray(), teams.cardinality()),
            (saved, name) -> teamSet(saved.ints(name)));

    private static final SettingValues DEFAULT_VALUES = TABLE.defaults();

    private final SettingValues values;

    private Weapon(SettingValues values) {
        this.values = values;
    }

    /** A weapon whose shots keep their direction. The speed is in units a second. */
    public static Weapon straight(double speed) {
        return new Weapon(flying(Flight.STRAIGHT, speed));
    }

    /** A weapon whose shots fall. It takes the low arc, and fires at 45 degrees at a target out of range. */
    public static Weapon ballistic(double speed, double gravity) {
        return new Weapon(flying(Flight.BALLISTIC, speed).with(GRAVITY, gravity));
    }

    /** A weapon whose shots turn after their target, in degrees a second, and fly straight on if it is gone. */
    public static Weapon homing(double speed, double turnRate) {
        return new Weapon(flying(Flight.HOMING, speed).with(TURN_RATE, turnRate));
    }

    /** A weapon whose shots cover their whole range in their first update. */
    public static Weapon hitscan(double range) {
        return new Weapon(flying(Flight.HITSCAN, Require.positive("range", range)));
    }

    /** For straight and homing shots: they speed up by this much a second, to a top speed. */
    public Weapon withAcceleration(double perSecond, double upTo) {
        return new Weapon(only("an acceleration", isPowered(values))
                .with(ACCELERATION, perSecond)
                .with(TOP_SPEED, Require.between("topSpeed", upTo, speed(), 1e9)));
    }

    /** For ballistic shots: the steeper of the two arcs, which clears walls. */
    public Weapon withHighArc(boolean on) {
        return new Weapon(only("a high arc", isBallistic(values)).with(HIGH_ARC, on));
    }

    /** For homing shots. The default is {@code FLY_STRAIGHT}. */
    public Weapon withOrbit(Orbit remedy) {
        return new Weapon(only("an orbit rule", isHoming(values)).with(ORBIT, remedy));
    }

    /** The seconds after which a shot expires, 4 by default and at most an hour. */
    public Weapon withLifetime(double seconds) {
        return new Weapon(values.with(LIFETIME, seconds));
    }

    /** The radius of a shot. By default a shot is a point. */
    public Weapon withRadius(double size) {
        return new Weapon(values.with(RADIUS, size));
    }

    /** Aims at a random point within this distance of the target's centre, and not at that itself. */
    public Weapon withSpread(double distance) {
        return new Weapon(values.with(SPREAD, distance).with(SPREAD_OVER_TARGET, false));
    }

    /** Aims at a random point within the target's own radius. */
    public Weapon withSpreadOverTarget() {
        return new Weapon(values.with(SPREAD, 0).with(SPREAD_OVER_TARGET, true));
    }

    /** Aims where the target will be if it keeps its velocity, or directly where no shot could catch it. */
    public Weapon withLead(boolean on) {
        return new Weapon(values.with(LEADS, on));
    }

    /** Where an agent's shots start, measured from its eye along the way that it fires. By default at the eye. */
    public Weapon withMuzzle(double forward, double left, double up) {
        return new Weapon(
                values.with(MUZZLE_FORWARD, forward).with(MUZZLE_LEFT, left).with(MUZZLE_UP, up));
    }

    /**
     * The width of the sector round an agent's heading within which it can fire, from 1 to 360 degrees. It turns to a
     * target outside that. The default is 20 degrees, and 360 for a vehicle, whose gun is taken to be in a turret.
     */
    public Weapon withArc(double degrees) {
        return new Weapon(values.with(ARC, degrees));
    }

    /** Whether an agent holds its fire while a wall or a friend is in the line of fire. It does by default. */
    public Weapon withNeedsLine(boolean on) {
        return new Weapon(values.with(NEEDS_LINE, on));
    }

    /**
     * Makes a ballistic shot a grenade. It bounces off the world, passes bodies by, and goes off after that many
     * seconds, which become its lifetime.
     */
    public Weapon withFuse(double seconds) {
        return new Weapon(only("a fuse", isBallistic(values)).with(FUSED, true).with(LIFETIME, seconds));
    }

    /**
     * For ballistic shots: the share of its speed into a surface that a shot keeps, from 0 to 1. By default a shot with
     * a fuse keeps 0.3, and any other ends at the surface.
     */
    public Weapon withBounce(double share) {
        return new Weapon(only("a bounce", isBallistic(values)).with(BOUNCE, share));
    }

    /** A shot explodes where a hit ends it or, if it bounces, when its time is up. The blast reaches this far. */
    public Weapon withBlast(double radius) {
        return new Weapon(values.with(BLAST, radius));
    }

    /** The seconds between two shots of one agent, 1 by default. An agent has a reload for each weapon. */
    public Weapon withReload(double seconds) {
        return new Weapon(values.with(RELOAD, seconds));
    }

    /** A number for the game to read from a shot that has hit. Drover does nothing with it. 0 by default. */
    public Weapon withDamage(double amount) {
        return new Weapon(values.with(DAMAGE, amount));
    }

    /** Makes shots hit just these teams. By default they hit the shooter's enemies. They never hit the shooter. */
    public Weapon hitting(int... someTeams) {
        return new Weapon(values.with(TEAMS, teamSet(someTeams)));
    }

    public Weapon hittingEveryone() {
        return hitting(IntStream.range(0, Teams.COUNT).toArray());
    }

    /** Whether the shots hit a body of that team, which is or is not an enemy of the shooter. */
    public boolean hits(int team, boolean isEnemy) {
        BitSet teams = values.find(TEAMS);
        return teams == null ? isEnemy : teams.get(team);
    }

    public Flight flight() {
        return values.get(FLIGHT);
    }

    /** The speed at which a shot leaves or, for a hitscan weapon, its range. */
    public double speed() {
        return values.get(SPEED);
    }

    public double acceleration() {
        return values.get(ACCELERATION);
    }

    public double topSpeed() {
        return values.get(TOP_SPEED);
    }

    /** 0 unless the weapon is ballistic. */
    public double gravity() {
        return values.get(GRAVITY);
    }

    /** 0 unless the shots home. */
    public double turnRate() {
        return values.get(TURN_RATE);
    }

    public boolean hasHighArc() {
        return values.isOn(HIGH_ARC);
    }

    public Orbit orbit() {
        return values.get(ORBIT);
    }

    public double lifetime() {
        return values.get(LIFETIME);
    }

    /** 0 if the weapon spreads over its target. */
    public double spread() {
        return values.get(SPREAD);
    }

    public boolean spreadsOverTarget() {
        return values.isOn(SPREAD_OVER_TARGET);
    }

    public boolean leads() {
        return values.isOn(LEADS);
    }

    public double radius() {
        return values.get(RADIUS);
    }

    public double damage() {
        return values.get(DAMAGE);
    }

    public double reload() {
        return values.get(RELOAD);
    }

    /** From the eye: x is forward, y to the left and z up. */
    public Vec3 muzzle() {
        return new Vec3(values.get(MUZZLE_FORWARD), values.get(MUZZLE_LEFT), values.get(MUZZLE_UP));
    }

    /** In degrees, for a body of that kind. */
    public double arc(Kind kind) {
        return values.givenOr(ARC, kind.locomotion() == Locomotion.VEHICLE ? 360 : 20);
    }

    public boolean needsLine() {
        return values.isOn(NEEDS_LINE);
    }

    /** The fuse burns for the {@link #lifetime}. */
    public boolean hasFuse() {
        return values.isOn(FUSED);
    }

    public boolean bounces() {
        return hasFuse() || values.isGiven(BOUNCE);
    }

    public double bounce() {
        return values.givenOr(BOUNCE, hasFuse() ? 0.3 : 0);
    }

    /** The radius of the blast, or 0 for none. */
    public double blast() {
        return values.get(BLAST);
    }

    public void save(StateWriter out) {
        values.write(out.beginRecord()).end();
    }

    public static Weapon read(StateReader in) {
        SavedRecord saved = in.getRecord(BodyUpgrade::weapon);
        double speed = saved.number("speed");
        Weapon plain = switch (saved.constant("flight", Flight.values())) {
            case STRAIGHT -> straight(speed);
            case HOMING -> homing(speed, saved.number("turnRate"));
            case BALLISTIC -> ballistic(speed, saved.number("gravity"));
            case HITSCAN -> hitscan(speed);
        };
        Weapon weapon = new Weapon(plain.values.read(saved));
        Require.between("topSpeed", weapon.topSpeed(), speed, 1e9);
        return weapon;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other || (other instanceof Weapon that && values.equals(that.values));
    }

    @Override
    public int hashCode() {
        return values.hashCode();
    }

    private SettingValues only(String setting, boolean applies) {
        if (!applies) {
            throw new IllegalArgumentException(
                    "a " + flight().name().toLowerCase(Locale.ROOT) + " weapon cannot have " + setting);
        }
        return values;
    }

    private static SettingValues flying(Flight flight, double speed) {
        return DEFAULT_VALUES.with(FLIGHT, flight).with(SPEED, speed).with(TOP_SPEED, speed);
    }

    private static boolean isPowered(SettingValues weapon) {
        return weapon.get(FLIGHT) == Flight.STRAIGHT || isHoming(weapon);
    }

    private static boolean isHoming(SettingValues weapon) {
        return weapon.get(FLIGHT) == Flight.HOMING;
    }

    private static boolean isBallistic(SettingValues weapon) {
        return weapon.get(FLIGHT) == Flight.BALLISTIC;
    }

    private static BitSet teamSet(int[] teams) {
        BitSet set = new BitSet();
        Arrays.stream(teams).map(Teams::check).forEach(set::set);
        return set;
    }
}
