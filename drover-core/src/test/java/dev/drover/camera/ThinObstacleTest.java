package dev.drover.camera;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.drover.geometry.Vec3;
import dev.drover.rail.Rail;
import dev.drover.rail.Runner;
import dev.drover.rail.RunnerSettings;
import dev.drover.rail.Surface;
import dev.drover.state.Rng;
import dev.drover.world.Hit;
import dev.drover.world.Mask;
import dev.drover.world.Shape;
import dev.drover.world.Solid;
import dev.drover.world.Terrain;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

/** The rail runs along y = 20, and the camera along y = 13. */
class ThinObstacleTest {
    private static final int SEEDS = Integer.getInteger("seeds", 5) * 20;
    private static final Rail RAIL = Rail.polyline(List.of(new Vec3(5, 20, 0), new Vec3(55, 20, 0)), false);

    @Test
    void thinPillarsAndPostsLeaveTheArmAloneWithOrWithoutAWallBehindThem() {
        for (int seed = 0; seed < SEEDS; seed++) {
            Rng random = new Rng(seed);
            Terrain terrain = new Terrain(60, 30);
            for (double x = 8; x < 52; x += random.nextDouble(1.1, 5)) {
                Vec3 foot = new Vec3(x, random.nextDouble(15.2, 19), 0);
                double half = random.nextDouble(0.02, 0.3);
                terrain.add(
                        random.nextInt(2) == 0
                                ? Solid.pillar(foot, 1.4 * half, 5)
                                : Solid.box(foot.minus(new Vec3(half, half, 0)), foot.plus(new Vec3(half, half, 5)))
                                        .rotated(random.nextDouble(0, 90)));
            }
            boolean hasWall = seed % 2 == 0;
            if (hasWall) {
                terrain.add(Solid.box(new Vec3(0, 13.9, 0), new Vec3(60, 14, 5)));
            }
            String name = "seed " + seed;
            runPast(
                    terrain,
                    random,
                    camera -> assertThat(camera.armLength()).as(name).isCloseTo(hasWall ? 5.8 : 7, within(1e-3)));
        }
    }

    @Test
    void amongWallsAndPillarsAnywhereTheCameraIsNeverInsideASolid() {
        Hit hit = new Hit();
        for (int seed = 0; seed < SEEDS; seed++) {
            Rng random = new Rng(seed);
            Terrain terrain = new Terrain(60, 30);
            for (int index = 0; index < 40; index++) {
                Vec3 foot = new Vec3(random.nextDouble(5, 52), random.nextDouble(12, 17), 0);
                terrain.add(
                        index % 5 > 0
                                ? Solid.pillar(foot, random.nextDouble(0.02, 0.7), 5)
                                : Solid.box(foot, foot.plus(new Vec3(3, random.nextDouble(0.02, 1), 5)))
                                        .rotated(random.nextDouble(0, 180)));
            }
            String name = "seed " + seed;
            runPast(
                    terrain,
                    random,
                    camera -> assertThat(terrain.sweep(
                                    Shape.sphere(0.19), camera.position(), camera.position(), Mask.CAMERA, hit))
                            .as(name)
                            .isFalse());
        }
    }

    @Test
    void aSheetPullsTheCameraInAtAnyAngle() {
        for (int degrees = 0; degrees < 180; degrees += 3) {
            Terrain terrain = new Terrain(60, 30);
            terrain.add(
                    Solid.box(new Vec3(28.5, 16, 0), new Vec3(31.5, 16.02, 5)).rotated(degrees));
            assertThat(armAt30(CameraSettings.DEFAULTS, terrain))
                    .as("%d degrees", degrees)
                    .isLessThan(3.9);
        }
    }

    @Test
    void aWallOfThinBricksIsAWall() {
        Terrain terrain = new Terrain(60, 30);
        for (double x = 28; x < 32; x += 0.25) {
            terrain.add(Solid.box(new Vec3(x, 15.8, 0), new Vec3(x + 0.25, 16, 5)));
        }
        assertThat(armAt30(CameraSettings.DEFAULTS, terrain)).isCloseTo(3.8, within(1e-4));
    }

    @Test
    void theThinWidthSaysWhichPillarsPullTheCameraIn() {
        Terrain terrain = new Terrain(60, 30);
        terrain.add(Solid.pillar(new Vec3(30, 16, 0), 0.6, 5));
        assertThat(armAt30(CameraSettings.DEFAULTS.withThinWidth(1.3), terrain)).isEqualTo(7);
        assertThat(armAt30(CameraSettings.DEFAULTS.withThinWidth(1.1), terrain)).isCloseTo(3.2, within(1e-4));
        assertThat(armAt30(CameraSettings.DEFAULTS.withThinWidth(0), terrain)).isCloseTo(3.2, within(1e-4));
    }

    private static double armAt30(CameraSettings settings, Terrain terrain) {
        Runner runner = new Runner(RunnerSettings.DEFAULTS, terrain, RAIL, new Vec3(30, 20, 0));
        return new SideCamera(settings, terrain, runner).armLength();
    }

    /** Runs the whole rail at a random speed and rate of updates, and checks the camera after each. */
    private static void runPast(Terrain terrain, Rng random, Consumer<SideCamera> check) {
        double dt = 1 / random.nextDouble(10, 240);
        Surface surface = Surface.PLAIN.withMaxSpeed(random.nextDouble(2, 25));
        Runner runner =
                new Runner(RunnerSettings.DEFAULTS.withDefaultSurface(surface), terrain, RAIL, new Vec3(5, 20, 0));
        SideCamera camera = new SideCamera(CameraSettings.DEFAULTS, terrain, runner);
        runner.setInput(1);
        for (double time = 0; time < 30 && runner.x() < 54; time += dt) {
            runner.update(dt);
            camera.update(dt);
            check.accept(camera);
        }
        assertThat(runner.x()).isGreaterThanOrEqualTo(54);
    }
}
