package dev.drover.formats.internal.text;

import dev.drover.internal.Messages;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.snakeyaml.engine.v2.common.ScalarStyle;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.nodes.MappingNode;
import org.snakeyaml.engine.v2.nodes.Node;
import org.snakeyaml.engine.v2.nodes.NodeTuple;
import org.snakeyaml.engine.v2.nodes.ScalarNode;
import org.snakeyaml.engine.v2.nodes.SequenceNode;

/** A value in a YAML file. It knows its key and its line, so that an error can name them. */
public final class YamlValue {
    private final YamlDocument document;
    private final String key;
    private final Node node;

    YamlValue(YamlDocument document, String key, Node node) {
        this.document = document;
        this.key = key;
        this.node = node;
    }

    public Node node() {
        return node;
    }

    public boolean isList() {
        return node instanceof SequenceNode;
    }

    public boolean isMap() {
        return node instanceof MappingNode;
    }

    /** Tells whether nothing follows the key. */
    public boolean isEmpty() {
        return node instanceof ScalarNode scalar
                && scalar.getScalarStyle() == ScalarStyle.PLAIN
                && scalar.getValue().matches("|~|null");
    }

    public boolean is(String word) {
        return node instanceof ScalarNode scalar && scalar.getValue().equals(word);
    }

    /** Tells whether the value is a number that is not in quotes. */
    public boolean isNumber() {
        return isPlain(YamlScalars.NUMBER);
    }

    /** Tells whether the value is true or false, in any of YAML's spellings, and not in quotes. */
    public boolean isBoolean() {
        return isPlain(YamlScalars.BOOLEAN);
    }

    /** Parses a value that comes from no YAML file, such as an argument of the command. Its errors have no line. */
    public static YamlValue parse(TextFile source, String key, String text) {
        return new YamlValue(new YamlDocument(source), key, YamlScalars.parse(text, Optional.empty()));
    }

    /** Parses a part of this value's text as a value of {@code partKey} on the same line. */
    public YamlValue part(String partKey, String text) {
        return new YamlValue(document, partKey, YamlScalars.parse(text, node.getStartMark()));
    }

    public String text() {
        if (node instanceof ScalarNode scalar && !scalar.getValue().isEmpty()) {
            return scalar.getValue();
        }
        throw mustBe("a word or some text");
    }

    public double number() {
        if (node instanceof ScalarNode scalar
                && YamlScalars.NUMBER.matcher(scalar.getValue()).matches()) {
            double number = Double.parseDouble(scalar.getValue()) + 0.0;
            if (!Double.isInfinite(number)) {
                return number;
            }
        }
        throw mustBe("a finite number, such as 2 or 0.5");
    }

    public double number(long min, long max) {
        if (number() < min || number() > max) {
            throw mustBe("from " + min + " to " + max);
        }
        return number();
    }

    public long wholeNumber(long min, long max) {
        if (number(min, max) != Math.rint(number())) {
            throw mustBe("a whole number");
        }
        try {
            return new BigDecimal(text()).longValueExact();
        } catch (ArithmeticException tooBig) {
            throw mustBe("a whole number from " + min + " to " + max);
        }
    }

    public boolean bool() {
        String word = node instanceof ScalarNode scalar ? scalar.getValue().toLowerCase(Locale.ROOT) : "";
        if (!YamlScalars.BOOLEAN.matcher(word).matches()) {
            throw mustBe("true or false");
        }
        return word.matches("true|yes|on");
    }

    public void requireTrue() {
        if (!bool()) {
            throw mustBe("true");
        }
    }

    /** Looks the value up by name. {@code what} says what the names stand for, as in "group". */
    public <T> T pick(String what, Map<String, T> known) {
        T picked = known.get(text());
        if (picked == null) {
            throw error("there is no " + what + " " + Messages.quote(text()) + "; "
                    + Messages.suggest(text(), known.keySet()));
        }
        return picked;
    }

    /** Reads a constant that is written in camel case, or as in Java. */
    public <E extends Enum<E>> E constant(String what, Class<E> type) {
        Map<String, E> words = new LinkedHashMap<>();
        for (E constant : type.getEnumConstants()) {
            if (is(constant.name())) {
                return constant;
            }
            words.put(Messages.camelCase(constant.name()), constant);
        }
        return pick(what, words);
    }

    public <E extends Enum<E>> List<E> constants(String what, Class<E> type) {
        List<E> constants = new ArrayList<>();
        for (YamlValue word : oneOrMore()) {
            constants.add(word.constant(what, type));
        }
        return constants;
    }

