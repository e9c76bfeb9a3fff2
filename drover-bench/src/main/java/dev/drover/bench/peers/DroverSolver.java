package dev.drover.bench.peers;

import dev.drover.bench.scenes.Crossing;
import dev.drover.bench.scenes.Overlap;
import dev.drover.body.Kind;
import dev.drover.geometry.Rect;
import dev.drover.sim.Order;
import dev.drover.sim.Simulation;
import dev.drover.sim.SimulationSettings;
import dev.drover.world.Terrain;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** Drover, on its default settings. */
public final class DroverSolver implements Solver {
    private final ExecutorService executor = Executors.newCachedThreadPool();
    private final Simulation simulation;

    public DroverSolver(Crossing scene, int threads) {
        simulation = new Simulation(
                new Terrain(scene.width(), scene.height()), SimulationSettings.DEFAULTS.withThreads(executor, threads));
        Kind kind = Kind.of(Crossing.RADIUS, Crossing.SPEED);
        Order east = Order.moveInto(new Rect(scene.width() - Crossing.GOAL_WIDTH, 0, scene.width(), scene.height()));
        Order west = Order.moveInto(new Rect(0, 0, Crossing.GOAL_WIDTH, scene.height()));
        for (int agent = 0; agent < scene.agents(); agent++) {
            simulation.order(
                    simulation.spawn(
                            kind, 0, scene.start(agent).x(), scene.start(agent).y()),
                    scene.goesEast(agent) ? east : west);
        }
    }

    public Simulation simulation() {
        return simulation;
    }

    @Override
    public void step() {
        simulation.step(Crossing.DT);
    }

    @Override
    public float[] positions() {
        return Overlap.positions(simulation);
    }

    @Override
    public void close() {
        executor.shutdown();
    }
}
