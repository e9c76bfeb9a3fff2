package dev.drover.bench.scenes;

import dev.drover.body.Kind;
import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec2;
import dev.drover.sim.Order;
import dev.drover.sim.Simulation;
import dev.drover.state.Rng;
import dev.drover.world.Cell;
import dev.drover.world.Terrain;
import java.io.IOException;

/**
 * 10,000 agents on 512 x 512 cells with scattered buildings, in eight armies with a field each. A wall with three gates
 * divides the map.
 */
public final class Skirmish {
    private static final Rect GATE = new Rect(255, 248, 257, 264);

    private final Simulation simulation;

    public Skirmish() throws IOException {
        Terrain terrain = Maps.named("open");
        terrain.fill(new Rect(255, 0, 257, 512), Cell.WALL);
        for (int y : new int[] {80, 248, 416}) {
            terrain.fill(new Rect(235, y, 277, y + 16), Cell.OPEN);
        }
        simulation = new Simulation(terrain);
        Rng random = new Rng(1);
        for (int army = 0; army < 8; army++) {
            // Each starts in a strip of its own, and marches to the other side of the wall.
            int left = army < 4 ? 100 : 312;
            int top = 128 * (army % 4);
            Vec2 goal = Maps.anywhere(terrain, random);
            while ((goal.x() < 256) == (army < 4) || Math.abs(goal.x() - 256) < 60) {
                goal = Maps.anywhere(terrain, random);
            }
            simulation.order(
                    simulation.spawn(
                            Kind.of(Crossing.RADIUS, Crossing.SPEED),
                            0,
                            1250,
                            new Rect(left, top, left + 100, top + 128)),
                    Order.moveTo(goal.x(), goal.y()));
        }
    }

    public Simulation simulation() {
        return simulation;
    }

    /** The middle gate, which every field has passed on the way to its army. */
    public void setGate(boolean open) {
        simulation.terrain().fill(GATE, open ? Cell.OPEN : Cell.WALL);
    }
}
