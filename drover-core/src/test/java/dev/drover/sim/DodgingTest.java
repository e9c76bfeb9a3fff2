package dev.drover.sim;

import static org.assertj.core.api.Assertions.assertThat;

import dev.drover.body.AgentId;
import dev.drover.body.Dodging;
import dev.drover.body.Kind;
import dev.drover.body.Locomotion;
import dev.drover.body.Status;
import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.maneuver.Hazard;
import dev.drover.nav.Destination;
import dev.drover.nav.InfluenceLayer;
import dev.drover.projectile.Shot;
import dev.drover.projectile.Weapon;
import dev.drover.rail.Rail;
import dev.drover.rail.RunnerSettings;
import dev.drover.state.Rng;
import dev.drover.world.Cell;
import dev.drover.world.Mask;
import dev.drover.world.Solid;
import dev.drover.world.Space;
import dev.drover.world.Terrain;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class DodgingTest {
    private static final Kind MAN = Kind.of(0.35, 3.5).withHeight(1.8);
    private static final Vec3 GOAL = new Vec3(55, 20, 0);

    enum Sort {
        WALKER,
        WALKER_IN_OWN_SPACE,
        FLYER,
        VEHICLE,
        VEHICLE_IN_OWN_SPACE,
        RUNNER
    }

    private final Terrain terrain = new Terrain(60, 40);
    private Simulation simulation;
    private AgentId agent;

    @ParameterizedTest
    @EnumSource(Sort.class)
    void aDodgerIsHitByUnderAFifthOfTheSlowShotsAndStillArrives(Sort sort) {
        int plain = IntStream.range(0, 6)
                .map(seed -> hitsOnTheWay(sort, Dodging.NONE, seed))
                .sum();
        int dodging = IntStream.range(0, 6)
                .map(seed -> hitsOnTheWay(sort, Dodging.ALL, seed))
                .sum();

        assertThat(plain).isGreaterThan(30);
        assertThat(dodging).as("of %d", plain).isLessThan(plain / 5);
    }

    @ParameterizedTest
    @EnumSource(value = Sort.class, names = "RUNNER", mode = EnumSource.Mode.EXCLUDE)
    void aDodgerGoesRoundTheHazardsOnItsWay(Sort sort) {
        for (int seed = 0; seed < 15; seed++) {
            Rng random = new Rng(seed);
            start(sort, Dodging.ALL);
            List<Hazard> hazards = Stream.generate(() -> new Hazard(
                            new Vec3(random.nextDouble(15, 45), random.nextDouble(16, 24), 1),
                            random.nextDouble(1.5, 4),
                            1))
                    .limit(3)
                    .toList();
            hazards.forEach(simulation::addHazard);

            for (int tick = 0; simulation.status(agent) != Status.ARRIVED; tick++) {
                simulation.step(1.0 / 30);
                assertThat(tick)
                        .as("seed %d at %s", seed, simulation.position(agent))
                        .isLessThan(1500);
                assertThat(hazards).as("seed %d", seed).allMatch(hazard -> depthIn(hazard) < 0);
            }
        }
    }

    @ParameterizedTest
    @EnumSource(Sort.class)
    void aDodgerWaitsAsBlockedAtAHazardThatPlugsItsWayAndGoesOnWhenThatEnds(Sort sort) {
        terrain.fill(new Rect(0, 0, 60, 18), Cell.WALL);
        terrain.fill(new Rect(0, 22, 60, 40), Cell.WALL);
        start(sort, Dodging.ALL);
        Hazard fire = new Hazard(new Vec3(30, 20, 1), 5, 1);
        simulation.addHazard(fire);

        List<EventType> waiting = run(40);
        assertThat(simulation.status(agent)).isEqualTo(Status.BLOCKED);
        assertThat(simulation.count(Status.BLOCKED)).isEqualTo(1);
        assertThat(depthIn(fire)).isBetween(-4.0, 0.0);
        assertThat(waiting).containsOnlyOnce(EventType.BLOCKED);

        simulation.removeHazard(fire);
        assertThat(run(15)).containsExactly(EventType.RESUMED, EventType.ARRIVED);
    }

    @Test
    void oneWhoHasArrivedLeavesAHazardOnItsPlaceAndComesBackAfterwards() {
        start(Sort.WALKER, Dodging.ALL);
        run(20);
        Hazard fire = new Hazard(GOAL, 3, 1);
        simulation.addHazard(fire);
        run(5);
        assertThat(depthIn(fire)).isNegative();
        assertThat(simulation.status(agent)).isEqualTo(Status.BLOCKED);
        assertThat(run(5)).isEmpty();

        simulation.removeHazard(fire);
        run(5);
        assertThat(simulation.status(agent)).isEqualTo(Status.ARRIVED);
        assertThat(simulation.position(agent).distanceTo(GOAL)).isLessThan(0.5);
    }

    @Test
    void oneWhoHoldsGetsAwayFromAGrenadeButIgnoresAShotThatAWallWillStop() {
        terrain.add(Solid.box(new Vec3(7, 17, 0), new Vec3(7.5, 23, 3)));
        start(Sort.WALKER, Dodging.ALL);
        simulation.order(agent, Order.HOLD);
        simulation.fire(Weapon.straight(8), new Vec3(20, 20, 1), Quarry.agent(agent), 1);
        assertThat(run(3)).isEmpty();

        simulation.fire(
                Weapon.ballistic(12, 10).withFuse(2.5).withBlast(3), new Vec3(5, 30, 1.5), Quarry.agent(agent), 1);
        assertThat(run(3)).contains(EventType.DODGED).doesNotContain(EventType.HIT);
        assertThat(simulation.status(agent)).isEqualTo(Status.HOLDING);
    }

    @Test
    void oneWhoIsShutInByAHazardRunsThroughIt() {
        terrain.fill(new Rect(0, 0, 20, 40), Cell.WALL);
        terrain.fill(new Rect(3, 19, 20, 21), Cell.OPEN);
        start(Sort.WALKER, Dodging.ALL);
        simulation.addHazard(new Hazard(new Vec3(6, 20, 0), 4, 1));

        assertThat(run(20)).endsWith(EventType.ARRIVED);
    }

    @Test
    void aMoveThatAvoidsALayerGoesRoundAHazardToo() {
        for (int x = 15; x < 45; x += 2) {
            start(Sort.WALKER, Dodging.ALL);
            simulation.influence().add(0, "mines", InfluenceLayer.own());
            simulation.addHazard(new Hazard(new Vec3(x, 20, 0), 3, 1));
            simulation.order(agent, Order.moveAvoiding(Destination.point(GOAL.x(), GOAL.y()), "mines", 10));

            assertThat(run(20)).as("at %d", x).endsWith(EventType.ARRIVED).doesNotContain(EventType.BLOCKED);
        }
    }

    @ParameterizedTest
    @EnumSource(
            value = Sort.class,
            names = {"WALKER", "WALKER_IN_OWN_SPACE", "FLYER"})
    void oneWhoHasArrivedDoesNotStepBackIntoTheShot(Sort sort) {
        start(sort, Dodging.ALL);
        run(20);
        for (int shot = 0; shot < 8; shot++) {
            simulation.fire(Weapon.straight(14).withLead(true), new Vec3(45, 14 + shot, 1), Quarry.agent(agent), 1);
            assertThat(run(2)).contains(EventType.DODGED).doesNotContain(EventType.HIT);
        }
        assertThat(simulation.status(agent)).isEqualTo(Status.ARRIVED);
    }

    @ParameterizedTest
    @EnumSource(value = Locomotion.class, names = "RUNNER", mode = EnumSource.Mode.EXCLUDE)
    void aGroupIsNotCaughtInTheNotchesBetweenHazards(Locomotion locomotion) {
        for (int seed = 0; seed < 12; seed++) {
            Rng random = new Rng(seed);
            simulation = new Simulation(terrain);
            List<AgentId> group = IntStream.range(0, 6)
                    .mapToObj(index -> simulation.spawn(
                            Kind.of(0.9, 5).withLocomotion(locomotion), 0, 4 + index % 2 * 2.5, 16 + index * 1.5))
                    .toList();
            group.forEach(member -> simulation.edits().setDodging(member, Dodging.ALL));
            for (int hazard = 0; hazard < 3; hazard++) {
                simulation.addHazard(new Hazard(
                        new Vec3(random.nextDouble(20, 36), random.nextDouble(14, 26), 0), random.nextDouble(2, 5), 1));
            }
            simulation.order(group, Order.moveTo(GOAL.x(), GOAL.y()));
            run(50);

            assertThat(simulation.count(Status.ARRIVED)).as("seed %d", seed).isEqualTo(6);
        }
    }

    @Test
    void aShotThatWillNotReachTheGoalIsDodgedOnTheWayThere() {
        terrain.add(Solid.box(new Vec3(54, 18, 0), new Vec3(54.2, 22, 3)).blocking(Mask.SHOTS));
        start(Sort.WALKER, new Dodging(true, false, 0));
        while (simulation.position(agent).x() < 50.5) {
            simulation.step(1.0 / 30);
        }
        simulation.fire(Weapon.straight(20), new Vec3(40, 20, 1), Quarry.agent(agent), 1);

        assertThat(run(4)).contains(EventType.DODGED, EventType.ARRIVED).doesNotContain(EventType.HIT);
    }

    /** Turrets on both sides lead their shots, which fly for about a second and a half. */
    private int hitsOnTheWay(Sort sort, Dodging dodging, int seed) {
        start(sort, dodging);
        Rng random = new Rng(seed);
        int hits = 0;
        for (int tick = 1; simulation.status(agent) != Status.ARRIVED; tick++) {
            assertThat(tick).as("seed %d", seed).isLessThan(1200);
            if (tick % 30 == 0) {
                Vec2 away = new Vec2(15, 0).rotated((1 - 2 * random.nextInt(2)) * random.nextDouble(40, 140));
                Vec3 turret = simulation.position(agent).plus(new Vec3(away.x(), away.y(), 1));
                simulation.fire(Weapon.straight(10).withLead(true), turret, Quarry.agent(agent), 1);
            }
            simulation.step(1.0 / 30);
            hits += (int) simulation.endedShots().stream()
                    .filter(shot -> shot.outcome() == Shot.Outcome.HIT)
                    .count();
        }
        return hits;
    }

    private void start(Sort sort, Dodging dodging) {
        Space own = (shape, x, y, z, dx, dy, dz, mask, hit) -> terrain.sweep(shape, x, y, z, dx, dy, dz, mask, hit);
        simulation = new Simulation(sort.name().endsWith("OWN_SPACE") ? own : terrain);
        Vec3 start = new Vec3(5, 20, sort == Sort.FLYER ? 1 : 0);
        agent = switch (sort) {
            case WALKER, WALKER_IN_OWN_SPACE -> simulation.spawn(MAN, 0, start);
            case FLYER -> simulation.spawn(MAN.withLocomotion(Locomotion.FLYER), 0, start);
            case VEHICLE, VEHICLE_IN_OWN_SPACE -> simulation.spawn(MAN.withLocomotion(Locomotion.VEHICLE), 0, start);
            case RUNNER ->
                simulation.spawn(
                        RunnerSettings.DEFAULTS,
                        0,
                        Rail.through(List.of(start.minus(new Vec3(4, 0, 0)), GOAL), false),
                        start);
        };
        simulation.edits().setDodging(agent, dodging);
        simulation.order(agent, Order.moveTo(GOAL.x(), GOAL.y()));
    }

    private double depthIn(Hazard hazard) {
        Vec3 center = simulation
                .position(agent)
                .plus(new Vec3(0, 0, simulation.kind(agent).centerHeight()));
        return hazard.radius() - center.distanceTo(hazard.center());
    }

    private List<EventType> run(double seconds) {
        List<EventType> all = new ArrayList<>();
        for (int tick = 0; tick < 30 * seconds; tick++) {
            simulation.step(1.0 / 30);
            for (Events events = simulation.events(); events.next(); ) {
                all.add(events.type());
            }
        }
        return all;
    }
}
