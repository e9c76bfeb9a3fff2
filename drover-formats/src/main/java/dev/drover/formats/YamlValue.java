package dev.drover.formats;

import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec3;
import dev.drover.state.StateWriter;
import dev.drover.world.Terrain;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.snakeyaml.engine.v2.common.FlowStyle;
import org.snakeyaml.engine.v2.common.ScalarStyle;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.nodes.MappingNode;
import org.snakeyaml.engine.v2.nodes.Node;
import org.snakeyaml.engine.v2.nodes.NodeTuple;
import org.snakeyaml.engine.v2.nodes.ScalarNode;
import org.snakeyaml.engine.v2.nodes.SequenceNode;
import org.snakeyaml.engine.v2.nodes.Tag;

/** A value in a YAML file. It knows its key and its line, so that whatever is wrong with it can be said precisely. */
final class YamlValue {
    /** Library code that is given what was read. */
    interface Use<T> {
        T get() throws BadFileException;
    }

    private static final Pattern NUMBER =
            Pattern.compile("[-+]?([0-9]{1,40}(\\.[0-9]{0,40})?|\\.[0-9]{1,40})([eE][-+]?[0-9]{1,3})?");

    private static final Pattern BOOLEAN = Pattern.compile("true|false|yes|no|on|off", Pattern.CASE_INSENSITIVE);

    private final TextFile file;
    private final String key;
    private final Node node;

    YamlValue(TextFile file, String key, Node node) {
        this.file = file;
        this.key = key;
        this.node = node;
    }

    /** Writes the same for every spelling of a number, and of true or false. */
    static void writeMeaning(String text, StateWriter out) {
        if (NUMBER.matcher(text).matches()) {
            out.putString(new BigDecimal(text).stripTrailingZeros().toString());
        } else {
            out.putString(BOOLEAN.matcher(text).matches() ? String.valueOf(text.matches("(?i)true|yes|on")) : text);
        }
    }

    Node node() {
        return node;
    }

    boolean isList() {
        return node instanceof SequenceNode;
    }

    boolean isMap() {
        return node instanceof MappingNode;
    }

    /** Whether nothing follows its key. */
    boolean isEmpty() {
        return node instanceof ScalarNode scalar
                && scalar.getScalarStyle() == ScalarStyle.PLAIN
                && scalar.getValue().matches("|~|null");
    }

    boolean is(String word) {
        return node instanceof ScalarNode scalar && scalar.getValue().equals(word);
    }

    /** Whether it is a number that is not in quotes. */
    boolean isNumber() {
        return isPlain(NUMBER);
    }

    /** Whether it is true or false, in any of YAML's spellings, and not in quotes. */
    boolean isBoolean() {
        return isPlain(BOOLEAN);
    }

    /** A value that was typed as part of some text: a word, a number, text in quotes or numbers in brackets. */
    static YamlValue typed(TextFile file, String key, String text, Optional<Mark> at) {
        String trimmed = text.trim();
        if (trimmed.matches("(?s)\\[[^\\[]*]")) {
            List<Node> items = new ArrayList<>();
            for (String item : trimmed.substring(1, trimmed.length() - 1).split(",", -1)) {
                items.add(typed(file, key, item, at).node);
            }
            return new YamlValue(file, key, new SequenceNode(Tag.SEQ, true, items, FlowStyle.FLOW, at, at));
        }
        boolean quoted = trimmed.matches("(?s)\".*\"|'.*'");
        String content = quoted ? trimmed.substring(1, trimmed.length() - 1) : trimmed;
        return new YamlValue(
                file,
                key,
                new ScalarNode(Tag.STR, true, content, quoted ? ScalarStyle.DOUBLE_QUOTED : ScalarStyle.PLAIN, at, at));
    }

    /** A part of its own text, as a value for {@code partKey}. */
    YamlValue part(String partKey, String text) {
        return typed(file, partKey, text, node.getStartMark());
    }

    String text() throws BadFileException {
        if (node instanceof ScalarNode scalar && !scalar.getValue().isEmpty()) {
            return scalar.getValue();
        }
        throw mustBe("a word or some text");
    }

