package dev.drover.level.internal;

import dev.drover.geometry.Vec2;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Cuts an outline into convex pieces. A simple one has its ears clipped (Meisters, "Polygons have ears", 1975), which
 * keeps a convex one whole and adds no corners. Any other becomes {@link Trapezoids}.
 */
final class ConvexPieces {
    private static final double FLAT = 1e-9;

    /** Clipping takes cubic time at worst, so it is kept to outlines with at most this many corners. */
    private static final int MAX_CLIPPED = 256;

    private ConvexPieces() {}

    /** The list is empty if the outline has no area. */
    static List<List<Vec2>> of(List<Vec2> outline) {
        List<List<Vec2>> pieces = outline.size() <= MAX_CLIPPED && isSimple(outline) ? clipEars(outline) : List.of();
        return pieces.isEmpty()
                ? Trapezoids.of(outline).stream().map(Trapezoid::corners).collect(Collectors.toList())
                : pieces;
    }

    /** Tells whether edges meet only where one ends and the next starts. Repeated corners are passed over. */
    private static boolean isSimple(List<Vec2> outline) {
        List<Vec2> corners = IntStream.range(0, outline.size())
                .filter(index -> !outline.get(index).equals(at(outline, index + 1)))
                .mapToObj(outline::get)
                .collect(Collectors.toList());
        for (int edge = 0; edge < corners.size(); edge++) {
            for (int other = edge + 2; other < corners.size() - (edge == 0 ? 1 : 0); other++) {
                if (meet(corners.get(edge), at(corners, edge + 1), corners.get(other), at(corners, other + 1))) {
                    return false;
                }
            }
        }
        return true;
    }

    private static boolean meet(Vec2 from, Vec2 to, Vec2 otherFrom, Vec2 otherTo) {
        return straddles(from, to, otherFrom, otherTo)
                && straddles(otherFrom, otherTo, from, to)
                && Outlines.bounds(List.of(from, to)).touches(Outlines.bounds(List.of(otherFrom, otherTo)));
    }

    /** Tells whether two points lie on opposite sides of a line, or one lies on it. */
    private static boolean straddles(Vec2 from, Vec2 to, Vec2 one, Vec2 other) {
        Vec2 line = to.minus(from);
        return line.cross(one.minus(from)) * line.cross(other.minus(from)) <= 0;
    }

    /** The list is empty if the polygon is flat, or if rounding leaves it without an ear. */
    private static List<List<Vec2>> clipEars(List<Vec2> polygon) {
        List<Vec2> left = new ArrayList<>(polygon);
        if (IntStream.range(0, left.size())
                        .mapToDouble(index -> left.get(index).cross(at(left, index + 1)))
                        .reduce(0, Double::sum)
                < 0) {
            Collections.reverse(left);
        }
        List<List<Vec2>> pieces = new ArrayList<>();
        for (dropFlatCorners(left);
                IntStream.range(0, left.size()).anyMatch(index -> turnAt(left, index) < 0);
                dropFlatCorners(left)) {
            int ear = IntStream.range(0, left.size())
                    .filter(index -> isEar(left, index))
                    .findFirst()
                    .orElse(-1);
            if (ear < 0) {
                return List.of();
            }
            pieces.add(List.of(at(left, ear - 1), left.get(ear), at(left, ear + 1)));
            left.remove(ear);
        }
        if (left.size() < 3) {
            return List.of();
        }
        pieces.add(left);
        return pieces;
    }

    private static void dropFlatCorners(List<Vec2> corners) {
        for (int index = corners.size() - 1; index >= 0; index--) {
            if (Math.abs(turnAt(corners, index)) < FLAT) {
                corners.remove(index);
            }
        }
    }

    private static boolean isEar(List<Vec2> corners, int index) {
        List<Vec2> ear = List.of(at(corners, index - 1), corners.get(index), at(corners, index + 1));
        return turnAt(corners, index) > 0
                && corners.stream()
                        .filter(corner -> !ear.contains(corner))
                        .noneMatch(corner -> IntStream.range(0, 3)
                                .allMatch(side ->
                                        at(ear, side + 1).minus(ear.get(side)).cross(corner.minus(ear.get(side)))
                                                > -FLAT));
    }

    private static double turnAt(List<Vec2> corners, int index) {
        return corners.get(index)
                .minus(at(corners, index - 1))
                .cross(at(corners, index + 1).minus(corners.get(index)));
    }

    private static Vec2 at(List<Vec2> corners, int index) {
        return corners.get(Math.floorMod(index, corners.size()));
    }
}
