package dev.drover.formats;

import static dev.drover.formats.MemoryLevels.layer;
import static dev.drover.formats.MemoryLevels.picture;
import static dev.drover.formats.MemoryLevels.solidsOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.world.Cell;
import dev.drover.world.Solid;
import dev.drover.world.Terrain;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Objects and walls lie where Tiled draws them. */
class TiledPlacesTest {
    private static final LevelSettings WALLS = LevelSettings.fromAbove("walls");
    private static final String ONE_WALL = layer("walls", "1,0,0,0,0,0");

    private final MemoryLevels files = new MemoryLevels();

    @Test
    void anIsometricObjectTurnsOnTheScreen() throws IOException {
        BuiltLevel level = isometric("<objectgroup name='o'><object name='a' x='32' y='32' rotation='90'>"
                + "<polyline points='0,0 32,0'/></object></objectgroup>");

        // One cell along x is (32, 16) on the screen. Turned, that is (-16, 32), or (0.75, 1.25) cells.
        assertThat(level.objects("a").get(0).points()).containsExactly(new Vec3(1, 1, 0), new Vec3(1.75, 2.25, 0));
    }

    @Test
    void theOffsetOfAnIsometricLayerIsOnTheScreen() throws IOException {
        BuiltLevel level =
                isometric("<objectgroup name='o' offsetx='64' offsety='32'><object name='a'/></objectgroup>");

        assertThat(level.objects("a").get(0).position()).isEqualTo(new Vec3(2, 0, 0));
    }

    @Test
    void aSolidIsometricPictureBlocksTheCellThatItStandsOnAndItsShapesLieOnTheGround() throws IOException {
        String tiles = """
                <tileset firstgid='5' tilewidth='64' tileheight='96'><tile id='1'><objectgroup>
                <object x='32' y='64'><polygon points='0,0 16,8 0,16 -16,8'/></object></objectgroup></tile></tileset>
                <tileset firstgid='9' tilewidth='64' tileheight='96'><grid orientation='isometric' width='64' height='32'/>
                <tile id='0'><objectgroup><object width='16' height='16'/></objectgroup></tile></tileset>""";
        String content = tiles + layer("walls", "6,0,9,0,0,0")
                + "<objectgroup name='o'><object type='solid' gid='5' x='64' y='64'/></objectgroup>";

        assertThat(solidsOf(files.read(isometricMap(content)).build(WALLS.withTileShapes(true))))
                .containsExactlyInAnyOrder(new Rect(0, 0, 0.5, 0.5), new Rect(2, 0, 2.5, 0.5), new Rect(1, 1, 2, 2));
    }

    @Test
    void aTileObjectTakesTheSizeAndTheOffsetOfItsTile() throws IOException {
        BuiltLevel level = files.tmx("", """
                <tileset firstgid='1' tilewidth='8' tileheight='4'><tileoffset x='-2' y='1'/></tileset>
                <objectgroup name='walls'><object gid='1' x='8' y='8'/><object gid='1' x='8' y='8' width='16' height='8'/></objectgroup>""").build(WALLS.withCellSize(8));

        assertThat(solidsOf(level)).containsExactlyInAnyOrder(new Rect(6, 5, 14, 9), new Rect(4, 2, 20, 10));
    }

    @Test
    void wallsWithAnOffsetMoveAndObjectsStay() throws IOException {
        BuiltLevel level = files.tmx(
                        "",
                        ONE_WALL.replace("<layer", "<layer offsetx='8' offsety='4'")
                                + "<objectgroup name='o'><object name='a' x='20' y='10'/></objectgroup>")
                .build(WALLS.withCellSize(8));

        assertThat(level.terrain().bounds()).isEqualTo(new Rect(8, 4, 32, 20));
        assertThat(level.terrain().cellAt(9, 5)).isEqualTo(Cell.WALL);
        assertThat(level.objects("a").get(0).position()).isEqualTo(new Vec3(20, 10, 0));
    }

