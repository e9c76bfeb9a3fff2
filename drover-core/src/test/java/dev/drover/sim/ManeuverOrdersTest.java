package dev.drover.sim;

import static org.assertj.core.api.Assertions.assertThat;

import dev.drover.Allocations;
import dev.drover.body.AgentId;
import dev.drover.body.Kind;
import dev.drover.body.Locomotion;
import dev.drover.body.Status;
import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.maneuver.ApproachOption;
import dev.drover.maneuver.ManeuverSettings;
import dev.drover.projectile.Hitbox;
import dev.drover.projectile.Shot;
import dev.drover.projectile.Weapon;
import dev.drover.state.Rng;
import dev.drover.world.Cell;
import dev.drover.world.Hit;
import dev.drover.world.Mask;
import dev.drover.world.Shape;
import dev.drover.world.Solid;
import dev.drover.world.Terrain;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import org.junit.jupiter.api.Test;

/** Maneuvers and shots inside a simulation. */
class ManeuverOrdersTest {
    private static final double DT = 1.0 / 30;
    private static final ManeuverSettings PLAIN = ManeuverSettings.DEFAULTS;
    private static final Kind WALKER = Kind.of(0.4, 4);
    private static final Kind FLYER = Kind.of(0.5, 4).withLocomotion(Locomotion.FLYER);

    @Test
    void amongRandomSolidsNobodyIsInsideOneOrHiddenWhileSeenAndNoShotPassesAWall() {
        int hidden = 0;
        int blockedShots = 0;
        Hit hit = new Hit();
        for (int seed = 0; seed < 25; seed++) {
            Rng random = new Rng(seed);
            Simulation simulation = skirmish(random, 1);
            Terrain terrain = simulation.terrain();
            AgentId hunter = simulation.agents().get(0);
            for (int tick = 0; tick < 240; tick++) {
                simulation.fire(hunter, Weapon.straight(300).withSpread(1), Quarry.NEAREST_ENEMY);
                List<Shot> shots = simulation.shots();
                List<Vec3> starts = shots.stream().map(Shot::position).toList();
                simulation.step(DT);
                for (int index = 0; index < shots.size(); index++) {
                    assertThat(terrain.raycast(
                                            starts.get(index), shots.get(index).position(), Mask.SHOTS, hit)
                                    && !hit.startedInside())
                            .isFalse();
                    blockedShots += shots.get(index).outcome() == Shot.Outcome.BLOCKED ? 1 : 0;
                }
                for (AgentId agent : simulation.agents()) {
                    Kind kind = simulation.kind(agent);
                    // A ground body's feet may be within a step or on a ramp, so its waist is what must be free.
                    Vec3 middle = simulation.position(agent).plus(new Vec3(0, 0, kind.centerHeight()));
                    Shape shape = kind.shape().isSphere() ? kind.shape() : Shape.cylinder(0.99 * kind.radius(), 0.01);
                    assertThat(terrain.sweep(shape, middle, middle, Mask.MOVEMENT, hit))
                            .as("seed %d: %s is inside", seed, agent)
                            .isFalse();
                    if (simulation.status(agent) == Status.HIDDEN) {
                        hidden++;
                        assertThat(terrain.raycast(eye(simulation, hunter), eye(simulation, agent), Mask.SIGHT, hit))
                                .as("seed %d", seed)
                                .isTrue();
                    }
                }
            }
        }
        assertThat(hidden).isGreaterThan(5000);
        assertThat(blockedShots).isGreaterThan(500);
    }

    @Test
    void aSceneAtScale32GivesTheScaledTrace() {
        Simulation small = skirmish(new Rng(3), 1);
        Simulation large = skirmish(new Rng(3), 32);
        for (int tick = 0; tick < 300; tick++) {
            small.step(DT);
            large.step(DT);
            for (AgentId agent : small.agents()) {
                assertThat(large.position(agent))
                        .as("tick %d", tick)
                        .isEqualTo(small.position(agent).times(32));
                assertThat(large.status(agent)).isEqualTo(small.status(agent));
            }
        }
    }

    @Test
    void thoseWhoFleeStayMembersOfTheCrowd() {
        Simulation simulation = new Simulation(new Terrain(200, 200));
        List<AgentId> herd = simulation.spawn(WALKER, 0, 150, new Rect(90, 90, 104, 104));
        simulation.order(herd, Order.retreat(PLAIN.withPoint(88, 97)));
        assertThat(nearestPair(simulation, herd, 150)).isGreaterThan(0.9 * 0.8);
        assertThat(herd).allMatch(agent -> simulation.position(agent).distanceTo(new Vec3(88, 97, 0)) > 8);
    }

