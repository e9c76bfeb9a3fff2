package dev.drover.state.internal;

import dev.drover.internal.Numbers;
import dev.drover.state.Difference;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** What a {@link StateWriter} has collected: little-endian bytes, their labels and the shared objects. */
public final class ByteSink {
    final Labels labels = new Labels();
    final List<Shared> shared = new ArrayList<>();

    /** How many objects were shared before the present section. A reference counts from there. */
    int firstShared;

    private byte[] bytes;
    private ByteBuffer buffer;
    private int size;

    /** The agent that the labels are about. */
    private int agent = Difference.NO_AGENT;

    /** The sink grows past this capacity, in bytes, as needed. */
    public ByteSink(int capacity) {
        bytes = new byte[capacity];
        buffer = wrap(bytes);
    }

    public static ByteBuffer wrap(byte[] bytes) {
        return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }

    /** Fingerprints of scenarios and the order of solids depend on this function, so it must never change. */
    public static long hash(byte[] bytes, int from, int to) {
        ByteBuffer words = wrap(bytes);
        long hash = (long) to - from;
        int at = from;
        for (; at + Long.BYTES <= to; at += Long.BYTES) {
            hash = Numbers.fold(hash, words.getLong(at));
        }
        for (; at < to; at++) {
            hash = Numbers.fold(hash, bytes[at]);
        }
        return Numbers.mix(hash);
    }

    public int size() {
        return size;
    }

    /** The first {@link #size} bytes are in use. A write may replace the array. */
    public byte[] bytes() {
        return bytes;
    }

    public Labels copyOfLabels() {
        return labels.copy();
    }

    public List<Shared> shared() {
        return shared;
    }

    /** Forgets what was written, and keeps the memory for what is written next. */
    public void clear() {
        size = 0;
        firstShared = 0;
        agent = Difference.NO_AGENT;
        labels.clear();
        shared.clear();
    }

    public void putByte(int value) {
        int at = reserve(1);
        bytes[at] = (byte) value;
    }

    public void putInt(int value) {
        int at = reserve(Integer.BYTES);
        buffer.putInt(at, value);
    }

    public void putLong(long value) {
        int at = reserve(Long.BYTES);
        buffer.putLong(at, value);
    }

    /** A view of that many new bytes, to be filled before the next write. */
    public ByteBuffer block(int length) {
        int at = reserve(length);
        return ByteBuffer.wrap(bytes, at, length).order(ByteOrder.LITTLE_ENDIAN);
    }

    public void label(int agentIndex, String field) {
        agent = agentIndex;
        label(field);
    }

    public void label(String field) {
        labelAs(Labels.FIELD, field);
    }

    void labelAs(int sort, String name) {
        agent = sort == Labels.PART ? Difference.NO_AGENT : agent;
        labels.add(sort, name, size, agent);
    }

    /** These three fill bytes that were reserved. */
    void setInt(int at, int value) {
        buffer.putInt(at, value);
    }

    void setLong(int at, long value) {
        buffer.putLong(at, value);
    }

    void setDouble(int at, double value) {
        setLong(at, Double.doubleToLongBits(value));
    }

    /** Appends that many bytes, and returns where they start. */
    int reserve(int length) {
        if (length > bytes.length - size) {
            long wanted = (long) size + length;
            if (wanted > FormatConstants.MAX_BYTES) {
                throw new IllegalStateException(
                        "the state takes more than the limit of " + (FormatConstants.MAX_BYTES >> 20) + " MiB");
            }
            bytes = Arrays.copyOf(bytes, (int) Math.min(FormatConstants.MAX_BYTES, wanted + wanted / 2));
            buffer = wrap(bytes);
        }
        size += length;
        return size - length;
    }
}
