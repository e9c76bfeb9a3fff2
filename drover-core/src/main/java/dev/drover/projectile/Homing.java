package dev.drover.projectile;

import dev.drover.body.Sighting;
import dev.drover.body.Target;
import dev.drover.geometry.Angles;
import dev.drover.geometry.Vec3;
import dev.drover.internal.Numbers;
import org.jspecify.annotations.Nullable;

/** Turns a homing shot towards its target. */
final class Homing {
    /** A shot flies straight until its target is this many times as far as the nearest that it could turn to. */
    private static final double TURNING_MARGIN = 1.25;

    @Nullable
    Target target;

    /** The offset from the target's centre to the aim point. */
    Vec3 aimOffset = new Vec3(0, 0, 0);

    /** Whether the shot is flying straight on, to get room for the turn. */
    boolean makesRoom;

    private final Weapon weapon;
    private final int team;
    private final Sighting sighting = new Sighting();

    Homing(Weapon weapon, int team) {
        this.weapon = weapon;
        this.team = team;
    }

    /** Turns the velocity towards the aim point, and returns the share of {@code speed} that the turn allows. */
    double steer(ShotMotion motion, double speed, double dt) {
        if (target == null || !target.locate(motion.x, motion.y, motion.z, team, sighting)) {
            return 1;
        }
        double toX = sighting.x() + aimOffset.x() - motion.x;
        double toY = sighting.y() + aimOffset.y() - motion.y;
        double toZ = sighting.centerZ() + aimOffset.z() - motion.z;
        double lead = weapon.leads() ? leadTime(toX, toY, toZ, speed) : 0;
        toX += lead * sighting.velocityX();
        toY += lead * sighting.velocityY();
        toZ += lead * sighting.velocityZ();
        double perSpeed = 1 / motion.speed();
        double ahead = (toX * motion.velocityX + toY * motion.velocityY + toZ * motion.velocityZ) * perSpeed;
        double asideX = toX - ahead * motion.velocityX * perSpeed;
        double asideY = toY - ahead * motion.velocityY * perSpeed;
        double asideZ = toZ - ahead * motion.velocityZ * perSpeed;
        double aside = Numbers.length(asideX, asideY, asideZ);
        double distance = Numbers.length(ahead, aside);
        // With the turning radius R and the bearing error e, this is d / (2R sin e): below 1, the target is inside the
        // turn.
        double room = distance * distance * weapon.turnRate() * (Math.PI / 180) / (2 * speed * aside);
        makesRoom = weapon.orbit() == Weapon.Orbit.FLY_STRAIGHT && room < (makesRoom ? TURNING_MARGIN : 1);
        double degrees = makesRoom ? 0 : Math.min(Angles.heading(ahead, aside), weapon.turnRate() * dt);
        if (aside > 1e-9 * distance) {
            motion.turn(degrees, asideX, asideY, asideZ);
        } else {
            // A target dead astern is on neither side, so it turns left.
            motion.turn(
                    degrees,
                    motion.velocityX == 0 && motion.velocityY == 0 ? 1 : -motion.velocityY,
                    motion.velocityX,
                    0);
        }
        return weapon.orbit() == Weapon.Orbit.BRAKE && room < 1 ? Math.max(room, 1e-3) : 1;
    }

    private double leadTime(double toX, double toY, double toZ, double speed) {
        double along = toX * sighting.velocityX() + toY * sighting.velocityY() + toZ * sighting.velocityZ();
        double targetSpeed = Numbers.length(sighting.velocityX(), sighting.velocityY(), sighting.velocityZ());
        double time =
                Ballistics.interceptTime(toX * toX + toY * toY + toZ * toZ, along, targetSpeed * targetSpeed, speed);
        return Double.isInfinite(time) ? 0 : time;
    }
}
