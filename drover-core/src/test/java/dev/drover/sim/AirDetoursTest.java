package dev.drover.sim;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.drover.RandomWorlds;
import dev.drover.body.AgentId;
import dev.drover.body.Kind;
import dev.drover.body.Locomotion;
import dev.drover.body.Status;
import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.nav.Destination;
import dev.drover.nav.InfluenceLayer;
import dev.drover.state.Rng;
import dev.drover.state.Save;
import dev.drover.world.Cell;
import dev.drover.world.Hit;
import dev.drover.world.Solid;
import dev.drover.world.Terrain;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Flyers that leave the shortest way, because others hold it or because a layer makes it dear. */
class AirDetoursTest {
    private static final int SEEDS = Integer.getInteger("seeds", 8);
    private static final Kind DRONE = Kind.of(0.3, 4).withLocomotion(Locomotion.FLYER);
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

    @Tag("slow")
    @Test
    void aSwarmOfFollowersComesToRestWhileEveryWindowIsHeld() {
        for (int seed = 0; seed < 3; seed++) {
            TwoWindows scene = new TwoWindows(seed);
            scene.hold(scene.other);
            List<AgentId> flyers = scene.send(50, Order.follow(Quarry.agent(scene.hold(scene.goal)), 3));

            runUntilStill(scene.simulation, 400);

            assertThat(flyers)
                    .as("seed %d", seed)
                    .extracting(scene.simulation::status)
                    .containsOnly(Status.BLOCKED);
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

    @ParameterizedTest
    @EnumSource(names = {"FLYER", "WALKER"})
    void aLongWayGoesRoundWhatTheGameHasStamped(Locomotion locomotion) {
        double z = locomotion == Locomotion.FLYER ? 5 : 0;
        for (int seed = 0; seed < SEEDS; seed++) {
            Rng random = new Rng(seed);
            double length = random.nextDouble(40, 280);
            Simulation simulation = new Simulation(new Terrain(300, 80));
            Vec2 flak = new Vec2(5 + length * random.nextDouble(0.4, 0.6), random.nextDouble(38, 42));
            simulation.influence().add(0, "flak", InfluenceLayer.own());
            simulation.influence().stamp(0, "flak", flak, 12, 2);
            AgentId drone = simulation.spawn(DRONE.withLocomotion(locomotion), 0, new Vec3(5, 40, z));
            simulation.order(drone, Order.moveAvoiding(Destination.point(5 + length, 40), "flak", 10));

            while (simulation.status(drone) != Status.ARRIVED) {
                assertThat(simulation.ticks() / 30.0).as("seed %d", seed).isLessThan(5 + 1.3 * length / DRONE.speed());
                assertThat(simulation.position(drone).xy().distanceTo(flak))
                        .as("seed %d", seed)
                        .isGreaterThan(9);
                simulation.step(1.0 / 30);
            }

            assertThat(simulation.position(drone).z()).isCloseTo(z, within(0.1));
        }
    }

    @Test
    void aLongFlightToAGoalWithoutAZEndsAtTheHeightOfItsStart() {
        Terrain terrain = new Terrain(300, 40);
        terrain.add(Solid.box(new Vec3(95, 0, 0), new Vec3(115, 40, 5)));
        Simulation simulation = new Simulation(terrain);
        simulation.influence().add(0, "flak", InfluenceLayer.own());
        AgentId drone = simulation.spawn(DRONE, 0, new Vec3(5, 20, 1));
        simulation.order(drone, Order.moveAvoiding(Destination.point(280, 20), "flak", 10));

        runUntilStill(simulation, 90);

        assertThat(simulation.status(drone)).isEqualTo(Status.ARRIVED);
        assertThat(simulation.position(drone).z()).isCloseTo(1, within(0.1));
    }

    @Test
    void aGroupFromSeveralHeightsGathersAtAGoalWithoutAZ() {
        Simulation simulation = new Simulation(new Terrain(80, 50));
        simulation.influence().add(0, "threat", InfluenceLayer.threat(10));
        simulation.spawn(MAN, 1, 40, 25);
        List<AgentId> flyers = IntStream.range(0, 30)
                .mapToObj(
                        index -> simulation.spawn(DRONE, 0, new Vec3(5 + index % 5, 20 + index % 6, 3 + 0.01 * index)))
                .toList();
        simulation.order(flyers, Order.moveAvoiding(Destination.point(72, 25), "threat", 10));

        runUntilStill(simulation, 60);

        assertThat(flyers).extracting(simulation::status).containsOnly(Status.ARRIVED);
    }

    @Test
    void aFlyerThatComesAlongAWallArrivesOppositeAGoalInIt() {
        Terrain terrain = new Terrain(40, 60);
        terrain.fill(new Rect(20, 0, 22, 60), Cell.WALL);
        Simulation simulation = new Simulation(terrain);
        AgentId drone = simulation.spawn(DRONE, 0, new Vec3(19, 5, 3));
        simulation.order(drone, Order.moveTo(Destination.point(21.5, 45, 3)));

        runUntilStill(simulation, 30);

        assertThat(simulation.status(drone)).isEqualTo(Status.ARRIVED);
        assertThat(simulation.position(drone).y()).isCloseTo(45, within(1.0));
    }

    @Test
    void aFlyerDivesBehindAWallToPassAWatcherUnseen() {
        for (int seed = 0; seed < SEEDS; seed++) {
            double straight = secondsSeen(seed, Order.moveTo(64, 25));

            assertThat(straight).isGreaterThan(8);
            assertThat(secondsSeen(seed, Order.moveAvoiding(Destination.point(64, 25), "seen", 10)))
                    .as("seed %d", seed)
                    .isLessThan(straight / 3);
        }
    }

    @Test
    void aFlightThatAvoidsALayerEndsAsAPlainOneDoes() {
        for (int seed = 0; seed < SEEDS; seed++) {
            Rng random = new Rng(seed);
            Terrain world = RandomWorlds.blocks(random, 150, 60, seed % 2 == 0);
            IntStream.range(0, 6).forEach(house -> RandomWorlds.addStoreys(random, world));
            Simulation scene = new Simulation(world);
            scene.influence().add(0, "seen", InfluenceLayer.exposure(MAN, 15));
            IntStream.range(0, 6)
                    .mapToObj(enemy -> RandomWorlds.openCell(random, world))
                    .forEach(post -> scene.spawn(MAN, 1, post.x(), post.y()));
            Vec2 from = RandomWorlds.openCell(random, world);
            Vec2 to = RandomWorlds.openCell(random, world);
            Destination goal = Destination.point(to.x(), to.y(), random.nextDouble(0.5, 7));
            List<AgentId> flyers = List.of(Order.moveTo(goal), Order.moveAvoiding(goal, "seen", 10)).stream()
                    .map(order -> {
                        AgentId flyer = scene.spawn(DRONE.withLayers(0), 0, new Vec3(from.x(), from.y(), 1));
                        scene.order(flyer, order);
                        return flyer;
                    })
                    .toList();

            runUntilStill(scene, 200);

            assertThat(scene.status(flyers.get(1)))
                    .as("seed %d", seed)
                    .isNotEqualTo(Status.MOVING)
                    .isEqualTo(scene.status(flyers.get(0)));
        }
    }

    /** The flyer starts and ends above a wall that runs between its way and the watcher. */
    private static double secondsSeen(int seed, Order order) {
        Rng random = new Rng(seed);
        Terrain yard = new Terrain(70, 30);
        double y = random.nextDouble(20, 23);
        yard.add(Solid.box(new Vec3(8, y, 0), new Vec3(62, y + 1, random.nextDouble(2.5, 3.5))));
        Simulation scene = new Simulation(yard);
        scene.influence().add(0, "seen", InfluenceLayer.exposure(MAN, 28));
        Vec3 eye = scene.position(scene.spawn(MAN, 1, random.nextDouble(30, 40), 10))
                .plus(new Vec3(0, 0, MAN.eyeHeight()));
        AgentId drone = scene.spawn(DRONE.withCeiling(7), 0, new Vec3(5, 25, 6));
        scene.order(drone, order);
        int ticksSeen = 0;
        while (scene.status(drone) != Status.ARRIVED) {
            assertThat(scene.ticks()).isLessThan(900);
            scene.step(1.0 / 30);
            Vec3 at = scene.position(drone);
            ticksSeen +=
                    at.distanceTo(eye) < 28 && yard.canSee(eye.x(), eye.y(), eye.z(), at.x(), at.y(), at.z(), new Hit())
                            ? 1
                            : 0;
        }
        assertThat(scene.position(drone).z()).isCloseTo(6, within(0.1));
        return ticksSeen / 30.0;
    }

    private static void runUntilStill(Simulation simulation, double seconds) {
        do {
            simulation.step(1.0 / 30);
        } while (simulation.count(Status.MOVING) > 0 && simulation.ticks() < 30 * seconds);
    }

    private static Destination at(Vec3 point) {
        return Destination.point(point.x(), point.y(), point.z());
    }
}
