package dev.drover.sim;

import static dev.drover.sim.Flights.DRONE;
import static dev.drover.sim.Flights.at;
import static dev.drover.sim.Flights.runUntilStill;
import static org.assertj.core.api.Assertions.assertThat;

import dev.drover.body.AgentId;
import dev.drover.body.Kind;
import dev.drover.body.Status;
import dev.drover.geometry.Vec3;
import dev.drover.nav.Destination;
import dev.drover.nav.InfluenceLayer;
import dev.drover.state.Rng;
import dev.drover.state.Save;
import dev.drover.world.Terrain;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Flyers that leave the shortest way, because others hold it. */
class AirDetoursTest {
    private static final int SEEDS = Integer.getInteger("seeds", 8);

    private static final Kind MAN = Kind.of(0.4, 2);

    /** A wall at x 20 that is too high to cross, with two windows. One flyer holds the first. */
    private static final class TwoWindows {
        final Rng random;
        final Simulation simulation;
        final Vec3 held;
        final Vec3 other;
        final Vec3 goal;
        final AgentId holder;

        TwoWindows(int seed) {
            random = new Rng(seed);
            Terrain terrain = new Terrain(40, 50);
            int row = 20 + random.nextInt(10);
            int otherRow = row + (random.nextInt(2) * 2 - 1) * (2 + random.nextInt(15));
            int level = random.nextInt(5);
            int otherLevel = random.nextInt(5);
            int thickness = 1 + random.nextInt(3);
            terrain.setVoxels(
                    20,
                    0,
                    0,
                    19 + thickness,
                    49,
                    30,
                    (x, y, z) -> !(y == row && z == level) && !(y == otherRow && z == otherLevel));
            held = new Vec3(20 + random.nextDouble(0.2, thickness - 0.2), row + 0.5, level + 0.5);
            other = new Vec3(20.5, otherRow + 0.5, otherLevel + 0.5);
            goal = new Vec3(random.nextDouble(26, 36), held.y() + random.nextDouble(-1, 1), held.z() + 1);
            simulation = new Simulation(terrain);
            holder = hold(held);
        }

        AgentId hold(Vec3 place) {
            AgentId agent = simulation.spawn(DRONE, 0, place);
            simulation.order(agent, Order.HOLD);
            return agent;
        }

        List<AgentId> send(int count, Order order) {
            List<AgentId> flyers = IntStream.range(0, count)
                    .mapToObj(index -> simulation.spawn(
                            DRONE,
                            0,
                            new Vec3(
                                    random.nextDouble(8, 16),
                                    held.y() + random.nextDouble(-1.5, 1.5),
                                    held.z() + random.nextDouble(0, 2))))
                    .toList();
            simulation.order(flyers, order);
            return flyers;
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 12})
    void flyersTakeAnotherWindowIfOneIsHeld(int count) {
        for (int seed = 0; seed < SEEDS; seed++) {
            TwoWindows scene = new TwoWindows(seed);
            List<AgentId> flyers = scene.send(count, Order.moveTo(at(scene.goal)));

            runUntilStill(scene.simulation, 20 + count);

            assertThat(flyers)
                    .as("seed %d", seed)
                    .extracting(scene.simulation::status)
                    .containsOnly(Status.ARRIVED);
            assertThat(scene.simulation.position(scene.holder)).isEqualTo(scene.held);
        }
    }

    @Test
    void aSwarmPassesBesideAHolderInAWideWindow() {
        Terrain terrain = new Terrain(50, 40);
        terrain.setVoxels(20, 0, 0, 20, 39, 30, (x, y, z) -> !((y == 20 || y == 21) && z == 3));
        Simulation simulation = new Simulation(terrain);
        simulation.order(simulation.spawn(DRONE, 0, new Vec3(20.5, 21, 3.5)), Order.HOLD);
        List<AgentId> swarm = IntStream.range(0, 100)
                .mapToObj(
                        index -> simulation.spawn(DRONE, 0, new Vec3(7 + index % 4, 16 + index % 5, 2 + index * 0.04)))
                .toList();
        simulation.order(swarm, Order.moveTo(Destination.point(40, 19, 4)));

        runUntilStill(simulation, 60);

        assertThat(swarm).extracting(simulation::status).containsOnly(Status.ARRIVED);
    }

    @Test
    void clutterBeforeTheWallDoesNotHideTheOtherWindow() {
        for (int seed = 0; seed < SEEDS; seed++) {
            TwoWindows scene = new TwoWindows(seed);
            scene.simulation.terrain().setVoxels(2, 0, 0, 17, 49, 9, (x, y, z) -> scene.random.nextInt(40) == 0);
            AgentId flyer = scene.send(1, Order.moveTo(at(scene.goal))).get(0);
            runUntilStill(scene.simulation, 40);

            assertThat(scene.simulation.status(flyer)).as("seed %d", seed).isEqualTo(Status.ARRIVED);
        }
    }

