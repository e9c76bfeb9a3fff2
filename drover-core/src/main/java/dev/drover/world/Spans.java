package dev.drover.world;

import dev.drover.internal.Numbers;

/** Finds the span of a cast inside an upright prism. */
final class Spans {
    /** Each step is a Newton step on a convex function, so only a grazing pass needs more than a few. */
    static final int SPHERE_STEPS = 48;

    private Spans() {}

    /** The prism is {@code outline} grown by {@code rounding}; (x, y) is the cast's start in the outline's frame. */
    static void prism(Cast cast, Outline outline, double x, double y, double rounding, double bottom, double top) {
        if (cast.shape.isSphere()) {
            sphereInPrism(cast, outline, x, y, rounding, bottom, top);
            return;
        }
        // A ray is a hair thick, so that it cannot slip between two walls that touch at a corner.
        double reach = rounding + cast.shape.radius();
        outline.span(cast, x, y, reach > 2 * cast.skin ? reach - cast.skin : cast.skin);
        cast.clip(cast.z - top + cast.skin, 0, 0, 1);
        cast.clip(bottom - cast.z - cast.shape.height() + cast.skin, 0, 0, -1);
    }

    private static void sphereInPrism(
            Cast cast, Outline outline, double x, double y, double rounding, double bottom, double top) {
        double fraction = 0;
        for (int step = 0; step < SPHERE_STEPS && fraction >= 0; step++) {
            outline.offset(x + fraction * cast.dx, y + fraction * cast.dy, cast.closest);
            double level = Numbers.length(cast.closest.x(), cast.closest.y());
            double kept = level > rounding ? 1 - rounding / level : 0;
            double z = cast.z + fraction * cast.dz;
            fraction = advance(
                    cast,
                    fraction,
                    kept * cast.closest.x(),
                    kept * cast.closest.y(),
                    z - Numbers.clamp(z, bottom, top));
        }
    }

    /**
     * One step of conservative advancement (Mirtich, 1996), given the vector from the obstacle to the sphere's centre at
     * {@code fraction}. Returns the next fraction to try, or -1 once the cast's span holds the answer.
     */
    static double advance(Cast cast, double fraction, double awayX, double awayY, double awayZ) {
        cast.openSpan();
        double distance = Numbers.length(awayX, awayY, awayZ);
        if (distance == 0) {
            return -1;
        }
        double gap = distance - cast.shape.radius() + cast.skin;
        double closing = -(awayX * cast.dx + awayY * cast.dy + awayZ * cast.dz) / distance;
        if (gap < 0 || (gap < cast.skin / 4 && closing > 0)) {
            cast.enterAt(fraction, awayX / distance, awayY / distance, awayZ / distance);
            return -1;
        }
        cast.closeSpan();
        return closing > 0 && fraction + gap / closing <= 1 ? fraction + gap / closing : -1;
    }
}
