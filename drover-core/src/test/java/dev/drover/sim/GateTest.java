package dev.drover.sim;

import static dev.drover.sim.Stage.SOLDIER;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.drover.body.AgentId;
import dev.drover.body.Body;
import dev.drover.body.Kind;
import dev.drover.body.Locomotion;
import dev.drover.body.Status;
import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.htn.Domain;
import dev.drover.htn.Key;
import dev.drover.htn.Keys;
import dev.drover.htn.Nodes;
import dev.drover.htn.standard.MoveTo;
import dev.drover.htn.standard.Tasks;
import dev.drover.maneuver.ApproachOption;
import dev.drover.maneuver.Arena;
import dev.drover.maneuver.Maneuver;
import dev.drover.maneuver.ManeuverSettings;
import dev.drover.maneuver.Mover;
import dev.drover.maneuver.RetreatOption;
import dev.drover.nav.Destination;
import dev.drover.nav.Navigator;
import dev.drover.state.Rng;
import dev.drover.world.Cell;
import dev.drover.world.Solid;
import dev.drover.world.Terrain;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

/** A wall at x = 20 has one gate, which is for team 1. */
class GateTest {
    private static final Rect GATE = new Rect(20, 8, 21, 12);
    private static final Vec2 WEST = new Vec2(10, 10);
    private static final Vec2 EAST = new Vec2(30, 10);
    private static final Order GO_EAST = Order.moveTo(30, 10);

    private final Stage stage = gated(SimulationSettings.DEFAULTS);
    private final Simulation simulation = stage.simulation;

    private static Stage gated(SimulationSettings settings) {
        Terrain terrain = new Terrain(40, 20);
        terrain.fill(new Rect(20, 0, 21, 20), Cell.WALL);
        terrain.fill(GATE, Cell.OPEN.onlyFor(1));
        return new Stage(terrain, settings);
    }

    private AgentId send(int team, Order order) {
        AgentId agent = simulation.spawn(SOLDIER, team, 10, 9 + team);
        simulation.order(agent, order);
        return agent;
    }

    @Test
    void underEveryOrderOnlyItsTeamGetsThrough() {
        ManeuverSettings east = ManeuverSettings.DEFAULTS.withPoint(30, 10);
        for (Kind kind : List.of(SOLDIER, SOLDIER.withLocomotion(Locomotion.VEHICLE))) {
            for (Order order : List.of(
                    GO_EAST,
                    Order.moveTo(30, 10, Formation.LINE),
                    Order.steer(2, 0),
                    Order.follow(Quarry.point(new Vec3(30, 10, 0)), 1),
                    Order.approach(east),
                    Order.approach(east.withApproachOptions(ApproachOption.NAVIGATE)))) {
                for (int team = 0; team < 2; team++) {
                    Stage scene = gated(SimulationSettings.DEFAULTS);
                    AgentId agent = scene.simulation.spawn(kind, team, 10, 10);
                    scene.simulation.order(agent, order);
                    scene.run(15);
                    assertThat(scene.at(agent).x())
                            .as("team %d, %s", team, order)
                            .isBetween(team == 1 ? 28 : 0.0, team == 1 ? 40 : 19.61);
                }
            }
        }
    }

    @Test
    void twoCrowdsWithOneGoalEachTakeTheirOwnWay() {
        stage.terrain.fill(new Rect(20, 17, 21, 20), Cell.OPEN);
        simulation.setHostile(0, 1, false);
        List<AgentId> strangers = stage.block(SOLDIER, 0, 12, 10, 4, 4, GO_EAST);
        List<AgentId> owners = stage.block(SOLDIER, 1, 5, 10, 4, 4, GO_EAST);
        stage.runUntil(60, () -> {
            assertThat(stage.at(strangers)).noneMatch(at -> GATE.grown(0.25).contains(at.x(), at.y()));
            assertThat(stage.at(owners)).allMatch(at -> at.y() < 16);
            return simulation.count(Status.ARRIVED) == 32;
        });
    }

