package dev.drover.bench.scenes;

import dev.drover.body.AgentId;
import dev.drover.body.Kind;
import dev.drover.body.Locomotion;
import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.maneuver.ManeuverSettings;
import dev.drover.sim.Formation;
import dev.drover.sim.Order;
import dev.drover.sim.Quarry;
import dev.drover.sim.Simulation;
import dev.drover.sim.SimulationSettings;
import dev.drover.state.Rng;
import dev.drover.world.Cell;
import dev.drover.world.Hit;
import dev.drover.world.Mask;
import dev.drover.world.Shape;
import dev.drover.world.Solid;
import dev.drover.world.Terrain;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/**
 * 1,000 walkers, vehicles and flyers among rooms, with a removal and a spawn every 15 ticks or so, an order every 100
 * and a new building every 300.
 */
public final class Churn {
    public static final int COUNT = 1000;

    private static final int MOST_BUILDINGS = 30;

    /** The two teams are at war for this long, and then at peace for nine times as long. */
    private static final int WAR_TICKS = 1000;

    private static final Kind WALKER = Kind.of(0.4, 2);
    private static final List<Kind> KINDS = List.of(
            WALKER,
            WALKER,
            WALKER,
            WALKER,
            Kind.of(0.25, 3),
            Kind.of(0.8, 1.5),
            WALKER.withLocomotion(Locomotion.VEHICLE),
            WALKER.withLocomotion(Locomotion.FLYER));

    private final Terrain terrain = Maps.rooms(128);
    private final Simulation simulation = new Simulation(terrain, SimulationSettings.DEFAULTS.withFieldMemory(8 << 20));
    private final Rng random = new Rng(1);
    private final List<AgentId> agents = new ArrayList<>();
    private final Deque<Runnable> demolitions = new ArrayDeque<>();
    private final Hit hit = new Hit();

    public Churn() {
        while (agents.size() < COUNT) {
            agents.add(spawn());
        }
    }

    public Simulation simulation() {
        return simulation;
    }

    public void step() {
        if (simulation.ticks() % WAR_TICKS == 0) {
            simulation.setHostile(0, 1, simulation.ticks() % (10 * WAR_TICKS) == 0);
        }
        int who = random.nextInt(COUNT);
        if (random.nextInt(15) == 0) {
            simulation.remove(agents.get(who));
            agents.set(who, spawn());
        }
        if (random.nextInt(100) == 0) {
            simulation.order(agents.subList(who, Math.min(COUNT, who + 1 + random.nextInt(30))), anyOrder());
        }
        if (random.nextInt(300) == 0) {
            build();
        }
        simulation.step(Crossing.DT);
    }

    /** How many have a pose or a velocity that is not finite. */
    public long countNotFinite() {
        return agents.stream()
                .filter(agent -> !Double.isFinite(simulation.position(agent).length()
                        + simulation.velocity(agent).length()
                        + simulation.heading(agent)))
                .count();
    }

    /** How many reach into a wall or a prop by more than a hundredth of their radius, by the world's own sweep. */
    public long countInWalls() {
        return agents.stream()
                .filter(agent -> {
                    Kind kind = simulation.kind(agent);
                    double lift = kind.locomotion() == Locomotion.FLYER ? 0 : 0.51 + kind.radius();
                    Vec3 waist = simulation.position(agent).plus(new Vec3(0, 0, lift));
                    return terrain.sweep(
                            Shape.cylinder(0.99 * kind.radius(), 0.01 * kind.radius()),
                            waist,
                            waist,
                            Mask.MOVEMENT,
                            hit);
                })
                .count();
    }

    private AgentId spawn() {
        Vec2 at = Maps.anywhere(terrain, random);
        return simulation.spawn(KINDS.get(random.nextInt(KINDS.size())), random.nextInt(2), at.x(), at.y());
    }

    private Order anyOrder() {
        Vec2 goal = Maps.anywhere(terrain, random);
        return switch (random.nextInt(12)) {
            case 0 -> Order.STOP;
            case 1 -> Order.HOLD;
            case 2 -> Order.attackMove(goal.x(), goal.y(), 0.5, 6);
            case 3 -> Order.follow(Quarry.agent(agents.get(random.nextInt(COUNT))), 2);
            case 4 -> Order.patrol(List.of(goal, Maps.anywhere(terrain, random)));
            case 5 -> Order.moveTo(goal.x(), goal.y(), Formation.BOX);
            case 6 -> Order.retreat(ManeuverSettings.DEFAULTS.withCoverRange(5), Quarry.NEAREST_ENEMY);
            default -> Order.moveTo(goal.x(), goal.y());
        };
    }

    /** The oldest building makes way, so that the map never fills up. */
    private void build() {
        Vec2 at = Maps.anywhere(terrain, random);
        if (random.nextInt(3) == 0) {
            Solid prop = Solid.pillar(new Vec3(at.x(), at.y(), 0), random.nextDouble(0.3, 1.5), 3);
            terrain.add(prop);
            demolitions.add(() -> terrain.remove(prop));
        } else {
            terrain.set((int) at.x(), (int) at.y(), random.nextInt(2) == 0 ? Cell.WALL : Cell.OPEN.withCost(3));
            demolitions.add(() -> terrain.set((int) at.x(), (int) at.y(), Cell.OPEN));
        }
        if (demolitions.size() > MOST_BUILDINGS) {
            demolitions.remove().run();
        }
    }
}
