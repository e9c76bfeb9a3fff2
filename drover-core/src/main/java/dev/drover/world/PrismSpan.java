package dev.drover.world;

import dev.drover.internal.Numbers;

/** Finds the span of a sweep inside an upright prism. */
final class PrismSpan {
    /** Each step is a Newton step on a convex function, so only a grazing pass needs more than a few. */
    static final int SPHERE_STEPS = 48;

    private PrismSpan() {}

    /** The prism is {@code outline} grown by {@code rounding}; (x, y) is the sweep's start in the outline's frame. */
    static void find(
            SweepState sweep, Outline outline, double x, double y, double rounding, double bottom, double top) {
        if (sweep.shape.isSphere()) {
            sphereInPrism(sweep, outline, x, y, rounding, bottom, top);
            return;
        }
        // A ray is a hair thick, so that it cannot slip between two walls that touch at a corner.
        double reach = rounding + sweep.shape.radius();
        outline.span(sweep, x, y, reach > 2 * sweep.skin ? reach - sweep.skin : sweep.skin);
        sweep.clip(sweep.z - top + sweep.skin, 0, 0, 1);
        sweep.clip(bottom - sweep.z - sweep.shape.height() + sweep.skin, 0, 0, -1);
    }

    private static void sphereInPrism(
            SweepState sweep, Outline outline, double x, double y, double rounding, double bottom, double top) {
        double fraction = 0;
        for (int step = 0; step < SPHERE_STEPS && fraction >= 0; step++) {
            outline.offset(x + fraction * sweep.dx, y + fraction * sweep.dy, sweep.closest);
            double level = Numbers.length(sweep.closest.x(), sweep.closest.y());
            double kept = level > rounding ? 1 - rounding / level : 0;
            double z = sweep.z + fraction * sweep.dz;
            fraction = advance(
                    sweep,
                    fraction,
                    kept * sweep.closest.x(),
                    kept * sweep.closest.y(),
                    z - Numbers.clamp(z, bottom, top));
        }
    }

    /**
     * One step of conservative advancement (Mirtich, 1996), given the vector from the obstacle to the sphere's centre
     * at {@code fraction}. Returns the next fraction to try, or -1 once the sweep's span holds the answer.
     */
    static double advance(SweepState sweep, double fraction, double awayX, double awayY, double awayZ) {
        sweep.openSpan();
        double distance = Numbers.length(awayX, awayY, awayZ);
        if (distance == 0) {
            return -1;
        }
        double gap = distance - sweep.shape.radius() + sweep.skin;
        double closing = -(awayX * sweep.dx + awayY * sweep.dy + awayZ * sweep.dz) / distance;
        if (gap < 0 || (gap < sweep.skin / 4 && closing > 0)) {
            sweep.enterAt(fraction, awayX / distance, awayY / distance, awayZ / distance);
            return -1;
        }
        sweep.closeSpan();
        return closing > 0 && fraction + gap / closing <= 1 ? fraction + gap / closing : -1;
    }
}
