package dev.drover.state.internal;

import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.internal.Require;
import dev.drover.state.BadStateException;
import dev.drover.state.StateReader;
import java.nio.ByteBuffer;
import java.nio.LongBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A record that a {@link RecordWriter} wrote. Its fields are read by name, in any order, and those that nobody asks for
 * are skipped. Asking for one that is missing or of another type throws {@link BadStateException}.
 */
public final class SavedRecord {
    private static final int MISSING = -1;

    private final ByteSource source;
    private final ByteBuffer buffer;

    /** The field that was last found, and where it starts. */
    private @Nullable String found;

    private int cursor;

    /** Where that field ends. The next search starts there, since fields are mostly read in the order written. */
    private int after;

    /** The source holds the fields, without the length before them. */
    public SavedRecord(ByteSource fields) {
        source = fields;
        buffer = fields.whole();
        after = fields.from();
    }

    public boolean has(String name) {
        return find(name) != MISSING;
    }

    /** False if it is missing. */
    public boolean flag(String name) {
        return has(name) && buffer.get(valueOf(name, FieldType.BOOLEAN)) != 0;
    }

    public long integer(String name) {
        return buffer.getLong(valueOf(name, FieldType.INTEGER));
    }

    /** An integer within those bounds, both included. */
    public int integer(String name, int min, int max) {
        return (int) Require.between(name, (double) integer(name), min, max);
    }

    /** An integer from 0 up that can go on counting for ever. */
    public long count(String name) {
        long count = integer(name);
        Require.between(name, (double) count, 0, 0x1p62);
        return count;
    }

    /** Any double, which the caller must check. */
    public double number(String name) {
        return buffer.getDouble(valueOf(name, FieldType.NUMBER));
    }

    public double number(String name, double min, double max) {
        return Require.between(name, number(name), min, max);
    }

    /** A finite number, clamped to the range of coordinates so that a body which has drifted away still loads. */
    public double bounded(String name) {
        return bounded(name, number(name));
    }

    /** The same for that many numbers. */
    public double[] allBounded(String name, int count) {
        double[] values = doubles(name, count);
        for (int index = 0; index < count; index++) {
            values[index] = bounded(name, values[index]);
        }
        return values;
    }

    /** A number from 0 to infinity. */
    public double duration(String name) {
        return number(name, 0, Double.POSITIVE_INFINITY);
    }

    /** Gives the number, if there is one, to a method that checks it and makes a changed copy. */
    public <T> T applyNumber(String name, T settings, BiFunction<T, Double, T> with) {
        return has(name) ? with.apply(settings, number(name)) : settings;
    }

    public String text(String name) {
        return content(name, FieldType.TEXT).text();
    }

    /** The constant of an exported enum, whose names never change. */
    public <E extends Enum<E>> E constant(String name, E[] constants) {
        return constant(name, constants, Enum::name);
    }

    /** The constant that is saved as that text. */
    public <E> E constant(String name, E[] constants, Function<E, String> savedName) {
        return constantFor(name, text(name), constants, savedName);
    }

    public static <E> E constantFor(String name, String text, E[] constants, Function<E, String> savedName) {
        for (E constant : constants) {
            if (savedName.apply(constant).equals(text)) {
                return constant;
            }
        }
        throw new BadStateException(name + " cannot be \"" + text + "\"");
    }

    /** A point that is {@linkplain #bounded(String) bounded}. */
    public Vec2 vec2(String name) {
        double[] point = allBounded(name, 2);
        return new Vec2(point[0], point[1]);
    }

    public Vec3 vec3(String name) {
        double[] point = allBounded(name, 3);
        return new Vec3(point[0], point[1], point[2]);
    }

    /** A point as it was written, for a method that checks it. */
    public Vec2 exactVec2(String name) {
        double[] point = doubles(name, 2);
        return new Vec2(point[0], point[1]);
    }

