package dev.drover.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.drover.body.Status;
import dev.drover.formats.Assets;
import dev.drover.formats.Networks;
import dev.drover.formats.Scenario;
import dev.drover.htn.Brain;
import dev.drover.state.Rng;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Compiles and runs every Java block of the docs, and loads every scenario in them. A whole class is only
 * compiled, unless it has a main method and says what that prints.
 */
class DocsTest {
    private static final Pattern PRINTS = Pattern.compile("// prints (.*)");

    private static final Pattern PROGRAM = Pattern.compile("\nclass (\\w+) .*void main\\(", Pattern.DOTALL);
    private static final Pattern LINK = Pattern.compile("]\\((?!https?:)([^)#]*)(?:#([^)]*))?\\)");

    @TempDir
    Path folder;

    static Stream<Arguments> javaBlocks() throws IOException {
        return blocks("java");
    }

    static Stream<Arguments> scenarioBlocks() throws IOException {
        return blocks("yaml");
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("javaBlocks")
    void aJavaBlockPrintsWhatItSays(Path page, String block) throws IOException, ReflectiveOperationException {
        String imports = Stream.of(
                        "body",
                        "camera",
                        "crowd",
                        "debug",
                        "formats",
                        "geometry",
                        "htn",
                        "htn.standard",
                        "maneuver",
                        "nav",
                        "projectile",
                        "rail",
                        "replay",
                        "sim",
                        "tasks",
                        "senses",
                        "state",
                        "world")
                .map(name -> "import dev.drover." + name + ".*;")
                .collect(Collectors.joining());
        boolean isWholeClass = block.startsWith("import ") && block.contains("\nclass ");
        int code = block.startsWith("import ") ? block.indexOf("\n\n") : 0;
        Path source = Files.writeString(
                folder.resolve("Block.java"),
                isWholeClass
                        ? block
                        : block.substring(0, code) + imports
                                + "import static dev.drover.htn.Nodes.*; import java.util.*; import java.util.function.*; public class Block { public static void run() throws Exception {\n"
                                + block.substring(code) + "}}");
        ByteArrayOutputStream said = new ByteArrayOutputStream();
        int status = ToolProvider.getSystemJavaCompiler()
                .run(null, said, said, "-proc:none", "-cp", System.getProperty("java.class.path"), source.toString());
        assertThat(status)
                .as("%s: %s", page, said.toString(StandardCharsets.UTF_8))
                .isZero();
        Matcher program = PROGRAM.matcher(block);
        if (isWholeClass && !(program.find() && PRINTS.matcher(block).find())) {
            return;
        }
        said.reset();
        PrintStream console = System.out;
        try (URLClassLoader loader = new URLClassLoader(
                new URL[] {folder.toUri().toURL()}, getClass().getClassLoader())) {
            System.setOut(new PrintStream(said, true, StandardCharsets.UTF_8));
            Method start = isWholeClass
                    ? loader.loadClass(program.group(1)).getMethod("main", String[].class)
                    : loader.loadClass("Block").getMethod("run");
            start.setAccessible(true);
            start.invoke(null, isWholeClass ? new Object[] {new String[0]} : new Object[0]);
        } finally {
            System.setOut(console);
        }
        assertThat(said.toString(StandardCharsets.UTF_8).lines())
                .isNotEmpty()
                .isEqualTo(PRINTS.matcher(block)
                        .results()
                        .map(line -> line.group(1))
                        .toList());
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("scenarioBlocks")
    void aScenarioBlockRunsAndANetworkBlockHasAPlan(Path page, String block) throws IOException {
        Assets text = path -> new ByteArrayInputStream(block.getBytes(StandardCharsets.UTF_8));
        if (block.contains("networks:")) {
            assertThat(new Brain(Networks.load(text, page.toString()), new Rng(1))
                            .plan()
                            .plan())
                    .isPresent();
            return;
        }
        Scenario scenario = Scenario.load(text, page.toString());
        while (!scenario.isOver()) {
            scenario.step();
        }
        assertThat(scenario.simulation().count(Status.ARRIVED)).isPositive();
    }

    @Test
    void everyLinkLeadsToAFileAndAHeadingThatExist() throws IOException {
        List<String> dead = new ArrayList<>();
        for (Path page : pages()) {
            for (MatchResult link :
                    LINK.matcher(Files.readString(page)).results().toList()) {
                Path target = link.group(1).isEmpty() ? page : page.resolveSibling(link.group(1));
                if (!Files.exists(target)
                        || (link.group(2) != null && !anchorsOf(target).contains(link.group(2)))) {
                    dead.add(page + ": " + link.group());
                }
            }
        }
        assertThat(dead).isEmpty();
    }

    /** As GitHub makes them of the headings. */
    private static List<String> anchorsOf(Path page) throws IOException {
        return Files.readAllLines(page).stream()
                .filter(line -> line.startsWith("#"))
                .map(line -> line.replaceFirst("#+ ", "")
                        .toLowerCase(Locale.ROOT)
                        .replaceAll("[^\\w -]", "")
                        .replace(' ', '-'))
                .toList();
    }

    private static List<Path> pages() throws IOException {
        try (Stream<Path> docs = Files.list(Path.of("docs"))) {
            return Stream.concat(
                            Stream.of("README.md", "CHANGELOG.md", "CONTRIBUTING.md", "samples/README.md")
                                    .map(Path::of),
                            docs.filter(path -> path.toString().endsWith(".md")))
                    .toList();
        }
    }

    private static Stream<Arguments> blocks(String language) throws IOException {
        List<Arguments> blocks = new ArrayList<>();
        for (Path page : pages()) {
            Pattern.compile("```" + language + "\\R(.*?)```", Pattern.DOTALL)
                    .matcher(Files.readString(page))
                    .results()
                    .forEach(block -> blocks.add(Arguments.of(page, block.group(1))));
        }
        return blocks.stream();
    }
}