    @Test
    void aFollowerTakesAnotherWindowToo() {
        for (int seed = 0; seed < SEEDS; seed++) {
            TwoWindows scene = new TwoWindows(seed);
            AgentId follower = scene.send(1, Order.follow(Quarry.agent(scene.hold(scene.goal)), 1))
                    .get(0);

            RandomPlay.run(scene.simulation, 600);

            assertThat(scene.simulation.position(follower).distanceTo(scene.goal))
                    .as("seed %d", seed)
                    .isLessThan(2);
        }
    }

    @Test
    void whileEveryWindowIsHeldTheyWaitAndThenTakeOneThatIsFreedOrOpened() {
        for (int seed = 0; seed < SEEDS; seed++) {
            TwoWindows scene = new TwoWindows(seed);
            AgentId second = scene.hold(scene.other);
            List<AgentId> flyers = scene.send(3, Order.moveTo(at(scene.goal)));
            runUntilStill(scene.simulation, 90);
            assertThat(flyers)
                    .as("seed %d", seed)
                    .extracting(scene.simulation::status)
                    .containsOnly(Status.BLOCKED);

            // A third holder comes at the same time, so there are as many as before.
            scene.hold(new Vec3(2, 2, 2));
            if (seed % 2 == 0) {
                scene.simulation.remove(second);
            } else {
                scene.simulation.terrain().setVoxels(20, 0, 0, 22, 1, 30, (x, y, z) -> z != 3);
            }
            RandomPlay.run(scene.simulation, 1500);

            assertThat(flyers)
                    .as("seed %d", seed)
                    .extracting(scene.simulation::status)
                    .containsOnly(Status.ARRIVED);
        }
    }

    /** A swarm churns, so some of it always gets a little nearer. */
    @ParameterizedTest
    @ValueSource(strings = {"move", "follow", "formation"})
    void aSwarmSoonComesToRestWhileEveryWindowIsHeld(String order) {
        for (int seed = 0; seed < 3; seed++) {
            TwoWindows scene = new TwoWindows(seed);
            scene.hold(scene.other);
            List<AgentId> flyers = scene.send(
                    50,
                    switch (order) {
                        case "move" -> Order.moveTo(at(scene.goal));
                        case "follow" -> Order.follow(Quarry.agent(scene.hold(scene.goal)), 3);
                        default -> Order.moveTo(at(scene.goal), Formation.BOX);
                    });
            runUntilStill(scene.simulation, 50);

            assertThat(flyers)
                    .as("seed %d", seed)
                    .extracting(scene.simulation::status)
                    .containsOnly(Status.BLOCKED);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 20})
    void flyersFindTheGapThatAHolderLeavesInTheOnlyWindow(int count) {
        for (int seed = 0; seed < 2 * SEEDS; seed++) {
            Rng random = new Rng(seed);
            int thickness = 1 + random.nextInt(4);
            Terrain terrain = new Terrain(50, 40);
            terrain.setVoxels(20, 0, 0, 19 + thickness, 39, 30, (x, y, z) -> !(y >= 20 && y < 22 && z >= 3 && z < 5));
            Simulation simulation = new Simulation(terrain);
            // It leaves room only in the corners that are furthest from it.
            Vec3 held = new Vec3(
                    20 + random.nextDouble(0, thickness), 20.8 + 0.4 * random.nextInt(2), random.nextDouble(3.8, 4.2));
            simulation.order(simulation.spawn(DRONE.withRadius(0.75), 0, held), Order.HOLD);
            List<AgentId> flyers = IntStream.range(0, count)
                    .mapToObj(index -> simulation.spawn(DRONE, 0, new Vec3(10, 18 + index % 5, 2 + index % 4)))
                    .toList();
            simulation.order(flyers, Order.moveTo(Destination.point(40, 21, 4)));
            runUntilStill(simulation, 60);

            assertThat(flyers)
                    .as("seed %d", seed)
                    .extracting(simulation::status)
                    .containsOnly(Status.ARRIVED);
        }
    }

    @Test
    void aDetourGoesOnBitForBitFromASave() {
        TwoWindows scene = new TwoWindows(1);
        scene.simulation.influence().add(0, "seen", InfluenceLayer.exposure(MAN, 12));
        scene.simulation.spawn(MAN, 1, 30, scene.held.y() + 6);
        scene.send(3, Order.moveTo(at(scene.goal)));
        scene.send(2, Order.moveAvoiding(at(scene.goal), "seen", 10));
        for (int second = 0; second < 15; second++) {
            Simulation copy = new Simulation(new Terrain(40, 50));
            copy.restore(Save.fromBytes(new Save("", scene.simulation.snapshot()).toBytes())
                    .snapshot());

            assertThat(RandomPlay.run(copy, 31)).isEqualTo(RandomPlay.run(scene.simulation, 31));
        }
    }
}
