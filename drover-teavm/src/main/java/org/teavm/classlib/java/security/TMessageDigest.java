package org.teavm.classlib.java.security;

import java.security.NoSuchAlgorithmException;
import java.util.stream.IntStream;

/**
 * As much of {@link java.security.MessageDigest} as the checksum of a save needs, which TeaVM's class library lacks. It
 * computes SHA-256 as FIPS 180-4 defines it, and the names of the variables are those of the standard.
 */
public final class TMessageDigest {
    private static final int BLOCK_BYTES = 64;
    private static final int ROUNDS = 64;
    private static final int WORDS = 8;

    /** The standard takes its constants from the first 64 primes. */
    private static final int[] PRIMES = IntStream.rangeClosed(2, 311)
            .filter(number -> IntStream.range(2, number).allMatch(factor -> number % factor != 0))
            .toArray();

    /** Only 32 bits of each root count, so it does not matter how a browser rounds the last. */
    private static final int[] K =
            IntStream.of(PRIMES).map(prime -> fractionOf(Math.cbrt(prime))).toArray();

    private final int[] hash = new int[WORDS];

    /** The message schedule. Its first 16 words are the block that is being filled. */
    private final int[] w = new int[ROUNDS];

    private int filled;
    private long length;

    private TMessageDigest() {
        reset();
    }

    public static TMessageDigest getInstance(String algorithm) throws NoSuchAlgorithmException {
        if (!algorithm.equalsIgnoreCase("SHA-256")) {
            throw new NoSuchAlgorithmException("a browser has SHA-256 alone, and not " + algorithm);
        }
        return new TMessageDigest();
    }

    public void update(byte[] input, int offset, int count) {
        for (int index = offset; index < offset + count; index++) {
            add(input[index]);
        }
        length += count;
    }

    /** Returns the digest, and starts afresh. */
    public byte[] digest() {
        add(0x80);
        while (filled != BLOCK_BYTES - Long.BYTES) {
            add(0);
        }
        for (int shift = Long.SIZE - Byte.SIZE; shift >= 0; shift -= Byte.SIZE) {
            add((int) ((length * Byte.SIZE) >>> shift));
        }
        byte[] digest = new byte[WORDS * Integer.BYTES];
        for (int index = 0; index < digest.length; index++) {
            digest[index] = (byte) (hash[index / Integer.BYTES] >>> (Byte.SIZE * (3 - index % Integer.BYTES)));
        }
        reset();
        return digest;
    }

    private void reset() {
        for (int word = 0; word < WORDS; word++) {
            hash[word] = fractionOf(Math.sqrt(PRIMES[word]));
        }
        length = 0;
    }

    /** Takes in the lowest byte. */
    private void add(int value) {
        w[filled / Integer.BYTES] = w[filled / Integer.BYTES] << Byte.SIZE | (value & 0xFF);
        if (++filled == BLOCK_BYTES) {
            expandSchedule();
            compress();
            filled = 0;
        }
    }

    private void expandSchedule() {
        for (int t = BLOCK_BYTES / Integer.BYTES; t < ROUNDS; t++) {
            int sigma0 = rotate(w[t - 15], 7) ^ rotate(w[t - 15], 18) ^ (w[t - 15] >>> 3);
            int sigma1 = rotate(w[t - 2], 17) ^ rotate(w[t - 2], 19) ^ (w[t - 2] >>> 10);
            w[t] = sigma1 + w[t - 7] + sigma0 + w[t - 16];
        }
    }

    private void compress() {
        int a = hash[0];
        int b = hash[1];
        int c = hash[2];
        int d = hash[3];
        int e = hash[4];
        int f = hash[5];
        int g = hash[6];
        int h = hash[7];
        for (int t = 0; t < ROUNDS; t++) {
            int t1 = h + (rotate(e, 6) ^ rotate(e, 11) ^ rotate(e, 25)) + ((e & f) ^ (~e & g)) + K[t] + w[t];
            int t2 = (rotate(a, 2) ^ rotate(a, 13) ^ rotate(a, 22)) + ((a & b) ^ (a & c) ^ (b & c));
            h = g;
            g = f;
            f = e;
            e = d + t1;
            d = c;
            c = b;
            b = a;
            a = t1 + t2;
        }
        int[] working = {a, b, c, d, e, f, g, h};
        for (int word = 0; word < WORDS; word++) {
            hash[word] += working[word];
        }
    }

    private static int rotate(int word, int bits) {
        return Integer.rotateRight(word, bits);
    }

    /** The first 32 bits after the point. */
    private static int fractionOf(double root) {
        return (int) (long) (root * 0x1p32);
    }
}
