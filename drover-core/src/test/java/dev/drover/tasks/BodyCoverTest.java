package dev.drover.tasks;

import static dev.drover.htn.Nodes.prefer;
import static dev.drover.htn.Nodes.sequence;
import static dev.drover.htn.Nodes.task;
import static org.assertj.core.api.Assertions.assertThat;

import dev.drover.body.AgentId;
import dev.drover.body.Dodging;
import dev.drover.body.Kind;
import dev.drover.body.Locomotion;
import dev.drover.body.Stance;
import dev.drover.body.Status;
import dev.drover.geometry.Vec3;
import dev.drover.htn.BrainListener;
import dev.drover.htn.Domain;
import dev.drover.htn.Key;
import dev.drover.htn.Keys;
import dev.drover.htn.Node;
import dev.drover.htn.Nodes;
import dev.drover.htn.Plan;
import dev.drover.htn.Result;
import dev.drover.htn.standard.Tasks;
import dev.drover.maneuver.Hazard;
import dev.drover.projectile.Shot;
import dev.drover.projectile.Weapon;
import dev.drover.sim.Mind;
import dev.drover.sim.Order;
import dev.drover.sim.Quarry;
import dev.drover.sim.Role;
import dev.drover.sim.Simulation;
import dev.drover.sim.SimulationSettings;
import dev.drover.state.Rng;
import dev.drover.world.Mask;
import dev.drover.world.Solid;
import dev.drover.world.Terrain;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Cover hides the whole body, and can be fired from. */
class BodyCoverTest {
    private static final Kind MAN = Kind.of(0.35, 3.5).withHeight(1.8).withEyeHeight(1.6);
    private static final Weapon RIFLE = Weapon.hitscan(80).withReload(0.1);

    private final Yard yard = new Yard();

    @Test
    void aBodyThatIsReportedInCoverCannotBeHitFromItsThreatAmongRandomSolids() {
        int seeds = Integer.getInteger("seeds", 150);
        int hidden = 0;
        int crouching = 0;
        for (int seed = 0; seed < seeds; seed++) {
            Rng random = new Rng(seed);
            Yard scene = new Yard();
            Stream.generate(() -> anySolid(random)).limit(45).forEach(scene.terrain::add);
            scene.open(
                    seed % 5 == 0 ? scene.foreign() : scene.terrain, scene.once(task(new TakeCover(scene.enemy, 10))));
            Vec3 post = new Vec3(
                    random.nextDouble(5, 20), random.nextDouble(8, 32), seed % 3 == 0 ? random.nextDouble(1, 12) : 0);
            AgentId threat = scene.simulation.spawn(post.z() > 0 ? MAN.withLocomotion(Locomotion.FLYER) : MAN, 1, post);
            Mind guard = scene.mind(scene.simulation.spawn(MAN, 0, 30, 20), threat);
            for (int tick = 0; tick < 300 && !guard.blackboard().get(scene.done); tick++) {
                scene.simulation.step(1.0 / 30);
            }
            if (guard.blackboard().get(scene.done)) {
                scene.run(0.5);
                hidden++;
                crouching += scene.simulation.stance(guard.agent()) == Stance.CROUCHING ? 1 : 0;
                assertThat(hitsOfASpray(scene, threat, guard, random))
                        .as("seed %d", seed)
                        .isZero();
            }
        }
        assertThat(hidden).isGreaterThan(seeds * 9 / 10);
        assertThat(crouching).isGreaterThan(seeds / 5);
    }

    @Test
    void aBillboardIsNoCoverAndNorIsGlassOrABush() {
        yard.terrain.add(Solid.box(new Vec3(28, 10, 1), new Vec3(28.3, 14, 4)));
        yard.terrain.add(Solid.box(new Vec3(28, 18, 0), new Vec3(28.3, 22, 4)).blocking(Mask.SHOTS));
        yard.terrain.add(Solid.box(new Vec3(28, 26, 0), new Vec3(28.3, 30, 4)).blocking(Mask.SIGHT));
        TakeCover hide = new TakeCover(yard.enemy, 14);
        yard.open(yard.terrain, yard.once(prefer(task(hide), task("hide", hide.onlyFromSight()))));
        Mind guard = yard.mind(yard.simulation.spawn(MAN, 0, 30, 14), yard.simulation.spawn(MAN, 1, 5, 20));

        assertThat(guard.brain().plan().plan().orElseThrow().taskNames()).startsWith("hide");
        yard.runUntilDone(8, guard);
        assertThat(guard.position().y()).isGreaterThan(26);
    }

