package dev.drover.bench.scenes;

import dev.drover.body.Kind;
import dev.drover.geometry.Rect;
import dev.drover.sim.Order;
import dev.drover.sim.Simulation;
import dev.drover.world.Cell;
import dev.drover.world.Terrain;

/**
 * A town of 1024 x 1024 cells, with streets 32 wide between blocks of 32 that are staggered like bricks, and four
 * squares along its east side. The west half is full of agents of three sizes. Each quarter of them weaves through to
 * its own square.
 */
public final class Town {
    private static final int SIDE = 1024;
    private static final int PITCH = 64;
    private static final int BAND = SIDE / 4;
    private static final int SQUARE = 208;

    private Town() {}

    public static Simulation populate(int agents) {
        Terrain terrain = new Terrain(SIDE, SIDE);
        for (int y = PITCH / 4; y < SIDE; y += PITCH) {
            for (int x = PITCH / 4; x < SIDE; x += PITCH) {
                double top = y + x / PITCH % 2 * PITCH / 2.0;
                terrain.fill(new Rect(x, top, x + PITCH / 2.0, top + PITCH / 2.0), Cell.WALL);
            }
        }
        for (int band = 0; band < 4; band++) {
            terrain.fill(square(band), Cell.OPEN);
        }
        Simulation simulation = new Simulation(terrain);
        for (int band = 0; band < 4; band++) {
            Rect start = new Rect(0, band * BAND, SIDE / 2.0, (band + 1) * BAND);
            Order order = Order.moveInto(square(band));
            simulation.order(simulation.spawn(Kind.of(0.8, 1.8), 0, agents / 40, start), order);
            simulation.order(simulation.spawn(Kind.of(0.4, 2), 0, agents * 6 / 40, start), order);
            simulation.order(simulation.spawn(Kind.of(0.3, 2.2), 0, agents * 3 / 40, start), order);
        }
        return simulation;
    }

    private static Rect square(int band) {
        double top = band * BAND + (BAND - SQUARE) / 2.0;
        return new Rect(SIDE - SQUARE, top, SIDE, top + SQUARE);
    }
}
