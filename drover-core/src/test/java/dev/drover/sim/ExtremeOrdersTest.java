package dev.drover.sim;

import static dev.drover.sim.RandomPlay.run;
import static dev.drover.sim.Stage.SOLDIER;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.drover.body.AgentId;
import dev.drover.body.Behavior;
import dev.drover.body.Kind;
import dev.drover.body.Locomotion;
import dev.drover.body.Status;
import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.maneuver.ChaseSettings;
import dev.drover.maneuver.ManeuverSettings;
import dev.drover.projectile.Weapon;
import dev.drover.rail.RunnerSettings;
import dev.drover.rail.Surface;
import dev.drover.world.Cell;
import dev.drover.world.Solid;
import dev.drover.world.Terrain;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** No order that the builders accept can stop a step, or make it do work without bound. */
class ExtremeOrdersTest {
    private static final ManeuverSettings PLAIN = ManeuverSettings.DEFAULTS;
    private static final Kind DRONE = SOLDIER.withLocomotion(Locomotion.FLYER);

    @Test
    void theDearestSearchesTakeAFewThousandSweeps() {
        Terrain terrain = new Terrain(256, 256);
        int[] sweeps = {0};
        Simulation simulation = new Simulation((shape, x, y, z, dx, dy, dz, mask, hit) -> {
            sweeps[0]++;
            return terrain.sweep(shape, x, y, z, dx, dy, dz, mask, hit);
        });
        List<AgentId> drones = IntStream.range(0, 50)
                .mapToObj(index -> simulation.spawn(DRONE, 0, new Vec3(100 + index, 100, 5)))
                .toList();
        simulation.order(
                drones,
                Order.retreat(
                        PLAIN.withProbeRange(200)
                                .withProbeHeadings(360)
                                .withProbeBands(180)
                                .withCoverRange(3)
                                .withCoverSteps(1024)
                                .withCoverSpokes(360)
                                .withCommitTime(0),
                        Quarry.point(new Vec3(90, 90, 2))));

        for (int tick = 0; tick < 10; tick++) {
            sweeps[0] = 0;
            run(simulation, 1);
            assertThat(sweeps[0]).isBetween(1000, 6000);
        }
        assertThat(simulation.count(Status.MOVING)).isEqualTo(50);
    }

    @Test
    void aChaseHoldsItsFireWhileManyOfItsShotsFly() {
        Weapon slow = Weapon.straight(0.001)
                .withReload(0)
                .withLifetime(3600)
                .hitting(7)
                .withNeedsLine(false);

        assertThat(shotsAfterChasing(slow)).isEqualTo(128);
        assertThat(shotsAfterChasing(slow.withRadius(4))).isEqualTo(8);
        assertThatThrownBy(() -> shotsAfterChasing(slow.withRadius(17)))
                .hasMessage("the radius of a chase's shots must be from 0 to 16, but is 17");
    }

    @Test
    void farPointsTinyLengthsAndFlatAreasAreCarriedOut() {
        List<Order> orders = List.of(
                Order.retreat(PLAIN.withFleeRadius(1e-300).withProbeRange(4), Quarry.point(new Vec3(9, 9, 0))),
                Order.moveInto(new Rect(0, -1e9, 1e15, -1e9)),
                Order.moveInto(new Rect(9, 18, 16, 18)),
                Order.moveTo(1e15, 1e15, Formation.LINE.withSpacing(1e9)),
                Order.engage(Quarry.point(new Vec3(1e15, -1e15, 0)), 1e9));
        for (Order order : orders) {
            Simulation simulation = new Simulation(new Terrain(40, 40));
            simulation.spawn(SOLDIER, 0, 3, new Rect(10, 10, 15, 15));
            simulation.spawn(DRONE, 0, 3, new Rect(10, 10, 15, 15), 3);
            simulation.order(simulation.agents(), order);

            run(simulation, 300);

            assertThat(simulation.agents())
                    .as("%s", order)
                    .allMatch(agent -> simulation.position(agent).length() < 60);
        }
    }

    @Test
    void aBodyStaysWhereItIsWhenAHugePillarCoversTheMap() {
        Simulation simulation = new Simulation(new Terrain(10, 10));
        AgentId agent = simulation.spawn(SOLDIER, 0, 5, 5);
        simulation.terrain().add(Solid.pillar(new Vec3(5, 2, 0), 1e12, 3));

        run(simulation, 30);

        assertThat(simulation.position(agent).xy()).isEqualTo(new Vec2(5, 5));
    }

    @Test
    void aBodyKeepsItsHeightWhenTheWholeMapBecomesWall() {
        Simulation simulation = new Simulation(new Terrain(10, 10));
        AgentId agent = simulation.spawn(SOLDIER, 0, 5, 5);
        simulation.order(agent, Order.approach(PLAIN.withPoint(8, 8)));
        simulation.terrain().fill(simulation.terrain().bounds(), Cell.WALL);

        run(simulation, 30);

        assertThat(simulation.position(agent)).isEqualTo(new Vec3(5, 5, 0));
    }

    @Test
    void aRunnerThatCannotRunIsBlocked() {
        Simulation simulation = new Simulation(new Terrain(40, 40));
        AgentId runner = simulation.spawn(
                RunnerSettings.DEFAULTS.withDefaultSurface(Surface.PLAIN.withMaxSpeed(0)),
                0,
                FrozenValues.RAIL,
                new Vec3(2, 30, 0));
        simulation.order(runner, Order.moveTo(35, 28));

        run(simulation, 120);

        assertThat(simulation.status(runner)).isEqualTo(Status.BLOCKED);
    }

    @Test
    void aQuarryMayNameAgentsThatNeverWere() {
        Simulation simulation = new Simulation(new Terrain(40, 40));
        simulation.terrain().fill(new Rect(20, 0, 21, 30), Cell.WALL);
        AgentId hunter = simulation.spawn(SOLDIER, 0, 15, 20);
        AgentId selector = simulation.spawn(SOLDIER, 1, 25, 20);
        simulation.order(
                hunter,
                Order.engage(Quarry.nearestOf(List.of(new AgentId(-5, 0), selector, new AgentId(1 << 20, 0))), 1));

        run(simulation, 600);

        assertThat(simulation.isInRange(hunter)).isTrue();
    }

    @Test
    void aFlockThatHardlyFollowsItsRouteStaysOnTheMap() {
        for (double follow : new double[] {0, 1e-300, 1e-40}) {
            Simulation simulation = new Simulation(new Terrain(20, 20));
            Kind bird = SOLDIER.withWeight(Behavior.FOLLOW, follow)
                    .withWeight(Behavior.COHERE, 3)
                    .withWeight(Behavior.ALIGN, 3);
            simulation.order(simulation.spawn(bird, 0, 30, new Rect(0, 0, 7, 7)), Order.moveTo(15, 15));

            run(simulation, 200);

            assertThat(simulation.agents())
                    .as("%s", follow)
                    .allMatch(agent -> simulation.position(agent).length() < 30);
        }
    }

    private static int shotsAfterChasing(Weapon weapon) {
        Simulation simulation = new Simulation(new Terrain(60, 60));
        AgentId drone = simulation.spawn(DRONE, 0, new Vec3(20, 30, 10));
        simulation.order(
                drone,
                Order.chase(
                        ChaseSettings.DEFAULTS.withKeepAway(1),
                        Quarry.agent(simulation.spawn(SOLDIER, 1, 40, 30)),
                        null,
                        weapon));
        run(simulation, 200);
        return simulation.shots().size();
    }
}
