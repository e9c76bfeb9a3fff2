package dev.drover.bench.scenes;

import dev.drover.body.AgentId;
import dev.drover.body.Kind;
import dev.drover.geometry.Rect;
import dev.drover.sim.Formation;
import dev.drover.sim.Order;
import dev.drover.sim.Simulation;
import dev.drover.world.Terrain;
import java.util.List;
import java.util.function.IntConsumer;

/** A scene in which the game does something in every tick that could be dear, or else leaves it alone. */
public final class Disturbance {
    private static final Kind SOLDIER = Kind.of(Crossing.RADIUS, Crossing.SPEED);

    private final Simulation simulation;
    private final IntConsumer eachTick;

    private Disturbance(Simulation simulation, IntConsumer eachTick) {
        this.simulation = simulation;
        this.eachTick = eachTick;
    }

    /**
     * A formation of 400 marches to a point. If it is disturbed, it is sent again in each tick, as the point drifts.
     */
    public static Disturbance formation(boolean isDisturbed) {
        Simulation simulation = new Simulation(new Terrain(200, 120));
        List<AgentId> army = simulation.spawn(SOLDIER, 0, 400, new Rect(10, 45, 40, 75));
        simulation.order(army, Order.moveTo(160, 60, Formation.BOX));
        return new Disturbance(simulation, tick -> {
            if (isDisturbed) {
                simulation.order(army, Order.moveTo(160, 60 + 20 * Math.sin(tick / 100.0), Formation.BOX));
            }
        });
    }

    /** 5,000 cross in two blocks. If they are disturbed, they all get one new speed in each tick. */
    public static Disturbance sharedSpeed(boolean isDisturbed) {
        Simulation simulation = Workloads.crossing(5000, 1);
        List<AgentId> agents = simulation.agents();
        return new Disturbance(simulation, tick -> {
            if (isDisturbed) {
                Kind tired = tiredAt(tick);
                agents.forEach(agent -> simulation.edits().setKind(agent, tired));
            }
        });
    }

    /** The same, but each gets a speed that no other has. */
    public static Disturbance ownSpeeds(boolean isDisturbed) {
        Simulation simulation = Workloads.crossing(5000, 1);
        List<AgentId> agents = simulation.agents();
        return new Disturbance(simulation, tick -> {
            if (isDisturbed) {
                agents.forEach(agent -> simulation.edits().setKind(agent, tiredAt(tick + agent.index() * Math.PI)));
            }
        });
    }

    /** 10,000 cross in two blocks. If they are disturbed, a tiny fast body stands idle in a corner of their map. */
    public static Disturbance bystander(boolean isDisturbed) {
        Simulation simulation = Workloads.crossing(10_000, 1);
        if (isDisturbed) {
            simulation.spawn(Kind.of(0.1, 12), 0, 2, 2);
        }
        return new Disturbance(simulation, tick -> {});
    }

    /** Its speed falls by a tenth over 300 ticks, and then starts again. */
    private static Kind tiredAt(double tick) {
        double cycles = tick / 300;
        return SOLDIER.withSpeed(Crossing.SPEED * (1 - 0.1 * (cycles - Math.floor(cycles))));
    }

    public void step() {
        eachTick.accept((int) simulation.ticks());
        simulation.step(Crossing.DT);
    }
}
