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
final class CoverSearch {
    private CoverSearch() {}

    /** The nearer of the floor below and the ceiling above that hides the body. A tie goes to the floor. */
    static @Nullable Vec3 vertical(BodySensor sensor, ManeuverSettings settings, Sighting threat) {
        Body body = sensor.body;
        Arena arena = sensor.arena;
        double range = settings.verticalCoverRange();
        if (range == 0 || !body.isAirborne()) {
            return null;
        }
        arena.spend(2);
        double floor = arena.space.floorBelow(sensor.shape(), body.x(), body.y(), body.z(), range, arena.hit);
        double ceiling = arena.space.ceilingAbove(sensor.shape(), body.x(), body.y(), body.z(), range, arena.hit);
        ceiling = ceiling <= sensor.highestFrom(threat) ? ceiling : Double.POSITIVE_INFINITY;
        boolean floorFirst = body.z() - floor <= ceiling - body.z() + 1e-5 * sensor.kind.radius();
        for (double z : floorFirst ? new double[] {floor, ceiling} : new double[] {ceiling, floor}) {
            if (!Double.isInfinite(z) && !sensor.isSeenAt(settings, threat, body.x(), body.y(), z)) {
                return new Vec3(body.x(), body.y(), z);
            } else if (!Double.isInfinite(z)) {
                sensor.recording.point(Ink.SAMPLE, body.x(), body.y(), z);
            }
        }
        return null;
    }

    /** Works outwards along all spokes together, so the nearest sample that is unseen and can be reached wins. */
    static @Nullable Vec3 corner(BodySensor sensor, ManeuverSettings settings, Sighting threat) {
        Body body = sensor.body;
        if (!settings.searchesCorners()) {
            return null;
        }
        double length = Numbers.length(threat.x() - body.x(), threat.y() - body.y());
        double leftX = length > 0 ? (body.y() - threat.y()) / length : -Angles.sin(body.heading());
        double leftY = length > 0 ? (threat.x() - body.x()) / length : Angles.cos(body.heading());
        int spokes = !body.isAirborne() ? 2 : settings.coverSpokes() == 0 ? 4 : settings.coverSpokes();
        boolean[] barred = new boolean[spokes];
        sensor.beginSearch();
        for (int step = 1; step <= settings.coverSteps() && !sensor.mustStop(); step++) {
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
                        : groundAt(sensor, x, y, distance);
                if (sensor.isSeenAt(settings, threat, x, y, z)) {
                    sensor.recording.point(Ink.SAMPLE, x, y, z);
                } else if ((body.isAirborne() && z > sensor.highestFrom(threat)) || !sensor.canReach(x, y, z)) {
                    // Whatever bars this sample bars those beyond it.
                    barred[spoke] = true;
                    sensor.recording.point(Ink.BARRED, x, y, z);
                } else {
                    double reached = sensor.endZ();
                    if (Math.abs(reached - z) < 1e-3 * sensor.kind.radius()
                            || !sensor.isSeenAt(settings, threat, x, y, reached)) {
                        return new Vec3(x, y, reached);
                    }
                }
            }
        }
        return null;
    }

    /** A guess at where the feet would be, made before the dearer walk there. */
    private static double groundAt(BodySensor sensor, double x, double y, double distance) {
        double eye = sensor.body.z() + sensor.kind.eyeHeight();
        Hit hit = sensor.arena.hit;
        sensor.arena.spend(1);
        double floor = sensor.arena.space.floorBelow(Shape.POINT, x, y, eye, sensor.kind.eyeHeight() + distance, hit);
        return Double.isInfinite(floor) || hit.fraction() == 0 ? sensor.body.z() : floor;
    }
}
