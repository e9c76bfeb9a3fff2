package dev.drover.formats;

import static org.assertj.core.api.Assertions.assertThat;

import dev.drover.htn.Brain;
import dev.drover.state.Rng;
import dev.drover.world.Terrain;
import java.io.ByteArrayInputStream;
import java.io.FileInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.Tag;

/** Spoils good files in a few places. A reader must succeed or give our own error, and what it accepts must run. */
@Tag("slow")
class FuzzTest {
    private static final Pattern TOKEN = Pattern.compile("[\\w.-]+|\\S|\\n");
    private static final String[] JUNK = {
        "",
        "0",
        "-1",
        "0.0001",
        "7",
        "1e9",
        "-1e300",
        "1e-300",
        "99999999999999999999",
        ".nan",
        ".inf",
        "null",
        "true",
        "forever",
        "[]",
        "{}",
        "[[1]]",
        "[1, 2]",
        "{a: 1}",
        "\"\"",
        "é",
        "\n",
        "\t",
        "\0",
        ":",
        ",",
        "[",
        "}",
        "&a",
        "*a",
        "&b [*b]",
        "!!binary",
        "<",
        "==",
        "is",
        "not",
        "set",
        "#",
        "@"
    };
    private static final String MAP = "type octile\nheight 3\nwidth 4\nmap\n....\n.@T.\n..W.\n";
    private static final String QUERIES =
            "version 1\n0\ta.map\t4\t3\t0\t0\t3\t0\t3.0\n0\ta.map\t4\t3\t0\t2\t3\t2\t5.8\n";
    private static final String CONDITIONS = """
            drover: 1
            keys: {ammo: 1, luck: 0.5, armed: true, mood: calm, home: {type: point}}
            networks: {a: {task: wait, seconds: 1, when: ["%s"]}}
            """;

    /** Replaces one token by junk or, without any, by another token of the same file. */
    record Edit(int token, Optional<String> junk, int otherToken) {}

    private interface Reading {
        void run() throws BadFileException;
    }

    @Provide
    Arbitrary<List<Edit>> edits() {
        // From a seed, because jqwik's own numbers favour the first few tokens.
        Arbitrary<Integer> token = Arbitraries.longs().map(seed -> new Rng(seed).nextInt(100_000));
        return Combinators.combine(token, Arbitraries.of(JUNK).optional(0.7), token)
                .as(Edit::new)
                .list()
                .ofMinSize(1)
                .ofMaxSize(2);
    }

    @Provide
    Arbitrary<String> scenarios() {
        return Arbitraries.of(
                "door",
                "blockade",
                "hide",
                "flyers",
                "tanks",
                "tower",
                "melee",
                "formation",
                "guard",
                "village",
                "cave");
    }

    @Provide
    Arbitrary<String> networks() {
        return Arbitraries.of("troll", "brains/guard");
    }

    @Provide
    Arbitrary<String> conditions() {
        return Arbitraries.of(
                "ammo >= 2", "luck < 0.7", "not armed", "mood == calm", "home is not set", "ammo != luck");
    }

    @Property(seed = "1", tries = 1500)
    void scenario(@ForAll("scenarios") String name, @ForAll("edits") List<Edit> edits) throws IOException {
        String path = "examples/" + name + ".yaml";
        Assets spoilt = holding(spoil(Files.readString(Path.of(path)), edits));
        succeedsOrSaysWhy(() -> {
            Scenario scenario = Scenario.load(
                    wanted -> wanted.equals(path) ? spoilt.open(path) : new FileInputStream(wanted), path);
            for (int tick = 0; tick < 2; tick++) {
                scenario.step();
            }
        });
    }

    @Property(seed = "1", tries = 1500)
    void network(@ForAll("networks") String name, @ForAll("edits") List<Edit> edits) throws IOException {
        Assets spoilt = holding(spoil(Files.readString(Path.of("examples/" + name + ".yaml")), edits));
        succeedsOrSaysWhy(() -> Networks.loadRole(spoilt, "network.yaml", new NodeRegistry()));
    }

    @Property(seed = "1", tries = 1000)
    void condition(@ForAll("conditions") String condition, @ForAll("edits") List<Edit> edits) {
        Assets spoilt = holding(CONDITIONS.replace("%s", spoil(condition, edits)));
        succeedsOrSaysWhy(() -> new Brain(Networks.load(spoilt, "network.yaml"), new Rng(1)).plan());
    }

    @Property(seed = "1", tries = 1000)
    void movingAi(@ForAll("edits") List<Edit> edits) {
        succeedsOrSaysWhy(() -> MovingAi.readMap(holding(spoil(MAP, edits)), "a.map"));
        succeedsOrSaysWhy(() -> MovingAi.readQueries(holding(spoil(QUERIES, edits)), "a.scen", new Terrain(4, 3)));
    }

    @Property(seed = "1", tries = 1000)
    void level(@ForAll boolean isTiled, @ForAll boolean fromTheSide, @ForAll("edits") List<Edit> edits)
            throws IOException {
        String path = isTiled ? "examples/levels/village.tmx" : "examples/levels/cave.ldtk";
        String walls = isTiled ? "walls" : "Rock";
        Assets spoilt = holding(spoil(Files.readString(Path.of(path)), edits));
        succeedsOrSaysWhy(() -> Level.read(spoilt, path)
                .build(fromTheSide ? LevelSettings.fromTheSide(walls) : LevelSettings.fromAbove(walls)));
    }

    private static void succeedsOrSaysWhy(Reading reading) {
        try {
            reading.run();
        } catch (BadFileException refused) {
            assertThat(refused.getMessage())
                    .containsPattern("(?s)^.+(:\\d+)?: .{10}")
                    .doesNotContain("java.", "Exception");
        }
    }

    private static String spoil(String good, List<Edit> edits) {
        String text = good.replaceAll("(?m)(^| )#.*", "");
        for (Edit edit : edits) {
            List<MatchResult> tokens = TOKEN.matcher(text).results().toList();
            MatchResult token = tokens.get(edit.token() % tokens.size());
            text = text.substring(0, token.start())
                    + edit.junk()
                            .orElse(tokens.get(edit.otherToken() % tokens.size())
                                    .group())
                    + text.substring(token.end());
        }
        return text;
    }

    private static Assets holding(String text) {
        return path -> new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8));
    }
}
