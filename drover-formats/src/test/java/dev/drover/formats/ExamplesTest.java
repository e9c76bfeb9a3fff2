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
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

@Execution(ExecutionMode.CONCURRENT)
class ExamplesTest {
    private static final String HASHES = "examples/hashes.csv";

    /**
     * The hashes are those of unbroken runs on one thread. That of the {@link Trajectory} changes only with behaviour, and that
     * of the final state changes with what is saved too. Say why in the commit that updates either.
     */
    @ParameterizedTest
    @CsvFileSource(files = HASHES, numLinesToSkip = 1)
    void anExampleThatIsSavedAndResumedOnOtherThreadsHasItsPinnedHashes(
            String name, String stateHash, String trajectoryHash) throws IOException {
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
            assertThat(String.join(
                            ",",
                            name,
                            hex.toHexDigits(Save.fromBytes(save).snapshot().hash()),
                            hex.toHexDigits(trajectory.hash())))
                    .as("the line in %s", HASHES)
                    .isEqualTo(String.join(",", name, stateHash, trajectoryHash));
        } finally {
            executor.shutdown();
        }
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
}