    public List<YamlValue> list() {
        List<YamlValue> items = new ArrayList<>();
        if (node instanceof SequenceNode sequence) {
            for (Node item : sequence.getValue()) {
                items.add(new YamlValue(document, key, item));
            }
        } else if (!isEmpty()) {
            throw mustBe("a list, in [brackets] or as lines that start with \"- \"");
        }
        return items;
    }

    /** Reads a list, or a single item that stands for a list of one. */
    public List<YamlValue> oneOrMore() {
        return isList() || isEmpty() ? list() : Collections.singletonList(this);
    }

    /**
     * Reads {@code min} to {@code max} numbers, padded with zeros. {@code form} shows what is wanted, as in "[x, y]".
     */
    public double[] numbers(String form, int min, int max) {
        List<YamlValue> items = isList() ? list() : Collections.emptyList();
        if (items.size() < min || items.size() > max) {
            throw mustBe(form);
        }
        double[] numbers = new double[max];
        for (int index = 0; index < items.size(); index++) {
            numbers[index] = items.get(index).number(-1_000_000_000_000L, 1_000_000_000_000L);
        }
        return numbers;
    }

    /** Reads a map whose keys are the user's own names, in the order of the file. */
    public Map<String, YamlValue> entries() {
        Map<String, YamlValue> entries = new LinkedHashMap<>();
        for (NodeTuple entry : tuples()) {
            YamlValue name = new YamlValue(document, "a key", entry.getKeyNode());
            YamlValue earlier = entries.put(name.text(), new YamlValue(document, name.text(), entry.getValueNode()));
            if (earlier != null) {
                throw name.error("the key " + Messages.quote(name.text()) + " is repeated (it is on line "
                        + earlier.line() + " too); keep only one");
            }
        }
        return entries;
    }

    /** Reads a map that may have only these keys. */
    public YamlMap map(String... known) {
        for (NodeTuple entry : tuples()) {
            YamlValue name = new YamlValue(document, "a key", entry.getKeyNode());
            if (!Arrays.asList(known).contains(name.text())) {
                String fix = name.text().matches("[0-9]+")
                        ? "write decimals with a point, as in 0.4"
                        : name.text().contains(":")
                                ? "put a space after the colon"
                                : Messages.suggest(name.text(), Arrays.asList(known));
                throw name.error("unknown key " + Messages.quote(name.text()) + " in " + key + "; " + fix);
            }
        }
        return new YamlMap(this, entries());
    }

    /** Runs library code, and reports an {@link IllegalArgumentException} as a mistake in this value. */
    public <T> T checked(Supplier<T> use) {
        try {
            return use.get();
        } catch (IllegalArgumentException refused) {
            throw error(String.valueOf(refused.getMessage()));
        }
    }

    public ReadException error(String problem) {
        boolean quoted = node instanceof ScalarNode && problem.contains(Messages.quote(YamlExcerpt.of(node)));
        return quoted ? file().error(line(), problem) : error(YamlExcerpt.of(node), problem);
    }

    /** Makes an error that shows other text in place of the value. */
    public ReadException error(String shown, String problem) {
        return file().error(line(), key + ": " + shown + ": " + problem);
    }

    public ReadException mustBe(String wanted) {
        return file().error(
                        line(),
                        key + " must be " + wanted + ", but is "
                                + (isEmpty() ? "empty" : Messages.quote(YamlExcerpt.of(node))));
    }

    public ReadException missing(String what) {
        return file().error(
                        line(),
                        (line() > 0 && !key.equals("the file") ? "this entry of " : "") + key + " needs " + what);
    }

    public TextFile file() {
        return document.file;
    }

    public int line() {
        return lineOf(node.getStartMark());
    }

    static int lineOf(Optional<Mark> mark) {
        return mark.isPresent() ? mark.get().getLine() + 1 : 0;
    }

    /** From now on, any value of this file may name one of these places in place of coordinates. */
    public void usePlaces(PlaceNames places) {
        document.places = places;
    }

    /** Returns where to look this value up if it is the name of a place, and null otherwise. */
    public @Nullable PlaceNames places() {
        return node instanceof ScalarNode && !isEmpty() && !isNumber() ? document.places : null;
    }

    private boolean isPlain(Pattern form) {
        return node instanceof ScalarNode scalar
                && scalar.getScalarStyle() == ScalarStyle.PLAIN
                && form.matcher(scalar.getValue()).matches();
    }

    private List<NodeTuple> tuples() {
        if (node instanceof MappingNode mapping) {
            return mapping.getValue();
        }
        if (!isEmpty()) {
            throw mustBe("a map of \"key: value\" entries");
        }
        return Collections.emptyList();
    }
}
