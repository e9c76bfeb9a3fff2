package dev.drover.sim;

import static dev.drover.sim.Flights.DRONE;
import static dev.drover.sim.Flights.at;
import static dev.drover.sim.Flights.runUntilStill;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.drover.body.AgentId;
import dev.drover.body.Kind;
import dev.drover.body.Locomotion;
import dev.drover.body.Status;
import dev.drover.geometry.Angles;
import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.maneuver.ManeuverSettings;
import dev.drover.nav.Destination;
import dev.drover.nav.Navigator;
import dev.drover.state.Rng;
import dev.drover.state.Snapshot;
import dev.drover.world.Bake;
import dev.drover.world.Cell;
import dev.drover.world.Solid;
import dev.drover.world.Terrain;
import dev.drover.world.TriangleMesh;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Flyers in and round a shed, whose only opening is a window high in its west wall. */
class FlightTest {
    private static final double DT = 1.0 / 30;

    private static final Vec3 INSIDE = new Vec3(27, 22, 1.5);
    private static final Vec3 OUTSIDE = new Vec3(40, 27, 2);
    private static final Solid SHUTTER = box(20, 24.35, 2.7, 20.3, 25.35, 3.7);

    private static final List<Solid> SHED = List.of(
            box(20, 20, 0, 30, 20.3, 5),
            box(20, 29.7, 0, 30, 30, 5),
            box(29.7, 20, 0, 30, 30, 5),
            box(20, 20, 5, 30, 30, 5.2),
            box(20, 20, 0, 20.3, 24.35, 5),
            box(20, 25.35, 0, 20.3, 30, 5),
            box(20, 24.35, 0, 20.3, 25.35, 2.7),
            box(20, 24.35, 3.7, 20.3, 25.35, 5));

    private final Terrain terrain = shed();
    private final Simulation simulation = new Simulation(terrain);

    @ParameterizedTest
    @ValueSource(doubles = {0.1, 0.3, 0.5})
    void aFlyerOfAnySizeThatFitsGoesInAtTheWindow(double radius) {
        AgentId drone = simulation.spawn(DRONE.withRadius(radius), 0, OUTSIDE);
        simulation.order(drone, Order.moveTo(at(INSIDE)));

        runUntilStill(simulation, 15);

        assertThat(simulation.status(drone)).isEqualTo(Status.ARRIVED);
        assertThat(simulation.position(drone).distanceTo(INSIDE)).isLessThan(radius / 2);
    }

    @Test
    void aClumsyFlyerKeepsToItsLimitsAndStillGetsIn() {
        AgentId drone = simulation.spawn(DRONE.withSpeed(10).withAcceleration(4).withTurnRate(60), 0, OUTSIDE);
        simulation.order(drone, Order.moveTo(at(INSIDE)));

        while (simulation.status(drone) == Status.MOVING && simulation.ticks() < 1200) {
            double heading = simulation.heading(drone);
            simulation.step(DT);
            assertThat(Math.abs(Angles.wrap(simulation.heading(drone) - heading)))
                    .isLessThan(60.01 * DT);
        }

        assertThat(simulation.status(drone)).isEqualTo(Status.ARRIVED);
    }

    @Test
    void itGoesInThroughABakedSpace() {
        Simulation baked =
                new Simulation(Bake.withCellSize(0.15).space(terrain, new Vec3(15, 15, 0), new Vec3(42, 35, 7)));
        AgentId drone = baked.spawn(DRONE, 0, OUTSIDE);
        baked.order(drone, Order.moveTo(at(INSIDE)));

        runUntilStill(baked, 15);

        assertThat(baked.position(drone).distanceTo(INSIDE)).isLessThan(0.1);
    }

