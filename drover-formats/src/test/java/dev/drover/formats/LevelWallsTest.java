package dev.drover.formats;

import static dev.drover.formats.MemoryLevels.layer;
import static dev.drover.formats.MemoryLevels.picture;
import static dev.drover.formats.MemoryLevels.property;
import static dev.drover.formats.MemoryLevels.solidsOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec3;
import dev.drover.world.Cell;
import dev.drover.world.Hit;
import dev.drover.world.Solid;
import dev.drover.world.Terrain;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The ways in which games mark their walls. */
class LevelWallsTest {
    private static final LevelSettings WALLS = LevelSettings.fromAbove("walls").withCellsPerTile(1);
    private static final LevelSettings ANY_LAYER = LevelSettings.fromAbove(List.of());

    private final MemoryLevels files = new MemoryLevels();

    @Test
    void onlyTheTilesWithTheMarkAreWalls() throws IOException {
        Level level = files.tmx(
                "",
                "<tileset firstgid='1'><tile id='1'>" + property("collides", "true")
                        + "</tile><tile id='2'>" + property("collides", "false") + "</tile><tile id='3'>"
                        + property("collides", "") + "</tile><tile id='4' type='rock'>" + property("kind", "Cliff")
                        + "</tile></tileset>" + layer("walls", "1,2,3,4,5,0") + layer("trees", "0,0,0,0,0,2"));

        assertThat(picture(level.build(WALLS.withWallsWhere("collides")))).isEqualTo(".#./#..");
        assertThat(picture(level.build(ANY_LAYER.withWallsWhere("collides")))).isEqualTo(".#./#.#");
        assertThat(picture(level.build(WALLS.withWallsWhere("rock", "collides=false"))))
                .isEqualTo("..#/.#.");
        assertThat(picture(level.build(WALLS.withWallsWhere("kind=cliff")))).isEqualTo(".../.#.");
        assertThatThrownBy(() -> level.build(WALLS.withWallsWhere("colides")))
                .hasMessageContaining("did you mean \"collides\"?");
    }

    @Test
    void aValueOrACollisionShapeThatNothingHasIsRefused() throws IOException {
        Level level = files.tmx(
                "",
                "<tileset firstgid='1'><tile id='0'>" + property("kind", "rock") + "</tile></tileset>"
                        + layer("walls", "1,0,0,0,0,0"));

        assertThatThrownBy(() -> level.build(WALLS.withWallsWhere("kind=rokc")))
                .hasMessageContaining("did you mean \"rock\"?");
        assertThatThrownBy(() -> level.build(WALLS.withTileShapes(true))).hasMessageContaining("has a collision shape");
    }

    @Test
    void markedWallsKeepTheirOffsetAndNoLaterFloorShowsThroughThem() throws IOException {
        BuiltLevel level = files.tmx(
                        "",
                        "<tileset firstgid='1'><tile id='0'>" + property("collides", "true")
                                + "<objectgroup><object x='2' y='2'><point/></object></objectgroup></tile><tile id='1'>"
                                + property("height", "0") + "</tile></tileset><group offsetx='5'>"
                                + layer("rocks", "0,0,1,0,0,0") + layer("moss", "2,2,2,2,2,2") + "</group>")
                .build(ANY_LAYER.withWallsWhere("collides").withTileShapes(true).withCellSize(8));

        assertThat(level.terrain().cellAt(28, 4)).isEqualTo(Cell.WALL);
    }

    @Test
    void aNamedObjectLayerAndMarkedTilesAreWallsTogether() throws IOException {
        BuiltLevel level = files.tmx(
                        "",
                        "<tileset firstgid='1'><tile id='0'>" + property("collides", "true") + "</tile></tileset>"
                                + layer("ground", "1,2,0,0,0,0")
                                + "<objectgroup name='walls'><object x='16' width='8' height='8'/>"
                                + "<object width='8' height='8'>" + property("collides", "false")
                                + "</object></objectgroup>")
                .build(WALLS.withWallsWhere("collides"));

        assertThat(picture(level)).isEqualTo("#../...");
        assertThat(solidsOf(level)).containsExactly(new Rect(2, 0, 3, 1));
        assertThat(level.terrain().canSee(2.5, 1.5, 50, 2.5, 0.1, 50, new Hit()))
                .isFalse();
    }

    @Test
    void blockedWithNoValueMeansBlocked() throws IOException {
        Level level = files.tmx(
                "",
                "<tileset firstgid='1'><tile id='0'>" + property("blocked", "") + "</tile></tileset>"
                        + layer("ground", "1,2,0,0,0,0") + layer("walls", "0,0,0,0,0,1"));

        assertThat(picture(level.build(WALLS))).isEqualTo("#../..#");
    }

