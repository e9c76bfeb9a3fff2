package dev.drover.sim;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.drover.Allocations;
import dev.drover.body.AgentId;
import dev.drover.body.Kind;
import dev.drover.body.Locomotion;
import dev.drover.body.Status;
import dev.drover.geometry.Angles;
import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.maneuver.ApproachOption;
import dev.drover.maneuver.ManeuverSettings;
import dev.drover.maneuver.StepOption;
import dev.drover.nav.Destination;
import dev.drover.state.Snapshot;
import dev.drover.world.Cell;
import dev.drover.world.Solid;
import dev.drover.world.Space;
import dev.drover.world.Terrain;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Every order of a body that a maneuver steers ends, and its status is true. */
class SweptEndingsTest {
    private static final Kind WALKER = Kind.of(0.4, 4);
    private static final Kind TANK = WALKER.withLocomotion(Locomotion.VEHICLE);
    private static final Kind FLYER = WALKER.withLocomotion(Locomotion.FLYER);
    private static final ManeuverSettings PLAIN = ManeuverSettings.DEFAULTS;

    private final Terrain terrain = new Terrain(40, 30);
    private final List<EventType> events = new ArrayList<>();
    private Simulation simulation = new Simulation(terrain);
    private final double dt = 1.0 / 30;

    @Test
    void randomScenesEndWithTrueStatuses() {
        assertThat(LongStream.range(0, 12L * Integer.getInteger("seeds", 5))
                        .boxed()
                        .flatMap(seed -> new SweptScene(seed).play().stream()))
                .isEmpty();
    }