    @Test
    void aShutWindowMakesItUnreachableUntilThatOpens() {
        AgentId drone = simulation.spawn(DRONE, 0, OUTSIDE);
        simulation.order(drone, Order.moveTo(at(INSIDE)));
        run(simulation, 2);
        terrain.add(SHUTTER);

        runUntilStill(simulation, 10);
        assertThat(simulation.status(drone)).isEqualTo(Status.UNREACHABLE);

        terrain.remove(SHUTTER);
        run(simulation, 15);
        assertThat(simulation.status(drone)).isEqualTo(Status.ARRIVED);
    }

    @Test
    void aCeilingBelowTheWindowKeepsItOut() {
        AgentId drone = simulation.spawn(DRONE.withCeiling(2.5), 0, OUTSIDE);
        simulation.order(drone, Order.moveTo(at(INSIDE)));

        for (int tick = 0; tick < 300; tick++) {
            simulation.step(DT);
            assertThat(simulation.position(drone).z()).isLessThan(2.55);
        }

        assertThat(simulation.status(drone)).isEqualTo(Status.UNREACHABLE);
    }

    @Test
    void fastFlyersThatRetreatTogetherKeepUnderTheirCeiling() {
        AgentId man = simulation.spawn(Kind.of(0.4, 2), 1, 8, 8);
        for (int index = 0; index < 6; index++) {
            AgentId drone = simulation.spawn(DRONE.withSpeed(9).withCeiling(5), 0, new Vec3(4, 3 + index, 3));
            simulation.order(drone, Order.retreat(ManeuverSettings.DEFAULTS, Quarry.agent(man)));
        }

        for (int tick = 0; tick < 450; tick++) {
            simulation.step(DT);
            assertThat(simulation.agents())
                    .allMatch(agent -> simulation.position(agent).z() < 5.01);
        }
    }

    @Test
    void aNoFlyZoneLetsAFlyerOutButNotIn() {
        AgentId drone = simulation.spawn(DRONE, 0, new Vec3(10, 8, 3));
        terrain.fill(new Rect(5, 0, 12, 15), Cell.OPEN.withCost("air", Cell.IMPASSABLE));
        simulation.order(drone, Order.moveTo(Destination.point(16, 8)));
        runUntilStill(simulation, 5);
        assertThat(simulation.status(drone)).isEqualTo(Status.ARRIVED);

        simulation.order(drone, Order.steer(-4, 0));
        run(simulation, 1.5);
        assertThat(simulation.position(drone).x()).isGreaterThan(12.29);

        simulation.order(drone, Order.moveTo(Destination.point(2, 8)));
        runUntilStill(simulation, 10);
        assertThat(simulation.status(drone)).isEqualTo(Status.ARRIVED);

        simulation.order(drone, Order.moveTo(Destination.point(8, 8)));
        runUntilStill(simulation, 10);
        assertThat(simulation.status(drone)).isEqualTo(Status.UNREACHABLE);
    }

    @Test
    void twoSwarmsTakeTurnsAtTheWindowAndKeepApart() {
        List<AgentId> entering = spawnBlock(simulation, new Vec3(10, 22, 2), 40);
        List<AgentId> leaving = spawnBlock(simulation, new Vec3(23, 22, 1), 20);
        simulation.order(entering, Order.moveTo(Destination.point(26, 26, 2.5)));
        simulation.order(leaving, Order.moveTo(Destination.point(8, 35, 4)));

        for (int second = 0; second < 60 && simulation.count(Status.MOVING) > 0; second++) {
            run(simulation, 1);
            assertThat(simulation.count(Status.BLOCKED)).isZero();
            for (AgentId one : simulation.agents()) {
                assertThat(simulation.agents())
                        .allMatch(other -> other.equals(one)
                                || simulation.position(one).distanceTo(simulation.position(other)) > 0.58);
            }
        }

        assertThat(simulation.count(Status.ARRIVED)).isEqualTo(60);
        assertThat(entering).allMatch(this::isInside);
    }

