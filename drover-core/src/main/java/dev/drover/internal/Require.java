package dev.drover.internal;

import java.util.stream.Collectors;
import java.util.stream.DoubleStream;

/** Argument checks that name the argument, its value and its bound. None lets NaN through. */
public final class Require {
    private static final double FARTHEST = 1e15;

    private Require() {}

    public static double finite(String name, double value) {
        if (Double.isNaN(value) || Double.isInfinite(value)) {
            throw refuse(name, "a finite number", value);
        }
        return value;
    }

    public static double positive(String name, double value) {
        if (finite(name, value) <= 0) {
            throw refuse(name, "above 0", value);
        }
        return value;
    }

    public static double notNegative(String name, double value) {
        if (finite(name, value) < 0) {
            throw refuse(name, "0 or more", value);
        }
        return value;
    }

    /** A setting from 0 to a billion, so that its square and its products stay finite. -0 becomes 0. */
    public static double measure(String name, double value) {
        return between(name, notNegative(name, value), 0, 1e9) + 0.0;
    }

    /** Small enough that no distance or square of one overflows. */
    public static double coordinate(String name, double value) {
        return between(name, finite(name, value), -FARTHEST, FARTHEST);
    }

    public static void coordinates(String name, double x, double y, double z) {
        coordinate(name, x);
        coordinate(name, y);
        coordinate(name, z);
    }

    /** For a number that was worked out from coordinates, and may lie a little beyond them. */
    public static double nearestCoordinate(double value) {
        return Numbers.clamp(value, -FARTHEST, FARTHEST);
    }

    public static double between(String name, double value, double min, double max) {
        if (!(value >= min && value <= max)) {
            throw refuse(name, "from " + text(min) + " to " + text(max), value);
        }
        return value;
    }

    public static int between(String name, int value, int min, int max) {
        return (int) between(name, (double) value, min, max);
    }

    /** A number as a person would write it: 2, not 2.0. */
    public static String text(double value) {
        return value == (long) value ? Long.toString((long) value) : Double.toString(value);
    }

    private static IllegalArgumentException refuse(String name, String bound, double value) {
        return new IllegalArgumentException(name + " must be " + bound + ", but is " + text(value));
    }

    /** A point or a rectangle as a file has it. */
    public static String list(double... numbers) {
        return DoubleStream.of(numbers).mapToObj(Require::text).collect(Collectors.joining(", ", "[", "]"));
    }
}
