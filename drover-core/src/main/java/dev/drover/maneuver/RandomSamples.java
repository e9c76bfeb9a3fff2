package dev.drover.maneuver;

import dev.drover.body.Body;
import dev.drover.body.Sighting;
import dev.drover.debug.Ink;
import dev.drover.geometry.Vec3;
import dev.drover.state.Rng;
import org.jspecify.annotations.Nullable;

/** The searches among random places round a body: in a disc, or in the air in a ball. */
final class RandomSamples {
    /** In the arena's scale. */
    static final double ZIGZAG_RADIUS = 8;

    private static final int ZIGZAG_SAMPLES = 16;
    private static final int ZIGZAG_DRAWS = 64;

    private RandomSamples() {}

    /** The reachable sample that is furthest from the threat, if that is further than {@code least}. */
    static @Nullable Vec3 furthest(
            BodySensor sensor, Rng random, int count, double radius, Sighting threat, double least) {
        Vec3[] samples = new Vec3[count];
        double[] distances = new double[count];
        for (int index = 0; index < count; index++) {
            Vec3 drawn = draw(sensor, random, radius);
            Vec3 sample = new Vec3(drawn.x(), drawn.y(), Math.min(drawn.z(), sensor.highestFrom(threat)));
            samples[index] = sample;
            distances[index] = sensor.distance(sample.x(), sample.y(), sample.z(), threat);
            sensor.recording.point(Ink.SAMPLE, sample.x(), sample.y(), sample.z());
        }
        sensor.arena.spend(1 + count / 16);
        sensor.beginSearch();
        // The furthest first, so that on open ground one walk is enough.
        while (true) {
            int best = 0;
            for (int index = 1; index < count; index++) {
                best = distances[index] > distances[best] ? index : best;
            }
            if (count == 0 || distances[best] <= least || sensor.mustStop()) {
                return null;
            }
            Vec3 sample = samples[best];
            if (sensor.canReach(sample.x(), sample.y(), sample.z())) {
                return new Vec3(sample.x(), sample.y(), sensor.endZ());
            }
            sensor.recording.point(Ink.BARRED, sample.x(), sample.y(), sample.z());
            distances[best] = Double.NEGATIVE_INFINITY;
        }
    }

    /** Of some samples that can be reached, the nearest to the goal. */
    static @Nullable Vec3 zigzag(BodySensor sensor, Rng random, Sighting goal) {
        Vec3 best = null;
        double nearest = Double.POSITIVE_INFINITY;
        for (int draws = 0, reachable = 0; draws < ZIGZAG_DRAWS && reachable < ZIGZAG_SAMPLES; draws++) {
            Vec3 sample = draw(sensor, random, ZIGZAG_RADIUS * sensor.arena.scale());
            boolean reaches = sensor.canReach(sample.x(), sample.y(), sample.z());
            double distance = sensor.distance(sample.x(), sample.y(), sample.z(), goal);
            sensor.recording.point(reaches ? Ink.SAMPLE : Ink.BARRED, sample.x(), sample.y(), sample.z());
            reachable += reaches ? 1 : 0;
            if (reaches && distance < nearest) {
                nearest = distance;
                best = new Vec3(sample.x(), sample.y(), sensor.endZ());
            }
        }
        return best;
    }

    private static Vec3 draw(BodySensor sensor, Rng random, double radius) {
        Body body = sensor.body;
        while (true) {
            double x = random.nextDouble(-1, 1);
            double y = random.nextDouble(-1, 1);
            double z = body.isAirborne() ? random.nextDouble(-1, 1) : 0;
            if (x * x + y * y + z * z <= 1) {
                return new Vec3(body.x() + radius * x, body.y() + radius * y, body.z() + radius * z);
            }
        }
    }
}
