package dev.drover.maneuver;

import static dev.drover.maneuver.Yard.FLYER;
import static dev.drover.maneuver.Yard.PLAIN;
import static dev.drover.maneuver.Yard.WALKER;
import static dev.drover.maneuver.Yard.assertNear;
import static dev.drover.maneuver.Yard.at;
import static dev.drover.maneuver.Yard.point;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.drover.body.Body;
import dev.drover.body.Status;
import dev.drover.body.Target;
import dev.drover.debug.Ink;
import dev.drover.geometry.Vec3;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RetreatTest {
    private static final ManeuverSettings CORNERS = point(10, 0, 1.6).withCoverRange(4);
    private static final ManeuverSettings HELD = point(5, 0, 0).withStepOptions(StepOption.HOLD_POSITION);

    @Test
    void aStraightRetreatGoesOneFleeRadiusDirectlyAway() {
        assertNear(choice(HELD.withRetreatOptions(RetreatOption.STRAIGHT), 1), -4, 0, 0, 1e-9);
        assertNear(choice(HELD.withFleeSamples(0).withFleeRadius(7), 1), -7, 0, 0, 1e-9);
        assertNear(choice(HELD.withFleeSamples(0).withThreat(Target.at(at(0, 3, 0))), 1), 0, -4, 0, 1e-9);
    }

    @Test
    void samplingTakesTheFurthestOfItsPointsAndRepeats() {
        Yard yard = new Yard(WALKER, 0);
        yard.retreat(HELD, yard.dt);
        List<Vec3> samples = yard.marks(Ink.SAMPLE);
        assertThat(samples).hasSize(32).allMatch(sample -> sample.length() <= 4);
        assertThat(yard.marks(Ink.CHOSEN))
                .containsExactly(Collections.max(samples, Comparator.comparing(new Vec3(5, 0, 0)::distanceTo)));
        assertThat(choice(HELD, 1)).isEqualTo(choice(HELD, 1)).isNotEqualTo(choice(HELD, 2));
    }

    @ParameterizedTest
    @CsvSource({"3.2, 192", "1, 60", "0, 1"})
    void heldStillItChoosesAgainAfterItsCommitTime(double commitTime, int updates) {
        Yard yard = new Yard(WALKER, 0);
        ManeuverSettings settings = HELD.withCommitTime(commitTime);
        yard.retreat(settings, yard.dt);
        Optional<Vec3> first = yard.maneuver.destination();
        yard.retreat(settings, (updates - 1) * yard.dt);
        assertThat(yard.maneuver.destination()).isEqualTo(first);
        yard.retreat(settings, yard.dt);
        assertThat(yard.maneuver.destination()).isNotEqualTo(first);
    }

    @Test
    void inADeadEndItIsCorneredAndStandsStill() {
        Yard yard = new Yard(WALKER, 0)
                .box(-3, -0.4, -3, 3, 0, 3)
                .box(-0.4, 9, 0.4, 3, 0, 3)
                .box(-0.4, 9, -3, -0.4, 0, 3);
        assertThat(yard.retreat(point(3, 0, 0), 5)).isEqualTo(Status.CORNERED);
        assertThat(yard.trail).containsOnly(new Vec3(0, 0, 0));
    }

    @Test
    void coverStepsAreACount() {
        Yard yard = new Yard(WALKER, 0);
        assertThat(yard.maneuver.findCorner(CORNERS.withCoverRange(8).withCoverSteps(4)))
                .isEmpty();
        assertThat(yard.marks(Ink.SAMPLE)).map(Vec3::y).containsExactly(2.0, -2.0, 4.0, -4.0, 6.0, -6.0, 8.0, -8.0);
    }

    @Test
    void theNearestCornerWinsAndTheBodyEndsHidden() {
        Yard yard = twoWalls();
        Body threat = new Body(WALKER, 1, at(10, 0, 0));
        assertNear(yard.maneuver.findCorner(CORNERS).orElseThrow(), 0, -1.5, 0, 1e-6);
        assertNear(
                yard.maneuver
                        .findCorner(CORNERS.withPoint(null).withThreat(threat))
                        .orElseThrow(),
                0,
                -1.5,
                0,
                1e-6);
        assertThat(yard.maneuver.findCorner(CORNERS.withCoverRange(1))).isEmpty();
        assertThat(yard.maneuver.findCorner(CORNERS.withCoverSteps(0))).isEmpty();
        assertThat(yard.retreat(CORNERS, 5)).isEqualTo(Status.HIDDEN);
        assertNear(yard.body.position(), 0, -1.5, 0, 0.3);
        assertThat(yard.retreat(CORNERS.withRetreatOptions(), 1)).isEqualTo(Status.MOVING);
    }

    @Test
    void coverThatCannotBeReachedIsPassedOver() {
        assertNear(
                twoWalls()
                        .box(-1, 1, -1, -0.9, 0, 1)
                        .maneuver
                        .findCorner(CORNERS)
                        .orElseThrow(),
                0,
                3,
                0,
                1e-6);
    }

    @Test
    void aPlaceOutOfReachCountsAsUnseenOnlyIfAskedTo() {
        Yard yard = new Yard(WALKER, 0).box(2, 2.2, -5, 5, 0, 1);
        assertThat(yard.maneuver.isSeen(CORNERS, null)).isTrue();
        assertThat(yard.retreat(CORNERS.withRetreatOptions(RetreatOption.STAY_HIDDEN, RetreatOption.OUT_OF_REACH), 1))
                .isEqualTo(Status.HIDDEN);
    }

    @Test
    void aFlyerFindsACornerOverheadOrOnASlantIfItHasTheSpoke() {
        ManeuverSettings settings = point(10, 0, 5).withCoverRange(4);
        assertNear(
                new Yard(FLYER, 5)
                        .box(2, 3, -9, 9, 6.1, 10)
                        .maneuver
                        .findCorner(settings)
                        .orElseThrow(),
                0,
                0,
                6.5,
                1e-6);
        Maneuver slanted = new Yard(FLYER, 5).box(2, 3, 1, 9, 6, 10).maneuver;
        assertThat(slanted.findCorner(settings)).isPresent();
        assertThat(slanted.findCorner(settings.withCoverSpokes(0))).isEmpty();
    }

    @Test
    void aFlyerHidesAtTheNearerOfFloorAndCeiling() {
        ManeuverSettings settings = point(10, 0, 5).withVerticalCoverRange(6);
        Yard yard = new Yard(FLYER, 6).box(-20, 20, -20, 20, 10, 11).box(2, 3, -9, 9, 0, 3);
        assertNear(yard.maneuver.findVerticalCover(settings).orElseThrow(), 0, 0, 0.5, 1e-5);
        yard.box(2, 3, -9, 9, 6.5, 10);
        assertNear(yard.maneuver.findVerticalCover(settings).orElseThrow(), 0, 0, 9.5, 1e-5);
        assertThat(yard.maneuver.findVerticalCover(settings.withVerticalCoverRange(3)))
                .isEmpty();
        assertThat(yard.retreat(settings, 4)).isEqualTo(Status.HIDDEN);
    }

    @Test
    void theRingProbeTakesTheClearEndFurthestFromTheThreat() {
        Maneuver maneuver = new Yard(WALKER, 0).box(2, 9, -9, 9, 0, 3).maneuver;
        ManeuverSettings probing = PLAIN.withProbeRange(3);
        ManeuverSettings threatened = probing.withPoint(at(-5, 1, 0));
        Vec3 beyond = at(4, 0, 0);
        assertNear(maneuver.probeRing(threatened, beyond).orElseThrow(), 1.148, -2.772, 0, 1e-3);
        assertNear(maneuver.probeRing(probing, beyond).orElseThrow(), 1.148, 2.772, 0, 1e-3);
        assertNear(
                maneuver.probeRing(threatened.withRetreatOptions(RetreatOption.FIRST_CLEAR), beyond)
                        .orElseThrow(),
                1.148,
                2.772,
                0,
                1e-3);
        assertNear(maneuver.probeRing(probing.withProbeHeadings(4), beyond).orElseThrow(), 0, 3, 0, 1e-3);
        assertThat(maneuver.probeRing(probing.withProbeRange(1.5), beyond)).isEmpty();
        assertThat(maneuver.probeRing(probing.withProbeHeadings(0), beyond)).isEmpty();
    }

    @Test
    void theSpherePushHasItsOffsetGainDeadZoneAndCutoff() {
        Maneuver byAWall = new Yard(FLYER, 20).box(2, 9, -9, 9, 0, 40).maneuver;
        ManeuverSettings ring = PLAIN.withProbeRange(4).withProbeHeadings(8).withProbeBands(1);
        assertThat(byAWall.probeSphere(ring).offset().distanceTo(new Vec3(-0.457, 0, 0)))
                .isLessThan(1e-3);
        assertThat(byAWall.probeSphere(ring.withPushGain(-2)).gain()).isCloseTo(1.362, within(1e-3));
        assertThat(Stream.of(
                                ring,
                                ring.withPushGain(2),
                                ring.withPushAcceleration(5),
                                ring.withPushDeadZone(0.5),
                                ring.withPushCutoff(2.5),
                                ring.withPushGain(0))
                        .map(settings -> Math.round(
                                byAWall.probeSphere(settings).acceleration().x())))
                .containsExactly(-20L, -40L, -5L, 0L, 0L, 0L);
        Yard low = new Yard(FLYER, 1);
        assertThat(low.maneuver.probeSphere(ring.withProbeBands(6)).offset().distanceTo(new Vec3(0, 0, 0.731)))
                .isLessThan(1e-3);
        assertThat(low.marks(Ink.PROBE)).hasSize(42);
        assertThat(new Yard(FLYER, 20)
                        .maneuver
                        .probeSphere(ring.withProbeBands(6))
                        .offset()
                        .length())
                .isZero();
    }

    @Test
    void thePushLiftsAFleeingFlyerOffTheFloor() {
        ManeuverSettings level = point(9, 0, 0.6).withRetreatOptions(RetreatOption.STRAIGHT);
        Yard pushed = new Yard(FLYER, 0.6);
        pushed.retreat(level.withProbeRange(4).withPushAcceleration(30), 1);
        Yard plain = new Yard(FLYER, 0.6);
        plain.retreat(level, 1);
        assertThat(pushed.position().z()).isGreaterThan(plain.position().z() + 0.5);
    }

    @Test
    void itLeavesARoomByTheDoorUnlessTheThreatIsThereFirst() {
        for (int seed = 0; seed < 20; seed++) {
            Yard yard = room(seed);
            yard.retreat(point(8, 8, 1.6), 8);
            assertThat(yard.position().y()).as("seed %d", seed).isLessThan(-3);
        }
        assertThat(room(1).retreat(point(5, 0.5, 1.6), 8)).isEqualTo(Status.CORNERED);
    }

    @Test
    void aSearchWaitsForTheBudgetWhileTheBodyHeadsAway() {
        Yard yard = twoWalls();
        yard.arena.allowWork(0);
        assertThat(yard.retreat(CORNERS, 1)).isEqualTo(Status.MOVING);
        assertThat(yard.position().x()).isLessThan(-1);
        assertThat(yard.marks(Ink.SIGHT)).isEmpty();
    }

    private static Yard room(int seed) {
        return new Yard(WALKER, 0, seed)
                .box(-2, -1, -2, 10, 0, 3)
                .box(9, 10, -2, 10, 0, 3)
                .box(-1, 9, 9, 10, 0, 3)
                .box(-1, 4, -2, -1, 0, 3)
                .box(6, 9, -2, -1, 0, 3);
    }

    private static Yard twoWalls() {
        return new Yard(WALKER, 0).box(2, 3, 2.2, 9, 0, 3).box(2, 3, -9, -1, 0, 3);
    }

    private static Vec3 choice(ManeuverSettings settings, int seed) {
        Yard yard = new Yard(WALKER, 0, seed);
        yard.retreat(settings, yard.dt);
        return yard.maneuver.destination().orElseThrow();
    }
}
