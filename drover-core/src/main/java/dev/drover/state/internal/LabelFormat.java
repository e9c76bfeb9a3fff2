package dev.drover.state.internal;

import dev.drover.internal.Require;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The saved form of a snapshot's {@link Labels}. */
public final class LabelFormat {
    private LabelFormat() {}

    public static void save(Labels labels, StateWriter out) {
        Map<String, Integer> distinct = new LinkedHashMap<>();
        int[] nameNumbers = new int[labels.count()];
        Arrays.setAll(nameNumbers, label -> distinct.computeIfAbsent(labels.name(label), fresh -> distinct.size()));
        out.putList(distinct.keySet(), (name, same) -> out.putString(name));
        out.putInts(nameNumbers);
        for (int label = 0; label < labels.count(); label++) {
            out.putInt(labels.sort(label));
            out.putInt(labels.offset(label));
            out.putInt(labels.agent(label));
        }
    }

    /** The labels must fit a snapshot of {@code size} bytes. */
    public static Labels read(StateReader in, int size) {
        List<String> distinct = in.getList(StateReader::getString);
        Labels labels = new Labels();
        int end = 0;
        for (int name : in.getInts()) {
            int sort = Require.between("a label's sort", in.getInt(), Labels.PART, Labels.NOTHING);
            int offset = Require.between("a label's offset", in.getInt(), end, size);
            int label = labels.count();
            labels.add(sort, distinct.get(name), offset, in.getInt());
            end = (int) Require.between(
                    "a column's end", offset + (double) labels.width(label) * labels.rows(label), offset, size);
        }
        return labels;
    }
}
