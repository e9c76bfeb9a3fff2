package dev.drover.projectile;

import dev.drover.body.internal.Teams;
import dev.drover.internal.Require;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** How a sort of shot flies. Immutable. */
public final class Weapon {
    /** How a homing shot keeps from circling a target that is inside its turn. */
    public enum Orbit {
        /** It slows to the speed at which it can make the turn. */
        BRAKE,
        /** It keeps its speed, and flies straight on until there is room to turn. */
        FLY_STRAIGHT,
        /** It does neither. */
        ALLOW
    }

    /** What the method that made the weapon is called. Later versions may add more. */
    public enum Flight {
        STRAIGHT,
        BALLISTIC,
        HOMING,
        HITSCAN
    }

    /** In place of a spread. */
    static final double WITHIN_TARGET = -1;

    private static final int TEAM_WORDS = Teams.COUNT / Integer.SIZE;

    // These are set only on a fresh copy.
    Flight flight = Flight.STRAIGHT;

    /** For a hitscan weapon, its range. */
    double speed;

    double acceleration;
    double topSpeed;
    double gravity;
    double turnRate;
    double lifetime = 4;
    double radius;
    double spread;
    boolean highArc;
    boolean leads;
    Orbit orbit = Orbit.FLY_STRAIGHT;
    private double reload = 1;
    private double damage;
    boolean hitsEnemies = true;
    private int[] teams = new int[TEAM_WORDS];

    private Weapon() {}

    private Weapon(Weapon other) {
        flight = other.flight;
        speed = other.speed;
        acceleration = other.acceleration;
        topSpeed = other.topSpeed;
        gravity = other.gravity;
        turnRate = other.turnRate;
        lifetime = other.lifetime;
        radius = other.radius;
        spread = other.spread;
        highArc = other.highArc;
        leads = other.leads;
        orbit = other.orbit;
        reload = other.reload;
        damage = other.damage;
        hitsEnemies = other.hitsEnemies;
        teams = other.teams;
    }

    /** Its shots keep their direction. The speed is in units a second. */
    public static Weapon straight(double speed) {
        Weapon weapon = new Weapon();
        weapon.speed = Require.between("speed", Require.positive("speed", speed), 1e-6, 1e9);
        weapon.topSpeed = speed;
        return weapon;
    }

    /** Its shots fall. It takes the low arc, and fires at 45 degrees at what is out of range. */
    public static Weapon ballistic(double speed, double gravity) {
        return straight(speed).with(copy -> {
            copy.flight = Flight.BALLISTIC;
            copy.gravity = Require.measure("gravity", gravity);
        });
    }

    /** Its shots turn towards their target by up to that many degrees a second, and fly straight on if it is gone. */
    public static Weapon homing(double speed, double turnRate) {
        return straight(speed).with(copy -> {
            copy.flight = Flight.HOMING;
            copy.turnRate = Require.measure("turnRate", Require.positive("turnRate", turnRate));
        });
    }

    /** Its shots cover their whole range in their first update. */
    public static Weapon hitscan(double range) {
        return straight(Require.positive("range", range)).with(copy -> copy.flight = Flight.HITSCAN);
    }

    /** For straight and homing shots: they speed up by this much a second, to a top speed. */
    public Weapon withAcceleration(double perSecond, double upTo) {
        return only("an acceleration", flight == Flight.STRAIGHT || flight == Flight.HOMING)
                .with(copy -> {
                    copy.acceleration = Require.measure("acceleration", perSecond);
                    copy.topSpeed = Require.between("topSpeed", upTo, speed, 1e9);
                });
    }

    /** For ballistic shots: the steeper of the two arcs, which clears walls. */
    public Weapon withHighArc(boolean on) {
        return only("a high arc", flight == Flight.BALLISTIC).with(copy -> copy.highArc = on);
    }

    /** For homing shots. The default is {@code FLY_STRAIGHT}. */
    public Weapon withOrbit(Orbit remedy) {
        return only("an orbit rule", flight == Flight.HOMING).with(copy -> copy.orbit = remedy);
    }

