package dev.drover.projectile;

import dev.drover.body.Body;
import dev.drover.world.Hit;
import java.util.List;

/** The bodies that shots can hit. */
@FunctionalInterface
public interface Victims {

    /** If this move meets a body that the shot may hit, fills in the first hit, with that body as the obstacle. */
    boolean sweep(Shot shot, double x, double y, double z, double dx, double dy, double dz, Hit hit);

    /** Tests every body of a list that may change, and takes all other teams for enemies. It suits a few hundred. */
    static Victims among(List<Body> bodies) {
        return (shot, x, y, z, dx, dy, dz, hit) -> {
            double nearest = Double.POSITIVE_INFINITY;
            for (int index = 0; index < bodies.size(); index++) {
                Body body = bodies.get(index);
                if (!body.equals(shot.shooter()) && shot.weapon().hits(body.team(), body.team() != shot.team())) {
                    double fraction = Hitbox.entry(
                            body.kind(), shot.weapon().radius(), x - body.x(), y - body.y(), z - body.z(), dx, dy, dz);
                    if (fraction < nearest) {
                        nearest = fraction;
                        Hitbox.report(fraction, dx, dy, dz, body, hit);
                    }
                }
            }
            return nearest <= 1;
        };
    }
}
