package dev.drover.state;

import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.internal.Internal;
import dev.drover.state.internal.ByteSource;
import dev.drover.state.internal.SavedRecord;
import dev.drover.state.internal.UpgradedRecord;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Reads values in the order in which they were written, and throws {@link BadStateException} past the end. */
public final class StateReader {

    private final ByteSource source;
    private int position;

    /**
     * For Drover's own packages.
     *
     * @hidden
     */
    @Internal
    @SuppressWarnings("exports")
    public StateReader(ByteSource source) {
        this.source = source;
        position = source.from();
    }

    /** How many bytes are still to be read. */
    public int remaining() {
        return source.to() - position;
    }

    public boolean getBoolean() {
        return source.whole().get(take(1)) != 0;
    }

    public int getInt() {
        return source.whole().getInt(take(Integer.BYTES));
    }

    public long getLong() {
        return source.whole().getLong(take(Long.BYTES));
    }

    public double getDouble() {
        return source.whole().getDouble(take(Double.BYTES));
    }

    /** Reads a count of items of at least that many bytes each, and refuses one that the bytes cannot hold. */
    public int getCount(int bytesEach) {
        int count = getInt();
        requireLeft((long) count * bytesEach);
        return count;
    }

    public Vec2 getVec2() {
        return new Vec2(getDouble(), getDouble());
    }

    public Vec3 getVec3() {
        return new Vec3(getDouble(), getDouble(), getDouble());
    }

    public <T> @Nullable T getOptional(Function<StateReader, T> reader) {
        return getBoolean() ? reader.apply(this) : null;
    }

    /** Reads what {@link StateWriter#putList} wrote into a new list. */
    public <T> List<T> getList(Function<StateReader, T> reader) {
        List<T> values = new ArrayList<>();
        for (int left = getCount(1); left > 0; left--) {
            values.add(reader.apply(this));
        }
        return values;
    }

    public String getString() {
        return ByteSource.textOf(getBytes());
    }

    /** Reads an array that was written with its length. */
    public byte[] getBytes() {
        byte[] values = new byte[getCount(1)];
        view(values.length).get(values);
        return values;
    }

    /** Reads an array that was written with its length. */
    public int[] getInts() {
        int[] values = new int[getCount(Integer.BYTES)];
        getInts(values, values.length);
        return values;
    }

    /** Reads an array that was written with its length. */
    public double[] getDoubles() {
        double[] values = new double[getCount(Double.BYTES)];
        getDoubles(values, values.length);
        return values;
    }

    public void getInts(int[] into, int count) {
        view((long) count * Integer.BYTES).asIntBuffer().get(into, 0, count);
    }

    public void getFloats(float[] into, int count) {
        view((long) count * Float.BYTES).asFloatBuffer().get(into, 0, count);
    }

    public void getDoubles(double[] into, int count) {
        view((long) count * Double.BYTES).asDoubleBuffer().get(into, 0, count);
    }

    /**
     * Reads a record, whose fields have names.
     *
     * @hidden
     */
    @Internal
    @SuppressWarnings("exports")
    public SavedRecord getRecord() {
        return new SavedRecord(getBlock());
    }

    /**
     * The same for a value that release 0.1.0 could save too. Bytes of that release are given to the upgrade.
     *
     * @hidden
     */
    @Internal
    @SuppressWarnings("exports")
    public SavedRecord getRecord(Function<StateReader, UpgradedRecord> upgrade) {
        return source.version() == 1 ? upgrade.apply(this).toReader().getRecord() : getRecord();
    }

    /**
     * Reads bytes that were written with their length, without copying them.
     *
     * @hidden
     */
    @Internal
    @SuppressWarnings("exports")
    public ByteSource getBlock() {
        int length = getCount(1);
        return source.between(take(length), position);
    }

    /**
     * All of the reader's bytes, including those that have been read.
     *
     * @hidden
     */
    @Internal
    @SuppressWarnings("exports")
    public ByteSource source() {
        return source;
    }

    /** Passes over that many bytes, and returns where they start. */
    private int take(long length) {
        requireLeft(length);
        position += (int) length;
        return position - (int) length;
    }

    private ByteBuffer view(long length) {
        return source.between(take(length), position).buffer();
    }

    private void requireLeft(long length) {
        if (length < 0 || length > remaining()) {
            throw new BadStateException("it ends too soon");
        }
    }
}
