package dev.drover.sim;

import static dev.drover.sim.Stage.SOLDIER;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.drover.body.AgentId;
import dev.drover.body.Kind;
import dev.drover.body.Locomotion;
import dev.drover.body.Status;
import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.htn.Domain;
import dev.drover.htn.Key;
import dev.drover.htn.Keys;
import dev.drover.htn.Nodes;
import dev.drover.htn.Task;
import dev.drover.htn.standard.MoveTo;
import dev.drover.htn.standard.Points;
import dev.drover.htn.standard.Tasks;
import dev.drover.maneuver.ManeuverSettings;
import dev.drover.nav.Destination;
import dev.drover.rail.Rail;
import dev.drover.rail.RunnerSettings;
import dev.drover.sim.OrderSpec.PatrolOrder;
import dev.drover.tasks.AttackMove;
import dev.drover.tasks.Patrol;
import dev.drover.world.Cell;
import dev.drover.world.Solid;
import dev.drover.world.Terrain;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A goal has a z or has none, and 0 is a z like any other. */
class GoalHeightTest {
    private static final Kind DRONE = SOLDIER.withLocomotion(Locomotion.FLYER);

    private final Simulation simulation = new Simulation(new Terrain(40, 40));

    @ParameterizedTest
    @ValueSource(doubles = {0, 0.001, 3, 14})
    void aFlyerGoesToTheHeightOfItsGoal(double z) {
        AgentId drone = simulation.spawn(DRONE, 0, new Vec3(5, 5, 8));

        simulation.order(drone, Order.moveTo(Destination.point(20, 5, z)));
        RandomPlay.run(simulation, 600);

        assertThat(simulation.status(drone)).isEqualTo(Status.ARRIVED);
        assertThat(simulation.position(drone).distanceTo(new Vec3(20, 5, z))).isLessThan(0.55);
    }

    @ParameterizedTest
    @ValueSource(doubles = {-5, 0, 1.5})
    void aGoalInsideAHillOrABoxMeansTheNearestPlaceWhereTheFlyerFits(double z) {
        Terrain terrain = new Terrain(40, 40);
        terrain.fill(new Rect(12, 0, 28, 16), Cell.OPEN.withHeight(2));
        terrain.add(Solid.box(new Vec3(12, 22, 0), new Vec3(28, 38, 2)));
        Simulation hilly = new Simulation(terrain);

        for (double y : new double[] {8, 30}) {
            AgentId drone = hilly.spawn(DRONE, 0, new Vec3(5, y, 8));
            hilly.order(drone, Order.moveTo(Destination.point(20, y, z)));
            RandomPlay.run(hilly, 600);

            assertThat(hilly.status(drone)).isEqualTo(Status.ARRIVED);
            assertThat(hilly.position(drone).distanceTo(new Vec3(20, y, 2))).isLessThan(1);
        }
    }

    @Test
    void aRunnerApproachesTheStoreyOfThePointAndKeepsThatOrderBeforeAQueue() {
        Terrain terrain = new Terrain(40, 40);
        terrain.add(Solid.ramp(new Vec3(10, 7, 0), new Vec3(30, 9, 6), 180));
        terrain.add(Solid.box(new Vec3(2, 7, 5.5), new Vec3(10, 9, 6)));
        Rail rail = Rail.polyline(
                List.of(
                        new Vec3(4, 8, 0),
                        new Vec3(7, 8, 0),
                        new Vec3(7, 5, 0),
                        new Vec3(33, 5, 0),
                        new Vec3(33, 8, 0),
                        new Vec3(30, 8, 0),
                        new Vec3(10, 8, 6),
                        new Vec3(4, 8, 6)),
                false);
        Simulation tower = new Simulation(terrain);
        AgentId runner = tower.spawn(RunnerSettings.DEFAULTS, 0, rail, new Vec3(20, 5, 0));
        Order approach = Order.approach(ManeuverSettings.DEFAULTS.withPoint(new Vec3(5, 8, 6)));

        tower.order(runner, approach);
        tower.queue(runner, Order.HOLD);
        assertThat(tower.queries().order(runner)).isEqualTo(approach);
        RandomPlay.run(tower, 900);

        assertThat(tower.status(runner)).isEqualTo(Status.HOLDING);
        assertThat(tower.position(runner).z()).isCloseTo(6, within(0.1));
    }

    @Test
    void anOrderThatIsQueuedBehindAMoveLeavesItsHeight() {
        AgentId drone = simulation.spawn(DRONE, 0, new Vec3(5, 5, 8));

        simulation.order(
                drone, Order.moveTo(Destination.area(new Rect(18, 3, 22, 7)).withZ(2)));
        simulation.queue(drone, Order.HOLD);
        RandomPlay.run(simulation, 600);

        assertThat(simulation.status(drone)).isEqualTo(Status.HOLDING);
        assertThat(simulation.position(drone).z()).isCloseTo(2, within(1.0));
    }

