package dev.drover.formats;

import static org.assertj.core.api.Assertions.assertThat;

import dev.drover.sim.SimulationSettings;
import dev.drover.state.Save;
import java.io.FileInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

@Execution(ExecutionMode.CONCURRENT)
class ExamplesTest {
    private static final String HASHES = "examples/hashes.csv";

    /** These have thousands of agents, and take most of the time. */
    private static final List<String> LARGE = List.of("horde.yaml", "legion.yaml", "siege.yaml");

    static Stream<String> smallExamples() throws IOException {
        return pinnedLines(false);
    }

    static Stream<String> largeExamples() throws IOException {
        return pinnedLines(true);
    }

    @ParameterizedTest
    @MethodSource("smallExamples")
    void aSmallExampleThatIsSavedAndResumedOnOtherThreadsHasItsPinnedHashes(String line) throws IOException {
        assertThat(play(nameIn(line))).as("the line in %s", HASHES).isEqualTo(line);
    }

    @Tag("slow")
    @ParameterizedTest
    @MethodSource("largeExamples")
    void aLargeExampleThatIsSavedAndResumedOnOtherThreadsHasItsPinnedHashes(String line) throws IOException {
        assertThat(play(nameIn(line))).as("the line in %s", HASHES).isEqualTo(line);
    }

    @Test
    void everyScenarioAmongTheExamplesIsPinned() throws IOException {
        String pinned = Files.readString(Path.of(HASHES));
        try (Stream<Path> files = Files.list(Path.of("examples"))) {
            for (Path file :
                    files.filter(path -> path.toString().endsWith(".yaml")).toList()) {
                assertThat(pinned.contains("\n" + file.getFileName() + ","))
                        .as("%s", file)
                        .isEqualTo(!Files.readString(file).contains("\nnetworks:"));
            }
        }
    }

    private static Stream<String> pinnedLines(boolean large) throws IOException {
        return Files.readAllLines(Path.of(HASHES)).stream()
                .skip(1)
                .filter(line -> LARGE.contains(nameIn(line)) == large);
    }

    private static String nameIn(String line) {
        return line.substring(0, line.indexOf(','));
    }

    /**
     * Returns the example's name and its two hashes. Those that are pinned come from unbroken runs on one thread. That
     * of the {@link Trajectory} changes only with behaviour, and that of the final state changes with what is saved
     * too. Say why in the commit that updates either.
     */
    private static String play(String name) throws IOException {
        ExecutorService executor = Executors.newCachedThreadPool();
        try {
            byte[] save = null;
            Trajectory trajectory = new Trajectory();
            List<Integer> threadCounts = List.of(1, 4, 2);
            for (int leg = 0; leg < threadCounts.size(); leg++) {
                Scenario scenario = Scenario.load(
                        FileInputStream::new,
                        "examples/" + name,
                        SimulationSettings.DEFAULTS.withThreads(executor, threadCounts.get(leg)));
                if (save != null) {
                    scenario.restore(Save.fromBytes(save));
                }
                while (scenario.simulation().ticks() < scenario.totalTicks() * (leg + 1) / threadCounts.size()) {
                    scenario.step();
                    trajectory.add(scenario.simulation());
                }
                save = scenario.save().toBytes();
            }
            HexFormat hex = HexFormat.of();
            return String.join(
                    ",",
                    name,
                    hex.toHexDigits(Save.fromBytes(save).snapshot().hash()),
                    hex.toHexDigits(trajectory.hash()));
        } finally {
            executor.shutdown();
        }
    }
}
