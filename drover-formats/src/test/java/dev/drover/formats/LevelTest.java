package dev.drover.formats;

import static dev.drover.formats.MemoryLevels.picture;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.github.luben.zstd.Zstd;
import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.rail.Runner;
import dev.drover.world.Cell;
import dev.drover.world.Solid;
import dev.drover.world.Terrain;
import java.io.ByteArrayOutputStream;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LevelTest {
    private static final String WALLS =
            "<layer name='walls' width='3' height='2'><data encoding='csv'>0,0,0,\n0,0,0</data></layer>";
    private static final LevelSettings ABOVE = LevelSettings.fromAbove("walls");

    private final MemoryLevels files = new MemoryLevels();

    @ParameterizedTest
    @ValueSource(strings = {"xml", "csv", "", "zlib", "gzip", "zstd"})
    void everyEncodingGivesTheSameCellsInXmlAndJson(String encoding) throws IOException {
        // The first is flipped, and the second is only flags.
        int[] tiles = {0x8000_0001, 0x4000_0000, 0, 0, 7, 2};
        List<String> numbers =
                Arrays.stream(tiles).mapToObj(Integer::toUnsignedString).toList();
        boolean isPlain = encoding.equals("xml") || encoding.equals("csv");
        String xml = encoding.equals("xml")
                ? ">"
                        + numbers.stream()
                                .map(tile -> tile.equals("0") ? "<tile/>" : "<tile gid='" + tile + "'/>")
                                .collect(Collectors.joining("\n"))
                : isPlain
                        ? " encoding='csv'>" + String.join(",\r\n", numbers)
                        : " encoding='base64' compression='" + encoding + "'>\n  " + pack(tiles, encoding) + "\n ";
        files.put(
                "a.tmj",
                "\uFEFF{'orientation': 'orthogonal', 'width': 3, 'height': 2, 'tilewidth': 8, 'tileheight': 8, 'layers': [{'type': 'tilelayer', 'name': 'walls', 'width': 3, 'height': 2, "
                        + (isPlain
                                ? "'data': " + numbers
                                : "'encoding': 'base64', 'compression': '" + encoding + "', 'data': '"
                                        + pack(tiles, encoding) + "'")
                        + "}]}");

        assertThat(picture(files.tmx("", "<layer name='walls' width='3' height='2'><data" + xml + "</data></layer>")
                        .build(ABOVE)))
                .isEqualTo("#../.##");
        assertThat(picture(Level.read(files, "a.tmj").build(ABOVE))).isEqualTo("#../.##");
    }

    @Test
    void anInfiniteMapGrowsToItsChunksAndItsObjectsMoveWithThem() throws IOException {
        BuiltLevel level = files.tmx("infinite='1'", """
                <layer name='empty' width='3' height='2'><data encoding='csv'/></layer>
                <layer name='walls' width='3' height='2'><data encoding='csv'><chunk x='-2' y='-1' width='2' height='1'>1,0</chunk><chunk x='2' y='1' width='2' height='1'>0,1</chunk></data></layer>
                <objectgroup name='o'><object name='origin' x='0' y='0'/></objectgroup>""").build(ABOVE);

        assertThat(picture(level)).isEqualTo("#...../....../.....#");
        assertThat(level.objects("origin").get(0).position()).isEqualTo(new Vec3(2, 1, 0));
    }

    @Test
    void propertiesComeFromGroupsLayersTilesAndTheLegendInThatOrder() throws IOException {
        files.put(
                "sets/a.tsx",
                "<tileset><tile id='1' type='bog'><properties><property name='cost' value='4'/></properties></tile><tile id='2'><properties><property name='blocked' value='true'/></properties></tile></tileset>");
        Level level = files.tmx("", """
                <tileset firstgid='10' source='sets/a.tsx'/><tileset firstgid='50' source='gone.tsx'/>
                <group name='g'><properties><property name='surface' value='mud'/><property name='cost' value='9'/></properties>
                <layer name='ground' width='3' height='2'><properties><property name='cost' value='2'/></properties><data encoding='csv'>10,11,12,0,0,0</data></layer></group>""" + WALLS);
        Terrain terrain = level.build(
                        ABOVE.withProperty("bog", "cost.wheels", "blocked").withMissingFilesAllowed(true))
                .terrain();

        Cell mud = Cell.OPEN.withSurface("mud");
        assertThat(List.of(terrain.cell(0, 0), terrain.cell(1, 0), terrain.cell(0, 1)))
                .containsExactly(mud.withCost(2), mud.withCost(4).withCost("wheels", Cell.IMPASSABLE), Cell.OPEN);
        assertThat(terrain.cell(2, 0).isBlocked()).isTrue();
        assertThat(level.warnings()).singleElement().asString().contains("gone.tsx");
        assertThat(level.layers())
                .containsExactly(new Level.Layer("g/ground", true, 3), new Level.Layer("walls", true, 0));
    }

    @Test
    void objectsAreTurnedAlignedOffsetAndFilledFromTemplates() throws IOException {
        files.put(
                "t.tx",
                "<template><object type='crate' width='8' height='4'><properties><property name='gold' value='1'/><property name='lid' value='on'/></properties></object></template>");
        BuiltLevel level = files.tmx(
                        "", "<tileset firstgid='1'/><tileset firstgid='9' objectalignment='center'/>" + WALLS + """
                <objectgroup name='o' offsetx='8'>
                <object name='turned' x='8' y='0' width='8' height='4' rotation='90'/>
                <object name='tile' gid='1' x='0' y='8' width='8' height='8'/>
                <object name='centred' gid='2147483657' x='0' y='8' width='8' height='8'/>
                <object template='t.tx' x='0' y='0'><properties><property name='gold' value='5'/></properties></object>
                </objectgroup>""")
                .build(ABOVE.withCellSize(8));

        assertThat(level.objects().stream().map(LevelObject::bounds))
                .containsExactly(
                        new Rect(12, 0, 16, 8), new Rect(8, 0, 16, 8), new Rect(4, 4, 12, 12), new Rect(8, 0, 16, 4));
        assertThat(level.objects("crate").get(0).properties()).isEqualTo(Map.of("gold", "5", "lid", "on"));
    }

    @Test
    void aConcaveSolidCoversItsOutlineAndNotItsBay() throws IOException {
        Terrain terrain = files.tmx(
                        "",
                        WALLS
                                + "<objectgroup name='o'><object type='Solid'><polygon points='0,0 12,0 24,0 24,16 16,16 16,4 8,4 8,16 0,16'/></object></objectgroup>")
                .build(ABOVE)
                .terrain();

        for (double x = 0.13; x < 3; x += 0.25) {
            for (double y = 0.11; y < 2; y += 0.25) {
                Vec2 at = new Vec2(x, y);
                assertThat(terrain.solids().stream().anyMatch(solid -> solid.covers(at.x(), at.y())))
                        .as("%s", at)
                        .isEqualTo(x < 1 || x > 2 || y < 0.5);
            }
        }
    }

    @Test
    void fromTheSideCellsBecomeJoinedSolidsAndATriangleARamp() throws IOException {
        Level level = files.tmx("", """
                <tileset firstgid='1'><tile id='1' class='ledge'/></tileset>
                <layer name='walls' width='3' height='2'><data encoding='csv'>0,0,2,1,1,0</data></layer>
                <objectgroup name='o'><object name='slope' type='solid' x='0' y='8'><polygon points='0,0 16,0 16,-8'/></object></objectgroup>""");
        BuiltLevel built = level.build(LevelSettings.fromTheSide("walls")
                .withProperty("ledge", "oneWay", "true")
                .withProperty("ledge", "surface", "wood"));

        assertThat(built.terrain().solids())
                .containsExactlyInAnyOrder(
                        Solid.box(new Vec3(0, 1, 0), new Vec3(2, 3, 1)),
                        Solid.box(new Vec3(2, 1, 1), new Vec3(3, 3, 2))
                                .withSurface("wood")
                                .withOneWay(true),
                        Solid.ramp(new Vec3(0, 1, 1), new Vec3(2, 3, 2), 0));
        assertThat(built.objects("slope").get(0).position()).isEqualTo(new Vec3(1, 2, 1));
    }

    @Test
    void aRunnerCrossesTheCaveWhenItIsWoundAlongACurve() throws IOException {
        files.put(
                "examples/cave.yaml",
                Files.readString(Path.of("examples/cave.yaml"))
                        .replace("view: side", "view: side\n  along: {points: [[3, 3], [14, 4], [20, 12], [14, 22]]}"));
        Scenario scenario = Scenario.load(
                path -> files.has(path) ? files.open(path) : new FileInputStream(path), "examples/cave.yaml");
        double highest = 0;
        while (!scenario.isOver()) {
            scenario.step();
            highest = Math.max(
                    highest,
                    scenario.simulation()
                            .position(scenario.simulation().agents().get(0))
                            .z());
        }

        Runner runner =
                scenario.simulation().runner(scenario.simulation().agents().get(0));
        assertThat(highest).isGreaterThan(3);
        assertThat(runner.position().z()).isCloseTo(1, within(0.01));
        assertThat(runner.position().y()).isGreaterThan(17);
    }

    @Test
    void anLdtkLevelIsFoundInItsWorldAndItsOwnFileAndItsLayersMayHaveOtherGrids() throws IOException {
        files.put("p.ldtk", """
                {'levels': [], 'worlds': [{'identifier': 'Up', 'levels': [{'identifier': 'A', 'layerInstances': []}]},
                {'identifier': 'Down', 'levels': [{'identifier': 'A', 'layerInstances': null, 'externalRelPath': 'p/A.ldtkl'}]}]}""");
        files.put("p/A.ldtkl", """
                {'layerInstances': [
                {'__identifier': 'E', '__type': 'Entities', '__gridSize': 8, '__pxTotalOffsetX': 8, 'entityInstances': [{'__identifier': 'Guard', '__pivot': [0.5, 1], 'px': [4, 8], 'width': 8, 'height': 8,
                  'fieldInstances': [{'__identifier': 'route', '__type': 'Array<Point>', '__value': [{'cx': 2, 'cy': 1}, null]}]}]},
                {'__identifier': 'walls', '__type': 'IntGrid', '__gridSize': 8, '__cWid': 4, '__cHei': 2, 'intGridCsv': [1, 0, 0, 0, 0, 0, 0, 0]},
                {'__identifier': 'Water', '__type': 'IntGrid', '__gridSize': 16, '__cWid': 2, '__cHei': 1, 'intGridCsv': [1, 2]}]}""");
        BuiltLevel level =
                Level.read(files, "p.ldtk", "Down/A").build(ABOVE.withProperty("Water/2", "blocked", "true"));

        assertThat(picture(level)).isEqualTo("#.##/..##");
        assertThat(level.objects("Guard.route").get(0).points())
                .containsExactly(new Vec3(1.5, 0.5, 0), new Vec3(3.5, 1.5, 0));
        assertThatThrownBy(() -> Level.read(files, "p.ldtk", "A")).hasMessageContaining("[Up/A, Down/A]; name one");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            orthogonal | hexagonal | "hexagonal", which is not a square lattice
            'walls' | 'wall' | there is no layer "walls"; did you mean "wall"?
            0,0,0</data> | 0,0</data> | are fewer than 3 x 2
            0,0,0</data> | 0,0,0,0</data> | are more than 3 x 2
            0,0,0</data> | 0,x,0</data> | hold "x"
            'csv'>0,0,0 | 'base64' compression='zlib'>AAAA | are damaged
            width='3' height='2' tile | width='9000' height='2' tile | a side must have from 1 to 8192
            </layer> | </layr> | a.tmx:2: this is not XML
            <map | <!DOCTYPE map [<!ENTITY a 'b'>]><map | it declares the entity "a"
            <map | <!DOCTYPE map [<!ENTITY a SYSTEM 'a.tmx'>]><map | it declares the entity "a"
            <data encoding='csv'>0 | <properties><property name='cost' value='1,5'/></properties><data encoding='csv'>1 | at column 0 and row 0: cost must be a number
            """)
    void aMistakeIsNamed(String good, String bad, String message) {
        files.put("a.tmx", MemoryLevels.map("", WALLS).replace(good, bad));

        assertThatThrownBy(() -> Level.read(files, "a.tmx").build(ABOVE))
                .isInstanceOf(BadFileException.class)
                .hasMessageContaining(message);
    }

    @Test
    void theDtdOfAnOldMapIsNotRead(@TempDir Path folder) throws IOException {
        Path dtd = Files.writeString(folder.resolve("map.dtd"), "this would be an error");
        files.put("a.tmx", "<!DOCTYPE map SYSTEM '" + dtd.toUri() + "'>" + MemoryLevels.map("", WALLS));

        assertThat(picture(Level.read(files, "a.tmx").build(ABOVE))).isEqualTo(".../...");
    }

    @ParameterizedTest
    @CsvSource({
        "Into: market, Into: markt, 14, '\"market\"'",
        "Into: market, To: watchman, 14, has 2 objects called",
        "{marsh:, {marsch:, 6, '\"marsh\"'"
    })
    void aScenarioThatNamesWhatTheLevelLacksOrHasTwiceIsToldSo(String good, String bad, int line, String message)
            throws IOException {
        files.put(
                "examples/a.yaml",
                Files.readString(Path.of("examples/village.yaml")).replace(good, bad));

        assertThatThrownBy(() -> Scenario.load(
                        path -> files.has(path) ? files.open(path) : new FileInputStream(path), "examples/a.yaml"))
                .hasMessageStartingWith("examples/a.yaml:" + line + ": ")
                .hasMessageContaining(message);
    }

    private static String pack(int[] tiles, String compression) throws IOException {
        byte[] raw = new byte[4 * tiles.length];
        ByteBuffer.wrap(raw).order(ByteOrder.LITTLE_ENDIAN).asIntBuffer().put(tiles);
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = compression.equals("zlib")
                ? new DeflaterOutputStream(packed)
                : compression.equals("gzip") ? new GZIPOutputStream(packed) : packed) {
            out.write(compression.equals("zstd") ? Zstd.compress(raw) : raw);
        }
        return Base64.getEncoder().encodeToString(packed.toByteArray());
    }
}
