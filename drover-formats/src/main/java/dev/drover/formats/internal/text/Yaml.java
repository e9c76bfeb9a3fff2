package dev.drover.formats.internal.text;

import dev.drover.formats.Assets;
import dev.drover.internal.Messages;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.composer.Composer;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.ReaderException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;
import org.snakeyaml.engine.v2.nodes.Node;
import org.snakeyaml.engine.v2.parser.ParserImpl;
import org.snakeyaml.engine.v2.scanner.StreamReader;
import org.snakeyaml.engine.v2.schema.CoreSchema;

/** Parses a YAML file, within limits that keep a wrong one from exhausting the stack or the heap. */
final class Yaml {
    private static final int MAX_CHARACTERS = 32_000_000;

    private static final int MAX_DEPTH = 64;
    private static final int MAX_VALUES = 1_000_000;
    private static final int MAX_ALIASES = 1000;

    /** Finds a no-break or wide space in an indent or after a colon or a dash, outside quotes and comments. */
    private static final Pattern ODD_SPACE = Pattern.compile("(?: *|[^#'\"]*?[:-])([\\p{Zs}&&[^ ]])");

    private Yaml() {}

    static YamlValue read(Assets assets, String path) {
        TextFile file = TextFile.read(assets, path, start -> MAX_CHARACTERS);
        LoadSettings settings = LoadSettings.builder()
                .setSchema(new CoreSchema())
                .setCodePointLimit(MAX_CHARACTERS)
                .setMaxAliasesForCollections(MAX_ALIASES)
                // A token that is longer than the buffer is copied at every refill.
                .setBufferSize(Math.max(16_384, file.text().length() / 16))
                .build();
        LimitedParser parser = new LimitedParser(settings, file.text());
        try {
            if (file.text().length() > MAX_VALUES / 2) {
                // Nodes take hundreds of bytes each, so too many are found before any is made.
                parser.forEachRemaining(event -> {});
                parser = new LimitedParser(settings, file.text());
            }
            Optional<Node> root = new Composer(settings, parser).getSingleNode();
            if (!root.isPresent()) {
                throw file.error(0, "the file is empty; it should start with \"drover: 1\"");
            }
            return new YamlValue(new YamlDocument(file), "the file", root.get());
        } catch (MarkedYamlEngineException wrong) {
            refuseOddSpace(file, YamlValue.lineOf(wrong.getProblemMark()));
            int opened = YamlValue.lineOf(wrong.getContextMark());
            String context = opened == 0 || wrong.getContext() == null
                    ? ""
                    : " (" + wrong.getContext() + " at line " + opened + ")";
            throw file.error(
                    YamlValue.lineOf(wrong.getProblemMark()),
                    "this is not valid YAML: " + wrong.getProblem() + context
                            + "; check brackets, quotes and indentation, which must be spaces");
        } catch (ReaderException wrong) {
            throw file.error(
                    0,
                    "the character " + Messages.quote(new String(Character.toChars(wrong.getCodePoint())))
                            + " is not allowed in YAML; save the file as plain UTF-8 text");
        } catch (YamlEngineException wrong) {
            throw file.error(parser.line, String.valueOf(wrong.getMessage()));
        }
    }

    /** The parser takes such a space for a letter, and so fails on a later line, with no word of the cause. */
    private static void refuseOddSpace(TextFile file, int lastLine) {
        String[] lines = file.text().split("\r\n?|\n", lastLine + 1);
        for (int index = 0; index < Math.min(lastLine, lines.length); index++) {
            Matcher found = ODD_SPACE.matcher(lines[index]);
            if (found.lookingAt()) {
                throw file.error(
                        index + 1,
                        "this line has the character " + Messages.quote(found.group(1))
                                + ", which looks like a space but is none to YAML; type a plain space there");
            }
        }
    }

    private static final class LimitedParser extends ParserImpl {
        private int depth;
        private int values;
        private int line;

        LimitedParser(LoadSettings settings, String text) {
            super(settings, new StreamReader(settings, text));
        }

        @Override
        public Event next() {
            Event event = super.next();
            line = YamlValue.lineOf(event.getStartMark());
            switch (event.getEventId()) {
                case MappingStart, SequenceStart -> {
                    depth++;
                    values++;
                }
                case MappingEnd, SequenceEnd -> depth--;
                default -> values++;
            }
            if (depth > MAX_DEPTH) {
                throw new YamlEngineException(
                        "lists and maps are nested more than " + MAX_DEPTH + " deep; check the brackets");
            }
            if (values > MAX_VALUES) {
                throw new YamlEngineException("the file has more than " + MAX_VALUES
                        + " values; spawn big groups with \"count\" and \"within\"");
            }
            return event;
        }
    }
}
