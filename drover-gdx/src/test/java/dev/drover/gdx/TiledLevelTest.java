package dev.drover.gdx;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.drover.body.Kind;
import dev.drover.body.Status;
import dev.drover.formats.BuiltLevel;
import dev.drover.formats.Level;
import dev.drover.formats.LevelSettings;
import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec2;
import dev.drover.sim.FixedStep;
import dev.drover.sim.Order;
import dev.drover.sim.Simulation;
import dev.drover.world.Solid;
import dev.drover.world.Terrain;
import java.io.FileInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TiledLevelTest {
    private static final Path VILLAGE = Path.of("examples/levels/village.tmx");

    @Test
    void itIsWhatTheReaderOfFilesMakesWithYTurnedOver() throws IOException {
        TiledLevel level = new TiledLevel(Engine.load(VILLAGE), "walls", 1);
        BuiltLevel read = Level.read(FileInputStream::new, VILLAGE.toString()).build(LevelSettings.fromAbove("walls"));
        for (int y = 0; y < 24; y++) {
            for (int x = 0; x < 40; x++) {
                assertThat(level.terrain().cell(x, y)).isEqualTo(read.terrain().cell(x, 23 - y));
                assertThat(topAt(level.terrain(), x + 0.4, y + 0.3))
                        .isEqualTo(topAt(read.terrain(), x + 0.4, 23.7 - y));
            }
        }
        assertThat(level.terrain().solids()).isNotEmpty();
        assertThat(level.area("market")).isEqualTo(new Rect(33, 9, 38, 14));
        assertThat(level.points("beat"))
                .containsExactly(new Vec2(29, 21), new Vec2(37, 21), new Vec2(37, 17), new Vec2(29, 17));
        assertThat(level.positions("watchman")).containsExactly(new Vec2(29, 21), new Vec2(37, 17));
    }

    @Test
    void unitsCrossItInPixels() {
        TiledLevel level = new TiledLevel(Engine.load(VILLAGE), "walls");
        Simulation simulation = new Simulation(level.terrain());
        simulation.order(
                simulation.spawn(Kind.of(5, 40), 0, 20, level.area("camp")), Order.moveInto(level.area("market")));
        FixedStep clock = new FixedStep(30);
        for (int frame = 0; frame < 40 * 50; frame++) {
            clock.advance(0.02, simulation::step);
        }
        assertThat(simulation.count(Status.ARRIVED)).isEqualTo(20);
    }

    @Test
    void aTurnedSolidHasItsOwnHeightAndNotItsSize(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(
                folder.resolve("turned.tmx"), Files.readString(VILLAGE).replaceAll("(?s)<object id.*</object>", """
            <object id="1" type="solid" x="160" y="32" width="64" height="16" rotation="90"><properties><property name="height" type="int" value="2"/></properties></object>"""));
        Solid solid =
                new TiledLevel(Engine.load(file), "walls", 1).terrain().solids().get(0);
        assertThat(solid.bounds()).isEqualTo(new Rect(9, 18, 10, 22));
        assertThat(solid.top()).isEqualTo(2);
    }

    @Test
    void aRectanglesCornersTurnLeftFromItsLowestOne() {
        assertThat(new TiledLevel(Engine.load(VILLAGE), "walls", 1).points("market"))
                .containsExactly(new Vec2(33, 9), new Vec2(38, 9), new Vec2(38, 14), new Vec2(33, 14));
    }

    @Test
    void aTilesShapeKeepsItsPlaceWhenItsPictureIsBlank(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("half.tmx"), """
            <map orientation="orthogonal" width="1" height="2" tilewidth="16" tileheight="16">
            <tileset firstgid="1" name="t"><tile id="0"><image source="t.png"/><objectgroup><object width="16" height="8"/></objectgroup></tile></tileset>
            <layer name="a" width="1" height="2"><data encoding="csv">1,0</data></layer></map>""");

        assertThat(new TiledLevel(Engine.load(file), TiledSettings.walls().withTileShapes(true))
                        .terrain()
                        .solids())
                .extracting(Solid::bounds)
                .containsExactly(new Rect(0, 24, 16, 32));
    }

    @Test
    void aWrongNameIsToldWhatThereIs() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new TiledLevel(Engine.load(VILLAGE), "rocks"))
                .withMessageContaining("ground, walls, things");
    }

    private static double topAt(Terrain terrain, double x, double y) {
        return terrain.solids().stream()
                .filter(solid -> solid.covers(x, y))
                .mapToDouble(Solid::top)
                .max()
                .orElse(0);
    }
}