    @Test
    void aHunterAFollowerAndAPatrolAllFindTheWindow() {
        AgentId man = simulation.spawn(Kind.of(0.4, 2), 1, 27, 22);
        simulation.order(man, Order.HOLD);
        AgentId hunter = simulation.spawn(DRONE, 0, OUTSIDE);
        AgentId follower = simulation.spawn(DRONE, 1, new Vec3(27, 22, 8));
        AgentId guard = simulation.spawn(DRONE, 1, new Vec3(35, 35, 2));
        simulation.order(hunter, Order.engage(Quarry.agent(man), 6));
        simulation.order(follower, Order.follow(Quarry.agent(man), 1));
        simulation.order(guard, Order.patrol(Destination.point(35, 35, 2), Destination.point(27, 27, 3)));

        int crossings = 0;
        for (int tick = 0; tick < 1500; tick++) {
            boolean wasInside = isInside(guard);
            simulation.step(DT);
            crossings += isInside(guard) != wasInside ? 1 : 0;
        }

        assertThat(List.of(hunter, follower)).allMatch(agent -> simulation.isInRange(agent) && isInside(agent));
        assertThat(crossings).isGreaterThanOrEqualTo(4);
    }

    @Test
    void aFormationFilesInAndFormsUpAgain() {
        List<AgentId> wing = spawnBlock(simulation, new Vec3(36, 22, 2), 6);
        simulation.order(wing, Order.moveTo(Destination.point(26, 25, 2), Formation.LINE));

        runUntilStill(simulation, 40);

        assertThat(simulation.count(Status.ARRIVED)).isEqualTo(6);
        assertThat(wing)
                .allMatch(agent ->
                        isInside(agent) && Math.abs(simulation.position(agent).z() - 2) < 0.3);
        double length = wing.stream()
                .flatMapToDouble(one -> wing.stream()
                        .mapToDouble(other -> simulation.position(one).distanceTo(simulation.position(other))))
                .max()
                .orElseThrow();
        assertThat(length).isGreaterThan(5 * 2 * DRONE.radius());
    }

    @Test
    void aCorneredFlyerEscapesByTheWindow() {
        AgentId man = simulation.spawn(Kind.of(0.4, 2), 1, 28, 25);
        AgentId drone = simulation.spawn(DRONE, 0, new Vec3(21, 27, 4));
        simulation.order(drone, Order.retreat(ManeuverSettings.DEFAULTS.withCoverRange(0), Quarry.agent(man)));

        run(simulation, 8);

        assertThat(simulation.position(drone).distanceTo(simulation.position(man)))
                .isGreaterThan(15);
    }

    @Test
    void theWayThatItIsToldOfIsTheWayThatItFlies() {
        AgentId drone = simulation.spawn(DRONE, 0, OUTSIDE);
        double cost = simulation
                .queries()
                .nearestByPath(drone, List.of(INSIDE))
                .orElseThrow()
                .cost();
        simulation.order(drone, Order.moveTo(at(INSIDE)));

        double flown = 0;
        float[] velocities = new float[3];
        while (simulation.status(drone) == Status.MOVING && simulation.ticks() < 600) {
            Vec3 before = simulation.position(drone);
            simulation.step(DT);
            simulation.readVelocities3d(velocities);
            assertThat(before.plus(simulation.velocity3d(drone).times(DT)).distanceTo(simulation.position(drone)))
                    .isLessThan(1e-9);
            assertThat(velocities[2])
                    .isEqualTo((float) simulation.velocity3d(drone).z());
            flown += before.distanceTo(simulation.position(drone));
        }

        assertThat(flown).isGreaterThan(2 * OUTSIDE.distanceTo(INSIDE)).isCloseTo(cost, within(0.03 * cost));
        terrain.add(SHUTTER);
        assertThat(simulation.queries().nearestByPath(drone, List.of(OUTSIDE))).isEmpty();
    }

