package dev.drover.projectile;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.drover.body.Body;
import dev.drover.body.Kind;
import dev.drover.body.Locomotion;
import dev.drover.body.Sighting;
import dev.drover.geometry.Vec3;
import dev.drover.state.Rng;
import dev.drover.world.Hit;
import dev.drover.world.Mask;
import dev.drover.world.Solid;
import dev.drover.world.Terrain;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ShotTest {
    private static final Vec3 GUN = new Vec3(50, 50, 20);
    private static final Kind BALL = Kind.of(0.3, 10).withLocomotion(Locomotion.FLYER);
    private static final double DT = 1.0 / 60;

    private final Terrain terrain = new Terrain(200, 200);

    @Test
    void theSolverGivesBothArcsOrSaysOutOfRange() {
        Ballistics.Arcs arcs = Ballistics.solve(20, 10, 30, 0).orElseThrow();
        assertThat(new double[] {
                    arcs.low().elevation(),
                    arcs.low().seconds(),
                    arcs.high().elevation(),
                    arcs.high().seconds()
                })
                .containsExactly(new double[] {24.295, 1.646, 65.705, 3.646}, within(1e-3));
        assertThat(Ballistics.solve(20, 10, 45, 0)).isEmpty();
        assertThat(Ballistics.solve(20, 10, 0, 15))
                .contains(new Ballistics.Arcs(new Ballistics.Arc(90, 1), new Ballistics.Arc(90, 3)));
        assertThat(Ballistics.solve(20, 10, 0, -25).orElseThrow().low()).isEqualTo(new Ballistics.Arc(-90, 1));
        assertThat(Ballistics.solve(5, 0, 3, 4).orElseThrow().high().seconds()).isEqualTo(1);
    }

    @ParameterizedTest
    @CsvSource({"0, 8, 5", "-20, 0, 1", "-10, 0, 1.5", "12, 0, -1"})
    void theLeadIsTheSoonestMeeting(double velocityX, double velocityY, double seconds) {
        assertThat(Ballistics.interceptTime(new Vec3(30, 0, 0), new Vec3(velocityX, velocityY, 0), 10)
                        .orElse(-1))
                .isCloseTo(seconds, within(1e-9));
    }

    @Test
    void aFastShotStopsAtAThinWallButNotAtABush() {
        terrain.add(Solid.box(new Vec3(55, 0, 0), new Vec3(56, 99, 40)).blocking(Mask.SIGHT));
        terrain.add(Solid.box(new Vec3(60, 0, 0), new Vec3(60.05, 99, 40)).withSurface("tin"));
        for (Weapon weapon : List.of(Weapon.straight(1000), Weapon.ballistic(1000, 10), Weapon.hitscan(100))) {
            Shot shot = fly(new Shot(weapon, GUN, new Vec3(1, 0, 0), 0, null), ball(20, 0));
            assertThat(shot.outcome()).isEqualTo(Shot.Outcome.BLOCKED);
            assertThat(shot.surface()).isEqualTo("tin");
            assertThat(shot.position().x()).isCloseTo(60, within(1e-3));
        }
    }

    @ParameterizedTest
    @CsvSource({"BRAKE, HIT, 1.9", "FLY_STRAIGHT, HIT, 3.8", "ALLOW, EXPIRED, 10"})
    void aHomingShotDoesNotOrbitUnlessItIsAllowedTo(Weapon.Orbit orbit, Shot.Outcome outcome, double seconds) {
        Body target = ball(0, 6);
        Shot shot = new Shot(Weapon.homing(10, 90).withLifetime(10).withOrbit(orbit), GUN, new Vec3(1, 0, 0), 0, null);
        shot.setTarget(target);
        assertThat(fly(shot, target).outcome()).isEqualTo(outcome);
        assertThat(shot.age()).isCloseTo(seconds, within(0.1));
    }

    @Test
    void onlyALeadHitsATargetThatCrosses() {
        for (Weapon weapon : List.of(
                Weapon.straight(20),
                Weapon.straight(5).withAcceleration(20, 30),
                Weapon.ballistic(25, 10),
                Weapon.ballistic(25, 10).withHighArc(true))) {
            for (boolean leads : new boolean[] {true, false}) {
                Body target = ball(30, 0);
                target.setVelocity(0, 5, 0);
                Shot shot = Shot.at(target, weapon.withLead(leads).withLifetime(9), GUN, 0, null, new Rng(1))
                        .orElseThrow();
                assertThat(fly(shot, target).outcome() == Shot.Outcome.HIT).isEqualTo(leads);
            }
        }
    }

    @Test
    void aShotHitsTheFirstBodyThatItsMaskAdmitsAndNeverItsShooter() {
        Body shooter = new Body(Kind.of(0.4, 1), 0, GUN.minus(new Vec3(0, 0, 1)));
        Body friend = new Body(Kind.of(0.4, 1), 0, GUN.plus(new Vec3(5, 0, -1)));
        Body enemy = ball(9, 0);
        Function<Weapon, Object> victim =
                weapon -> fly(new Shot(weapon, GUN, new Vec3(1, 0, 0), 0, shooter), enemy, friend, shooter)
                        .obstacle();
        assertThat(victim.apply(Weapon.hitscan(20))).isEqualTo(enemy);
        assertThat(victim.apply(Weapon.straight(900).hittingEveryone())).isEqualTo(friend);
        assertThat(victim.apply(Weapon.hitscan(20).hitting(7))).isNull();
    }

    @Test
    void aSpreadOverTheTargetAlwaysHitsAndAWiderOneSeldom() {
        Rng random = new Rng(1);
        Function<Weapon, Long> hits = weapon -> Stream.generate(() -> ball(20, 0))
                .limit(100)
                .filter(target ->
                        fly(Shot.at(target, weapon, GUN, 0, null, random).orElseThrow(), target)
                                        .outcome()
                                == Shot.Outcome.HIT)
                .count();
        assertThat(hits.apply(Weapon.hitscan(30).withSpreadOverTarget())).isEqualTo(100);
        assertThat(hits.apply(Weapon.hitscan(30).withSpread(1))).isBetween(3L, 30L);
    }

    @Test
    void aTrackerFindsTheVelocityOfATargetThatJumps() {
        Tracker tracker = new Tracker(1);
        for (int update = 0; update < 600; update++) {
            tracker.observe(null, 0.5 * Math.floorDiv(update, 6), 0, 0, DT);
        }
        Sighting seen = new Sighting();
        assertThat(tracker.locate(0, 0, 0, 0, seen)).isTrue();
        assertThat(seen.velocityX()).isCloseTo(5, within(0.3));
    }

    private static Body ball(double x, double y) {
        return new Body(BALL, 1, GUN.plus(new Vec3(x, y, 0)));
    }

    private Shot fly(Shot shot, Body... bodies) {
        do {
            for (Body body : bodies) {
                body.setPosition(body.x() + body.velocityX() * DT, body.y() + body.velocityY() * DT, body.z());
            }
        } while (shot.update(DT, terrain, Victims.among(List.of(bodies)), new Hit()) == Shot.Outcome.FLYING);
        return shot;
    }
}
