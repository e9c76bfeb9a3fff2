package dev.drover.sim;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.drover.RandomWorlds;
import dev.drover.body.AgentId;
import dev.drover.body.Kind;
import dev.drover.body.Stance;
import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.projectile.Blast;
import dev.drover.projectile.FireStatus;
import dev.drover.projectile.Shot;
import dev.drover.projectile.Weapon;
import dev.drover.state.Rng;
import dev.drover.world.Cell;
import dev.drover.world.Hit;
import dev.drover.world.Mask;
import dev.drover.world.Solid;
import dev.drover.world.Terrain;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ShootingTest {
    private static final Kind MAN = Kind.of(0.35, 3.5).withHeight(1.8).withEyeHeight(1.6);
    private static final Weapon RIFLE = Weapon.hitscan(50).withReload(0.2);
    private static final Weapon GRENADE =
            Weapon.ballistic(12, 10).withFuse(3).withBlast(4).withReload(10);

    private final Terrain terrain = new Terrain(60, 30);
    private final Simulation simulation = new Simulation(terrain);
    private final Shooting shooting = simulation.shooting();
    private final AgentId shooter = simulation.spawn(MAN, 0, 10, 15);
    private final List<Shot> ended = new ArrayList<>();
    private final List<Blast> blasts = new ArrayList<>();

    @ParameterizedTest
    @CsvSource({"0.1, 30", "0.25, 30", "0.07, 30", "0.13, 144", "0.5, 20"})
    void aReloadIsKeptToTheTick(double reload, int ticksASecond) {
        shooting.openFire(shooter, RIFLE.withReload(reload), Quarry.agent(simulation.spawn(MAN, 1, 25, 15)), 0);

        run(20, ticksASecond);

        assertThat((double) ended.size()).isCloseTo(20 / reload, within(1.0));
    }

    @Test
    void eachWeaponHasItsOwnReloadWhichOutlastsItsBurst() {
        Quarry foe = Quarry.agent(simulation.spawn(MAN, 1, 20, 15));
        shooting.openFire(shooter, GRENADE, foe, 1);
        shooting.openFire(shooter, RIFLE, foe, 3);
        run(1, 30);
        shooting.ceaseFire(shooter);
        shooting.openFire(shooter, GRENADE, foe, 1);
        run(5, 30);

        assertThat(ended).extracting(Shot::weapon).containsExactly(RIFLE, RIFLE, RIFLE, GRENADE);
        assertThat(shooting.reloadLeft(shooter, GRENADE)).isCloseTo(4, within(0.05));
    }

    @Test
    void twoWeaponsWithTargetsOnOppositeSidesBothFire() {
        Weapon pistol = Weapon.hitscan(30).withReload(1);
        shooting.openFire(shooter, RIFLE, Quarry.agent(simulation.spawn(MAN, 1, 20, 15)), 0);
        shooting.openFire(shooter, pistol, Quarry.agent(simulation.spawn(MAN, 1, 2, 15)), 0);

        run(10, 30);

        assertThat(ended).allMatch(shot -> shot.outcome() == Shot.Outcome.HIT);
        assertThat(ended).filteredOn(shot -> shot.weapon().equals(pistol)).hasSizeGreaterThan(3);
        assertThat(ended).filteredOn(shot -> shot.weapon().equals(RIFLE)).hasSizeGreaterThan(3);
    }

    @Test
    void aShooterTurnsBeforeItFiresAndThenFacesForwardAgain() {
        simulation.edits().setKind(shooter, MAN.withTurnRate(90));
        shooting.openFire(shooter, RIFLE, Quarry.agent(simulation.spawn(MAN, 1, 2, 15)), 1);

        run(1.7, 30);
        assertThat(ended).isEmpty();
        assertThat(shooting.status(shooter)).isEqualTo(FireStatus.TURNING);

        run(0.4, 30);
        assertThat(ended).singleElement().extracting(Shot::outcome).isEqualTo(Shot.Outcome.HIT);

        simulation.order(shooter, Order.moveTo(10, 28));
        run(3, 30);
        assertThat(simulation.heading(shooter)).isCloseTo(90, within(5.0));
    }

    @Test
    void itHitsThePartThatShowsAndHoldsItsFireWhenNoneDoes() {
        terrain.add(Solid.box(new Vec3(24, 5, 0), new Vec3(24.4, 25, 1.1)));
        AgentId foe = simulation.spawn(MAN, 1, 25, 15);
        shooting.openFire(shooter, RIFLE, Quarry.agent(foe), 0);
        run(2, 30);
        assertThat(ended).hasSize(10).allMatch(shot -> foe.equals(shot.obstacle()));

        simulation.edits().setStance(foe, Stance.CROUCHING);
        run(2, 30);
        assertThat(ended).hasSize(10);
        assertThat(shooting.status(shooter)).isEqualTo(FireStatus.OBSTRUCTED);
        assertThat(shooting.secondsHeld(shooter, RIFLE)).isCloseTo(2, within(0.25));
    }

    @Test
    void itHoldsItsFireWhileAFriendIsInTheLineUnlessTheWeaponNeedsNone() {
        AgentId friend = simulation.spawn(MAN, 0, 12, 15);
        Quarry foe = Quarry.agent(simulation.spawn(MAN, 1, 25, 15));
        shooting.openFire(shooter, RIFLE, foe, 1);
        run(1, 30);
        assertThat(shooting.status(shooter)).isEqualTo(FireStatus.FRIEND_IN_LINE);
        assertThat(shooting.hasClearShot(
                        shooter, new Vec3(10, 15, 0), Stance.STANDING, RIFLE.withNeedsLine(false), foe))
                .isTrue();

        simulation.edits().setStance(friend, Stance.CROUCHING);
        run(1, 30);
        assertThat(ended).hasSize(1);
    }

    @Test
    void aShotStartsAtTheMuzzleButNeverBeyondAWall() {
        Weapon bow = Weapon.straight(1).withMuzzle(1, -0.2, -0.3);
        simulation.fire(shooter, bow, Quarry.point(new Vec3(10, 25, 1)));
        terrain.add(Solid.box(new Vec3(5, 15.5, 0), new Vec3(15, 15.6, 3)));
        simulation.fire(shooter, bow, Quarry.point(new Vec3(10, 25, 1)));

        assertThat(simulation.shots().get(0).position().distanceTo(new Vec3(10.2, 16, 1.3)))
                .isLessThan(1e-6);
        assertThat(simulation.shots().get(1).position()).isEqualTo(new Vec3(10, 15, 1.6));
    }

    @Test
    void aPointOnTheFloorOrInsideABuildingIsFiredAtAndOneBehindItIsNot() {
        terrain.add(Solid.box(new Vec3(20, 10, 0), new Vec3(30, 20, 5)));
        Vec3 here = simulation.position(shooter);

        assertThat(Stream.of(new Vec3(15, 15, 0), new Vec3(25, 15, 0), new Vec3(35, 15, 1))
                        .map(point ->
                                shooting.hasClearShot(shooter, here, Stance.STANDING, RIFLE, Quarry.point(point))))
                .containsExactly(true, true, false);
    }

    @Test
    void aGrenadeBouncesOffAWallComesToRestAndGoesOffWithItsFuse() {
        terrain.add(Solid.box(new Vec3(20, 0, 0), new Vec3(20.2, 30, 9)));
        AgentId near = simulation.spawn(MAN, 1, 18, 17);
        simulation.spawn(MAN, 1, 20.8, 15);
        simulation.spawn(MAN, 1, 18, 24);
        simulation.fire(GRENADE, new Vec3(14, 15, 1.5), new Vec3(3, 0, 1), 0);

        run(2.9, 30);
        assertThat(simulation.shots().get(0).velocity().length()).isLessThan(0.2);
        run(0.1, 30);

        assertThat(blasts).singleElement().satisfies(blast -> {
            assertThat(blast.shot().position().x()).isBetween(15.0, 19.9);
            assertThat(blast.shot().position().z()).isBetween(0.0, 0.01);
            assertThat(blast.victims()).containsExactly(near);
        });
    }

    @Test
    void grenadesNeverPassThroughSolids() {
        Rng random = new Rng(3);
        terrain.fill(new Rect(0, 8, 60, 9), Cell.WALL.withHeight(3));
        Stream.generate(() -> RandomWorlds.prop(random, terrain)).limit(60).forEach(terrain::add);
        Hit hit = new Hit();
        for (int count = 0; count < 300; count++) {
            Vec2 from = RandomWorlds.point(random, terrain);
            Vec3 way = new Vec3(random.nextDouble(-1, 1), random.nextDouble(-1, 1), random.nextDouble(-1, 0));
            simulation.fire(
                    GRENADE.withBounce(random.nextDouble(0, 1)).withRadius(count % 2 * 0.1),
                    new Vec3(from.x(), from.y(), 12),
                    way,
                    0);
        }

        run(3, 30);

        assertThat(blasts).hasSize(300).allSatisfy(blast -> {
            Vec3 at = blast.shot().position();
            assertThat(terrain.raycast(at, at, Mask.SHOTS, hit))
                    .as("inside at %s", at)
                    .isFalse();
        });
    }

    @Test
    void nobodyThrowsAGrenadeThatWouldCatchAFriend() {
        simulation.spawn(MAN, 0, 20, 18);
        Quarry foe = Quarry.agent(simulation.spawn(MAN, 1, 20, 15));
        Vec3 here = simulation.position(shooter);

        assertThat(shooting.hasClearShot(shooter, here, Stance.STANDING, GRENADE, foe))
                .isTrue();
        assertThat(shooting.hasClearShot(shooter, here, Stance.STANDING, GRENADE.hittingEveryone(), foe))
                .isFalse();
    }

    @Test
    void nobodyThrowsAGrenadeThatWouldGoOffShortOfItsTarget() {
        Quarry far = Quarry.agent(simulation.spawn(MAN, 1, 50, 15));

        assertThat(shooting.hasClearShot(shooter, simulation.position(shooter), Stance.STANDING, GRENADE, far))
                .isFalse();
    }

    @Test
    void oneWhoIsPutAwayFiresFromATransportAndFromInsideATower() {
        terrain.add(Solid.box(new Vec3(8, 22, 0), new Vec3(12, 26, 6)));
        simulation.edits().putAway(shooter);
        simulation.spawn(Kind.of(1.5, 2), 0, 10, 15);
        AgentId foe = simulation.spawn(MAN, 1, 30, 20);
        for (Vec3 place : List.of(new Vec3(10, 15, 0), new Vec3(10, 24, 3))) {
            simulation.edits().teleport(shooter, place);
            shooting.openFire(shooter, RIFLE, Quarry.agent(foe), 1);
            run(1, 30);
        }

        assertThat(ended).extracting(Shot::obstacle).containsExactly(foe, foe);
    }

    @Test
    void aNewMoveMakesACrouchingBodyStandButSteeringDoesNot() {
        simulation.edits().setStance(shooter, Stance.CROUCHING);
        simulation.order(shooter, Order.steer(1, 0));
        assertThat(simulation.stance(shooter)).isEqualTo(Stance.CROUCHING);

        simulation.order(shooter, Order.moveTo(5, 5));
        assertThat(simulation.stance(shooter)).isEqualTo(Stance.STANDING);
    }

    private void run(double seconds, int ticksASecond) {
        for (int tick = 0; tick < Math.round(seconds * ticksASecond); tick++) {
            simulation.step(1.0 / ticksASecond);
            ended.addAll(simulation.endedShots());
            blasts.addAll(shooting.blasts());
        }
    }

    @ParameterizedTest
    @CsvSource({"8, 0", "14, 0", "17, 0", "25, 0", "12, 0.15", "22, 0.05"})
    void shotsAtAGateThatIsFlushWithItsWallHitTheGateFromAnySlant(double x, double radius) {
        Terrain fort = new Terrain(30, 30);
        fort.fill(new Rect(0, 12, 30, 13), Cell.WALL.withHeight(3));
        fort.fill(new Rect(15, 12, 19, 13), Cell.OPEN);
        Solid gate = Solid.box(new Vec3(15, 12, 0), new Vec3(19, 13, 3));
        fort.add(gate);
        Simulation siege = new Simulation(fort);
        siege.shooting()
                .openFire(
                        siege.spawn(Kind.of(0.4, 3), 0, x, 13.7),
                        Weapon.straight(30).withRadius(radius),
                        Quarry.solid(gate),
                        0);
        List<Object> struck = new ArrayList<>();
        for (int tick = 0; tick < 120; tick++) {
            siege.step(1.0 / 30);
            siege.endedShots().forEach(shot -> struck.add(shot.obstacle()));
        }
        assertThat(struck).hasSizeGreaterThan(2).containsOnly(gate);
    }

    @Test
    void aBurstAtTheNearestEnemyPassesOverOneThatIsHidden() {
        Terrain street = new Terrain(40, 20);
        street.add(Solid.box(new Vec3(12, 8, 0), new Vec3(13, 12, 3)));
        Simulation fight = new Simulation(street);
        AgentId shooter = fight.spawn(Kind.of(0.4, 3), 0, 10, 10);
        fight.spawn(Kind.of(0.4, 3), 1, 15, 10);
        AgentId inTheOpen = fight.spawn(Kind.of(0.4, 3), 1, 2, 16);
        fight.shooting().openFire(shooter, Weapon.hitscan(30), Quarry.NEAREST_ENEMY, 0);
        List<Object> struck = new ArrayList<>();
        for (int tick = 0; tick < 90; tick++) {
            fight.step(1.0 / 30);
            fight.endedShots().forEach(shot -> struck.add(shot.obstacle()));
        }
        assertThat(struck).containsOnly(inTheOpen);
    }
}
