package dev.drover.sim;

import static org.assertj.core.api.Assertions.assertThat;

import dev.drover.RandomWorlds;
import dev.drover.body.AgentId;
import dev.drover.body.Kind;
import dev.drover.body.Status;
import dev.drover.geometry.Angles;
import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.nav.Destination;
import dev.drover.nav.Navigator;
import dev.drover.nav.Route;
import dev.drover.state.Rng;
import dev.drover.state.Save;
import dev.drover.world.Cell;
import dev.drover.world.MovementClass;
import dev.drover.world.Solid;
import dev.drover.world.Terrain;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Routes that are much longer than a sector, on maps that are drawn at random. */
class FarRoutesTest {
    private static final int SEEDS = Integer.getInteger("seeds", 5);
    private static final Kind RUNNER = Kind.of(0.4, 6);
    private static final double DT = 1.0 / 30;

    @ParameterizedTest
    @ValueSource(ints = {1, 10})
    void theWayWalkedCostsLittleMoreThanTheBest(int groupSize) {
        for (int seed = 0; seed < 2 * SEEDS; seed++) {
            Rng random = new Rng(seed);
            Terrain terrain = level(random);
            Navigator navigator = new Navigator(terrain, RUNNER.radius());
            Vec2 from = RandomWorlds.openCell(random, terrain);
            Vec2 to = RandomWorlds.openCell(random, terrain);
            double best = navigator.flowField(Destination.point(to.x(), to.y())).cost(from.x(), from.y());
            Simulation simulation = new Simulation(terrain, SimulationSettings.DEFAULTS.withCongestion(false));
            List<AgentId> group = spawn(simulation, from, groupSize);
            simulation.order(group, Order.moveTo(to.x(), to.y()));

            double paid = costUntilNobodyMoves(simulation, group) / groupSize;

            assertThat(simulation.count(Double.isFinite(best) ? Status.ARRIVED : Status.UNREACHABLE))
                    .as("seed %d", seed)
                    .isEqualTo(groupSize);
            assertThat(paid).as("seed %d", seed).isLessThan(1.1 * best + 12);
        }
    }

    @Test
    void aGroupKeepsAStraightCourseOverOpenGround() {
        for (int degrees = 5; degrees < 90; degrees += 20) {
            Terrain terrain = new Terrain(420, 420);
            Vec2 from = new Vec2(20, 20);
            Vec2 to = from.plus(new Vec2(390, 0).rotated(degrees));
            // A post before the goal keeps it out of sight all the way.
            terrain.add(Solid.pillar(
                    new Vec3(to.x(), to.y(), 0).minus(new Vec3(to.x() - 20, to.y() - 20, 0).times(0.02)), 4, 3));
            Simulation simulation = new Simulation(terrain);
            AgentId walker = simulation.spawn(RUNNER, 0, from.x(), from.y());
            List<AgentId> group = new ArrayList<>(List.of(walker));
            group.addAll(spawn(simulation, new Vec2(3, 3), 9));
            simulation.order(group, Order.moveTo(to.x(), to.y()));
            simulation.step(0.5);
            double furthestOff = 0;
            while (simulation.position(walker).xy().distanceTo(to) > 90) {
                simulation.step(DT);
                Vec2 way = to.minus(simulation.position(walker).xy());
                double off = Angles.wrap(simulation.heading(walker) - Angles.heading(way.x(), way.y()));
                furthestOff = Math.max(furthestOff, Math.abs(off));
            }
            assertThat(furthestOff).as("at %d degrees", degrees).isLessThan(8);
        }
    }

    @Test
    void aSaveOrARollbackAmongEditsAndQueuesGoesOnBitForBit() {
        for (int seed = 0; seed < SEEDS; seed++) {
            Simulation unbroken = armies(seed);
            Simulation broken = armies(seed);
            Rng random = new Rng(seed);
            for (int move = 0; move < 8; move++) {
                if (move % 2 == 0) {
                    byte[] bytes = new Save("far", broken.snapshot()).toBytes();
                    broken = new Simulation(
                            new Terrain(
                                    broken.terrain().width(), broken.terrain().height()),
                            tight(seed));
                    broken.restore(Save.fromBytes(bytes).snapshot());
                } else {
                    Rollback rollback = new Rollback(broken, 1);
                    long tick = broken.ticks();
                    rollback.record();
                    play(broken, -move, 9);
                    rollback.rewindTo(tick);
                }
                int ticks = 1 + random.nextInt(70);
                play(unbroken, move, ticks);
                play(broken, move, ticks);
                assertThat(broken.snapshot().differences(unbroken.snapshot()))
                        .as("seed %d, move %d", seed, move)
                        .isEmpty();
                assertThat(broken.inspector().fieldMemory()).isLessThanOrEqualTo(memory(seed));
            }
        }
    }