    @Test
    void aSlitBetweenTwoWallsIsNoCoverButTheirJointIs() {
        yard.box(28, 10, 28.3, 20);
        yard.box(28, 20, 28.3, 24);
        yard.box(28, 24.06, 28.3, 30);
        yard.open(yard.terrain, yard.once(Tasks.waitForever()));
        Mind guard = yard.guard(50, 5, null);

        assertThat(Cover.at(guard, new Vec3(29, 20.1, 0), new Vec3(5, 20, 1.6))).isPresent();
        assertThat(Cover.at(guard, new Vec3(29, 24.17, 0), new Vec3(5, 24.03, 1.6)))
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"true", "false"})
    void onlyADodgerTakesNoCoverInsideAHazard(boolean dodges) {
        yard.box(28, 17, 28.4, 22);
        yard.box(28, 31, 28.4, 35);
        yard.open(yard.terrain, yard.once(task(new TakeCover(yard.enemy, 14))));
        Hazard fire = new Hazard(new Vec3(29, 20.5, 0), 3, 1);
        yard.simulation.addHazard(fire);
        AgentId agent = yard.simulation.spawn(MAN, 0, 29, 25);
        yard.simulation.edits().setDodging(agent, dodges ? Dodging.ALL : Dodging.NONE);
        Mind guard = yard.mind(agent, yard.simulation.spawn(MAN, 1, 5, 20));

        yard.runUntilDone(8, guard);

        assertThat(guard.position().distanceTo(fire.center()) > fire.radius()).isEqualTo(dodges);
    }

    @Test
    void aRoofIsCoverFromAFlyerOverhead() {
        yard.terrain.add(Solid.box(new Vec3(34, 18, 2.5), new Vec3(38, 22, 2.8)));
        yard.open(yard.terrain, yard.once(task(new TakeCover(yard.enemy, 12))));
        AgentId flyer = yard.simulation.spawn(MAN.withLocomotion(Locomotion.FLYER), 1, new Vec3(33, 20, 25));
        Mind guard = yard.mind(yard.simulation.spawn(MAN, 0, 29, 20), flyer);

        yard.runUntilDone(8, guard);

        assertThat(hitsOfASpray(yard, flyer, guard, new Rng(1))).isZero();
    }

    @ParameterizedTest
    @CsvSource({"1.2, CROUCHING", "3, STANDING"})
    void aSoldierDucksPeeksFiresAndDucksAgain(double height, Stance stance) {
        yard.terrain.add(Solid.box(new Vec3(28, 18, 0), new Vec3(28.4, 22, height)));
        Node cycle = sequence(
                task(new TakeCover(yard.enemy, 10).peeking().staying(1)),
                task(new Peek(yard.enemy)),
                task(new Fire(RIFLE, yard.enemy).shots(3)));
        yard.open(yard.terrain, Role.of(Domain.of(yard.keys, cycle)));
        AgentId threat = yard.simulation.spawn(MAN, 1, 10, 20);
        Mind guard = yard.mind(yard.simulation.spawn(MAN, 0, 31, 25), threat);
        List<Shot> shots = new ArrayList<>();
        int ticksInCover = 0;
        for (int tick = 0; tick < 600; tick++) {
            yard.simulation.step(1.0 / 30);
            shots.addAll(yard.simulation.endedShots());
            if (guard.status() == Status.HOLDING) {
                ticksInCover++;
                assertThat(yard.simulation.stance(guard.agent())).isEqualTo(stance);
            }
        }

        assertThat(shots).hasSizeGreaterThan(18).allMatch(shot -> threat.equals(shot.obstacle()));
        assertThat(ticksInCover).isGreaterThan(200);
        assertThat(yard.log).allMatch(line -> line.startsWith("SUCCEEDED"));
    }

    /** Low and high boxes at any heading, billboards, and pillars. */
    private static Solid anySolid(Rng random) {
        Vec3 corner = new Vec3(
                random.nextDouble(18, 42),
                random.nextDouble(8, 32),
                random.nextInt(5) == 0 ? random.nextDouble(0.2, 1.4) : 0);
        double height = random.nextDouble(0.6, 2.6);
        return random.nextInt(5) == 0
                ? Solid.pillar(corner, random.nextDouble(0.1, 0.8), height)
                : Solid.box(corner, corner.plus(new Vec3(random.nextDouble(0.1, 1), random.nextDouble(0.3, 3), height)))
                        .rotated(random.nextDouble(0, 180));
    }

    private static long hitsOfASpray(Yard scene, AgentId threat, Mind guard, Rng random) {
        for (int shot = 0; shot < 400; shot++) {
            Vec3 offset =
                    new Vec3(random.nextDouble(-0.4, 0.4), random.nextDouble(-0.4, 0.4), random.nextDouble(0, 1.8));
            scene.simulation.fire(threat, RIFLE, Quarry.point(guard.position().plus(offset)));
        }
        scene.simulation.step(1.0 / 30);
        return scene.simulation.endedShots().stream()
                .filter(shot -> shot.outcome() == Shot.Outcome.HIT)
                .count();
    }

    @Test
    void oneWhomAWalkingThreatUncoversGoesDeepEnoughIntoCoverToStay() {
        Keys keys = new Keys();
        Key<AgentId> enemy = keys.addAgent("enemy");
        Terrain terrain = new Terrain(40, 20);
        terrain.add(Solid.box(new Vec3(12, 8.5, 0), new Vec3(13, 11.5, 2.5)));
        Role role = Role.of(Domain.of(keys, Nodes.task(new TakeCover(enemy, 6).staying(1))));
        Simulation simulation = new Simulation(terrain, SimulationSettings.DEFAULTS.withRole("guard", role));
        Mind guard = simulation.minds().give(simulation.spawn(Kind.of(0.35, 3.4), 0, 11, 6), "guard");
        AgentId threat = simulation.spawn(Kind.of(0.35, 3.4), 1, 20, 12);
        guard.blackboard().set(enemy, threat);
        List<Result> results = new ArrayList<>();
        guard.brain().addListener(new BrainListener() {
            @Override
            public void onPlanFinished(Plan plan, Result result, String reason) {
                results.add(result);
            }
        });
        simulation.order(threat, Order.steer(0, -1));
        IntStream.range(0, 240).forEach(tick -> simulation.step(1.0 / 30));
        assertThat(results).filteredOn(Result.SUCCEEDED::equals).hasSizeGreaterThan(results.size() / 2);
    }
}
