package dev.drover.formats;

import static dev.drover.formats.MemoryLevels.layer;
import static dev.drover.formats.MemoryLevels.picture;
import static dev.drover.formats.MemoryLevels.property;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.drover.formats.internal.text.TextFile;
import dev.drover.world.Cell;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The files that a level names, and those that are mistaken for one. */
class LevelFilesTest {
    private static final LevelSettings WALLS = LevelSettings.fromAbove("walls");

    private final MemoryLevels files = new MemoryLevels();

    @Test
    void aTilesetInAnotherFolderIsFoundInAJar(@TempDir Path folder) throws IOException {
        Path jar = folder.resolve("game.jar");
        try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(jar))) {
            out.putNextEntry(new ZipEntry("maps/a.tmx"));
            out.write(MemoryLevels.map(
                            "", "<tileset firstgid='1' source='./../sets/a.tsx'/>" + layer("walls", "1,2,0,0,0,0"))
                    .getBytes(StandardCharsets.UTF_8));
            out.putNextEntry(new ZipEntry("sets/a.tsx"));
            out.write(("<tileset><tile id='1'>" + property("collides", "true") + "</tile></tileset>")
                    .getBytes(StandardCharsets.UTF_8));
        }
        try (URLClassLoader loader = new URLClassLoader(new URL[] {jar.toUri().toURL()}, null)) {
            Level level = Level.read(loader::getResourceAsStream, "maps/a.tmx");

            assertThat(picture(level.build(WALLS.withWallsWhere("collides")))).isEqualTo(".#./...");
        }
    }

    @ParameterizedTest
    @CsvSource({
        "a/b/m.tmx, ../../t.tsx, t.tsx",
        "m.tmx, ../t.tsx, ../t.tsx",
        "./m.tmx, ../t.tsx, ../t.tsx",
        "../m.tmx, ../t.tsx, ../../t.tsx",
        "/a/m.tmx, ..\\s\\t.tsx, /s/t.tsx",
        "C:\\a\\b\\m.tmx, ../t.tsx, C:\\a\\t.tsx"
    })
    void aPathCountsFromTheFileThatNamesIt(String owner, String named, String expected) {
        assertThat(new TextFile(owner, "").resolve(named)).isEqualTo(expected);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<tileset firstgid='1' source='gone.x'/>",
                "<objectgroup><object template='gone.x'/></objectgroup>"
            })
    void aMissingFileIsRefusedByNameUnlessThatIsAllowed(String reference) throws IOException {
        Level level = files.tmx("", reference + layer("walls", "1,0,0,0,0,0"));
        files.put("s.yaml", "{drover: 1, duration: 1, map: {file: a.tmx, walls: walls}}");
        files.put("t.yaml", "{drover: 1, duration: 1, map: {file: a.tmx, walls: walls, allowMissingFiles: true}}");

        assertThatThrownBy(() -> level.build(WALLS)).hasMessageContainingAll("\"gone.x\"", "withMissingFilesAllowed");
        assertThatThrownBy(() -> Scenario.load(files, "s.yaml"))
                .hasMessageContainingAll("\"gone.x\"", "allowMissingFiles");
        assertThat(picture(level.build(WALLS.withMissingFilesAllowed(true)))).isEqualTo("#../...");
        assertThat(Scenario.load(files, "t.yaml").simulation().terrain().cell(0, 0))
                .isEqualTo(Cell.WALL);
    }

    @Test
    void theTilesetThatTiledCarriesIsNotMissing() throws IOException {
        assertThat(files.tmx("", "<tileset firstgid='1' source=':/automap-tiles.tsx'/>")
                        .warnings())
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            a.world | {'maps': [{'fileName': 'north.tmx'}]} | a Tiled world, which only places maps; give one of those: "north.tmx"
            a.tsx | <tileset/> | a Tiled tileset
            a.json | {'tilewidth': 8} | a Tiled tileset
            a.tx | <template/> | a Tiled template
            a.tiled-project | {} | a Tiled project
            """)
    void anotherFileOfTiledIsToldWhatItIs(String name, String text, String message) {
        files.put(name, text);
        files.put("s.yaml", "{drover: 1, duration: 1, map: {file: " + name + "}}");

        assertThatThrownBy(() -> Level.read(files, name)).hasMessageContaining(message);
        assertThatThrownBy(() -> Scenario.load(files, "s.yaml")).hasMessageContaining(message);
    }

    @ParameterizedTest
    @ValueSource(strings = {"duration:\u00A01\nseed: 2", "\u00A0\u00A0seed: 2\n  duration: 1"})
    void aNoBreakSpaceIsBlamedOnItsOwnLine(String lines) {
        files.put("s.yaml", "drover: 1 # a:\u00A0b\n" + lines + "\nmap: {size: [3, 3]}\n");

        assertThatThrownBy(() -> Scenario.load(files, "s.yaml"))
                .hasMessageStartingWith("s.yaml:2: ")
                .hasMessageContaining("\\u00A0");
    }
}
