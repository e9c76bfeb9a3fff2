package dev.drover.sim;

import static dev.drover.sim.Stage.SOLDIER;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.drover.RandomWorlds;
import dev.drover.body.AgentId;
import dev.drover.body.Behavior;
import dev.drover.body.Kind;
import dev.drover.body.Locomotion;
import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.maneuver.ApproachOption;
import dev.drover.maneuver.ChaseSettings;
import dev.drover.maneuver.Hazard;
import dev.drover.maneuver.ManeuverSettings;
import dev.drover.nav.Destination;
import dev.drover.projectile.Weapon;
import dev.drover.state.Rng;
import dev.drover.state.Snapshot;
import dev.drover.world.Cell;
import dev.drover.world.Solid;
import dev.drover.world.Terrain;
import java.lang.management.ManagementFactory;
import java.util.HexFormat;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.RejectedExecutionException;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class DeterminismTest {
    private static final ManeuverSettings PLAIN = ManeuverSettings.DEFAULTS;

    private static final double DT = 1.0 / 30;

    private final ExecutorService executor = Executors.newCachedThreadPool();

    @AfterEach
    void stopThreads() {
        executor.shutdown();
    }

    @Test
    void anyExecutorAndAnyNumberOfThreadsGiveTheSameBits() {
        Executor refusing = task -> {
            throw new RejectedExecutionException();
        };
        SimulationSettings plain = SimulationSettings.DEFAULTS;
        List<Long> hashes = Stream.of(
                        plain,
                        plain.withThreads(executor, 2),
                        plain.withThreads(executor, 7),
                        plain.withThreads(Runnable::run, 3),
                        plain.withThreads(task -> {}, 3),
                        plain.withThreads(refusing, 3))
                .map(settings -> run(battle(settings), 120))
                .toList();
        assertThat(hashes).containsOnly(hashes.get(0)).doesNotContain(run(battle(plain.withSeed(2)), 120));
    }

    /** Any change to how bodies move changes this. Say why in the commit that updates it. */
    @Test
    void theHashOfASceneIsPinned() {
        assertThat(HexFormat.of().toHexDigits(run(battle(SimulationSettings.DEFAULTS), 120)))
                .isEqualTo("c8aa396b9e7fc88d");
    }

    @Test
    void aMarchRestoredIntoAFreshSimulationEndsAlike() {
        Simulation original = battle(SimulationSettings.DEFAULTS);
        run(original, 41);
        Simulation copy = new Simulation(new Terrain(160, 200));
        copy.restore(original.snapshot());
        assertThat(run(copy, 80)).isEqualTo(run(original, 80));
    }

    @Test
    void randomPlayGoesOnAlikeFromAnySnapshot() {
        SimulationSettings settings =
                SimulationSettings.DEFAULTS.withRoutingWork(1500).withFieldMemory(300_000);
        for (int seed = 0; seed < 10; seed++) {
            Simulation unbroken = new Simulation(RandomWorlds.blocks(new Rng(seed), 90, 70, seed % 2 == 0), settings);
            Simulation broken = new Simulation(RandomWorlds.blocks(new Rng(seed), 90, 70, seed % 2 == 0), settings);
            for (int turn = 0; turn < 50; turn++) {
                long move = 1000L * seed + turn;
                act(unbroken, new Rng(move));
                act(broken, new Rng(move));
                Snapshot snapshot = broken.snapshot();
                if (turn % 2 == 0) {
                    broken = new Simulation(new Terrain(90, 70), settings);
                } else {
                    // A future that is then rolled back.
                    act(broken, new Rng(-move));
                    run(broken, 9);
                }
                broken.restore(snapshot);
                for (int tick = 0; tick < 13; tick++) {
                    double dt = turn % 7 == 0 ? 0.01 + 0.01 * (tick % 8) : DT;
                    unbroken.step(dt);
                    broken.step(dt);
                }
                assertThat(broken.hash()).as("seed %d, turn %d", seed, turn).isEqualTo(unbroken.hash());
            }
        }
    }

    @Test
    void randomPlayLeavesNobodyInAWall() {
        for (int seed = 0; seed < 6; seed++) {
            Rng random = new Rng(seed);
            Stage stage = new Stage(RandomWorlds.blocks(random, 70, 50, true), SimulationSettings.DEFAULTS);
            stage.checksSpeed = false;
            for (int turn = 0; turn < 60; turn++) {
                act(stage.simulation, random);
                stage.dt = random.nextDouble(0.005, 0.2);
                stage.run(8 * stage.dt);
            }
            assertThat(stage.simulation.count()).isGreaterThan(100);
        }
    }

    @Test
    void aSteadyTickAllocatesNothing() {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        Stage stage = new Stage(300, 60, 60, 0, 62, 25, 60, 35, 62, 60, 200, 10, 202, 60);
        stage.block(SOLDIER, 0, 40, 30, 25, 25, Order.moveTo(290, 30));
        stage.block(SOLDIER, 0, 90, 30, 5, 5, Order.STOP);
        stage.one(Kind.of(0.7, 1), 120, 50, Order.moveTo(250, 50));
        float[] poses = new float[4 * stage.simulation.indexLimit()];
        // Working memory grows to what the densest crowding needs, so the same ticks are run twice.
        run(stage.simulation, 300);
        Snapshot start = stage.simulation.snapshot();
        run(stage.simulation, 400);
        stage.simulation.restore(start);
        run(stage.simulation, 10);
        long before = threads.getCurrentThreadAllocatedBytes();
        for (int tick = 0; tick < 390; tick++) {
            stage.simulation.step(DT);
            stage.simulation.readPoses(poses);
        }
        assertThat(threads.getCurrentThreadAllocatedBytes() - before).isZero();
    }

    private static Simulation battle(SimulationSettings settings) {
        Terrain terrain = new Terrain(160, 200);
        terrain.fill(new Rect(79, 60, 81, 140), Cell.WALL);
        terrain.add(Solid.pillar(new Vec3(80, 30, 0), 3, 5));
        Simulation simulation = new Simulation(terrain, settings);
        simulation.order(simulation.spawn(Kind.of(1.1, 1.5), 0, 40, new Rect(60, 5, 78, 195)), Order.moveTo(150, 20));
        simulation.order(simulation.spawn(SOLDIER, 0, 4000, new Rect(40, 5, 78, 195)), Order.moveTo(140, 100));
        simulation.order(
                simulation.spawn(SOLDIER.withWeight(Behavior.ALIGN, 0.5), 1, 4000, new Rect(82, 5, 120, 195)),
                Order.moveInto(new Rect(0, 0, 20, 200)));
        return simulation;
    }

    private static long run(Simulation simulation, int ticks) {
        for (int tick = 0; tick < ticks; tick++) {
            simulation.step(DT);
        }
        return simulation.hash();
    }

    /** A few of everything that a game can do between steps. */
    private static void act(Simulation simulation, Rng random) {
        Terrain terrain = simulation.terrain();
        Vec2 at = RandomWorlds.point(random, terrain);
        Kind kind = List.of(
                        SOLDIER,
                        SOLDIER.withReturnToPlace(true),
                        Kind.of(0.25, 3),
                        Kind.of(0.9, 2),
                        SOLDIER.withLocomotion(Locomotion.VEHICLE),
                        SOLDIER.withLocomotion(Locomotion.VEHICLE).withTurnRadius(2),
                        SOLDIER.withLocomotion(Locomotion.FLYER))
                .get(random.nextInt(7));
        int team = random.nextInt(3);
        List<AgentId> spawned = Stream.generate(() -> simulation.spawn(kind, team, at.x(), at.y()))
                .limit(1 + random.nextInt(12))
                .toList();
        List<AgentId> all = simulation.agents();
        int stride = 2 + random.nextInt(12);
        for (List<AgentId> who : List.of(
                spawned,
                all.stream().filter(agent -> agent.index() % stride == 1).toList())) {
            Vec2 goal = RandomWorlds.point(random, terrain);
            BiConsumer<List<AgentId>, Order> give = random.nextInt(4) == 0 ? simulation::queue : simulation::order;
            give.accept(
                    who,
                    List.of(
                                    Order.HOLD,
                                    Order.MANUAL,
                                    Order.steer(1, -1),
                                    Order.engage(Quarry.NEAREST_ENEMY, 0.3),
                                    Order.engage(Quarry.nearestOf(spawned), 0.3),
                                    Order.follow(Quarry.agent(all.get(0)), 2),
                                    Order.attackMove(goal.x(), goal.y(), 0.5, 9),
                                    Order.patrol(List.of(goal, at)),
                                    Order.moveTo(goal.x(), goal.y(), Formation.WEDGE),
                                    Order.moveTo(at.x(), at.y(), Formation.KEEP),
                                    Order.STOP,
                                    Order.moveTo(goal.x(), goal.y()),
                                    Order.moveTo(45, 35),
                                    Order.moveInto(RandomWorlds.patch(random, terrain)),
                                    Order.moveTo(Destination.cells(terrain, (int) goal.x(), (int) goal.y(), 3, 3)),
                                    Order.approach(PLAIN.withPoint(new Vec3(goal.x(), goal.y(), 3))
                                            .withApproachOptions(List.of(ApproachOption.values())
                                                    .get(random.nextInt(4)))),
                                    Order.retreat(
                                            PLAIN.withCoverRange(5).withProbeRange(random.nextInt(2)),
                                            Quarry.nearestOf(spawned)),
                                    Order.chase(
                                            ChaseSettings.DEFAULTS.withKeepAway(4),
                                            Quarry.NEAREST_ENEMY,
                                            null,
                                            Weapon.homing(9, 90).withSpread(1)))
                            .get(random.nextInt(18)));
        }
        AgentId someone = all.get(random.nextInt(all.size()));
        edit(simulation, all.get(random.nextInt(all.size())), random);
        switch (random.nextInt(9)) {
            case 6, 7 -> terrain.add(RandomWorlds.link(random, terrain));
            case 5 -> simulation.addHazard(new Hazard(new Vec3(at.x(), at.y(), 0), 4, 1));
            case 0 -> terrain.fill(RandomWorlds.patch(random, terrain), RandomWorlds.anyCell(random));
            case 1 -> terrain.add(RandomWorlds.prop(random, terrain));
            case 2 -> terrain.solids().stream().limit(1).forEach(terrain::remove);
            case 3 -> simulation.remove(someone);
            case 4 -> simulation.face(someone, random.nextDouble(0, 360));
            default -> simulation.setHostile(0, 1, random.nextInt(2) == 0);
        }
    }

    private static void edit(Simulation simulation, AgentId agent, Rng random) {
        Edits edits = simulation.edits();
        Vec2 at = RandomWorlds.point(random, simulation.terrain());
        simulation.queries().nearestEnemy(agent, 10).ifPresent(enemy -> simulation.setTag(enemy, agent.index()));
        switch (random.nextInt(7)) {
            case 0 -> edits.setKind(agent, simulation.kind(agent).withSpeed(random.nextDouble(1, 3)));
            case 1 -> edits.setKind(agent, simulation.kind(agent).withRadius(random.nextDouble(0.3, 1)));
            case 2 -> edits.setTeam(agent, random.nextInt(3));
            case 3 -> edits.teleport(agent, new Vec3(at.x(), at.y(), 0));
            case 4 -> edits.knockBack(agent, random.nextDouble(-5, 5), random.nextDouble(-5, 5), 0.6);
            case 5 -> edits.stun(agent, 1);
            default -> edits.setPosition(agent, at.x(), at.y(), 0);
        }
    }
}
