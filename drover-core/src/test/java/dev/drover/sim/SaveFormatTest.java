package dev.drover.sim;

import static dev.drover.sim.RandomPlay.run;
import static dev.drover.sim.Stage.SOLDIER;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.drover.body.AgentId;
import dev.drover.body.Locomotion;
import dev.drover.body.Status;
import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.rail.Rail;
import dev.drover.rail.RunnerSettings;
import dev.drover.state.BadStateException;
import dev.drover.state.Difference;
import dev.drover.state.Forgery;
import dev.drover.state.Rng;
import dev.drover.state.Save;
import dev.drover.state.Saveable;
import dev.drover.state.Snapshot;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.state.internal.ByteSink;
import dev.drover.state.internal.v1.SimulationUpgrade;
import dev.drover.world.Cell;
import dev.drover.world.Solid;
import dev.drover.world.Terrain;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** What a save does in a release that has other sections, another layout or other settings. */
class SaveFormatTest {
    @Test
    void underAnotherLayoutTheDurableTierGivesAllThatAGameCanSee() {
        for (int seed = 0; seed < Integer.getInteger("seeds", 5); seed++) {
            Simulation original = played(seed);
            Simulation rebuilt = open(withOtherLayout(bytesOf(original)));

            assertThat(Facts.of(rebuilt)).as("seed %d", seed).isEqualTo(Facts.of(original));
            assertThat(rebuilt.events().next()).isFalse();
            assertThat(rebuilt.snapshot().partHashes().get("resume/crowd"))
                    .isNotEqualTo(original.snapshot().partHashes().get("resume/crowd"));
            Simulation savedAgain = open(bytesOf(rebuilt));
            assertThat(run(savedAgain, 60)).isEqualTo(run(rebuilt, 60));
        }
    }

    @Test
    void aResumeTierThatSaysOtherwiseThanTheDurableTierIsDropped() {
        Simulation simulation = RandomPlay.blank();
        AgentId agent = simulation.spawn(SOLDIER, 0, 12.375, 5);
        byte[] bytes = bytesOf(simulation);
        byte[] x = ByteSink.wrap(new byte[Double.BYTES]).putDouble(12.375).array();
        ByteSink.wrap(bytes).putDouble(indexOf(bytes, x), 20);

        assertThat(open(bytes).position(agent)).isEqualTo(new Vec3(20, 5, 0));
    }

    @Test
    void underAnotherLayoutThoseWhoWereHeldUpStayQuietAndGoOnWhenAWayOpens() {
        Simulation original = RandomPlay.blank();
        original.terrain().fill(new Rect(30, 0, 31, 70), Cell.WALL);
        original.terrain().fill(new Rect(30, 20, 31, 21), Cell.OPEN);
        AgentId sentry = original.spawn(SOLDIER, 1, 30.5, 20.5);
        original.order(sentry, Order.HOLD);
        List<AgentId> patrol = original.spawn(SOLDIER, 0, 6, new Rect(20, 15, 26, 25));
        original.order(patrol, Order.patrol(List.of(new Vec2(40, 20), new Vec2(20, 20))));
        AgentId runner = original.spawn(
                RunnerSettings.DEFAULTS,
                0,
                Rail.polyline(List.of(new Vec3(5, 50, 0), new Vec3(60, 50, 0)), false),
                new Vec3(25, 50, 0));
        original.order(runner, Order.moveTo(50, 50));
        original.order(
                original.spawn(SOLDIER.withLocomotion(Locomotion.FLYER), 0, new Vec3(5, 5, 3)), Order.steer(0, -2));
        run(original, 600);
        assertThat(original.count(Status.BLOCKED)).isEqualTo(7);

        Simulation rebuilt = open(withOtherLayout(bytesOf(original)));
        for (int tick = 0; tick < 150; tick++) {
            run(rebuilt, 1);
            for (Events events = rebuilt.events(); events.next(); ) {
                assertThat(events.type()).isIn(EventType.JUMPED, EventType.LANDED);
            }
            assertThat(rebuilt.count(Status.BLOCKED)).isEqualTo(7);
        }
        rebuilt.remove(sentry);
        run(rebuilt, 60);
        assertThat(patrol).allMatch(agent -> rebuilt.status(agent) == Status.MOVING);
    }

