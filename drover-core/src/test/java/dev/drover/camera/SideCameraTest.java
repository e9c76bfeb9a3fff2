package dev.drover.camera;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.drover.geometry.Angles;
import dev.drover.geometry.Vec3;
import dev.drover.rail.Rail;
import dev.drover.rail.Runner;
import dev.drover.rail.RunnerSettings;
import dev.drover.world.Mask;
import dev.drover.world.Solid;
import dev.drover.world.Terrain;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SideCameraTest {
    private static final double DT = 1.0 / 60;

    private final Terrain terrain = new Terrain(100, 100);
    private final Rail bend =
            Rail.polyline(List.of(new Vec3(10, 50, 0), new Vec3(60, 50, 0), new Vec3(60, 90, 0)), false);
    private final Runner runner = new Runner(RunnerSettings.DEFAULTS, terrain, bend, new Vec3(50, 50, 0));
    private SideCamera camera = new SideCamera(CameraSettings.DEFAULTS, terrain, runner);

    @Test
    void itKeepsItsSideWhenTheRunnerTurnsRound() {
        assertThat(camera.position().distanceTo(new Vec3(50, 43, 1))).isLessThan(1e-9);
        assertThat(camera.rotation().right().distanceTo(new Vec3(1, 0, 0))).isLessThan(1e-9);
        for (int half = 0; half < 20; half++) {
            run(half % 2 == 0 ? -1 : 1, 30);
            assertThat(camera.rotation().yaw()).isCloseTo(90, within(0.01));
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 10, 60, 240})
    void aGapClosesTheSameAtAnyRateOfUpdates(int rate) {
        camera.pivotRotation().setYawPitch(90, 0);
        IntStream.range(0, rate).forEach(update -> camera.update(1.0 / rate));
        assertThat(camera.pivotRotation().yaw()).isCloseTo(12.18, within(0.01));
        camera.update(5);
        assertThat(camera.pivotRotation().yaw()).isBetween(0.0, 0.01);
    }

    @Test
    void halfATurnIsMadeCounterClockwiseWithNoRoll() {
        for (int swap = 0; swap < 2; swap++) {
            camera.swapSides();
            run(0, 60);
            assertThat(Angles.wrap(camera.pivotRotation().yaw() - 180 * swap)).isCloseTo(180 - 24.36, within(0.01));
            assertThat(camera.rotation().up().z()).isCloseTo(1, within(1e-12));
            camera.snap();
        }
    }

    @Test
    void theArmShortensAtOnceAndGrowsBackByEasing() {
        terrain.add(Solid.pillar(new Vec3(50, 48, 0), 0.1, 5).blocking(Mask.MOVEMENT));
        Solid wall = Solid.box(new Vec3(0, 0, 0), new Vec3(100, 46, 9));
        terrain.add(wall);
        run(0, 1);
        assertThat(camera.armLength()).isCloseTo(3.8, within(1e-4));
        terrain.remove(wall);
        run(0, 30);
        assertThat(camera.armLength()).isCloseTo(6.567, within(1e-3));
    }

    @Test
    void whereTheSphereStartsInsideARayDecides() {
        terrain.add(Solid.box(new Vec3(0, 0, 1.9), new Vec3(100, 100, 3)));
        assertThat(new SideCamera(CameraSettings.DEFAULTS.withPivotOffset(new Vec3(0, 0, 1.8)), terrain, runner)
                        .armLength())
                .isEqualTo(7);
    }

    @Test
    void switchedOffItKeepsItsRotationAndSwitchedOnItEasesBack() {
        camera.setSideView(false);
        run(1, 180);
        run(0, 30);
        assertThat(camera.rotation().yaw()).isCloseTo(90, within(1e-6));
        assertThat(camera.x()).isCloseTo(60, within(1e-6));
        camera.setSideView(true);
        run(0, 1);
        assertThat(camera.pivotRotation().yaw()).isCloseTo(2.95, within(0.01));
        run(0, 59);
        assertThat(camera.pivotRotation().yaw()).isCloseTo(90 - 12.18, within(0.01));
    }

    @Test
    void lookAheadLeadsTheDeadZoneHidesAJumpAndDampingLags() {
        camera = new SideCamera(
                CameraSettings.DEFAULTS.withLookAhead(2).withDeadZone(2.1).withDamping(0.5, 0, 0), terrain, runner);
        assertThat(camera.x()).isCloseTo(52, within(1e-9));
        runner.setJump(true);
        run(-1, 24);
        assertThat(runner.z()).isCloseTo(2, within(1e-6));
        assertThat(camera.z()).isCloseTo(1, within(1e-9));
        run(-1, 300);
        assertThat(camera.x() - runner.x()).isCloseTo(-2 + 6 * 0.5, within(0.06));
    }

    private void run(double input, int updates) {
        runner.setInput(input);
        for (int update = 0; update < updates; update++) {
            runner.update(DT);
            camera.update(DT);
        }
    }
}