    @Test
    void searchesThatOutlastTheirBudgetSurviveEditsAndSaves() {
        SimulationSettings tight = SimulationSettings.DEFAULTS.withRoutingWork(100);
        Simulation first = new Simulation(terrain, tight);
        List<AgentId> drones = spawnBlock(first, OUTSIDE, 3);
        drones.forEach(drone -> first.order(
                drone, Order.moveTo(Destination.point(23 + 2 * drone.index(), 22 + 3 * drone.index(), 1.5))));
        first.step(DT);
        assertThat(first.position(drones.get(0))).isEqualTo(OUTSIDE);

        for (int tick = 0; tick < 60; tick++) {
            Simulation second = new Simulation(shed(), tight);
            second.restore(first.snapshot());
            for (Simulation each : List.of(first, second)) {
                each.terrain().set(tick % 2 == 0 ? 33 : 2, 2, tick % 4 < 2 ? Cell.WALL : Cell.OPEN);
                each.step(DT);
            }
            assertThat(second.hash()).isEqualTo(first.hash());
        }
        runUntilStill(first, 25);

        assertThat(first.count(Status.ARRIVED)).isEqualTo(3);
    }

    @Test
    void aRollbackIntoTheSearchForASecondOrderGoesOnAlike() {
        Simulation slow = new Simulation(terrain, SimulationSettings.DEFAULTS.withRoutingWork(100));
        AgentId drone = slow.spawn(DRONE, 0, new Vec3(44, 27, 2));
        slow.order(drone, Order.moveTo(at(OUTSIDE)));
        runUntilStill(slow, 3);
        slow.order(drone, Order.moveTo(at(INSIDE)));

        for (int tick = 0; tick < 12; tick++) {
            Snapshot before = slow.snapshot();
            Simulation copy = new Simulation(shed(), SimulationSettings.DEFAULTS.withRoutingWork(100));
            copy.restore(before);
            copy.step(DT);
            run(slow, 0.2);
            slow.restore(before);
            slow.step(DT);
            assertThat(slow.hash()).isEqualTo(copy.hash());
        }
    }

    @Test
    void aSlowSearchEndsThoughItsTargetWalksOn() {
        Simulation slow = new Simulation(terrain, SimulationSettings.DEFAULTS.withRoutingWork(10));
        AgentId man = slow.spawn(Kind.of(0.4, 4), 1, 29, 21);
        slow.order(man, Order.patrol(Destination.point(29, 21), Destination.point(29, 29)));
        AgentId hunter = slow.spawn(DRONE, 0, new Vec3(30.5, 25, 1));
        slow.order(hunter, Order.engage(Quarry.agent(man), 1));

        run(slow, 12);

        assertThat(slow.position(hunter).x()).isBetween(20.3, 29.7);
        assertThat(slow.position(hunter).z()).isLessThan(5);
    }

