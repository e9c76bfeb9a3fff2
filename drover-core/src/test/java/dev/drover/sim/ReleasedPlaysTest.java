package dev.drover.sim;

import static dev.drover.sim.RandomPlay.run;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.drover.body.AgentId;
import dev.drover.body.Status;
import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec2;
import dev.drover.htn.Brain;
import dev.drover.state.Save;
import dev.drover.state.StateWriter;
import dev.drover.world.Cell;
import dev.drover.world.Hit;
import dev.drover.world.Terrain;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * The saves that {@link FreezePlays} wrote with each released jar must open in this one, mean the same, and play on.
 */
class ReleasedPlaysTest {
    static List<Path> releases() throws IOException {
        return children(Path.of("released"), "").stream()
                .map(release -> release.resolve("plays"))
                .toList();
    }

    static List<Path> plays() throws IOException {
        List<Path> plays = new ArrayList<>();
        for (Path release : releases()) {
            plays.addAll(children(release, ".save"));
        }
        return plays;
    }

    @ParameterizedTest
    @MethodSource("plays")
    void aPlayOpensAsItWasAndGoesOn(Path file) throws IOException {
        String play = file.getFileName().toString().replace(".save", "");
        Simulation simulation = open(file.getParent(), play);

        List<String> expected = facts(file.getParent(), play);
        assertThat(inTheWordsOf(expected, Facts.of(simulation))).containsExactlyElementsOf(expected);
        assertThat(simulation.events().next()).isFalse();

        Simulation savedAgain = FrozenGame.blank(play);
        savedAgain.restore(
                Save.fromBytes(new Save("", simulation.snapshot()).toBytes()).snapshot());
        assertThat(run(savedAgain, 30)).isEqualTo(run(simulation, 30));
    }

    @ParameterizedTest
    @MethodSource("releases")
    void thoseOnALadderLandAndTheRestFollow(Path release) throws IOException {
        Simulation simulation = open(release, "links");
        long onTheLadder = simulation.agents().stream()
                .filter(agent -> simulation.crossing(agent).isPresent())
                .count();

        List<EventType> events = eventsOf(simulation, 900).values().stream()
                .flatMap(List::stream)
                .toList();

        assertThat(onTheLadder).isPositive();
        assertThat(Collections.frequency(events, EventType.LINK_LEFT)).isEqualTo(6);
        assertThat(Collections.frequency(events, EventType.LINK_ENTERED)).isEqualTo(6 - onTheLadder);
        assertThat(simulation.agents())
                .allSatisfy(agent -> assertAt(simulation, agent.index(), Status.ARRIVED, 30, 10, 3));
    }

    @ParameterizedTest
    @MethodSource("releases")
    void queuesAndPatrolsGoOnFromThePointThatTheyHadReached(Path release) throws IOException {
        Simulation simulation = open(release, "queues");

        run(simulation, 135);
        assertAt(simulation, 2, Status.MOVING, 10, 54, 2);
        assertAt(simulation, 3, Status.MOVING, 61, 40, 2.5);

        run(simulation, 600);
        assertAt(simulation, 0, Status.HOLDING, 25, 20, 2);
        assertAt(simulation, 1, Status.HOLDING, 25, 20, 2);
        assertThat(simulation.position(agent(1)).z()).isCloseTo(4, within(0.2));
    }

    @ParameterizedTest
    @MethodSource("releases")
    void aStunAndAThrowLastForWhatWasLeftOfThem(Path release) throws IOException {
        Simulation simulation = open(release, "stuns");

        run(simulation, 59);
        assertThat(simulation.isStunned(agent(0))).isTrue();
        assertAt(simulation, 0, Status.MOVING, 5, 5, 1e-6);
        assertAt(simulation, 1, Status.IDLE, 11, 20, 1e-3);

        assertThat(eventsOf(simulation, 300).get(0)).containsExactly(EventType.RECOVERED, EventType.ARRIVED);
    }

