package dev.drover.sim;

import static dev.drover.sim.RandomBattle.ARCHER;
import static dev.drover.sim.RandomBattle.SWORDSMAN;
import static dev.drover.sim.RandomBattle.WATER;
import static dev.drover.sim.Stage.SOLDIER;
import static org.assertj.core.api.Assertions.assertThat;

import dev.drover.body.AgentId;
import dev.drover.body.Kind;
import dev.drover.body.Locomotion;
import dev.drover.body.Status;
import dev.drover.body.Targeting;
import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.nav.Destination;
import dev.drover.state.Rng;
import dev.drover.world.Cell;
import dev.drover.world.Solid;
import dev.drover.world.Terrain;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Where attackers stand. */
class AttackPositionTest {
    private static final Targeting BY_KIND = Targeting.DEFAULTS;

    private final Stage stage = new Stage(90, 100);
    private final Simulation simulation = stage.simulation;

    @ParameterizedTest
    @ValueSource(doubles = {1.5, 6})
    void anAttackerGoesRoundAWallThatItCouldReachThrough(double range) {
        stage.terrain.fill(new Rect(25, 0, 26, 26), Cell.WALL);
        AgentId target = holder(26.5, 20);
        AgentId attacker = stage.one(SOLDIER, 24.4, 20, Order.engage(Quarry.agent(target), range));

        stage.runUntil(15, () -> simulation.isInRange(attacker));

        assertThat(stage.at(attacker).x()).isGreaterThan(25.8);
    }

    @Test
    void artilleryNeedsNoLine() {
        stage.terrain.fill(new Rect(25, 0, 26, 90), Cell.WALL);
        AgentId gun = stage.one(
                SOLDIER,
                10,
                20,
                Order.engage(Quarry.agent(holder(28, 20)), BY_KIND.withRange(8).withNeedsLine(false)));

        stage.runUntil(6, () -> simulation.isInRange(gun));

        assertThat(stage.at(gun).x()).isBetween(19.0, 20.0);
    }

    @Test
    void aWallThatRisesBetweenThemEndsTheAttackAtOnce() {
        AgentId archer = stage.one(ARCHER, 20, 20, Order.engage(Quarry.agent(holder(25, 20)), BY_KIND));
        stage.runUntil(2, () -> simulation.isInRange(archer));

        stage.terrain.fill(new Rect(23, 17, 24, 23), Cell.WALL);

        assertThat(simulation.isInRange(archer)).isFalse();
        stage.step();
        assertThat(simulation.status(archer)).isEqualTo(Status.MOVING);
        stage.runUntil(6, () -> simulation.isInRange(archer));
    }

    @Test
    void archersWalkRoundAHouseToTheBankAndNotToTheFord() {
        stage.terrain.fill(new Rect(55, 0, 58, 90), WATER);
        stage.terrain.fill(new Rect(30, 10, 34, 30), Cell.WALL);
        List<AgentId> archers =
                stage.block(ARCHER, 0, 10, 20, 2, 4, Order.engage(Quarry.agent(holder(59, 20)), BY_KIND));

        stage.runUntil(25, () -> archers.stream().allMatch(simulation::isInRange));

        assertThat(stage.at(archers)).allSatisfy(place -> assertThat(place.x()).isLessThan(55));
    }

    @Test
    void anArcherShootsDownFromTheEdgeOfItsDeckAndNotThroughIt() {
        stage.terrain.add(Solid.box(new Vec3(20, 10, 2.7), new Vec3(40, 30, 3)));
        stage.terrain.add(Solid.ramp(new Vec3(10, 10, 0), new Vec3(20, 13, 3), 0));
        AgentId under = holder(36, 20);
        AgentId beside = holder(43, 26);
        AgentId archer = simulation.spawn(ARCHER, 0, new Vec3(35, 21, 3));

        simulation.order(archer, Order.engage(Quarry.agent(beside), BY_KIND));
        stage.runUntil(5, () -> simulation.isInRange(archer));
        assertThat(simulation.position(archer).z()).isEqualTo(3);

        simulation.order(archer, Order.engage(Quarry.agent(under), BY_KIND));
        stage.runUntil(40, () -> simulation.isInRange(archer));
        assertThat(simulation.position(archer).z()).isLessThan(2);
    }

