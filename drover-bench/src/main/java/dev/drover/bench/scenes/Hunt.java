package dev.drover.bench.scenes;

import dev.drover.body.AgentId;
import dev.drover.body.Kind;
import dev.drover.body.Targeting;
import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.sim.Order;
import dev.drover.sim.Quarry;
import dev.drover.sim.Simulation;
import dev.drover.state.Rng;
import dev.drover.world.Cell;
import dev.drover.world.Terrain;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** 10,000 agents that are after somebody. */
public final class Hunt {
    public static final String HORDE = "horde";
    public static final String MELEE = "melee";
    public static final String BATTLE = "battle";

    /** Ticks. By the first, the horde has closed up and the two sides have met. */
    public static final int FIRST_TIMED = 300;

    public static final int TIMED = 600;

    private static final int AGENTS = 10_000;
    private static final Kind SOLDIER = Kind.of(Crossing.RADIUS, Crossing.SPEED);

    /** In a fight: the chance that one who is in range falls within a second. */
    private static final double MORTALITY = 0.1;

    /** A fighter, and where the one enters who replaces it. */
    private record Recruit(AgentId agent, Vec2 rear) {}

    private static final double SWORD_RANGE = 0.3;

    private final Simulation simulation;
    private final Order attack;
    private final List<Recruit> fighters = new ArrayList<>();
    private final Rng random = new Rng(1);

    private Hunt(Terrain terrain, Order attack) {
        this.attack = attack;
        simulation = new Simulation(terrain);
    }

    public static Hunt named(String name) throws IOException {
        return name.equals(HORDE) ? horde() : name.equals(MELEE) ? melee() : battle();
    }

    public Simulation simulation() {
        return simulation;
    }

    public void step() {
        replaceTheFallen();
        simulation.step(Crossing.DT);
    }

    /** On 512 x 512 cells with scattered buildings, one runs round and round the rest at twice their speed. */
    private static Hunt horde() throws IOException {
        Hunt hunt = new Hunt(Maps.named("open"), Order.STOP);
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

    /**
     * The two blocks of a {@link Crossing} attack each other. Each who falls is replaced at the rear. Release 0.1.0 can
     * play it too.
     */
    static Hunt melee() {
        Crossing blocks = new Crossing(AGENTS);
        Hunt hunt =
                new Hunt(new Terrain(blocks.width(), blocks.height()), Order.engage(Quarry.NEAREST_ENEMY, SWORD_RANGE));
        for (int agent = 0; agent < AGENTS; agent++) {
            boolean east = blocks.goesEast(agent);
            Vec2 start = blocks.start(agent);
            Vec2 rear =
                    new Vec2(blocks.start(east ? AGENTS / 2 - 1 : AGENTS - 1).x(), start.y());
            hunt.enlist(hunt.simulation.spawn(SOLDIER, east ? 0 : 1, start.x(), start.y()), rear);
        }
        return hunt;
    }

    /**
     * The same in a town, on a front of 200. Each side has five bands of 600 swordsmen, each with 400 archers behind.
     */
    private static Hunt battle() {
        Terrain town = new Terrain(140, 200);
        Rng random = new Rng(2);
        for (int plot = 0; plot < 10 * 14; plot++) {
            int x = plot % 10 * 14 + 1 + random.nextInt(6);
            int row = plot / 10;
            int y = row * 14 + 1 + random.nextInt(6);
            town.fill(new Rect(x, y, x + 3 + random.nextInt(4), y + 3 + random.nextInt(4)), Cell.WALL);
        }
        Hunt hunt = new Hunt(town, Order.engage(Quarry.NEAREST_ENEMY, Targeting.DEFAULTS));
        Kind swordsman = SOLDIER.withTargeting(Targeting.DEFAULTS.withRange(SWORD_RANGE));
        Kind archer = SOLDIER.withTargeting(Targeting.DEFAULTS.withRange(6));
        for (int band = 0; band < 10; band++) {
            int team = band % 2;
            int rank = band / 2;
            double front = 5 + 12 * rank;
            hunt.enlistBand(swordsman, team, 600, front, front + 7);
            hunt.enlistBand(archer, team, 400, front + 7, front + 12);
        }
        return hunt;
    }

    /** The band lies between those distances from the middle of the map. */
    private void enlistBand(Kind kind, int team, int count, double from, double to) {
        Rect map = simulation.terrain().bounds();
        double middle = map.center().x();
        Rect band = team == 0
                ? new Rect(middle - to, 0, middle - from, map.y1())
                : new Rect(middle + from, 0, middle + to, map.y1());
        for (AgentId agent : simulation.spawn(kind, team, count, band)) {
            enlist(
                    agent,
                    new Vec2(
                            team == 0 ? 2 : map.x1() - 2,
                            simulation.position(agent).y()));
        }
    }

    private void enlist(AgentId agent, Vec2 rear) {
        simulation.order(agent, attack);
        fighters.add(new Recruit(agent, rear));
    }

    private void replaceTheFallen() {
        for (int draw = 0; draw < fighters.size() * MORTALITY * Crossing.DT; draw++) {
            int number = random.nextInt(fighters.size());
            Recruit fallen = fighters.get(number);
            if (simulation.isInRange(fallen.agent())) {
                Kind kind = simulation.kind(fallen.agent());
                int team = simulation.team(fallen.agent());
                simulation.remove(fallen.agent());
                Vec3 free = simulation
                        .queries()
                        .freePlace(kind, fallen.rear().x(), fallen.rear().y(), Double.POSITIVE_INFINITY)
                        .orElseThrow();
                AgentId next = simulation.spawn(kind, team, free.x(), free.y());
                simulation.order(next, attack);
                fighters.set(number, new Recruit(next, fallen.rear()));
            }
        }
    }
}
