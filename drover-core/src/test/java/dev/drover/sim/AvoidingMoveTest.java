package dev.drover.sim;

import static dev.drover.sim.Flights.DRONE;
import static dev.drover.sim.Flights.at;
import static dev.drover.sim.Flights.runUntilStill;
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
import dev.drover.world.Cell;
import dev.drover.world.Hit;
import dev.drover.world.Solid;
import dev.drover.world.Terrain;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Moves that leave the shortest way, because a layer makes it dear. */
class AvoidingMoveTest {
    private static final int SEEDS = Integer.getInteger("seeds", 8);
    private static final Kind MAN = Kind.of(0.4, 2);

    /** A wall at x 30 with three openings. The first is on the straight way, and flak covers the second. */
    private static final class ThreeOpenings {
        final Terrain terrain = new Terrain(60, 80);
        final Simulation simulation = new Simulation(terrain);
        final Kind kind;
        final double z;
        final int[] rows;

        ThreeOpenings(int seed, Locomotion locomotion) {
            Rng random = new Rng(seed);
            boolean flies = locomotion == Locomotion.FLYER;
            kind = flies ? DRONE : Kind.of(0.4, 4);
            z = flies ? 1.5 : 0;
            int row = 35 + random.nextInt(10);
            int side = random.nextInt(2) * 2 - 1;
            rows = new int[] {row, row + side * (10 + random.nextInt(5)), row - side * (18 + random.nextInt(8))};
            terrain.setVoxels(30, 0, 0, 30, 79, 30, (x, y, level) -> true);
            simulation.influence().add(0, "flak", InfluenceLayer.own());
            simulation.influence().stamp(0, "flak", new Vec2(30, rows[1]), 6, 2);
        }

        void open(int opening) {
            terrain.setVoxels(30, rows[opening], 0, 30, rows[opening], 2, (x, y, level) -> z > 0 && level != 1);
        }

        AgentId hold(int opening) {
            open(opening);
            AgentId holder = simulation.spawn(kind, 1, new Vec3(30.5, rows[opening] + 0.5, z));
            simulation.order(holder, Order.HOLD);
            return holder;
        }

        List<AgentId> send(int count) {
            List<AgentId> agents = IntStream.range(0, count)
                    .mapToObj(index -> simulation.spawn(kind, 0, new Vec3(10 - index % 2, rows[0] + index % 5 - 2, z)))
                    .toList();
            simulation.order(agents, Order.moveAvoiding(at(new Vec3(52, rows[0], z)), "flak", 10));
            return agents;
        }

        void assertArriveClearOfFlak(List<AgentId> agents, int seed) {
            for (int tick = 0; simulation.count(Status.ARRIVED) < agents.size(); tick++) {
                assertThat(tick).as("seed %d", seed).isLessThan(1800);
                simulation.step(1.0 / 30);
                for (AgentId agent : agents) {
                    assertThat(simulation.position(agent).xy().distanceTo(new Vec2(30.5, rows[1] + 0.5)))
                            .as("seed %d", seed)
                            .isGreaterThan(1);
                }
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"FLYER, 1", "FLYER, 10", "WALKER, 1", "WALKER, 10"})
    void theWayRoundAHolderAvoidsTheLayerToo(Locomotion locomotion, int count) {
        for (int seed = 0; seed < SEEDS; seed++) {
            ThreeOpenings scene = new ThreeOpenings(seed, locomotion);
            scene.open(1);
            scene.open(2);
            scene.hold(0);

            scene.assertArriveClearOfFlak(scene.send(count), seed);
        }
    }

    @ParameterizedTest
    @CsvSource({"FLYER, BLOCKED", "FLYER, UNREACHABLE", "WALKER, BLOCKED", "WALKER, UNREACHABLE"})
    void aMoveThatGoesOnAfterAWaitStillAvoidsTheLayer(Locomotion locomotion, Status wait) {
        for (int seed = 0; seed < SEEDS; seed++) {
            ThreeOpenings scene = new ThreeOpenings(seed, locomotion);
            List<AgentId> holders =
                    wait == Status.BLOCKED ? List.of(scene.hold(0), scene.hold(1), scene.hold(2)) : List.of();
            List<AgentId> one = scene.send(1);
            RandomPlay.run(scene.simulation, 1800);
            assertThat(scene.simulation.status(one.get(0))).as("seed %d", seed).isEqualTo(wait);

            holders.stream().skip(1).forEach(scene.simulation::remove);
            scene.open(1);
            scene.open(2);

            scene.assertArriveClearOfFlak(one, seed);
        }
    }

