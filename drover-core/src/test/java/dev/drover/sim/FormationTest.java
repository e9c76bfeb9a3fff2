package dev.drover.sim;

import static dev.drover.sim.Stage.SOLDIER;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.drover.RandomWorlds;
import dev.drover.body.AgentId;
import dev.drover.body.Kind;
import dev.drover.body.Status;
import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec2;
import dev.drover.sim.internal.orders.formation.SlotAssignment;
import dev.drover.sim.internal.orders.formation.UniformSlots;
import dev.drover.state.Rng;
import dev.drover.world.Cell;
import dev.drover.world.Link;
import java.awt.geom.Line2D;
import java.util.ArrayList;
import java.util.Collections;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class FormationTest {
    @Test
    void aFormationTakesADoorThatOpensFarAhead() {
        Stage stage = new Stage(200, 150, 150, 0, 152, 140);
        stage.block(Kind.of(0.4, 4), 0, 20, 20, 3, 3, Order.moveTo(190, 20, Formation.BOX));
        stage.run(3);
        stage.terrain.fill(new Rect(150, 14, 152, 26), Cell.OPEN);
        stage.runUntil(55, () -> stage.simulation.count(Status.ARRIVED) == 9);
    }

    @Test
    void aFormationKeepsAllItsFilesOutOfMud() {
        Stage stage = new Stage(200, 80);
        stage.terrain.fill(new Rect(50, 0, 150, 40), Cell.OPEN.withSpeed(0.2));
        stage.block(Kind.of(0.4, 4), 0, 20, 20, 4, 3, Order.moveTo(180, 20, Formation.BOX));
        stage.runUntil(60, () -> stage.simulation.count(Status.ARRIVED) == 12);
    }

    @Test
    void theMembersOfAFormationTakeATeleporterAcrossOpenGround() {
        Stage stage = new Stage(300, 40);
        stage.terrain.add(Link.between(10, 20, 270, 20).withCost(1).withSeconds(0));
        stage.checksSpeed = false;
        stage.block(Kind.of(0.4, 4), 0, 20, 20, 3, 3, Order.moveTo(285, 20, Formation.BOX));
        stage.runUntil(20, () -> stage.simulation.count(Status.ARRIVED) == 9);
    }

    @Test
    void membersThatAlreadyStandInTheirShapeSetOffAtOnce() {
        Stage stage = new Stage(200, 40);
        List<AgentId> army = stage.block(Stage.SOLDIER, 0, 15, 20, 6, 6, Order.moveTo(190, 20, Formation.BOX));
        stage.run(10);
        assertThat(stage.at(army).stream().mapToDouble(Vec2::x).average().orElseThrow())
                .isGreaterThan(15 + 0.85 * 2 * 10);
    }

    private final Stage stage = new Stage(100, 70);
    private final Simulation simulation = stage.simulation;

    static Stream<Formation> shapes() {
        return Stream.of(
                Formation.LINE,
                Formation.COLUMN,
                Formation.WEDGE,
                Formation.BOX,
                Formation.KEEP,
                Formation.BOX.withSpacing(2));
    }

    @ParameterizedTest
    @MethodSource("shapes")
    void aFormationStandsInItsShapeAgainBehindADoorThreeCellsWide(Formation formation) {
        stage.terrain.fill(new Rect(40, 0, 42, 34), Cell.WALL);
        stage.terrain.fill(new Rect(40, 37, 42, 70), Cell.WALL);
        List<AgentId> group = stage.block(SOLDIER, 0, 15, 35.5, 4, 4, Order.moveTo(75, 35.5, formation));
        List<Vec2> slots = UniformSlots.of(formation, stage.at(group), SOLDIER.radius());

        stage.runUntilNobodyMoves(60);

        stage.assertComesToPerfectRest();
        assertEachSlotIsFilled(group, slots, new Vec2(75, 35.5), 0, 0.3);
        assertThat(stage.count(EventType.ARRIVED)).isEqualTo(16);
        assertThat(stage.worstOverlap).isLessThan(0.08);
    }

    @Test
    void theShapesAreWhatTheirNamesSay() {
        List<Vec2> six = Collections.nCopies(6, new Vec2(0, 0));

        assertThat(UniformSlots.of(Formation.LINE, six, 1).stream().map(Vec2::y))
                .containsExactly(-7.5, -4.5, -1.5, 1.5, 4.5, 7.5);
        assertThat(UniformSlots.of(Formation.COLUMN, six, 1).stream().map(Vec2::x))
                .containsExactly(7.5, 4.5, 1.5, -1.5, -4.5, -7.5);
        assertThat(UniformSlots.of(Formation.WEDGE, six, 1).stream().map(Vec2::x))
                .containsExactly(4.0, 1.0, 1.0, -2.0, -2.0, -2.0);
        assertThat(UniformSlots.of(Formation.BOX, six, 1).stream().map(Vec2::y))
                .containsExactly(-3.0, 0.0, 3.0, -3.0, 0.0, 3.0);
    }

    @Test
    void itEndsFacingTheWayItTravelledButTheKeptShapeDoesNotTurn() {
        List<AgentId> wedge = stage.block(SOLDIER, 0, 20, 10, 2, 5, Order.moveTo(20, 50, Formation.WEDGE));
        List<AgentId> kept = stage.block(SOLDIER, 0, 60, 10, 2, 5, Order.moveTo(80, 50, Formation.KEEP));
        List<Vec2> before = stage.at(kept);
        Vec2 shift = new Vec2(80, 50).minus(UniformSlots.centroid(before));

        stage.runUntilNobodyMoves(40);
        stage.run(1);

        assertEachSlotIsFilled(wedge, UniformSlots.of(Formation.WEDGE, before, 0.4), new Vec2(20, 50), 90, 0.15);
        assertThat(wedge)
                .allSatisfy(agent -> assertThat(simulation.heading(agent)).isCloseTo(90, within(1.5)));
        for (int member = 0; member < kept.size(); member++) {
            assertThat(stage.at(kept.get(member)).distanceTo(before.get(member).plus(shift)))
                    .isLessThan(0.15);
        }
    }

    @Test
    void aFormationThatIsSentIntoACornerEnds() {
        for (Formation shape : List.of(Formation.LINE, Formation.COLUMN, Formation.WEDGE, Formation.BOX)) {
            Stage yard = new Stage(40, 30);
            yard.block(SOLDIER, 0, 20, 8, 5, 5, Order.moveTo(39, 28.5, shape));
            yard.runUntil(55, () -> yard.simulation.count(Status.ARRIVED) == 25);
            yard.assertComesToPerfectRest();
        }
    }

    @Test
    void slotsThatWallsTakeAreMovedToFreePlacesOnTheFormationsSide() {
        // A building stands on some slots, and a long wall has others behind it.
        Stage yard = new Stage(60, 50, 41, 18, 46, 24, 49, 8, 50, 42);
        List<AgentId> group = yard.block(SOLDIER, 0, 10, 25, 10, 10, Order.moveTo(46, 25, Formation.BOX));
        yard.runUntil(60, () -> yard.simulation.count(Status.ARRIVED) == 100);
        yard.assertComesToPerfectRest();
        for (Vec2 place : yard.at(group)) {
            assertThat(place.x()).isLessThan(49);
            assertThat(place.distanceTo(new Vec2(46, 25))).isLessThan(15);
        }
        assertStandApart(yard.at(group));
    }

    @Test
    void aLineOnDearGroundKeepsItsShapeBehindARock() {
        Stage yard = new Stage(70, 50);
        yard.terrain.fill(yard.terrain.bounds(), Cell.OPEN.withCost(3));
        yard.terrain.set(50, 28, Cell.WALL);
        List<AgentId> group = yard.block(SOLDIER, 0, 30, 25, 4, 5, Order.moveTo(50.5, 25, Formation.LINE));
        yard.runUntil(40, () -> yard.simulation.count(Status.ARRIVED) == 20);
        assertThat(yard.at(group))
                .filteredOn(place -> Math.abs(place.x() - 50.5) > 0.5)
                .hasSizeBetween(1, 2);
    }

    @Test
    void stragglersWhoCatchUpAtTheEndAreGivenTimeToTakeTheirSlots() {
        Stage yard = new Stage(180, 50);
        List<AgentId> group = new ArrayList<>(yard.simulation.spawn(SOLDIER, 0, 100, new Rect(120, 15, 135, 35)));
        group.addAll(yard.simulation.spawn(SOLDIER, 0, 10, new Rect(70, 15, 82, 35)));
        yard.simulation.order(group, Order.moveTo(150, 25, Formation.BOX));
        yard.runUntil(45, () -> yard.simulation.count(Status.ARRIVED) == 110);
        assertStandApart(yard.at(group));
    }

    @Test
    void itDoesNotWaitForOneFarStraggler() {
        Stage field = new Stage(160, 30);
        List<AgentId> twenty = field.block(SOLDIER, 0, 104, 15, 4, 5, Order.STOP);
        field.one(SOLDIER, 5, 15, Order.STOP);
        field.simulation.order(field.simulation.agents(), Order.moveTo(130, 15, Formation.BOX));
        field.runUntil(26, () -> twenty.stream().allMatch(agent -> field.simulation.status(agent) == Status.ARRIVED));
        field.runUntil(60, () -> field.simulation.count(Status.ARRIVED) == 21);
    }

    @Test
    void aFormationThatFallsShortGoesOnWhenAWayOpens() {
        Stage yard = new Stage(50, 20, 30, 0, 31, 20);
        yard.block(SOLDIER, 0, 8, 10, 2, 3, Order.moveTo(42, 10, Formation.LINE));
        yard.runUntil(30, () -> yard.simulation.count(Status.UNREACHABLE) == 6);
        yard.terrain.fill(new Rect(30, 5, 31, 15), Cell.OPEN);
        yard.runUntil(20, () -> yard.simulation.count(Status.ARRIVED) == 6);
    }

    @Test
    void aFormationSoonReportsAGuardedDoor() {
        Stage yard = new Stage(70, 21, 30, 0, 31, 10, 30, 11, 31, 21);
        yard.one(SOLDIER, 30.5, 10.5, Order.HOLD);
        yard.block(SOLDIER, 0, 15, 10, 4, 5, Order.moveTo(62, 10, Formation.BOX));
        yard.runUntil(30, () -> yard.simulation.count(Status.BLOCKED) == 20);
    }

    @Test
    void theGroupKeepsToItsSlowestMember() {
        List<AgentId> group = new ArrayList<>(stage.block(Kind.of(0.4, 6), 0, 10, 30, 2, 3, Order.STOP));
        group.add(simulation.spawn(Kind.of(0.4, 1.5), 0, 10, 33));
        simulation.order(group, Order.moveTo(60, 30, Formation.LINE));
        stage.run(5);

        double seconds = stage.runUntil(40, () -> {
            DoubleSummaryStatistics depth =
                    stage.at(group).stream().mapToDouble(Vec2::x).summaryStatistics();
            assertThat(depth.getMax() - depth.getMin()).isLessThan(0.5);
            return simulation.count(Status.MOVING) == 0;
        });

        assertThat(5 + seconds).isBetween(50 / 1.5, 1.2 * 50 / 1.5);
    }

    @Test
    void slotsOfTheGamesOwnAreFilledAndTooFewAreRefused() {
        List<Vec2> slots = List.of(new Vec2(0, 0), new Vec2(-2, 3), new Vec2(-5, -1));
        List<AgentId> group = stage.block(SOLDIER, 0, 10, 30, 1, 3, Order.moveTo(40, 30, Formation.of(slots)));
        Order tooFew = Order.moveTo(5, 5, Formation.of(slots.subList(0, 2)));

        assertThatIllegalArgumentException()
                .isThrownBy(() -> simulation.order(group, tooFew))
                .withMessage("the formation has 2 slots for 3 agents");
        stage.runUntilNobodyMoves(25);

        assertEachSlotIsFilled(group, slots, new Vec2(40, 30), 0, 0.2);
    }

    @Test
    void itMarchesOnWhenMembersAreRemovedOrCalledAway() {
        List<AgentId> group = stage.block(SOLDIER, 0, 10, 30, 2, 3, Order.moveTo(50, 30, Formation.BOX));
        stage.run(4);

        simulation.remove(group.get(0));
        simulation.order(group.get(1), Order.moveTo(5, 5));
        stage.runUntilNobodyMoves(22);

        assertThat(stage.at(group.subList(2, 6)))
                .allSatisfy(
                        place -> assertThat(place.distanceTo(new Vec2(50, 30))).isLessThan(1.5));
    }

    @Test
    void waysToTheSlotsNeverCross() {
        for (int seed = 0; seed < 30; seed++) {
            Rng random = new Rng(seed);
            int count = 2 + random.nextInt(seed < 27 ? 40 : 250);
            List<Vec2> bodies = Stream.generate(() -> RandomWorlds.point(random, stage.terrain))
                    .limit(count)
                    .toList();
            List<Vec2> places = Stream.generate(
                            () -> RandomWorlds.point(random, stage.terrain).plus(new Vec2(50, 0)))
                    .limit(count)
                    .toList();

            int[] placeOf = SlotAssignment.of(bodies, places);

            assertThat(placeOf).doesNotHaveDuplicates();
            List<Line2D.Double> ways = IntStream.range(0, count)
                    .mapToObj(body -> new Line2D.Double(
                            bodies.get(body).x(),
                            bodies.get(body).y(),
                            places.get(placeOf[body]).x(),
                            places.get(placeOf[body]).y()))
                    .toList();
            assertThat(ways)
                    .allMatch(way -> ways.stream().filter(way::intersectsLine).count() == 1);
        }
    }

    /** Slots are 1.2 apart, and bodies in a throng 0.8. */
    private static void assertStandApart(List<Vec2> places) {
        for (Vec2 place : places) {
            assertThat(places)
                    .filteredOn(other -> other.distanceTo(place) < 0.95)
                    .hasSize(1);
        }
    }

    private void assertEachSlotIsFilled(
            List<AgentId> group, List<Vec2> slots, Vec2 point, double heading, double tolerance) {
        for (Vec2 slot : slots) {
            assertThat(stage.at(group))
                    .anyMatch(place -> place.distanceTo(point.plus(slot.rotated(heading))) < tolerance);
        }
    }

    @Test
    void aMemberThatDoesNotFitThroughTheDoorHoldsUpNobodyElse() {
        Stage stage = new Stage(60, 30, 30, 0, 31, 14, 30, 16, 31, 30);
        List<AgentId> soldiers = stage.block(Stage.SOLDIER, 0, 12, 15, 2, 3, Order.STOP);
        AgentId giant = stage.one(Kind.of(1.4, 2), 6, 15, Order.STOP);
        for (int second = 0; second < 60; second++) {
            stage.simulation.order(stage.simulation.agents(), Order.moveTo(50, 15, Formation.BOX));
            stage.run(1);
            assertThat(second < 40 || stage.simulation.status(giant) == Status.UNREACHABLE)
                    .isTrue();
        }
        assertThat(soldiers)
                .allMatch(soldier -> stage.simulation.status(soldier) == Status.ARRIVED
                        && stage.at(soldier).x() > 45);
        assertThat(stage.simulation.status(giant)).isEqualTo(Status.UNREACHABLE);
    }

    @Test
    void slotsMoveOutOfABodyThatHolds() {
        Stage stage = new Stage(50, 36);
        AgentId tower = stage.one(Kind.of(1.9, 1), 30, 18, Order.HOLD);
        List<AgentId> squad = stage.block(Kind.of(0.4, 2.8), 0, 14, 18, 2, 7, Order.moveTo(28, 18.3, Formation.LINE));
        stage.run(15);
        assertThat(squad)
                .allMatch(member ->
                        stage.simulation.status(member) == Status.ARRIVED && stage.gap(member, tower) > -0.05);
    }

    @Test
    void aFormationAtTheEdgeOfABuildingMarchesOnWhenThatIsRemoved() {
        Stage stage = new Stage(60, 40, 30, 10, 44, 30);
        List<AgentId> squad = stage.block(SOLDIER, 0, 8, 20, 3, 3, Order.moveTo(36, 20, Formation.BOX));
        stage.runUntilNobodyMoves(40);
        List<Vec2> atTheEdge = stage.at(squad);
        stage.terrain.fill(new Rect(20, 0, 22, 2), Cell.WALL);
        stage.run(2);
        assertThat(stage.at(squad)).isEqualTo(atTheEdge);

        stage.terrain.fill(new Rect(30, 10, 44, 30), Cell.OPEN);
        stage.run(1);
        stage.runUntilNobodyMoves(20);

        assertThat(stage.count(EventType.RESUMED)).isEqualTo(9);
        assertThat(squad).extracting(stage.simulation::status).containsOnly(Status.ARRIVED);
        assertThat(stage.at(squad).stream().mapToDouble(Vec2::x).average().orElseThrow())
                .isBetween(35.5, 36.5);
    }
}
