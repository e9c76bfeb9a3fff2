package dev.drover.sim;

import static dev.drover.sim.Stage.SOLDIER;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.drover.body.AgentId;
import dev.drover.body.Locomotion;
import dev.drover.body.Status;
import dev.drover.body.Targeting;
import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.maneuver.ChaseSettings;
import dev.drover.maneuver.ManeuverSettings;
import dev.drover.nav.Destination;
import dev.drover.rail.Rail;
import dev.drover.rail.RunnerSettings;
import dev.drover.sim.OrderSpec.FormationOrder;
import dev.drover.sim.OrderSpec.MoveOrder;
import dev.drover.state.Save;
import dev.drover.world.Terrain;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What a game reads back of the orders that it gave. */
class PresentOrderTest {
    private final Simulation simulation = new Simulation(new Terrain(40, 40));
    private final Queries queries = simulation.queries();

    @ParameterizedTest
    @EnumSource(Locomotion.class)
    void everyOrderIsReadBackAsItWasGivenAndSurvivesASave(Locomotion body) {
        AgentId agent = spawn(body);
        Quarry other = Quarry.agent(simulation.spawn(SOLDIER, 1, 30, 20));
        ManeuverSettings toPoint = ManeuverSettings.DEFAULTS.withPoint(9, 9);
        assertThat(queries.order(agent)).isEqualTo(Order.STOP);

        for (Order order : List.of(
                Order.HOLD,
                Order.MANUAL,
                Order.steer(1, 0.3),
                Order.moveTo(Destination.point(8, 5, 2)),
                Order.moveInto(new Rect(1, 1, 9, 9)),
                Order.attackMove(9, 5, 1, 3),
                Order.patrol(List.of(new Vec2(9, 5))),
                Order.engage(other, 1),
                Order.follow(other, 1),
                Order.approach(toPoint),
                Order.approach(toPoint, other),
                Order.retreat(toPoint),
                body == Locomotion.RUNNER
                        ? Order.controls(0.5, true)
                        : Order.chase(ChaseSettings.DEFAULTS, other, null, null),
                Order.STOP)) {
            simulation.order(agent, order);
            RandomPlay.run(simulation, 5);

            assertThat(queries.order(agent)).isEqualTo(order);
            assertThat(reopened().queries().order(agent)).isEqualTo(order);
        }
    }

    @Test
    void anOrderStandsWhenItIsDoneAndTheQueueMovesUp() {
        AgentId agent = spawn(Locomotion.WALKER);
        simulation.order(agent, Order.moveTo(9, 5));
        simulation.queue(agent, Order.moveTo(9, 9));
        simulation.queue(agent, Order.moveTo(5, 9));
        assertThat(queries.order(agent)).isEqualTo(Order.moveTo(9, 5));
        assertThat(queries.queue(agent)).containsExactly(Order.moveTo(9, 9), Order.moveTo(5, 9));

        RandomPlay.run(simulation, 300);

        assertThat(simulation.status(agent)).isEqualTo(Status.ARRIVED);
        assertThat(queries.order(agent).spec()).isEqualTo(new MoveOrder(Destination.point(5, 9)));
        assertThat(queries.queue(agent)).isEmpty();
        assertThat(simulation.inspector().describeOrder(agent)).isEqualTo("none");
    }

    @Test
    void aMoveInFormationNamesThoseWhoMarchTogether() {
        AgentId first = spawn(Locomotion.WALKER);
        AgentId second = spawn(Locomotion.WALKER);

        simulation.order(List.of(second, first, second), Order.moveTo(30, 30, Formation.LINE));

        assertThat(queries.order(first).spec())
                .isEqualTo(new FormationOrder(Destination.point(30, 30), Formation.LINE, List.of(first, second), null));
    }

    @Test
    void aRefusedOrderLeavesThePresentOneAndANewAgentDoesNotInheritIt() {
        AgentId agent = spawn(Locomotion.WALKER);
        simulation.order(agent, Order.HOLD);

        assertThatThrownBy(() -> simulation.order(agent, Order.controls(1, false)))
                .hasMessage("this is a walker, which does not take the order \"input 1\"");
        assertThat(queries.order(agent)).isEqualTo(Order.HOLD);

        simulation.remove(agent);
        AgentId heir = spawn(Locomotion.FLYER);
        assertThat(heir.index()).isEqualTo(agent.index());
        assertThat(queries.order(heir)).isEqualTo(Order.STOP);
    }

    @Test
    void aRollbackTakesAnOrderBack() {
        AgentId agent = spawn(Locomotion.WALKER);
        simulation.order(agent, Order.moveTo(9, 9));
        Rollback rollback = new Rollback(simulation, 4);
        rollback.record();
        simulation.order(agent, Order.HOLD);
        simulation.step(0.1);

        rollback.rewindTo(0);

        assertThat(queries.order(agent)).isEqualTo(Order.moveTo(9, 9));
    }

    /** The pose of another pursuer's target, left over from its review, must not find its way into the state. */
    @Test
    void aPursuerWhoseTargetIsRemovedGoesOnAlikeAfterARestore() {
        AgentId victim = simulation.spawn(SOLDIER, 1, 30, 30);
        simulation.order(spawn(Locomotion.WALKER), Order.engage(Quarry.NEAREST_ENEMY, 1));
        RandomPlay.run(simulation, 5);
        simulation.remove(victim);
        Simulation twin = reopened();

        assertThat(RandomPlay.run(twin, 1)).isEqualTo(RandomPlay.run(simulation, 1));
    }

    private Simulation reopened() {
        Simulation twin = new Simulation(new Terrain(40, 40));
        twin.restore(
                Save.fromBytes(new Save("", simulation.snapshot()).toBytes()).snapshot());
        return twin;
    }

    private AgentId spawn(Locomotion body) {
        Vec3 start = new Vec3(5, 5, 0);
        return body == Locomotion.RUNNER
                ? simulation.spawn(
                        RunnerSettings.DEFAULTS, 0, Rail.through(List.of(start, new Vec3(35, 5, 0)), false), start)
                : simulation.spawn(SOLDIER.withLocomotion(body), 0, start);
    }

    @Test
    void everySortOfMoveTellsItsDestination() {
        Destination gate = Destination.point(3, 4);
        assertThat(List.of(
                        Order.moveTo(gate),
                        Order.moveTo(gate, Formation.BOX),
                        Order.moveAvoiding(gate, "seen", 1),
                        Order.attackMove(gate, Targeting.DEFAULTS)))
                .allMatch(order -> order.destination().equals(Optional.of(gate)));
        assertThat(Order.HOLD.destination()).isEmpty();
    }
}
