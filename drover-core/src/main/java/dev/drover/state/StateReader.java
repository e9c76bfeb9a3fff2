package dev.drover.state;

import dev.drover.geometry.Vec3;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Gives back the values of a {@link Snapshot} in the order in which they were written. */
public final class StateReader {
    private final ByteBuffer buffer;
    private final Iterator<Object> shared;

    StateReader(ByteBuffer buffer, List<Object> shared) {
        this.buffer = buffer;
        this.shared = shared.iterator();
    }

    /** How many bytes are still to be read. */
    public int remaining() {
        return buffer.remaining();
    }

    public boolean getBoolean() {
        return buffer.get() != 0;
    }

    public int getInt() {
        return buffer.getInt();
    }

    public long getLong() {
        return buffer.getLong();
    }

    public double getDouble() {
        return buffer.getDouble();
    }

    public Vec3 getPoint() {
        return new Vec3(getDouble(), getDouble(), getDouble());
    }

    public <T> @Nullable T getOptional(Function<StateReader, T> reader) {
        return getBoolean() ? reader.apply(this) : null;
    }

    /** A new list. */
    public <T> List<T> getList(Function<StateReader, T> reader) {
        List<T> values = new ArrayList<>();
        for (int left = getInt(); left > 0; left--) {
            values.add(reader.apply(this));
        }
        return values;
    }

    public String getString() {
        byte[] text = new byte[getInt()];
        buffer.get(text);
        return new String(text, StandardCharsets.UTF_8);
    }

    /** Reads an array that was written with its length. */
    public int[] getInts() {
        int[] values = new int[getInt()];
        getInts(values, values.length);
        return values;
    }

    /** Reads an array that was written with its length. */
    public double[] getDoubles() {
        double[] values = new double[getInt()];
        getDoubles(values, values.length);
        return values;
    }

    public void getInts(int[] into, int count) {
        buffer.asIntBuffer().get(into, 0, count);
        skip(count * Integer.BYTES);
    }

    public void getFloats(float[] into, int count) {
        buffer.asFloatBuffer().get(into, 0, count);
        skip(count * Float.BYTES);
    }

    public void getDoubles(double[] into, int count) {
        buffer.asDoubleBuffer().get(into, 0, count);
        skip(count * Double.BYTES);
    }

    public <T> T getShared(Class<T> type) {
        skip(Long.BYTES);
        return type.cast(shared.next());
    }

    private void skip(int length) {
        // Through Buffer, because older Androids lack ByteBuffer's own override.
        ((Buffer) buffer).position(buffer.position() + length);
    }
}