    @Test
    void vehiclesThatQueueAtADoorKeepTheirWayRoundTheFlakBeyondIt() {
        Terrain terrain = new Terrain(100, 70);
        terrain.fill(new Rect(30, 0, 31, 70), Cell.WALL);
        terrain.fill(new Rect(30, 34, 31, 36), Cell.OPEN);
        Simulation simulation = new Simulation(terrain);
        Vec2 flak = new Vec2(60, 37);
        simulation.influence().add(0, "flak", InfluenceLayer.own());
        simulation.influence().stamp(0, "flak", flak, 12, 1);
        List<AgentId> cars =
                simulation.spawn(Kind.of(0.4, 4).withLocomotion(Locomotion.VEHICLE), 0, 40, new Rect(20, 30, 28, 40));
        simulation.order(cars, Order.moveAvoiding(Destination.point(90, 37), "flak", 20));

        while (simulation.count(Status.ARRIVED) < cars.size()) {
            assertThat(simulation.ticks()).isLessThan(4500);
            simulation.step(1.0 / 30);
            assertThat(cars).allMatch(car -> simulation.position(car).xy().distanceTo(flak) > 6);
        }
    }

    @Test
    void aWholeSwarmGoesRoundFlakThatIsJustAheadOfIt() {
        Simulation simulation = new Simulation(new Terrain(120, 80));
        Vec2 flak = new Vec2(35, 41);
        simulation.influence().add(0, "flak", InfluenceLayer.own());
        simulation.influence().stamp(0, "flak", flak, 12, 2);
        List<AgentId> swarm = IntStream.range(0, 200)
                .mapToObj(index -> simulation.spawn(DRONE, 0, new Vec3(19 - index % 13, 32 + index % 16, 3)))
                .toList();
        simulation.order(swarm, Order.moveAvoiding(Destination.point(108, 40, 3), "flak", 10));

        while (simulation.count(Status.ARRIVED) < swarm.size()) {
            assertThat(simulation.ticks()).isLessThan(1200);
            simulation.step(1.0 / 30);
            assertThat(swarm).allMatch(flyer -> simulation.position(flyer).xy().distanceTo(flak) > 7);
        }
    }

    @Test
    void aFlyerKeepsToItsOwnWindowAlthoughAnotherHasFoundAWay() {
        Terrain terrain = new Terrain(40, 30);
        terrain.setVoxels(20, 0, 0, 20, 29, 30, (x, y, z) -> !((y == 10 || y == 19) && z == 2));
        Simulation simulation = new Simulation(terrain);
        simulation.influence().add(0, "flak", InfluenceLayer.own());
        simulation.spawn(DRONE, 0, new Vec3(18, 10.5, 2.5));
        AgentId second = simulation.spawn(DRONE, 0, new Vec3(18, 19.5, 2.5));
        simulation.order(simulation.agents(), Order.moveAvoiding(Destination.point(28, 15, 2.5), "flak", 10));

        while (simulation.position(second).x() < 20.5) {
            assertThat(simulation.ticks()).isLessThan(300);
            simulation.step(1.0 / 30);
        }
        assertThat(simulation.position(second).y()).isCloseTo(19.5, within(0.5));
    }

    /** Height is the only way out of the watcher's sight, and the flyer climbs no more than 8 for it. */
    @Test
    void aFlightStaysUnderTheCeilingOfItsStart() {
        Simulation simulation = new Simulation(new Terrain(300, 10));
        simulation.influence().add(0, "seen", InfluenceLayer.exposure(MAN, 14));
        IntStream.range(0, 10).forEach(post -> simulation.spawn(MAN, 1, 30 + 25 * post, 5));
        AgentId drone = simulation.spawn(DRONE, 0, new Vec3(2, 5, 1));
        simulation.order(drone, Order.moveAvoiding(Destination.point(298, 5, 1), "seen", 50));

        double highest = 0;
        while (simulation.status(drone) != Status.ARRIVED) {
            assertThat(simulation.ticks()).isLessThan(4500);
            simulation.step(1.0 / 30);
            highest = Math.max(highest, simulation.position(drone).z());
        }
        assertThat(highest).isBetween(7.0, 9 + DRONE.radius());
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
}
