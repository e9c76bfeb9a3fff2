package dev.drover.maneuver;

import static dev.drover.maneuver.Yard.FLYER;
import static dev.drover.maneuver.Yard.PLAIN;
import static dev.drover.maneuver.Yard.VEHICLE;
import static dev.drover.maneuver.Yard.WALKER;
import static dev.drover.maneuver.Yard.assertNear;
import static dev.drover.maneuver.Yard.at;
import static dev.drover.maneuver.Yard.point;
import static org.assertj.core.api.Assertions.assertThat;

import dev.drover.body.Body;
import dev.drover.body.Status;
import dev.drover.body.Target;
import dev.drover.geometry.Vec3;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ChaseTest {
    private static final ChaseSettings TANK = ChaseSettings.DEFAULTS.withManeuver(
            PLAIN.withTurnRate(80).withDetourScale(0.8).withFleeRadius(12));

    private final Yard yard = new Yard(VEHICLE, 0);
    private final Chase chase = new Chase(yard.maneuver);

    @Test
    void aScaredVehicleFleesByTheSameRouteWhetherOrNotItAttacks() {
        Situation feared = Situation.against(new Body(WALKER.withDanger(0.75), 1, at(30, 0, 0)));
        Yard other = new Yard(VEHICLE, 0);
        Chase attacking = new Chase(other.maneuver);
        run(TANK, feared, 10);
        other.run(10, () -> attacking.update(TANK.withAttackWhileScared(true), feared, other.dt));
        assertThat(yard.position().distanceTo(new Vec3(30, 0, 0))).isGreaterThan(50);
        assertThat(other.trail).isEqualTo(yard.trail);
        assertThat(List.of(chase.mayAttack(), attacking.mayAttack())).containsExactly(false, true);
    }

    @Test
    void theFirstRuleThatAppliesDecides() {
        Body far = new Body(WALKER.withDanger(0.5), 1, at(30, 0, 0));
        Situation plain = Situation.against(far);
        Situation burning = new Situation(far, Target.at(at(5, 0, 0)), null, List.of(new Hazard(at(1, 0, 0), 3, 1)));
        ChaseSettings goal = TANK.withManeuver(point(0, 50, 0).withApproachOptions(ApproachOption.GOAL_FIRST));
        assertThat(intent(goal.withAfraid(true), burning)).isEqualTo(Chase.Intent.GOAL);
        assertThat(List.of(TANK.withAfraid(true), TANK.withArmed(false), TANK.withFearThreshold(0.5)))
                .allMatch(scared -> intent(scared, burning) == Chase.Intent.FLEE);
        assertThat(intent(TANK.withAfraid(true).withFearless(true), burning)).isEqualTo(Chase.Intent.LEAVE_HAZARD);
        assertThat(intent(TANK.withKeepAway(31), plain)).isEqualTo(Chase.Intent.KEEP_AWAY);
        assertThat(intent(TANK, Situation.against(new Body(FLYER, 1, at(30, 0, 33)))))
                .isEqualTo(Chase.Intent.BACK_FOR_ELEVATION);
        assertThat(intent(TANK.withFearThreshold(0.5).withKeepAway(7), plain)).isEqualTo(Chase.Intent.STAND_AND_FIRE);
        assertThat(chase.mayAttack()).isTrue();
    }

    @Test
    void itBacksAwayUntilItCanStandAndFire() {
        assertThat(run(TANK, Situation.against(new Body(WALKER, 1, at(10, 0, 0))), 15))
                .isEqualTo(Status.HOLDING);
        assertThat(yard.position().distanceTo(new Vec3(10, 0, 0))).isBetween(26.4, 28.0);
    }

    @Test
    void anUnseenTargetIsPursuedAndThenDroppedForTheLeader() {
        yard.box(100, 101, -120, 120, 0, 9);
        Situation hidden = new Situation(Target.at(at(110, 0, 1)), null, Target.at(at(0, 30, 0)), List.of());
        run(TANK.withSearchTime(2), hidden, 1.9);
        assertThat(chase.intent()).isEqualTo(Chase.Intent.PURSUE);
        assertThat(run(TANK.withSearchTime(2), hidden, 15)).isEqualTo(Status.IDLE);
        assertThat(yard.position().distanceTo(new Vec3(0, 30, 0))).isBetween(11.0, 12.0);
    }

    @Test
    void aPatrolVisitsItsPointsInOrder() {
        List<Vec3> points = List.of(at(10, 0, 0), at(10, 10, 0), at(0, 10, 0));
        assertThat(IntStream.range(0, 6)
                        .map(leg -> points.indexOf(
                                new PatrolRoute(points, PatrolRoute.Repeat.BACK_AND_FORTH).pointAt(leg))))
                .containsExactly(0, 1, 2, 1, 0, 1);
        assertThat(run(
                        TANK.withPatrol(new PatrolRoute(points, PatrolRoute.Repeat.ONCE)),
                        new Situation(null, null, null, List.of()),
                        15))
                .isEqualTo(Status.IDLE);
        assertThat(yard.trail).anyMatch(at -> at.distanceTo(new Vec3(10, 10, 0)) < 0.5);
        assertNear(yard.body.position(), 0, 10, 0, 0.5);
    }

    private Chase.Intent intent(ChaseSettings settings, Situation situation) {
        chase.update(settings, situation, yard.dt);
        return chase.intent();
    }

    private Status run(ChaseSettings settings, Situation situation, double seconds) {
        return yard.run(seconds, () -> chase.update(settings, situation, yard.dt));
    }
}
