package dev.drover.bench.scenes;

import dev.drover.body.Kind;
import dev.drover.body.Locomotion;
import dev.drover.geometry.Vec3;
import dev.drover.nav.Destination;
import dev.drover.sim.Simulation;
import dev.drover.state.Rng;
import dev.drover.world.Hit;
import dev.drover.world.Mask;
import dev.drover.world.Solid;
import dev.drover.world.Terrain;

/** Flyers that hover over the west of a city, and are all sent to one point in its east, low between the buildings. */
public final class Swarm {
    public static final Destination GOAL = Destination.point(464, 256, 20);

    private static final int SIDE = 512;

    /** A building stands on each plot of this side. */
    private static final int PLOT = 32;

    private Swarm() {}

    /** Nobody has an order yet. */
    public static Simulation of(int flyers) {
        Rng random = new Rng(1);
        Terrain terrain = new Terrain(SIDE, SIDE);
        for (int y = PLOT / 2; y + PLOT < SIDE; y += PLOT) {
            for (int x = PLOT / 2; x + PLOT < SIDE; x += PLOT) {
                terrain.add(Solid.box(
                        new Vec3(x + random.nextDouble(4, 9), y + random.nextDouble(4, 9), 0),
                        new Vec3(
                                x + PLOT - random.nextDouble(4, 9),
                                y + PLOT - random.nextDouble(4, 9),
                                random.nextDouble(15, 90))));
            }
        }
        Simulation simulation = new Simulation(terrain);
        Kind kind = Kind.of(Crossing.RADIUS, 8).withLocomotion(Locomotion.FLYER).withCeiling(60);
        Hit hit = new Hit();
        while (simulation.count() < flyers) {
            Vec3 place = new Vec3(random.nextDouble(2, 130), random.nextDouble(128, 384), random.nextDouble(2, 40));
            if (!terrain.sweep(kind.shape(), place, place, Mask.MOVEMENT, hit)) {
                simulation.spawn(kind, 0, place);
            }
        }
        return simulation;
    }
}
