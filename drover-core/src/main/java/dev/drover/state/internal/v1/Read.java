package dev.drover.state.internal.v1;

import dev.drover.internal.Texts;
import dev.drover.state.BadStateException;
import dev.drover.state.StateReader;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The shapes of data that recur in version 1. */
final class Read {
    /** What stood for a setting that was not given, where NaN did not. */
    static final double UNSET = -1;

    /** The least speed of a weapon and period of a platform in version 2. Version 1 took any above 0. */
    static final double LEAST = 1e-6;

    private Read() {}

    static double[] doubles(StateReader in, int count) {
        double[] values = new double[fitting(in, count, Double.BYTES)];
        in.getDoubles(values, count);
        return values;
    }

    static double[] floats(StateReader in, int count) {
        float[] values = new float[fitting(in, count, Float.BYTES)];
        in.getFloats(values, count);
        return IntStream.range(0, count).mapToDouble(index -> values[index]).toArray();
    }

    static int[] ints(StateReader in, int count) {
        int[] values = new int[fitting(in, count, Integer.BYTES)];
        in.getInts(values, count);
        return values;
    }

    /** A list of points with that many axes, as one row of numbers. */
    static double[] points(StateReader in, int axes) {
        return doubles(in, axes * in.getCount(axes * Double.BYTES));
    }

    /** A list of ids, as index, generation, index, generation and so on. */
    static int[] agents(StateReader in) {
        return ints(in, 2 * in.getCount(2 * Integer.BYTES));
    }

    static int @Nullable [] optionalAgent(StateReader in) {
        return in.getBoolean() ? ints(in, 2) : null;
    }

    static List<Fields> namedNumbers(StateReader in) {
        return in.getList(same -> new Fields().text("name", in.getString()).number("value", in.getDouble()));
    }

    /** Adds one double for each name, unless it is the one that stood for "not given". */
    static Fields numbers(StateReader in, Fields to, double unset, String names) {
        for (String name : Texts.split(names, ' ')) {
            to.numberUnless(unset, name, in.getDouble());
        }
        return to;
    }

    /** Adds one double for each name. */
    static Fields numbers(StateReader in, Fields to, String names) {
        for (String name : Texts.split(names, ' ')) {
            to.number(name, in.getDouble());
        }
        return to;
    }

    /** A flag for each bit that is set. The names are those of the bits from the lowest. */
    static Fields flags(int bits, String... names) {
        Fields flags = new Fields();
        for (int bit = 0; bit < names.length; bit++) {
            if ((bits >> bit & 1) != 0) {
                flags.flag(names[bit], true);
            }
        }
        return flags;
    }

    /** Skips values that the durable tier lacks: b is a boolean, i an int, and d a double or a long. */
    static void skip(StateReader in, String types) {
        for (int index = 0; index < types.length(); index++) {
            switch (types.charAt(index)) {
                case 'b' -> in.getBoolean();
                case 'i' -> in.getInt();
                default -> in.getLong();
            }
        }
    }

    /** The same for values that follow a boolean which says whether they are there. */
    static void skipOptional(StateReader in, String types) {
        skip(in, in.getBoolean() ? types : "");
    }

    private static int fitting(StateReader in, int count, int width) {
        if (count < 0 || (long) count * width > in.remaining()) {
            throw new BadStateException("it ends too soon");
        }
        return count;
    }
}
