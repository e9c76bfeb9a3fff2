package dev.drover.formats.internal.text;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.snakeyaml.engine.v2.common.FlowStyle;
import org.snakeyaml.engine.v2.common.ScalarStyle;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.nodes.Node;
import org.snakeyaml.engine.v2.nodes.ScalarNode;
import org.snakeyaml.engine.v2.nodes.SequenceNode;
import org.snakeyaml.engine.v2.nodes.Tag;

/** The spelling of numbers, booleans and the other values that fit in a line. */
public final class YamlScalars {
    static final Pattern NUMBER =
            Pattern.compile("[-+]?([0-9]{1,40}(\\.[0-9]{0,40})?|\\.[0-9]{1,40})([eE][-+]?[0-9]{1,3})?");

    static final Pattern BOOLEAN = Pattern.compile("true|false|yes|no|on|off", Pattern.CASE_INSENSITIVE);

    private YamlScalars() {}

    /**
     * Returns the same text for every spelling of a number, and of true or false. Fingerprints in saves depend on it.
     */
    public static String canonical(String text) {
        if (NUMBER.matcher(text).matches()) {
            return new BigDecimal(text).stripTrailingZeros().toString();
        }
        return BOOLEAN.matcher(text).matches() ? String.valueOf(text.matches("(?i)true|yes|on")) : text;
    }

    /** Parses a part of a line, such as one side of a condition: a word, a number, quoted text or a flat list. */
    static Node parse(String text, Optional<Mark> at) {
        String trimmed = text.trim();
        if (trimmed.matches("(?s)\\[[^\\[]*]")) {
            List<Node> items = new ArrayList<>();
            for (String item : trimmed.substring(1, trimmed.length() - 1).split(",", -1)) {
                items.add(parse(item, at));
            }
            return new SequenceNode(Tag.SEQ, true, items, FlowStyle.FLOW, at, at);
        }
        boolean quoted = trimmed.matches("(?s)\".*\"|'.*'");
        String content = quoted ? trimmed.substring(1, trimmed.length() - 1) : trimmed;
        return new ScalarNode(Tag.STR, true, content, quoted ? ScalarStyle.DOUBLE_QUOTED : ScalarStyle.PLAIN, at, at);
    }
}