    @Test
    void aRoomfulThatFleesQueuesAtTheDoorAndAllGetOut() {
        Terrain terrain = new Terrain(100, 100);
        terrain.fill(new Rect(39, 39, 51, 51), Cell.WALL);
        terrain.fill(new Rect(40, 40, 50, 50), Cell.OPEN);
        terrain.fill(new Rect(44, 39, 46, 40), Cell.OPEN);
        Simulation simulation = new Simulation(terrain);
        List<AgentId> roomful = simulation.spawn(WALKER, 0, 80, new Rect(41, 41, 49, 49));
        simulation.order(roomful, Order.retreat(PLAIN.withPoint(49, 49)));
        nearestPair(simulation, List.of(), 1200);
        assertThat(roomful).allMatch(agent -> simulation.position(agent).y() < 39);
    }

    @Test
    void aTickWithoutASearchAllocatesNothing() {
        Terrain terrain = new Terrain(60, 60);
        terrain.fill(new Rect(20, 0, 21, 20), Cell.WALL);
        Simulation simulation = new Simulation(terrain);
        Quarry wolves = Quarry.nearestOf(simulation.spawn(WALKER, 1, 5, new Rect(25, 2, 30, 10)));
        simulation.order(
                simulation.spawn(WALKER, 0, 5, new Rect(10, 2, 15, 10)),
                Order.retreat(PLAIN.withCoverRange(4), wolves));
        simulation.order(
                simulation.spawn(FLYER, 0, 5, new Rect(2, 30, 6, 40), 4), Order.approach(PLAIN.withPoint(58, 35)));
        simulation.order(simulation.spawn(WALKER, 0, 2, 50), Order.approach(PLAIN.withPoint(58, 50)));
        simulation.order(simulation.spawn(FLYER, 0, new Vec3(2, 55, 4)), Order.moveTo(58, 55));
        nearestPair(simulation, List.of(), 60);
        assertThat(Allocations.of(() -> {
                    for (int tick = 0; tick < 50; tick++) {
                        simulation.step(DT);
                    }
                }))
                .isZero();
        assertThat(simulation.count(Status.HIDDEN)).isEqualTo(5);
    }

    @Test
    void flyersKeepApartHeadOnAndAllArriveAtOnePoint() {
        Simulation simulation = new Simulation(new Terrain(60, 30));
        List<AgentId> east = simulation.spawn(FLYER, 0, 15, new Rect(2, 10, 10, 20), 5);
        List<AgentId> west = simulation.spawn(FLYER, 0, 15, new Rect(50, 10, 58, 20), 5);
        simulation.order(east, Order.approach(PLAIN.withPoint(new Vec3(50, 15, 5))));
        simulation.order(west, Order.moveTo(10, 15));
        assertThat(nearestPair(simulation, simulation.agents(), 900)).isGreaterThan(0.95);
        assertThat(simulation.count(Status.ARRIVED)).isEqualTo(30);
    }

    @Test
    void walkersThatApproachPassEachOtherAndAHolder() {
        Simulation simulation = new Simulation(new Terrain(40, 20));
        simulation.order(simulation.spawn(WALKER, 1, 12, 10), Order.HOLD);
        simulation.order(simulation.spawn(WALKER, 0, 5, 10), Order.approach(PLAIN.withPoint(35, 10)));
        simulation.order(simulation.spawn(WALKER, 0, 35, 10), Order.approach(PLAIN.withPoint(5, 10)));
        assertThat(nearestPair(simulation, simulation.agents(), 300)).isGreaterThan(0.75);
        assertThat(simulation.count(Status.ARRIVED)).isEqualTo(2);
    }

    @Test
    void aWalkerThatIsToldToFlyLandsAndMarchesOn() {
        Simulation simulation = new Simulation(new Terrain(40, 20));
        AgentId agent = simulation.spawn(WALKER, 0, 5, 10);
        simulation.order(
                agent, Order.approach(PLAIN.withPoint(new Vec3(9, 10, 6)).withApproachOptions(ApproachOption.FLY)));
        nearestPair(simulation, List.of(), 120);
        assertThat(simulation.position(agent).distanceTo(new Vec3(9, 10, 6))).isLessThan(0.5);
        simulation.order(agent, Order.moveTo(20, 10));
        nearestPair(simulation, List.of(), 180);
        assertThat(simulation.position(agent).distanceTo(new Vec3(20, 10, 0))).isLessThan(0.5);
    }

