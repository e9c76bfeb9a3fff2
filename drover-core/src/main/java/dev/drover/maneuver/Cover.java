package dev.drover.maneuver;

import dev.drover.body.Body;
import dev.drover.body.Sighting;
import dev.drover.debug.Ink;
import dev.drover.geometry.Angles;
import dev.drover.geometry.Vec3;
import dev.drover.internal.Numbers;
import dev.drover.world.Hit;
import dev.drover.world.Shape;
import org.jspecify.annotations.Nullable;

/** The searches for a place that a threat cannot see. */
final class Cover {
    private Cover() {}

    /** The nearer of the floor below and the ceiling above that hides the body. A tie goes to the floor. */
    static @Nullable Vec3 vertical(Scout scout, ManeuverSettings settings, Sighting threat) {
        Body body = scout.body;
        Arena arena = scout.arena;
        double range = settings.verticalCoverRange();
        if (range == 0 || !body.isAirborne()) {
            return null;
        }
        arena.spend(2);
        double floor = arena.space.floorBelow(scout.shape(), body.x(), body.y(), body.z(), range, arena.hit);
        double ceiling = arena.space.ceilingAbove(scout.shape(), body.x(), body.y(), body.z(), range, arena.hit);
        boolean floorFirst = body.z() - floor <= ceiling - body.z() + 1e-5 * scout.kind.radius();
        for (double z : floorFirst ? new double[] {floor, ceiling} : new double[] {ceiling, floor}) {
            if (!Double.isInfinite(z) && !scout.isSeenAt(settings, threat, body.x(), body.y(), z)) {
                return new Vec3(body.x(), body.y(), z);
            } else if (!Double.isInfinite(z)) {
                scout.sketch.point(Ink.SAMPLE, body.x(), body.y(), z);
            }
        }
        return null;
    }

    /** Works outwards along all spokes together, so the nearest sample that is unseen and can be reached wins. */
    static @Nullable Vec3 corner(Scout scout, ManeuverSettings settings, Sighting threat) {
        Body body = scout.body;
        if (!settings.searchesCorners()) {
            return null;
        }
        double length = Numbers.length(threat.x() - body.x(), threat.y() - body.y());
        double leftX = length > 0 ? (body.y() - threat.y()) / length : -Angles.sin(body.heading());
        double leftY = length > 0 ? (threat.x() - body.x()) / length : Angles.cos(body.heading());
        int spokes = !body.isAirborne() ? 2 : settings.coverSpokes() == 0 ? 4 : settings.coverSpokes();
        boolean[] barred = new boolean[spokes];
        scout.beginSearch();
        for (int step = 1; step <= settings.coverSteps() && !scout.mustStop(); step++) {
            double distance = step * settings.coverRange() / settings.coverSteps();
            for (int spoke = 0; spoke < spokes; spoke++) {
                if (barred[spoke]) {
                    continue;
                }
                double aside = distance * (body.isAirborne() ? Angles.sin(360.0 * spoke / spokes) : 1 - 2 * spoke);
                double x = body.x() + aside * leftX;
                double y = body.y() + aside * leftY;
                double z = body.isAirborne()
                        ? body.z() + distance * Angles.cos(360.0 * spoke / spokes)
                        : groundAt(scout, x, y, distance);
                if (scout.isSeenAt(settings, threat, x, y, z)) {
                    scout.sketch.point(Ink.SAMPLE, x, y, z);
                } else if (!scout.canReach(x, y, z)) {
                    // Whatever bars this sample bars those beyond it.
                    barred[spoke] = true;
                    scout.sketch.point(Ink.BARRED, x, y, z);
                } else {
                    double reached = scout.endZ();
                    if (Math.abs(reached - z) < 1e-3 * scout.kind.radius()
                            || !scout.isSeenAt(settings, threat, x, y, reached)) {
                        return new Vec3(x, y, reached);
                    }
                }
            }
        }
        return null;
    }

    /** A guess at where the feet would be, made before the dearer walk there. */
    private static double groundAt(Scout scout, double x, double y, double distance) {
        double eye = scout.body.z() + scout.kind.eyeHeight();
        Hit hit = scout.arena.hit;
        scout.arena.spend(1);
        double floor = scout.arena.space.floorBelow(Shape.POINT, x, y, eye, scout.kind.eyeHeight() + distance, hit);
        return Double.isInfinite(floor) || hit.fraction() == 0 ? scout.body.z() : floor;
    }
}
