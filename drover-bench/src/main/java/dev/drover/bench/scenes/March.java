package dev.drover.bench.scenes;

import dev.drover.body.Kind;
import dev.drover.body.Status;
import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec2;
import dev.drover.sim.Order;
import dev.drover.sim.Simulation;
import dev.drover.state.Rng;
import dev.drover.world.Cell;
import dev.drover.world.Terrain;
import java.util.ArrayDeque;
import java.util.Queue;

/** 10,000 agents march between buildings to a far area, while single cells anywhere are walled up and opened again. */
public final class March {
    private static final int AGENTS = 10_000;
    private static final Rect START = new Rect(10, 10, 150, 150);
    private static final Rect GOAL = new Rect(360, 360, 500, 500);

    /** So many of the walls stand at a time. */
    private static final int STANDING = 100;

    private final Terrain terrain = Maps.buildings(512);
    private final Simulation simulation = new Simulation(terrain);
    private final Queue<Vec2> walls = new ArrayDeque<>();
    private final Rng random = new Rng(5);
    private final int editsPerTick;

    public March(int editsPerTick) {
        this.editsPerTick = editsPerTick;
        terrain.fill(GOAL, Cell.OPEN);
        terrain.fill(START, Cell.OPEN);
        simulation.order(
                simulation.spawn(Kind.of(Crossing.RADIUS, Crossing.SPEED), 0, AGENTS, START), Order.moveInto(GOAL));
    }

    public void step() {
        for (int edit = 0; edit < editsPerTick; edit++) {
            boolean builds = walls.size() < STANDING;
            Vec2 cell = builds ? Maps.anywhere(terrain, random) : walls.remove();
            terrain.set((int) cell.x(), (int) cell.y(), builds ? Cell.WALL : Cell.OPEN);
            if (builds) {
                walls.add(cell);
            }
        }
        simulation.step(Crossing.DT);
    }

    /** Infinite if they have not after ten minutes. */
    public double secondsToArrive() {
        while (simulation.count(Status.ARRIVED) < AGENTS) {
            if (simulation.ticks() * Crossing.DT > 600) {
                return Double.POSITIVE_INFINITY;
            }
            step();
        }
        return simulation.ticks() * Crossing.DT;
    }
}