    @Test
    void aFlyerThatAZoneCatchesIndoorsLeavesByTheWindow() {
        AgentId drone = simulation.spawn(DRONE, 0, INSIDE);
        terrain.fill(new Rect(17, 17, 33, 33), Cell.OPEN.withCost("air", Cell.IMPASSABLE));
        simulation.order(drone, Order.moveTo(at(OUTSIDE)));

        runUntilStill(simulation, 25);

        assertThat(simulation.status(drone)).isEqualTo(Status.ARRIVED);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.25, 1})
    void aGoalUnderAHeightmapMeansTheAirAboveIt(double cellSize) {
        float[] heights = {0, 0, 6, 6, 0, 0, 6, 6, 0, 0, 6, 6};
        Simulation hill = new Simulation(
                Bake.withCellSize(cellSize).mesh(TriangleMesh.heightmap(heights, 4, 8, new Vec3(0, 0, 0))));
        AgentId level = hill.spawn(DRONE, 0, new Vec3(3, 5, 2));
        AgentId sunk = hill.spawn(DRONE, 0, new Vec3(3, 10, 2));
        hill.order(level, Order.moveTo(20, 5));
        hill.order(sunk, Order.moveTo(new Vec3(20, 10, 5.9)));

        runUntilStill(hill, 10);

        assertThat(hill.count(Status.ARRIVED)).isEqualTo(2);
        assertThat(hill.agents())
                .allMatch(drone -> Math.abs(hill.position(drone).z() - 6.3) < 0.1);
    }

    @Test
    void aFlyerThatOverlapsAZoneGetsNoDeeper() {
        terrain.fill(new Rect(5, 0, 12, 50), Cell.OPEN.withCost("air", Cell.IMPASSABLE));
        AgentId drone = simulation.spawn(DRONE, 0, new Vec3(4.75, 8, 3));
        simulation.order(drone, Order.steer(4, 0));

        run(simulation, 3);

        assertThat(simulation.position(drone).x()).isLessThan(4.76);
    }

    @Test
    void anAttackerShootsAcrossAZoneRatherThanFlyRoundIt() {
        terrain.fill(new Rect(0, 8, 45, 12), Cell.OPEN.withCost("air", Cell.IMPASSABLE));
        AgentId drone = simulation.spawn(DRONE, 0, new Vec3(5, 35, 2));
        simulation.order(drone, Order.engage(Quarry.agent(simulation.spawn(Kind.of(0.4, 2), 1, 5, 5)), 12));

        run(simulation, 6);

        assertThat(simulation.isInRange(drone)).isTrue();
    }

    @Test
    void itGoesOnWhenItsGoalIsUncoveredOrItsCeilingRaised() {
        Solid tower = box(4, 4, 0, 10, 10, 30);
        terrain.add(tower);
        AgentId atTower = simulation.spawn(DRONE, 0, new Vec3(15, 7, 2));
        AgentId low = simulation.spawn(DRONE.withCeiling(2), 0, new Vec3(15, 25, 1));
        simulation.order(atTower, Order.moveTo(new Vec3(7, 7, 2)));
        simulation.order(low, Order.moveTo(INSIDE));
        run(simulation, 10);

        terrain.remove(tower);
        simulation.edits().setKind(low, DRONE);
        run(simulation, 15);

        assertThat(simulation.position(atTower).distanceTo(new Vec3(7, 7, 2))).isLessThan(0.1);
        assertThat(simulation.status(low)).isEqualTo(Status.ARRIVED);
    }

    @Test
    void aFastFlyerComesToRestOnItsPoint() {
        AgentId drone = simulation.spawn(DRONE.withSpeed(15), 0, new Vec3(2, 2, 3));
        for (int trip = 1; trip < 10; trip++) {
            Vec3 goal = new Vec3(3 + 3.7 * trip, trip % 2 * 11 + 2, 1 + trip / 2.0);
            simulation.order(drone, Order.moveTo(goal));
            run(simulation, 3);
            assertThat(simulation.position(drone).distanceTo(goal)).isLessThanOrEqualTo(DRONE.radius() / 4);
        }
    }

    @Test
    void aFastThrongGathersThoughNobodyInItStandsStill() {
        List<AgentId> swarm = simulation.spawn(DRONE.withSpeed(8), 0, 400, new Rect(1, 1, 18, 45), 8);
        simulation.order(swarm, Order.moveTo(new Vec3(40, 25, 12)));

        runUntilStill(simulation, 20);

        assertThat(simulation.count(Status.ARRIVED)).isEqualTo(400);
    }

    @Test
    void anAreaCanBeReachedThoughItsMiddleIsShut() {
        terrain.add(SHUTTER);
        Navigator navigator = new Navigator(terrain, DRONE);

        assertThat(navigator.canReach(OUTSIDE, Destination.area(new Rect(18, 21, 29, 29))))
                .isTrue();
        assertThat(navigator.canReach(OUTSIDE, Destination.area(new Rect(21, 21, 29, 29))))
                .isFalse();
    }

    @Test
    void aSwarmSharesItsSearch() {
        Rng random = new Rng(1);
        Terrain rubble = new Terrain(100, 30);
        rubble.setVoxels(20, 0, 0, 90, 29, 12, (x, y, z) -> random.nextDouble() < 0.2);
        int work = SimulationSettings.DEFAULTS.routingWork(0) / 5;
        Simulation swarm = new Simulation(rubble, SimulationSettings.DEFAULTS.withRoutingWork(work));
        List<AgentId> drones = spawnBlock(swarm, new Vec3(3, 12, 2), 40);
        Vec3 goal = new Vec3(96, 15, 3);
        swarm.order(drones, Order.moveTo(at(goal)));

        run(swarm, 0.5);

        // Until a flyer has a route, what it has left is the straight distance.
        assertThat(drones)
                .allMatch(drone -> swarm.queries().distanceLeft(drone)
                        > swarm.position(drone).distanceTo(goal) + 0.1);
    }

    private boolean isInside(AgentId agent) {
        Vec3 at = simulation.position(agent);
        return new Rect(20.3, 20.3, 29.7, 29.7).contains(at.x(), at.y()) && at.z() < 5;
    }

    private static List<AgentId> spawnBlock(Simulation into, Vec3 corner, int count) {
        List<AgentId> block = new ArrayList<>();
        for (int index = 0; index < count; index++) {
            int row = index / 4;
            int layer = row / 5;
            block.add(into.spawn(DRONE, 0, corner.plus(new Vec3(index % 4, row % 5, layer))));
        }
        return block;
    }

    private static void run(Simulation running, double seconds) {
        for (long tick = Math.round(seconds / DT); tick > 0; tick--) {
            running.step(DT);
        }
    }

    @Test
    void smallFastFlyersThatComeOneByOneAllArriveAndStaySo() {
        for (int seed = 0; seed < 10; seed++) {
            Terrain walled = new Terrain(50, 30);
            walled.setVoxels(25, 0, 0, 26, 29, 30, (x, y, z) -> !(y >= 15 && y < 17 && z == 2));
            Simulation scene = new Simulation(walled);
            scene.order(scene.spawn(DRONE.withRadius(0.45), 0, new Vec3(25.5, 15.5, 2.5)), Order.HOLD);
            Kind wasp = Kind.of(0.15, 7).withLocomotion(Locomotion.FLYER);
            Vec2 corner = new Vec2(10 + 0.37 * seed, 13 + 0.11 * seed);
            for (int index = 0; index < 50; index++) {
                int row = index / 5 % 5;
                Vec3 offset = new Vec3(index % 5, row, index < 25 ? 2 : 3);
                scene.order(
                        scene.spawn(wasp, 0, offset.plus(new Vec3(corner.x(), corner.y(), 0))),
                        Order.moveTo(new Vec3(40, 15.5, 2.5)));
            }
            RandomPlay.run(scene, 900);

            assertThat(scene.count(Status.ARRIVED)).as("seed %d", seed).isEqualTo(50);
        }
    }

    @Test
    void aFlyerThatComesAlongAWallArrivesOppositeAGoalInIt() {
        Terrain walled = new Terrain(40, 60);
        walled.fill(new Rect(20, 0, 22, 60), Cell.WALL);
        Simulation scene = new Simulation(walled);
        AgentId drone = scene.spawn(DRONE, 0, new Vec3(19, 5, 3));
        scene.order(drone, Order.moveTo(Destination.point(21.5, 45, 3)));

        runUntilStill(scene, 30);

        assertThat(scene.status(drone)).isEqualTo(Status.ARRIVED);
        assertThat(scene.position(drone).y()).isCloseTo(45, within(1.0));
    }

    private static Terrain shed() {
        Terrain terrain = new Terrain(50, 50);
        SHED.forEach(terrain::add);
        return terrain;
    }

    private static Solid box(double x0, double y0, double z0, double x1, double y1, double z1) {
        return Solid.box(new Vec3(x0, y0, z0), new Vec3(x1, y1, z1));
    }
}
