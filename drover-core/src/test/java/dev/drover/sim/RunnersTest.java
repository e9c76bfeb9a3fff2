package dev.drover.sim;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.drover.body.AgentId;
import dev.drover.camera.CameraSettings;
import dev.drover.geometry.Vec3;
import dev.drover.maneuver.ChaseSettings;
import dev.drover.rail.Rail;
import dev.drover.rail.RailPoint;
import dev.drover.rail.Runner;
import dev.drover.rail.RunnerSettings;
import dev.drover.state.Rng;
import dev.drover.world.Hit;
import dev.drover.world.Mask;
import dev.drover.world.Platform;
import dev.drover.world.Shape;
import dev.drover.world.Solid;
import dev.drover.world.Terrain;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Runners on random rails, among random solids, under random input. */
class RunnersTest {
    @Test
    void aRunnerStaysOnItsRailOutOfSolidsAndFinite() {
        Hit hit = new Hit();
        double travelled = 0;
        for (int seed = 0; seed < 60; seed++) {
            Simulation simulation = course(seed, 1, false);
            Runner runner = simulation.runner(simulation.agents().get(0));
            Rng random = new Rng(seed);
            for (int tick = 0; tick < 600; tick++) {
                Vec3 before = runner.position();
                play(simulation, random, 1, random.nextDouble(0.002, 0.05));
                Vec3 feet = runner.position();
                Vec3 ankles = feet.plus(new Vec3(0, 0, 0.03));
                travelled += feet.distanceTo(before);
                assertThat(runner.rail()
                                .at(runner.place().s(), new RailPoint())
                                .position()
                                .xy())
                        .isEqualTo(feet.xy());
                assertThat(simulation.terrain().sweep(Shape.cylinder(0.395, 1.76), ankles, ankles, Mask.MOVEMENT, hit))
                        .as("seed %d, tick %d", seed, tick)
                        .isFalse();
                assertThat(simulation.camera().orElseThrow().position().distanceTo(feet))
                        .isLessThan(8.1);
            }
        }
        assertThat(travelled).isGreaterThan(60 * 40);
    }

    @Test
    void thePathIsTheSameAt30And60And240UpdatesASecond() {
        for (int seed = 0; seed < 10; seed++) {
            List<Vec3> ends = new ArrayList<>();
            for (int rate : new int[] {30, 60, 240}) {
                Simulation simulation = course(seed, 1, false);
                Rng random = new Rng(seed);
                for (int thirtieth = 0; thirtieth < 300; thirtieth++) {
                    play(simulation, random, 1, 1.0 / rate);
                    IntStream.range(1, rate / 30).forEach(more -> simulation.step(1.0 / rate));
                }
                ends.add(simulation.position(simulation.agents().get(0)));
            }
            assertThat(ends).allMatch(end -> end.distanceTo(ends.get(0)) < 1e-6);
        }
    }

    @Test
    void aSceneAtScale32GivesTheScaledTraceAndARestoredOneGoesOnTheSame() {
        for (int seed = 0; seed < 8; seed++) {
            Simulation small = course(seed, 1, true);
            Simulation large = course(seed, 32, true);
            Simulation restored = new Simulation(new Terrain(60, 60));
            AgentId hero = small.agents().get(0);
            for (int tick = 0; tick < 300; tick++) {
                restored.restore(small.snapshot());
                for (Simulation each : List.of(small, large, restored)) {
                    play(each, new Rng(1000L * seed + tick), each.terrain().cellSize(), 1.0 / 30);
                }
                assertThat(restored.hash()).isEqualTo(small.hash());
                assertThat(large.position(hero)).isEqualTo(small.position(hero).times(32));
                assertThat(large.camera().orElseThrow().position())
                        .isEqualTo(small.camera().orElseThrow().position().times(32));
            }
        }
    }