    @Test
    void aQuickRouteIsNearlyAsShortAsAnExactOne() {
        Rng random = new Rng(1);
        Terrain terrain = RandomWorlds.blocks(random, 700, 700, false);
        Navigator navigator = new Navigator(terrain, 0.4);
        for (int trip = 0; trip < 20; trip++) {
            Vec2 from = RandomWorlds.openCell(random, terrain);
            Vec2 to = RandomWorlds.openCell(random, terrain);
            Route exact = navigator.route(from, to);
            Route quick = navigator.quickRoute(from, to);
            assertThat(quick.isComplete()).isEqualTo(exact.isComplete());
            assertThat(quick.points().get(quick.points().size() - 1))
                    .isEqualTo(exact.points().get(exact.points().size() - 1));
            assertThat(quick.length()).isBetween(0.95 * exact.length(), 1.05 * exact.length());
        }
    }

    /** Blocks, perhaps with costs, and long walls, props and links. */
    private static Terrain level(Rng random) {
        Terrain terrain = RandomWorlds.blocks(
                random, 200 + random.nextInt(150), 150 + random.nextInt(150), random.nextInt(3) == 0);
        for (int wall = random.nextInt(5); wall > 0; wall--) {
            Vec2 at = RandomWorlds.point(random, terrain);
            Vec2 size = wall % 2 == 0 ? new Vec2(150, 1) : new Vec2(1, 150);
            terrain.fill(new Rect(at.x(), at.y(), at.x() + size.x(), at.y() + size.y()), Cell.WALL);
        }
        for (int prop = random.nextInt(20); prop > 0; prop--) {
            terrain.add(RandomWorlds.prop(random, terrain));
        }
        for (int link = random.nextInt(2) * random.nextInt(8); link > 0; link--) {
            terrain.add(RandomWorlds.link(random, terrain));
        }
        return terrain;
    }

    private static List<AgentId> spawn(Simulation simulation, Vec2 at, int count) {
        return Stream.generate(() -> simulation.spawn(RUNNER, 0, at.x(), at.y()))
                .limit(count)
                .toList();
    }

    /** What the ground and the links have cost them all together. */
    private static double costUntilNobodyMoves(Simulation simulation, List<AgentId> group) {
        double paid = 0;
        while (simulation.count(Status.MOVING) > 0 && simulation.ticks() * DT < 600) {
            simulation.step(DT);
            for (AgentId agent : group) {
                Vec3 at = simulation.position(agent);
                double cost = simulation.terrain().cellAt(at.x(), at.y()).cost(MovementClass.LEGS);
                paid += simulation.crossing(agent).isPresent()
                        ? 0
                        : cost * simulation.velocity(agent).length() * DT;
            }
            for (Events events = simulation.events(); events.next(); ) {
                if (events.type() == EventType.LINK_ENTERED) {
                    paid += simulation
                            .crossing(events.agent())
                            .orElseThrow()
                            .link()
                            .cost(MovementClass.LEGS, 1);
                }
            }
        }
        return paid;
    }

    /** Every other seed has too little memory, and too little work in a tick. */
    private static SimulationSettings tight(int seed) {
        return SimulationSettings.DEFAULTS
                .withFieldMemory(memory(seed))
                .withRoutingWork(seed % 2 == 0 ? 100_000 : 8000);
    }

    private static long memory(int seed) {
        return seed % 2 == 0 ? 1 << 27 : 600_000;
    }

    private static Simulation armies(int seed) {
        Rng random = new Rng(seed);
        Terrain terrain = level(random);
        terrain.fill(new Rect(0, 0, 40, 60), Cell.OPEN);
        terrain.fill(new Rect(30, 0, 31, 60), Cell.WALL);
        terrain.fill(new Rect(30, 20, 31, 22), Cell.OPEN);
        terrain.fill(new Rect(0, 60, 31, 61), Cell.WALL);
        Simulation simulation = new Simulation(terrain, tight(seed));
        Vec2 goal = RandomWorlds.openCell(random, terrain);
        simulation.order(simulation.spawn(RUNNER, 0, 200, new Rect(10, 5, 29, 40)), Order.moveTo(goal.x(), goal.y()));
        simulation.order(
                simulation.spawn(Kind.of(0.8, 4), 1, 30, terrain.bounds()),
                Order.moveInto(new Rect(100, 100, 120, 120)));
        for (AgentId single : simulation.spawn(RUNNER, 0, 20, new Rect(1, 5, 9, 40))) {
            Vec2 own = RandomWorlds.openCell(random, terrain);
            simulation.order(single, Order.moveTo(own.x(), own.y()));
        }
        return simulation;
    }

    private static void play(Simulation simulation, long seed, int ticks) {
        Rng random = new Rng(seed);
        Terrain terrain = simulation.terrain();
        for (int tick = 0; tick < ticks; tick++) {
            if (random.nextInt(6) == 0) {
                terrain.fill(RandomWorlds.patch(random, terrain), RandomWorlds.anyCell(random));
            } else if (random.nextInt(40) == 0) {
                terrain.add(RandomWorlds.link(random, terrain));
            }
            simulation.step(DT);
        }
    }
}
