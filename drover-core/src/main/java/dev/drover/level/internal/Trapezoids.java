package dev.drover.level.internal;

import dev.drover.geometry.Vec2;
import dev.drover.internal.Numbers;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Cuts any outline into trapezoids, by the slab decomposition of Dobkin and Lipton ("Multidimensional searching
 * problems", 1976). The outline may touch and cross itself. Its inside is what the even-odd rule fills, as in Tiled.
 */
final class Trapezoids {
    /** An outline has at most this many corners, and crosses itself at most this often. */
    static final int MAX_CORNERS = 4096;

    private record Side(int index, Vec2 left, Vec2 right) {
        double yAt(double x) {
            double share = Numbers.clamp((x - left.x()) / (right.x() - left.x()), 0, 1);
            return share == 1 ? right.y() : left.y() + share * (right.y() - left.y());
        }
    }

    /** The inside of the outline lies between these two sides. */
    private record Band(Side top, Side bottom) {}

    private Trapezoids() {}

    /** The list is empty if the outline has no area. */
    static List<Trapezoid> of(List<Vec2> outline) {
        if (outline.size() > MAX_CORNERS) {
            throw new IllegalArgumentException("a solid has at most " + MAX_CORNERS + " corners; draw it as several");
        }
        List<Side> sides = slantedSides(outline);
        List<Trapezoid> pieces = new ArrayList<>();
        // A band stays open from slab to slab while its two sides go on, so that it gives one trapezoid.
        Map<Band, Double> starts = new LinkedHashMap<>();
        double[] cuts = cutsOf(sides);
        for (int slab = 0; slab < cuts.length; slab++) {
            double x = cuts[slab];
            Set<Band> bands = slab + 1 < cuts.length ? bandsAt((x + cuts[slab + 1]) / 2, sides) : Set.of();
            starts.forEach((band, start) -> {
                if (!bands.contains(band)) {
                    pieces.add(new Trapezoid(
                            start,
                            x,
                            band.top.yAt(start),
                            band.top.yAt(x),
                            band.bottom.yAt(start),
                            band.bottom.yAt(x)));
                }
            });
            starts.keySet().retainAll(bands);
            bands.forEach(band -> starts.putIfAbsent(band, x));
        }
        pieces.removeIf(piece -> piece.corners().size() < 3);
        return pieces;
    }

    private static List<Side> slantedSides(List<Vec2> outline) {
        List<Side> sides = new ArrayList<>();
        for (int index = 0; index < outline.size(); index++) {
            Vec2 from = outline.get(index);
            Vec2 to = outline.get((index + 1) % outline.size());
            if (from.x() != to.x()) {
                sides.add(from.x() < to.x() ? new Side(index, from, to) : new Side(index, to, from));
            }
        }
        return sides;
    }

    /** Returns, in order, each x at which a side starts, ends or crosses another. */
    private static double[] cutsOf(List<Side> sides) {
        List<Double> all = new ArrayList<>();
        for (int index = 0; index < sides.size(); index++) {
            Side side = sides.get(index);
            all.add(side.left.x());
            all.add(side.right.x());
            for (Side other : sides.subList(0, index)) {
                addCrossing(side, other, all);
            }
            if (all.size() - 2 * (index + 1) > MAX_CORNERS) {
                throw new IllegalArgumentException("its outline crosses itself more than " + MAX_CORNERS + " times");
            }
        }
        Collections.sort(all);
        double[] cuts = new double[all.size()];
        int count = 0;
        for (double x : all) {
            if (count == 0 || x - cuts[count - 1] > Outlines.TOLERANCE) {
                cuts[count++] = x;
            }
        }
        return Arrays.copyOf(cuts, count);
    }

    private static void addCrossing(Side one, Side other, List<Double> cuts) {
        double from = Math.max(one.left.x(), other.left.x());
        double to = Math.min(one.right.x(), other.right.x());
        if (from < to) {
            double gapBefore = one.yAt(from) - other.yAt(from);
            double gapAfter = one.yAt(to) - other.yAt(to);
            if (gapBefore * gapAfter < 0) {
                cuts.add(from + (to - from) * gapBefore / (gapBefore - gapAfter));
            }
        }
    }

    private static Set<Band> bandsAt(double x, List<Side> sides) {
        List<Side> met = sides.stream()
                .filter(side -> side.left.x() <= x && x < side.right.x())
                .sorted(Comparator.comparingDouble(side -> side.yAt(x)))
                .collect(Collectors.toList());
        Set<Band> bands = new LinkedHashSet<>();
        for (int index = 0; index + 1 < met.size(); index += 2) {
            bands.add(new Band(met.get(index), met.get(index + 1)));
        }
        return bands;
    }
}
