package dev.drover.state;

import dev.drover.internal.Internal;
import dev.drover.state.internal.ByteSink;
import dev.drover.state.internal.ByteSource;
import dev.drover.state.internal.LabelFormat;
import dev.drover.state.internal.Labels;
import dev.drover.state.internal.Part;
import dev.drover.state.internal.Section;
import dev.drover.state.internal.Shared;
import dev.drover.state.internal.SharedObjects;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** State at one moment, in memory. It is immutable and can be restored many times. A {@link Save} stores it. */
public final class Snapshot {
    private final byte[] bytes;
    private final Labels labels;
    private final List<Shared> shared;

    /** The version of the format. An older save keeps its bytes, which are upgraded as they are read. */
    private final int version;

    private final boolean isFromBytes;

    Snapshot(byte[] bytes, Labels labels, List<Shared> shared, int version, boolean isFromBytes) {
        this.bytes = bytes;
        this.labels = labels;
        this.shared = shared;
        this.version = version;
        this.isFromBytes = isFromBytes;
    }

    /** A hash of everything in it, equal on every machine for equal state. */
    public long hash() {
        return ByteSink.hash(bytes, 0, bytes.length);
    }

    /** A new map of each subsystem's name and hash, in the order in which they were written. */
    public Map<String, Long> partHashes() {
        Map<String, Long> hashes = new LinkedHashMap<>();
        Part.split(bytes, labels).forEach((name, part) -> hashes.put(name, part.hash()));
        return hashes;
    }

    /** For each subsystem that differs, the first agent and field that do. It is empty for equal snapshots. */
    public List<Difference> differences(Snapshot other) {
        if (version != other.version) {
            return List.of(
                    new Difference("format", Difference.NO_AGENT, "version", version + " against " + other.version));
        }
        List<Difference> found = Part.compare(Part.split(bytes, labels), Part.split(other.bytes, other.labels));
        return found.isEmpty() && !equals(other) ? List.of(new Difference("", Difference.NO_AGENT, "", "")) : found;
    }

    /** A reader from the start of the snapshot. */
    public StateReader reader() {
        return new StateReader(
                new ByteSource(ByteSink.wrap(bytes), 0, bytes.length, version, new SharedObjects(shared)));
    }

    /**
     * Whether the snapshot was read from a save, which anybody may have altered.
     *
     * @hidden
     */
    @Internal
    public boolean isFromBytes() {
        return isFromBytes;
    }

    /**
     * The sections of a simulation's snapshot, by name, whichever release wrote it. Bytes of version 1 are
     * given to the upgrade, with the offset of each part.
     *
     * @hidden
     */
    @Internal
    @SuppressWarnings("exports")
    public Map<String, Section> sections(BiFunction<ByteSource, Map<String, Integer>, Map<String, Section>> upgrade) {
        ByteSource whole = reader().source();
        return version == 1 ? upgrade.apply(whole, labels.partOffsets()) : Section.split(whole);
    }

    int version() {
        return version;
    }

    /** Equal shared objects are written once. */
    void save(StateWriter out) {
        IdentityHashMap<Object, Integer> byIdentity = new IdentityHashMap<>();
        Map<ByteBuffer, Integer> byContent = new HashMap<>();
        List<byte[]> contents = new ArrayList<>();
        int[] numbers = new int[shared.size()];
        for (int index = 0; index < numbers.length; index++) {
            Shared each = shared.get(index);
            numbers[index] = byIdentity.computeIfAbsent(each.identity(), same -> {
                byte[] content = each.content();
                return byContent.computeIfAbsent(ByteBuffer.wrap(content), fresh -> {
                    contents.add(content);
                    return contents.size() - 1;
                });
            });
        }
        out.putBytes(bytes);
        LabelFormat.save(labels, out);
        out.putList(contents, (content, same) -> out.putBytes(content));
        out.putInts(numbers);
    }

    static Snapshot read(StateReader in, int version) {
        byte[] bytes = in.getBytes();
        Labels labels = LabelFormat.read(in, bytes.length);
        List<Shared> distinct = in.getList(same -> new Shared.Packed(in.getBytes()));
        return new Snapshot(
                bytes,
                labels,
                Arrays.stream(in.getInts()).mapToObj(distinct::get).collect(Collectors.toList()),
                version,
                true);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Snapshot that && Arrays.equals(bytes, that.bytes);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(bytes);
    }
}
