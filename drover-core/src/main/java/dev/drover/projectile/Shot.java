package dev.drover.projectile;

import dev.drover.body.Sighting;
import dev.drover.body.Target;
import dev.drover.body.internal.Teams;
import dev.drover.debug.DebugDraw;
import dev.drover.debug.Ink;
import dev.drover.geometry.Angles;
import dev.drover.geometry.Vec3;
import dev.drover.internal.Numbers;
import dev.drover.internal.Require;
import dev.drover.state.Rng;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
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
        /** It met a body. */
        HIT,
        /** It met the world. */
        BLOCKED,
        EXPIRED
    }

    /** In seconds: a curved flight is swept in chords no longer than this. */
    private static final double LONGEST_CHORD = 1.0 / 60;

    /** A homing shot flies straight until its target is this many times as far as the least distance at which it could turn. */
    private static final double TURNING_MARGIN = 1.25;

    private final Weapon weapon;
    private final Shape shape;
    private final int team;
    private final @Nullable Object shooter;
    private final Sighting sighting = new Sighting();
    private @Nullable Target target;

    /** From the target's centre to the point that is aimed at. */
    private Vec3 miss = new Vec3(0, 0, 0);

    private double x;
    private double y;
    private double z;
    private double velocityX;
    private double velocityY;
    private double velocityZ;
    private double age;
    private boolean makesRoom;

    /** The share of its range that a hitscan shot covered. Its velocity is that range. */
    private double rayShare;

    private Outcome outcome = Outcome.FLYING;
    private @Nullable Object obstacle;
    private String surface = "";

    /**
     * A shot in a direction of any length, with no target. It never hits {@code shooter}, which is whatever its
     * {@link Victims} know a body by.
     */
    public Shot(Weapon weapon, Vec3 from, Vec3 direction, int team, @Nullable Object shooter) {
        this.weapon = weapon;
        this.team = Teams.check(team);
        this.shooter = shooter;
        shape = weapon.radius > 0 ? Shape.sphere(weapon.radius) : Shape.POINT;
        x = Require.finite("x", from.x());
        y = Require.finite("y", from.y());
        z = Require.finite("z", from.z());
        double perLength = weapon.speed / Require.positive("the length of the direction", direction.length());
        velocityX = direction.x() * perLength;
        velocityY = direction.y() * perLength;
        velocityZ = direction.z() * perLength;
    }

    /** A shot at a target, with the weapon's spread and lead. Empty if the target is gone. */
    public static Optional<Shot> at(
            Target target, Weapon weapon, Vec3 from, int team, @Nullable Object shooter, Rng random) {
        Sighting seen = new Sighting();
        if (!target.locate(from.x(), from.y(), from.z(), team, seen)) {
            return Optional.empty();
        }
        Vec3 miss = Aim.scatter(weapon.spread == Weapon.WITHIN_TARGET ? seen.radius() : weapon.spread, random);
        Vec3 offset = new Vec3(seen.x(), seen.y(), seen.centerZ()).plus(miss).minus(from);
        Vec3 direction = Aim.direction(weapon, offset, new Vec3(seen.velocityX(), seen.velocityY(), seen.velocityZ()));
        Shot shot = new Shot(weapon, from, direction.length() > 0 ? direction : new Vec3(1, 0, 0), team, shooter);
        shot.target = target;
        shot.miss = miss;
        return Optional.of(shot);
    }

    /** Gives a homing shot something to turn towards, or with null nothing. */
    public void setTarget(@Nullable Target newTarget) {
        target = newTarget;
    }

    /** Flies for {@code dt} seconds, unless it has ended. {@code hit} is working memory, and describes the hit that ends it. */
    public Outcome update(double dt, Space space, Victims victims, Hit hit) {
        Require.between("dt", dt, 1e-6, 3600);
        if (outcome != Outcome.FLYING) {
            return outcome;
        } else if (weapon.flight == Weapon.Flight.HITSCAN) {
            rayShare = advance(velocityX, velocityY, velocityZ, space, victims, hit);
            outcome = outcome == Outcome.FLYING ? Outcome.EXPIRED : outcome;
            return outcome;
        }
        double seconds = Math.min(dt, weapon.lifetime - age);
        int chords =
                weapon.flight == Weapon.Flight.STRAIGHT ? 1 : Math.max(1, Numbers.ceil(seconds / LONGEST_CHORD - 1e-6));
        for (int chord = 0; chord < chords && outcome == Outcome.FLYING; chord++) {
            age += seconds / chords * fly(seconds / chords, space, victims, hit);
        }
        if (outcome == Outcome.FLYING && age >= weapon.lifetime - 1e-9) {
            outcome = Outcome.EXPIRED;
        }
        return outcome;
    }

    public Outcome outcome() {
        return outcome;
    }

    /** The body or the part of the world that ended it, or null. */
    public @Nullable Object obstacle() {
        return obstacle;
    }

    /** Of the part of the world that blocked it. Otherwise empty. */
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
        return new Vec3(x, y, z);
    }

    public Vec3 velocity() {
        return new Vec3(velocityX, velocityY, velocityZ);
    }

    /** The seconds that it has flown. */
    public double age() {
        return age;
    }

    /** A streak of its last twentieth of a second, or the whole of a hitscan shot's ray. */
    public void draw(DebugDraw draw) {
        double back = weapon.flight == Weapon.Flight.HITSCAN ? rayShare : Math.min(age, 0.05);
        if (draw.wants(Ink.SHOT)) {
            draw.line(Ink.SHOT, x - back * velocityX, y - back * velocityY, z - back * velocityZ, x, y, z);
        }
    }

    /** Writes the flight of a shot that has not ended. Its weapon, team, shooter and target are saved by its owner. */
    public void save(StateWriter out) {
        out.putDoubles(new double[] {x, y, z, velocityX, velocityY, velocityZ, age, miss.x(), miss.y(), miss.z()}, 10);
        out.putBoolean(makesRoom);
    }

    public static Shot read(StateReader in, Weapon weapon, int team, @Nullable Object shooter) {
        Shot shot = new Shot(
                weapon, new Vec3(in.getDouble(), in.getDouble(), in.getDouble()), new Vec3(1, 0, 0), team, shooter);
        shot.velocityX = in.getDouble();
        shot.velocityY = in.getDouble();
        shot.velocityZ = in.getDouble();
        shot.age = in.getDouble();
        shot.miss = new Vec3(in.getDouble(), in.getDouble(), in.getDouble());
        shot.makesRoom = in.getBoolean();
        return shot;
    }

    /** Returns the share of the time that it flew. */
    private double fly(double dt, Space space, Victims victims, Hit hit) {
        if (weapon.flight == Weapon.Flight.BALLISTIC) {
            double flown = advance(
                    velocityX * dt, velocityY * dt, (velocityZ - weapon.gravity * dt / 2) * dt, space, victims, hit);
            velocityZ -= weapon.gravity * dt * flown;
            return flown;
        }
        double distance = distanceAt(age + dt) - distanceAt(age);
        double speed = Math.min(weapon.topSpeed, weapon.speed + weapon.acceleration * (age + dt));
        double share = weapon.flight == Weapon.Flight.HOMING ? home(speed, dt) : 1;
        double perLength = share / Numbers.length(velocityX, velocityY, velocityZ);
        double step = distance * perLength;
        double flown = advance(velocityX * step, velocityY * step, velocityZ * step, space, victims, hit);
        velocityX *= speed * perLength;
        velocityY *= speed * perLength;
        velocityZ *= speed * perLength;
        return flown;
    }

    private double distanceAt(double seconds) {
        double speedingUp = weapon.acceleration == 0
                ? 0
                : Math.min(seconds, (weapon.topSpeed - weapon.speed) / weapon.acceleration);
        return weapon.speed * seconds + weapon.acceleration * speedingUp * (seconds - speedingUp / 2);
    }

    /** Turns the velocity towards the aim point, and returns the share of its speed that the turn allows. */
    private double home(double speed, double dt) {
        if (target == null || !target.locate(x, y, z, team, sighting)) {
            return 1;
        }
        double toX = sighting.x() + miss.x() - x;
        double toY = sighting.y() + miss.y() - y;
        double toZ = sighting.centerZ() + miss.z() - z;
        double lead = weapon.leads ? leadTime(toX, toY, toZ, speed) : 0;
        toX += lead * sighting.velocityX();
        toY += lead * sighting.velocityY();
        toZ += lead * sighting.velocityZ();
        double perSpeed = 1 / Numbers.length(velocityX, velocityY, velocityZ);
        double ahead = (toX * velocityX + toY * velocityY + toZ * velocityZ) * perSpeed;
        double asideX = toX - ahead * velocityX * perSpeed;
        double asideY = toY - ahead * velocityY * perSpeed;
        double asideZ = toZ - ahead * velocityZ * perSpeed;
        double aside = Numbers.length(asideX, asideY, asideZ);
        double distance = Numbers.length(ahead, aside);
        // With the turning radius R and the bearing error e, this is d / (2R sin e): below 1, the target is inside the
        // turn.
        double room = distance * distance * weapon.turnRate * (Math.PI / 180) / (2 * speed * aside);
        makesRoom = weapon.orbit == Weapon.Orbit.FLY_STRAIGHT && room < (makesRoom ? TURNING_MARGIN : 1);
        if (!makesRoom) {
            turn(
                    Math.min(Angles.heading(ahead, aside), weapon.turnRate * dt),
                    asideX,
                    asideY,
                    asideZ,
                    aside > 1e-9 * distance);
        }
        return weapon.orbit == Weapon.Orbit.BRAKE && room < 1 ? Math.max(room, 1e-3) : 1;
    }

    private double leadTime(double toX, double toY, double toZ, double speed) {
        double along = toX * sighting.velocityX() + toY * sighting.velocityY() + toZ * sighting.velocityZ();
        double pace = Numbers.length(sighting.velocityX(), sighting.velocityY(), sighting.velocityZ());
        double time = Ballistics.interceptTime(toX * toX + toY * toY + toZ * toZ, along, pace * pace, speed);
        return Double.isInfinite(time) ? 0 : time;
    }

    /** Towards a direction that is square to the velocity. With none to prefer, as for a target dead astern, it turns left. */
    private void turn(double degrees, double towardsX, double towardsY, double towardsZ, boolean hasSide) {
        double sideX = hasSide ? towardsX : velocityX == 0 && velocityY == 0 ? 1 : -velocityY;
        double sideY = hasSide ? towardsY : velocityX;
        double sideZ = hasSide ? towardsZ : 0;
        double across = Angles.sin(degrees)
                * Numbers.length(velocityX, velocityY, velocityZ)
                / Numbers.length(sideX, sideY, sideZ);
        double along = Angles.cos(degrees);
        velocityX = along * velocityX + across * sideX;
        velocityY = along * velocityY + across * sideY;
        velocityZ = along * velocityZ + across * sideZ;
    }

    /** Moves it up to the first thing in the way, and returns the share of the move that it made. */
    private double advance(double dx, double dy, double dz, Space space, Victims victims, Hit hit) {
        double share = 1;
        if (space.sweep(shape, x, y, z, dx, dy, dz, Mask.SHOTS, hit)) {
            share = hit.fraction();
            end(Outcome.BLOCKED, hit);
        }
        if (victims.sweep(this, x, y, z, share * dx, share * dy, share * dz, hit)) {
            share *= hit.fraction();
            end(Outcome.HIT, hit);
        }
        x += share * dx;
        y += share * dy;
        z += share * dz;

        return share;
    }

    private void end(Outcome how, Hit hit) {
        outcome = how;
        obstacle = hit.obstacle();
        surface = hit.surface();
    }
}
