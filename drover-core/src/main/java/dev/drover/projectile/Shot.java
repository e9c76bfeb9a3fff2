package dev.drover.projectile;

import dev.drover.body.BodyPart;
import dev.drover.body.Sighting;
import dev.drover.body.Target;
import dev.drover.body.internal.Teams;
import dev.drover.debug.DebugDraw;
import dev.drover.debug.Ink;
import dev.drover.geometry.Vec3;
import dev.drover.internal.Numbers;
import dev.drover.internal.Require;
import dev.drover.state.Rng;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.state.internal.SavedRecord;
import dev.drover.state.internal.v1.BodyUpgrade;
import dev.drover.world.Hit;
import dev.drover.world.Mask;
import dev.drover.world.Shape;
import dev.drover.world.Space;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One projectile. Every part of its flight is swept, so it passes through nothing, however fast it is. */
public final class Shot {
    /** A flight ends exactly once, as one of the last three. */
    public enum Outcome {
        FLYING,
        /** The shot met a body. */
        HIT,
        /** The shot met the world. */
        BLOCKED,
        EXPIRED
    }

    /** A curved flight is swept in chords of at most this many seconds. */
    private static final double LONGEST_CHORD = 1.0 / 60;

    /** The share of its speed along a wall, and along a floor, that a shot keeps when it bounces. */
    private static final double ALONG_WALL = 0.6;

    private static final double ALONG_FLOOR = 0.15;

    /** A surface whose normal has a z above this is a floor. */
    private static final double FLOOR = 0.7;

    /** The share of a chord by which a shot that bounces stays short of the surface, so that it never gets inside. */
    private static final double SHORT_OF_SURFACE = 1e-3;

    private final Weapon weapon;
    private final Shape shape;
    private final int team;
    private final @Nullable Object shooter;
    private final ShotMotion motion = new ShotMotion();
    private final Homing homing;
    private double age;

    /** The share of its range that a hitscan shot covered. Its velocity is that range. */
    private double rayShare;

    private Outcome outcome = Outcome.FLYING;
    private @Nullable Object obstacle;
    private String surface = "";

    /** A shot with no target, in a direction of any length. {@code shooter} is the one body that it never hits. */
    public Shot(Weapon weapon, Vec3 from, Vec3 direction, int team, @Nullable Object shooter) {
        this.weapon = weapon;
        this.team = Teams.check(team);
        this.shooter = shooter;
        homing = new Homing(weapon, team);
        shape = weapon.radius() > 0 ? Shape.sphere(weapon.radius()) : Shape.POINT;
        motion.x = Require.finite("x", from.x());
        motion.y = Require.finite("y", from.y());
        motion.z = Require.finite("z", from.z());
        double perLength = weapon.speed() / Require.positive("the length of the direction", direction.length());
        motion.velocityX = direction.x() * perLength;
        motion.velocityY = direction.y() * perLength;
        motion.velocityZ = direction.z() * perLength;
    }

    /** A shot at a target, with the weapon's spread and lead. Empty if the target is gone. */
    public static Optional<Shot> at(
            Target target, Weapon weapon, Vec3 from, int team, @Nullable Object shooter, Rng random) {
        return at(target, BodyPart.CENTER, weapon, from, team, shooter, random);
    }

    /** The same at one part of the target, such as that which an {@link Aimer} has found. */
    public static Optional<Shot> at(
            Target target, BodyPart part, Weapon weapon, Vec3 from, int team, @Nullable Object shooter, Rng random) {
        Sighting seen = new Sighting();
        if (!target.locate(from.x(), from.y(), from.z(), team, seen)) {
            return Optional.empty();
        }
        Vec3 center = BodyPart.CENTER.of(seen, from);
        Vec3 aimOffset = LaunchDirection.aimPoint(weapon, part, seen, from)
                .minus(center)
                .plus(LaunchDirection.scatter(weapon.spreadsOverTarget() ? seen.radius() : weapon.spread(), random));
        Vec3 offset = center.plus(aimOffset).minus(from);
        Vec3 direction = LaunchDirection.direction(
                weapon, offset, new Vec3(seen.velocityX(), seen.velocityY(), seen.velocityZ()));
        Shot shot = new Shot(weapon, from, direction.length() > 0 ? direction : new Vec3(1, 0, 0), team, shooter);
        shot.homing.target = target;
        shot.homing.aimOffset = aimOffset;
        return Optional.of(shot);
    }