    @Test
    void aSolidWithAShortStraightSideOpensAtEveryAngle() {
        Simulation simulation = RandomPlay.blank();
        Solid sliver =
                Solid.prism(List.of(new Vec2(41, 41), new Vec2(41.001, 41), new Vec2(60, 41), new Vec2(60, 49)), 0, 1);
        IntStream.range(0, 90).forEach(degrees -> simulation.terrain().add(sliver.rotated(degrees)));

        assertThat(open(bytesOf(simulation)).terrain().solids())
                .isEqualTo(simulation.terrain().solids());
    }

    @Test
    void anUnknownSectionIsSkippedAndAMissingOneIsEmpty() {
        Simulation simulation = RandomPlay.blank();
        AgentId agent = simulation.spawn(SOLDIER, 0, 5, 5);
        simulation.edits().stun(agent, 9);
        byte[] bytes = bytesOf(simulation);
        bytes[indexOf(bytes, nameOf("stuns")) + Integer.BYTES] = 'z';

        simulation.restore(Save.fromBytes(Forgery.seal(bytes)).snapshot());

        assertThat(simulation.isStunned(agent)).isFalse();
        assertThat(simulation.position(agent)).isEqualTo(new Vec3(5, 5, 0));
    }

    @Test
    void aDurableSectionOfANewerVersionIsRefused() {
        assertThatThrownBy(() -> open(withVersion(bytesOf(RandomPlay.blank()), "orders", Save.VERSION + 1)))
                .isInstanceOf(BadStateException.class)
                .hasMessageContaining("\"orders\"")
                .hasMessageContaining("use a newer Drover");
    }

    @Test
    void settingsThatChangeResultsCountInTheHashAndAreNamed() {
        SimulationSettings plain = SimulationSettings.DEFAULTS;
        Role role = FrozenGame.servant();

        assertThat(differences(plain.withRoutingWork(900), plain.withRoutingWork(800)))
                .isEqualTo("[settings, routingWork: 900 against 800]");
        assertThat(differences(plain, plain.withScale(2))).isEqualTo("[settings, scale: 1.0 against 2.0]");
        assertThat(differences(plain, plain.withSearchWork(5))).contains("searchWork");
        assertThat(differences(plain, plain.withThinkingWork(5))).contains("thinkingWork");
        assertThat(differences(plain, plain.withFieldMemory(5))).contains("fieldMemory");
        assertThat(differences(plain, plain.withSteering("drift", (around, out) -> {})))
                .isEqualTo("[settings, steering drift: only in the second]");
        assertThat(differences(plain.withRole("cook", role), plain.withRole("cook", role.thinkingEvery(1))))
                .isEqualTo("[settings, role cook]");
        assertThat(differences(plain, plain.withScale(1).withThreads(Runnable::run, 4)))
                .isEqualTo("[]");
    }

    @Test
    void aSaveOpensUnderOtherSettings() {
        Simulation original = played(1);
        Simulation other = new Simulation(
                new Terrain(RandomPlay.WIDTH, RandomPlay.HEIGHT),
                RandomPlay.SETTINGS.withScale(2).withRoutingWork(9));

        other.restore(Save.fromBytes(bytesOf(original)).snapshot());

        assertThat(other.snapshot().differences(original.snapshot()))
                .extracting(Difference::part)
                .containsExactly("settings");
    }

    @Test
    void anErrorFromAKeptPartLeavesTheStateAndTheMindsAsTheyWere() {
        Simulation simulation = RandomPlay.blank();
        simulation.keep("fragile", new Saveable() {
            @Override
            public void save(StateWriter out) {}

            @Override
            public void restore(StateReader in) {
                throw new AssertionError("the game's own");
            }
        });
        Snapshot empty = simulation.snapshot();
        AgentId guard = simulation.spawn(SOLDIER, 0, 5, 5);
        Mind mind = simulation.minds().give(guard, "guard");
        long before = run(simulation, 5);

        assertThatThrownBy(() -> simulation.restore(empty))
                .isInstanceOf(AssertionError.class)
                .hasMessage("the game's own");

        assertThat(simulation.hash()).isEqualTo(before);
        assertThat(simulation.minds().of(guard)).containsSame(mind);
    }