    @ParameterizedTest
    @MethodSource("releases")
    void aFormationThatWasSqueezedInADoorEndsInItsOwnShape(Path release) throws IOException {
        Simulation simulation = open(release, "formations");

        run(simulation, 1200);

        for (int file = 0; file < 10; file++) {
            assertAt(simulation, file, Status.ARRIVED, 50, 6 + 2 * file, 0.5);
            assertAt(simulation, 10 + file, Status.ARRIVED, 50, 55, 3.5);
        }
    }

    @ParameterizedTest
    @MethodSource("releases")
    void pausedSearchesAndRunningPlansAreFinished(Path release) throws IOException {
        Simulation simulation = open(release, "searches");
        List<Brain> brains = simulation.agents().stream()
                .map(agent -> simulation.minds().of(agent).orElseThrow().brain())
                .toList();
        assertThat(brains).anyMatch(brain -> brain.currentPlan().isEmpty());

        run(simulation, 900);

        assertThat(brains).allSatisfy(brain -> {
            assertThat(brain.blackboard().get(FrozenGame.DONE)).isEqualTo(9);
            assertThat(brain.blackboard().get(FrozenGame.DISGUISE)).isEqualTo(FrozenValues.KIND);
        });
    }

    @ParameterizedTest
    @MethodSource("releases")
    void thoseWhoRestedStayQuietAndGoOnWhenAWayOpens(Path release) throws IOException {
        Simulation simulation = open(release, "standing");
        List<Status> statuses =
                simulation.agents().stream().map(simulation::status).toList();

        assertThat(eventsOf(simulation, 150)).isEmpty();
        assertThat(simulation.agents().stream().map(simulation::status)).isEqualTo(statuses);

        simulation.remove(agent(0));
        simulation.terrain().fill(new Rect(70, 50, 80, 60), Cell.OPEN);
        simulation.order(agent(36), Order.moveTo(40, 20));
        run(simulation, 600);
        assertAt(simulation, 1, Status.ARRIVED, 5, 55, 0.5);
        assertAt(simulation, 2, Status.ARRIVED, 75, 55, 0.5);
        assertAt(simulation, 37, Status.ARRIVED, 40, 20, 7);
        assertThat(simulation.heading(agent(36))).isCloseTo(135, within(1e-6));
    }

    @ParameterizedTest
    @MethodSource("releases")
    void aRunnerLandsUnderItsControlsAndAnotherArrives(Path release) throws IOException {
        Simulation simulation = open(release, "runners");

        Map<Integer, List<EventType>> events = eventsOf(simulation, 240);

        assertThat(events.get(0)).containsExactly(EventType.LANDED);
        assertThat(simulation.runner(agent(0)).input()).isEqualTo(0.5);
        assertAt(simulation, 1, Status.ARRIVED, 35, 28, 0.5);
    }

    @ParameterizedTest
    @MethodSource("releases")
    void bodiesInTheGamesOwnSpaceFindTheirWayRoundItsWall(Path release) throws IOException {
        Simulation simulation = open(release, "own-space");
        assertThat(simulation.space().canSee(9, 5, 1, 18, 5, 1, new Hit())).isFalse();

        run(simulation, 900);

        assertAt(simulation, 0, Status.ARRIVED, 18, 5, 0.5);
        assertAt(simulation, 1, Status.ARRIVED, 30, 30, 0.5);
    }

    @ParameterizedTest
    @MethodSource("releases")
    void droversOwnValuesOpenInAGamesPartsAndInASaveOfItsOwn(Path release) throws IOException {
        List<FrozenValues> parts = List.of(new FrozenValues(), new FrozenValues(), new FrozenValues());
        Simulation simulation = FrozenGame.blank("kept-parts");
        simulation.keep("one", parts.get(0));
        simulation.keep("two", parts.get(1));
        Terrain furnished = new Terrain(FrozenGame.WIDTH, FrozenGame.HEIGHT);
        FrozenValues.furnish(furnished);

        simulation.restore(read(release, "values/kept-parts").snapshot());
        parts.get(2).restore(read(release, "values/alone").snapshot().reader());

        assertThat(written(simulation.terrain()::save)).isEqualTo(written(furnished::save));
        for (FrozenValues part : parts) {
            assertThat(part.values).isEqualTo(FrozenValues.expected());
            assertThat(part.facts()).isEqualTo(facts(release, "values/alone"));
            assertThat(part.terrain.solids()).isEqualTo(furnished.solids());
            assertThat(written(part.runnerSettings::save)).isEqualTo(written(FrozenValues.RUNNER::save));
            assertThat(written(part.cameraSettings::save)).isEqualTo(written(FrozenValues.CAMERA::save));
            assertThat(written(part.platforms::save)).isEqualTo(written(new FrozenValues().play().platforms::save));
        }
    }

