package dev.drover.gdx;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.maps.tiled.TmxMapLoader;
import dev.drover.formats.BuiltLevel;
import dev.drover.formats.Level;
import dev.drover.formats.LevelObject;
import dev.drover.formats.LevelSettings;
import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.world.Solid;
import dev.drover.world.Terrain;
import java.io.FileInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** {@link TiledLevel} and the reader of files make the same of maps that are drawn at random. */
class TiledAgreementTest {
    private static final int SIDE = 6;
    private static final int PICTURE_WIDTH = 16;
    private static final int PICTURE_HEIGHT = 24;

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"true, false", "false, false", "true, true", "false, true"})
    void theyAgreeHoweverTheMapWasLoaded(boolean flipY, boolean inTiles) throws IOException {
        TmxMapLoader.Parameters parameters = new TmxMapLoader.Parameters();
        parameters.flipY = flipY;
        parameters.convertObjectToTileSpace = inTiles;
        for (int seed = 0; seed < 60; seed++) {
            SplittableRandom random = new SplittableRandom(seed);
            boolean isIsometric = seed % 5 == 0;
            int tileWidth = isIsometric ? 32 : pick(random, 16, 32, 24);
            Path file = Files.writeString(
                    folder.resolve("map.tmx"),
                    map(random, isIsometric, tileWidth).replace('\'', '"'));
            List<String> layers = pick(random, List.of("walls"), List.of("things"), List.of("g"), List.of());
            String[] marks = pick(random, new String[0], new String[] {"collides"});
            boolean usesShapes = random.nextBoolean();
            double cellSize = pick(random, 1, tileWidth);

            TiledLevel loaded = new TiledLevel(
                    Engine.load(file, parameters, PICTURE_WIDTH, PICTURE_HEIGHT),
                    TiledSettings.walls(layers.toArray(new String[0]))
                            .withWallsWhere(marks)
                            .withTileShapes(usesShapes)
                            .withCellSize(cellSize)
                            .loadedWith(parameters));
            BuiltLevel read = Level.read(FileInputStream::new, file.toString())
                    .build(LevelSettings.fromAbove(layers)
                            .withWallsWhere(marks)
                            .withTileShapes(usesShapes)
                            .withCellSize(cellSize));

            double height = SIDE * (cellSize == 1 || isIsometric ? cellSize : 16);
            compare(
                    loaded,
                    read,
                    point -> flipY ? new Vec2(point.x(), height - point.y()) : point,
                    random,
                    "seed " + seed);
        }
    }

    private static void compare(
            TiledLevel loaded, BuiltLevel read, UnaryOperator<Vec2> turn, SplittableRandom random, String scene) {
        for (LevelObject object : read.objects()) {
            List<Vec2> points = loaded.points(object.name());
            assertThat(points).as(scene).hasSameSizeAs(object.points());
            for (Vec3 point : object.points()) {
                assertThat(points)
                        .as("%s, %s", scene, object)
                        .anyMatch(own -> own.distanceTo(turn.apply(point.xy())) < 1e-6);
            }
        }
        Rect bounds = read.terrain().bounds();
        for (int probe = 0; probe < 1500; probe++) {
            Vec2 at =
                    new Vec2(random.nextDouble(bounds.x0(), bounds.x1()), random.nextDouble(bounds.y0(), bounds.y1()));
            assertThat(contentAt(loaded.terrain(), turn.apply(at)))
                    .as("%s, at %s", scene, at)
                    .isEqualTo(contentAt(read.terrain(), at));
        }
    }

    private static List<Object> contentAt(Terrain terrain, Vec2 at) {
        return List.of(
                terrain.cellAt(at.x(), at.y()),
                terrain.solids().stream()
                        .filter(solid -> solid.covers(at.x(), at.y()))
                        .map(Solid::top)
                        .sorted()
                        .toList());
    }

    private static String map(SplittableRandom random, boolean isIsometric, int tileWidth) {
        String image = "<image width='" + PICTURE_WIDTH + "' height='" + PICTURE_HEIGHT + "' source='t.png'/>";
        StringBuilder objects = new StringBuilder();
        for (int index = 0; index < 8; index++) {
            objects.append(object(random, "o" + index, 80, true));
        }
        return "<map orientation='" + (isIsometric ? "isometric" : "orthogonal") + "' width='" + SIDE + "' height='"
                + SIDE
                + "' tilewidth='" + tileWidth
                + "' tileheight='16'><tileset firstgid='1' name='t' tilewidth='16' tileheight='24'>"
                + "<tileoffset x='" + random.nextInt(-4, 5) + "' y='" + random.nextInt(-4, 5) + "'/>"
                + "<tile id='0'>" + property("cost", "int", "3") + image + "</tile>"
                + "<tile id='1' type='solid'>" + property("height", "float", "1.5") + image + "</tile>"
                + "<tile id='2'>" + property("collides", "bool", "true") + image + "</tile>"
                + "<tile id='3'>" + property("solid", "bool", "true") + image + "<objectgroup>"
                + object(random, "a", 8, false) + object(random, "b", 8, false) + "</objectgroup></tile></tileset>"
                + tiles(random, "ground") + "<group name='g'" + offset(random) + ">" + tiles(random, "walls")
                + "<objectgroup name='things'" + offset(random) + ">"
                + pick(random, "", property("height", "float", "0.5"))
                + objects + "</objectgroup></group></map>";
    }

    private static String tiles(SplittableRandom random, String name) {
        return Stream.generate(() -> random.nextInt(3) > 0 ? 0 : random.nextInt(1, 5) + (random.nextLong(8) << 29))
                .limit(SIDE * SIDE)
                .map(String::valueOf)
                .collect(Collectors.joining(
                        ",",
                        "<layer name='" + name + "' width='" + SIDE + "' height='" + SIDE + "'" + offset(random)
                                + "><data encoding='csv'>",
                        "</data></layer>"));
    }

    private static String object(SplittableRandom random, String name, int reach, boolean mayBeTile) {
        String size = " width='" + random.nextInt(3, 30) + "' height='" + random.nextInt(3, 30) + "'";
        String gid = " gid='" + (random.nextInt(1, 5) + (random.nextLong(4) << 30)) + "'";
        List<String> shapes = new ArrayList<>(List.of(
                size + ">",
                size + "><ellipse/>",
                " width='20'>",
                "><point/>",
                "><polygon points='0,0 20,2 8,6 5,17'/>",
                "><polyline points='0,0 12,3 14,15'/>"));
        if (mayBeTile) {
            shapes.addAll(List.of(gid + ">", gid + size + ">"));
        }
        return "<object name='" + name + "' x='" + random.nextInt(reach) + ".25' y='" + random.nextInt(reach) + "'"
                + pick(random, "", " type='solid'") + pick(random, "", " rotation='" + random.nextInt(360) + "'")
                + shapes.get(random.nextInt(shapes.size()))
                + pick(random, "", property("height", "float", "2.5"), property("collides", "bool", "true"))
                + "</object>";
    }

    private static String offset(SplittableRandom random) {
        return pick(random, "", " offsetx='" + random.nextInt(-20, 20) + "' offsety='" + random.nextInt(-20, 20) + "'");
    }

    private static String property(String name, String type, String value) {
        return "<properties><property name='" + name + "' type='" + type + "' value='" + value + "'/></properties>";
    }

    @SafeVarargs
    private static <T> T pick(SplittableRandom random, T... choices) {
        return choices[random.nextInt(choices.length)];
    }
}
