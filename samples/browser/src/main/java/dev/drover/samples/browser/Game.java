package dev.drover.samples.browser;

import dev.drover.body.AgentId;
import dev.drover.body.Kind;
import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec2;
import dev.drover.nav.Destination;
import dev.drover.sim.Command;
import dev.drover.sim.CommandLog;
import dev.drover.sim.Mind;
import dev.drover.sim.Order;
import dev.drover.sim.Simulation;
import dev.drover.sim.SimulationSettings;
import dev.drover.world.Cell;
import dev.drover.world.Terrain;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** Two armies, a thief and a guard. It knows nothing of the browser, so a JVM can play it too. */
final class Game {
    static final int TICK_RATE = 30;
    static final int WIDTH = 160;
    static final int HEIGHT = 96;
    static final Kind SOLDIER = Kind.of(0.36, 4);

    /** Those who take the player's orders. */
    enum Side {
        TEAL,
        AMBER,
        THIEF
    }

    private static final int SOLDIERS_IN_AN_ARMY = 1500;
    private static final Rect WEST = new Rect(3, 6, 45, 62);
    private static final Rect EAST = new Rect(115, 6, 157, 62);
    private static final int ARMIES = 0;
    private static final int WATCH = 1;
    private static final int THIEVES = 2;

    final Simulation simulation = new Simulation(level(), SimulationSettings.DEFAULTS.withRole(Guard.NAME, Guard.ROLE));
    final CommandLog log;
    final Mind guard;
    private final Map<Side, List<AgentId>> sides = new EnumMap<>(Side.class);

    /** It plays the commands that the log already has, each in its tick. */
    Game(CommandLog log) {
        this.log = log;
        simulation.setHostile(ARMIES, WATCH, false);
        simulation.setHostile(ARMIES, THIEVES, false);
        sides.put(Side.TEAL, simulation.spawn(SOLDIER, ARMIES, SOLDIERS_IN_AN_ARMY, WEST));
        sides.put(Side.AMBER, simulation.spawn(SOLDIER, ARMIES, SOLDIERS_IN_AN_ARMY, EAST));
        sides.put(Side.THIEF, List.of(simulation.spawn(Kind.of(0.7, 5.5), THIEVES, 130, 88)));
        guard = simulation.minds().give(simulation.spawn(Kind.of(0.9, 4.5), WATCH, 60, 88), Guard.NAME);

        simulation.order(agents(Side.TEAL), Order.moveInto(EAST));
        simulation.order(agents(Side.AMBER), Order.moveInto(WEST));
        simulation.order(
                agents(Side.THIEF),
                Order.patrol(Destination.point(20, 80), Destination.point(80, 66), Destination.point(145, 85)));
    }

    List<AgentId> agents(Side side) {
        return sides.getOrDefault(side, List.of());
    }

    /** The order is given in the next step. */
    void send(Side side, Vec2 point) {
        log.add(new Command(simulation.ticks(), 0, agents(side), Order.moveTo(point.x(), point.y())));
    }

    /** Paints a stroke two cells wide. Walls are not commands, so the log does not have them. */
    void paint(Vec2 from, Vec2 to, Cell cell) {
        int dabs = 1 + (int) from.distanceTo(to);
        for (int dab = 1; dab <= dabs; dab++) {
            Vec2 at = from.plus(to.minus(from).times((double) dab / dabs));
            double x = Math.floor(at.x() - 0.5);
            double y = Math.floor(at.y() - 0.5);
            simulation.terrain().fill(new Rect(x, y, x + 2, y + 2), cell);
        }
    }

    void step() {
        log.giveDue(simulation);
        simulation.step(1.0 / TICK_RATE);
    }

    /** Blocks stand in the armies' way, and the guard's yard lies south of them. */
    private static Terrain level() {
        Terrain terrain = new Terrain(WIDTH, HEIGHT);
        List.of(
                        new Rect(58, 14, 64, 24),
                        new Rect(58, 44, 64, 54),
                        new Rect(76, 0, 84, 9),
                        new Rect(76, 29, 84, 39),
                        new Rect(96, 14, 102, 24),
                        new Rect(96, 44, 102, 54),
                        new Rect(44, 70, 75, 72),
                        new Rect(85, 70, 116, 72),
                        new Rect(44, 72, 46, 84),
                        new Rect(114, 72, 116, 84),
                        new Rect(64, 80, 72, 85),
                        new Rect(88, 80, 96, 85))
                .forEach(block -> terrain.fill(block, Cell.WALL));
        return terrain;
    }
}
