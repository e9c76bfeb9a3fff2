package dev.drover.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.drover.body.AgentId;
import dev.drover.body.Kind;
import dev.drover.body.Status;
import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.rail.Runner;
import dev.drover.rail.RunnerSettings;
import dev.drover.sim.Order;
import dev.drover.sim.Simulation;
import dev.drover.world.Hit;
import dev.drover.world.Mask;
import dev.drover.world.Shape;
import dev.drover.world.Terrain;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

/** Bodies on levels that are drawn at random. */
class LevelMovesTest {
    private static final double DT = 1.0 / 30;
    private static final int SCENES = Integer.getInteger("scenes", 6);

    private final MemoryLevels files = new MemoryLevels();

    /**
     * The maze has corridors of one tile, and is drawn with lines or with thin rectangles. Its tiles have an offset,
     * and its walls lie off their grid. A save is restored on the way.
     */
    @Test
    void walkersFindTheirWayThroughThinWallsAndNeverCrossOne() throws IOException {
        for (int seed = 0; seed < SCENES; seed++) {
            SplittableRandom random = new SplittableRandom(seed);
            List<Rect> walls = new ArrayList<>();
            walls.addAll(List.of(
                    new Rect(0, 0, 10, 0), new Rect(0, 0, 0, 10), new Rect(10, 0, 10, 10), new Rect(0, 10, 10, 10)));
            divide(new Rect(0, 0, 10, 10), random, walls);
            StringBuilder objects = new StringBuilder();
            for (Rect wall : walls) {
                objects.append(String.format(
                        Locale.ROOT,
                        seed % 2 == 0
                                ? "<object x='%f' y='%f'><polyline points='0,0 %f,%f'/></object>"
                                : "<object x='%f' y='%f' width='%f' height='%f'/>",
                        16 * wall.x0(),
                        16 * wall.y0(),
                        16 * wall.width(),
                        16 * wall.height()));
            }
            Vec2 corner = new Vec2(random.nextInt(-99, 99), random.nextInt(-99, 99)).times(0.25);
            Vec2 shift = new Vec2(random.nextInt(16), random.nextInt(16));
            Vec2 start = corner.plus(shift.times(1.0 / 16));
            Terrain terrain = files.read(map(
                            12,
                            12,
                            "<group name='walls' offsetx='" + 16 * corner.x() + "' offsety='"
                                    + 16 * corner.y() + "'><layer name='a' width='12' height='12'><data encoding='csv'>"
                                    + "0,".repeat(144) + "</data></layer><objectgroup name='b' offsetx='" + shift.x()
                                    + "' offsety='" + shift.y() + "'>" + objects
                                    + "</objectgroup></group>"))
                    .build(LevelSettings.fromAbove("walls"))
                    .terrain();
            Simulation simulation = new Simulation(terrain);
            AgentId walker = simulation.spawn(Kind.of(0.3, 6), 0, start.x() + 0.5, start.y() + 0.5);
            simulation.order(walker, Order.moveTo(start.x() + 9.5, start.y() + random.nextInt(10) + 0.5));

            for (int tick = 0; tick < 900 && simulation.status(walker) != Status.ARRIVED; tick++) {
                if (tick == 10) {
                    simulation.restore(simulation.snapshot());
                }
                Vec3 from = simulation.position(walker);
                simulation.step(DT);
                Vec3 to = simulation.position(walker);
                assertThat(terrain.canSee(from.x(), from.y(), 0.5, to.x(), to.y(), 0.5, new Hit()))
                        .as("seed %d, tick %d", seed, tick)
                        .isTrue();
            }
            assertThat(simulation.status(walker)).as("seed %d", seed).isEqualTo(Status.ARRIVED);
        }
    }

