package dev.drover.internal;

/** Arithmetic that gives the same bits on every platform. Arguments are never NaN. */
public final class Numbers {
    private Numbers() {}

    public static double clamp(double value, double min, double max) {
        return value < min ? min : value > max ? max : value;
    }

    public static int clamp(int value, int min, int max) {
        return Math.max(min, Math.min(max, value));
    }

    public static int floor(double value) {
        return (int) Math.floor(value);
    }

    public static int ceil(double value) {
        return (int) Math.ceil(value);
    }

    /** The nearest int. A half goes up. */
    public static int round(double value) {
        double below = Math.floor(value);
        return (int) (value - below >= 0.5 ? below + 1 : below);
    }

    /** The nearest whole number. A half goes to the even one, as {@link Math#rint} has it on a JVM. */
    public static double rint(double value) {
        // From 2^52 on a double has no bits for a fraction, so the sum is rounded to a whole number.
        return Math.abs(value) < 0x1p52 ? Math.copySign(Math.abs(value) + 0x1p52 - 0x1p52, value) : value;
    }

    public static double length(double x, double y) {
        return Math.sqrt(x * x + y * y);
    }

    public static double length(double x, double y, double z) {
        return Math.sqrt(x * x + y * y + z * z);
    }

    /** The factor, at most 1, that makes (x, y) no longer than the limit. */
    public static float shrink(float x, float y, float limit) {
        float squared = x * x + y * y;
        return squared > limit * limit ? limit / (float) Math.sqrt(squared) : 1;
    }

    /** 1 or 0. Hot loops count with it where a branch would be mispredicted half the time. */
    public static int isNegative(float value) {
        return Float.floatToRawIntBits(value) >>> 31;
    }

    /** {@link Math#max} at a fraction of the cost, for when one of the two is known not to be negative. */
    public static float greater(float notNegative, float other) {
        return Float.intBitsToFloat(Math.max(Float.floatToRawIntBits(notNegative), Float.floatToRawIntBits(other)));
    }

    /** Where, from 0 to 1, the segment from the origin to (dx, dy) comes closest to (x, y). */
    public static double closestOnSegment(double x, double y, double dx, double dy) {
        double squared = dx * dx + dy * dy;
        return squared == 0 ? 0 : clamp((x * dx + y * dy) / squared, 0, 1);
    }

    /** The distance from (x, y) to the segment from the origin to (dx, dy). */
    public static double distanceToSegment(double x, double y, double dx, double dy) {
        double along = closestOnSegment(x, y, dx, dy);
        return length(x - along * dx, y - along * dy);
    }

    /** Scrambles all 64 bits: the finalizer of SplitMix64 (Steele, Lea and Flood, 2014). */
    public static long mix(long bits) {
        long z = (bits ^ (bits >>> 30)) * 0xBF58476D1CE4E5B9L;
        z = (z ^ (z >>> 27)) * 0x94D049BB133111EBL;
        return z ^ (z >>> 31);
    }

    /** Folds one more value into a hash. The order of the values matters. */
    public static long fold(long hash, long value) {
        return mix(hash + 0x9E3779B97F4A7C15L) ^ value;
    }

    /** 1 or 0, as {@link #isNegative}. */
    public static int isZero(int value) {
        return ((value - 1) & ~value) >>> 31;
    }

    /** The value, or 0 if it is negative. It has no branch, and is cheaper than {@link Math#max}. */
    public static float atLeastZero(float value) {
        return (value + Math.abs(value)) * 0.5f;
    }
}
