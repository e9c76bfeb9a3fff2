package dev.drover.sim;

import static dev.drover.sim.Stage.SOLDIER;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.drover.body.AgentId;
import dev.drover.body.Kind;
import dev.drover.body.Status;
import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec2;
import dev.drover.world.Cell;
import dev.drover.world.Terrain;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ForkJoinPool;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Bodies of very different speeds in one crowd, and speeds that keep changing. */
class PaceTest {
    private static final Kind RAT = Kind.of(0.1, 12);

    @Test
    void anIdleQuickBodyLeavesTheStepsOfAllOthersAsTheyAre() {
        List<Vec2> besideASoldier = crossingEnd(stage -> stage.one(SOLDIER, 2, 2, Order.STOP));
        assertThat(crossingEnd(stage -> stage.one(RAT, 2, 2, Order.STOP))).isEqualTo(besideASoldier);
        assertThat(crossingEnd(stage -> stage.one(RAT, 2, 2, Order.steer(0.1, 0))))
                .isNotEqualTo(besideASoldier);
    }

    @ParameterizedTest
    @ValueSource(ints = {60, 900})
    void idleQuickBodiesGiveWayToAnArmy(int rats) {
        Stage stage = new Stage(70, 30);
        List<AgentId> army = stage.block(SOLDIER, 0, 10, 15, 6, 6, Order.moveInto(new Rect(55, 0, 70, 30)));
        stage.simulation.spawn(RAT, 0, rats, new Rect(25, 11, 35, 19));
        stage.runUntil(80, () -> stage.simulation.count(Status.ARRIVED) == army.size());
        assertThat(stage.worstOverlap).isLessThan(0.15);
    }

    @Test
    void aQuickBodyThatWasIdleRunsAtItsOwnSpeedAndBrakesAsItsKindDoes() {
        Stage stage = new Stage(200, 30);
        stage.block(SOLDIER, 0, 10, 20, 4, 4, Order.moveTo(190, 20));
        AgentId sled = stage.one(RAT.withAcceleration(6), 5, 5, Order.STOP);
        stage.run(1);
        stage.simulation.order(sled, Order.steer(12, 0));
        stage.run(3);
        assertThat(stage.simulation.velocity(sled).x()).isCloseTo(12, within(0.01));
        stage.simulation.order(sled, Order.STOP);
        stage.run(1);
        assertThat(stage.simulation.velocity(sled).x()).isCloseTo(6, within(0.3));
    }

    @Test
    void eachOfManyBodiesGoesAtTheSpeedThatItWasLastGiven() {
        Stage stage = new Stage(80, 210);
        List<AgentId> runners = IntStream.range(0, 100)
                .mapToObj(lane -> stage.one(SOLDIER, 5, 5 + 2 * lane, Order.moveTo(75, 5 + 2 * lane)))
                .toList();
        for (int tick = 0; tick < 300; tick++) {
            for (AgentId runner : runners) {
                stage.simulation.edits().setKind(runner, SOLDIER.withSpeed(1 + runner.index() / 50.0 + tick / 300.0));
            }
            stage.step();
        }
        assertThat(runners)
                .allSatisfy(runner -> assertThat(stage.at(runner).x() - 5)
                        .isCloseTo(10 * (1.5 + runner.index() / 50.0), within(0.8)));
    }

    @Test
    void aNewSpeedInEveryTickDoesNotRenewABodysPatience() {
        Stage stage = new Stage(30, 5, 0, 0, 30, 2, 0, 3, 30, 5);
        stage.one(SOLDIER, 15, 2.5, Order.HOLD);
        AgentId walker = stage.one(SOLDIER, 10, 2.5, Order.moveTo(25, 2.5));
        stage.runUntil(6, () -> {
            stage.simulation.edits().setKind(walker, SOLDIER.withSpeed(2 + stage.simulation.ticks() * 1e-4));
            return stage.simulation.status(walker) == Status.BLOCKED;
        });
    }

