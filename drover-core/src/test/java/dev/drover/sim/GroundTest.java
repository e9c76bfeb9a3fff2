package dev.drover.sim;

import static dev.drover.sim.Stage.SOLDIER;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.drover.Meshes;
import dev.drover.RandomWorlds;
import dev.drover.body.AgentId;
import dev.drover.body.Kind;
import dev.drover.body.Status;
import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.maneuver.ManeuverSettings;
import dev.drover.state.Rng;
import dev.drover.world.Cell;
import dev.drover.world.MovementClass;
import dev.drover.world.Solid;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GroundTest {
    @ParameterizedTest
    @CsvSource({"legs, 20", "wheels, 34", "boats, 0"})
    void eachClassTakesTheWayThatIsCheapestForIt(String name, double crossesAt) {
        Stage stage = new Stage(60, 40);
        stage.terrain.fill(new Rect(25, 0, 35, 34), Cell.OPEN.withCost(1.2).withCost("wheels", 9));
        stage.terrain.fill(new Rect(40, 0, 41, 40), Cell.OPEN.withCost("boats", Cell.IMPASSABLE));
        AgentId agent = stage.one(SOLDIER.withMovementClass(MovementClass.named(name)), 5, 20, Order.moveTo(55, 20));
        stage.runUntil(20, () -> stage.at(agent).x() > 30);
        double y = stage.at(agent).y();
        stage.runUntilNobodyMoves(25);
        assertThat(stage.simulation.status(agent)).isEqualTo(crossesAt == 0 ? Status.UNREACHABLE : Status.ARRIVED);
        assertThat(y).isCloseTo(crossesAt == 0 ? 20 : crossesAt, within(1.0));
    }

    @ParameterizedTest
    @CsvSource({"20.8, false, ARRIVED", "23, false, UNREACHABLE", "27, false, UNREACHABLE", "25, true, UNREACHABLE"})
    void aBoatThatIsSentInlandStopsAtTheBankAndHasNotArrived(double x, boolean inHouse, Status end) {
        Stage stage = new Stage(40, 20);
        stage.terrain.fill(new Rect(20, 0, 40, 20), Cell.OPEN.withCost("boats", Cell.IMPASSABLE));
        if (inHouse) {
            stage.terrain.fill(new Rect(24, 8, 28, 12), Cell.WALL);
        }
        Kind boat = SOLDIER.withMovementClass(MovementClass.named("boats")).withLayers(0);
        List<AgentId> boats = List.of(
                stage.one(boat, 5, 10, Order.moveTo(x, 10)),
                stage.one(boat, 5, 10, Order.approach(ManeuverSettings.DEFAULTS.withPoint(x, 10))));

        stage.runUntilNobodyMoves(60);

        assertThat(boats).extracting(stage.simulation::status).containsOnly(end);
        assertThat(stage.at(boats)).allMatch(at -> at.distanceTo(new Vec2(19.6, 10)) < 1);
    }

    @ParameterizedTest
    @CsvSource({"boats, false, UNREACHABLE", "boats, true, ARRIVED", "legs, false, ARRIVED"})
    void aBoatClimbsALowPierOnlyIfItIsGivenAStepHeight(String name, boolean isGiven, Status end) {
        Stage stage = river(name);
        stage.terrain.add(Solid.box(new Vec3(10, 8, 0.2), new Vec3(30, 12, 0.4)));
        MovementClass movement = isGiven ? MovementClass.named(name).withStepHeight(0.5) : MovementClass.named(name);
        AgentId boat = stage.one(SOLDIER.withMovementClass(movement), 35, 3, Order.moveTo(12, 10));

        stage.runUntilNobodyMoves(60);

        assertThat(stage.simulation.status(boat)).isEqualTo(end);
        assertThat(stage.simulation.position(boat).z()).isCloseTo(end == Status.ARRIVED ? 0.4 : 0, within(1e-6));
    }

    @ParameterizedTest
    @ValueSource(strings = {"box", "ramp", "mesh"})
    void aBoatIsPutBesideAPierThatIsBuiltUnderItOrThatItIsSpawnedOn(String pier) {
        Stage stage = river("boats");
        Kind boat = SOLDIER.withMovementClass(MovementClass.named("boats"));
        AgentId first = stage.one(boat, 26, 10, Order.STOP);
        switch (pier) {
            case "box" -> stage.terrain.add(Solid.box(new Vec3(24, 8, 0), new Vec3(30, 12, 0.3)));
            case "ramp" -> stage.terrain.add(Solid.ramp(new Vec3(24, 8, 0), new Vec3(30, 12, 0.3), 0));
            default -> stage.terrain.add(Meshes.floor(new Vec3(24, 8, 0.3), new Vec2(6, 4), 0));
        }
        List<AgentId> boats = List.of(first, stage.one(boat, 28, 10, Order.STOP));
        stage.simulation.order(boats, Order.moveTo(36, 3));

        stage.runUntilNobodyMoves(20);

        assertThat(boats).extracting(stage.simulation::status).containsOnly(Status.ARRIVED);
    }

    @Test
    void aBoatGoesRoundWhateverIsLowInTheWater() {
        List<Solid> obstacles = List.of(
                Solid.box(new Vec3(28, 9, -1), new Vec3(32, 11, 0.1)),
                Solid.box(new Vec3(28, 9, 0.2), new Vec3(32, 11, 0.4)).rotated(30),
                Solid.ramp(new Vec3(28, 7, 0), new Vec3(32, 13, 0.3), 90),
                Solid.ramp(new Vec3(28, 7, -0.3), new Vec3(32, 13, 0.3), 90),
                Solid.pillar(new Vec3(30, 10, 0), 0.2, 0.3),
                Solid.pillar(new Vec3(30, 10, 0), 2, 0.3));
        for (Solid obstacle : obstacles) {
            Stage stage = river("boats");
            stage.terrain.add(obstacle);
            AgentId boat =
                    stage.one(SOLDIER.withMovementClass(MovementClass.named("boats")), 30, 2, Order.moveTo(30, 18));

            stage.runUntil(20, () -> {
                assertThat(stage.simulation.position(boat).z())
                        .as("%s", obstacle)
                        .isZero();
                return stage.simulation.status(boat) == Status.ARRIVED;
            });
        }
    }

    @Test
    void aRoadIsWorthADetourEvenInPlainSight() {
        Stage stage = new Stage(80, 30);
        stage.terrain.fill(new Rect(0, 20, 80, 23), Cell.OPEN.withCost(0.25));
        List<AgentId> group = stage.block(SOLDIER, 0, 5, 12, 3, 4, Order.moveTo(75, 12));
        stage.run(24);
        assertThat(stage.at(group)).allMatch(at -> at.y() > 19);
    }

    @ParameterizedTest
    @CsvSource({"0.5, ARRIVED", "0.3, UNREACHABLE"})
    void stepsAreTakenUpToTheStepHeight(double stepHeight, Status end) {
        Stage stage = new Stage(30, 10);
        for (int step = 1; step <= 4; step++) {
            stage.terrain.fill(new Rect(10 + 2 * step, 0, 30, 10), Cell.OPEN.withHeight(0.4 * step));
        }
        AgentId agent = stage.one(
                SOLDIER.withMovementClass(MovementClass.LEGS.withStepHeight(stepHeight)), 2, 5, Order.moveTo(27, 5));
        stage.runUntilNobodyMoves(20);
        assertThat(stage.simulation.status(agent)).isEqualTo(end);
        assertThat(stage.simulation.position(agent).z()).isCloseTo(end == Status.ARRIVED ? 1.6 : 0, within(1e-6));
    }

    @ParameterizedTest
    @CsvSource({"45, 3", "15, 0"})
    void aCrowdClimbsARampThatIsNotTooSteepAndNobodyFallsOff(double maxSlope, double height) {
        Stage stage = new Stage(50, 30);
        stage.terrain.add(Solid.ramp(new Vec3(20, 3, 0), new Vec3(28, 6.3, 3), 0));
        stage.terrain.add(Solid.box(new Vec3(28, 3, 0), new Vec3(40, 25, 3)));
        List<AgentId> crowd = stage.block(
                SOLDIER.withMovementClass(MovementClass.LEGS.withMaxSlope(maxSlope)),
                0,
                12,
                18,
                7,
                7,
                Order.moveTo(30, 20));
        stage.runUntilNobodyMoves(60);
        assertThat(crowd).allMatch(agent -> stage.simulation.position(agent).z() == height);
    }

    @Test
    void onlyAShortBodyPassesUnderABeam() {
        Stage stage = new Stage(30, 10);
        stage.terrain.add(Solid.box(new Vec3(14, 0, 2), new Vec3(16, 10, 3)));
        AgentId low = stage.one(SOLDIER, 2, 3, Order.moveTo(27, 3));
        AgentId tall = stage.one(SOLDIER.withHeight(2.5), 2, 7, Order.moveTo(27, 7));
        stage.runUntilNobodyMoves(20);
        assertThat(List.of(stage.simulation.status(low), stage.simulation.status(tall)))
                .containsExactly(Status.ARRIVED, Status.UNREACHABLE);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 4})
    void aGapBetweenSolidsIsWalkedThroughWhereverItLies(int side) {
        for (double start = 9; start < 10; start += 0.2) {
            Stage stage = new Stage(30, 20);
            stage.terrain.add(Solid.box(new Vec3(start + 5, 0, 0), new Vec3(start + 5.1, start, 3)));
            stage.terrain.add(Solid.box(new Vec3(start + 5, start + 1.1, 0), new Vec3(start + 5.1, 20, 3)));
            List<AgentId> group = stage.block(SOLDIER, 0, 5, 5, side, side, Order.moveTo(25, 5));
            stage.runUntilNobodyMoves(45);
            assertThat(stage.at(group)).allMatch(at -> at.x() > 21);
        }
    }

    @Test
    void everyoneWhoCanArriveDoesOnClutteredGround() {
        for (int seed = 0; seed < 12; seed++) {
            Rng random = new Rng(seed);
            Stage stage = new Stage(RandomWorlds.blocks(random, 70, 50, seed % 2 == 0), SimulationSettings.DEFAULTS);
            for (int prop = 0; prop < 20; prop++) {
                stage.terrain.add(RandomWorlds.prop(random, stage.terrain));
            }
            for (Kind kind : List.of(SOLDIER, Kind.of(0.25, 3), Kind.of(0.9, 2))) {
                Vec2 goal = RandomWorlds.point(random, stage.terrain);
                stage.simulation.order(
                        stage.simulation.spawn(kind, 0, kind.radius() > 0.5 ? 3 : 20, stage.terrain.bounds()),
                        Order.moveTo(goal.x(), goal.y()));
            }
            stage.runUntilNobodyMoves(200);
            assertThat(stage.worstOverlap).as("seed %d", seed).isLessThan(0.15);
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.001, 0.25, 30})
    void noSpeedOrTickTakesABodyThroughAThinWall(double dt) {
        Stage stage = new Stage(40, 20);
        stage.dt = dt;
        stage.terrain.add(Solid.box(new Vec3(20, -1, 0), new Vec3(20.01, 21, 3)));
        List<AgentId> bullets = stage.block(Kind.of(0.2, 400), 0, 10, 10, 4, 4, Order.moveTo(35, 10));
        stage.run(40 * dt);
        assertThat(stage.at(bullets)).allMatch(at -> at.x() < 20).anyMatch(at -> at.x() > 12);
    }

    @Test
    void aWideBoatStopsOppositeAGoalOnARoundShore() {
        Stage stage = new Stage(60, 40);
        for (int cell = 0; cell < 60 * 40; cell++) {
            int y = cell / 60;
            if (Math.hypot(cell % 60 - 38, y - 20) < 11) {
                stage.terrain.set(cell % 60, y, Cell.OPEN.withCost("boats", Cell.IMPASSABLE));
            }
        }
        AgentId boat = stage.one(
                Kind.of(1.4, 4).withMovementClass(MovementClass.named("boats")), 8, 15, Order.moveTo(48.98, 21.43));

        stage.runUntilNobodyMoves(40);

        assertThat(stage.at(boat).distanceTo(new Vec2(48.98, 21.43))).isLessThan(3);
    }

    /** The land west of x 20 is closed to that class, and the water east of it to all others. */
    private static Stage river(String boats) {
        Stage stage = new Stage(40, 20);
        stage.terrain.fill(new Rect(0, 0, 20, 20), Cell.OPEN.withCost(boats, Cell.IMPASSABLE));
        stage.terrain.fill(
                new Rect(20, 0, 40, 20), Cell.OPEN.withCost(Cell.IMPASSABLE).withCost(boats, 1));
        return stage;
    }
}