    @Test
    void ofTwoEnemiesInRangeItTakesTheOneThatItCanHit() {
        stage.terrain.fill(new Rect(22, 15, 23, 25), Cell.WALL);
        holder(23.5, 20);
        AgentId open = holder(15, 20);
        AgentId archer = stage.one(ARCHER, 21, 20, Order.engage(Quarry.NEAREST_ENEMY, BY_KIND));

        stage.step();

        assertThat(simulation.target(archer)).contains(open);
        assertThat(simulation.isInRange(archer)).isTrue();
    }

    @Test
    void aPointInsideABuildingStandsForThatBuilding() {
        stage.terrain.fill(new Rect(30, 18, 34, 22), Cell.WALL);
        AgentId attacker = stage.one(SOLDIER, 20, 20, Order.engage(Quarry.point(new Vec3(32, 20, 0)), 3));

        stage.runUntil(6, () -> simulation.isInRange(attacker));
    }

    @Test
    void archersInAPassLetEverybodyThroughWhoHasAPlace() {
        stage.terrain.fill(new Rect(25, 0, 45, 17), Cell.WALL);
        stage.terrain.fill(new Rect(25, 23, 45, 100), Cell.WALL);
        IntStream.range(0, 7).forEach(file -> holder(44, 17.45 + 0.85 * file));
        Order attack = Order.attackMove(Destination.point(70, 20), BY_KIND.withSight(10));
        List<AgentId> archers = stage.block(ARCHER, 0, 18, 20, 4, 5, attack);
        List<AgentId> swordsmen = stage.block(SWORDSMAN, 0, 5, 20, 2, 5, attack);

        stage.run(50);

        stage.assertComesToPerfectRest();
        assertThat(archers.stream().filter(simulation::isInRange)).hasSizeGreaterThanOrEqualTo(19);
        assertThat(swordsmen.stream().filter(simulation::isInRange)).hasSizeGreaterThanOrEqualTo(5);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.3, 6})
    void anAttackerKeepsPaceWithOneStatusAndOneEventThroughStopsAndTurns(double range) {
        AgentId prey = holder(20, 20);
        AgentId hunter = stage.one(Kind.of(0.4, 3), 10, 20, Order.engage(Quarry.agent(prey), range));
        stage.runUntil(5, () -> simulation.isInRange(hunter));
        stage.run(1);
        int[] ticksInRange = {0};

        for (Vec2 goal : List.of(new Vec2(40, 20), new Vec2(50, 40), new Vec2(45, 60))) {
            simulation.order(prey, Order.moveTo(goal.x(), goal.y()));
            for (int tick = 0; tick < 400; tick++) {
                stage.step();
                assertThat(simulation.status(hunter)).isEqualTo(Status.HOLDING);
                ticksInRange[0] += simulation.isInRange(hunter) ? 1 : 0;
            }
        }

        assertThat(ticksInRange[0]).isGreaterThan(1140);
        assertThat(stage.count(EventType.IN_RANGE)).isEqualTo(1);
        assertThat(simulation.count(Status.HOLDING)).isEqualTo(1);
    }

    @Test
    void aPackOfArchersStaysInRangeOfOneThatWalksAway() {
        AgentId prey = holder(16, 20);
        simulation.order(prey, Order.moveTo(58, 20));
        List<AgentId> pack = stage.block(Kind.of(0.4, 3), 0, 7, 18, 2, 4, Order.engage(Quarry.agent(prey), 5));
        stage.run(12);

        for (int tick = 0; tick < 200; tick++) {
            stage.step();
            assertThat(pack).allMatch(simulation::isInRange);
        }
    }

    @Test
    void aFlyerGoesUnderABridgeToHitOneThatSheltersThere() {
        stage.terrain.add(Solid.box(new Vec3(31, 0, 3), new Vec3(39, 40, 3.4)));
        AgentId prey = holder(35, 20);
        AgentId hawk = simulation.spawn(Kind.of(0.4, 4).withLocomotion(Locomotion.FLYER), 0, new Vec3(15, 20, 6));
        simulation.order(hawk, Order.engage(Quarry.agent(prey), 2));

        stage.runUntil(15, () -> simulation.isInRange(hawk));

        assertThat(simulation.position(hawk).z()).isLessThan(3);
    }

    @Test
    void flyersGetInRangeOfABuildingWhereverItStands() {
        for (int seed = 0; seed < 40; seed++) {
            Rng random = new Rng(seed);
            Vec3 corner = new Vec3(25 + 10 * random.nextDouble(), 12 + 8 * random.nextDouble(), 0);
            Vec3 opposite = corner.plus(new Vec3(6, 6, 2 + 7 * random.nextDouble()));
            Simulation raid = new Simulation(new Terrain(60, 40));
            raid.terrain().add(Solid.box(corner, opposite));
            for (int flyer = 0; flyer < 10; flyer++) {
                Vec3 start = new Vec3(2 + 15 * random.nextDouble(), 2 + 3.5 * flyer, 1 + 9 * random.nextDouble());
                raid.spawn(Kind.of(0.4, 4).withLocomotion(Locomotion.FLYER), 0, start);
            }
            Rect outline = new Rect(corner.x(), corner.y(), opposite.x(), opposite.y());
            raid.order(raid.agents(), Order.engage(Quarry.area(outline), 0.3));

            for (int tick = 0; tick < 1800 && raid.count(Status.HOLDING) < 10; tick++) {
                raid.step(1.0 / 30);
            }

            assertThat(raid.agents()).as("seed %d", seed).allMatch(raid::isInRange);
        }
    }

    @Test
    void aVehicleThatTouchesAFriendInRangeDrivesRoundIt() {
        stage.terrain.add(Solid.box(new Vec3(30, 16, 0), new Vec3(38, 24, 4)));
        Kind tank = Kind.of(0.44, 4).withLocomotion(Locomotion.VEHICLE);
        Order attack = Order.engage(Quarry.area(new Rect(30, 16, 38, 24)), 0.34);

        for (int bearing = 95; bearing < 180; bearing += 5) {
            Vec2 way = new Vec2(1, 0).rotated(bearing);
            List<AgentId> file = Stream.of(0.7, 1.571)
                    .map(distance -> new Vec2(30, 24).plus(way.times(distance)))
                    .map(place -> stage.one(tank, place.x(), place.y(), attack))
                    .toList();
            stage.runUntil(6, () -> file.stream().allMatch(simulation::isInRange));
            file.forEach(simulation::remove);
        }
    }

    @Test
    void aTargetThatChangesSidesIsOutOfRangeAtOnce() {
        AgentId enemy = holder(20, 20);
        AgentId archer = stage.one(ARCHER, 17, 20, Order.engage(Quarry.NEAREST_ENEMY, BY_KIND));
        stage.runUntil(1, () -> simulation.isInRange(archer));

        simulation.edits().setTeam(enemy, 0);

        assertThat(simulation.isInRange(archer)).isFalse();
    }

    @Test
    void aFlyerKeepsPaceToo() {
        AgentId prey = holder(20, 20);
        AgentId hawk = simulation.spawn(Kind.of(0.4, 5).withLocomotion(Locomotion.FLYER), 0, new Vec3(10, 20, 4));
        simulation.order(hawk, Order.engage(Quarry.agent(prey), 1));
        stage.runUntil(8, () -> simulation.isInRange(hawk));

        simulation.order(prey, Order.moveTo(60, 20));
        for (int tick = 0; tick < 400; tick++) {
            stage.step();
            assertThat(simulation.status(hawk)).isEqualTo(Status.HOLDING);
        }
    }

    @Test
    void aHordeThatHasCaughtAPlayerFollowsAsSoonAsHeRuns() {
        Simulation large = new Simulation(new Terrain(200, 60));
        AgentId player = large.spawn(Kind.of(0.4, 5), 1, 42, 30);
        large.order(large.spawn(SOLDIER, 0, 600, new Rect(10, 15, 40, 45)), Order.engage(Quarry.agent(player), 0.3));
        IntStream.range(0, 300).forEach(tick -> large.step(1.0 / 30));
        assertThat(large.count(Status.BLOCKED)).isGreaterThan(100);

        large.edits().teleport(player, new Vec3(50, 30, 0));
        large.order(player, Order.moveTo(190, 30));
        IntStream.range(0, 60).forEach(tick -> large.step(1.0 / 30));

        assertThat(large.count(Status.BLOCKED)).isZero();
    }

    @Test
    void attackersFillEverySideOfALargeBuilding() {
        Rect hall = new Rect(40, 30, 56, 46);
        stage.terrain.fill(hall, Cell.WALL);
        List<AgentId> army = stage.block(SWORDSMAN, 0, 20, 38, 7, 8, Order.engage(Quarry.area(hall), BY_KIND));

        stage.runUntil(70, () -> army.stream().allMatch(simulation::isInRange));

        assertThat(stage.at(army)).anySatisfy(place -> assertThat(place.x()).isGreaterThan(56));
        stage.assertComesToPerfectRest();
    }

    @Test
    void aSolidIsAttackedAtItsOwnOutlineAndIsLostWhenItFalls() {
        Solid tower = Solid.pillar(new Vec3(40, 20, 0), 3, 8);
        stage.terrain.add(tower);
        List<AgentId> army = stage.block(SWORDSMAN, 0, 20, 20, 3, 5, Order.engage(Quarry.solid(tower), BY_KIND));
        stage.runUntil(30, () -> army.stream().allMatch(simulation::isInRange));
        assertThat(stage.at(army))
                .allSatisfy(
                        place -> assertThat(place.distanceTo(new Vec2(40, 20))).isBetween(3.39, 3.71));

        stage.terrain.remove(tower);
        stage.step();

        assertThat(stage.count(EventType.TARGET_LOST)).isEqualTo(15);
        assertThat(simulation.count(Status.IDLE)).isEqualTo(15);
    }

    @Test
    void aSetOfCellsIsAttackedInItsInnerCorner() {
        Destination cells = Destination.cells(stage.terrain, 30, 20, 31, 20, 32, 20, 32, 21, 32, 22);
        stage.terrain.fill(new Rect(30, 20, 33, 21), Cell.WALL);
        stage.terrain.fill(new Rect(32, 20, 33, 23), Cell.WALL);
        AgentId attacker = stage.one(SWORDSMAN, 30.3, 22.4, Order.engage(Quarry.place(cells), BY_KIND));

        stage.runUntil(5, () -> simulation.isInRange(attacker));

        assertThat(stage.at(attacker).y()).isBetween(21.39, 21.71);
    }

    @Test
    void workersDockAtTheSideThatTheyComeFromAndGoOn() {
        Rect mill = new Rect(40, 40, 46, 46);
        stage.terrain.fill(mill, Cell.WALL);
        for (Vec2 start : List.of(new Vec2(30, 43), new Vec2(56, 42), new Vec2(44, 55))) {
            AgentId worker = stage.one(SOLDIER, start.x(), start.y(), Order.follow(Quarry.area(mill), 0.2));
            stage.runUntil(8, () -> simulation.status(worker) == Status.ARRIVED);
            assertThat(stage.at(worker).distanceTo(start)).isBetween(8.3, 9.7);

            simulation.queue(worker, Order.moveTo(start.x(), start.y()));
            stage.run(7);
            assertThat(stage.at(worker).distanceTo(start)).isLessThan(0.2);
        }
    }

    @Test
    void aFollowerDoesNotArriveOnTheOtherSideOfAWall() {
        stage.terrain.fill(new Rect(25, 0, 26, 26), Cell.WALL);
        AgentId leader = simulation.spawn(SOLDIER, 0, 26.5, 20);
        AgentId follower = stage.one(SOLDIER, 24.4, 20, Order.follow(Quarry.agent(leader), 2));

        stage.runUntil(15, () -> simulation.status(follower) == Status.ARRIVED);

        assertThat(stage.at(follower).x()).isGreaterThan(26);
    }

    private AgentId holder(double x, double y) {
        AgentId enemy = simulation.spawn(SOLDIER, 1, x, y);
        simulation.order(enemy, Order.HOLD);
        return enemy;
    }
}
