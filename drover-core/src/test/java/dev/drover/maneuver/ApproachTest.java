package dev.drover.maneuver;

import static dev.drover.maneuver.Yard.FLYER;
import static dev.drover.maneuver.Yard.PLAIN;
import static dev.drover.maneuver.Yard.VEHICLE;
import static dev.drover.maneuver.Yard.WALKER;
import static dev.drover.maneuver.Yard.assertNear;
import static dev.drover.maneuver.Yard.at;
import static dev.drover.maneuver.Yard.point;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.drover.body.Status;
import dev.drover.body.Target;
import dev.drover.geometry.Angles;
import dev.drover.geometry.Vec3;
import dev.drover.world.Solid;
import java.util.function.DoubleUnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ApproachTest {
    @ParameterizedTest
    @ValueSource(ints = {30, 60, 240})
    void theTurnRateLimitsTheHeadingAtAnyRateOfUpdates(int rate) {
        Yard yard = new Yard(WALKER, 0);
        yard.dt = 1.0 / rate;
        yard.approach(point(-100, 1, 0).withTurnRate(90), 1);
        assertThat(yard.body.heading()).isCloseTo(90, within(1e-6));
        yard.approach(point(-100, 1, 0).withTurnRate(0), yard.dt);
        assertThat(Math.abs(yard.body.heading())).isCloseTo(180, within(2.0));
    }

    @Test
    void withNoPointItIsIdleAndTheOriginIsAPointLikeAnyOther() {
        Yard yard = new Yard(WALKER, 0);
        assertThat(yard.approach(PLAIN, 0.1)).isEqualTo(Status.IDLE);
        assertThat(yard.retreat(PLAIN, 0.1)).isEqualTo(Status.IDLE);
        assertThat(yard.approach(PLAIN.withPoint(new Vec3(0, 0, 0)), 0.1)).isEqualTo(Status.MOVING);
    }

    @Test
    void aDetourGetsRoundABoxWhateverTheDice() {
        for (int seed = 0; seed < 100; seed++) {
            assertThat(new Yard(WALKER, 0, seed).box(2, 3, -1, 1, 0, 3).secondsToArrive(point(8, 0, 0)))
                    .isLessThan(20);
        }
    }

    @Test
    void theDetourScaleSetsHowFarItStrays() {
        DoubleUnaryOperator strays = scale -> {
            Yard yard = new Yard(WALKER, 0).box(2, 3, -1, 1, 0, 3);
            yard.approach(point(8, 0, 0).withDetourScale(scale), 6);
            return yard.trail.stream().mapToDouble(at -> Math.abs(at.y())).max().orElseThrow();
        };
        assertThat(strays.applyAsDouble(1)).isBetween(5.0, 13.0);
        assertThat(strays.applyAsDouble(0.25)).isLessThan(3.5);
        assertThat(strays.applyAsDouble(0)).isLessThan(2);
    }

    @Test
    void toldToStopItRestsAtTheBoxAndNamesIt() {
        Yard yard = new Yard(WALKER, 0).box(2, 3, -1, 1, 0, 3);
        assertThat(yard.approach(point(8, 0, 0).withStepOptions(StepOption.STOP_WHEN_BLOCKED), 3))
                .isEqualTo(Status.BLOCKED);
        assertNear(yard.body.position(), 1.6, 0, 0, 0.07);
        assertThat(yard.maneuver.obstacle()).contains(yard.terrain.solids().get(0));
    }

    @Test
    void aVehicleSlowsForATightTurn() {
        Yard yard = new Yard(VEHICLE, 0);
        double seconds = 0;
        for (double heading = 0;
                yard.approach(point(0, 2, 0).withTurnRate(80), yard.dt) != Status.ARRIVED && seconds < 9;
                seconds += yard.dt) {
            assertThat(Math.abs(Angles.wrap(yard.body.heading() - heading))).isLessThan(80.001 / 60);
            heading = yard.body.heading();
        }
        assertThat(seconds).isCloseTo(1.9, within(0.1));
    }

    @Test
    void stepOptionsKeepTheFacingTheHeadingOrThePosition() {
        Yard strafing = new Yard(WALKER, 0);
        assertThat(strafing.secondsToArrive(point(0, 5, 0).withStepOptions(StepOption.KEEP_FACING)))
                .isLessThan(1.4);
        assertThat(strafing.body.heading()).isZero();
        Yard stubborn = new Yard(WALKER, 0).box(6, 7, -3, 3, 0, 3);
        assertThat(stubborn.secondsToArrive(point(0, 5, 0).withStepOptions(StepOption.KEEP_HEADING)))
                .isLessThan(5);
        assertThat(stubborn.trail).anyMatch(at -> at.x() > 5.5 && at.y() == 0);
        Yard still = new Yard(WALKER, 0);
        assertThat(still.approach(point(0, 5, 0).withStepOptions(StepOption.HOLD_POSITION), 1))
                .isEqualTo(Status.MOVING);
        assertThat(still.position().length()).isZero();
    }

    @Test
    void approachOptionsZigzagNavigateAndFly() {
        Yard zigzag = new Yard(WALKER, 0);
        assertThat(zigzag.secondsToArrive(point(40, 0, 0).withApproachOptions(ApproachOption.ZIGZAG)))
                .isLessThan(20);
        assertThat(zigzag.trail).anyMatch(at -> Math.abs(at.y()) > 1);
        Yard trapped = new Yard(VEHICLE, 0)
                .box(3, 4, -20, 20, 0, 3)
                .box(-20, 3, 19, 20, 0, 3)
                .box(-20, 3, -20, -19, 0, 3);
        assertThat(trapped.secondsToArrive(point(8, 0, 0).withApproachOptions(ApproachOption.NAVIGATE)))
                .isLessThan(25);
        Yard winged = new Yard(WALKER, 0);
        assertThat(winged.secondsToArrive(point(5, 0, 6).withApproachOptions(ApproachOption.FLY)))
                .isLessThan(3);
        assertThat(winged.approach(point(9, 0, 0), 4)).isEqualTo(Status.ARRIVED);
        assertNear(winged.body.position(), 9, 0, 0, 0.5);
    }

    @Test
    void aRouteThatEndsShortIsUnreachable() {
        Yard yard = new Yard(WALKER, 0).box(5, 15, -5, 5, 0, 3);
        assertThat(yard.approach(point(8, 0, 0).withApproachOptions(ApproachOption.NAVIGATE), 5))
                .isEqualTo(Status.UNREACHABLE);
        assertThat(yard.position().x()).isGreaterThan(4);
    }

    @Test
    void aGoalOutranksATargetAndAThreatOnlyIfItIsFirst() {
        ManeuverSettings settings = point(6, 0, 0).withThreat(Target.at(at(9, 0, 1)));
        Yard yard = new Yard(WALKER, 0);
        yard.retreat(settings, 1);
        assertThat(yard.position().x()).isLessThan(-1);
        assertThat(yard.retreat(settings.withApproachOptions(ApproachOption.GOAL_FIRST), 4))
                .isEqualTo(Status.ARRIVED);
    }

    @Test
    void thePitchRateLimitsAFlyersClimb() {
        Yard yard = new Yard(FLYER, 5);
        yard.approach(point(0, 0, 50).withPitchRate(30), 1);
        assertThat(yard.body.pitch()).isCloseTo(30, within(1e-6));
        yard.approach(point(0, 0, 50).withPitchRate(0), yard.dt);
        assertThat(yard.body.pitch()).isGreaterThan(85);
    }

    @ParameterizedTest
    @CsvSource({"0, 5, 5.4, 99", "2, 9, 0, 1.6"})
    void aFlyerTakesTheNearerGapOverOrUnder(double bottom, double top, double lowest, double highest) {
        Yard yard = new Yard(FLYER, 3).box(5, 6, -40, 40, bottom, top);
        assertThat(yard.secondsToArrive(point(12, 0, 3))).isLessThan(6);
        assertThat(yard.trail)
                .filteredOn(at -> at.x() > 5 && at.x() < 6)
                .allMatch(at -> at.z() > lowest && at.z() < highest);
    }

    @Test
    void aFlyerGoesRoundWhatIsTooTall() {
        assertThat(new Yard(FLYER, 3).box(5, 6, -2, 2, 0, 40).secondsToArrive(point(12, 0, 3)))
                .isLessThan(12);
    }

    @Test
    void aWalkerTakesStepsAndRampsButNoHighStepOrDeepDrop() {
        ManeuverSettings ahead = point(20, 0, 0).withStepOptions(StepOption.STOP_WHEN_BLOCKED);
        Yard stairs = new Yard(WALKER, 0).box(2, 9, -2, 2, 0, 0.45).box(4, 9, -2, 2, 0, 0.9);
        assertThat(stairs.approach(ahead, 5)).isEqualTo(Status.BLOCKED);
        assertNear(stairs.body.position(), 9.4, 0, 0.9, 0.1);
        assertThat(new Yard(WALKER.withMaxDrop(1), 0)
                        .box(2, 9, -2, 2, 0, 0.45)
                        .box(4, 9, -2, 2, 0, 0.9)
                        .secondsToArrive(ahead))
                .isLessThan(6);
        assertThat(new Yard(WALKER, 0).box(2, 9, -2, 2, 0, 0.6).approach(ahead, 3))
                .isEqualTo(Status.BLOCKED);
        for (double rise : new double[] {7, 11}) {
            Yard slope = new Yard(WALKER, 0);
            slope.terrain.add(Solid.ramp(at(2, -2, 0), at(12, 2, rise), 0));
            slope.approach(ahead, 5);
            assertThat(slope.position().z()).isCloseTo(rise == 7 ? 7 : 0, within(0.05));
        }
    }

    @Test
    void badSettingsAreRefusedByName() {
        assertThatThrownBy(() -> PLAIN.withTurnRate(Double.NaN)).hasMessageContaining("turnRate");
        assertThatThrownBy(() -> PLAIN.withCoverRange(-1)).hasMessageContaining("coverRange");
        assertThatThrownBy(() -> PLAIN.withFleeRadius(0)).hasMessageContaining("fleeRadius");
    }
}
