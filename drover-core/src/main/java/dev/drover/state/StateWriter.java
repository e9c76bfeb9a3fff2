package dev.drover.state;

import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.internal.Internal;
import dev.drover.state.internal.ByteSink;
import dev.drover.state.internal.ByteSource;
import dev.drover.state.internal.FormatConstants;
import dev.drover.state.internal.RecordWriter;
import dev.drover.state.internal.SharedObjects;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** Collects values for a {@link Snapshot}. A {@link StateReader} gives them back in the same order. */
public final class StateWriter {
    private final ByteSink sink;
    private final RecordWriter records;

    public StateWriter() {
        this(new ByteSink(256));
    }

    /**
     * For Drover's own packages.
     *
     * @hidden
     */
    @Internal
    @SuppressWarnings("exports")
    public StateWriter(ByteSink sink) {
        this.sink = sink;
        records = new RecordWriter(this, sink);
    }

    /** Labels what follows as a field of that agent, or of {@link Difference#NO_AGENT}. Labels change no hash. */
    public void label(int agentIndex, String field) {
        sink.label(agentIndex, field);
    }

    /** Names what follows as another field of the same agent. */
    public void label(String field) {
        sink.label(field);
    }

    public void putBoolean(boolean value) {
        sink.putByte(value ? 1 : 0);
    }

    public void putInt(int value) {
        sink.putInt(value);
    }

    public void putLong(long value) {
        sink.putLong(value);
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

    public void putVec2(Vec2 point) {
        putDouble(point.x());
        putDouble(point.y());
    }

    public void putVec3(Vec3 point) {
        putDouble(point.x());
        putDouble(point.y());
        putDouble(point.z());
    }

    public void putOptionalVec3(@Nullable Vec3 point) {
        putOptional(point, (present, out) -> out.putVec3(present));
    }

    /** Writes whether there is a value, and then has the writer write it. */
    public <T> void putOptional(@Nullable T value, BiConsumer<T, StateWriter> writer) {
        putBoolean(value != null);
        if (value != null) {
            writer.accept(value, this);
        }
    }

    /** Writes how many there are, and then has the writer write each, in at least one byte. */
    public <T> void putList(Collection<T> values, BiConsumer<T, StateWriter> writer) {
        putInt(values.size());
        for (T value : values) {
            writer.accept(value, this);
        }
    }

    public void putString(String value) {
        putBytes(value.getBytes(StandardCharsets.UTF_8));
    }

    /** Writes the length too. */
    public void putBytes(byte[] values) {
        putInt(values.length);
        sink.block(values.length).put(values);
    }

    /** Writes the length too. */
    public void putInts(int[] values) {
        putInt(values.length);
        putInts(values, values.length);
    }

    public void putInts(int[] values, int count) {
        sink.block(count * Integer.BYTES).asIntBuffer().put(values, 0, count);
    }

    public void putFloats(float[] values, int count) {
        sink.block(count * Float.BYTES).asFloatBuffer().put(values, 0, count);
    }

    /** Writes the length too. */
    public void putDoubles(double[] values) {
        putInt(values.length);
        putDoubles(values, values.length);
    }

    public void putDoubles(double[] values, int count) {
        sink.block(count * Double.BYTES).asDoubleBuffer().put(values, 0, count);
    }

    /**
     * Starts a record, whose fields have names.
     *
     * @hidden
     */
    @Internal
    @SuppressWarnings("exports")
    public RecordWriter beginRecord() {
        return records.begin();
    }

    /**
     * For Drover's own packages.
     *
     * @hidden
     */
    @Internal
    @SuppressWarnings("exports")
    public ByteSink sink() {
        return sink;
    }

    /** Reads what was written, without copying it. It is valid until the next write. */
    public StateReader reader() {
        return new StateReader(new ByteSource(
                ByteSink.wrap(sink.bytes()),
                0,
                sink.size(),
                FormatConstants.VERSION,
                new SharedObjects(sink.shared())));
    }

    /** The {@link Snapshot#hash} of what was written. */
    public long hash() {
        return ByteSink.hash(sink.bytes(), 0, sink.size());
    }

    /** A copy of the bytes. Throws if a terrain, a solid or a rail was written, which only a {@link Save} holds. */
    public byte[] toBytes() {
        if (!sink.shared().isEmpty()) {
            throw new IllegalStateException("shared objects are not part of the bytes; make a Save of the snapshot");
        }
        return Arrays.copyOf(sink.bytes(), sink.size());
    }

    /** A copy of what was written. */
    public Snapshot toSnapshot() {
        return new Snapshot(
                Arrays.copyOf(sink.bytes(), sink.size()),
                sink.copyOfLabels(),
                new ArrayList<>(sink.shared()),
                FormatConstants.VERSION,
                false);
    }
}