    @Test
    void aFlyerPassesAWaypointThatIsStraightAboveItOnlyWhenItIsThere() {
        AgentId drone = simulation.spawn(DRONE, 0, new Vec3(5, 5, 1));

        simulation.order(drone, Order.moveTo(Destination.point(5, 5, 12)));
        simulation.queue(drone, Order.moveTo(20, 5));
        RandomPlay.run(simulation, 600);

        assertThat(simulation.position(drone).distanceTo(new Vec3(20, 5, 12))).isLessThan(1.5);
    }

    @Test
    void walkersWhoseGoalsDifferOnlyInZGatherAsOneGroup() {
        Simulation flat = new Simulation(new Terrain(40, 40));
        for (int index = 0; index < 20; index++) {
            flat.order(flat.spawn(SOLDIER, 0, 3, 3 + index), Order.moveTo(20, 12));
            simulation.order(
                    simulation.spawn(SOLDIER, 0, 3, 3 + index), Order.moveTo(Destination.point(20, 12, index % 2)));
        }

        RandomPlay.run(flat, 600);
        RandomPlay.run(simulation, 600);

        assertThat(simulation.count(Status.ARRIVED)).isEqualTo(20);
        assertThat(spreadRound(simulation, new Vec3(20, 12, 0)))
                .isCloseTo(spreadRound(flat, new Vec3(20, 12, 0)), within(0.2));
    }

    @Test
    void aBrainSendsAFlyerDownToAVec3OnTheGroundAndKeepsItUpForAVec2() {
        Keys keys = new Keys();
        Key<Vec3> ground = keys.addVec3("ground", new Vec3(20, 5, 0));
        Key<Vec2> flat = keys.addVec2("flat", new Vec2(20, 15));

        assertThat(heightAfter(keys, new MoveTo(ground))).isLessThan(0.55);
        assertThat(heightAfter(keys, new Patrol(List.of(Points.of(ground))).rounds(1)))
                .isLessThan(0.55);
        assertThat(heightAfter(keys, new AttackMove(Points.of(ground), 1, 8))).isLessThan(0.55);
        assertThat(heightAfter(keys, new MoveTo(flat))).isEqualTo(8);
        assertThat(heightAfter(keys, new AttackMove(Points.of(flat), 1, 8))).isEqualTo(8);
        assertThat(heightAfter(keys, new Patrol(List.of(Points.of(flat, new Vec3(1, 0, 0)))).rounds(1)))
                .isEqualTo(8);
    }

    @Test
    void anOffsetWithAHeightCountsFromTheGroundUnderAVec2() {
        Keys keys = new Keys();
        Key<Vec2> flat = keys.addVec2("flat", new Vec2(20, 15));

        assertThat(heightAfter(keys, new MoveTo(Points.of(flat, new Vec3(0, 0, 3)))))
                .isCloseTo(3, within(0.2));
    }

    @Test
    void aDestinationWithAZIsAnotherValueAndKeepsItInAPacket() {
        Destination high = Destination.point(1, 2, 0);
        Order order = Order.of(new PatrolOrder(List.of(high, high.withoutZ()), null));

        assertThat(high).isNotEqualTo(Destination.point(1, 2)).hasToString("[1, 2, 0]");
        assertThat(high.withoutZ()).isEqualTo(Destination.point(1, 2));
        assertThat(Command.fromBytes(new Command(0, 0, List.of(), order).toBytes())
                        .order())
                .isEqualTo(order);
        assertThatThrownBy(() -> high.withZ(Double.NaN)).hasMessageContaining("z must be");
    }

    private static double heightAfter(Keys keys, Task task) {
        Role role = Role.of(Domain.of(keys, Nodes.sequence(Nodes.task(task), Tasks.waitForever())));
        Simulation air = new Simulation(new Terrain(40, 40), SimulationSettings.DEFAULTS.withRole("drone", role));
        AgentId drone = air.spawn(DRONE, 0, new Vec3(5, 5, 8));
        air.minds().give(drone, "drone");
        RandomPlay.run(air, 600);
        assertThat(air.position(drone).x()).isGreaterThan(19);
        return air.position(drone).z();
    }

    private static double spreadRound(Simulation crowd, Vec3 goal) {
        return crowd.agents().stream()
                .mapToDouble(agent -> crowd.position(agent).distanceTo(goal))
                .average()
                .orElseThrow();
    }
}
