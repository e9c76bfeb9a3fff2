package dev.drover.sim.internal.motors;

import dev.drover.body.Body;
import dev.drover.body.Kind;
import dev.drover.body.Locomotion;
import dev.drover.body.Status;
import dev.drover.internal.Numbers;
import dev.drover.maneuver.ApproachOption;
import dev.drover.maneuver.Maneuver;
import dev.drover.maneuver.ManeuverSettings;
import dev.drover.world.Hit;

/** Takes a body that a maneuver steers to its {@link MoveGoal}, and onto the very point. */
final class GoalSteering {
    private static final ManeuverSettings BY_ROUTE =
            ManeuverSettings.DEFAULTS.withApproachOptions(ApproachOption.NAVIGATE);

    /** In radii. */
    private static final double ON_THE_SPOT = 0.25;

    private GoalSteering() {}

    /** Writes the body's wish, and returns what an approach would. */
    static Status steer(Maneuver maneuver, MoveGoal goal, Hit hit, double dt) {
        Body body = maneuver.body();
        Kind kind = body.kind();
        double dx = goal.x - body.x();
        double dy = goal.y - body.y();
        double dz = body.isAirborne() ? goal.z - body.z() : 0;
        double distance = Numbers.length(dx, dy, dz);
        double close =
                2 * Math.max(kind.radius(), kind.arrivalRadius(maneuver.arena().scale()));
        boolean glides =
                kind.locomotion() == Locomotion.FLYER || (kind.locomotion() == Locomotion.WALKER && !body.isAirborne());
        if (glides
                && distance < close
                && maneuver.arena().space().canReach(kind.shape(), body.x(), body.y(), body.z(), dx, dy, dz, hit)) {
            maneuver.hover(dt);
            if (distance <= ON_THE_SPOT * kind.radius()) {
                return Status.ARRIVED;
            }
            double speed = Math.min(
                    Math.min(goal.speed, kind.speed()),
                    Math.min(distance / dt, Math.sqrt(kind.maneuverAcceleration() * distance)));
            accelerateTo(body, dx / distance * speed, dy / distance * speed, dz / distance * speed, body.heading(), dt);
            return Status.MOVING;
        }
        Status status = maneuver.approach(goal.isPosition ? BY_ROUTE : ManeuverSettings.DEFAULTS, goal, dt);
        double share = goal.speed / Numbers.length(body.wishX(), body.wishY(), body.wishZ());
        if (share < 1) {
            accelerateTo(
                    body, share * body.wishX(), share * body.wishY(), share * body.wishZ(), body.wishHeading(), dt);
        }
        return status;
    }

    private static void accelerateTo(Body body, double x, double y, double z, double heading, double dt) {
        double change = Numbers.length(x - body.velocityX(), y - body.velocityY(), z - body.velocityZ());
        double left = body.isAirborne()
                ? Math.max(0, 1 - body.kind().maneuverAcceleration() * dt / (change + Double.MIN_NORMAL))
                : 0;
        body.wish(
                x + left * (body.velocityX() - x),
                y + left * (body.velocityY() - y),
                z + left * (body.velocityZ() - z),
                heading,
                body.wishPitch());
    }
}
