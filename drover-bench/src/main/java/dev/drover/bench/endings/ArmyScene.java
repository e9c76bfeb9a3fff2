package dev.drover.bench.endings;

import dev.drover.body.AgentId;
import dev.drover.body.Kind;
import dev.drover.body.Locomotion;
import dev.drover.geometry.Rect;
import dev.drover.sim.Formation;
import dev.drover.sim.Order;
import dev.drover.sim.Simulation;
import dev.drover.state.Rng;
import dev.drover.world.Terrain;
import java.util.ArrayList;
import java.util.List;

/** One or two armies of hundreds cross a large level drawn at random, to a point, into an area or in formation. */
final class ArmyScene {
    static final int TICK_RATE = 30;

    /** The level is that of a {@link RandomScene}, with each cell cut into this many along either side. */
    private static final int ZOOM = 4;

    /** In square cells: the least ground that an army's area has for each soldier, walls included. */
    private static final double ROOM = 2;

    private ArmyScene() {}

    static Simulation draw(long seed) {
        Rng random = new Rng(seed);
        Terrain terrain = RandomLevel.draw(random, 1, ZOOM);
        Simulation simulation = new Simulation(terrain);
        Rect map = terrain.bounds();
        Rect west = new Rect(0, 0, map.x1() / 2, map.y1());
        Rect east = new Rect(map.x1() / 2, 0, map.x1(), map.y1());
        send(simulation, random, west, east);
        if (random.nextInt(2) == 0) {
            send(simulation, random, east, west);
        }
        return simulation;
    }

    private static void send(Simulation simulation, Rng random, Rect from, Rect to) {
        int soldiers = 100 + random.nextInt(600);
        double speed = random.nextDouble(2, 4);
        List<AgentId> army = new ArrayList<>();
        if (random.nextInt(3) == 0) {
            Kind wagon = Kind.of(0.8, speed).withLocomotion(Locomotion.VEHICLE);
            army.addAll(simulation.spawn(wagon, 0, soldiers / 40, from));
        }
        army.addAll(simulation.spawn(Kind.of(0.4, speed), 0, soldiers, from));
        double side = Math.sqrt(soldiers * random.nextDouble(ROOM, 1.5 * ROOM));
        double x = to.x0() + random.nextDouble() * (to.width() - side);
        double y = to.y0() + random.nextDouble() * (to.height() - side);
        simulation.order(
                army,
                switch (random.nextInt(3)) {
                    case 0 -> Order.moveInto(new Rect(x, y, x + side, y + side));
                    case 1 -> Order.moveTo(x + side / 2, y + side / 2);
                    default -> Order.moveTo(x + side / 2, y + side / 2, Formation.BOX);
                });
    }
}
