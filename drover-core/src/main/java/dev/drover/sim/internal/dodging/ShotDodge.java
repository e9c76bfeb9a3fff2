package dev.drover.sim.internal.dodging;

import dev.drover.body.Sighting;
import dev.drover.geometry.Angles;
import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.projectile.Shot;
import dev.drover.sim.internal.agents.DodgeControl;
import dev.drover.world.Hit;
import dev.drover.world.Mask;
import dev.drover.world.Space;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Chooses the velocity by which the shots that come at a body miss it, from a few that it tries. */
final class ShotDodge {
    /** In seconds: how far ahead a shot's flight is foreseen. */
    static final double HORIZON = 1.5;

    /** In radii: a shot that will pass nearer than the first is dodged, until it will pass wider than the second. */
    private static final double TOO_NEAR = 0.4;

    private static final double SAFE = 0.8;

    /** In radii: what it is worth that a dodge leads the way that the order does, and the way that the body moves. */
    private static final double ONWARDS = 0.1;

    private static final double STEADY = 0.05;

    /** In radii: what it costs that a dodge leads further towards the shooter than the order does. */
    private static final double ADVANCING = 0.5;

    /** In radii: how much room a dodge needs. */
    private static final double ROOM = 2;

    /** Those that are tried: eight over the ground, straight up and down, and a stop. */
    private static final int DIRECTIONS = 8;

    private static final Vec3 STOP = new Vec3(0, 0, 0);
    private static final Vec3[] OTHERS = {new Vec3(0, 0, 1), new Vec3(0, 0, -1), STOP};

    private final Space space;
    private final Hit hit = new Hit();
    private final Sighting atGoal = new Sighting();

    ShotDodge(Space space) {
        this.space = space;
    }

    /** Returns null if the intended velocity is safe, or no other is better. The way's cost left may be NaN. */
    @Nullable
    Vec3 choose(Dodger dodger, DodgeControl control, Sighting body, Vec3 intended, double costLeft) {
        int agent = dodger.agent;
        double radius = body.radius();
        double lag = control.secondsToReach(agent, intended) / 2;
        double margin = (dodger.isDodging ? SAFE : TOO_NEAR) * radius;
        dodger.shots.removeIf(shot -> miss(shot, body, intended, lag) < margin && isStopped(shot, body));
        // A body that is given back to its order may take up that one's velocity at once.
        double best = Math.min(leastMiss(dodger, body, intended, lag), leastMiss(dodger, body, intended, 0));
        if (costLeft < intended.length() * HORIZON) {
            // It will stop at its goal, and not run on through the line of fire.
            Vec3 way = intended.times(costLeft / intended.length());
            atGoal.set(body.kind(), body.x() + way.x(), body.y() + way.y(), body.z() + way.z());
            for (Shot shot : dodger.shots) {
                double miss = miss(shot, atGoal, STOP, 0);
                best = miss < Math.min(best, margin) && !isStopped(shot, atGoal) ? miss : best;
            }
        }
        if (best >= margin) {
            // One that stepped off its place stays off it until the shots have gone by.
            return dodger.isDodging && intended.length() == 0 && best < Double.POSITIVE_INFINITY ? STOP : null;
        }
        double speed = Objects.requireNonNull(body.kind()).speed();
        Vec3 present = new Vec3(body.velocityX(), body.velocityY(), body.velocityZ());
        Vec3 flight = dodger.shots.get(0).velocity();
        Vec2 along = new Vec2(1, 0).rotated(Angles.heading(flight.x(), flight.y()));
        Vec3 chosen = null;
        best += (ONWARDS + STEADY) * radius * intended.length() / speed;
        for (int index = 0; index < DIRECTIONS + OTHERS.length; index++) {
            Vec2 level = along.rotated(360.0 * index / DIRECTIONS);
            Vec3 way = index < DIRECTIONS ? new Vec3(level.x(), level.y(), 0) : OTHERS[index - DIRECTIONS];
            Vec3 velocity = control.possibleVelocity(agent, way.times(speed));
            double miss = leastMiss(dodger, body, velocity, control.secondsToReach(agent, velocity) / 2);
            double score = Math.min(miss, SAFE * radius)
                    + radius * (ONWARDS * velocity.dot(intended) + STEADY * velocity.dot(present)) / (speed * speed)
                    + radius
                            * ADVANCING
                            * Math.min(0, along.dot(velocity.xy()) - Math.min(0, along.dot(intended.xy())))
                            / speed;
            if (score > best
                    && (velocity.length() == 0
                            || control.isFree(agent, velocity.times(ROOM * radius / velocity.length())))) {
                best = score;
                chosen = velocity;
            }
        }
        return chosen;
    }

    private static double leastMiss(Dodger dodger, Sighting body, Vec3 velocity, double lag) {
        double least = Double.POSITIVE_INFINITY;
        for (int index = 0; index < dodger.shots.size(); index++) {
            least = Math.min(least, miss(dodger.shots.get(index), body, velocity, lag));
        }
        return least;
    }

    /**
     * The gap by which the shot passes a body that keeps its velocity for {@code lag} seconds, and then has the other.
     * It is negative for a hit, and infinite for a shot that has gone by.
     */
    private static double miss(Shot shot, Sighting body, Vec3 velocity, double lag) {
        Vec3 present = new Vec3(body.velocityX(), body.velocityY(), body.velocityZ());
        Vec3 offset = shot.position().minus(new Vec3(body.x(), body.y(), body.centerZ()));
        double delay = Math.min(
                lag, Math.max(0, secondsToNearest(shot, offset, shot.velocity().minus(present))));
        offset = offset.minus(present.minus(velocity).times(delay));
        Vec3 closing = shot.velocity().minus(velocity);
        double seconds = secondsToNearest(shot, offset, closing);
        if (!(seconds > 0)) {
            return Double.POSITIVE_INFINITY;
        }
        seconds = Math.min(seconds, shot.weapon().lifetime() - shot.age());
        Vec3 nearest = offset.plus(closing.times(seconds));
        double rise = nearest.z() - shot.weapon().gravity() * seconds * seconds / 2;
        double across = nearest.xy().length() - body.radius();
        return Math.max(across, Math.abs(rise) - body.height() / 2)
                - shot.weapon().radius();
    }

    /** For a shot that falls, that is as seen from above. */
    private static double secondsToNearest(Shot shot, Vec3 offset, Vec3 closing) {
        Vec3 way = shot.weapon().gravity() > 0 ? new Vec3(closing.x(), closing.y(), 0) : closing;
        return -offset.dot(way) / (way.dot(way) + Double.MIN_NORMAL);
    }

    /** Whether a wall will stop the shot before the body. An arc is taken to clear all walls. */
    private boolean isStopped(Shot shot, Sighting body) {
        Vec3 from = shot.position();
        Vec3 velocity = shot.velocity();
        double seconds = secondsToNearest(shot, from.minus(new Vec3(body.x(), body.y(), body.centerZ())), velocity);
        return shot.weapon().gravity() == 0 && space.raycast(from, from.plus(velocity.times(seconds)), Mask.SHOTS, hit);
    }
}
