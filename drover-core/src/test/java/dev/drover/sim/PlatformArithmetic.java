package dev.drover.sim;

import dev.drover.geometry.Angles;
import dev.drover.internal.Elementary;
import dev.drover.internal.Numbers;
import dev.drover.state.Rng;
import java.util.function.Consumer;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleToLongFunction;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.DoubleStream;

/**
 * Hashes each operation that the core may use over awkward numbers. A scene seldom meets those, and a line here names
 * the operation in which a platform differs.
 */
final class PlatformArithmetic {
    private static final double[] EDGES = {
        0,
        Double.MIN_VALUE,
        Double.MIN_NORMAL,
        Float.MIN_VALUE,
        0.1,
        0.5,
        1,
        1.5,
        2.5,
        360,
        16_777_217,
        0x1p31 - 1,
        0x1p31,
        0x1p53,
        0x1p63,
        1e20,
        Float.MAX_VALUE,
        Double.MAX_VALUE,
        Double.POSITIVE_INFINITY,
        Double.NaN
    };

    private record Boxed(double wide, float narrow) {}

    private final double[] numbers = numbers();
    private final Consumer<String> lines;

    PlatformArithmetic(Consumer<String> lines) {
        this.lines = lines;
    }

    void run() {
        binary("double + - * /", (a, b) -> (a + b) * (a - b) / b);
        binary("float + - * /", (a, b) -> ((float) a + (float) b) * ((float) a - 0.1f) / (float) b);
        binary("grouped sums", (a, b) -> 0.1 + (a + b) - (0.3 - (a - b)));
        binary("grouped products", (a, b) -> 0.1 * (a * b) * (a / b) / (0.3 * b));
        binary("grouped remainders", (a, b) -> 0.1 * (a % b) / (b % 7) + (0.3 * a) % b + a % (0.3 * b));
        binary("double %", (a, b) -> a % b);
        binary("float %", (a, b) -> (float) a % (float) b);
        binary("min", Math::min);
        binary("float min", (a, b) -> Math.min((float) a, (float) b));
        binary("max", Math::max);
        binary("float max", (a, b) -> Math.max((float) a, (float) b));
        binary("record equals", (a, b) -> new Boxed(a, 0).equals(new Boxed(b, 0)) ? 1 : 0);
        binary("float record equals", (a, b) -> new Boxed(0, (float) a).equals(new Boxed(0, (float) b)) ? 1 : 0);
        binary("compare", Double::compare);
        binary("copySign", (a, b) -> Double.isNaN(b) ? a : Math.copySign(a, b));
        binary("floorMod", (a, b) -> (int) b == 0 ? 0 : Math.floorMod((int) a, (int) b));
        binary("heading", (a, b) -> Double.isNaN(b) ? a : Angles.heading(a, b));
        unary("negation", a -> -a);
        unary("float negation", a -> -(float) a);
        whole("double to int", a -> (int) a);
        whole("float to int", a -> (int) (float) a);
        whole("double to long", a -> (long) a);
        whole("float to long", a -> (long) (float) a);
        unary("double to float", a -> (float) a);
        unary("int to float", a -> (float) (int) a);
        unary("long to float", a -> (float) ((long) a + (1L << 60) + (1L << 36)));
        whole("boxed to int", a -> boxed(a).intValue());
        whole("boxed to long", a -> boxed(a).longValue());
        whole("tests", a -> (Double.isNaN(a) ? 1 : 0) + (Double.isFinite(a) ? 2 : 0) + (Double.isInfinite(a) ? 4 : 0));
        whole("float tests", a -> (Float.isNaN((float) a) ? 1 : 0) + (Float.isInfinite((float) a) ? 2 : 0));
        unary("abs", Math::abs);
        unary("float abs", a -> Math.abs((float) a));
        unary("signum", Math::signum);
        unary("float signum", a -> Math.signum((float) a));
        unary("sqrt", Math::sqrt);
        unary("floor", Math::floor);
        unary("ceil", Math::ceil);
        unary("nextUp", Math::nextUp);
        unary("nextDown", Math::nextDown);
        whole("round", Numbers::round);
        unary("rint", Numbers::rint);
        unary("sin", Angles::sin);
        unary("exp", Elementary::exp);
        unary("log", a -> a >= 0 ? Elementary.log(a) : 0);
    }

    private void binary(String name, DoubleBinaryOperator operation) {
        whole(name, a -> hashOver(b -> Double.doubleToLongBits(operation.applyAsDouble(a, b))));
    }

    /** Every NaN counts as the same. */
    private void unary(String name, DoubleUnaryOperator operation) {
        whole(name, a -> Double.doubleToLongBits(operation.applyAsDouble(a)));
    }

    private void whole(String name, DoubleToLongFunction operation) {
        lines.accept(name + ": " + Long.toHexString(hashOver(operation)));
    }

    private long hashOver(DoubleToLongFunction operation) {
        long hash = 0;
        for (double number : numbers) {
            hash = Numbers.fold(hash, operation.applyAsLong(number));
        }
        return hash;
    }

    private static Number boxed(double number) {
        return number;
    }

    private static double[] numbers() {
        Rng random = new Rng(1);
        DoubleStream.Builder numbers = DoubleStream.builder();
        for (double edge : EDGES) {
            numbers.add(edge).add(Math.copySign(edge, -1));
        }
        for (int draw = 0; draw < 100; draw++) {
            numbers.add(random.nextDouble(-1, 1) * (1 << draw % 12));
        }
        return numbers.build().toArray();
    }
}
