package dev.drover.sim;

import static dev.drover.sim.Stage.SOLDIER;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.drover.body.AgentId;
import dev.drover.body.Behavior;
import dev.drover.body.Kind;
import dev.drover.crowd.Steering;
import dev.drover.crowd.Surroundings;
import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec2;
import dev.drover.world.Cell;
import dev.drover.world.Terrain;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.function.ToDoubleFunction;
import org.junit.jupiter.api.Test;

class SteeringTest {
    @Test
    void followSetsThePace() {
        assertThat(under(Behavior.FOLLOW, 0.5, SteeringTest::distanceIn5Seconds)
                        / under(Behavior.FOLLOW, 1, SteeringTest::distanceIn5Seconds))
                .isCloseTo(0.5, within(0.02));
    }

    @Test
    void separateKeepsAQueueLooser() {
        assertThat(under(Behavior.SEPARATE, 3, SteeringTest::spacingInAQueue))
                .isGreaterThan(under(Behavior.SEPARATE, 0, SteeringTest::spacingInAQueue) + 0.02);
    }

    @Test
    void avoidSwervesBeforeTouching() {
        ToDoubleFunction<Kind> swerveBeforeContact = kind -> {
            Stage stage = new Stage(30, 20);
            stage.one(SOLDIER, 15, 10.1, Order.HOLD);
            AgentId agent = stage.one(kind, 5, 10, Order.moveTo(25, 10));
            stage.runUntil(10, () -> stage.at(agent).x() > 14);
            return Math.abs(stage.at(agent).y() - 10);
        };
        assertThat(under(Behavior.AVOID, 0, swerveBeforeContact)).isZero();
        assertThat(under(Behavior.AVOID, 1, swerveBeforeContact)).isGreaterThan(0.4);
    }

    @Test
    void avoidKeepsABerthFromWalls() {
        ToDoubleFunction<Kind> gap = kind -> {
            Stage stage = new Stage(40, 20);
            AgentId agent = stage.one(kind, 5, 0.4, Order.moveTo(35, 0.4));
            stage.run(5);
            return stage.at(agent).y() - 0.4;
        };
        assertThat(under(Behavior.AVOID, 0, gap)).isCloseTo(0, within(1e-3));
        assertThat(under(Behavior.AVOID, 2, gap)).isGreaterThan(0.05);
    }

    @Test
    void alignHoldsDivergingBodiesTogether() {
        assertThat(under(Behavior.ALIGN, 3, kind -> gapBetweenTwo(kind, 12)))
                .isLessThan(0.7 * under(Behavior.ALIGN, 0, kind -> gapBetweenTwo(kind, 12)));
    }

    @Test
    void cohereDrawsParallelBodiesTogether() {
        assertThat(under(Behavior.COHERE, 0, kind -> gapBetweenTwo(kind, 0))).isEqualTo(3);
        assertThat(under(Behavior.COHERE, 1, kind -> gapBetweenTwo(kind, 0))).isLessThan(1.5);
    }

    @Test
    void brakeHangsBackBehindASlowerBody() {
        ToDoubleFunction<Kind> gap = kind -> {
            Stage stage = new Stage(60, 1);
            AgentId ahead = stage.one(Kind.of(0.4, 1), 4, 0.5, Order.moveTo(59, 0.5));
            AgentId behind = stage.one(
                    kind.withWeight(Behavior.AVOID, 0).withWeight(Behavior.SEPARATE, 0), 2, 0.5, Order.moveTo(58, 0.5));
            stage.run(8);
            return stage.at(ahead).distanceTo(stage.at(behind));
        };
        assertThat(under(Behavior.BRAKE, 3, gap)).isGreaterThan(under(Behavior.BRAKE, 0, gap) + 0.02);
    }

    @Test
    void keepSideChoosesTheSideOfOncomingTraffic() {
        ToDoubleFunction<Kind> side = kind -> {
            Stage stage = new Stage(30, 20);
            AgentId agent = stage.one(kind, 5, 10, Order.moveTo(25, 10));
            stage.one(kind, 25, 10, Order.moveTo(5, 10));
            stage.run(4.9);
            return stage.at(agent).y() - 10;
        };
        assertThat(under(Behavior.KEEP_SIDE, 1, side)).isLessThan(-0.2);
        assertThat(under(Behavior.KEEP_SIDE, 0, side)).isZero();
        assertThat(under(Behavior.KEEP_SIDE, -1, side)).isGreaterThan(0.2);
    }

    @Test
    void aGameAddsItsOwn() {
        Steering shy = (around, out) -> {
            for (int body = 0; body < around.neighbors(); body++) {
                out.add(0, around.team(body) == 1 ? Math.signum(around.y(Surroundings.SELF) - around.y(body)) : 0);
            }
        };
        DoubleUnaryOperator berth = weight -> {
            Stage stage = new Stage(new Terrain(40, 20), SimulationSettings.DEFAULTS.withSteering("shy", shy));
            stage.simulation.spawn(SOLDIER, 1, 20, 8);
            AgentId agent = stage.one(SOLDIER.withWeight("shy", weight), 5, 10, Order.moveTo(35, 10));
            stage.runUntil(20, () -> stage.at(agent).x() > 20);
            return stage.at(agent).y() - 8;
        };
        assertThat(berth.applyAsDouble(0)).isEqualTo(2);
        assertThat(berth.applyAsDouble(1)).isGreaterThan(4);
        assertThatThrownBy(() -> new Stage(9, 9).one(SOLDIER.withWeight("shy", 1), 4, 4, Order.STOP))
                .hasMessageContaining("\"shy\"");
    }

    private static double under(Behavior behavior, double weight, ToDoubleFunction<Kind> measure) {
        return measure.applyAsDouble(SOLDIER.withWeight(behavior, weight));
    }

    private static double distanceIn5Seconds(Kind kind) {
        Stage stage = new Stage(40, 10);
        AgentId agent = stage.one(kind, 5, 5, Order.moveTo(35, 5));
        stage.run(5);
        return stage.at(agent).x() - 5;
    }

    /** The mean distance to the nearest neighbour. */
    private static double spacingInAQueue(Kind kind) {
        Stage stage = new Stage(new Terrain(50, 21), SimulationSettings.DEFAULTS.withCongestion(false));
        stage.terrain.fill(new Rect(25, 0, 26, 10), Cell.WALL);
        stage.terrain.fill(new Rect(25, 12, 26, 21), Cell.WALL);
        List<AgentId> queue = stage.block(kind, 0, 18, 11, 10, 10, Order.moveTo(45, 11));
        stage.run(8);
        List<Vec2> waiting = stage.at(queue).stream().filter(at -> at.x() < 25).toList();
        return waiting.stream()
                .mapToDouble(one ->
                        waiting.stream().mapToDouble(one::distanceTo).sorted().toArray()[1])
                .average()
                .orElseThrow();
    }

    /** Two start 3 apart, for goals that are each {@code splay} further out. */
    private static double gapBetweenTwo(Kind kind, double splay) {
        Stage stage = new Stage(80, 60);
        AgentId one = stage.one(kind, 5, 28.5, Order.moveTo(75, 28.5 - splay));
        AgentId other = stage.one(kind, 5, 31.5, Order.moveTo(75, 31.5 + splay));
        stage.run(6);
        return stage.at(one).distanceTo(stage.at(other));
    }
}