    @Test
    void theNearestEnemyAndTheVictimOfAShotAreThoseThatAScanFinds() {
        Rng random = new Rng(1);
        Simulation simulation = new Simulation(new Terrain(100, 100));
        for (int team = 0; team < 4; team++) {
            simulation.spawn(
                    team == 3 ? FLYER : WALKER, team, 100, new Rect(20 * team, 0, 20 * team + 40, 20 + 25 * team), 1.5);
        }
        simulation.setHostile(0, 1, false);
        for (AgentId agent : simulation.agents()) {
            Vec3 at = simulation.position(agent);
            assertThat(simulation.queries().nearestEnemy(agent, Double.POSITIVE_INFINITY))
                    .isEqualTo(simulation.agents().stream()
                            .filter(other -> simulation.areHostile(simulation.team(agent), simulation.team(other)))
                            .min(Comparator.comparing(
                                    other -> simulation.position(other).distanceTo(at))));
        }
        for (int round = 0; round < 200; round++) {
            Vec3 from = new Vec3(random.nextDouble(0, 100), random.nextDouble(0, 100), 1.4);
            Vec2 way = new Vec2(200, 0).rotated(random.nextDouble(0, 360));
            simulation.fire(Weapon.hitscan(200).hittingEveryone(), from, new Vec3(way.x(), way.y(), 0), 0);
            simulation.step(DT);
            ToDoubleFunction<AgentId> entry = agent -> {
                Vec3 offset = from.minus(simulation.position(agent));
                return Hitbox.entry(simulation.kind(agent), 0, offset.x(), offset.y(), offset.z(), way.x(), way.y(), 0);
            };
            Optional<AgentId> first = simulation.agents().stream()
                    .filter(agent -> entry.applyAsDouble(agent) <= 1)
                    .min(Comparator.comparingDouble(entry));
            Events events = simulation.events();
            assertThat(events.next() ? events.agent() : null).isEqualTo(first.orElse(null));
        }
    }

    private static Vec3 eye(Simulation simulation, AgentId agent) {
        return simulation
                .position(agent)
                .plus(new Vec3(0, 0, simulation.kind(agent).eyeHeight()));
    }

    private static double nearestPair(Simulation simulation, List<AgentId> agents, int ticks) {
        double nearest = Double.POSITIVE_INFINITY;
        for (int tick = 0; tick < ticks; tick++) {
            simulation.step(DT);
            List<Vec3> places = agents.stream().map(simulation::position).toList();
            for (int one = 0; one < places.size(); one++) {
                for (int other = 0; other < one; other++) {
                    nearest = Math.min(nearest, places.get(one).distanceTo(places.get(other)));
                }
            }
        }
        return nearest;
    }

    /** A hunter, which is the first agent, goes after walkers, vehicles and flyers that take cover. */
    private static Simulation skirmish(Rng random, double scale) {
        Terrain terrain = new Terrain(40, 40, scale);
        Supplier<Vec3> anywhere = () -> new Vec3(random.nextDouble(2, 38), random.nextDouble(2, 38), 0).times(scale);
        for (int solid = 0; solid < 25; solid++) {
            Vec3 min = anywhere.get().plus(new Vec3(0, 0, solid % 5 == 0 ? 3 * scale : 0));
            Vec3 size = new Vec3(random.nextDouble(0.1, 4), random.nextDouble(0.1, 4), random.nextDouble(1, 6))
                    .times(scale);
            terrain.add(
                    solid % 3 == 0
                            ? Solid.pillar(min, size.x() / 2, size.z())
                            : Solid.box(min, min.plus(size)).rotated(random.nextDouble(0, 90)));
        }
        Simulation simulation = new Simulation(terrain);
        Kind walker = Kind.of(0.4 * scale, 4 * scale);
        AgentId hunter = simulation.spawn(Kind.of(0.4 * scale, 2 * scale), 1, anywhere.get());
        simulation.order(hunter, Order.approach(PLAIN, Quarry.NEAREST_ENEMY));
        ManeuverSettings hiding = PLAIN.withCoverRange(6 * scale).withVerticalCoverRange(5 * scale);
        for (int agent = 0; agent < 12; agent++) {
            AgentId hider = simulation.spawn(
                    walker.withLocomotion(List.of(Locomotion.WALKER, Locomotion.VEHICLE, Locomotion.FLYER)
                            .get(agent % 3)),
                    0,
                    anywhere.get().plus(new Vec3(0, 0, agent % 3 == 2 ? 4 * scale : 0)));
            simulation.order(hider, Order.retreat(hiding.withProbeRange(agent % 2 * 3 * scale), Quarry.agent(hunter)));
        }
        return simulation;
    }
}