    /** It reads the bytes as the page says, with none of the library's own code. */
    @Test
    void theManualNamesEveryFieldOfTheDurableTier() throws IOException {
        Set<String> names = new TreeSet<>();
        List<Simulation> simulations = new ArrayList<>(List.of(played(0), played(1), played(2), played(3)));
        for (String play : List.of("links", "queues", "formations", "standing", "runners")) {
            simulations.add(open(Files.readAllBytes(Path.of("released/0.1.0/plays", play + ".save"))));
        }
        for (Simulation simulation : simulations) {
            simulation.snapshot().sections(SimulationUpgrade::sections).forEach((name, section) -> {
                if (!name.startsWith("resume/") && !name.equals("brains")) {
                    names.add(name);
                    addNames(section.content().buffer(), names);
                }
            });
        }
        StateWriter values = new StateWriter();
        FrozenValues.commands().forEach(command -> command.save(values));
        FrozenValues.WEAPONS.forEach(weapon -> weapon.save(values));
        FrozenValues.KIND.save(values);
        FrozenValues.LINK.save(values);
        FrozenValues.RUNNER.save(values);
        FrozenValues.CAMERA.save(values);
        addNames(ByteSink.wrap(values.toBytes()), names);
        names.removeIf(name -> name.matches("[A-Z_]+"));
        String page = Files.readString(Path.of("docs/save-format.md"));

        assertThat(names).hasSizeGreaterThan(150).allMatch(name -> page.contains("`" + name + "`"));
    }

    private static void addNames(ByteBuffer records, Set<String> names) {
        while (records.hasRemaining()) {
            for (ByteBuffer fields = take(records, records.getInt()); fields.hasRemaining(); ) {
                names.add(StandardCharsets.US_ASCII
                        .decode(take(fields, fields.get()))
                        .toString());
                char type = (char) fields.get();
                int start = fields.position();
                ByteBuffer value = take(fields, type == 'b' ? 1 : type == 'i' || type == 'n' ? 8 : fields.getInt());
                if (type == 'R' || type == 'L') {
                    addNames(
                            type == 'L'
                                    ? value
                                    : fields.slice(start, fields.position() - start)
                                            .order(ByteOrder.LITTLE_ENDIAN),
                            names);
                }
            }
        }
    }

    private static ByteBuffer take(ByteBuffer from, int length) {
        from.position(from.position() + length);
        return from.slice(from.position() - length, length).order(ByteOrder.LITTLE_ENDIAN);
    }

    private static Simulation played(int seed) {
        Simulation simulation = RandomPlay.world(seed);
        Rng random = new Rng(seed);
        for (int turn = 0; turn < 25; turn++) {
            RandomPlay.actWithEverything(simulation, random);
            run(simulation, 1 + random.nextInt(20));
        }
        return simulation;
    }

    private static String differences(SimulationSettings one, SimulationSettings other) {
        Simulation first = new Simulation(new Terrain(9, 9), one);
        Simulation second = new Simulation(new Terrain(9, 9), other);
        List<Difference> found = first.snapshot().differences(second.snapshot());
        assertThat(first.hash() == second.hash()).isEqualTo(found.isEmpty());
        return found.toString();
    }

    private static byte[] bytesOf(Simulation simulation) {
        return new Save("", simulation.snapshot()).toBytes();
    }

    private static Simulation open(byte[] save) {
        Simulation simulation = RandomPlay.blank();
        simulation.restore(Save.fromBytes(Forgery.seal(save)).snapshot());
        return simulation;
    }

    private static byte[] withOtherLayout(byte[] save) {
        save[indexOf(save, "layouti".getBytes(StandardCharsets.US_ASCII)) + "layouti".length()]++;
        return save;
    }

    private static byte[] withVersion(byte[] save, String section, int version) {
        ByteSink.wrap(save).putInt(indexOf(save, nameOf(section)) + nameOf(section).length, version);
        return save;
    }

    private static byte[] nameOf(String section) {
        StateWriter out = new StateWriter();
        out.putString(section);
        return out.toBytes();
    }

    private static int indexOf(byte[] bytes, byte[] wanted) {
        return new String(bytes, StandardCharsets.ISO_8859_1).indexOf(new String(wanted, StandardCharsets.ISO_8859_1));
    }
}
