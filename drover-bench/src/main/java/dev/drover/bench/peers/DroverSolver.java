package dev.drover.bench.peers;

import dev.drover.bench.scenes.Blocks;
import dev.drover.bench.scenes.Crossing;
import dev.drover.bench.scenes.Overlap;
import dev.drover.body.Kind;
import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec3;
import dev.drover.nav.Destination;
import dev.drover.sim.Order;
import dev.drover.sim.Simulation;
import dev.drover.sim.SimulationSettings;
import dev.drover.world.Bake;
import dev.drover.world.Terrain;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** Drover, on its default settings. */
public final class DroverSolver implements Solver {
    private final ExecutorService executor = Executors.newCachedThreadPool();
    private final Simulation simulation;

    /** On a plain grid. */
    public DroverSolver(Crossing scene, int threads) {
        this(scene, threads, new Terrain(scene.width(), scene.height()));
    }

    private DroverSolver(Crossing scene, int threads, Terrain terrain) {
        simulation = new Simulation(terrain, SimulationSettings.DEFAULTS.withThreads(executor, threads));
        Kind kind = Kind.of(Crossing.RADIUS, Crossing.SPEED);
        Destination east = Destination.area(scene.goalArea(true));
        Destination west = Destination.area(scene.goalArea(false));
        for (int agent = 0; agent < scene.agents(); agent++) {
            Vec3 start = new Vec3(scene.start(agent).x(), scene.start(agent).y(), scene.floorOf(agent));
            Destination goal = scene.goesEast(agent) ? east : west;
            simulation.order(
                    simulation.spawn(kind, 0, start), Order.moveTo(terrain.hasGround() ? goal : goal.withZ(start.z())));
        }
    }

    /** On a mesh with a deck for each storey, baked with cells as wide as a radius. */
    static DroverSolver onMesh(Crossing scene, int threads) {
        Blocks decks = new Blocks();
        for (int storey = 0; storey < scene.storeys(); storey++) {
            decks.box(
                    new Rect(0, 0, scene.width(), scene.height()),
                    storey * Crossing.STOREY - 0.3,
                    storey * Crossing.STOREY);
        }
        return new DroverSolver(
                scene, threads, Bake.withCellSize(Crossing.RADIUS).mesh(decks.mesh(point -> point)));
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
