package dev.drover.internal;

/**
 * The sine, with exactly the bits of {@link StrictMath#sin}. Saves of release 0.1.0 name their level by a hash that
 * covers the corners of turned solids, so no bit may change. The method and its constants are those of Sun's fdlibm
 * 5.3, by which Java defines the function.
 */
public final class Sine {
    /** The first 33 bits of pi / 2, and the rest. */
    private static final double HALF_PI_HIGH = 0x1.921fb544p0;

    private static final double HALF_PI_LOW = 0x1.0b4611a626331p-34;

    /** From just above pi / 4 on, the sine is taken as the cosine of the complement. */
    private static final double COMPLEMENT_FROM = 0x1.921fcp-1;

    /** Minimax coefficients, from the third power of the sine and from the fourth power of the cosine. */
    private static final double[] SINE = {
        -0x1.5555555555549p-3,
        0x1.111111110f8a6p-7,
        -0x1.a01a019c161d5p-13,
        0x1.71de357b1fe7dp-19,
        -0x1.ae5e68a2b9cebp-26,
        0x1.5d93a5acfd57cp-33
    };

    private static final double[] COSINE = {
        0x1.555555555554cp-5,
        -0x1.6c16c16c15177p-10,
        0x1.a01a019cb159p-16,
        -0x1.27e4f809c52adp-22,
        0x1.1ee9ebdb4b1c4p-29,
        -0x1.8fae9be8838d4p-37
    };

    /** From about 0.3 on, the cosine moves a part of its second term into its first. That part stops growing here. */
    private static final double SHIFTS_FROM = 0x1.33333p-2;

    private static final double GREATEST_SHIFT_FROM = 0x1.90001p-1;
    private static final double GREATEST_SHIFT = 0.28125;
    private static final long HIGH_WORD = -1L << Integer.SIZE;

    private Sine() {}

    /** For an angle from -pi / 2 to pi / 2, in radians. */
    public static double of(double radians) {
        double size = Math.abs(radians);
        return Math.copySign(size < COMPLEMENT_FROM ? sineOfSmall(size) : cosineOfComplement(size), radians);
    }

    private static double sineOfSmall(double angle) {
        double square = angle * angle;
        return angle + square * angle * Elementary.polynomial(SINE, square);
    }

    private static double cosineOfComplement(double angle) {
        double coarse = angle - HALF_PI_HIGH;
        double complement = coarse - HALF_PI_LOW;
        double roundedOff = coarse - complement - HALF_PI_LOW;
        double square = complement * complement;
        double tail = square * (square * Elementary.polynomial(COSINE, square)) - complement * roundedOff;
        double shift = shiftFor(Math.abs(complement));
        return 1 - shift - (square / 2 - shift - tail);
    }

    /** A short number near the second term, which is taken from both 1 and that term without rounding. */
    private static double shiftFor(double size) {
        if (size < SHIFTS_FROM) {
            return 0;
        }
        return size < GREATEST_SHIFT_FROM
                ? Double.longBitsToDouble(Double.doubleToRawLongBits(size / 4) & HIGH_WORD)
                : GREATEST_SHIFT;
    }
}