    @Test
    void aBodyThatIsShutOutGoesOnWhenTheGateOrItsTeamChanges() {
        AgentId turncoat = send(0, GO_EAST);
        AgentId guest = send(2, GO_EAST);
        stage.runUntilNobodyMoves(20);
        assertThat(simulation.count(Status.UNREACHABLE)).isEqualTo(2);
        simulation.edits().setTeam(turncoat, 1);
        stage.runUntil(20, () -> simulation.status(turncoat) == Status.ARRIVED);
        assertThat(stage.at(guest).x()).isLessThan(20);
        stage.terrain.paint(GATE, cell -> cell.onlyFor(1, 2));
        stage.runUntil(20, () -> simulation.status(guest) == Status.ARRIVED);
        assertThat(stage.at(List.of(turncoat, guest))).allMatch(at -> at.x() > 28);
    }

    @Test
    void aBodyThatLosesItsRightJustBeforeTheGateIsStopped() {
        for (Order order :
                List.of(GO_EAST, Order.steer(2, 0), Order.approach(ManeuverSettings.DEFAULTS.withPoint(30, 10)))) {
            AgentId agent = send(1, order);
            stage.runUntil(10, () -> stage.at(agent).x() > 19.5);
            simulation.edits().setTeam(agent, 0);
            for (int tick = 0; tick < 60; tick++) {
                stage.step();
                assertThat(stage.at(agent).x()).as("%s", order).isLessThan(19.61);
            }
            simulation.remove(agent);
        }
    }

    @Test
    void aBodyInAGateIsPutOutWhenItMayNoLongerBeThere() {
        AgentId turncoat = simulation.spawn(SOLDIER, 1, 20.4, 9);
        AgentId loyal = simulation.spawn(SOLDIER, 1, 20.4, 11);
        simulation.edits().setTeam(turncoat, 0);
        assertThat(Math.abs(stage.at(turncoat).x() - 20.5)).isGreaterThan(0.89);
        assertThat(stage.at(loyal)).isEqualTo(new Vec2(20.4, 11));
        stage.terrain.fill(GATE, Cell.OPEN.onlyFor());
        stage.step();
        assertThat(Math.abs(stage.at(loyal).x() - 20.5)).isGreaterThan(0.89);
        assertThat(stage.count(EventType.DISPLACED)).isEqualTo(1);
    }

    @Test
    void noStrangerIsSpawnedOrThrownIntoAGate() {
        AgentId stranger = simulation.spawn(SOLDIER, 0, 20.4, 10);
        assertThat(Math.abs(stage.at(stranger).x() - 20.5)).isGreaterThan(0.89);
        simulation.edits().teleport(stranger, new Vec3(18, 10, 0));
        simulation.edits().knockBack(stranger, 10, 0, 0.2);
        stage.checksSpeed = false;
        stage.run(1);
        assertThat(stage.at(stranger).x()).isLessThan(19.61);
        assertThatThrownBy(() -> simulation.spawn(SOLDIER, 0, 2, GATE)).hasMessageContaining("do not fit");
        assertThat(simulation.spawn(SOLDIER, 1, 2, GATE)).hasSize(2);
    }

    @Test
    void aFlyerPassesOverIt() {
        AgentId flyer = simulation.spawn(SOLDIER.withLocomotion(Locomotion.FLYER), 0, new Vec3(10, 10, 2));
        simulation.order(flyer, GO_EAST);
        stage.runUntilNobodyMoves(20);
        assertThat(stage.at(flyer).x()).isGreaterThan(29);
    }