    /** Gives a homing shot something to turn towards, or with null nothing. */
    public void setTarget(@Nullable Target newTarget) {
        homing.target = newTarget;
    }

    /** Flies for {@code dt} seconds. {@code hit} is working memory, and describes a hit that ends the flight. */
    public Outcome update(double dt, Space space, Victims victims, Hit hit) {
        Require.between("dt", dt, 1e-6, 3600);
        if (outcome != Outcome.FLYING) {
            return outcome;
        } else if (weapon.flight() == Weapon.Flight.HITSCAN) {
            rayShare = advance(motion.velocityX, motion.velocityY, motion.velocityZ, space, victims, hit);
            outcome = outcome == Outcome.FLYING ? Outcome.EXPIRED : outcome;
            return outcome;
        }
        double seconds = Math.min(dt, weapon.lifetime() - age);
        int chords = weapon.flight() == Weapon.Flight.STRAIGHT
                ? 1
                : Math.max(1, Numbers.ceil(seconds / LONGEST_CHORD - 1e-6));
        for (int chord = 0; chord < chords && outcome == Outcome.FLYING; chord++) {
            age += seconds / chords * fly(seconds / chords, space, victims, hit);
        }
        if (outcome == Outcome.FLYING && age >= weapon.lifetime() - 1e-9) {
            outcome = Outcome.EXPIRED;
        }
        return outcome;
    }

    public Outcome outcome() {
        return outcome;
    }

    /** Whether the flight has ended in a {@linkplain Weapon#withBlast blast}. */
    public boolean hasExploded() {
        return weapon.blast() > 0 && outcome != Outcome.FLYING && (outcome != Outcome.EXPIRED || weapon.bounces());
    }

    /** The body or the part of the world that ended the flight, or null. */
    public @Nullable Object obstacle() {
        return obstacle;
    }

    /** The surface that blocked the shot, and otherwise empty. */
    public String surface() {
        return surface;
    }

    public Weapon weapon() {
        return weapon;
    }

    public int team() {
        return team;
    }

    public @Nullable Object shooter() {
        return shooter;
    }

    public Vec3 position() {
        return new Vec3(motion.x, motion.y, motion.z);
    }

    public Vec3 velocity() {
        return new Vec3(motion.velocityX, motion.velocityY, motion.velocityZ);
    }

    /** The seconds that the shot has flown. */
    public double age() {
        return age;
    }

    /** Draws the last twentieth of a second of the flight, or the whole ray of a hitscan shot. */
    public void draw(DebugDraw draw) {
        double back = weapon.flight() == Weapon.Flight.HITSCAN ? rayShare : Math.min(age, 0.05);
        if (draw.wants(Ink.SHOT)) {
            draw.line(
                    Ink.SHOT,
                    motion.x - back * motion.velocityX,
                    motion.y - back * motion.velocityY,
                    motion.z - back * motion.velocityZ,
                    motion.x,
                    motion.y,
                    motion.z);
        }
    }

    /** Saves a shot that is still flying. The caller saves its weapon, team, shooter and target. */
    public void save(StateWriter out) {
        out.beginRecord()
                .point("position", motion.x, motion.y, motion.z)
                .point("velocity", motion.velocityX, motion.velocityY, motion.velocityZ)
                .number("age", age)
                .point("aimOffset", homing.aimOffset)
                .flag("makesRoom", homing.makesRoom)
                .end();
    }

