package dev.drover.state.internal;

import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.internal.IntList;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Writes records, whose fields have names and types, for a {@link SavedRecord} to read. {@code docs/save-format.md}
 * gives the layout. It streams into its {@link StateWriter}, so writing makes no garbage in proportion to the number of
 * records.
 *
 * <p>Each {@code begin} needs an {@link #end}. After {@link #beginDoubles} and its like, write the items with the
 * {@code StateWriter}.
 */
public final class RecordWriter {
    /** A shared object of a running simulation. It is written only if the snapshot goes into a save. */
    private record LiveObject<V>(V value, BiConsumer<V, StateWriter> writer) implements Shared {
        @Override
        public <T> T get(Class<T> type, Function<StateReader, T> reader) {
            return type.cast(value);
        }

        @Override
        public Object identity() {
            return value;
        }

        @Override
        public byte[] content() {
            StateWriter out = new StateWriter();
            writer.accept(value, out);
            return out.toBytes();
        }
    }

    private final StateWriter out;
    private final ByteSink sink;

    /** Where the length of each open value goes, outermost first. */
    private final IntList open = new IntList(8);

    public RecordWriter(StateWriter out, ByteSink sink) {
        this.out = out;
        this.sink = sink;
    }

    /** Starts a record that has no name: one that stands alone, or an item of a list. */
    public RecordWriter begin() {
        open.add(sink.reserve(Integer.BYTES));
        return this;
    }

    /** Starts a field that is a record. */
    public RecordWriter begin(String name) {
        return begin(name, FieldType.RECORD);
    }

    /** Starts a field that is a list of records. */
    public RecordWriter beginList(String name) {
        return begin(name, FieldType.LIST);
    }

    public RecordWriter beginInts(String name) {
        return begin(name, FieldType.INTS);
    }

    public RecordWriter beginLongs(String name) {
        return begin(name, FieldType.LONGS);
    }

    public RecordWriter beginDoubles(String name) {
        return begin(name, FieldType.DOUBLES);
    }

    public RecordWriter beginBytes(String name) {
        return begin(name, FieldType.BYTES);
    }

    /** Starts a field of references, which {@link #share} adds. */
    public RecordWriter beginShared(String name) {
        return begin(name, FieldType.SHARED);
    }

    /** Adds to the open field of ints. */
    public RecordWriter item(int value) {
        out.putInt(value);
        return this;
    }

    /** Ends the value that was begun last. */
    public RecordWriter end() {
        int at = open.removeLast();
        sink.setInt(at, sink.size() - at - Integer.BYTES);
        return this;
    }

    /** Names what follows in a {@link Difference}. It changes no byte. */
    public RecordWriter label(String field) {
        sink.label(field);
        return this;
    }

    /** Leaves what follows without a name, so that a {@link Difference} does not blame the last label for it. */
    public RecordWriter endLabel() {
        sink.labelAs(Labels.NOTHING, "");
        return this;
    }

    public RecordWriter flag(String name, boolean value) {
        int at = field(name, FieldType.BOOLEAN, 1);
        sink.bytes()[at] = (byte) (value ? 1 : 0);
        return this;
    }

    public RecordWriter integer(String name, long value) {
        sink.setLong(field(name, FieldType.INTEGER, Long.BYTES), value);
        return this;
    }

    public RecordWriter number(String name, double value) {
        sink.setDouble(field(name, FieldType.NUMBER, Double.BYTES), value);
        return this;
    }

    /** The same as {@link #integer}, and a {@link Difference} shows its name and both values. */
    public RecordWriter labelledInteger(String name, long value) {
        field(name, FieldType.INTEGER, 0);
        sink.labelAs(Labels.INTEGER, name);
        out.putLong(value);
        return this;
    }

    public RecordWriter labelledNumber(String name, double value) {
        field(name, FieldType.NUMBER, 0);
        sink.labelAs(Labels.NUMBER, name);
        out.putDouble(value);
        return this;
    }

    /** NaN stands for no value, and is left out. */
    public RecordWriter optionalNumber(String name, double value) {
        return Double.isNaN(value) ? this : number(name, value);
    }

    public RecordWriter text(String name, String value) {
        begin(name, FieldType.TEXT);
        if (isAscii(value)) {
            int at = sink.reserve(value.length());
            copyAscii(value, sink.bytes(), at);
        } else {
            byte[] encoded = value.getBytes(StandardCharsets.UTF_8);
            sink.block(encoded.length).put(encoded);
        }
        return end();
    }

    public RecordWriter point(String name, double x, double y) {
        int at = doublesField(name, 2);
        sink.setDouble(at, x);
        sink.setDouble(at + Double.BYTES, y);
        return this;
    }

    public RecordWriter point(String name, double x, double y, double z) {
        int at = doublesField(name, 3);
        sink.setDouble(at, x);
        sink.setDouble(at + Double.BYTES, y);
        sink.setDouble(at + 2 * Double.BYTES, z);
        return this;
    }

    public RecordWriter point(String name, Vec2 point) {
        return point(name, point.x(), point.y());
    }

    public RecordWriter point(String name, Vec3 point) {
        return point(name, point.x(), point.y(), point.z());
    }

    /** As x, y, x, y and so on. */
    public RecordWriter points(String name, List<Vec2> points) {
        beginDoubles(name);
        for (int index = 0; index < points.size(); index++) {
            out.putVec2(points.get(index));
        }
        return end();
    }

    public RecordWriter doubles(String name, double... values) {
        beginDoubles(name);
        out.putEach(values);
        return end();
    }

    public RecordWriter ints(String name, int[] values, int count) {
        beginInts(name);
        out.putInts(values, count);
        return end();
    }

    /** The agent of each row in the columns up to the next label. Without this column, row n is agent n's. */
    public RecordWriter owners(String name, int[] agentIndexes, int rows) {
        beginInts(name);
        sink.labels.add(Labels.OWNERS, "", sink.size(), rows);
        out.putInts(agentIndexes, rows);
        return end();
    }

    public RecordWriter column(String name, int[] values, int rows) {
        beginInts(name);
        sink.labels.add(Labels.INTS, name, sink.size(), rows);
        out.putInts(values, rows);
        return end();
    }

    public RecordWriter column(String name, float[] values, int rows) {
        begin(name, FieldType.FLOATS);
        sink.labels.add(Labels.FLOATS, name, sink.size(), rows);
        out.putFloats(values, rows);
        return end();
    }

    public RecordWriter column(String name, double[] values, int rows) {
        beginDoubles(name);
        sink.labels.add(Labels.DOUBLES, name, sink.size(), rows);
        out.putDoubles(values, rows);
        return end();
    }

    /** The writer must write one record. Null is left out. */
    public <T> RecordWriter record(String name, @Nullable T value, BiConsumer<T, StateWriter> writer) {
        if (value != null) {
            field(name, FieldType.RECORD, 0);
            writer.accept(value, out);
        }
        return this;
    }

    /** The writer must write one record for each. */
    public <T> RecordWriter list(String name, Iterable<T> values, BiConsumer<T, StateWriter> writer) {
        beginList(name);
        for (T value : values) {
            writer.accept(value, out);
        }
        return end();
    }

    /** A list of records, each with the fields "name" and "value". */
    public RecordWriter namedNumbers(String name, Map<String, Double> values) {
        beginList(name);
        for (Map.Entry<String, Double> entry : values.entrySet()) {
            begin().text("name", entry.getKey())
                    .number("value", entry.getValue())
                    .end();
        }
        return end();
    }

    /** The writer may write anything. */
    public <T> RecordWriter bytes(String name, T value, BiConsumer<T, StateWriter> writer) {
        beginBytes(name);
        writer.accept(value, out);
        return end();
    }

    /**
     * Refers to an immutable object without copying it. {@code contentHash} stands for it in the snapshot's hash. The
     * writer is called only when the snapshot goes into a {@link Save}. It must write one record, and share nothing
     * itself.
     */
    public <T> RecordWriter share(T value, long contentHash, BiConsumer<T, StateWriter> writer) {
        return share(new LiveObject<>(value, writer), contentHash);
    }

    public RecordWriter share(Shared object, long contentHash) {
        out.putLong(contentHash);
        out.putInt(sink.shared.size() - sink.firstShared);
        sink.shared.add(object);
        return this;
    }

    /** Writes the name and the type, and returns the place of a value of that many bytes, which the caller fills. */
    private int field(String name, FieldType type, int valueBytes) {
        int length = name.length();
        int at = sink.reserve(length + 2 + valueBytes);
        byte[] bytes = sink.bytes();
        bytes[at] = (byte) length;
        copyAscii(name, bytes, at + 1);
        bytes[at + 1 + length] = type.letter;
        return at + 2 + length;
    }

    private RecordWriter begin(String name, FieldType type) {
        open.add(field(name, type, Integer.BYTES));
        return this;
    }

    /** Starts a field of that many doubles, and returns the place of the first. */
    private int doublesField(String name, int count) {
        int at = field(name, FieldType.DOUBLES, Integer.BYTES + count * Double.BYTES);
        sink.setInt(at, count * Double.BYTES);
        return at + Integer.BYTES;
    }

    private static void copyAscii(String text, byte[] into, int at) {
        for (int index = 0; index < text.length(); index++) {
            into[at + index] = (byte) text.charAt(index);
        }
    }

    private static boolean isAscii(String text) {
        for (int index = 0; index < text.length(); index++) {
            if (text.charAt(index) >= 128) {
                return false;
            }
        }
        return true;
    }
}
