package dev.drover.sim;

import static dev.drover.sim.Stage.SOLDIER;
import static org.assertj.core.api.Assertions.assertThat;

import dev.drover.body.AgentId;
import dev.drover.body.Locomotion;
import dev.drover.geometry.Vec3;
import dev.drover.htn.BrainListener;
import dev.drover.rail.RunnerSettings;
import dev.drover.state.BadStateException;
import dev.drover.state.Forgery;
import dev.drover.state.Rng;
import dev.drover.state.Save;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/**
 * Bytes that a stranger has altered are refused, or else the simulation runs on. For a long run, set
 * {@code -Dforgeries=20000}.
 */
@Tag("slow")
class ForgeryTest {
    private static final int FORGERIES = Integer.getInteger("forgeries", 400);
    private static final int STEPS = 100;
    private static final Path PLAYS = Path.of("released/0.1.0/plays");

    private static final List<String> NAMES = List.of(
            "links",
            "queues",
            "stuns",
            "formations",
            "searches",
            "standing",
            "runners",
            "own-space",
            "random-0",
            "random-1",
            "random-2",
            "random-3",
            "random-4",
            "random-5");

    private static final List<byte[]> RELEASED =
            NAMES.stream().map(ForgeryTest::released).toList();
    private static final List<byte[]> PRESENT =
            NAMES.stream().map(ForgeryTest::savedAgain).toList();

    @Test
    void anAlteredSaveIsRefusedWithoutAChangeOrRuns() {
        long taken = IntStream.range(0, FORGERIES)
                .filter(seed -> isTaken(seed, ForgeryTest::takesSave))
                .count();

        assertThat(taken).isBetween(FORGERIES / 5L, FORGERIES * 9L / 10);
    }

    @Test
    void anAlteredPacketIsRefusedOrRuns() {
        long taken = IntStream.range(0, FORGERIES)
                .filter(seed -> isTaken(seed, ForgeryTest::takesPacket))
                .count();

        assertThat(taken).isBetween(FORGERIES / 5L, FORGERIES * 9L / 10);
    }

    /** One in four is of version 1. */
    static boolean takesSave(int seed) {
        Rng random = new Rng(seed);
        int play = random.nextInt(NAMES.size());
        byte[] altered = Forgery.alterSave((seed % 4 == 0 ? RELEASED : PRESENT).get(play), random);
        Simulation simulation = FrozenGame.blank(NAMES.get(play));
        simulation.spawn(SOLDIER, 0, 3, 3);
        long before = simulation.hash();
        try {
            simulation.restore(Save.fromBytes(altered).snapshot());
        } catch (BadStateException refused) {
            assertThat(simulation.hash()).isEqualTo(before);
            return false;
        }
        playOn(simulation);
        return true;
    }

    static boolean takesPacket(int seed) {
        Rng random = new Rng(seed);
        Simulation simulation = skirmish(random);
        Order order = FrozenValues.ORDERS.get(
                seed % 2 == 0
                        ? random.nextInt(FrozenValues.ORDERS.size())
                        : FrozenValues.ORDERS.size() - 1 - random.nextInt(6));
        // The runners come last, and take only some of the orders.
        List<AgentId> agents = simulation
                .agents()
                .subList(order.spec() instanceof OrderSpec.ControlsOrder ? 12 : 0, random.nextInt(3) == 0 ? 12 : 14);
        byte[] packet = new Command(
                        0,
                        0,
                        order.spec() instanceof OrderSpec.FormationOrder ? agents.subList(0, 3) : agents,
                        order,
                        random.nextInt(4) == 0)
                .toBytes();
        Command command;
        try {
            command = Command.fromBytes(Forgery.alter(packet, 0, packet.length, random));
        } catch (BadStateException refused) {
            return false;
        }
        boolean given = command.giveIn(simulation);
        playOn(simulation);
        return given;
    }

    private static boolean isTaken(int seed, IntPredicate attempt) {
        try {
            return attempt.test(seed);
        } catch (RuntimeException | AssertionError failure) {
            throw new AssertionError("seed " + seed, failure);
        }
    }

    /** What it has become must open again, too. */
    private static void playOn(Simulation simulation) {
        for (AgentId agent : simulation.agents()) {
            // A task may refuse a value on its blackboard. That stops its brain and tells the listener, and the step
            // goes on.
            simulation
                    .minds()
                    .of(agent)
                    .ifPresent(mind -> mind.brain().addListener(new BrainListener() {
                        @Override
                        public void onError(Exception thrown) {}
                    }));
        }
        RandomPlay.run(simulation, STEPS);
        assertThat(simulation.agents())
                .extracting(simulation::position)
                .allMatch(position -> Double.isFinite(position.length()));
        simulation.restore(
                Save.fromBytes(new Save("", simulation.snapshot()).toBytes()).snapshot());
    }

    /**
     * Two teams of walkers, vehicles and flyers, and then two runners, on a terrain or in a space of the game's own.
     */
    private static Simulation skirmish(Rng random) {
        FrozenGame.OwnSpace own = new FrozenGame.OwnSpace();
        FrozenValues.furnish(own.hidden);
        Simulation simulation = new Simulation(random.nextInt(5) == 0 ? own : own.hidden);
        for (int index = 0; index < 12; index++) {
            Locomotion body = List.of(Locomotion.WALKER, Locomotion.VEHICLE, Locomotion.FLYER)
                    .get(index % 3);
            simulation.spawn(SOLDIER.withLocomotion(body), index % 2, new Vec3(3 + 2 * index, 16 + index % 4, 0));
        }
        for (int team = 0; team < 2; team++) {
            simulation.spawn(RunnerSettings.DEFAULTS, team, FrozenValues.RAIL, new Vec3(5 + 20 * team, 30, 0));
        }
        return simulation;
    }

    private static byte[] released(String play) {
        try {
            return Files.readAllBytes(PLAYS.resolve(play + ".save"));
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }

    /** A few steps fill the resume tier. */
    private static byte[] savedAgain(String play) {
        Simulation simulation = FrozenGame.blank(play);
        simulation.restore(Save.fromBytes(released(play)).snapshot());
        RandomPlay.run(simulation, play.equals("standing") ? 60 : 3);
        return new Save("", simulation.snapshot()).toBytes();
    }
}