    public static Shot read(StateReader in, Weapon weapon, int team, @Nullable Object shooter) {
        SavedRecord saved = in.getRecord(BodyUpgrade::shot);
        Shot shot = new Shot(weapon, saved.vec3("position"), new Vec3(1, 0, 0), team, shooter);
        Vec3 velocity = saved.vec3("velocity");
        // Only a shot that falls can come to a stop. Any other takes its direction from its velocity.
        Require.between(
                "a shot's speed",
                velocity.length(),
                weapon.flight() == Weapon.Flight.BALLISTIC ? 0 : 1e-100,
                Double.MAX_VALUE);
        shot.motion.velocityX = velocity.x();
        shot.motion.velocityY = velocity.y();
        shot.motion.velocityZ = velocity.z();
        shot.age = saved.number("age", 0, 1.001 * weapon.lifetime());
        shot.homing.aimOffset = saved.vec3("aimOffset");
        shot.homing.makesRoom = saved.flag("makesRoom");
        return shot;
    }

    /** Returns the share of the time that the shot flew. */
    private double fly(double dt, Space space, Victims victims, Hit hit) {
        if (weapon.flight() == Weapon.Flight.BALLISTIC) {
            double flown = advance(
                    motion.velocityX * dt,
                    motion.velocityY * dt,
                    (motion.velocityZ - weapon.gravity() * dt / 2) * dt,
                    space,
                    victims,
                    hit);
            motion.velocityZ -= weapon.gravity() * dt * flown;
            if (outcome == Outcome.BLOCKED && weapon.bounces()) {
                bounce(hit);
                return 1;
            }
            return flown;
        }
        double distance = distanceAt(age + dt) - distanceAt(age);
        double speed = Math.min(weapon.topSpeed(), weapon.speed() + weapon.acceleration() * (age + dt));
        double share = weapon.flight() == Weapon.Flight.HOMING ? homing.steer(motion, speed, dt) : 1;
        double perLength = share / motion.speed();
        double step = distance * perLength;
        double flown =
                advance(motion.velocityX * step, motion.velocityY * step, motion.velocityZ * step, space, victims, hit);
        motion.velocityX *= speed * perLength;
        motion.velocityY *= speed * perLength;
        motion.velocityZ *= speed * perLength;
        return flown;
    }

    /** The shot has met the world, and flies on. It waits out the rest of its chord there. */
    private void bounce(Hit hit) {
        Vec3 velocity = velocity();
        Vec3 into = hit.normal().times(Math.min(0, velocity.dot(hit.normal())));
        Vec3 after = velocity.minus(into)
                .times(hit.normalZ() > FLOOR ? ALONG_FLOOR : ALONG_WALL)
                .minus(into.times(weapon.bounce()));
        motion.velocityX = after.x();
        motion.velocityY = after.y();
        motion.velocityZ = after.z();
        outcome = Outcome.FLYING;
        obstacle = null;
        surface = "";
    }

    private double distanceAt(double seconds) {
        double speedingUp = weapon.acceleration() == 0
                ? 0
                : Math.min(seconds, (weapon.topSpeed() - weapon.speed()) / weapon.acceleration());
        return weapon.speed() * seconds + weapon.acceleration() * speedingUp * (seconds - speedingUp / 2);
    }

    /** Moves the shot up to the first obstacle, and returns the share of the move that it made. */
    private double advance(double dx, double dy, double dz, Space space, Victims victims, Hit hit) {
        double share = 1;
        if (space.sweep(shape, motion.x, motion.y, motion.z, dx, dy, dz, Mask.SHOTS, hit)) {
            share = weapon.bounces() ? Math.max(0, hit.fraction() - SHORT_OF_SURFACE) : hit.fraction();
            end(Outcome.BLOCKED, hit);
        }
        if (!weapon.hasFuse()
                && victims.sweep(this, motion.x, motion.y, motion.z, share * dx, share * dy, share * dz, hit)) {
            share *= hit.fraction();
            end(Outcome.HIT, hit);
        }
        motion.x += share * dx;
        motion.y += share * dy;
        motion.z += share * dz;

        return share;
    }

    private void end(Outcome how, Hit hit) {
        outcome = how;
        obstacle = hit.obstacle();
        surface = hit.surface();
    }
}
