package dev.drover.formats;

import static org.assertj.core.api.Assertions.assertThat;

import dev.drover.geometry.Angles;
import dev.drover.geometry.Vec3;
import dev.drover.sim.Simulation;
import dev.drover.state.Save;
import java.io.FileInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What a released version wrote or read must open in this one. The files in {@code released} never change. */
class ReleasedFilesTest {
    private static final Assets DISK = FileInputStream::new;

    static List<Path> scenariosAndNetworks() throws IOException {
        return released(".yaml");
    }

    static List<Path> saves() throws IOException {
        return released(".save").stream()
                .filter(file -> file.getParent().endsWith("saves"))
                .toList();
    }

    @ParameterizedTest
    @MethodSource("scenariosAndNetworks")
    void aScenarioOrNetworkOpens(Path file) throws IOException {
        if (Files.readString(file).contains("\nnetworks:")) {
            assertThat(Networks.loadRole(DISK, slashed(file)).domain().networks())
                    .isNotEmpty();
        } else {
            Scenario scenario = Scenario.load(DISK, slashed(file));
            scenario.step();
            assertThat(scenario.simulation().count()).isPositive();
        }
    }

    @ParameterizedTest
    @MethodSource("saves")
    void aSaveOpensWithEveryAgentAsItWasAndPlaysOn(Path file) throws IOException {
        String name = file.getFileName().toString().replace(".save", "");
        Scenario scenario = Scenario.load(
                DISK, slashed(file.getParent().resolveSibling("files").resolve(name + ".yaml")));
        Save save = SaveFile.read(DISK, slashed(file));
        scenario.restore(save);

        Simulation simulation = scenario.simulation();

        Map<Integer, String[]> traced = Files.readAllLines(file.resolveSibling(name + ".csv")).stream()
                .skip(1)
                .map(row -> row.split(",", -1))
                .collect(Collectors.toMap(row -> Integer.valueOf(row[1]), row -> row));
        assertThat(simulation.agents()).hasSize(traced.size()).allSatisfy(agent -> {
            String[] row = traced.get(scenario.numberOf(agent));
            Vec3 position =
                    new Vec3(Double.parseDouble(row[2]), Double.parseDouble(row[3]), Double.parseDouble(row[4]));
            assertThat(simulation.ticks()).hasToString(row[0]);
            assertThat(simulation.position(agent).distanceTo(position)).isLessThan(1e-5);
            assertThat(Math.abs(Angles.wrap(simulation.heading(agent) - Double.parseDouble(row[5]))))
                    .isLessThan(1e-5);
            assertThat(simulation.status(agent).name()).isEqualToIgnoringCase(row[6]);
        });

        List<Vec3> before =
                simulation.agents().stream().map(simulation::position).toList();
        for (int tick = 0; tick < 90; tick++) {
            scenario.step();
        }
        assertThat(simulation.agents().stream().map(simulation::position).toList())
                .isNotEqualTo(before);
    }

    private static List<Path> released(String ending) throws IOException {
        try (Stream<Path> files = Files.walk(Path.of("released"))) {
            return files.filter(file -> file.toString().endsWith(ending))
                    .sorted()
                    .toList();
        }
    }

    private static String slashed(Path file) {
        return file.toString().replace('\\', '/');
    }
}
