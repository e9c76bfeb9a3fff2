package dev.drover.bench.scenes;

import dev.drover.body.AgentId;
import dev.drover.body.Kind;
import dev.drover.geometry.Rect;
import dev.drover.sim.Order;
import dev.drover.sim.Simulation;
import dev.drover.sim.SimulationSettings;
import dev.drover.world.Cell;
import dev.drover.world.Terrain;
import java.util.List;

/**
 * 10,000 agents cross a town by its five streets, which are 8 cells wide and 40 apart. Their goal is behind the middle
 * one.
 */
public final class Streets {
    private static final int AGENTS = 10_000;
    private static final int WIDTH = 8;
    private static final int PITCH = 40;
    private static final Rect TOWN = new Rect(160, 0, 288, 256);

    private Streets() {}

    /** The seconds until all have left the town on the far side; infinite if they have not after an hour. */
    public static double secondsToCross(SimulationSettings settings) {
        Terrain terrain = new Terrain(512, 256);
        terrain.fill(TOWN, Cell.WALL);
        for (int street = -2; street <= 2; street++) {
            double y = TOWN.center().y() + street * PITCH - WIDTH / 2.0;
            terrain.fill(new Rect(TOWN.x0(), y, TOWN.x1(), y + WIDTH), Cell.OPEN);
        }
        Simulation simulation = new Simulation(terrain, settings);
        List<AgentId> army =
                simulation.spawn(Kind.of(Crossing.RADIUS, Crossing.SPEED), 0, AGENTS, new Rect(4, 88, 150, 168));
        simulation.order(army, Order.moveTo(430, TOWN.center().y()));
        for (int second = 1; second <= 3600; second++) {
            while (simulation.ticks() * Crossing.DT < second) {
                simulation.step(Crossing.DT);
            }
            if (army.stream().allMatch(agent -> simulation.position(agent).x() > TOWN.x1())) {
                return second;
            }
        }
        return Double.POSITIVE_INFINITY;
    }
}