    @Test
    void randomScenesGoOnBitForBitInAnotherSimulation() {
        for (long seed = 0; seed < 8L * Integer.getInteger("seeds", 5); seed++) {
            Simulation first = new SweptScene(seed).simulation;
            for (int round = 0; round < 4; round++) {
                Simulation second = new SweptScene(seed).simulation;
                second.restore(first.snapshot());
                for (int tick = 0; tick < 170; tick++) {
                    first.step(dt);
                    second.step(dt);
                }
                assertThat(second.snapshot().hash())
                        .as("seed %d", seed)
                        .isEqualTo(first.snapshot().hash());
            }
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aFlyerStandsOutsideAShutShedAndGoesInWhenItsDoorOpens(boolean inOwnSpace) {
        useOwnSpace(inOwnSpace);
        Solid door = buildShed();
        AgentId flyer = send(FLYER, 5, 15, 2, Order.moveTo(Destination.point(25, 15, 1.5)));

        run(60);
        assertStandsStill();
        terrain.add(box(2, 2, 0, 3, 3, 1));
        run(5);
        assertThat(events).containsExactly(EventType.UNREACHABLE);
        terrain.remove(door);
        run(30);

        assertThat(events).containsExactly(EventType.UNREACHABLE, EventType.RESUMED, EventType.ARRIVED);
        assertThat(simulation.position(flyer).distanceTo(new Vec3(25, 15, 1.5))).isLessThan(0.2);
    }

    @Test
    void aMoveThatIsRepeatedInEveryStepStillEnds() {
        useOwnSpace(true);
        Solid door = buildShed();
        AgentId walker = send(WALKER, 5, 15, 0, Order.STOP);

        for (int tick = 0; tick < 900; tick++) {
            simulation.order(walker, Order.moveTo(25, 15));
            run(dt);
        }
        terrain.remove(door);
        run(15);

        assertThat(events).containsExactly(EventType.UNREACHABLE, EventType.RESUMED, EventType.ARRIVED);
    }

    @Test
    void aPatrolLeavesOutAStopThatItCannotReach() {
        buildShed();
        send(FLYER, 5, 15, 2, Order.patrol(List.of(new Vec2(25, 15), new Vec2(5, 5))));

        run(120);

        assertThat(events).containsOnly(EventType.WAYPOINT_PASSED).hasSizeGreaterThan(3);
    }

    @Test
    void aWalkerUnderABalconyHasNotArrivedOnIt() {
        useOwnSpace(true);
        terrain.add(box(18, 10, 4, 24, 20, 4.5));
        send(WALKER, 5, 15, 0, Order.moveTo(Destination.point(20, 15, 4.5)));

        run(30);

        assertThat(events).containsExactly(EventType.UNREACHABLE);
    }

    @ParameterizedTest
    @CsvSource({"FLYER, 17, ARRIVED", "FLYER, 22, UNREACHABLE", "VEHICLE, 17, ARRIVED", "WALKER, 22, UNREACHABLE"})
    void aGoalInsideAnObstacleMeansItsNearEdgeUnlessItIsDeep(Locomotion locomotion, double x, Status status) {
        useOwnSpace(true);
        terrain.add(box(10, 3, 0, status == Status.ARRIVED ? 19 : 36, 27, 30));
        AgentId body = send(WALKER.withLocomotion(locomotion), 3, 15, 1, Order.moveTo(x, 15));

        run(40);

        assertThat(simulation.status(body)).isEqualTo(status);
        assertThat(simulation.position(body).xy().distanceTo(new Vec2(9.6, 15))).isLessThan(0.3);
    }

    @ParameterizedTest
    @CsvSource({"45, ARRIVED", "60, UNREACHABLE"})
    void aGoalOffTheMapMeansItsRimUnlessItIsFar(double x, Status status) {
        AgentId flyer = send(FLYER, 30, 15, 2, Order.moveTo(x, 15));

        run(10);

        assertThat(simulation.status(flyer)).isEqualTo(status);
        assertThat(simulation.position(flyer).x()).isGreaterThan(39.4);
    }

    @Test
    void flyersGatherOutwardsFromTheirPointAndCloseUpWhenTheMiddleLeaves() {
        Vec3 point = new Vec3(30, 15, 5);
        List<AgentId> flock = new ArrayList<>(simulation.spawn(FLYER, 0, 60, new Rect(2, 5, 12, 25), 5));
        simulation.order(flock, Order.moveTo(Destination.point(30, 15, 5)));

        for (int round = 0; round < 2; round++) {
            run(40);
            assertThat(simulation.count(Status.ARRIVED)).isEqualTo(flock.size());
            assertThat(flock).anyMatch(one -> simulation.position(one).distanceTo(point) <= 0.8);
            assertThat(flock).allMatch(one -> simulation.position(one).distanceTo(point) < 6.5);
            List<AgentId> middle = flock.stream()
                    .filter(one -> simulation.position(one).distanceTo(point) < 2)
                    .toList();
            assertStandsStill();
            middle.forEach(simulation::remove);
            flock.removeAll(middle);
        }
    }

    @Test
    void flyersThatDoNotFitAnAreaWaitAndStepInWhenThereIsRoom() {
        Rect area = new Rect(29, 14, 31, 16);
        List<AgentId> flock = simulation.spawn(FLYER, 0, 24, new Rect(2, 5, 12, 25), 3);
        simulation.order(flock, Order.moveTo(Destination.area(area).withZ(3)));

        run(60);
        assertStandsStill();
        assertThat(simulation.count(Status.BLOCKED)).isGreaterThan(8);
        assertThat(Allocations.of(() -> {
                    for (int tick = 0; tick < 30; tick++) {
                        simulation.step(dt);
                    }
                }))
                .isZero();
        for (int round = 0; round < 8; round++) {
            for (AgentId one : simulation.agents()) {
                if (simulation.status(one) == Status.ARRIVED) {
                    Vec3 at = simulation.position(one);
                    assertThat(area.grown(0.4).contains(at.x(), at.y())).isTrue();
                    simulation.remove(one);
                }
            }
            run(20);
        }

        assertThat(simulation.agents()).isEmpty();
    }

    @Test
    void anArrivedFlyerThatIsKnockedOffGoesBack() {
        AgentId flyer = send(FLYER, 5, 15, 2, Order.moveTo(10, 15));
        run(5);

        simulation.edits().knockBack(flyer, 0, 3, 0.3);
        run(5);

        assertThat(events)
                .filteredOn(type -> type != EventType.RECOVERED)
                .containsExactly(EventType.ARRIVED, EventType.RESUMED, EventType.ARRIVED);
        assertThat(simulation.position(flyer).y()).isCloseTo(15, within(0.2));
    }

    @Test
    void flyersWhoseGoalsOverlapComeToRest() {
        for (int index = 0; index < 16; index++) {
            send(FLYER, 3, 3 + index, 3, Order.moveTo(20 + index % 4 * 0.3, 15 + index * 0.07));
        }

        run(150);

        assertStandsStill();
    }

    @Test
    void flyersThatWaitForOnePointDoNotWaitForEachOther() {
        Kind raider = Kind.of(0.7, 7).withLocomotion(Locomotion.FLYER);
        Order meet = Order.moveTo(Destination.point(30, 20).withZ(10));
        for (int count = 20; count < 28; count++) {
            Simulation sky = new Simulation(new Terrain(60, 40), SimulationSettings.DEFAULTS);
            List<AgentId> flyers = sky.spawn(raider, 0, count, new Rect(2, 2, 10, 38), 9);
            sky.order(flyers, meet);
            for (int tick = 0; tick < 30 * 150; tick++) {
                sky.step(1.0 / 30);
                for (AgentId flyer : flyers) {
                    if (sky.status(flyer) == Status.ARRIVED
                            && sky.position(flyer).x() < 40) {
                        sky.order(flyer, Order.moveTo(55, 20));
                    }
                }
            }
            assertThat(flyers)
                    .as("%d flyers", count)
                    .allMatch(flyer -> sky.position(flyer).x() > 40);
        }
    }

    @Test
    void moreFollowersThanFitInRangeComeToRest() {
        AgentId leader = send(WALKER, 20, 3, 0, Order.HOLD);
        List<AgentId> escort =
                simulation.spawn(Kind.of(0.8, 2).withLocomotion(Locomotion.FLYER), 0, 24, new Rect(5, 10, 35, 28), 3);
        simulation.order(escort, Order.follow(Quarry.agent(leader), 1));

        run(150);

        assertStandsStill();
        assertThat(simulation.count(Status.BLOCKED)).isPositive();
    }

    @Test
    void approachersWaitBehindHoldersInADoorAndGoOnWhenThoseLeave() {
        terrain.fill(new Rect(20, 0, 21, 14), Cell.WALL);
        terrain.fill(new Rect(20, 16, 21, 30), Cell.WALL);
        List<AgentId> guards = List.of(
                send(WALKER.withRadius(0.5), 20.5, 14.5, 0, Order.HOLD),
                send(WALKER.withRadius(0.5), 20.5, 15.5, 0, Order.HOLD));
        List<AgentId> group = simulation.spawn(WALKER, 0, 12, new Rect(3, 10, 9, 20));
        simulation.order(group, Order.approach(PLAIN.withPoint(32, 15).withApproachOptions(ApproachOption.NAVIGATE)));

        run(90);
        assertThat(simulation.count(Status.BLOCKED)).isEqualTo(12);
        assertStandsStill();
        simulation.order(guards, Order.moveTo(30, 3));
        run(60);

        assertThat(group).allMatch(one -> simulation.status(one) == Status.ARRIVED);
    }

    @Test
    void anApproachWithoutARouteTakesOneOutOfADeadEnd() {
        terrain.fill(new Rect(20, 4, 21, 26), Cell.WALL);
        terrain.fill(new Rect(4, 4, 21, 5), Cell.WALL);
        terrain.fill(new Rect(4, 25, 21, 26), Cell.WALL);
        send(WALKER, 15, 15, 0, Order.approach(PLAIN.withPoint(30, 15)));

        run(60);

        assertThat(events).containsExactly(EventType.ARRIVED);
    }

    @ParameterizedTest
    @ValueSource(strings = {"WALKER", "FLYER"})
    void oneThatStopsWhenBlockedSaysSoOnceAndGoesOnWhenTheObstacleIsGone(Locomotion locomotion) {
        Solid fence = box(15, 0, 0, 16, 30, 5);
        terrain.add(fence);
        Order order = Order.approach(PLAIN.withPoint(30, 15).withStepOptions(StepOption.STOP_WHEN_BLOCKED));
        send(WALKER.withLocomotion(locomotion), 5, 15, 1, order);

        run(10);
        terrain.remove(fence);
        run(10);

        assertThat(events).containsExactly(EventType.BLOCKED, EventType.RESUMED, EventType.ARRIVED);
    }

    @Test
    void aWaitingBodyGoesOnAfterARollback() {
        Solid door = buildShed();
        AgentId flyer = send(FLYER, 5, 15, 2, Order.engage(Quarry.agent(send(WALKER, 25, 15, 0, Order.HOLD)), 0.5));
        run(60);
        assertThat(events).containsExactly(EventType.UNREACHABLE);
        Snapshot waiting = simulation.snapshot();
        List<Vec3> ends = new ArrayList<>();

        for (int round = 0; round < 2; round++) {
            terrain.remove(door);
            run(30);
            assertThat(simulation.isInRange(flyer)).isTrue();
            ends.add(simulation.position(flyer));
            simulation.restore(waiting);
        }

        assertThat(ends.get(1)).isEqualTo(ends.get(0));
    }

    @Test
    void aCarDoesNotOrbitAGoalBesideIt() {
        useOwnSpace(true);
        send(TANK.withTurnRadius(2), 20, 15, 0, Order.moveTo(20, 17));

        run(7);

        assertThat(events).containsExactly(EventType.ARRIVED);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.43, 0.47})
    void aVehicleGetsThroughADoorThatIsHardlyWiderThanItself(double radius) {
        useOwnSpace(true);
        terrain.fill(new Rect(20, 0, 21, 18), Cell.WALL);
        terrain.fill(new Rect(20, 19, 21, 30), Cell.WALL);
        for (int index = 0; index < 8; index++) {
            send(TANK.withRadius(radius), 12, 10 + 0.09 * index, 0, Order.moveTo(28, 12));
        }

        run(30);

        assertThat(simulation.count(Status.ARRIVED)).isEqualTo(8);
    }

    @Test
    void aVehicleThatMeetsAPostSquarelyDrivesRoundIt() {
        terrain.add(Solid.pillar(new Vec3(15, 15, 0), 0.45, 3));
        Order order = Order.approach(PLAIN.withPoint(18, 18).withApproachOptions(ApproachOption.NAVIGATE));
        send(TANK.withRadius(0.25), 14.5, 14.5, 0, order);

        run(8);

        assertThat(events).containsExactly(EventType.ARRIVED);
    }

    @Test
    void aVehicleThatIsToldWhatToFaceStillDrives() {
        useOwnSpace(true);
        AgentId tank = send(TANK, 20, 15, 0, Order.moveTo(20, 25));
        simulation.face(tank, 0);

        run(10);

        assertThat(events).containsExactly(EventType.ARRIVED);
        assertThat(simulation.heading(tank)).isCloseTo(0, within(1e-6));
    }

    @ParameterizedTest
    @CsvSource({
        "crowd, 0, 0", "crowd, 200, 0", "crowd, 0, 4", "crowd, 40, 2",
        "maneuver, 0, 0", "maneuver, 200, 0", "maneuver, 0, 4", "maneuver, 40, 2",
        "space, 0, 0", "space, 200, 0", "space, 0, 4", "space, 40, 2"
    })
    void aVehicleTurnsAsFastAsItsKindSays(String mover, double turnRate, double turnRadius) {
        useOwnSpace(mover.equals("space"));
        Kind kind = (turnRate > 0 ? TANK.withTurnRate(turnRate) : TANK).withTurnRadius(turnRadius);
        Order order = mover.equals("maneuver") ? Order.approach(PLAIN.withPoint(2, 14)) : Order.moveTo(2, 14);
        AgentId vehicle = send(kind, 25, 12, 0, order);
        double fastest = 0;

        while (simulation.status(vehicle) == Status.MOVING) {
            double before = simulation.heading(vehicle);
            run(dt);
            fastest = Math.max(fastest, Math.abs(Angles.wrap(simulation.heading(vehicle) - before)) / dt);
        }

        double expected = Math.min(kind.turnRate(), Math.toDegrees(kind.speed() / turnRadius));
        assertThat(kind.maneuverTurnRate()).isEqualTo(kind.turnRate());
        assertThat(fastest).isBetween(0.9 * expected, 1.01 * expected);
    }

    /** It stands round (25, 15), and its door faces away from the origin. */
    private Solid buildShed() {
        Solid door = box(27.5, 12, 0, 28, 18, 4);
        List.of(
                        door,
                        box(22, 12, 0, 22.5, 18, 4),
                        box(22, 12, 0, 28, 12.5, 4),
                        box(22, 17.5, 0, 28, 18, 4),
                        box(22, 12, 4, 28, 18, 4.5))
                .forEach(terrain::add);
        return door;
    }

    private static Solid box(double x0, double y0, double z0, double x1, double y1, double z1) {
        return Solid.box(new Vec3(x0, y0, z0), new Vec3(x1, y1, z1));
    }

    private void useOwnSpace(boolean own) {
        Space space = own ? SweptScene.asOwnSpace(terrain) : terrain;
        simulation = new Simulation(space);
    }

    private AgentId send(Kind kind, double x, double y, double z, Order order) {
        AgentId agent = simulation.spawn(kind, 0, new Vec3(x, y, z));
        simulation.order(agent, order);
        return agent;
    }

    private void run(double seconds) {
        for (long left = Math.round(seconds / dt); left > 0; left--) {
            simulation.step(dt);
            for (Events cursor = simulation.events(); cursor.next(); ) {
                events.add(cursor.type());
            }
        }
    }

    private void assertStandsStill() {
        List<Vec3> before =
                simulation.agents().stream().map(simulation::position).toList();
        int eventsBefore = events.size();
        run(10);
        assertThat(events).hasSize(eventsBefore);
        assertThat(simulation.count(Status.MOVING)).isZero();
        for (int index = 0; index < before.size(); index++) {
            assertThat(simulation.position(simulation.agents().get(index)).distanceTo(before.get(index)))
                    .isLessThan(0.1);
        }
    }
}