    @Test
    void aCommandDropsARunnerThroughALiftAndASaveKeepsTheDrop() {
        Simulation simulation = new Simulation(new Terrain(40, 10));
        Solid deck = Solid.box(new Vec3(3, 3, 2.8), new Vec3(7, 7, 3)).withOneWay(true);
        simulation.addPlatform(new Platform(deck, new Vec3(0, 0, 8), 4, 0));
        Rail rail = Rail.polyline(List.of(new Vec3(2, 5, 0), new Vec3(38, 5, 0)), false);
        AgentId agent = simulation.spawn(RunnerSettings.DEFAULTS, 0, rail, new Vec3(5, 5, 3));
        RandomPlay.run(simulation, 30);

        Command drop = new Command(30, 0, List.of(agent), Order.controls(0, false, true), false);
        Command.fromBytes(drop.toBytes()).giveIn(simulation);
        for (int tick = 0; tick < 40; tick++) {
            Simulation restored = new Simulation(new Terrain(40, 10));
            restored.restore(simulation.snapshot());
            assertThat(RandomPlay.run(restored, 1)).isEqualTo(RandomPlay.run(simulation, 1));
        }

        assertThat(simulation.position(agent).z()).isLessThan(1e-4);
    }

    @Test
    void aRunnerTakesNoChaseAndItsCameraGoesWithIt() {
        Simulation simulation = course(1, 1, false);
        AgentId hero = simulation.agents().get(0);
        assertThatThrownBy(() -> simulation.order(hero, Order.chase(ChaseSettings.DEFAULTS, null, null, null)))
                .hasMessageContaining("this is a runner, which does not take");
        simulation.remove(hero);
        simulation.step(0.1);
        assertThat(simulation.camera()).isEmpty();
    }

    private static void play(Simulation simulation, Rng random, double scale, double dt) {
        Runner runner = simulation.runner(simulation.agents().get(0));
        switch (random.nextInt(40)) {
            case 0 -> runner.setInput(random.nextDouble(-1.5, 1.5));
            case 1, 2 -> runner.setInput(1);
            case 3, 4, 5 -> runner.setJump(true);
            case 6, 7 -> runner.setJump(false);
            case 8 ->
                runner.push(
                        scale * random.nextDouble(-30, 30),
                        scale * random.nextDouble(-30, 30),
                        scale * random.nextDouble(-9, 12));
            default -> {}
        }
        simulation.step(dt);
    }

    private static Simulation course(int seed, double scale, boolean withPlatforms) {
        Rng random = new Rng(seed);
        Rail rail = Rail.through(
                Stream.generate(() -> new Vec3(
                                        random.nextDouble(15, 45), random.nextDouble(15, 45), random.nextDouble(0, 9))
                                .times(scale))
                        .limit(6)
                        .toList(),
                seed % 2 == 0);
        Simulation simulation = new Simulation(new Terrain(60, 60, scale));
        for (int index = 0; index < 18; index++) {
            RailPoint place = rail.at(random.nextDouble() * rail.length(), new RailPoint());
            Vec3 min = new Vec3(
                    place.x() - scale, place.y() - scale, index % 4 == 0 ? scale * random.nextDouble(1, 4) : 0);
            Vec3 max =
                    min.plus(new Vec3(random.nextDouble(0.2, 4), random.nextDouble(0.2, 4), random.nextDouble(0.1, 2.5))
                            .times(scale));
            Solid solid =
                    (index % 2 == 0 ? Solid.box(min, max) : Solid.ramp(min, max, 0)).rotated(random.nextDouble(0, 360));
            if (withPlatforms && index % 6 == 0) {
                simulation.addPlatform(new Platform(solid, new Vec3(scale, 0, 2 * scale), 3, 0));
            } else {
                simulation.terrain().add(solid);
            }
        }
        RailPoint start = rail.at(0, new RailPoint());
        simulation.attachCamera(
                simulation.spawn(RunnerSettings.DEFAULTS, 0, rail, new Vec3(start.x(), start.y(), 8 * scale)),
                CameraSettings.DEFAULTS);
        return simulation;
    }

    @Test
    void aRunnerThatTheGameSteersIsDescribedByItsInputAndNotByItsLastOrder() {
        Simulation simulation = new Simulation(new Terrain(40, 10));
        Rail rail = Rail.polyline(List.of(new Vec3(2, 5, 0), new Vec3(38, 5, 0)), false);
        AgentId agent = simulation.spawn(RunnerSettings.DEFAULTS, 0, rail, new Vec3(5, 5, 0));
        simulation.order(agent, Order.moveTo(8, 5));
        RandomPlay.run(simulation, 150);

        simulation.runner(agent).setInput(1);
        RandomPlay.run(simulation, 5);

        assertThat(simulation.inspector().describeOrder(agent))
                .isEqualTo(Order.controls(1, false).toString());
    }
}
