package dev.drover.internal;

/**
 * Powers, roots and logarithms, from the four operations alone. A browser's own differ from those of a JVM in the last
 * bit, so nothing in the library calls a platform's. Each reduces its argument exactly, after Cody and Waite (1980),
 * and sums a Taylor series. Each is within 2 ulp of {@link StrictMath}.
 */
public final class Elementary {
    private static final double LN_2 = 0.6931471805599453;

    /** The first 32 bits of ln 2, so that a product with an exponent is exact, and the rest. */
    private static final double LN_2_HIGH = 0x1.62e42feep-1;

    private static final double LN_2_LOW = 0x1.a39ef35793c76p-33;

    /** From this power of two on, a result is infinite or 0. */
    private static final int OUT_OF_RANGE = 1100;

    private static final int EXPONENT_BIAS = 1023;
    private static final int FRACTION_BITS = 52;

    /** The coefficients of each series after its leading terms, from the lowest power up. */
    private static final double[] EXPONENTIAL = inverseFactorials(2, 14);

    private static final double[] INVERSE_TANH = {
        1.0 / 3, 1.0 / 5, 1.0 / 7, 1.0 / 9, 1.0 / 11, 1.0 / 13, 1.0 / 15, 1.0 / 17, 1.0 / 19, 1.0 / 21
    };

    private Elementary() {}

    /** e to that power, which may be infinite. */
    public static double exp(double power) {
        double limited = Numbers.clamp(power, -OUT_OF_RANGE * LN_2, OUT_OF_RANGE * LN_2);
        int doublings = Numbers.round(limited / LN_2);
        return timesPowerOfTwo(expOfSmall(limited - doublings * LN_2_HIGH - doublings * LN_2_LOW), doublings);
    }

    /** 2 to that power, which may be infinite. It is exact for whole powers. */
    public static double exp2(double power) {
        double limited = Numbers.clamp(power, -OUT_OF_RANGE, OUT_OF_RANGE);
        int doublings = Numbers.round(limited);
        return timesPowerOfTwo(expOfSmall((limited - doublings) * LN_2), doublings);
    }

    /** The natural logarithm. It is NaN for a negative number. */
    public static double log(double value) {
        if (!(value > 0 && value < Double.POSITIVE_INFINITY)) {
            return value == 0 ? Double.NEGATIVE_INFINITY : value < 0 ? Double.NaN : value;
        }
        int doublings = exponentOf(value);
        doublings += timesPowerOfTwo(value, -doublings) > Math.sqrt(2) ? 1 : 0;
        // The logarithm of 1 + excess is 2 atanh(ratio), and 2 ratio is excess - ratio * excess.
        double excess = timesPowerOfTwo(value, -doublings) - 1;
        double ratio = excess / (2 + excess);
        double tail = 2 * ratio * ratio * polynomial(INVERSE_TANH, ratio * ratio);
        return doublings * LN_2_HIGH + (excess - (ratio * (excess - tail) - doublings * LN_2_LOW));
    }

    /** The cube root of a finite number that is not negative. One step of Newton's method refines an estimate. */
    public static double cbrt(double value) {
        if (value == 0) {
            return value;
        }
        double estimate = exp(log(value) / 3);
        return estimate - (estimate - value / (estimate * estimate)) / 3;
    }

    /** The greatest power of two that is not above a positive, finite number. */
    public static double powerOfTwoUpTo(double value) {
        return timesPowerOfTwo(1, exponentOf(value));
    }

    /** For a power from -ln 2 / 2 to ln 2 / 2. */
    private static double expOfSmall(double power) {
        return 1 + (power + power * power * polynomial(EXPONENTIAL, power));
    }

    private static int exponentOf(double positive) {
        // A subnormal number is first scaled into the normal range.
        int scaling = positive < Double.MIN_NORMAL ? Long.SIZE : 0;
        long bits = Double.doubleToRawLongBits(timesPowerOfTwo(positive, scaling));
        return (int) (bits >>> FRACTION_BITS) - EXPONENT_BIAS - scaling;
    }

    /** It takes two factors, since one might be out of range by itself. */
    private static double timesPowerOfTwo(double value, int exponent) {
        return value * powerOfTwo(exponent / 2) * powerOfTwo(exponent - exponent / 2);
    }

    private static double powerOfTwo(int exponent) {
        return Double.longBitsToDouble((long) (exponent + EXPONENT_BIAS) << FRACTION_BITS);
    }

    /** Horner's rule. */
    static double polynomial(double[] coefficients, double x) {
        double sum = 0;
        for (int power = coefficients.length - 1; power >= 0; power--) {
            sum = sum * x + coefficients[power];
        }
        return sum;
    }

    /** From 1 / first! to 1 / last!. Up to 18!, a double holds each factorial exactly. */
    private static double[] inverseFactorials(int first, int last) {
        double[] inverses = new double[last - first + 1];
        double factorial = 1;
        for (int factor = 1; factor <= last; factor++) {
            factorial *= factor;
            if (factor >= first) {
                inverses[factor - first] = 1 / factorial;
            }
        }
        return inverses;
    }
}
