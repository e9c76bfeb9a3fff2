package dev.drover.nav.internal.search;

import dev.drover.geometry.Vec3;
import dev.drover.internal.Numbers;

/** What a unit of length costs at a place, besides its ground or its air. It must not be negative. */
public interface ExtraCost {
    ExtraCost NONE = (x, y, z) -> 0;

    double at(double x, double y, double z);

    /** The extra cost of the straight way between two places, which counts as that long. Samples are a step apart. */
    default double along(Vec3 from, Vec3 to, double length, double step) {
        Vec3 way = to.minus(from);
        int samples = Math.max(1, Numbers.ceil(length / step));
        double sum = 0;
        for (int sample = 0; sample < samples; sample++) {
            double share = (sample + 0.5) / samples;
            sum += at(from.x() + share * way.x(), from.y() + share * way.y(), from.z() + share * way.z());
        }
        return sum * length / samples;
    }
}
