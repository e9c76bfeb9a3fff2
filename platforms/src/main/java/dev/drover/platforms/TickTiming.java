package dev.drover.platforms;

import dev.drover.body.AgentId;
import dev.drover.body.Kind;
import dev.drover.geometry.Rect;
import dev.drover.sim.Order;
import dev.drover.sim.Simulation;
import dev.drover.state.Rng;
import dev.drover.world.Terrain;
import java.util.Arrays;

/** Prints the mean tick of two blocks of 5,000 that walk through each other, in milliseconds. */
public final class TickTiming {
    private static final int BLOCK = 5000;
    private static final int FILES = 71;
    private static final double SPACING = 1.2;
    private static final int WIDTH = 460;
    private static final int HEIGHT = 205;
    private static final int FIRST_TIMED = 150;

    /** Each stretch of ticks counts with its best time over the runs. A browser's clock is too coarse for one tick. */
    private static final int RUNS = 6;

    private static final int STRETCHES = 10;
    private static final int TICKS_IN_A_STRETCH = 15;

    private TickTiming() {}

    public static void main(String[] arguments) {
        long[] best = new long[STRETCHES];
        Arrays.fill(best, Long.MAX_VALUE);
        for (int run = 0; run < RUNS; run++) {
            Simulation simulation = crossing();
            step(simulation, FIRST_TIMED);
            for (int stretch = 0; stretch < STRETCHES; stretch++) {
                long start = System.nanoTime();
                step(simulation, TICKS_IN_A_STRETCH);
                best[stretch] = Math.min(best[stretch], System.nanoTime() - start);
            }
        }
        System.out.println(Arrays.stream(best).sum() / 1e6 / (STRETCHES * TICKS_IN_A_STRETCH));
    }

    private static Simulation crossing() {
        Simulation simulation = new Simulation(new Terrain(WIDTH, HEIGHT));
        Rng random = new Rng(1);
        for (int side = -1; side <= 1; side += 2) {
            Order cross =
                    Order.moveInto(side < 0 ? new Rect(WIDTH - 20, 0, WIDTH, HEIGHT) : new Rect(0, 0, 20, HEIGHT));
            for (int place = 0; place < BLOCK; place++) {
                int rank = place / FILES;
                double x = WIDTH / 2.0 + side * (2 + rank * SPACING) + random.nextDouble(-0.1, 0.1);
                double y = 60 + place % FILES * SPACING + random.nextDouble(-0.1, 0.1);
                AgentId agent = simulation.spawn(Kind.of(0.4, 2), 0, x, y);
                simulation.order(agent, cross);
            }
        }
        return simulation;
    }

    private static void step(Simulation simulation, int ticks) {
        for (int tick = 0; tick < ticks; tick++) {
            simulation.step(1.0 / 30);
        }
    }
}
