package dev.drover.formats.internal.text;

import java.util.ArrayList;
import java.util.List;
import org.snakeyaml.engine.v2.nodes.MappingNode;
import org.snakeyaml.engine.v2.nodes.Node;
import org.snakeyaml.engine.v2.nodes.NodeTuple;
import org.snakeyaml.engine.v2.nodes.ScalarNode;
import org.snakeyaml.engine.v2.nodes.SequenceNode;

/** Shows a value in an error message, much as the user wrote it. */
final class YamlExcerpt {
    private static final int MAX_ITEMS = 5;

    private YamlExcerpt() {}

    /** Shows two levels of lists and maps, and the first few items of each. */
    static String of(Node node) {
        return of(node, 2);
    }

    private static String of(Node node, int depth) {
        if (node instanceof ScalarNode scalar) {
            return scalar.getValue();
        }
        List<String> parts = new ArrayList<>();
        int size = node instanceof SequenceNode list
                ? list.getValue().size()
                : node instanceof MappingNode map ? map.getValue().size() : 0;
        for (int index = 0; index < size && index < MAX_ITEMS && depth > 0; index++) {
            NodeTuple entry = node instanceof MappingNode map ? map.getValue().get(index) : null;
            parts.add(
                    entry == null
                            ? of(((SequenceNode) node).getValue().get(index), depth - 1)
                            : of(entry.getKeyNode(), 0) + ": " + of(entry.getValueNode(), depth - 1));
        }
        if (parts.size() < size) {
            parts.add("...");
        }
        return node instanceof SequenceNode
                ? "[" + String.join(", ", parts) + "]"
                : "{" + String.join(", ", parts) + "}";
    }
}
