package dev.drover.sim;

import static dev.drover.sim.Stage.SOLDIER;
import static org.assertj.core.api.Assertions.assertThat;

import dev.drover.body.AgentId;
import dev.drover.body.Behavior;
import dev.drover.body.Kind;
import dev.drover.body.Status;
import dev.drover.geometry.Vec2;
import dev.drover.internal.Numbers;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BlockerTest {
    @ParameterizedTest
    @ValueSource(ints = {1, 5})
    void aSquadFindsTheWayOutOfACupOfEnemies(int side) {
        Stage stage = new Stage(70, 50);
        List<AgentId> cup = new ArrayList<>();
        for (int index = -20; index <= 20; index++) {
            cup.add(stage.simulation.spawn(
                    SOLDIER,
                    1,
                    40 - 0.9 * Math.max(0, Math.abs(index) - 10),
                    25 + 0.9 * Numbers.clamp(index, -10, 10)));
        }
        List<Vec2> posts = stage.at(cup);
        List<AgentId> squad = stage.block(SOLDIER, 0, 20, 25, side, side, Order.moveTo(55, 25));
        stage.runUntil(50, () -> stage.simulation.count(Status.ARRIVED) == squad.size());
        assertThat(stage.at(squad)).allMatch(at -> at.distanceTo(new Vec2(55, 25)) < 4);
        assertThat(stage.at(cup)).isEqualTo(posts);
    }

    @Test
    void aSealedWayIsReportedAndTakenWhenItOpens() {
        Stage stage = new Stage(60, 5);
        List<AgentId> guards = IntStream.range(0, 5)
                .mapToObj(index -> stage.one(SOLDIER, 30, 0.5 + index, Order.HOLD))
                .toList();
        List<AgentId> squad = stage.block(SOLDIER, 0, 15, 2.5, 3, 3, Order.moveTo(45, 2.5));
        stage.runUntil(15, () -> stage.simulation.count(Status.BLOCKED) == 9);
        stage.assertComesToPerfectRest();
        stage.simulation.remove(guards.get(1));
        stage.runUntil(30, () -> stage.simulation.count(Status.ARRIVED) == 9);
        assertThat(stage.at(squad)).allMatch(at -> at.x() > 42);
        assertThat(List.of(stage.count(EventType.BLOCKED), stage.count(EventType.RESUMED)))
                .containsExactly(9L, 9L);
    }

    @Test
    void aQueueOfFriendsIsNoBlockade() {
        Stage stage = new Stage(50, 21, 25, 0, 26, 10, 25, 12, 26, 21);
        stage.one(SOLDIER, 24, 13.2, Order.HOLD);
        stage.block(SOLDIER, 0, 14, 10, 8, 8, Order.moveTo(42, 10));
        stage.runUntil(60, () -> stage.simulation.count(Status.ARRIVED) == 64);
        assertThat(stage.count(EventType.BLOCKED)).isZero();
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void onlyAFriendCanBePushedDownAPassage(boolean hostile) {
        Stage stage = new Stage(40, 1);
        stage.simulation.setHostile(0, 1, hostile);
        stage.one(SOLDIER.withMass(50), 2, 0.5, Order.moveTo(38, 0.5));
        AgentId slow = stage.simulation.spawn(Kind.of(0.4, 1).withWeight(Behavior.FOLLOW, 0.2), 1, 5, 0.5);
        stage.simulation.order(slow, Order.moveTo(39, 0.5));
        stage.run(10);
        assertThat(stage.at(slow).x() - 5).isBetween(hostile ? 1.9 : 5, hostile ? 2.05 : 10.1);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void idleFriendsMakeWayAndMayReturn(boolean returns) {
        Stage stage = new Stage(50, 6);
        List<AgentId> idlers = stage.block(SOLDIER.withReturnToPlace(returns), 0, 25, 3, 8, 5, Order.STOP);
        List<Vec2> places = stage.at(idlers);
        stage.one(SOLDIER, 3, 3, Order.moveTo(47, 3));
        stage.runUntilNobodyMoves(25);
        stage.assertComesToPerfectRest();
        double furthest = IntStream.range(0, 40)
                .mapToDouble(index -> stage.at(idlers.get(index)).distanceTo(places.get(index)))
                .max()
                .orElseThrow();
        assertThat(furthest).isBetween(returns ? 0 : 0.2, returns ? 0.06 : 2);
    }

    @Test
    void bodiesOnOtherLayersIgnoreEachOther() {
        Stage stage = new Stage(30, 1);
        AgentId guard = stage.one(SOLDIER, 15, 0.5, Order.HOLD);
        AgentId ghost = stage.one(SOLDIER.withLayers(2), 2, 0.5, Order.moveTo(28, 0.5));
        stage.runUntilNobodyMoves(14);
        assertThat(stage.simulation.status(ghost)).isEqualTo(Status.ARRIVED);
        assertThat(stage.at(guard)).isEqualTo(new Vec2(15, 0.5));
    }
}