    @Test
    void aGameWithIdleKindsAndChangingSpeedsResumesFromAnyTick() {
        Stage stage = new Stage(60, 30);
        stage.terrain.fill(new Rect(22, 0, 24, 30), Cell.OPEN.withSpeed(0.5));
        List<AgentId> army = stage.block(SOLDIER, 0, 14, 15, 7, 7, Order.moveTo(55, 15));
        List<AgentId> rats = stage.simulation.spawn(RAT, 0, 20, new Rect(20, 12, 22, 18));
        Simulation copy = new Simulation(new Terrain(60, 30));
        for (int tick = 0; tick < 150; tick++) {
            copy.restore(stage.simulation.snapshot());
            for (Simulation game : List.of(stage.simulation, copy)) {
                for (AgentId soldier : tick % 20 < 3 ? army : List.<AgentId>of()) {
                    game.edits().setKind(soldier, SOLDIER.withSpeed(2 + 1e-3 * (soldier.index() + tick)));
                }
                if (tick == 90) {
                    game.order(rats.get(0), Order.moveTo(20, 3));
                }
                game.step(stage.dt);
            }
            assertThat(copy.hash()).as("tick %d", tick).isEqualTo(stage.simulation.hash());
        }
    }

    @Test
    void anIdleBodyOnFastGroundTakesANewSpeedAlikeAfterARestore() {
        Stage stage = new Stage(60, 30);
        stage.terrain.fill(new Rect(0, 0, 10, 10), Cell.OPEN.withSpeed(2));
        stage.block(SOLDIER, 0, 20, 20, 3, 3, Order.moveTo(55, 20));
        AgentId rat = stage.one(Kind.of(0.4, 5), 5, 5, Order.STOP);
        stage.run(0.2);
        stage.one(SOLDIER, 30, 5, Order.STOP);
        Simulation copy = new Simulation(new Terrain(60, 30));
        copy.restore(stage.simulation.snapshot());
        for (Simulation game : List.of(stage.simulation, copy)) {
            game.edits().setKind(rat, Kind.of(0.4, 5.1));
        }
        assertThat(copy.hash()).isEqualTo(stage.simulation.hash());
    }

    /** The steps are then too long for the bodies, and an idle kind must not reach into another thread's strip. */
    @Test
    void idleKindsGiveTheSameBitsOnAnyThreadsInAVeryLongTick() {
        List<Long> hashes = new ArrayList<>();
        for (int threads : new int[] {1, 4}) {
            Simulation simulation = new Simulation(
                    new Terrain(60, 60), SimulationSettings.DEFAULTS.withThreads(ForkJoinPool.commonPool(), threads));
            simulation.order(simulation.spawn(Kind.of(0.1, 60), 0, 6000, new Rect(5, 5, 55, 55)), Order.steer(0, 5));
            simulation.spawn(Kind.of(0.1, 300), 0, 2000, new Rect(5, 5, 55, 55));
            simulation.step(1);
            hashes.add(simulation.hash());
        }
        assertThat(hashes.get(1)).isEqualTo(hashes.get(0));
    }

    @Test
    void idleQuickBodiesAreNotCrushedAgainstADoorPost() {
        Stage stage = new Stage(40, 20, 20, 0, 21, 9, 20, 11, 21, 20);
        List<AgentId> army = stage.block(Kind.of(0.4, 3), 0, 10, 10, 6, 5, Order.moveTo(34, 10));
        stage.simulation.spawn(Kind.of(0.08, 8), 0, 8, new Rect(18, 8, 20, 12));
        stage.runUntil(40, () -> stage.simulation.count(Status.ARRIVED) == army.size());
        assertThat(stage.worstOverlap).isLessThan(0.1);
    }

    private static List<Vec2> crossingEnd(Consumer<Stage> addBystander) {
        Stage stage = new Stage(60, 40);
        List<AgentId> all = new ArrayList<>(stage.block(SOLDIER, 0, 24, 25, 5, 5, Order.moveTo(55, 25)));
        all.addAll(stage.block(SOLDIER, 0, 36, 25, 5, 5, Order.moveTo(5, 25)));
        addBystander.accept(stage);
        stage.run(6);
        return stage.at(all);
    }
}
