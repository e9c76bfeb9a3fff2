package dev.drover.geometry;

import dev.drover.internal.Sine;

/** Trigonometry in degrees that gives the same bits on every platform, and is exact at right angles. */
public final class Angles {
    private static final double RADIANS_PER_DEGREE = Math.PI / 180;
    private static final double TAN_15 = 0.2679491924311227;
    private static final double ROOT_3 = 1.7320508075688772;

    private Angles() {}

    public static double sin(double degrees) {
        double angle = wrap(degrees);
        double mirrored = Math.abs(angle) > 90 ? Math.copySign(180, angle) - angle : angle;
        return Sine.of(mirrored * RADIANS_PER_DEGREE);
    }

    public static double cos(double degrees) {
        return sin(90 - wrap(degrees));
    }

    /** The same angle, above -180 and up to 180. */
    public static double wrap(double degrees) {
        double angle = Math.abs(degrees) < 540 ? degrees : degrees % 360;
        return angle > 180 ? angle - 360 : angle <= -180 ? angle + 360 : angle;
    }

    /** The heading of a direction, above -180 and up to 180, within 1e-8 degrees. It is 0 for (0, 0). */
    public static double heading(double x, double y) {
        double across = Math.abs(x);
        double up = Math.abs(y);
        if (up == 0) {
            return x < 0 ? 180 : 0;
        }
        double acute = up <= across ? atan(up / across) : 90 - atan(across / up);
        return Math.copySign(x < 0 ? 180 - acute : acute, y);
    }

    /** The arctangent of a ratio from 0 to 1, by Gregory's series after reducing the angle to 15 degrees. */
    private static double atan(double ratio) {
        boolean turned = ratio > TAN_15;
        double t = turned ? (ratio * ROOT_3 - 1) / (ratio + ROOT_3) : ratio;
        double s = t * t;
        double tail = 1.0 / 9 - s * (1.0 / 11 - s * (1.0 / 13 - s * (1.0 / 15)));
        double radians = t * (1 - s * (1.0 / 3 - s * (1.0 / 5 - s * (1.0 / 7 - s * tail))));
        return radians * (180 / Math.PI) + (turned ? 30 : 0);
    }
}
