package dev.drover.sim;

import static dev.drover.sim.RandomPlay.run;
import static dev.drover.sim.Stage.SOLDIER;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.drover.RandomWorlds;
import dev.drover.body.Behavior;
import dev.drover.body.Kind;
import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec3;
import dev.drover.state.Rng;
import dev.drover.state.Snapshot;
import dev.drover.world.Cell;
import dev.drover.world.Solid;
import dev.drover.world.Terrain;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.RejectedExecutionException;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class DeterminismTest {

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
                .isEqualTo("adb0f4ea845a6aad");
    }

    /** {@code .ci/platforms} holds every other platform to the same file. */
    @Tag("slow")
    @Test
    void theScenesOfThePlatformsEndOnTheirPinnedHashes() throws IOException {
        List<String> lines = new ArrayList<>();

        PlatformScenes.playAll(SimulationSettings.DEFAULTS, lines::add);

        assertThat(lines).isEqualTo(Files.readAllLines(Path.of("platforms/hashes.txt")));
    }

    @Test
    void aMarchRestoredIntoAFreshSimulationEndsAlike() {
        Simulation original = battle(SimulationSettings.DEFAULTS);
        run(original, 41);
        Simulation copy = new Simulation(new Terrain(160, 200));
        copy.restore(original.snapshot());
        assertThat(run(copy, 80)).isEqualTo(run(original, 80));
    }

    @Tag("slow")
    @Test
    void randomPlayLeavesNobodyInAWall() {
        for (int seed = 0; seed < 6; seed++) {
            Rng random = new Rng(seed);
            Stage stage = new Stage(RandomWorlds.blocks(random, 70, 50, true), SimulationSettings.DEFAULTS);
            stage.checksSpeed = false;
            for (int turn = 0; turn < 60; turn++) {
                RandomPlay.act(stage.simulation, random);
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
        int allocating = 0;
        for (int tick = 0; tick < 390; tick++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            stage.simulation.step(DT);
            stage.simulation.readPoses(poses);
            allocating += threads.getCurrentThreadAllocatedBytes() > before ? 1 : 0;
        }
        // The queue at the door is counted again twice a second, and the field's window moves on once or twice.
        assertThat(allocating).isLessThan(390 / 10);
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

    /** Such a crowd is sorted in bands, and its bodies steer by patch. */
    @Test
    void aCrowdOfTensOfThousandsHasTheSameBitsOnAnyThreadsAndAfterARestore() {
        Simulation alone = largeCrossing(SimulationSettings.DEFAULTS);
        Simulation shared = largeCrossing(SimulationSettings.DEFAULTS.withThreads(executor, 3));
        assertThat(run(shared, 73)).isEqualTo(run(alone, 73));
        shared.restore(alone.snapshot());
        assertThat(run(shared, 40)).isEqualTo(run(alone, 40));
    }

    private static Simulation largeCrossing(SimulationSettings settings) {
        Simulation simulation = new Simulation(new Terrain(300, 150), settings);
        simulation.order(
                simulation.spawn(Stage.SOLDIER, 0, 9000, new Rect(30, 0, 149, 150)),
                Order.moveInto(new Rect(290, 0, 300, 150)));
        simulation.order(
                simulation.spawn(Stage.SOLDIER, 0, 9000, new Rect(151, 0, 270, 150)),
                Order.moveInto(new Rect(0, 0, 10, 150)));
        return simulation;
    }
}
