package dev.drover.state;

import dev.drover.geometry.Vec3;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** Collects values for a {@link Snapshot}. A {@link StateReader} gives them back in the same order. */
public final class StateWriter {
    private final List<Object> shared = new ArrayList<>();
    private byte[] bytes = new byte[256];
    private int size;
    private ByteBuffer buffer = wrap(bytes);

    public StateWriter() {}

    public void putBoolean(boolean value) {
        int at = reserve(1);
        bytes[at] = (byte) (value ? 1 : 0);
    }

    public void putInt(int value) {
        int at = reserve(Integer.BYTES);
        buffer.putInt(at, value);
    }

    public void putLong(long value) {
        int at = reserve(Long.BYTES);
        buffer.putLong(at, value);
    }

    public void putDouble(double value) {
        putLong(Double.doubleToLongBits(value));
    }

    /** As {@link #putDouble} for each in turn. */
    public void putEach(double... values) {
        for (double value : values) {
            putDouble(value);
        }
    }

    public void putPoint(Vec3 point) {
        putEach(point.x(), point.y(), point.z());
    }

    public void putOptionalPoint(@Nullable Vec3 point) {
        putOptional(point, (present, same) -> putPoint(present));
    }

    /** Writes whether there is a value, and then has the writer write it. */
    public <T> void putOptional(@Nullable T value, BiConsumer<T, StateWriter> writer) {
        putBoolean(value != null);
        if (value != null) {
            writer.accept(value, this);
        }
    }

    /** Writes how many there are, and then has the writer write each. */
    public <T> void putList(Collection<T> values, BiConsumer<T, StateWriter> writer) {
        putInt(values.size());
        for (T value : values) {
            writer.accept(value, this);
        }
    }

    public void putString(String value) {
        byte[] text = value.getBytes(StandardCharsets.UTF_8);
        putInt(text.length);
        block(text.length).put(text);
    }

    /** Writes the length too. */
    public void putInts(int[] values) {
        putInt(values.length);
        putInts(values, values.length);
    }

    public void putInts(int[] values, int count) {
        block(count * Integer.BYTES).asIntBuffer().put(values, 0, count);
    }

    public void putFloats(float[] values, int count) {
        block(count * Float.BYTES).asFloatBuffer().put(values, 0, count);
    }

    /** Writes the length too. */
    public void putDoubles(double[] values) {
        putInt(values.length);
        putDoubles(values, values.length);
    }

    public void putDoubles(double[] values, int count) {
        block(count * Double.BYTES).asDoubleBuffer().put(values, 0, count);
    }

    /** Keeps an immutable object without copying it. {@code contentHash} stands for it in the snapshot's hash. */
    public void putShared(Object value, long contentHash) {
        shared.add(value);
        putLong(contentHash);
    }

    /** Everything written so far. */
    public Snapshot toSnapshot() {
        return new Snapshot(Arrays.copyOf(bytes, size), new ArrayList<>(shared));
    }

    private ByteBuffer block(int length) {
        int at = reserve(length);
        return ByteBuffer.wrap(bytes, at, length).order(ByteOrder.LITTLE_ENDIAN);
    }

    private int reserve(int length) {
        if (size + length > bytes.length) {
            bytes = Arrays.copyOf(bytes, Math.max(size + length, 2 * bytes.length));
            buffer = wrap(bytes);
        }
        size += length;
        return size - length;
    }

    private static ByteBuffer wrap(byte[] bytes) {
        return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }
}
