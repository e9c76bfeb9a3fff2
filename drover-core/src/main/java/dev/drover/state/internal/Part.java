package dev.drover.state.internal;

import dev.drover.state.Difference;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One subsystem of a snapshot: the labels from {@code first} up to {@code last}, and the bytes that they name. */
@SuppressWarnings("ArrayRecordComponent") // It is a view of the snapshot's own bytes.
public record Part(byte[] bytes, Labels labels, int first, int last) {
    private static final String ONLY_FIRST = "only in the first";
    private static final String ONLY_SECOND = "only in the second";

    private record AgentField(int agent, String name) {}

    /** One value for each agent. With no owners, row n is agent n's. */
    private record Column(Part part, int label, @Nullable Map<Integer, Integer> rowOfOwner) {
        Stream<Integer> agents() {
            return rowOfOwner == null
                    ? IntStream.range(0, part.labels.rows(label)).boxed()
                    : rowOfOwner.keySet().stream();
        }

        /** Null if the agent has no row. The boxes compare by their bits. */
        @Nullable
        Object value(int agent) {
            Labels labels = part.labels;
            int row = rowOfOwner == null ? agent : rowOfOwner.getOrDefault(agent, -1);
            if (row < 0 || row >= labels.rows(label)) {
                return null;
            }
            ByteBuffer buffer = ByteSink.wrap(part.bytes);
            int at = labels.offset(label) + row * labels.width(label);
            return switch (labels.sort(label)) {
                case Labels.DOUBLES -> Double.valueOf(buffer.getDouble(at));
                case Labels.FLOATS -> Float.valueOf(buffer.getFloat(at));
                default -> Integer.valueOf(buffer.getInt(at));
            };
        }
    }

    /** By name, in order. */
    public static Map<String, Part> split(byte[] bytes, Labels labels) {
        Map<String, Part> parts = new LinkedHashMap<>();
        for (int first = 0, next = 1; first < labels.count(); next++) {
            if (next == labels.count() || labels.sort(next) == Labels.PART) {
                Part part = new Part(bytes, labels, first, next);
                parts.put(part.name(), part);
                first = next;
            }
        }
        return parts;
    }

    /** At most one for each part. */
    public static List<Difference> compare(Map<String, Part> ones, Map<String, Part> others) {
        List<Difference> differences = new ArrayList<>();
        for (String name : union(ones, others)) {
            Part one = ones.get(name);
            Part other = others.get(name);
            if (one == null || other == null) {
                differences.add(new Difference(name, Difference.NO_AGENT, "", one == null ? ONLY_SECOND : ONLY_FIRST));
            } else if (!repeats(name, differences)
                    && !one.between(one.first, one.last).equals(other.between(other.first, other.last))) {
                differences.add(one.firstInColumns(other).orElseGet(() -> one.firstInFields(other)));
            }
        }
        return differences;
    }

    public long hash() {
        return ByteSink.hash(bytes, offset(first), offset(last));
    }

    /** Whether it is the resume tier of a part that already differs, which would only say the same again. */
    private static boolean repeats(String name, List<Difference> found) {
        return found.stream().anyMatch(difference -> name.equals("resume/" + difference.part()));
    }

    private String name() {
        return labels.sort(first) == Labels.PART ? labels.name(first) : "";
    }

    /** The first column in which any agent differs, and the lowest such agent. */
    private Optional<Difference> firstInColumns(Part other) {
        Map<String, Column> theirs = other.columns();
        for (Map.Entry<String, Column> entry : columns().entrySet()) {
            Column mine = entry.getValue();
            Column its = theirs.getOrDefault(entry.getKey(), mine);
            Optional<Integer> lowest = Stream.concat(mine.agents(), its.agents())
                    .filter(agent -> !Objects.equals(mine.value(agent), its.value(agent)))
                    .min(Comparator.naturalOrder());
            if (lowest.isPresent()) {
                Object one = mine.value(lowest.get());
                Object another = its.value(lowest.get());
                return Optional.of(new Difference(
                        name(),
                        lowest.get(),
                        entry.getKey(),
                        one == null ? ONLY_SECOND : another == null ? ONLY_FIRST : one + " against " + another));
            }
        }
        return Optional.empty();
    }

    /** The lowest agent's first field that differs; or failing that, the first that is nobody's. */
    private Difference firstInFields(Part other) {
        Map<AgentField, List<ByteBuffer>> mine = fields();
        Map<AgentField, List<ByteBuffer>> theirs = other.fields();
        AgentField field = union(mine, theirs).stream()
                .filter(each -> !Objects.equals(mine.get(each), theirs.get(each)))
                .min(Comparator.comparingInt(
                        each -> each.agent() == Difference.NO_AGENT ? Integer.MAX_VALUE : each.agent()))
                .orElse(null);
        return field == null
                ? new Difference(name(), Difference.NO_AGENT, "", "")
                : new Difference(
                        name(),
                        field.agent(),
                        field.name(),
                        !mine.containsKey(field)
                                ? ONLY_SECOND
                                : theirs.containsKey(field) ? valuesOf(field, other) : ONLY_FIRST);
    }

    private String valuesOf(AgentField field, Part other) {
        Object one = valueOf(field);
        Object another = other.valueOf(field);
        return one == null || another == null ? "" : one + " against " + another;
    }

    /** Null unless the field is one number. */
    private @Nullable Object valueOf(AgentField field) {
        for (int label = first; label < last; label++) {
            if (labels.isOneNumber(label)
                    && field.equals(new AgentField(labels.agent(label), labels.name(label)))
                    && offset(label) + Long.BYTES <= bytes.length) {
                long bits = ByteSink.wrap(bytes).getLong(offset(label));
                return labels.sort(label) == Labels.INTEGER
                        ? Long.toString(bits)
                        : Double.toString(Double.longBitsToDouble(bits));
            }
        }
        return null;
    }

    private Map<String, Column> columns() {
        Map<String, Column> columns = new LinkedHashMap<>();
        Map<Integer, Integer> rowOfOwner = null;
        for (int label = first; label < last; label++) {
            if (labels.sort(label) == Labels.OWNERS) {
                rowOfOwner = new HashMap<>();
                for (int row = 0; row < labels.rows(label); row++) {
                    rowOfOwner.put(ByteSink.wrap(bytes).getInt(offset(label) + row * Integer.BYTES), row);
                }
            } else if (labels.isField(label)) {
                rowOfOwner = null;
            } else if (labels.width(label) > 0) {
                columns.put(labels.name(label), new Column(this, label, rowOfOwner));
            }
        }
        return columns;
    }

    private Map<AgentField, List<ByteBuffer>> fields() {
        Map<AgentField, List<ByteBuffer>> fields = new LinkedHashMap<>();
        for (int label = first; label < last; label++) {
            if (labels.isField(label)) {
                fields.computeIfAbsent(
                                new AgentField(labels.agent(label), labels.name(label)), fresh -> new ArrayList<>())
                        .add(between(label, label + 1));
            }
        }
        return fields;
    }

    private ByteBuffer between(int label, int later) {
        return ByteBuffer.wrap(bytes, offset(label), offset(later) - offset(label));
    }

    private int offset(int label) {
        return label < labels.count() ? labels.offset(label) : bytes.length;
    }

    private static <K> Set<K> union(Map<K, ?> one, Map<K, ?> other) {
        Set<K> keys = new LinkedHashSet<>(one.keySet());
        keys.addAll(other.keySet());
        return keys;
    }
}
