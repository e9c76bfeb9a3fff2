package dev.drover.sim;

import dev.drover.RandomWorlds;
import dev.drover.body.AgentId;
import dev.drover.body.Kind;
import dev.drover.body.Targeting;
import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec3;
import dev.drover.nav.Destination;
import dev.drover.state.Rng;
import dev.drover.world.Cell;
import dev.drover.world.Solid;
import dev.drover.world.Terrain;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Two mixed armies on a map with walls, a river, a plateau, a keep or decks, all drawn from a seed. */
final class RandomBattle {
    static final double DT = 1.0 / 30;
    static final Cell WATER = Cell.WALL.withHeight(0);
    static final Kind SWORDSMAN = armed(0.4, 3, 0.3);
    static final Kind SPEARMAN = armed(0.4, 2.6, 1.5);
    static final Kind ARCHER = armed(0.4, 2.6, 6);

    private static final List<Kind> KINDS =
            List.of(SWORDSMAN, SWORDSMAN, SPEARMAN, ARCHER, ARCHER, armed(0.9, 2, 0.6), armed(0.3, 4, 3));
    private static final int WIDTH = 64;
    private static final int HEIGHT = 44;

    /** The seconds in range that fell an agent. */
    private static final double HEALTH = 6;

    final Terrain terrain = new Terrain(WIDTH, HEIGHT);
    final Simulation simulation;

    /** Where nobody falls, the second team stands and the first has to come to rest round it. */
    final boolean isMortal;

    private final Rng random;
    private final Map<AgentId, Double> wounds = new HashMap<>();

    RandomBattle(long seed) {
        random = new Rng(seed);
        isMortal = seed % 2 == 0;
        for (int feature = 1 + random.nextInt(4); feature > 0; feature--) {
            addFeature();
        }
        simulation = new Simulation(terrain);
        List<AgentId> blue = army(0, new Rect(1, 6, 15, 38));
        List<AgentId> red = army(1, isMortal ? new Rect(49, 6, 63, 38) : patch(24, 52, 10));
        simulation.order(blue, attack(58));
        Order guard = Order.guard(Targeting.DEFAULTS.withHoldsPosition(true));
        simulation.order(red, isMortal ? attack(6) : random.nextInt(2) == 0 ? Order.HOLD : guard);
    }

    static Kind armed(double radius, double speed, double range) {
        return Kind.of(radius, speed).withTargeting(Targeting.DEFAULTS.withRange(range));
    }

    /** Deals the damage of the last step, and takes the next. */
    void step() {
        for (AgentId agent : isMortal ? simulation.agents() : List.<AgentId>of()) {
            if (simulation.isInRange(agent)) {
                wounds.merge(simulation.target(agent).orElseThrow(), DT, Double::sum);
            }
        }
        simulation.agents().stream()
                .filter(agent -> wounds.getOrDefault(agent, 0.0) > HEALTH)
                .forEach(simulation::remove);
        simulation.step(DT);
    }

    private Order attack(double x) {
        Destination goal = Destination.point(x, HEIGHT / 2.0);
        return switch (random.nextInt(4)) {
            case 0 -> Order.attackMove(goal, Targeting.DEFAULTS);
            case 1 -> Order.attackMove(goal, Formation.BOX, Targeting.DEFAULTS);
            default -> Order.engage(Quarry.NEAREST_ENEMY, Targeting.DEFAULTS);
        };
    }

    private List<AgentId> army(int team, Rect within) {
        List<AgentId> army = new ArrayList<>();
        for (int company = 1 + random.nextInt(3); company > 0; company--) {
            Kind kind = KINDS.get(random.nextInt(KINDS.size()));
            int most = (kind.radius() > 0.5 ? 4 : 24) / (isMortal || team == 0 ? 1 : 4);
            for (int count = 1 + random.nextInt(most); count > 0; count--) {
                Vec3 near = new Vec3(
                        random.nextDouble(within.x0(), within.x1()),
                        random.nextDouble(within.y0(), within.y1()),
                        team == 1 && !isMortal ? 3 : 0);
                simulation
                        .queries()
                        .freePlace(kind, team, near, 10)
                        .ifPresent(place -> army.add(simulation.spawn(kind, team, place)));
            }
        }
        return army;
    }

    private void addFeature() {
        int x = 18 + random.nextInt(24);
        int gap = random.nextInt(HEIGHT - 6);
        Rect patch = patch(18, 46, 8 + random.nextInt(6));
        switch (random.nextInt(7)) {
            case 0, 1 -> {
                Cell barrier = List.of(WATER, WATER, Cell.WALL, Cell.WALL.withHeight(1))
                        .get(random.nextInt(4));
                int width = 1 + random.nextInt(4);
                terrain.fill(new Rect(x, 0, x + width, HEIGHT), barrier);
                terrain.fill(new Rect(x, gap, x + width, gap + 2 + random.nextInt(4)), Cell.OPEN);
            }
            case 2 -> {
                terrain.fill(patch, Cell.OPEN.withHeight(2));
                terrain.add(Solid.ramp(
                        new Vec3(patch.x0() - 5, patch.y0() + 1, 0), new Vec3(patch.x0(), patch.y0() + 4, 2), 0));
            }
            case 3 -> {
                terrain.fill(patch, Cell.WALL);
                terrain.fill(patch.grown(-1), Cell.OPEN);
                terrain.fill(
                        new Rect(
                                patch.x0(),
                                patch.y0() + 3,
                                random.nextInt(2) == 0 ? patch.x1() : patch.x0() + 1,
                                patch.y0() + 5),
                        Cell.OPEN);
            }
            case 4 -> RandomWorlds.addStoreys(random, terrain);
            default -> {
                for (int house = 0; house < 5; house++) {
                    terrain.fill(patch(16, 48, 2 + random.nextInt(4)), Cell.WALL);
                }
            }
        }
    }

    /** A square of whole cells, whose left side is between those two. */
    private Rect patch(int from, int to, int side) {
        int x = from + random.nextInt(to - from);
        int y = 1 + random.nextInt(HEIGHT - side - 1);
        return new Rect(x, y, x + side, y + side);
    }
}
