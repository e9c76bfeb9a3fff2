package dev.drover.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.drover.formats.internal.OutputFile;
import dev.drover.sim.Simulation;
import dev.drover.state.Save;
import dev.drover.world.Terrain;
import java.io.ByteArrayInputStream;
import java.io.FileInputStream;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SavesTest {
    private static final String SCENE = """
            drover: 1
            map: {file: yard.map}
            duration: 2
            kinds: {man: {radius: 0.4, speed: 2, returnToPlace: true}}
            groups: [{name: blue, kind: man, at: [[1, 1]], brain: man.yaml}]
            """;
    private static final String MAP = "type octile\nheight 2\nwidth 4\nmap\n....\n...@\n";
    private static final String BRAIN = "drover: 1\nnetworks: {man: {task: wait, seconds: 3}}\n";

    @TempDir
    Path folder;

    /** Stored saves hold this, so it never changes. */
    @Test
    void theOriginOfAScenarioIsPinned() throws IOException {
        assertThat(origin(SCENE, MAP, BRAIN)).isEqualTo("scenario 92318c540d85cf61");
    }

    @Test
    void aScenarioThatIsOnlyWrittenOtherwiseOrRunsLongerIsTheSame() throws IOException {
        String rewritten = "\uFEFF# The yard\r\n"
                + SCENE.replace("radius: 0.4, speed: 2", "speed: 2.0, \"radius\": .40")
                        .replace("true", "yes")
                        .replace("duration: 2", "duration: 60")
                        .replace("yard.map", "cour é.map")
                        .replace("\n", "\r\n");

        assertThat(origin(rewritten, MAP.replace("\n", "\r\n"), BRAIN + "# The end\n"))
                .isEqualTo(origin(SCENE, MAP, BRAIN));
    }

    @Test
    void aChangeToTheScenarioItsMapOrANetworkMakesAnother() throws IOException {
        assertThat(List.of(
                        origin(SCENE, MAP, BRAIN),
                        origin(SCENE + "seed: 2", MAP, BRAIN),
                        origin(SCENE + "orders: [{who: blue, time: 1, moveTo: [2, 1]}]", MAP, BRAIN),
                        origin(SCENE, MAP.replace('@', '.'), BRAIN),
                        origin(SCENE, MAP, BRAIN.replace('3', '4'))))
                .doesNotHaveDuplicates();
    }

    @Test
    void aFileIsReplacedWholeAndAFailureLeavesNothingBehind() throws IOException {
        Path path = Files.writeString(folder.resolve("slot.save"), "old");
        Save save = new Save("yard", new Simulation(new Terrain(4, 4)).snapshot());

        SaveFile.write(path, save);
        assertThatThrownBy(() -> SaveFile.write(folder.resolve("missing/slot.save"), save))
                .hasMessageContaining("its folder does not exist");

        assertThat(SaveFile.read(FileInputStream::new, path.toString())).isEqualTo(save);
        try (Stream<Path> files = Files.list(folder)) {
            assertThat(files).containsExactly(path);
        }
    }

    @Test
    void theDraftOfAKilledProgramIsClearedAndOneThatIsBeingWrittenIsNot() throws IOException {
        Files.writeString(folder.resolve(".drover-" + UUID.randomUUID() + ".part"), "half a save");
        Path notADraft = Files.writeString(folder.resolve(".drover-notes.part"), "the user's");
        Path inUse = folder.resolve(".drover-" + UUID.randomUUID() + ".part");
        OutputFile other = new OutputFile(folder.resolve("other.csv"));

        try (FileChannel writer = FileChannel.open(inUse, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
            writer.lock();
            SaveFile.write(folder.resolve("slot.save"), new Save("yard", new Simulation(new Terrain(4, 4)).snapshot()));
        }
        other.keep();

        try (Stream<Path> files = Files.list(folder)) {
            assertThat(files)
                    .containsExactlyInAnyOrder(
                            notADraft, inUse, folder.resolve("slot.save"), folder.resolve("other.csv"));
        }
    }

    private static String origin(String scene, String map, String brain) throws IOException {
        Assets assets =
                path -> new ByteArrayInputStream((path.endsWith(".map") ? map : path.equals("man.yaml") ? brain : scene)
                        .getBytes(StandardCharsets.UTF_8));
        return Scenario.load(assets, "scene.yaml").save().origin();
    }
}
