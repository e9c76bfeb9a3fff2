package dev.drover.bench.scenes;

import dev.drover.body.Kind;
import dev.drover.geometry.Vec2;
import dev.drover.sim.Order;
import dev.drover.sim.Simulation;
import dev.drover.sim.SimulationSettings;
import dev.drover.world.Terrain;
import java.util.concurrent.Executors;
import java.util.function.BiFunction;

/**
 * Sets up a scene by its name, for a number of threads, and returns what plays one tick of it. It uses only what
 * release 0.1.0 had, so that it can be loaded with that release too.
 */
public final class Workloads implements BiFunction<String, Integer, Runnable> {
    public static final String CROSSING = "timing scene, 10,000";
    public static final String BIG_CROSSING = "timing scene, 100,000";
    public static final String MILLION = "timing scene, 1,000,000";
    public static final String TOWN = "town, 100,000";
    public static final String MELEE = "melee, 10,000";
    public static final String TROLLS = "brains, 10,000";

    public Workloads() {}

    @Override
    public Runnable apply(String scene, Integer threads) {
        return switch (scene) {
            case CROSSING -> stepping(crossing(10_000, threads));
            case BIG_CROSSING -> stepping(crossing(100_000, threads));
            case MILLION -> stepping(crossing(1_000_000, threads));
            case TOWN -> stepping(Town.populate(100_000));
            case MELEE -> Hunt.melee()::step;
            case TROLLS -> new Trolls()::step;
            default -> throw new IllegalArgumentException("there is no scene " + scene);
        };
    }

    /** Its helper threads are daemons, which end when they have been idle for a minute. */
    public static Simulation crossing(int agents, int threads) {
        Crossing scene = new Crossing(agents);
        SimulationSettings settings = SimulationSettings.DEFAULTS.withThreads(
                Executors.newCachedThreadPool(work -> {
                    Thread helper = new Thread(work);
                    helper.setDaemon(true);
                    return helper;
                }),
                threads);
        Simulation simulation = new Simulation(new Terrain(scene.width(), scene.height()), settings);
        Kind kind = Kind.of(Crossing.RADIUS, Crossing.SPEED);
        Order east = Order.moveInto(scene.goalArea(true));
        Order west = Order.moveInto(scene.goalArea(false));
        for (int agent = 0; agent < agents; agent++) {
            Vec2 start = scene.start(agent);
            simulation.order(simulation.spawn(kind, 0, start.x(), start.y()), scene.goesEast(agent) ? east : west);
        }
        return simulation;
    }

    private static Runnable stepping(Simulation simulation) {
        return () -> simulation.step(Crossing.DT);
    }
}
