package dev.drover.rail;

import static dev.drover.rail.Track.PLAIN;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.drover.Allocations;
import dev.drover.camera.CameraSettings;
import dev.drover.camera.SideCamera;
import dev.drover.geometry.Angles;
import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec3;
import dev.drover.world.Cell;
import dev.drover.world.Crates;
import dev.drover.world.Platform;
import dev.drover.world.Solid;
import dev.drover.world.Space;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RunnerTest {
    private static final RunnerSettings ICY = PLAIN.withSurface(
            "ice", Surface.PLAIN.withFriction(0).withBraking(2).withAcceleration(4));

    @Test
    void neitherTheRailsHeightNorAJumpCostsSpeed() {
        Track track = new Track()
                .start(
                        PLAIN,
                        Rail.through(List.of(new Vec3(0, 20, 0), new Vec3(100, 20, 60)), false),
                        new Vec3(0, 20, 0));
        track.run(1, 1);
        double before = track.runner.x();
        track.runner.setJump(true);
        assertThat(track.run(1, 1)).isGreaterThan(1.9);
        assertThat(track.runner.x() - before).isCloseTo(6, within(1e-6));
    }

    @Test
    void afterAHundredLapsItIsStillOnTheRailAndHasNeverStumbledAtTheSeam() {
        Rail circle = Track.curve(
                48, true, share -> new Vec3(30 + 5 * Angles.cos(360 * share), 30 + 5 * Angles.sin(360 * share), 0));
        Track track = new Track().start(PLAIN, circle, new Vec3(35, 30, 0));
        track.run(1, 1);
        double worst = 0;
        for (int update = 0; update < 31_416; update++) {
            Vec3 before = track.runner.position();
            track.runner.update(track.dt);
            worst = Math.max(worst, Math.abs(track.runner.position().distanceTo(before) - 0.1));
        }
        assertThat(worst).isLessThan(0.001);
        Vec3 end = track.runner.position();
        assertThat(circle.at(circle.project(end.x(), end.y(), 0), new RailPoint())
                        .position()
                        .distanceTo(end))
                .isLessThan(1e-6);
    }

    @ParameterizedTest
    @CsvSource({"99, 1, 100", "1, -1, 0"})
    void anOpenEndStopsItAndItCanLeaveAtOnce(double start, double outwards, double end) {
        Track track = new Track().start(PLAIN, start, 0);
        track.run(outwards, 2);
        assertThat(track.runner.place().s()).isCloseTo(end, within(1e-9));
        assertThat(track.runner.speed()).isZero();
        assertThat(track.runner.place().tangentX()).isEqualTo(1);
        assertThat(track.events).containsExactly(RunnerEvent.END_REACHED);
        track.run(-outwards, track.dt);
        assertThat((end - track.runner.place().s()) * outwards).isPositive();
    }

    @ParameterizedTest
    @CsvSource({
        "30, 1, 6, true, 1",
        "30, -1, 6, true, -9",
        "20, -1, 6, true, -7.42",
        "10, 1, 6, true, 6",
        "10, -1, 6, true, -6",
        "1, 1, 12, true, 12",
        "30, -1, 12, true, -18",
        "30, -1, 12, false, -12"
    })
    void theSlopeAndTheSurfaceSetItsSpeedAndItStaysOnTheGround(
            double degrees, double input, double maxSpeed, boolean bySlope, double speed) {
        RunnerSettings settings =
                PLAIN.withDefaultSurface(Surface.PLAIN.withMaxSpeed(maxSpeed).withAffectedBySlope(bySlope));
        Track track =
                new Track().ramp(0, 100, degrees).start(settings, 50, 0.1 + 50.4 * Math.tan(Math.toRadians(degrees)));
        track.run(0, 0.5);
        for (int update = 0; update < 120; update++) {
            track.run(input, track.dt);
            assertThat(track.runner.isGrounded()).isTrue();
        }
        assertThat(track.runner.speed()).isCloseTo(speed, within(0.01));
    }

    @Test
    void theLimitEasesTowardsItsGoal() {
        Track track = new Track().ramp(0, 100, 30).start(PLAIN, 50, 50.4 * Math.tan(Math.toRadians(30)));
        track.run(1, 0.1);
        assertThat(track.runner.speedLimit()).isCloseTo(1.677, within(1e-3));
    }

    @ParameterizedTest
    @CsvSource({"'', 0.368", "ice, 9", "unheard of, 0.368"})
    void theSurfaceSetsHowFarItSlides(String surface, double slide) {
        Track track = new Track()
                .box(0, 100, 0, 1, floor -> floor.withSurface(surface))
                .start(ICY, 5, 1);
        track.run(1, 2);
        double released = track.runner.x();
        track.run(0, 4);
        assertThat(track.runner.x() - released).isCloseTo(slide, within(0.01));
    }

    @Test
    void iceStaysSlipperyUnderOpposedInput() {
        Track track = new Track()
                .box(10, 100, 0, 0.1, floor -> floor.withSurface("ice"))
                .start(ICY, 5, 0);
        track.run(1, 2);
        track.run(-1, 1);
        assertThat(track.runner.speed()).isCloseTo(2, within(1e-6));
        assertThat(track.events).containsExactly(RunnerEvent.SURFACE_CHANGED);
    }

    @ParameterizedTest
    @ValueSource(ints = {30, 60, 240})
    void aJumpIsTheSameAtAnyRateOfUpdates(int rate) {
        Track track = new Track().start(PLAIN, 5, 0);
        track.dt = 1.0 / rate;
        track.run(1, 1);
        double takeOff = track.runner.x();
        track.runner.setJump(true);
        track.run(1, 0.4);
        assertThat(track.runner.z()).isCloseTo(2, within(1e-6));
        track.run(1, 0.4);
        assertThat(track.events).containsExactly(RunnerEvent.JUMPED, RunnerEvent.LANDED);
        assertThat(track.runner.x() - takeOff).isCloseTo(4.8, within(1e-6));
        track.run(1, 1);
        track.runner.setJump(false);
        track.runner.setJump(true);
        track.run(1, 0.1);
        track.runner.setJump(false);
        assertThat(track.run(1, 1)).isCloseTo(1.156, within(0.01));
    }

    @ParameterizedTest
    @CsvSource({"0.08, 1", "0.12, 0"})
    void aPressJustAfterAnEdgeOrJustBeforeTheGroundJumpsOnce(double seconds, int jumps) {
        Track edge = new Track().box(0, 10, 0, 5).start(PLAIN, 8, 5);
        edge.dt = 0.005;
        while (edge.runner.isGrounded()) {
            edge.run(1, edge.dt);
        }
        edge.run(1, seconds);
        edge.runner.setJump(true);
        edge.run(1, 3);
        Track drop = new Track().start(PLAIN, 8, 2);
        drop.dt = 0.005;
        drop.run(0, 0.4 - seconds);
        drop.runner.setJump(true);
        drop.run(0, 3);
        assertThat(List.of(edge, drop))
                .allMatch(track -> Collections.frequency(track.events, RunnerEvent.JUMPED) == jumps);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1})
    void itJumpsAgainInTheAirOnlyAsOftenAsItMay(int airJumps) {
        Track track = new Track().start(PLAIN.withAirJumps(airJumps), 5, 0);
        for (int press = 0; press < 3; press++) {
            track.runner.setJump(false);
            track.runner.setJump(true);
            track.run(0, 0.05);
        }
        assertThat(track.events).hasSize(1 + airJumps);
    }

    @Test
    void itClimbsALowStepButNotAHighOneOrASteepSlope() {
        Track low = new Track().box(10, 30, 0, 0.3).start(PLAIN, 5, 0);
        Track high = new Track().box(10, 30, 0, 0.6).start(PLAIN, 5, 0);
        Track steep = new Track().ramp(10, 20, 50).start(PLAIN, 5, 0);
        assertThat(low.run(1, 3)).isCloseTo(0.3, within(1e-4));
        assertThat(high.run(1, 3) + steep.run(1, 3)).isLessThan(0.01);
        assertThat(low.runner.x()).isGreaterThan(20);
        assertThat(high.runner.x()).isCloseTo(9.58, within(1e-3));
        assertThat(steep.runner.x()).isCloseTo(9.6, within(0.03));
    }

    @Test
    void itSlidesOffASteepSlopeAndACeilingEndsItsRise() {
        Track steep = new Track().ramp(10, 14, 60).start(PLAIN, 12, 8);
        steep.run(1, 3);
        assertThat(steep.runner.z()).isLessThan(0.05);
        assertThat(steep.events).containsExactly(RunnerEvent.LANDED);
        Track roofed = new Track().box(0, 20, 2.5, 3).start(PLAIN, 5, 0);
        roofed.runner.setJump(true);
        assertThat(roofed.run(0, 1)).isCloseTo(0.68, within(0.01));
    }

    @Test
    void waterStopsItAtTheShoreButCanBeJumped() {
        Track track = new Track();
        track.terrain.fill(new Rect(30, 0, 31, 60), Cell.WALL.withHeight(0));
        track.start(PLAIN, 5, 0).run(1, 2);
        assertThat(track.runner.x()).isCloseTo(9.58, within(0.03));
        track.runner.setJump(true);
        track.run(1, 2);
        assertThat(track.runner.x()).isGreaterThan(15);
    }

    @Test
    void frictionAloneBringsItToRestAndSettingsThatWouldOverflowAreRefused() {
        Track track = new Track().start(PLAIN.withDefaultSurface(Surface.PLAIN.withBraking(0)), 5, 0);
        track.run(1, 1);
        track.run(0, 3);
        assertThat(track.runner.speed()).isZero();
        assertThatThrownBy(() -> PLAIN.withSnapDistance(1e300)).hasMessageContaining("snapDistance");
    }

    @Test
    void itJumpsUpThroughAOneWayPlatformAndStandsOnIt() {
        Track track = new Track()
                .box(8, 20, 1.3, 1.5, solid -> solid.withOneWay(true))
                .start(PLAIN, 5, 0);
        assertThat(track.run(1, 1)).isZero();
        track.runner.setJump(true);
        track.run(0, 2);
        assertThat(track.runner.z()).isCloseTo(1.5, within(1e-4));
    }

    @Test
    void itDropsThroughOneOneWayPlatformAtATimeAndNeverThroughASolidFloor() {
        Track track = new Track()
                .box(8, 20, 3.2, 6, solid -> solid.withOneWay(true))
                .box(8, 20, 2.9, 3, solid -> solid.withOneWay(true))
                .box(8, 20, 1.99, 2)
                .start(PLAIN, 10, 6);
        for (double floor : new double[] {3, 2, 2}) {
            assertThat(track.runner.canDropThrough()).isEqualTo(track.runner.z() > 2.5);
            track.runner.dropThrough();
            track.run(0, 1);
            assertThat(track.runner.z()).isCloseTo(floor, within(1e-4));
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {10, 30, 60, 240})
    void itDropsThroughALiftThatRisesOrSinks(int rate) {
        for (int fifths = 1; fifths < 20; fifths++) {
            Track track = new Track();
            track.dt = 1.0 / rate;
            Solid deck = Solid.box(new Vec3(10, 15, 3), new Vec3(13, 25, 3.2)).withOneWay(true);
            track.space.add(new Platform(deck, new Vec3(0, 0, 8), 4, 0));
            track.start(PLAIN, 11, 3.2).run(0, fifths / 5.0);
            track.runner.dropThrough();
            track.run(0, 2);
            assertThat(track.runner.z()).as("after %d fifths", fifths).isCloseTo(0, within(1e-4));
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {-1, 0, 1})
    void itDropsThroughAOneWayRampWhileItRunsUpOrDown(int input) {
        Track track = new Track();
        track.terrain.add(
                Solid.ramp(new Vec3(30, 15, 2), new Vec3(90, 25, 32), 0).withOneWay(true));
        track.start(PLAIN, 50, 23).run(input, 1);
        track.runner.dropThrough();
        track.run(input, 2);
        assertThat(track.runner.z()).isCloseTo(0, within(1e-4));
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aPlatformCarriesItAndPassesOnItsVelocity(boolean oneWay) {
        Track track = new Track();
        Solid deck = Solid.box(new Vec3(10, 15, 2), new Vec3(13, 25, 2.2));
        track.space.add(new Platform(deck.withOneWay(oneWay), new Vec3(8, 0, 6), 4, 0));
        track.start(PLAIN, 11, 2.2).run(0, 5);
        assertThat(track.runner.position().distanceTo(new Vec3(15, 20, 5.2))).isLessThan(0.02);
        assertThat(track.events).isEmpty();
        track.runner.setJump(true);
        track.run(0, track.dt);
        assertThat(track.runner.speed()).isCloseTo(2 * Math.PI, within(0.01));
        assertThat(track.runner.verticalSpeed()).isGreaterThan(14);
    }

    @Test
    void itSwitchesOnlyToARailThatItMeetsAndKeepsItsWay() {
        Rail branch = Rail.polyline(List.of(new Vec3(40, 35, 0), new Vec3(20, 20, 0), new Vec3(15, 20, 0)), false);
        Track track = new Track().start(PLAIN, 5, 0);
        assertThat(track.runner.switchTo(branch)).isFalse();
        track.run(1, 2);
        assertThat(track.runner.switchTo(branch)).isTrue();
        assertThat(track.runner.speed()).isEqualTo(-6);
        track.run(-1, 2);
        assertThat(track.runner.y()).isGreaterThan(24);
    }

    @Test
    void onlyThePartsOfAPushAlongTheRailAndUpwardsCount() {
        Track track = new Track().start(PLAIN, 5, 0);
        track.runner.push(3, 50, 5);
        assertThat(track.run(0, 0.4)).isCloseTo(0.5, within(1e-6));
        assertThat(track.runner.position().distanceTo(new Vec3(6.2, 20, 0))).isLessThan(1e-3);
    }

    @Test
    void aRunnerAndItsCameraWorkOnAGamesOwnPhysicsAndAllocateNothingOnATerrain() {
        Space physics = new Crates()
                .add(-9, 109, 0, 40, -1, 0)
                .add(10, 60, 18, 22, 0, 0.3)
                .add(0, 100, 10, 16, 0, 9);
        Runner runner = new Runner(PLAIN, physics, Track.STRAIGHT, new Vec3(5, 20, 0));
        SideCamera camera = new SideCamera(CameraSettings.DEFAULTS, physics, runner);
        play(runner, camera, 120);
        assertThat(runner.z()).isCloseTo(0.3, within(1e-4));
        assertThat(runner.surface()).isEqualTo("wood");
        assertThat(camera.armLength()).isCloseTo(3.8, within(1e-3));

        Track track = new Track().ramp(10, 30, 20).start(PLAIN, 5, 0);
        SideCamera following = new SideCamera(CameraSettings.DEFAULTS, track.space, track.runner);
        assertThat(Allocations.of(() -> play(track.runner, following, 200))).isZero();
    }

    private static void play(Runner runner, SideCamera camera, int updates) {
        for (int update = 0; update < updates; update++) {
            runner.setInput(1);
            runner.setJump(update > 125 && update % 50 < 20);
            runner.update(1.0 / 60);
            camera.update(1.0 / 60);
        }
    }
}
