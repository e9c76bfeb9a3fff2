package dev.drover.sim.internal.orders.pursuit;

import dev.drover.body.Sighting;
import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec2;
import dev.drover.internal.Numbers;
import dev.drover.sim.internal.agents.Footprint;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Lays points round a target, or round a footprint, at one distance from it. */
final class SlotRing {
    /** The most points in one ring. */
    private static final int MOST = 240;

    private SlotRing() {}

    /**
     * It goes round a box about the target in steps of about that length, and draws each point in until it is at that
     * distance from the target's middle or the footprint's outline. It misses a courtyard.
     */
    static List<Vec2> around(Sighting target, @Nullable Footprint footprint, double distance, double step) {
        Rect box = (footprint == null ? new Rect(target.x(), target.y(), target.x(), target.y()) : footprint.bounds)
                .grown(distance);
        double half = box.width() + box.height();
        int count = (int) Math.min(MOST, 2 * half / step);
        Sighting nearest = new Sighting();
        nearest.setPoint(target.x(), target.y(), target.z());
        List<Vec2> ring = new ArrayList<>();
        for (int index = 0; index < count; index++) {
            double along = 2 * half * index / count;
            double x = box.x0() + Numbers.clamp(along, 0, box.width()) - Numbers.clamp(along - half, 0, box.width());
            double y = box.y0()
                    + Numbers.clamp(along - box.width(), 0, box.height())
                    - Numbers.clamp(along - half - box.width(), 0, box.height());
            if (footprint != null) {
                footprint.nearestTo(x, y, target.z(), nearest);
            }
            Vec2 out = new Vec2(x - nearest.x(), y - nearest.y());
            ring.add(new Vec2(nearest.x(), nearest.y()).plus(out.times(distance / (out.length() + Double.MIN_NORMAL))));
        }
        return ring;
    }
}
