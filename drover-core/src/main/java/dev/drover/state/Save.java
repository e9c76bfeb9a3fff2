package dev.drover.state;

import dev.drover.state.internal.ByteSink;
import dev.drover.state.internal.ByteSource;
import dev.drover.state.internal.FormatConstants;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;
import java.util.Objects;

/**
 * A snapshot that can be stored or sent. Its bytes have a version and a checksum, and {@code docs/save-format.md}
 * describes them.
 *
 * @param origin what the state belongs to, such as a level's name, so that it is not restored into another
 */
public record Save(String origin, Snapshot snapshot) {
    /** The version that this release writes. It reads this one and all before it. */
    public static final int VERSION = FormatConstants.VERSION;

    /** The line ends show a transfer that treated it as text. */
    private static final byte[] MARK = "DROVER SAVE\r\n\u001a\n\0".getBytes(StandardCharsets.US_ASCII);

    private static final int CHECKSUM_BYTES = 32;

    /** Every version has the mark, the version, the length of the whole, the content, and the SHA-256 of all that. */
    private static final int HEAD_BYTES = MARK.length + 2 * Integer.BYTES;

    public Save {
        Objects.requireNonNull(origin, "origin");
        Objects.requireNonNull(snapshot, "snapshot");
    }

    /** The snapshot, if the origin is that one. Otherwise it throws {@link BadStateException}. */
    public Snapshot snapshotFor(String wanted) {
        if (!origin.equals(wanted)) {
            throw new BadStateException("this is a save of \"" + origin + "\", and not of \"" + wanted + "\"");
        }
        return snapshot;
    }

    /** What {@link #fromBytes} and {@link #read} take. */
    public byte[] toBytes() {
        StateWriter out = new StateWriter();
        out.putString(origin);
        snapshot.save(out);
        byte[] content = out.toBytes();
        byte[] whole = new byte[HEAD_BYTES + content.length + CHECKSUM_BYTES];
        ByteBuffer buffer = ByteSink.wrap(whole);
        buffer.put(MARK).putInt(snapshot.version()).putInt(whole.length).put(content);
        buffer.put(checksum(whole));
        return whole;
    }

    /** Throws {@link BadStateException} unless the bytes are one whole save. */
    public static Save fromBytes(byte[] bytes) {
        int length = statedLength(bytes, bytes.length);
        if (bytes.length != length) {
            throw wrongLength(bytes.length, length);
        }
        if (!Arrays.equals(checksum(bytes), Arrays.copyOfRange(bytes, length - CHECKSUM_BYTES, length))) {
            throw new BadStateException("the save is damaged: its checksum does not match");
        }
        int version = ByteSink.wrap(bytes).getInt(MARK.length);
        if (version < 1 || version > VERSION) {
            throw new BadStateException("the save has version " + Integer.toUnsignedString(version)
                    + " of the format, but this Drover reads versions 1 to " + VERSION + "; use a newer Drover");
        }
        return ByteSource.readAll(
                Arrays.copyOfRange(bytes, HEAD_BYTES, length - CHECKSUM_BYTES),
                in -> new Save(in.getString(), Snapshot.read(in, version)));
    }

    /** Reads a whole stream, but stops at once if it does not start as a save. Throws as {@link #fromBytes} does. */
    public static Save read(InputStream in) throws IOException {
        byte[] bytes = new byte[HEAD_BYTES];
        int size = fill(in, bytes, 0);
        int length = statedLength(bytes, size);
        // The stated length may be damaged, so memory is taken only as bytes arrive.
        while (size == bytes.length && size < length) {
            bytes = Arrays.copyOf(bytes, (int) Math.min(length, 2L * size + 8192));
            size = fill(in, bytes, size);
        }
        if (size < length || in.read() >= 0) {
            throw wrongLength(size < length ? size : size + 1, length);
        }
        return fromBytes(bytes);
    }

    private static int fill(InputStream in, byte[] bytes, int from) throws IOException {
        int size = from;
        for (int read = 0; read >= 0 && size < bytes.length; size += Math.max(0, read)) {
            read = in.read(bytes, size, bytes.length - size);
        }
        return size;
    }

    private static int statedLength(byte[] bytes, int size) {
        int marked = Math.min(size, MARK.length);
        if (!Arrays.equals(Arrays.copyOf(bytes, marked), Arrays.copyOf(MARK, marked))) {
            throw new BadStateException("this is not a Drover save, or its start is damaged");
        }
        if (size < HEAD_BYTES) {
            throw new BadStateException(
                    size == 0 ? "the save is empty" : "the save is cut short after " + size + " bytes");
        }
        int length = ByteSink.wrap(bytes).getInt(MARK.length + Integer.BYTES);
        if (length < HEAD_BYTES + CHECKSUM_BYTES || length > FormatConstants.MAX_BYTES) {
            throw new BadStateException(
                    "the save is damaged, or longer than the limit of " + (FormatConstants.MAX_BYTES >> 20) + " MiB");
        }
        return length;
    }

    private static BadStateException wrongLength(int size, int stated) {
        return new BadStateException(
                size < stated
                        ? "the save is cut short: it has " + size + " of its " + stated + " bytes"
                        : "the save is damaged: it goes on after its " + stated + " bytes");
    }

    /** The checksum of all but its own bytes at the end. */
    private static byte[] checksum(byte[] whole) {
        try {
            MessageDigest digest = MessageDigest.getInstance("SHA-256");
            digest.update(whole, 0, whole.length - CHECKSUM_BYTES);
            return digest.digest();
        } catch (NoSuchAlgorithmException impossible) {
            throw new IllegalStateException("every Java platform has SHA-256", impossible);
        }
    }
}