    @ParameterizedTest
    @MethodSource("releases")
    void aCommandLogOpensWithEverySortOfOrder(Path release) throws IOException {
        assertThat(CommandLog.of(read(release, "values/commands")).commands()).isEqualTo(FrozenValues.commands());
    }

    /** A game may have kept it in a part of its own. The bytes are from the jar of 0.1.0. */
    @Test
    void aPacketOfVersion1Opens() {
        byte[] packet = HexFormat.of()
                .parseHex(
                        "070000000000000001000000010000000200000003000000050000007374656572000000000000f03f00000000000000c001");

        assertThat(Command.fromBytes(packet))
                .isEqualTo(new Command(7, 1, List.of(new AgentId(2, 3)), Order.steer(1, -2), true));
    }

    private static Simulation open(Path release, String play) throws IOException {
        Simulation simulation = FrozenGame.blank(play);
        simulation.restore(read(release, play).snapshotFor(FrozenGame.ORIGIN));
        return simulation;
    }

    private static Save read(Path release, String name) throws IOException {
        return Save.fromBytes(Files.readAllBytes(release.resolve(name + ".save")));
    }

    private static List<String> facts(Path release, String name) throws IOException {
        return Files.readAllLines(release.resolve(name + ".txt"));
    }

    /**
     * Release 0.1.0 guessed an order from what the body did. It said "stop" of most that only kept a queue waiting,
     * "steer" with no velocity of a body that still moved, and the input of a runner that was blocked on its way
     * somewhere.
     */
    private static List<String> inTheWordsOf(List<String> released, List<String> facts) {
        Map<String, String> meanings = Map.of(
                "order (stop|steer \\[.*\\]), then", "order .*, then",
                "order steer;", "order (steer [^;]*|none);",
                "BLOCKED; order input -?1;", "BLOCKED; order move to [^;]*;");
        List<String> worded = new ArrayList<>(facts);
        for (int line = 0; line < Math.min(released.size(), facts.size()); line++) {
            for (Map.Entry<String, String> meaning : meanings.entrySet()) {
                Matcher old = Pattern.compile(meaning.getKey()).matcher(released.get(line));
                if (old.find()) {
                    worded.set(line, facts.get(line).replaceFirst(meaning.getValue(), old.group()));
                }
            }
        }
        return worded;
    }

    private static List<Path> children(Path folder, String ending) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> file.toString().endsWith(ending))
                    .sorted()
                    .toList();
        }
    }

    /** Runs that many ticks, and returns the events by the agent's index. */
    private static Map<Integer, List<EventType>> eventsOf(Simulation simulation, int ticks) {
        Map<Integer, List<EventType>> byAgent = new TreeMap<>();
        for (int tick = 0; tick < ticks; tick++) {
            simulation.step(1.0 / 30);
            for (Events events = simulation.events(); events.next(); ) {
                byAgent.computeIfAbsent(events.agent().index(), first -> new ArrayList<>())
                        .add(events.type());
            }
        }
        return byAgent;
    }

    private static AgentId agent(int index) {
        return new AgentId(index, 0);
    }

    private static void assertAt(
            Simulation simulation, int index, Status status, double x, double y, double tolerance) {
        assertThat(simulation.status(agent(index))).as("agent %d", index).isEqualTo(status);
        assertThat(simulation.position(agent(index)).xy().distanceTo(new Vec2(x, y)))
                .as("agent %d", index)
                .isLessThan(tolerance);
    }

    private static long written(Consumer<StateWriter> value) {
        StateWriter out = new StateWriter();
        value.accept(out);
        return out.hash();
    }
}