    @Test
    void questionsAreAnsweredForTheTeamThatIsGiven() {
        Destination east = Destination.point(30, 10);
        Navigator navigator = new Navigator(stage.terrain, 0.4);
        assertThat(navigator.canReach(WEST, east)).isFalse();
        assertThat(navigator.withTeam(0).route(WEST, EAST).isComplete()).isFalse();
        assertThat(navigator.withTeam(1).route(WEST, EAST).isComplete()).isTrue();
        assertThat(navigator.withTeam(1).flowField(east).cost(10, 10)).isBetween(19.0, 21.0);
        assertThatThrownBy(() -> navigator.withTeam(-1)).hasMessage("team must be from 0 to 255, but is -1");

        Consumer<Terrain> capture = terrain -> terrain.fill(GATE, Cell.OPEN.onlyFor(0));
        Queries queries = simulation.queries();
        assertThat(queries.wouldCutOff(capture, SOLDIER, 1, List.of(WEST), east))
                .isTrue();
        assertThat(queries.wouldCutOff(capture, SOLDIER, 0, List.of(WEST), east))
                .isFalse();
        assertThat(queries.freePlace(SOLDIER, 1, 20.5, 10, 0.1)).isPresent();
        assertThat(queries.freePlace(SOLDIER, 20.5, 10, 0.1)).isEmpty();

        Arena arena = new Arena(stage.terrain);
        assertThat(arena.route(SOLDIER, 1, new Vec3(10, 10, 0), EAST)).endsWith(EAST);
        assertThat(arena.route(SOLDIER, new Vec3(10, 10, 0), EAST)).doesNotContain(EAST);
    }

    @Test
    void aPlannerDoesNotPlanAWalkThroughAnotherTeamsGate() {
        Keys keys = new Keys();
        Key<Vec3> goal = keys.addVec3("goal", new Vec3(30, 10, 0));
        Role role = Role.of(Domain.of(keys, Nodes.prefer(Nodes.task(new MoveTo(goal)), Tasks.waitForever())));
        Stage scene = gated(SimulationSettings.DEFAULTS.withRole("walker", role));
        AgentId stranger = scene.simulation.spawn(SOLDIER, 0, 10, 4);
        AgentId owner = scene.simulation.spawn(SOLDIER, 1, 10, 10);
        List.of(stranger, owner).forEach(agent -> scene.simulation.minds().give(agent, "walker"));
        scene.run(15);
        assertThat(scene.at(stranger)).isEqualTo(new Vec2(10, 4));
        assertThat(scene.at(owner).x()).isGreaterThan(29);
    }

    @Test
    void outsideASimulationAManeuverMeetsTheGatesOfItsBodyAndOfItsThreat() {
        Arena arena = new Arena(stage.terrain);
        Mover mover = new Mover(arena);
        ManeuverSettings wary = ManeuverSettings.DEFAULTS.withRetreatOptions(RetreatOption.OUT_OF_REACH);
        Maneuver prey = new Maneuver(arena, new Body(SOLDIER, 2, new Vec3(30, 10, 0)), new Rng(1));
        for (int team = 0; team < 2; team++) {
            Maneuver hunter = new Maneuver(arena, new Body(SOLDIER, team, new Vec3(15, 10, 0)), new Rng(1));
            assertThat(prey.isSeen(wary, hunter.body())).isEqualTo(team == 1);
            for (int tick = 0; tick < 100; tick++) {
                hunter.approach(ManeuverSettings.DEFAULTS.withPoint(30, 10), 0.1);
                mover.move(hunter, 0.1);
            }
            assertThat(hunter.body().x() > 20).isEqualTo(team == 1);
        }
    }

    @Test
    void aCausewayOfStackedSolidsLeadsNobodyPastAGate() {
        Stage stage = new Stage(40, 10);
        stage.terrain.fill(new Rect(18, 0, 22, 10), Cell.OPEN.onlyFor(1));
        stage.terrain.add(Solid.box(new Vec3(0, 0, 0), new Vec3(40, 10, 1)));
        stage.terrain.add(Solid.box(new Vec3(0, 0, 1), new Vec3(40, 10, 2)));
        AgentId stranger = stage.simulation.spawn(Stage.SOLDIER, 0, new Vec3(5, 5, 2));
        stage.simulation.order(stranger, Order.moveTo(new Vec3(35, 5, 2)));
        stage.run(20);
        assertThat(stage.simulation.status(stranger)).isEqualTo(Status.UNREACHABLE);
    }
}