    @Test
    void layersThatShareANameCountTogether() throws IOException {
        Level level = files.tmx(
                "",
                layer("walls", "1,0,0,0,0,0") + layer("walls", "0,1,0,0,0,0") + "<group name='up'>"
                        + layer("walls", "0,0,1,0,0,0") + layer("rocks", "0,0,0,1,0,0")
                        + "</group><objectgroup name='walls'><object x='8' y='8' width='8' height='8'/></objectgroup>");

        assertThat(picture(level.build(WALLS))).isEqualTo("###/...");
        assertThat(solidsOf(level.build(WALLS))).containsExactly(new Rect(1, 1, 2, 2));
        assertThat(picture(level.build(LevelSettings.fromAbove("/walls")))).isEqualTo("##./...");
        assertThat(picture(level.build(LevelSettings.fromAbove("up/walls")))).isEqualTo("..#/...");
        assertThat(picture(level.build(LevelSettings.fromAbove("up")))).isEqualTo("..#/#..");
        assertThat(picture(level.build(LevelSettings.fromAbove(List.of("/walls", "rocks")))))
                .isEqualTo("##./#..");
    }

    @Test
    void everyShapeOfAnObjectLayerIsAWallButPointsTextsAndThoseThatAreSpared() throws IOException {
        BuiltLevel level = files.tmx(
                        "",
                        "<objectgroup name='walls'><object x='0' y='0' width='8' height='16'/>"
                                + "<object x='4' y='4'><point/></object><object width='9' height='9'><text>a</text></object>"
                                + "<object width='9' height='9'>" + property("solid", "false")
                                + "</object></objectgroup>")
                .build(WALLS.withWallHeight(0.5));

        assertThat(picture(level)).isEqualTo(".../...");
        assertThat(level.terrain().solids()).containsExactly(Solid.box(new Vec3(0, 0, 0), new Vec3(1, 2, 0.5)));
    }

    @ParameterizedTest
    @ValueSource(strings = {"><polyline points='0,0 0,16'/>", "height='16'>", "><polygon points='0,0 0,8 0,16'/>"})
    void aShapeWithNoAreaIsAThinWall(String shape) throws IOException {
        BuiltLevel level = files.tmx(
                        "",
                        layer("walls", "0,0,0,0,0,0") + "<objectgroup name='o'><object type='solid' x='8' y='0' "
                                + shape + "</object></objectgroup>")
                .build(WALLS);

        assertThat(solidsOf(level).stream().reduce(Rect::union)).contains(new Rect(1, 0, 1, 2).grown(1.0 / 32));
    }

    @ParameterizedTest
    @CsvSource({
        "0x00000000, 0, 0, 0.5, 0.25",
        "0x80000000, 0.5, 0, 1, 0.25",
        "0x40000000, 0, 0.75, 0.5, 1",
        "0x20000000, 0, 0, 0.25, 0.5",
        "0xA0000000, 0.75, 0, 1, 0.5",
        "0x60000000, 0, 0.5, 0.25, 1"
    })
    void aTilesShapeIsFlippedWithItAndOneThatFillsItBlocksItsCell(
            long flips, double x0, double y0, double x1, double y1) throws IOException {
        BuiltLevel level =
                files.tmx("", """
                <tileset firstgid='1' tilewidth='8' tileheight='8'>
                <tile id='0'><objectgroup><object width='4' height='2'/></objectgroup></tile>
                <tile id='1'><objectgroup><object x='0.1' width='7.8' height='8.1'/></objectgroup></tile>
                </tileset>""" + layer("walls", (flips + 1) + ",2,3,0,0,0")).build(WALLS.withTileShapes(true));

        assertThat(picture(level)).isEqualTo(".#./...");
        assertThat(solidsOf(level)).containsExactly(new Rect(x0, y0, x1, y1));
    }

    @Test
    void aTallTileStandsOnItsCellAndATileObjectScalesItsShapes() throws IOException {
        BuiltLevel level = files.tmx("", """
                <tileset firstgid='1' tilewidth='8' tileheight='8'><tileoffset x='2' y='0'/>
                <tile id='0'><image width='8' height='16'/><objectgroup><object x='2' y='12' width='4' height='4'/></objectgroup></tile>
                </tileset>""" + layer("trees", "0,0,0,1,0,0") + """
                <objectgroup name='props'><object gid='1' x='16' y='8' width='4' height='8'/>
                <object gid='2' x='0' y='8'/><object name='zone' width='8' height='8'/></objectgroup>""")
                .build(ANY_LAYER.withTileShapes(true).withCellSize(8));

        assertThat(solidsOf(level)).containsExactlyInAnyOrder(new Rect(4, 12, 8, 16), new Rect(18, 6, 20, 8));
    }

