package dev.drover.maneuver;

import dev.drover.body.Body;
import dev.drover.body.Sighting;
import dev.drover.debug.Ink;
import dev.drover.geometry.Angles;
import dev.drover.geometry.Vec3;
import dev.drover.internal.Numbers;
import dev.drover.world.Mask;
import org.jspecify.annotations.Nullable;

/** Obstacle avoidance: a ring of sweeps on the ground, and a sphere of rays in the air. */
final class Probes {
    private Probes() {}

    /**
     * Another destination if the way to this one is blocked within the range and some heading is clear. Otherwise null.
     */
    static @Nullable Vec3 ring(
            BodySensor sensor, ManeuverSettings settings, Vec3 destination, @Nullable Sighting threat) {
        Body body = sensor.body;
        double distance = Numbers.length(destination.x() - body.x(), destination.y() - body.y());
        double direct = Angles.heading(destination.x() - body.x(), destination.y() - body.y());
        double range = settings.probeRange();
        if (!settings.probes() || sensor.isFree(direct, Math.min(range, distance))) {
            return null;
        }
        boolean takesFirst = threat == null || settings.has(RetreatOption.FIRST_CLEAR);
        Vec3 best = null;
        double furthest = -1;
        sensor.beginSearch();
        for (int probe = 1;
                probe < settings.probeHeadings() && (best == null || !takesFirst) && !sensor.mustStop();
                probe++) {
            double heading = direct + 360.0 * probe / settings.probeHeadings();
            double x = body.x() + range * Angles.cos(heading);
            double y = body.y() + range * Angles.sin(heading);
            boolean clear = sensor.canReach(x, y, body.z());
            sensor.recording.ray(
                    Ink.PROBE, body.x(), body.y(), body.z(), x, y, body.z(), clear ? 1 : sensor.arena.hit.fraction());
            double away = threat == null ? 0 : sensor.distance(x, y, body.z(), threat);
            if (clear && away > furthest) {
                furthest = away;
                best = new Vec3(x, y, sensor.endZ());
            }
        }
        return best;
    }

    static Push sphere(BodySensor sensor, ManeuverSettings settings) {
        if (!settings.probes()) {
            return Push.NONE;
        }
        Tally tally = new Tally(sensor, settings.probeRange());
        // Stopping early would leave one side unprobed, so a sphere of too many rays is thinned evenly instead.
        double kept = Math.min(
                1,
                Math.sqrt((double) BodySensor.MOST_WORK
                        / (settings.probeHeadings() * Math.max(1, settings.probeBands()))));
        int headings = Numbers.ceil(kept * settings.probeHeadings());
        int bands = Numbers.ceil(kept * settings.probeBands());
        if (bands > 1) {
            tally.cast(0, 0, 1);
            tally.cast(0, 0, -1);
        }
        for (int probe = 0; probe < headings; probe++) {
            double x = Angles.cos(360.0 * probe / headings);
            double y = Angles.sin(360.0 * probe / headings);
            for (int band = 1; band < Math.max(2, bands); band++) {
                double fromPole = 180.0 * band / Math.max(2, bands);
                double level = Angles.sin(fromPole);
                tally.cast(level * x, level * y, Angles.cos(fromPole));
            }
        }
        return tally.hits == 0 ? Push.NONE : tally.toPush(settings);
    }

    private static final class Tally {
        private final BodySensor sensor;
        private final double range;
        private int rays;
        private int hits;
        private double distances;
        private double nearest = Double.POSITIVE_INFINITY;
        private double cutX;
        private double cutY;
        private double cutZ;

        Tally(BodySensor sensor, double range) {
            this.sensor = sensor;
            this.range = range;
        }

        void cast(double x, double y, double z) {
            Body body = sensor.body;
            Arena arena = sensor.arena;
            double center = body.z() + sensor.kind.centerHeight();
            rays++;
            arena.spend(1);
            boolean hit = arena.space.raycast(
                    body.x(), body.y(), center, x * range, y * range, z * range, Mask.MOVEMENT, arena.hit);
            double fraction = hit ? arena.hit.fraction() : 1;
            sensor.recording.ray(
                    Ink.PROBE,
                    body.x(),
                    body.y(),
                    center,
                    body.x() + x * range,
                    body.y() + y * range,
                    center + z * range,
                    fraction);
            if (hit) {
                hits++;
                distances += fraction * range;
                nearest = Math.min(nearest, fraction * range);
                cutX += x * (1 - fraction) * range;
                cutY += y * (1 - fraction) * range;
                cutZ += z * (1 - fraction) * range;
            }
        }

        Push toPush(ManeuverSettings settings) {
            Vec3 offset = new Vec3(cutX, cutY, cutZ).times(-1.0 / rays);
            double gain = settings.pushGain() >= 0
                    ? settings.pushGain()
                    : 1 + (-settings.pushGain() - 1) * (1 - distances / hits / range);
            double scale = sensor.arena.scale();
            // Opposite rays cancel only to within rounding, which must not count as an offset.
            boolean counts = gain * offset.length() >= settings.pushDeadZone(scale)
                    && offset.length() > 1e-6 * range
                    && nearest >= settings.pushCutoff();
            return new Push(
                    offset,
                    gain,
                    counts
                            ? offset.times(gain * settings.pushAcceleration(scale) / offset.length())
                            : Push.NONE.acceleration());
        }
    }
}
