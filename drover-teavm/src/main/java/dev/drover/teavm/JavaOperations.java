package dev.drover.teavm;

import org.teavm.interop.NoSideEffects;
import org.teavm.jso.JSBody;

/** Operations as the Java Language Specification defines them. Only code that the plugin has rewritten calls these. */
public final class JavaOperations {
    /** A double holds every long below this exactly. */
    private static final long EXACT_LONGS = 1L << 53;

    /** The bits that a double may drop from a larger long. */
    private static final long DROPPED_BITS = (1 << 11) - 1;

    private JavaOperations() {}

    /** For JavaScript, where a float variable may hold any double. */
    @JSBody(params = "value", script = "return Math.fround(value);")
    @NoSideEffects
    public static native float roundToFloat(float value);

    /** For JavaScript: the same value, in a call that TeaVM cannot merge with the expression round it. */
    @JSBody(params = "value", script = "return Number(value);")
    @NoSideEffects
    public static native double bracket(double value);

    public static float toFloat(double value) {
        return roundToFloat((float) value);
    }

    public static float toFloat(int value) {
        return roundToFloat((float) value);
    }

    /** One set bit stands for those that the double would drop, so that the number is rounded only once. */
    public static float toFloat(long value) {
        boolean isExact = (value < EXACT_LONGS && value > -EXACT_LONGS) || (value & DROPPED_BITS) == 0;
        return roundToFloat((float) (isExact ? value : (value & ~DROPPED_BITS) | (DROPPED_BITS + 1)));
    }

    public static int toInt(double value) {
        return value >= Integer.MAX_VALUE
                ? Integer.MAX_VALUE
                : value <= Integer.MIN_VALUE ? Integer.MIN_VALUE : (int) value;
    }

    public static int toInt(float value) {
        return toInt((double) value);
    }

    public static long toLong(double value) {
        if (Math.abs(value) < 0x1p63) {
            return (long) value;
        }
        return value > 0 ? Long.MAX_VALUE : value < 0 ? Long.MIN_VALUE : 0;
    }

    public static long toLong(float value) {
        return toLong((double) value);
    }

    public static int compare(double first, double second) {
        return Double.compare(first, second);
    }

    public static int compare(float first, float second) {
        return Float.compare(first, second);
    }

    public static double negate(double value) {
        return value * -1;
    }

    public static float negate(float value) {
        return value * -1;
    }

    /** Long division in base 2. Each subtraction is exact, since its two sides are within a factor of two. */
    public static double remainder(double dividend, double divisor) {
        double left = Math.abs(dividend);
        double unit = Math.abs(divisor);
        if (!(left <= Double.MAX_VALUE && unit > 0)) {
            return Double.NaN;
        }
        double multiple = unit;
        while (2 * multiple <= left) {
            multiple *= 2;
        }
        for (; left >= unit; multiple /= 2) {
            left -= multiple <= left ? multiple : 0;
        }
        return Math.copySign(left, dividend);
    }

    public static float remainder(float dividend, float divisor) {
        return (float) remainder((double) dividend, (double) divisor);
    }
}
