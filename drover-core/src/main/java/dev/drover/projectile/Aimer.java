package dev.drover.projectile;

import dev.drover.body.BodyPart;
import dev.drover.body.Sighting;
import dev.drover.geometry.Vec3;
import dev.drover.world.Hit;
import dev.drover.world.Mask;
import dev.drover.world.Shape;
import dev.drover.world.Space;
import java.util.Objects;
import java.util.Optional;

/** Finds the part of a target to which a weapon has a clear line of fire. One thread at a time may use it. */
public final class Aimer {
    /** The bodies that the shooter must not fire through. */
    @FunctionalInterface
    public interface Friends {
        Friends NONE = (from, to, radius) -> false;

        /** Whether a shot of that radius would meet one of them on a straight way between the points. */
        boolean areBetween(Vec3 from, Vec3 to, double radius);
    }

    private static final BodyPart[] PARTS = BodyPart.values();

    /** An arc is tested as this many straight pieces. */
    private static final int CHORDS = 8;

    /** The share of a blast's radius by which a shot may fall short. */
    private static final double BLAST_SLACK = 0.3;

    /** The share of its way by which a shot at a bare point may fall short, since the point may lie on a surface. */
    private static final double POINT_SLACK = 0.02;

    private final Space space;
    private final Hit hit = new Hit();

    public Aimer(Space space) {
        this.space = Objects.requireNonNull(space, "space");
    }

    /**
     * The first {@link BodyPart} that a shot from the muzzle would reach, with its lead but without its spread. A bare
     * point inside an obstacle is reached at that obstacle.
     */
    public Optional<BodyPart> findPart(Weapon weapon, Vec3 muzzle, Sighting target, Friends friends) {
        Vec3 velocity = new Vec3(target.velocityX(), target.velocityY(), target.velocityZ());
        int parts = target.kind() == null || weapon.hasFuse() ? 1 : PARTS.length;
        for (int index = 0; index < parts; index++) {
            Vec3 offset = LaunchDirection.aimPoint(weapon, PARTS[index], target, muzzle)
                    .minus(muzzle);
            Vec3 end = muzzle.plus(LaunchDirection.meetingPoint(weapon, offset, velocity));
            if (new TrialShot(weapon, muzzle, end, target, friends).isClear()) {
                return Optional.of(PARTS[index]);
            }
        }
        return Optional.empty();
    }

    /** The way of one shot that has not been fired. */
    private final class TrialShot {
        private final Weapon weapon;
        private final Vec3 muzzle;
        private final Vec3 end;
        private final Sighting target;
        private final Friends friends;

        TrialShot(Weapon weapon, Vec3 muzzle, Vec3 end, Sighting target, Friends friends) {
            this.weapon = weapon;
            this.muzzle = muzzle;
            this.end = end;
            this.target = target;
            this.friends = friends;
        }

        boolean isClear() {
            Vec3 offset = end.minus(muzzle);
            if (weapon.gravity() == 0) {
                return isClear(muzzle, end);
            }
            Vec3 direction = LaunchDirection.towards(weapon, offset);
            Vec3 velocity = direction.times(weapon.speed() / (direction.length() + Double.MIN_NORMAL));
            double seconds = LaunchDirection.secondsTo(weapon, offset);
            if (weapon.blast() > 0 && seconds > weapon.lifetime()) {
                // It would go off short of its target, where anybody may be.
                return false;
            }
            // Any other shot that will fall short is only tested on its way up.
            seconds = Double.isFinite(seconds) ? seconds : velocity.z() / weapon.gravity();
            Vec3 from = muzzle;
            for (int chord = 1; chord <= CHORDS; chord++) {
                double time = seconds * chord / CHORDS;
                Vec3 to = muzzle.plus(velocity.times(time)).minus(new Vec3(0, 0, weapon.gravity() * time * time / 2));
                if (!isClear(from, to)) {
                    return false;
                }
                from = to;
            }
            return true;
        }

        private boolean isClear(Vec3 from, Vec3 to) {
            Shape shape = weapon.radius() > 0 ? Shape.sphere(weapon.radius()) : Shape.POINT;
            if (space.sweep(shape, from, to, Mask.SHOTS, hit)
                    && !isAsGoodAsThere(from.plus(to.minus(from).times(hit.fraction())))) {
                return false;
            }
            return weapon.hasFuse() || !friends.areBetween(from, to, weapon.radius());
        }

        /** For a shot that is stopped there, by the obstacle in {@link #hit}. */
        private boolean isAsGoodAsThere(Vec3 stop) {
            double shortfall = stop.distanceTo(end);
            if (target.kind() != null && !weapon.hasFuse()) {
                return shortfall < weapon.radius();
            } else if (shortfall <= weapon.radius() + POINT_SLACK * muzzle.distanceTo(end)
                    || (hit.normalZ() > 0 && shortfall <= BLAST_SLACK * weapon.blast())) {
                return true;
            }
            Object obstacle = hit.obstacle();
            return space.raycast(end.x(), end.y(), end.z() + POINT_SLACK * shortfall, 0, 0, 0, Mask.SHOTS, hit)
                    && Objects.equals(obstacle, hit.obstacle());
        }
    }
}