    @Test
    void inPixelsTilesThatAreNotSquareKeepTheirShape() throws IOException {
        Level level = files.read(MemoryLevels.map(
                        "",
                        ONE_WALL
                                + "<objectgroup name='o'><object type='solid' x='16' y='8' width='16' height='8'/></objectgroup>")
                .replace("tilewidth='8'", "tilewidth='16'"));
        BuiltLevel inPixels = level.build(WALLS.withCellSize(16));

        assertThat(picture(inPixels)).isEqualTo("##..../......");
        assertThat(inPixels.terrain().bounds()).isEqualTo(new Rect(0, 0, 48, 16));
        assertThat(solidsOf(inPixels)).containsExactly(new Rect(16, 8, 32, 16));
        assertThat(inPixels.terrain().scale()).isEqualTo(16);
        assertThat(picture(level.build(WALLS))).isEqualTo("#../...");

        assertThat(level.build(LevelSettings.fromTheSide("walls").withCellSize(16))
                        .terrain()
                        .solids())
                .extracting(Solid::top)
                .containsExactlyInAnyOrder(8.0, 16.0);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "<chunk x='-4' y='-2' width='1' height='1'>1</chunk>"})
    void withTheEditorsOriginPaintingOnAnInfiniteMapMovesNothing(String more) throws IOException {
        Level level = files.tmx(
                "infinite='1'",
                layer("walls", more + "<chunk x='1' y='1' width='1' height='1'>1</chunk>")
                        + "<objectgroup name='o'><object name='a' x='20' y='4'/></objectgroup>");
        BuiltLevel built = level.build(WALLS.withEditorOrigin(true));

        assertThat(built.objects("a").get(0).position()).isEqualTo(new Vec3(2.5, 0.5, 0));
        assertThat(built.terrain().cellAt(1.5, 1.5)).isEqualTo(Cell.WALL);
        assertThat(level.firstCell()).isEqualTo(more.isEmpty() ? new Vec2(0, 0) : new Vec2(-4, -2));
    }

    @Test
    void anInfiniteMapWhoseWallsAreObjectsGrowsToHoldThem() throws IOException {
        BuiltLevel level = files.tmx(
                        "infinite='1'",
                        layer("ground", "")
                                + "<objectgroup name='walls'><object x='-12' width='60' height='4'/></objectgroup>")
                .build(WALLS);

        assertThat(level.terrain().bounds()).isEqualTo(new Rect(-2, 0, 6, 2));
    }

    @Test
    void theJsonOfTiled11HasItsPropertiesInObjects() throws IOException {
        files.put("a.json", """
                {'orientation': 'orthogonal', 'width': 3, 'height': 1, 'tilewidth': 8, 'tileheight': 8,
                'tilesets': [{'firstgid': 1, 'tiles': {'2': {'type': 'bog'}}, 'tileproperties': {'1': {'blocked': true}}}],
                'layers': [{'type': 'tilelayer', 'name': 'ground', 'width': 3, 'height': 1, 'data': [1, 2, 3], 'properties': {'cost': 2}}]}""");
        Terrain terrain = Level.read(files, "a.json")
                .build(LevelSettings.fromAbove(List.of()).withProperty("bog", "cost", "5"))
                .terrain();

        assertThat(terrain.cell(0, 0)).isEqualTo(Cell.OPEN.withCost(2));
        assertThat(terrain.cell(1, 0).isBlocked()).isTrue();
        assertThat(terrain.cell(2, 0)).isEqualTo(Cell.OPEN.withCost(5));
    }

    private BuiltLevel isometric(String objects) throws IOException {
        return files.read(isometricMap(ONE_WALL + objects)).build(WALLS);
    }

    private static String isometricMap(String content) {
        return "<map orientation='isometric' width='3' height='2' tilewidth='64' tileheight='32'>" + content + "</map>";
    }
}
