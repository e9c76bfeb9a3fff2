package dev.drover.state.internal.v1;

import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.state.internal.ByteSource;
import dev.drover.state.internal.RecordWriter;
import dev.drover.state.internal.Shared;
import dev.drover.state.internal.UpgradedRecord;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Builds a record of version 2 from the values of version 1. A field that is given null is left out. */
public final class Fields implements UpgradedRecord {
    private interface PendingField {
        void write(RecordWriter record, StateWriter out);
    }

    private final List<PendingField> fields = new ArrayList<>();

    Fields() {}

    @Override
    public StateReader toReader() {
        StateWriter out = new StateWriter();
        write(out);
        ByteSource written = out.reader().source();
        return new StateReader(new ByteSource(written.whole(), written.from(), written.to(), 2, written.shared()));
    }

    Fields flag(String name, boolean value) {
        return add((record, out) -> record.flag(name, value));
    }

    Fields integer(String name, long value) {
        return add((record, out) -> record.integer(name, value));
    }

    Fields number(String name, double value) {
        return add((record, out) -> record.number(name, value));
    }

    /** The field is left out if its value is the one that stood for "not given", which may be NaN. */
    Fields numberUnless(double unset, String name, double value) {
        return Double.compare(value, unset) == 0 ? this : number(name, value);
    }

    Fields text(String name, @Nullable String value) {
        return value == null ? this : add((record, out) -> record.text(name, value));
    }

    Fields doubles(String name, double... values) {
        return add((record, out) -> record.doubles(name, values));
    }

    Fields optionalDoubles(String name, double @Nullable [] values) {
        return values == null ? this : doubles(name, values);
    }

    Fields ints(String name, int @Nullable [] values) {
        return values == null ? this : add((record, out) -> record.ints(name, values, values.length));
    }

    Fields longs(String name, long[] values) {
        return add((record, out) -> {
            record.beginLongs(name);
            Arrays.stream(values).forEach(out::putLong);
            record.end();
        });
    }

    /** The state of a generator. */
    Fields random(String name, long state) {
        return add((record, out) -> record.bytes(name, state, (bits, same) -> out.putLong(bits)));
    }

    Fields record(String name, @Nullable Fields value) {
        return add((record, out) -> record.record(name, value, Fields::write));
    }

    Fields list(String name, List<Fields> values) {
        return add((record, out) -> record.list(name, values, Fields::write));
    }

    /** Reads that many references, and upgrades the objects that they refer to. */
    Fields shared(String name, StateReader in, int count, Function<StateReader, Fields> upgrade) {
        IdentityHashMap<Shared, Shared> upgraded = new IdentityHashMap<>();
        List<Shared> objects = new ArrayList<>();
        for (int left = count; left > 0; left--) {
            in.getLong();
            objects.add(upgraded.computeIfAbsent(in.source().shared().next(), old -> {
                StateWriter out = new StateWriter();
                ByteSource.readAll(old.content(), upgrade).write(out);
                return new Shared.Packed(out.toBytes());
            }));
        }
        // The upgraded record is only read, so the hashes of its references do not matter.
        return add((record, out) -> {
            record.beginShared(name);
            objects.forEach(object -> record.share(object, 0));
            record.end();
        });
    }

    private Fields add(PendingField field) {
        fields.add(field);
        return this;
    }

    private void write(StateWriter out) {
        RecordWriter record = out.beginRecord();
        fields.forEach(field -> field.write(record, out));
        record.end();
    }
}