    double number() throws BadFileException {
        if (node instanceof ScalarNode scalar
                && NUMBER.matcher(scalar.getValue()).matches()) {
            double number = Double.parseDouble(scalar.getValue()) + 0.0;
            if (!Double.isInfinite(number)) {
                return number;
            }
        }
        throw mustBe("a finite number, such as 2 or 0.5");
    }

    double number(long min, long max) throws BadFileException {
        if (number() < min || number() > max) {
            throw mustBe("from " + min + " to " + max);
        }
        return number();
    }

    long wholeNumber(long min, long max) throws BadFileException {
        if (number(min, max) != Math.rint(number())) {
            throw mustBe("a whole number");
        }
        try {
            return new BigDecimal(text()).longValueExact();
        } catch (ArithmeticException tooBig) {
            throw mustBe("a whole number from " + min + " to " + max);
        }
    }

    boolean bool() throws BadFileException {
        String word = node instanceof ScalarNode scalar ? scalar.getValue().toLowerCase(Locale.ROOT) : "";
        if (!BOOLEAN.matcher(word).matches()) {
            throw mustBe("true or false");
        }
        return word.matches("true|yes|on");
    }

    void requireTrue() throws BadFileException {
        if (!bool()) {
            throw mustBe("true");
        }
    }

    /** One of the named things. {@code what} says what they are, as in "group". */
    <T> T pick(String what, Map<String, T> known) throws BadFileException {
        T picked = known.get(text());
        if (picked == null) {
            throw error("there is no " + what + " " + Messages.quote(text()) + "; "
                    + Messages.suggest(text(), known.keySet()));
        }
        return picked;
    }

    /** A constant that is written in camel case, or as in Java. */
    <E extends Enum<E>> E constant(String what, Class<E> type) throws BadFileException {
        Map<String, E> words = new LinkedHashMap<>();
        for (E constant : type.getEnumConstants()) {
            if (is(constant.name())) {
                return constant;
            }
            words.put(Messages.camelCase(constant.name()), constant);
        }
        return pick(what, words);
    }

    <E extends Enum<E>> List<E> constants(String what, Class<E> type) throws BadFileException {
        List<E> constants = new ArrayList<>();
        for (YamlValue word : oneOrMore()) {
            constants.add(word.constant(what, type));
        }
        return constants;
    }

    List<YamlValue> list() throws BadFileException {
        List<YamlValue> items = new ArrayList<>();
        if (node instanceof SequenceNode sequence) {
            for (Node item : sequence.getValue()) {
                items.add(new YamlValue(file, key, item));
            }
        } else if (!isEmpty()) {
            throw mustBe("a list, in [brackets] or as lines that start with \"- \"");
        }
        return items;
    }

    /** A list, or a single item that stands for a list of one. */
    List<YamlValue> oneOrMore() throws BadFileException {
        return isList() || isEmpty() ? list() : Collections.singletonList(this);
    }