    public Vec3 exactVec3(String name) {
        double[] point = doubles(name, 3);
        return new Vec3(point[0], point[1], point[2]);
    }

    /** Has the reader take the doubles of a field, a few at a time. The caller must check them. */
    public <T> List<T> items(String name, Function<StateReader, T> reader) {
        return readEach(content(name, FieldType.DOUBLES), reader);
    }

    public int[] ints(String name) {
        ByteSource items = content(name, FieldType.INTS);
        int[] values = new int[(items.to() - items.from()) / Integer.BYTES];
        for (int index = 0; index < values.length; index++) {
            values[index] = buffer.getInt(items.from() + index * Integer.BYTES);
        }
        return values;
    }

    public int[] ints(String name, int count) {
        int[] values = ints(name);
        requireCount(name, values.length, count);
        return values;
    }

    public long[] longs(String name) {
        LongBuffer items = content(name, FieldType.LONGS).buffer().asLongBuffer();
        long[] values = new long[items.remaining()];
        items.get(values);
        return values;
    }

    /** Reads doubles, which may have been written as floats. */
    public double[] doubles(String name) {
        FieldType type = typeOf(name) == FieldType.FLOATS.letter ? FieldType.FLOATS : FieldType.DOUBLES;
        ByteSource items = content(name, type);
        double[] values = new double[(items.to() - items.from()) / type.width];
        for (int index = 0, at = items.from(); index < values.length; index++, at += type.width) {
            values[index] = type == FieldType.FLOATS ? buffer.getFloat(at) : buffer.getDouble(at);
        }
        return values;
    }

    public double[] doubles(String name, int count) {
        double[] values = doubles(name);
        requireCount(name, values.length, count);
        return values;
    }

    /** Fills the start of the array from a field that has exactly that many rows. */
    public void column(String name, int[] into, int rows) {
        column(name, FieldType.INTS, rows).asIntBuffer().get(into, 0, rows);
    }

    public void column(String name, float[] into, int rows) {
        column(name, FieldType.FLOATS, rows).asFloatBuffer().get(into, 0, rows);
    }

    public void column(String name, double[] into, int rows) {
        column(name, FieldType.DOUBLES, rows).asDoubleBuffer().get(into, 0, rows);
    }

    public SavedRecord record(String name) {
        return new SavedRecord(content(name, FieldType.RECORD));
    }

    /** A reader that is at the record, for the method that reads its type. */
    public StateReader reader(String name) {
        ByteSource fields = content(name, FieldType.RECORD);
        return new StateReader(source.between(fields.from() - Integer.BYTES, fields.to()));
    }

    /** Null if it is missing. */
    public <T> @Nullable T optional(String name, Function<StateReader, T> reader) {
        return has(name) ? reader.apply(reader(name)) : null;
    }

    /** Empty if it is missing. */
    public List<SavedRecord> list(String name) {
        return list(name, StateReader::getRecord);
    }

    /** The reader must read one record. The list is empty if it is missing. */
    public <T> List<T> list(String name, Function<StateReader, T> reader) {
        return has(name) ? readEach(content(name, FieldType.LIST), reader) : new ArrayList<>();
    }

    /** The item of a table that an integer field gives the number of. */
    public <T> T itemOf(String name, List<T> table) {
        return table.get(integer(name, 0, table.size() - 1));
    }

    /** A new map of what {@link RecordWriter#namedNumbers} wrote. The check is given each value, and returns it. */
    public SortedMap<String, Double> namedNumbers(String name, DoubleUnaryOperator check) {
        SortedMap<String, Double> values = new TreeMap<>();
        for (SavedRecord each : list(name)) {
            values.put(each.text("name"), check.applyAsDouble(each.number("value")));
        }
        return values;
    }

    /** A row of points, each of which is {@linkplain #bounded(String) bounded}. */
    public List<Vec2> points(String name) {
        return items(name, in -> new Vec2(bounded(name, in.getDouble()), bounded(name, in.getDouble())));
    }

