package dev.drover.formats;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.drover.internal.Messages;
import java.io.ByteArrayInputStream;
import java.io.FileInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.snakeyaml.engine.v2.api.Load;
import org.snakeyaml.engine.v2.api.LoadSettings;

/**
 * Puts a word that nobody knows into every map and every text of a file, and compares what the schema and the reader
 * would rather have.
 */
class SchemaTest {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final String STRANGER = "qqqqqqqqqqqqqqqqqqqqqqqq";
    private static final Path SAMPLES = Path.of("drover-formats/src/test/resources");

    @Test
    void everyExampleFitsItsSchema() throws IOException {
        try (Stream<Path> examples = Files.walk(Path.of("examples"))) {
            for (Path file :
                    examples.filter(path -> path.toString().endsWith(".yaml")).toList()) {
                JsonNode tree = tree(file);
                assertThat(compile(schema(tree.has("networks") ? "network" : "scenario"))
                                .validate(tree))
                        .as("%s", file)
                        .isEmpty();
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"scenario", "network"})
    void aSchemaHasTheKeysAndTheWordsOfItsReader(String format) throws IOException {
        JsonNode schema = schema(format);
        Map<String, Set<String>> read = new TreeMap<>();
        probe(SAMPLES.resolve("every-" + format + ".yaml"), compile(schema), read);
        if (format.equals("scenario")) {
            probe(Path.of("examples/cave.yaml"), compile(schema), read);
        }
        Map<String, Set<String>> offered = new TreeMap<>();
        for (String place : placesIn(schema, "")) {
            JsonNode part = schema.at(place);
            if (part.path("additionalProperties").isBoolean()) {
                offered.put(
                        place + "/additionalProperties",
                        plain(part.path("properties").properties().stream().map(Map.Entry::getKey)));
            } else if (read.containsKey(place + "/enum")) {
                offered.put(
                        place + "/enum", plain(part.path("enum").valueStream().map(JsonNode::asText)));
            }
        }
        assertThat(read).containsOnlyKeys(offered.keySet());
        offered.forEach((place, words) -> assertThat(read.get(place)).as(place).containsExactlyElementsOf(words));
    }

    @Test
    void theNetworkSchemaOffersEveryStandardNode() throws IOException {
        NodeRegistry standard = new NodeRegistry();
        JsonNode schema = schema("network");
        Map.of(
                        "task",
                        standard.table.tasks,
                        "decorator",
                        standard.table.decorators,
                        "service",
                        standard.table.services,
                        "sense",
                        standard.table.senses,
                        "scorer",
                        standard.table.scorers)
                .forEach((key, known) -> assertThat(schema.findValues("properties").stream()
                                .flatMap(all -> all.findValues(key).stream())
                                .flatMap(choice -> choice.at("/anyOf/0/enum").valueStream())
                                .map(JsonNode::asText)
                                .distinct())
                        .containsExactlyInAnyOrderElementsOf(known.keySet()));
    }

    /** Notes, by the place in the schema that refuses the stranger, what the reader lists there. */
    private static void probe(Path file, Schema schema, Map<String, Set<String>> read) throws IOException {
        JsonNode clean = tree(file);
        assertThat(complaint(file, clean)).isEmpty();
        assertThat(schema.validate(clean)).isEmpty();
        for (String place : placesIn(clean, "")) {
            JsonNode changed = withStranger(clean, JsonPointer.compile(place));
            for (com.networknt.schema.Error error : schema.validate(changed)) {
                Matcher listed = Pattern.compile("(?:use one of:|must be) (.*?)(, but is .*| \\(.*)?$")
                        .matcher(complaint(file, changed));
                if (error.getKeyword().equals(clean.at(place).isObject() ? "additionalProperties" : "enum")) {
                    assertThat(listed.find())
                            .as("%s: %s", place, complaint(file, changed))
                            .isTrue();
                    read.computeIfAbsent(error.getSchemaLocation().getFragment().toString(), fresh -> new TreeSet<>())
                            .addAll(plain(Stream.of(listed.group(1).split(", | or "))));
                }
            }
        }
    }

    private static JsonNode withStranger(JsonNode clean, JsonPointer place) {
        JsonNode copy = clean.deepCopy();
        if (copy.at(place) instanceof ObjectNode map) {
            map.put(STRANGER, 1);
        } else if (copy.at(place).isTextual() && copy.at(place.head()) instanceof ObjectNode map) {
            map.put(place.last().getMatchingProperty(), STRANGER);
        } else if (copy.at(place).isTextual()) {
            ((ArrayNode) copy.at(place.head())).set(place.last().getMatchingIndex(), STRANGER);
        }
        return copy;
    }

    /**
     * Constants may be written in either of two ways, and only a branch of "random" may have a weight, which a schema
     * cannot tell.
     */
    private static Set<String> plain(Stream<String> words) {
        return words.map(word -> word.matches("[A-Z_]+") ? Messages.camelCase(word) : word)
                .filter(word -> !word.equals("weight"))
                .collect(Collectors.toCollection(TreeSet::new));
    }

    private static String complaint(Path file, JsonNode tree) {
        Assets assets = path -> path.equals(file.toString())
                ? new ByteArrayInputStream(JSON.writeValueAsBytes(tree))
                : new FileInputStream(path);
        try {
            Objects.requireNonNull(
                    tree.has("networks")
                            ? Networks.load(assets, file.toString())
                            : Scenario.load(assets, file.toString()));
            return "";
        } catch (BadFileException refused) {
            return refused.getMessage();
        }
    }

    private static List<String> placesIn(JsonNode node, String place) {
        List<String> places = new ArrayList<>(List.of(place));
        node.properties().forEach(entry -> places.addAll(placesIn(entry.getValue(), place + "/" + entry.getKey())));
        for (int index = 0; node.isArray() && index < node.size(); index++) {
            places.addAll(placesIn(node.get(index), place + "/" + index));
        }
        return places;
    }

    private static JsonNode tree(Path yaml) throws IOException {
        return JSON.valueToTree(new Load(LoadSettings.builder().build()).loadFromString(Files.readString(yaml)));
    }

    private static JsonNode schema(String format) throws IOException {
        return JSON.readTree(Files.readString(Path.of("schemas", format + ".schema.json")));
    }

    private static Schema compile(JsonNode schema) {
        return SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_7).getSchema(schema);
    }
}
