package dev.drover.sim;

import static dev.drover.sim.Stage.SOLDIER;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.drover.RandomWorlds;
import dev.drover.body.AgentId;
import dev.drover.body.Status;
import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.nav.Destination;
import dev.drover.nav.FlowField;
import dev.drover.nav.Navigator;
import dev.drover.nav.Route;
import dev.drover.state.Rng;
import dev.drover.world.Cell;
import dev.drover.world.Link;
import dev.drover.world.MovementClass;
import dev.drover.world.Solid;
import dev.drover.world.Terrain;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class LinkTest {
    private final Stage stage = new Stage(60, 30, 29, 0, 31, 30);
    private final Simulation simulation = stage.simulation;

    @Test
    void aCrowdClimbsALadderOneByOneAndTheGameSeesEachCrossing() {
        Stage keep = new Stage(40, 30);
        keep.terrain.add(Solid.box(new Vec3(20, 0, 0), new Vec3(40, 30, 4)));
        keep.terrain.add(Link.between(19, 15, 20, 15).withSeconds(2).withName("ladder"));
        List<AgentId> group = keep.block(SOLDIER, 0, 10, 15, 3, 4, Order.moveTo(34, 15));

        keep.runUntil(10, () -> keep.count(EventType.LINK_ENTERED) == 1);
        AgentId first = group.stream()
                .filter(agent -> keep.simulation.crossing(agent).isPresent())
                .findFirst()
                .orElseThrow();
        keep.run(1);
        LinkCrossing crossing = keep.simulation.crossing(first).orElseThrow();
        assertThat(crossing.link().name()).isEqualTo("ladder");
        assertThat(crossing.progress()).isCloseTo(0.5, within(0.02));
        assertThat(keep.simulation.position(first).z()).isCloseTo(2, within(0.1));
        keep.runUntilNobodyMoves(40);

        assertThat(group)
                .allSatisfy(
                        agent -> assertThat(keep.simulation.position(agent).z()).isEqualTo(4));
        assertThat(keep.count(EventType.LINK_LEFT)).isEqualTo(12);
        assertThat(keep.simulation.count(Status.ARRIVED)).isEqualTo(12);
    }

    @Test
    void aLinkGoesOnlyItsWayAndOnlyForItsClasses() {
        stage.terrain.add(Link.between(28, 15, 31, 15).withOneWay(true).withCost("wheels", Cell.IMPASSABLE));
        AgentId forth = stage.one(SOLDIER, 20, 10, Order.moveTo(40, 5));
        AgentId back = stage.one(SOLDIER, 40, 20, Order.moveTo(20, 25));
        AgentId cart = stage.one(SOLDIER.withMovementClass(MovementClass.named("wheels")), 20, 2, Order.moveTo(40, 2));

        stage.runUntilNobodyMoves(20);

        assertThat(Stream.of(forth, back, cart).map(simulation::status))
                .containsExactly(Status.ARRIVED, Status.UNREACHABLE, Status.UNREACHABLE);
    }

    @Test
    void aTeleporterIsTakenOnlyWhereItIsCheaperThanWalking() {
        Stage plain = new Stage(100, 30);
        plain.terrain.add(Link.between(10, 5, 90, 5).withCost(10).withSeconds(0));
        AgentId far = plain.one(SOLDIER, 5, 15, Order.moveTo(95, 15));
        plain.one(SOLDIER, 40, 25, Order.moveTo(60, 25));

        plain.runUntilNobodyMoves(13);

        assertThat(plain.count(EventType.LINK_LEFT)).isEqualTo(1);
        assertThat(plain.at(far).distanceTo(new Vec2(95, 15))).isLessThan(0.2);
    }

    @Test
    void agentsNoticeLinksThatComeAndGo() {
        Link bridge = Link.between(28, 25, 31, 25);
        AgentId walker = stage.one(SOLDIER, 20, 5, Order.moveTo(40, 5));
        stage.runUntilNobodyMoves(10);

        stage.terrain.add(bridge);
        stage.run(3);
        assertThat(simulation.status(walker)).isEqualTo(Status.MOVING);
        stage.terrain.remove(bridge);
        stage.runUntilNobodyMoves(10);
        assertThat(simulation.status(walker)).isEqualTo(Status.UNREACHABLE);
        stage.terrain.add(bridge);

        stage.runUntil(30, () -> simulation.status(walker) == Status.ARRIVED);
    }

    @Test
    void anOrderThatIsGivenOnALinkActsAfterTheLanding() {
        stage.terrain.add(Link.between(28, 15, 31, 15));
        AgentId walker = stage.one(SOLDIER, 25, 15, Order.moveTo(40, 15));
        stage.runUntil(5, () -> simulation.crossing(walker).isPresent());
        stage.run(0.7);

        simulation.order(walker, Order.moveTo(20, 15));
        stage.runUntilNobodyMoves(15);

        assertThat(stage.count(EventType.LINK_LEFT)).isEqualTo(2);
        assertThat(stage.at(walker).distanceTo(new Vec2(20, 15))).isLessThan(0.2);
    }

    @Test
    void aRouteAndAFieldTellWhichLinkToTake() {
        Link gate = Link.between(28, 15, 31, 15).withCost(7);
        stage.terrain.add(gate);
        Navigator navigator = new Navigator(stage.terrain, 0.4);

        Route route = navigator.route(new Vec2(20.5, 15.5), new Vec2(40.5, 15.5));
        FlowField field = navigator.flowField(Destination.point(40.5, 15.5));

        assertThat(route.points().stream().map(Vec2::x)).containsExactly(20.5, 28.5, 31.5, 40.5);
        assertThat(route.linkAfter(1)).contains(gate);
        assertThat(route.linkAfter(0)).isEmpty();
        assertThat(route.length()).isEqualTo(8 + 7 + 9);
        assertThat(field.cost(20.5, 15.5)).isEqualTo(24);
        assertThat(field.linkAt(28.5, 15.5)).contains(gate);
        assertThat(field.linkAt(31.5, 15.5)).isEmpty();
    }

    @Test
    void aRepairedFieldWithLinksEqualsANewOne() {
        for (int seed = 0; seed < 12; seed++) {
            Rng random = new Rng(seed);
            Terrain terrain = RandomWorlds.blocks(random, 100, 80, seed % 2 == 0);
            Destination goal =
                    Destination.area(RandomWorlds.patch(random, terrain).grown(3));
            FlowField kept = new Navigator(terrain, 0.4).flowField(goal);
            for (int change = 0; change < 20; change++) {
                switch (random.nextInt(4)) {
                    case 0 -> terrain.fill(RandomWorlds.patch(random, terrain), RandomWorlds.anyCell(random));
                    case 1 -> terrain.links().stream().limit(1).forEach(terrain::remove);
                    default -> terrain.add(RandomWorlds.link(random, terrain));
                }
                FlowField fresh = new Navigator(terrain, 0.4).flowField(goal);
                for (int probe = 0; probe < 4; probe++) {
                    Vec2 at = RandomWorlds.openCell(random, terrain);
                    assertThat(kept.cost(at.x(), at.y()))
                            .as("seed %d, change %d", seed, change)
                            .isEqualTo(fresh.cost(at.x(), at.y()));
                }
            }
        }
    }
}
