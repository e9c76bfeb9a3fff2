package dev.drover.sim;

import static dev.drover.htn.Nodes.sequence;
import static dev.drover.htn.Nodes.task;
import static org.assertj.core.api.Assertions.assertThat;

import dev.drover.body.AgentId;
import dev.drover.body.Kind;
import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec3;
import dev.drover.htn.Domain;
import dev.drover.htn.Key;
import dev.drover.htn.Keys;
import dev.drover.htn.standard.MoveTo;
import dev.drover.htn.standard.Query;
import dev.drover.htn.standard.Tasks;
import dev.drover.state.Rng;
import dev.drover.state.Save;
import dev.drover.tasks.Reserve;
import dev.drover.tasks.Spots;
import dev.drover.world.Terrain;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SharedThinkingTest {
    private static final Kind PERSON = Kind.of(0.35, 4);
    private static final double DT = 1.0 / 30;

    /** Who has thought, in order. */
    private final List<AgentId> thoughts = new ArrayList<>();

    @Test
    void twoHundredColonistsEachFindAStoneWithinASecondWhileAGuardReactsAtOnce() {
        Rng random = new Rng(1);
        List<Vec3> stones = Stream.generate(() -> new Vec3(1.5 + random.nextInt(248), 1.5 + random.nextInt(248), 0))
                .limit(500)
                .toList();
        Keys keys = new Keys();
        Key<Vec3> item = keys.addVec3("item", null);
        Role hauler = Role.of(Domain.of(
                keys,
                sequence(
                        task(new Query<>(item, Spots.of(stones))),
                        task(new MoveTo(item)).with(Reserve.of(item)),
                        Tasks.waitForever())));
        Simulation simulation = new Simulation(
                new Terrain(250, 250),
                SimulationSettings.DEFAULTS
                        .withRole("hauler", hauler)
                        .withRole("watch", costing(0).thinkingEvery(3600)));
        Mind guard = give(simulation, "watch", 1).get(0);
        List<Mind> haulers = simulation.spawn(PERSON, 0, 200, new Rect(100, 100, 150, 150)).stream()
                .map(agent -> simulation.minds().give(agent, "hauler"))
                .toList();

        int ticks = 0;
        while (haulers.stream().anyMatch(mind -> mind.brain().currentPlan().isEmpty()) && ticks < 30) {
            guard.wake();
            simulation.step(DT);
            assertThat(thoughts).hasSize(++ticks);
        }

        assertThat(ticks).isBetween(2, 29);
    }

    @Test
    void aWokenMindThinksInTheNextStepThoughOneThoughtOfAnotherRoleTakesTheWholeBudget() {
        Simulation simulation = open(settings()
                .withRole("dear", costing(50_000))
                .withRole("watch", costing(0).thinkingEvery(3600)));
        give(simulation, "dear", 20);
        List<Mind> guards = give(simulation, "watch", 30);

        for (int tick = 0; tick < 20; tick++) {
            thoughts.clear();
            guards.forEach(Mind::wake);
            simulation.step(DT);
            assertThat(thoughtsOf(guards)).isEqualTo(30);
        }
    }

    @Test
    void eachBusyRoleGetsItsShareAndItsMindsEqualTurns() {
        Simulation simulation = open(settings().withRole("cheap", costing(40)).withRole("dear", costing(4990)));
        List<Mind> cheap = give(simulation, "cheap", 100);
        List<Mind> dear = give(simulation, "dear", 5);

        run(simulation, 200);

        // Half of the budget is 100,000. The cheap role also gets what the dear one leaves while it pays its debt.
        assertThat(50 * thoughtsOf(cheap)).isBetween(100_000, 200_000);
        assertThat(5000 * thoughtsOf(dear)).isBetween(100_000, 110_000);
        for (List<Mind> role : List.of(cheap, dear)) {
            int each = thoughtsOf(role) / role.size();
            assertThat(role)
                    .allSatisfy(mind -> assertThat(thoughtsOf(List.of(mind))).isBetween(each, each + 1));
        }
    }

    @Test
    void whatOneRoleLeavesGoesToAnother() {
        Simulation simulation = open(settings().withRole("few", costing(90)).withRole("many", costing(90)));
        give(simulation, "few", 1);
        List<Mind> many = give(simulation, "many", 50);
        run(simulation, 20);
        thoughts.clear();

        simulation.step(DT);

        assertThat(thoughtsOf(many)).isEqualTo(9);
        assertThat(simulation.minds().backlog()).isEqualTo(41);
    }

    @Test
    void manyDearRolesDoNotEachOverrunInEveryStep() {
        SimulationSettings settings = settings();
        for (int role = 0; role < 10; role++) {
            settings = settings.withRole("role " + role, costing(990));
        }
        Simulation simulation = open(settings);
        List<List<Mind>> roles = new ArrayList<>();
        for (int role = 0; role < 10; role++) {
            roles.add(give(simulation, "role " + role, 3));
        }

        run(simulation, 100);

        assertThat(thoughts).hasSizeBetween(100, 200);
        assertThat(roles).allSatisfy(role -> assertThat(thoughtsOf(role)).isGreaterThanOrEqualTo(9));
    }

    @Test
    void theTurnsGoOnAlikeAfterASaveOrARollback() {
        SimulationSettings settings = settings()
                .withRole("cheap", costing(70))
                .withRole("dear", costing(2500))
                .withRole("middling", costing(600));
        Simulation simulation = open(settings);
        List.of("dear", "cheap", "middling", "cheap").forEach(role -> give(simulation, role, 7));
        for (int round = 0; round < 8; round++) {
            run(simulation, 1 + round);
            long tick = simulation.ticks();
            Simulation loaded = open(settings);
            loaded.restore(Save.fromBytes(new Save("play", simulation.snapshot()).toBytes())
                    .snapshotFor("play"));
            Rollback rollback = new Rollback(simulation, 1);
            rollback.record();
            List<AgentId> unbroken = thoughtsIn(simulation, 11);
            long hash = simulation.hash();

            rollback.rewindTo(tick);

            for (Simulation resumed : List.of(simulation, loaded)) {
                assertThat(thoughtsIn(resumed, 11)).isEqualTo(unbroken);
                assertThat(resumed.hash()).isEqualTo(hash);
            }
        }
    }

    /** It is due in every step, and each of its thoughts costs that much besides the usual 10. */
    private Role costing(int work) {
        Sense effort = new Sense() {
            @Override
            public List<Key<?>> keys() {
                return List.of();
            }

            @Override
            public void sense(Mind mind, double[] memory, double elapsed) {
                thoughts.add(mind.agent());
                mind.spend(work);
            }
        };
        return Role.of(Domain.of(new Keys(), Tasks.waitForever())).with(effort).thinkingEvery(0);
    }

    private int thoughtsOf(List<Mind> minds) {
        return minds.stream()
                .mapToInt(mind -> Collections.frequency(thoughts, mind.agent()))
                .sum();
    }

    private List<AgentId> thoughtsIn(Simulation simulation, int ticks) {
        thoughts.clear();
        run(simulation, ticks);
        return List.copyOf(thoughts);
    }

    private static SimulationSettings settings() {
        return SimulationSettings.DEFAULTS.withThinkingWork(1000);
    }

    private static Simulation open(SimulationSettings settings) {
        return new Simulation(new Terrain(60, 60), settings);
    }

    private static List<Mind> give(Simulation simulation, String role, int count) {
        return simulation.spawn(PERSON, 0, count, new Rect(2, 2, 58, 58)).stream()
                .map(agent -> simulation.minds().give(agent, role))
                .toList();
    }

    private static void run(Simulation simulation, int ticks) {
        for (int tick = 0; tick < ticks; tick++) {
            simulation.step(DT);
        }
    }
}