    /** From {@code fewest} to {@code most} numbers. {@code form} shows what is wanted, as in "[x, y]". */
    double[] numbers(String form, int min, int max) throws BadFileException {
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

    /** A missing z is 0. */
    Vec3 point() throws BadFileException {
        if (namesPlace()) {
            return file.places().one(this).position();
        }
        double[] xyz = numbers("a point, [x, y] or [x, y, z]", 2, 3);
        return new Vec3(xyz[0], xyz[1], xyz[2]);
    }

    Vec3 pointOn(Terrain map) throws BadFileException {
        if (!map.bounds().contains(point().x(), point().y())) {
            throw error("this is off the map, which has " + map.width() + " x " + map.height() + " cells of size "
                    + map.cellSize());
        }
        return point();
    }

    List<Vec3> points() throws BadFileException {
        if (namesPlace()) {
            return file.places().route(this);
        }
        List<Vec3> points = new ArrayList<>();
        for (YamlValue point : list()) {
            points.add(point.point());
        }
        return points;
    }

    /** A list of values for {@link #point}; a name stands for every object that has it. */
    List<YamlValue> eachPoint() throws BadFileException {
        List<YamlValue> points = new ArrayList<>();
        for (YamlValue item : namesPlace() ? List.of(this) : list()) {
            if (item.namesPlace()) {
                for (LevelObject object : file.places().all(item)) {
                    points.add(item.part(
                            key,
                            "[" + object.position().x() + ", "
                                    + object.position().y() + ", "
                                    + object.position().z() + "]"));
                }
            } else {
                points.add(item);
            }
        }
        return points;
    }

    Rect rect() throws BadFileException {
        if (namesPlace()) {
            return file.places().one(this).bounds();
        }
        double[] corners = numbers("a rectangle, [x0, y0, x1, y1]", 4, 4);
        return checked(() -> new Rect(corners[0], corners[1], corners[2], corners[3]));
    }

    /** A map whose keys are names of the user's own, in the order of the file. */
    Map<String, YamlValue> entries() throws BadFileException {
        Map<String, YamlValue> entries = new LinkedHashMap<>();
        for (NodeTuple entry : tuples()) {
            YamlValue name = new YamlValue(file, "a key", entry.getKeyNode());
            YamlValue earlier = entries.put(name.text(), new YamlValue(file, name.text(), entry.getValueNode()));
            if (earlier != null) {
                throw name.error("the key " + Messages.quote(name.text()) + " is repeated (it is on line "
                        + earlier.line() + " too); keep only one");
            }
        }
        return entries;
    }

    /** A map that may have only these keys. */
    YamlMap map(String... known) throws BadFileException {
        for (NodeTuple entry : tuples()) {
            YamlValue name = new YamlValue(file, "a key", entry.getKeyNode());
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

    /** Runs library code, and reports a refused argument as a fault of this value. */
    <T> T checked(Use<T> use) throws BadFileException {
        try {
            return use.get();
        } catch (IllegalArgumentException refused) {
            throw error(String.valueOf(refused.getMessage()));
        }
    }

    BadFileException error(String problem) {
        boolean quoted = node instanceof ScalarNode && problem.contains(Messages.quote(written(node, 2)));
        return file.error(line(), quoted ? problem : key + ": " + written(node, 2) + ": " + problem);
    }

    BadFileException mustBe(String wanted) {
        return file.error(
                line(),
                key + " must be " + wanted + ", but is " + (isEmpty() ? "empty" : Messages.quote(written(node, 2))));
    }

    BadFileException missing(String what) {
        return file.error(
                line(), (line() > 0 && !key.equals("the file") ? "this entry of " : "") + key + " needs " + what);
    }

    TextFile file() {
        return file;
    }

    int line() {
        return Yaml.lineOf(node.getStartMark());
    }

    private boolean namesPlace() {
        return node instanceof ScalarNode
                && !isEmpty()
                && !isNumber()
                && file.places().areKnown();
    }

    private boolean isPlain(Pattern form) {
        return node instanceof ScalarNode scalar
                && scalar.getScalarStyle() == ScalarStyle.PLAIN
                && form.matcher(scalar.getValue()).matches();
    }

    private List<NodeTuple> tuples() throws BadFileException {
        if (node instanceof MappingNode mapping) {
            return mapping.getValue();
        }
        if (!isEmpty()) {
            throw mustBe("a map of \"key: value\" entries");
        }
        return Collections.emptyList();
    }

    /** Much as the user wrote it, down to a few levels and items. */
    private static String written(Node node, int levels) {
        if (node instanceof ScalarNode scalar) {
            return scalar.getValue();
        }
        List<String> parts = new ArrayList<>();
        int size = node instanceof SequenceNode list
                ? list.getValue().size()
                : node instanceof MappingNode map ? map.getValue().size() : 0;
        for (int index = 0; index < size && index < 5 && levels > 0; index++) {
            NodeTuple entry = node instanceof MappingNode map ? map.getValue().get(index) : null;
            parts.add(
                    entry == null
                            ? written(((SequenceNode) node).getValue().get(index), levels - 1)
                            : written(entry.getKeyNode(), 0) + ": " + written(entry.getValueNode(), levels - 1));
        }
        if (parts.size() < size) {
            parts.add("...");
        }
        return node instanceof SequenceNode
                ? "[" + String.join(", ", parts) + "]"
                : "{" + String.join(", ", parts) + "}";
    }
}
