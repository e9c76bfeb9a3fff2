package dev.drover.state;

import dev.drover.internal.Numbers;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** State at one moment, in memory. It never changes, and can be restored any number of times. */
public final class Snapshot {
    private final byte[] bytes;
    private final List<Object> shared;

    Snapshot(byte[] bytes, List<Object> shared) {
        this.bytes = bytes;
        this.shared = shared;
    }

    /** A hash of everything in it, equal on every machine for equal state. */
    public long hash() {
        ByteBuffer words = buffer();
        long hash = bytes.length;
        while (words.remaining() >= Long.BYTES) {
            hash = Numbers.fold(hash, words.getLong());
        }
        while (words.hasRemaining()) {
            hash = Numbers.fold(hash, words.get());
        }
        return Numbers.mix(hash);
    }

    /** Reads it from the start. */
    public StateReader reader() {
        return new StateReader(buffer(), shared);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Snapshot that && Arrays.equals(bytes, that.bytes);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(bytes);
    }

    private ByteBuffer buffer() {
        return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }
}
