package dev.drover.bench.scenes;

import dev.drover.body.AgentId;
import dev.drover.body.Kind;
import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.sim.Order;
import dev.drover.sim.Quarry;
import dev.drover.sim.Simulation;
import dev.drover.state.Rng;
import dev.drover.world.Terrain;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** 10,000 agents that are after somebody. */
public final class Hunt {
    public static final String HORDE = "horde";
    public static final String MELEE = "melee";

    /** Ticks. By the first, the horde has closed up and the two blocks have met. */
    public static final int FIRST_TIMED = 300;

    public static final int TIMED = 600;

    private static final int AGENTS = 10_000;
    private static final Kind SOLDIER = Kind.of(Crossing.RADIUS, Crossing.SPEED);
    private static final Order ATTACK = Order.engage(Quarry.NEAREST_ENEMY, 0.3);

    /** In a melee: the chance that one who is in range falls within a second. */
    private static final double MORTALITY = 0.1;

    private final Simulation simulation;
    private final List<AgentId> fighters = new ArrayList<>();
    private final Rng random = new Rng(1);
    private final @Nullable Crossing blocks;

    private Hunt(Terrain terrain, @Nullable Crossing blocks) {
        simulation = new Simulation(terrain);
        this.blocks = blocks;
    }

    public static Hunt named(String name) throws IOException {
        return name.equals(HORDE) ? horde() : melee();
    }

    public Simulation simulation() {
        return simulation;
    }

    public void step() {
        if (blocks != null) {
            replaceTheFallen(blocks);
        }
        simulation.step(Crossing.DT);
    }

    /** On 512 x 512 cells with scattered buildings, one runs round and round the rest at twice their speed. */
    private static Hunt horde() throws IOException {
        Hunt hunt = new Hunt(Maps.named("open"), null);
        Simulation simulation = hunt.simulation;
        AgentId player = simulation.spawn(Kind.of(Crossing.RADIUS, 2 * Crossing.SPEED), 1, 350, 250);
        simulation.order(
                player,
                Order.patrol(List.of(new Vec2(350, 350), new Vec2(160, 350), new Vec2(160, 160), new Vec2(350, 160))));
        simulation.order(
                simulation.spawn(SOLDIER, 0, AGENTS, new Rect(190, 190, 320, 320)),
                Order.engage(Quarry.agent(player), 0.3));
        return hunt;
    }

    /** The two blocks of a {@link Crossing} attack each other. Each who falls is replaced at the rear. */
    private static Hunt melee() {
        Crossing blocks = new Crossing(AGENTS);
        Hunt hunt = new Hunt(new Terrain(blocks.width(), blocks.height()), blocks);
        for (int agent = 0; agent < AGENTS; agent++) {
            hunt.fighters.add(hunt.enlist(blocks.goesEast(agent), blocks.start(agent)));
        }
        return hunt;
    }

    private void replaceTheFallen(Crossing scene) {
        for (int draw = 0; draw < AGENTS * MORTALITY * Crossing.DT; draw++) {
            int agent = random.nextInt(AGENTS);
            if (simulation.isInRange(fighters.get(agent))) {
                simulation.remove(fighters.get(agent));
                boolean east = scene.goesEast(agent);
                Vec2 last = scene.start(east ? AGENTS / 2 - 1 : AGENTS - 1);
                Vec3 free = simulation
                        .queries()
                        .freePlace(SOLDIER, last.x(), scene.start(agent).y(), Double.POSITIVE_INFINITY)
                        .orElseThrow();
                fighters.set(agent, enlist(east, free.xy()));
            }
        }
    }

    private AgentId enlist(boolean east, Vec2 start) {
        AgentId agent = simulation.spawn(SOLDIER, east ? 0 : 1, start.x(), start.y());
        simulation.order(agent, ATTACK);
        return agent;
    }
}
