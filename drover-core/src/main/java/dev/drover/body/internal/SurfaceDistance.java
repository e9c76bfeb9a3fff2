package dev.drover.body.internal;

import dev.drover.body.Kind;
import dev.drover.body.Sighting;
import dev.drover.internal.Numbers;
import org.jspecify.annotations.Nullable;

/** The distance between the surfaces of two bodies, which is negative if they overlap. A bare point has no kind. */
public final class SurfaceDistance {
    private SurfaceDistance() {}

    public static double between(Sighting one, Sighting other) {
        return between(one, other.kind(), other.x(), other.y(), other.z());
    }

    public static double between(Sighting one, @Nullable Kind kind, double x, double y, double z) {
        double radii = one.radius() + (kind == null ? 0 : kind.radius());
        double across = Numbers.length(x - one.x(), y - one.y());
        double up = Math.abs(z + (kind == null ? 0 : kind.centerHeight()) - one.centerZ());
        if (isSphere(one.kind()) && isSphere(kind)) {
            return Numbers.length(across, up) - radii;
        }
        double clear = up - (heightOf(one.kind()) + heightOf(kind)) / 2;
        return clear <= 0 ? across - radii : Numbers.length(Math.max(0, across - radii), clear);
    }

    public static double heightOf(@Nullable Kind kind) {
        return kind == null ? 0 : kind.height();
    }

    static boolean isSphere(@Nullable Kind kind) {
        return kind == null || kind.shape().isSphere();
    }
}