    /** The seconds after which a shot expires, 4 by default and at most an hour. */
    public Weapon withLifetime(double seconds) {
        return with(
                copy -> copy.lifetime = Require.between("lifetime", Require.positive("lifetime", seconds), 0, 3600));
    }

    /** Of the shot. By default it is a point. */
    public Weapon withRadius(double size) {
        return with(copy -> copy.radius = Require.measure("radius", size));
    }

    /** Aims at a random point within this distance of the target's centre, and not at that itself. */
    public Weapon withSpread(double distance) {
        return with(copy -> copy.spread = Require.measure("spread", distance));
    }

    /** The same, within the target's own radius. */
    public Weapon withSpreadOverTarget() {
        return with(copy -> copy.spread = WITHIN_TARGET);
    }

    /** Aims where the target will be if it keeps its velocity, or directly where no shot could catch it. */
    public Weapon withLead(boolean on) {
        return with(copy -> copy.leads = on);
    }

    /** The seconds between two shots of an agent that a simulation fires for. 1 by default. */
    public Weapon withReload(double seconds) {
        return with(copy -> copy.reload = Require.measure("reload", seconds));
    }

    /** A number for the game, which finds it again on a shot that has hit. Drover does nothing with it. 0 by default. */
    public Weapon withDamage(double amount) {
        return with(copy -> copy.damage = Require.measure("damage", amount));
    }

    /** Its shots hit the bodies of just these teams. By default they hit the shooter's enemies, and they never hit the shooter. */
    public Weapon hitting(int... someTeams) {
        return with(copy -> {
            copy.hitsEnemies = false;
            copy.teams = new int[TEAM_WORDS];
            for (int team : someTeams) {
                copy.teams[Teams.check(team) / Integer.SIZE] |= 1 << team;
            }
        });
    }

    public Weapon hittingEveryone() {
        return hitting().with(copy -> Arrays.fill(copy.teams, -1));
    }

    /** Whether its shots hit a body of that team, which is or is not an enemy of the shooter's. */
    public boolean hits(int team, boolean isEnemy) {
        return hitsEnemies ? isEnemy : (teams[team / Integer.SIZE] & (1 << team)) != 0;
    }

    public Flight flight() {
        return flight;
    }

    /** At which a shot leaves or, for a hitscan weapon, its range. */
    public double speed() {
        return speed;
    }

    public double acceleration() {
        return acceleration;
    }

    public double topSpeed() {
        return topSpeed;
    }

    /** 0 unless it is ballistic. */
    public double gravity() {
        return gravity;
    }

    /** 0 unless it homes. */
    public double turnRate() {
        return turnRate;
    }

    public boolean hasHighArc() {
        return highArc;
    }

    public Orbit orbit() {
        return orbit;
    }

    public double lifetime() {
        return lifetime;
    }

    /** 0 if it spreads over its target. */
    public double spread() {
        return Math.max(0, spread);
    }

    public boolean spreadsOverTarget() {
        return spread == WITHIN_TARGET;
    }

    public boolean leads() {
        return leads;
    }

    public double radius() {
        return radius;
    }

    public double damage() {
        return damage;
    }

    public double reload() {
        return reload;
    }

    public void save(StateWriter out) {
        WeaponFormat.save(this, out);
    }

    public static Weapon read(StateReader in) {
        return WeaponFormat.read(in);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Weapon that && parts().equals(that.parts());
    }

    @Override
    public int hashCode() {
        return parts().hashCode();
    }

    /** Names stand for the constants, whose own hashes differ from run to run. */
    private List<Object> parts() {
        return Arrays.asList(
                flight.name(),
                orbit.name(),
                speed,
                acceleration,
                topSpeed,
                gravity,
                turnRate,
                lifetime,
                radius,
                spread,
                reload,
                damage,
                highArc,
                leads,
                hitsEnemies,
                IntBuffer.wrap(teams));
    }

    private Weapon with(Consumer<Weapon> change) {
        Weapon copy = new Weapon(this);
        change.accept(copy);
        return copy;
    }

    private Weapon only(String setting, boolean applies) {
        if (!applies) {
            throw new IllegalArgumentException(
                    "a " + flight.name().toLowerCase(Locale.ROOT) + " weapon cannot have " + setting);
        }
        return this;
    }
}
