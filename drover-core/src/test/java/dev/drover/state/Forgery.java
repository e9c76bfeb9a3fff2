package dev.drover.state;

import dev.drover.state.internal.ByteSink;
import dev.drover.state.internal.ByteSource;
import dev.drover.state.internal.LabelFormat;
import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/** Alters one field of some bytes at random. It knows no layout, but finds fields by what their bytes look like. */
public final class Forgery {
    private static final int HEAD = 24;
    private static final int CHECKSUM = 32;

    private static final double[] NUMBERS = {
        0,
        -0.0,
        1,
        -1,
        0.5,
        Double.MIN_VALUE,
        1e-300,
        1e-40,
        1e-7,
        1e-3,
        100,
        3600,
        1e6,
        -1e6,
        1e9,
        -1e9,
        1e15,
        -1e15,
        1e18,
        1e30,
        1e38,
        Double.MAX_VALUE,
        -Double.MAX_VALUE,
        1e300,
        Double.NaN,
        Double.POSITIVE_INFINITY,
        Double.NEGATIVE_INFINITY
    };

    private static final int[] INTS = {
        0, 1, 2, 3, -1, -2, 180, 255, 360, 1024, 1 << 16, 1 << 20, Integer.MAX_VALUE, Integer.MIN_VALUE
    };

    private Forgery() {}

    /** A save with one field changed, and a checksum to match. Small parts are hit too. */
    public static byte[] alterSave(byte[] save, Rng random) {
        ByteBuffer bytes = ByteSink.wrap(save);
        int state = HEAD + Integer.BYTES + bytes.getInt(HEAD) + Integer.BYTES;
        int labels = state + bytes.getInt(state - Integer.BYTES);
        StateReader in = new StateReader(ByteSource.of(save).between(labels, save.length));
        List<Integer> edges = new ArrayList<>();
        LabelFormat.read(in, labels - state).partOffsets().values().forEach(offset -> edges.add(state + offset));
        // The labels and the shared objects follow the parts.
        edges.addAll(List.of(labels, save.length - in.remaining(), save.length - CHECKSUM));
        List<Integer> parts = new ArrayList<>();
        for (int part = 0; part + 1 < edges.size(); part++) {
            // A larger part has more sorts of field, but not in proportion.
            parts.addAll(Collections.nCopies((int) Math.cbrt(edges.get(part + 1) - edges.get(part)), part));
        }
        int part = parts.get(random.nextInt(parts.size()));
        return seal(alter(save, edges.get(part), edges.get(part + 1), random));
    }

    /** A copy with one double, float, int or byte of that range changed. */
    public static byte[] alter(byte[] bytes, int from, int to, Rng random) {
        byte[] altered = bytes.clone();
        while (Arrays.equals(altered, bytes)) {
            int sort = random.nextInt(16);
            boolean isDone = false;
            for (int tries = 0; tries < 40 && !isDone; tries++) {
                isDone = alter(ByteSink.wrap(altered), from + random.nextInt(to - from), to, sort, random);
            }
        }
        return altered;
    }

    /** Mends the checksum of a save. */
    public static byte[] seal(byte[] save) {
        try {
            byte[] checksum = MessageDigest.getInstance("SHA-256").digest(Arrays.copyOf(save, save.length - CHECKSUM));
            System.arraycopy(checksum, 0, save, save.length - CHECKSUM, CHECKSUM);
            return save;
        } catch (NoSuchAlgorithmException impossible) {
            throw new AssertionError(impossible);
        }
    }

    /** Returns false if no field of that sort seems to start there. */
    private static boolean alter(ByteBuffer bytes, int at, int end, int sort, Rng random) {
        if (sort < 7 && at + Double.BYTES <= end && looksReal(bytes.getDouble(at), random)) {
            bytes.putDouble(at, other(bytes.getDouble(at), random));
        } else if (sort >= 7 && sort < 9 && at + Float.BYTES <= end && looksReal(bytes.getFloat(at), random)) {
            bytes.putFloat(at, (float) other(bytes.getFloat(at), random));
        } else if (sort >= 9 && sort < 13 && at + Integer.BYTES <= end && Math.abs((long) bytes.getInt(at)) < 256) {
            bytes.putInt(
                    at,
                    random.nextInt(2) == 0
                            ? bytes.getInt(at) + 1 - 2 * random.nextInt(2)
                            : INTS[random.nextInt(INTS.length)]);
        } else if (sort >= 13 && (bytes.get(at) < 'A' || random.nextInt(8) == 0)) {
            bytes.put(at, (byte) (bytes.get(at) ^ 1 << (random.nextInt(2) == 0 ? 0 : random.nextInt(8))));
        } else {
            return false;
        }
        return true;
    }

    /** Runs of zeros are everywhere, so few of them count. */
    private static boolean looksReal(double value, Rng random) {
        return value == 0
                ? random.nextInt(6) == 0
                : Double.isInfinite(value) || (Math.abs(value) > 1e-6 && Math.abs(value) < 1e6);
    }

    private static double other(double value, Rng random) {
        return random.nextInt(4) == 0 ? value + random.nextDouble(-40, 40) : NUMBERS[random.nextInt(NUMBERS.length)];
    }
}
