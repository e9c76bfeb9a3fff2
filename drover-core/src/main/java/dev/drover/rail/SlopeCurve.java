package dev.drover.rail;

import dev.drover.geometry.Vec2;
import dev.drover.internal.Require;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * From a slope value to a factor on speed: straight between keys, and level beyond them. The slope value is the floor's
 * normal along the way ahead, so it is negative uphill: minus the sine of the angle, straight up a ramp.
 */
public record SlopeCurve(List<Vec2> keys) {
    /** A sixth of the speed at 30 degrees uphill, and 1.5 times at 30 downhill. Up to 11 degrees change nothing. */
    static final SlopeCurve DEFAULT =
            new SlopeCurve(List.of(new Vec2(-0.5, 1.0 / 6), new Vec2(-0.2, 1), new Vec2(0.2, 1), new Vec2(0.5, 1.5)));

    /** Each key is a slope value and its factor, in any order. */
    public SlopeCurve {
        List<Vec2> sorted = new ArrayList<>(keys);
        Collections.sort(sorted, (one, other) -> Double.compare(one.x(), other.x()));
        Require.positive("the number of a slope curve's keys", sorted.size());
        for (int index = 0; index < sorted.size(); index++) {
            Require.between("a slope value", sorted.get(index).x(), -1, 1);
            Require.between("a slope's factor", sorted.get(index).y(), 0, 100);
            if (index > 0 && sorted.get(index).x() == sorted.get(index - 1).x()) {
                throw new IllegalArgumentException("a slope curve has two keys at "
                        + Require.text(sorted.get(index).x()));
            }
        }
        keys = List.copyOf(sorted);
    }

    /** What the speed limit is multiplied by on that slope. */
    double factorAt(double slope) {
        Vec2 before = keys.get(0);
        for (int index = 1; index < keys.size() && slope > before.x(); index++) {
            Vec2 next = keys.get(index);
            if (slope < next.x()) {
                return before.y() + (next.y() - before.y()) * (slope - before.x()) / (next.x() - before.x());
            }
            before = next;
        }
        return before.y();
    }
}