    /** That many ints, each of which is the number of an item of the table, or a negative one from {@code least} on. */
    public int[] numbersIn(String name, int count, int least, List<?> table) {
        int[] numbers = ints(name, count);
        for (int number : numbers) {
            Require.between(name, number, least, table.size() - 1);
        }
        return numbers;
    }

    public StateReader bytes(String name) {
        return new StateReader(content(name, FieldType.BYTES));
    }

    /** The very objects that were shared or, if the snapshot is from a {@link Save}, those that the reader builds. */
    public <T> List<T> shared(String name, Class<T> type, Function<StateReader, T> reader) {
        return readEach(content(name, FieldType.SHARED), in -> {
            in.getLong();
            return source.shared().get(in.getInt()).get(type, reader);
        });
    }

    /** The same for a field that has one. */
    public <T> T oneShared(String name, Class<T> type, Function<StateReader, T> reader) {
        List<T> values = shared(name, type, reader);
        requireCount(name, values.size(), 1);
        return values.get(0);
    }

    private ByteBuffer column(String name, FieldType type, int rows) {
        ByteBuffer items = content(name, type).buffer();
        requireCount(name, items.remaining() / type.width, rows);
        return items;
    }

    private ByteSource content(String name, FieldType type) {
        int at = valueOf(name, type);
        if (buffer.getInt(at) % type.width != 0) {
            throw new BadStateException(name + " is cut short");
        }
        return source.between(at + Integer.BYTES, at + Integer.BYTES + buffer.getInt(at));
    }

    private int valueOf(String name, FieldType type) {
        if (typeOf(name) != type.letter) {
            throw new BadStateException(name + " is of the wrong type");
        }
        return cursor + name.length() + 2;
    }

    private byte typeOf(String name) {
        if (find(name) == MISSING) {
            throw new BadStateException(name + " is missing");
        }
        return buffer.get(cursor + name.length() + 1);
    }

    /** Leaves the cursor at the field, if there is one. */
    @SuppressWarnings("ReferenceEquality") // Only to spare a second search for the same constant.
    private int find(String name) {
        if (name != found) {
            int at = find(name, after, source.to());
            at = at == MISSING ? find(name, source.from(), after) : at;
            if (at == MISSING) {
                return MISSING;
            }
            found = name;
            cursor = at;
        }
        return cursor;
    }

    private int find(String name, int from, int to) {
        for (int at = from; at < to; ) {
            int end = endOf(at);
            if (isNamed(at, name)) {
                after = end;
                return at;
            }
            at = end;
        }
        return MISSING;
    }

    private boolean isNamed(int field, String name) {
        boolean same = buffer.get(field) == name.length();
        for (int index = 0; same && index < name.length(); index++) {
            same = buffer.get(field + 1 + index) == name.charAt(index);
        }
        return same;
    }

    /** Throws unless the whole field lies within the record. */
    private int endOf(int field) {
        int value = within(field + 2L + (buffer.get(field) & 0xFF));
        int size = FieldType.fixedSize(buffer.get(value - 1));
        return within(
                size >= 0
                        ? (long) value + size
                        : within((long) value + Integer.BYTES) + (buffer.getInt(value) & 0xFFFF_FFFFL));
    }

    private int within(long position) {
        if (position > source.to()) {
            throw new BadStateException("a field runs past the end of its record");
        }
        return (int) position;
    }

    private static double bounded(String name, double value) {
        return Require.nearestCoordinate(Require.finite(name, value));
    }

    private static <T> List<T> readEach(ByteSource items, Function<StateReader, T> reader) {
        List<T> values = new ArrayList<>();
        for (StateReader in = new StateReader(items); in.remaining() > 0; ) {
            values.add(reader.apply(in));
        }
        return values;
    }

    private static void requireCount(String name, int count, int wanted) {
        if (count != wanted) {
            throw new BadStateException(name + " must have " + wanted + " items, but has " + count);
        }
    }
}