    @Test
    void aProjectGivesTheDefaultsOfClassesToTilesObjectsAndLayers() throws IOException {
        files.put("game.tiled-project", """
                {'propertyTypes': [{'type': 'enum', 'name': 'E'},
                {'type': 'class', 'name': 'Rock', 'members': [{'name': 'collides', 'type': 'bool', 'value': true}]},
                {'type': 'class', 'name': 'Bog', 'members': [{'name': 'cost', 'type': 'float', 'value': 4}]}]}""");
        BuiltLevel level = files.tmx(
                        "",
                        "<tileset firstgid='1'><tile id='0' type='Rock'/><tile id='1' type='Rock'>"
                                + property("collides", "false") + "</tile></tileset>"
                                + layer("ground", "1,2,3,0,0,0").replace("<layer", "<layer class='Bog'")
                                + "<objectgroup name='o'><object type='Rock' y='8' width='8' height='8'/></objectgroup>")
                .withProject("game.tiled-project")
                .build(ANY_LAYER.withWallsWhere("collides"));

        assertThat(picture(level)).isEqualTo("#../...");
        assertThat(level.terrain().cell(2, 0)).isEqualTo(Cell.OPEN.withCost(4));
        assertThat(solidsOf(level)).containsExactly(new Rect(0, 1, 1, 2));
    }

    @Test
    void ldtkMarksWallsByEnumTagsValuesAndEntities() throws IOException {
        String grid = "'__gridSize': 8, '__cWid': 3, '__cHei': 1, '__tilesetDefUid': 7";
        files.put("p.ldtk", """
                {'defs': {'layers': [{'identifier': 'Ground', 'intGridValues': [{'value': 1, 'identifier': 'grass'}, {'value': 2, 'identifier': 'rock'}]}],
                  'tilesets': [{'uid': 7, 'enumTags': [{'enumValueId': 'Solid', 'tileIds': [5]}]}]},
                'levels': [{'identifier': 'A', 'layerInstances': [
                {'__identifier': 'Things', '__type': 'Entities', GRID, 'entityInstances': [{'__identifier': 'Crate', '__tags': ['heavy'], '__pivot': [0, 0], 'px': [8, 0], 'width': 4, 'height': 8}]},
                {'__identifier': 'Fine', '__type': 'Tiles', '__gridSize': 4, '__cWid': 6, '__cHei': 2},
                {'__identifier': 'Tiles', '__type': 'Tiles', GRID, 'gridTiles': [{'px': [0, 0], 't': 4}, {'px': [0, 0], 't': 5}, {'px': [8, 0], 't': 4}]},
                {'__identifier': 'Ground', '__type': 'IntGrid', GRID, 'intGridCsv': [1, 2, 0], 'autoLayerTiles': [{'px': [16, 0], 't': 5}]}]}]}""".replace("GRID", grid));
        Level level = Level.read(files, "p.ldtk");

        assertThat(picture(level.build(LevelSettings.fromAbove("Tiles").withWallsWhere("Solid"))))
                .isEqualTo("#..");
        assertThat(picture(level.build(ANY_LAYER.withWallsWhere("Solid")))).isEqualTo("#.#");
        assertThat(picture(level.build(LevelSettings.fromAbove("Ground")))).isEqualTo("##.");
        assertThat(picture(level.build(ANY_LAYER.withWallsWhere("rock")))).isEqualTo(".#.");
        assertThat(solidsOf(level.build(ANY_LAYER.withWallsWhere("heavy")))).containsExactly(new Rect(1, 0, 1.5, 1));
    }

    @Test
    void aScenarioTakesTheSameSettingsAndIsToldOfThemWhenItsLegendNamesAProperty() throws IOException {
        files.tmx(
                "",
                "<tileset firstgid='1'><tile id='1'>" + property("collides", "true") + "</tile></tileset>"
                        + layer("walls", "1,2,0,0,0,0"));
        files.put("s.yaml", "{drover: 1, duration: 1, map: {file: a.tmx, wallsWhere: collides}}");
        files.put(
                "t.yaml",
                "{drover: 1, duration: 1, map: {file: a.tmx, walls: [walls], legend: {collides: {blocked: true}}}}");

        Terrain terrain = Scenario.load(files, "s.yaml").simulation().terrain();
        assertThat(List.of(terrain.cell(0, 0), terrain.cell(1, 0))).containsExactly(Cell.OPEN, Cell.WALL);
        assertThatThrownBy(() -> Scenario.load(files, "t.yaml")).hasMessageContaining("\"wallsWhere: collides\"");
    }
}
