package dev.drover.state;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;

/** Alters bytes at random. */
public final class Forgery {
    private static final int HEAD = 24;
    private static final int CHECKSUM = 32;
    private static final long[] AWKWARD = {
        0, -1, Integer.MAX_VALUE, 1L << 31, 1 << 20, Double.doubleToLongBits(Double.NaN), Double.doubleToLongBits(1e300)
    };

    private Forgery() {}

    /** A save with other content, and a checksum to match. */
    public static byte[] alter(byte[] save, Rng random) {
        return seal(alter(save, HEAD, save.length - CHECKSUM, random));
    }

    /** A copy with a bit flipped, a byte replaced or an awkward number written, in that range. */
    public static byte[] alter(byte[] bytes, int from, int to, Rng random) {
        byte[] altered = bytes.clone();
        int at = from + random.nextInt(to - from);
        switch (random.nextInt(3)) {
            case 0 -> altered[at] ^= (byte) (1 << random.nextInt(8));
            case 1 -> altered[at] = (byte) random.nextInt(256);
            default -> {
                long number = AWKWARD[random.nextInt(AWKWARD.length)];
                for (int index = 0; index < (number >>> 32 == 0 ? 4 : 8) && at + index < to; index++) {
                    altered[at + index] = (byte) (number >> (8 * index));
                }
            }
        }
        return altered;
    }

    static byte[] seal(byte[] save) {
        try {
            byte[] checksum = MessageDigest.getInstance("SHA-256").digest(Arrays.copyOf(save, save.length - CHECKSUM));
            System.arraycopy(checksum, 0, save, save.length - CHECKSUM, CHECKSUM);
            return save;
        } catch (NoSuchAlgorithmException impossible) {
            throw new AssertionError(impossible);
        }
    }
}
