package dev.drover.sim;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.drover.RandomWorlds;
import dev.drover.body.AgentId;
import dev.drover.body.Kind;
import dev.drover.body.Locomotion;
import dev.drover.body.Sighting;
import dev.drover.body.Status;
import dev.drover.body.Visibility;
import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.nav.Destination;
import dev.drover.nav.InfluenceLayer;
import dev.drover.state.Rng;
import dev.drover.state.Save;
import dev.drover.world.Cell;
import dev.drover.world.Mask;
import dev.drover.world.Solid;
import dev.drover.world.Terrain;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class InfluenceTest {
    private static final Kind MAN = Kind.of(0.35, 3.5).withHeight(1.8).withEyeHeight(1.6);
    private static final int SEEDS = Integer.getInteger("seeds", 12);

    private final Terrain terrain = new Terrain(70, 50);
    private final Simulation simulation = new Simulation(terrain);
    private final Influence influence = simulation.influence();

    @Test
    void threatAddsUpFallsOffAndFollowsTheEnemy() {
        influence.add(0, "threat", InfluenceLayer.threat(10));
        AgentId first = simulation.spawn(MAN, 1, 20.5, 20.5);
        simulation.spawn(MAN, 2, 30.5, 20.5);
        simulation.spawn(MAN, 0, 25.5, 22);
        assertThat(influence.age(0, "threat")).isInfinite();
        RandomPlay.run(simulation, 15);
        assertThat(influence.valueAt(0, "threat", new Vec3(22.5, 20.5, 0))).isCloseTo(0.8 + 0.2, within(1e-6));
        assertThat(influence.valueAt(0, "threat", new Vec3(15.5, 20.5, 0))).isCloseTo(0.5, within(1e-6));

        simulation.remove(first);
        RandomPlay.run(simulation, 15);
        assertThat(influence.valueAt(0, "threat", new Vec3(15.5, 20.5, 0))).isZero();
        assertThat(influence.age(0, "threat")).isLessThan(0.5);
    }

    @Test
    void eachStoreyHasItsOwnExposure() {
        terrain.add(Solid.box(new Vec3(30, 10, 2.8), new Vec3(40, 30, 3)));
        terrain.add(Solid.box(new Vec3(30, 10, 0), new Vec3(30.4, 30, 2.8)));
        influence.add(0, "seen", InfluenceLayer.exposure(MAN, 30));
        simulation.spawn(MAN, 1, 10, 20);
        RandomPlay.run(simulation, 30);

        assertThat(Stream.of(
                                new Vec3(25, 20, 0),
                                new Vec3(32, 20, 0),
                                new Vec3(32, 20, 3),
                                new Vec3(10, 49, 0),
                                new Vec3(38, 49, 0))
                        .map(place -> influence.valueAt(0, "seen", place)))
                .containsExactly(1.0, 0.0, 1.0, 1.0, 0.0);
    }

    @Test
    void aGarrisonBehindAWallDoesNotHideTheSniperBeyondIt() {
        terrain.fill(new Rect(5, 22, 35, 23), Cell.WALL);
        influence.add(0, "seen", InfluenceLayer.exposure(MAN, 30));
        IntStream.range(0, 20).forEach(rank -> simulation.spawn(MAN, 1, 10.5 + rank, 24));
        simulation.spawn(MAN, 1, 45, 20);
        RandomPlay.run(simulation, 150);

        assertThat(influence.valueAt(0, "seen", new Vec3(20, 20, 0))).isEqualTo(1);
    }

    @Test
    void oneWhoIsTeleportedWeighsItsWayAnew() {
        influence.add(0, "mines", InfluenceLayer.own());
        AgentId mover = simulation.spawn(MAN, 0, 5, 25);
        simulation.order(mover, Order.moveAvoiding(Destination.point(64, 25), "mines", 10));
        RandomPlay.run(simulation, 30);
        simulation.edits().teleport(mover, new Vec3(62, 25, 0));
        RandomPlay.run(simulation, 45);

        assertThat(simulation.status(mover)).isEqualTo(Status.ARRIVED);
    }

    @Test
    void aGamesOwnLayerFadesAndIsSaved() {
        influence.add(0, "deaths", InfluenceLayer.fading(2));
        influence.stamp(0, "deaths", new Vec2(10.5, 10.5), 4, 8);
        RandomPlay.run(simulation, 30);
        Simulation copy = new Simulation(new Terrain(70, 50));
        copy.restore(
                Save.fromBytes(new Save("", simulation.snapshot()).toBytes()).snapshot());

        assertThat(RandomPlay.run(copy, 30)).isEqualTo(RandomPlay.run(simulation, 30));
        assertThat(copy.influence().valueAt(0, "deaths", new Vec3(12.5, 10.5, 0)))
                .isCloseTo(2, within(0.2));
    }

    @Test
    void aLayerThatTheTeamLacksIsRefusedByName() {
        influence.add(0, "seen", InfluenceLayer.exposure(MAN, 30));
        AgentId other = simulation.spawn(MAN, 1, 5, 5);

        assertThatThrownBy(() -> simulation.order(other, Order.moveAvoiding(Destination.point(9, 9), "seen", 5)))
                .hasMessage("team 1 has no layer \"seen\"; its layers are []");
        assertThatThrownBy(() -> influence.clear(0, "seen")).hasMessageContaining("Drover keeps up");
    }

    /** A watcher sees the straight way. A row of sheds with gaps, drawn at random, hides a longer one. */
    @Test
    void aFlankersRouteIsSeenForUnderAThirdAsLongAsTheShortest() {
        for (int seed = 0; seed < SEEDS; seed++) {
            double shortest = secondsSeen(seed, Order.moveTo(64, 25));
            double flanking = secondsSeen(seed, Order.moveAvoiding(Destination.point(64, 25), "seen", 10));

            assertThat(shortest).isGreaterThan(8);
            assertThat(flanking).as("seed %d", seed).isLessThan(shortest / 3);
        }
    }

    @Test
    void aMoveThatAvoidsALayerEndsAsAPlainOneDoes() {
        for (int seed = 0; seed < SEEDS; seed++) {
            Rng random = new Rng(seed);
            Terrain world = RandomWorlds.blocks(random, 150, 60, seed % 2 == 0);
            IntStream.range(0, 6).forEach(house -> RandomWorlds.addStoreys(random, world));
            world.add(RandomWorlds.link(random, world));
            Simulation scene = new Simulation(world);
            scene.influence().add(0, "seen", InfluenceLayer.exposure(MAN, 15));
            scene.influence().add(0, "mines", InfluenceLayer.own());
            Kind ghost = MAN.withLayers(0).withLocomotion(seed % 3 == 0 ? Locomotion.VEHICLE : Locomotion.WALKER);
            Vec2 from = RandomWorlds.openCell(random, world);
            Vec2 to = RandomWorlds.point(random, world);
            Destination goal = Destination.point(to.x(), to.y(), RandomWorlds.height(random));
            for (int enemy = 0; enemy < 4; enemy++) {
                Vec2 post = RandomWorlds.openCell(random, world);
                scene.order(
                        scene.spawn(ghost, 1, post.x(), post.y()),
                        Order.patrol(List.of(RandomWorlds.point(random, world))));
                scene.influence().stamp(0, "mines", post, 20, 2);
            }
            List<Order> orders = List.of(
                    Order.moveTo(goal), Order.moveAvoiding(goal, "seen", 10), Order.moveAvoiding(goal, "mines", 10));
            List<AgentId> movers = orders.stream()
                    .map(order -> scene.spawn(ghost, 0, from.x(), from.y()))
                    .toList();
            for (int tick = 0;
                    tick == 0 || movers.stream().anyMatch(mover -> scene.status(mover) == Status.MOVING);
                    tick++) {
                assertThat(tick).as("seed %d", seed).isLessThan(9000);
                for (int index = tick == 0 ? 0 : 2; index < movers.size(); index++) {
                    scene.order(movers.get(index), orders.get(index));
                }
                scene.step(1.0 / 30);
            }

            assertThat(movers).as("seed %d", seed).extracting(scene::status).containsOnly(scene.status(movers.get(0)));
        }
    }

    private static double secondsSeen(int seed, Order order) {
        Rng random = new Rng(seed);
        Terrain yard = new Terrain(70, 50);
        for (double x = 12; x < 58; x += 7) {
            double y = random.nextDouble(30, 33);
            yard.add(Solid.box(new Vec3(x, y, 0), new Vec3(x + random.nextDouble(5.5, 7), y + 2, 3)));
        }
        Simulation scene = new Simulation(yard);
        scene.influence().add(0, "seen", InfluenceLayer.exposure(MAN, 28));
        Vec3 eye = scene.position(scene.spawn(MAN, 1, random.nextDouble(30, 40), 10))
                .plus(new Vec3(0, 0, 1.6));
        AgentId mover = scene.spawn(MAN, 0, 5, 25);
        scene.order(mover, order);
        Visibility visibility = new Visibility(yard);
        int ticksSeen = 0;
        for (int tick = 0; scene.status(mover) != Status.ARRIVED; tick++) {
            assertThat(tick).isLessThan(1500);
            scene.step(1.0 / 30);
            boolean isSeen = scene.position(mover).distanceTo(eye) < 28
                    && visibility.showsAnyPart(scene.queries().pose(mover, new Sighting()), eye, Mask.SIGHT);
            ticksSeen += isSeen ? 1 : 0;
        }
        return ticksSeen / 30.0;
    }

    @Test
    void aLayerCastsNoRaysWhileNothingChangesAndFollowsTheNextChange() {
        Terrain yard = new Terrain(60, 60);
        Simulation quiet = new Simulation(yard, SimulationSettings.DEFAULTS.withInfluenceWork(50));
        Kind soldier = Kind.of(0.4, 2);
        quiet.spawn(soldier, 1, 30, 30);
        quiet.influence().add(0, "seen", InfluenceLayer.exposure(soldier, 25));
        IntStream.range(0, 300).forEach(tick -> quiet.step(1.0 / 30));
        // A whole pass takes over a second within this budget.
        assertThat(quiet.influence().age(0, "seen")).isLessThan(0.3);
        assertThat(quiet.influence().valueAt(0, "seen", new Vec3(45, 30, 0))).isOne();

        yard.fill(new Rect(40, 0, 41, 60), Cell.WALL);
        Simulation loaded = new Simulation(new Terrain(60, 60), SimulationSettings.DEFAULTS.withInfluenceWork(50));
        loaded.restore(quiet.snapshot());
        IntStream.range(0, 150).forEach(tick -> List.of(quiet, loaded).forEach(each -> each.step(1.0 / 30)));
        assertThat(quiet.influence().valueAt(0, "seen", new Vec3(45, 30, 0))).isZero();
        assertThat(loaded.hash()).isEqualTo(quiet.hash());
    }
}
