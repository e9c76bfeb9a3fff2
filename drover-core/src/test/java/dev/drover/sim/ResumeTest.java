package dev.drover.sim;

import static dev.drover.sim.RandomPlay.actWithEverything;
import static dev.drover.sim.RandomPlay.run;
import static dev.drover.sim.Stage.SOLDIER;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchIllegalStateException;

import com.sun.management.ThreadMXBean;
import dev.drover.RandomWorlds;
import dev.drover.body.AgentId;
import dev.drover.body.Locomotion;
import dev.drover.body.Status;
import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.projectile.Weapon;
import dev.drover.state.BadStateException;
import dev.drover.state.Difference;
import dev.drover.state.Rng;
import dev.drover.state.Save;
import dev.drover.state.Saveable;
import dev.drover.state.Snapshot;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.world.Cell;
import dev.drover.world.Space;
import dev.drover.world.Terrain;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class ResumeTest {
    /** Each turn is resumed from the bytes of a save, or rolled back to from a future that never happens. */
    @Tag("slow")
    @Test
    void randomPlayGoesOnAlikeFromAnySaveOrRollback() {
        for (int seed = 0; seed < Integer.getInteger("seeds", 5); seed++) {
            boolean hasStoreys = seed % 5 >= 3;
            Simulation unbroken = hasStoreys ? RandomPlay.worldOfStoreys(seed) : RandomPlay.world(seed);
            Simulation broken = hasStoreys ? RandomPlay.worldOfStoreys(seed) : RandomPlay.world(seed);
            for (int turn = 0; turn < (hasStoreys ? 16 : 50); turn++) {
                long move = 1000L * seed + turn;
                actWithEverything(unbroken, new Rng(move));
                actWithEverything(broken, new Rng(move));
                if (hasStoreys) {
                    RandomPlay.actOnStoreys(unbroken, new Rng(move));
                    RandomPlay.actOnStoreys(broken, new Rng(move));
                }
                if (turn % 2 == 0) {
                    byte[] bytes = new Save("play", broken.snapshot()).toBytes();
                    broken = RandomPlay.blank();
                    broken.restore(Save.fromBytes(bytes).snapshotFor("play"));
                } else {
                    Rollback rollback = new Rollback(broken, 1);
                    rollback.record();
                    actWithEverything(broken, new Rng(-move));
                    if (hasStoreys) {
                        RandomPlay.actOnStoreys(broken, new Rng(-move));
                    }
                    broken.terrain().fill(RandomWorlds.patch(new Rng(move), broken.terrain()), Cell.WALL);
                    run(broken, 9);
                    rollback.rewindTo(unbroken.ticks());
                }
                for (int tick = new Rng(move).nextInt(25); tick >= 0; tick--) {
                    double dt = turn % 7 == 0 ? 0.01 + 0.01 * (tick % 8) : 1.0 / 30;
                    unbroken.step(dt);
                    broken.step(dt);
                }
                assertThat(broken.snapshot().differences(unbroken.snapshot()))
                        .as("seed %d, turn %d", seed, turn)
                        .isEmpty();
            }
        }
    }

    @Test
    void brainsInASpaceOfTheGamesOwnGoOnAlikeFromASave() {
        Terrain terrain = RandomWorlds.blocks(new Rng(1), 40, 40, false);
        Space space = (shape, x, y, z, dx, dy, dz, mask, hit) ->
                terrain.sweep(shape, x, y, z, dx, dy, dz, mask, hit) && hit.fraction() <= 1;
        Simulation unbroken = new Simulation(space, RandomPlay.SETTINGS);
        Rng random = new Rng(1);
        for (int index = 0; index < 12; index++) {
            Vec2 at = RandomWorlds.openCell(random, terrain);
            unbroken.minds().give(unbroken.spawn(SOLDIER, index % 2, at.x(), at.y()), "guard");
        }
        unbroken.minds().makeNoise(new Noise(new Vec3(20, 20, 0), 40));

        for (int turn = 0; turn < 8; turn++) {
            Simulation resumed = new Simulation(space, RandomPlay.SETTINGS);
            resumed.restore(
                    Save.fromBytes(new Save("", unbroken.snapshot()).toBytes()).snapshot());
            assertThat(run(resumed, 17)).isEqualTo(run(unbroken, 17));
        }
        assertThat(unbroken.count(Status.MOVING)).isPositive();
    }

    @Test
    void aRollbackHoldsTheLastTicksAndForgetsAnUndoneFuture() {
        Simulation simulation = played(1);
        long start = simulation.ticks();
        Rollback rollback = new Rollback(simulation, 4);
        List<Long> hashes = new ArrayList<>();
        for (int tick = 0; tick < 6; tick++) {
            rollback.record();
            hashes.add(simulation.hash());
            run(simulation, 1);
        }

        assertThat(rollback.hashAt(start + 2)).isEqualTo(hashes.get(2));
        assertThat(rollback.snapshotAt(start + 5).hash()).isEqualTo(hashes.get(5));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> rollback.rewindTo(start + 1))
                .withMessageContaining("is not among the 4");
        rollback.rewindTo(start + 3);
        assertThat(simulation.hash()).isEqualTo(hashes.get(3));
        assertThat(rollback.has(start + 3)).isTrue();
        assertThat(rollback.has(start + 4)).isFalse();
    }

    @Test
    void recordingReusesItsBuffers() {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        Simulation simulation = new Simulation(new Terrain(200, 200));
        simulation.order(simulation.spawn(SOLDIER, 0, 10_000, new Rect(0, 0, 150, 200)), Order.moveTo(190, 100));
        run(simulation, 5);
        Rollback rollback = new Rollback(simulation, 1);
        rollback.record();

        long before = threads.getCurrentThreadAllocatedBytes();
        rollback.record();

        assertThat(threads.getCurrentThreadAllocatedBytes() - before)
                .as("bytes, of a state of over a million")
                .isLessThan(20_000);
    }

    @Test
    void aSnapshotThatDoesNotFitIsRefusedAndChangesNothing() {
        Snapshot withBrains = played(2).snapshot();
        Simulation simulation = new Simulation(new Terrain(RandomPlay.WIDTH, RandomPlay.HEIGHT));
        Simulation twin = new Simulation(new Terrain(RandomPlay.WIDTH, RandomPlay.HEIGHT));
        for (Simulation each : List.of(simulation, twin)) {
            RandomPlay.act(each, new Rng(5));
            run(each, 10);
        }

        assertRefused(simulation, withBrains, "there is no role \"guard\"");
        assertRefused(simulation, new Simulation(new Terrain(9, 9)).snapshot(), "9 x 9");
        assertRefused(
                simulation,
                new Simulation((shape, x, y, z, dx, dy, dz, mask, hit) -> false).snapshot(),
                "without a terrain");
        assertRefused(simulation, new StateWriter().toSnapshot(), "not of a simulation");
        assertThat(run(simulation, 60)).isEqualTo(run(twin, 60));
    }

    @Test
    void aGamesOwnStateIsKeptByNameAndMustReadWhatItWrote() {
        Simulation simulation = RandomPlay.blank();
        Snapshot without = simulation.snapshot();
        Purse purse = new Purse();
        simulation.keep("purse", purse);
        Snapshot poor = simulation.snapshot();
        purse.gold = 7;

        assertThat(simulation.snapshot().differences(poor))
                .containsExactly(new Difference("game/purse", Difference.NO_AGENT, "gold", ""));
        assertRefused(simulation, without, "this simulation keeps [game/purse]");
        purse.hasGems = true;
        assertRefused(simulation, poor, "\"game/purse\" cannot be restored");
        purse.hasGems = false;
        simulation.restore(poor);
        assertThat(purse.gold).isZero();
    }

    @Test
    void theFirstAgentAndFieldThatDifferAreNamed() {
        Simulation simulation = new Simulation(new Terrain(40, 40));
        List<AgentId> agents = simulation.spawn(SOLDIER, 0, 50, new Rect(10, 10, 30, 30));
        AgentId flyer = simulation.spawn(SOLDIER.withLocomotion(Locomotion.FLYER), 0, 5, 5);
        run(simulation, 3);
        Snapshot before = simulation.snapshot();
        double x = simulation.position(agents.get(17)).x();
        simulation.edits().teleport(agents.get(31), new Vec3(2, 2, 0));
        simulation.edits().teleport(agents.get(17), new Vec3(37.5, 2, 0));
        simulation.edits().teleport(flyer, new Vec3(6, 5, 3));
        Snapshot after = simulation.snapshot();

        assertThat(before.differences(after))
                .contains(
                        new Difference("crowd", 17, "x", x + " against 37.5"),
                        new Difference("maneuvers", 50, "position", ""));
        assertThat(after.partHashes().get("terrain"))
                .isEqualTo(before.partHashes().get("terrain"));
        assertThat(after.partHashes().get("crowd"))
                .isNotEqualTo(before.partHashes().get("crowd"));
    }

    @Test
    void aStepCannotSaveOrStepItsOwnSimulation() {
        List<Runnable> calls = new ArrayList<>();
        List<String> refusals = new ArrayList<>();
        Simulation simulation = new Simulation((shape, x, y, z, dx, dy, dz, mask, hit) -> {
            calls.forEach(
                    call -> refusals.add(catchIllegalStateException(call::run).getMessage()));
            return false;
        });
        simulation.fire(Weapon.straight(1), new Vec3(0, 0, 0), new Vec3(1, 0, 0), 0);
        Snapshot start = simulation.snapshot();
        calls.addAll(List.of(simulation::snapshot, () -> simulation.restore(start), () -> simulation.step(1)));
        simulation.step(0.1);

        assertThat(refusals).isNotEmpty().allMatch(message -> message.endsWith("from within its own step"));
    }

    private static Simulation played(int seed) {
        Simulation simulation = RandomPlay.world(seed);
        Rng random = new Rng(seed);
        for (int turn = 0; turn < 14; turn++) {
            actWithEverything(simulation, random);
            run(simulation, 6);
        }
        return simulation;
    }

    private static void assertRefused(Simulation simulation, Snapshot snapshot, String reason) {
        long hash = simulation.hash();
        assertThatThrownBy(() -> simulation.restore(snapshot))
                .isInstanceOf(BadStateException.class)
                .hasMessageContaining(reason);
        assertThat(simulation.hash()).isEqualTo(hash);
    }

    private static final class Purse implements Saveable {
        int gold;
        boolean hasGems;

        @Override
        public void save(StateWriter out) {
            out.label("gold");
            out.putInts(new int[] {gold, 0}, hasGems ? 2 : 1);
        }

        @Override
        public void restore(StateReader in) {
            int[] read = new int[2];
            in.getInts(read, hasGems ? 2 : 1);
            gold = read[0];
        }
    }
}
