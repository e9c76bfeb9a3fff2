package dev.drover.sim;

import static dev.drover.sim.Stage.SOLDIER;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.drover.body.AgentId;
import dev.drover.body.Kind;
import dev.drover.body.Status;
import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.world.Cell;
import dev.drover.world.Terrain;
import java.util.List;
import java.util.function.DoubleFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Formations whose point moves, as when it follows a cursor or a hero. */
class MovingFormationTest {
    private final Stage stage = new Stage(140, 90);
    private final List<AgentId> army = stage.block(SOLDIER, 0, 15, 45, 6, 6, Order.STOP);

    @Test
    void aFormationKeepsItsPaceAndItsShapeWhileItsPointDrifts() {
        follow(30, seconds -> new Vec2(130, 45 + 25 * Math.sin(seconds / 5)));
        assertThat(middle().x()).isGreaterThan(15 + 0.85 * 2 * 30);
        assertIsABox();
    }

    @Test
    void itEndsAtTheLastPoint() {
        follow(10, seconds -> new Vec2(60, 30 + 3 * seconds));
        stage.runUntil(40, () -> stage.simulation.count(Status.ARRIVED) == army.size());
        assertThat(middle().distanceTo(new Vec2(60, 60))).isLessThan(0.5);
        assertIsABox();
    }

    @Test
    void itKeepsUpWithASlowPointRoundACircle() {
        DoubleFunction<Vec2> circle = seconds -> new Vec2(45, 45).plus(new Vec2(-25, 0).rotated(3 * seconds));
        follow(60, circle);
        assertThat(middle().distanceTo(circle.apply(60))).isLessThan(3);
        assertIsABox();
    }

    @Test
    void itTurnsAboutForAPointBehindIt() {
        follow(10, seconds -> new Vec2(130, 45 + seconds));
        double furthest = middle().x();
        follow(6, seconds -> new Vec2(5, 45 + seconds));
        assertThat(furthest - middle().x()).isGreaterThan(0.7 * 2 * 6);
        assertIsABox();
    }

    @Test
    void itGoesRoundAWall() {
        stage.terrain.fill(new Rect(40, 20, 42, 70), Cell.WALL);
        follow(70, seconds -> new Vec2(70, 45 + seconds / 20));
        assertThat(middle().distanceTo(new Vec2(70, 48.5))).isLessThan(2);
    }

    @Test
    void aGameResumesWhileThePointMoves() {
        follow(3, seconds -> new Vec2(130, 45 + seconds));
        Simulation copy = new Simulation(new Terrain(140, 90));
        copy.restore(stage.simulation.snapshot());
        for (int tick = 0; tick < 30; tick++) {
            for (Simulation game : List.of(stage.simulation, copy)) {
                game.order(army, Order.moveTo(130, 50 + tick, Formation.BOX));
                game.step(stage.dt);
            }
        }
        assertThat(copy.hash()).isEqualTo(stage.simulation.hash());
    }

    @Test
    void membersThatWereTeleportedSetOffFromWhereTheyAre() {
        follow(2, seconds -> new Vec2(130, 45 + seconds));
        army.forEach(member -> stage.simulation
                .edits()
                .teleport(member, stage.simulation.position(member).plus(new Vec3(90, 0, 0))));
        follow(0.1, seconds -> new Vec2(125, 45));
        stage.runUntil(15, () -> stage.simulation.count(Status.ARRIVED) == army.size());
    }

    @Test
    void membersThatHaveGrownGetWiderSlots() {
        follow(2, seconds -> new Vec2(130, 45 + seconds));
        army.forEach(member -> stage.simulation.edits().setKind(member, SOLDIER.withRadius(0.8)));
        follow(0.1, seconds -> new Vec2(50, 45));
        stage.runUntil(30, () -> stage.simulation.count(Status.ARRIVED) == army.size());
        assertThat(stage.at(army).stream()
                        .mapToDouble(middle()::distanceTo)
                        .max()
                        .orElseThrow())
                .isCloseTo(2 * 4.24, within(0.6));
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.1, 0.5, 1})
    void itFollowsASlowPointWithoutSteppingBack(double speed) {
        follow(10, seconds -> new Vec2(16 + speed * seconds, 45));
        for (int tick = 0; tick < 300; tick++) {
            double x = 16 + speed * (10 + tick * stage.dt);
            follow(stage.dt, seconds -> new Vec2(x, 45));
            assertThat(army).allSatisfy(member -> {
                assertThat(stage.simulation.velocity(member).x()).isBetween(-0.01, speed + 0.4);
                assertThat(stage.simulation.heading(member)).isCloseTo(0, within(10.0));
            });
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 0.02})
    void itStandsStillUnderAPointThatRestsOrTrembles(double tremor) {
        DoubleFunction<Vec2> cursor = seconds -> new Vec2(25, 50).plus(new Vec2(tremor, 0).rotated(5000 * seconds));
        follow(15, cursor);
        List<Vec2> before = stage.at(army);
        follow(5, cursor);
        assertThat(army).allMatch(member -> stage.at(member).distanceTo(before.get(army.indexOf(member))) < 0.01);
        stage.runUntil(3, () -> stage.simulation.count(Status.ARRIVED) == army.size());
    }

    @Test
    void aLinePassesANarrowDoorWhileItsPointDrifts() {
        Stage narrow = new Stage(60, 60, 30, 0, 31, 38, 30, 39, 31, 60);
        List<AgentId> line = narrow.block(Kind.of(0.4, 3), 0, 12, 30, 4, 4, Order.STOP);
        narrow.runUntil(60, () -> {
            narrow.simulation.order(
                    line, Order.moveTo(45 + 0.15 * narrow.simulation.ticks() * narrow.dt, 30, Formation.LINE));
            return narrow.at(line).stream().allMatch(at -> at.x() > 31);
        });
    }

    private void follow(double seconds, DoubleFunction<Vec2> point) {
        for (int tick = 1; tick <= Math.round(seconds / stage.dt); tick++) {
            Vec2 now = point.apply(tick * stage.dt);
            stage.simulation.order(army, Order.moveTo(now.x(), now.y(), Formation.BOX));
            stage.step();
        }
    }

    private Vec2 middle() {
        return stage.at(army).stream().reduce(Vec2::plus).orElseThrow().times(1.0 / army.size());
    }

    /** The corners of six by six, at a spacing of 1.2, are 4.24 from the middle. */
    private void assertIsABox() {
        Vec2 middle = middle();
        assertThat(stage.at(army).stream().mapToDouble(middle::distanceTo).max().orElseThrow())
                .isCloseTo(4.24, within(0.6));
    }
}