    /** The hills are a line, a polygon with a level base, or a polygon with a slanted one. */
    @Test
    void aRunnerCrossesHillsOfAnyOutlineAndKeepsToTheirTops() throws IOException {
        for (int seed = 0; seed < SCENES; seed++) {
            SplittableRandom random = new SplittableRandom(seed);
            double[] tops = new double[11];
            StringBuilder points = new StringBuilder();
            for (int index = 0; index < tops.length; index++) {
                tops[index] = index == 0 ? 12 : tops[index - 1] + random.nextInt(-2, 3) / 2.0;
                points.append(32 * index)
                        .append(',')
                        .append(16 * (24 - tops[index]))
                        .append(' ');
            }
            String shape = List.of(
                            "<polyline points='%s'/>",
                            "<polygon points='%s320,384 0,384'/>", "<polygon points='%s320,384 0,370'/>")
                    .get(seed % 3)
                    .replace("%s", points);
            BuiltLevel level = files.read(
                            map(20, 24, "<objectgroup name='ground'><object>" + shape + "</object></objectgroup>"))
                    .build(LevelSettings.fromTheSide("ground"));
            Runner runner = new Runner(
                    RunnerSettings.DEFAULTS.withRadius(0.2),
                    level.terrain(),
                    level.rail().orElseThrow(),
                    new Vec3(0.5, 2, 12.5));
            runner.update(1);
            runner.setInput(1);

            for (int tick = 0; tick < 300 && runner.x() < 19; tick++) {
                int hill = (int) (runner.x() / 2);
                double ground = tops[hill] + (tops[hill + 1] - tops[hill]) * (runner.x() / 2 - hill);
                assertThat(runner.z()).as("seed %d at %s", seed, runner.x()).isBetween(ground - 1e-6, ground + 0.11);
                runner.update(DT);
            }
            assertThat(runner.x()).as("seed %d", seed).isGreaterThanOrEqualTo(19);
        }
    }

    @Test
    void fromTheSideAPitKeepsItsHollowAndAOneWaySlopeStopsOnlyWhatFalls() throws IOException {
        Terrain terrain = files.read(map(
                        8,
                        4,
                        "<objectgroup name='ground'>"
                                + "<object><polygon points='0,0 16,0 16,48 32,48 32,0 48,0 48,64 0,64'/></object>"
                                + "<object>" + MemoryLevels.property("oneWay", "true")
                                + "<polyline points='128,0 64,32'/></object></objectgroup>"))
                .build(LevelSettings.fromTheSide("ground"))
                .terrain();
        Shape body = Shape.cylinder(0.2, 0.5);
        Hit hit = new Hit();

        assertThat(terrain.floorBelow(body, 1.5, 2, 9, 9, hit)).isCloseTo(1, within(1e-6));
        assertThat(terrain.floorBelow(body, 6, 2, 9, 9, hit)).isCloseTo(3.1, within(1e-6));
        assertThat(terrain.sweep(body, 6, 2, 0, 0, 0, 9, Mask.MOVEMENT, hit)).isFalse();
    }

    /** Splits a room by a wall with one door, and then its halves, until corridors are left. */
    private static void divide(Rect room, SplittableRandom random, List<Rect> walls) {
        if (Math.min(room.width(), room.height()) < 2) {
            return;
        }
        double x = room.x0() + random.nextInt(1, (int) room.width());
        double y = room.y0() + random.nextInt(1, (int) room.height());
        if (room.width() > room.height()) {
            walls.addAll(List.of(new Rect(x, room.y0(), x, y - 1), new Rect(x, y, x, room.y1())));
            divide(new Rect(room.x0(), room.y0(), x, room.y1()), random, walls);
            divide(new Rect(x, room.y0(), room.x1(), room.y1()), random, walls);
        } else {
            walls.addAll(List.of(new Rect(room.x0(), y, x - 1, y), new Rect(x, y, room.x1(), y)));
            divide(new Rect(room.x0(), room.y0(), room.x1(), y), random, walls);
            divide(new Rect(room.x0(), y, room.x1(), room.y1()), random, walls);
        }
    }

    private static String map(int width, int height, String content) {
        return "<map orientation='orthogonal' width='" + width + "' height='" + height
                + "' tilewidth='16' tileheight='16'>" + content + "</map>";
    }
}
