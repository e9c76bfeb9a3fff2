package dev.drover.bench.scenes;

import dev.drover.body.AgentId;
import dev.drover.body.Kind;
import dev.drover.body.Status;
import dev.drover.geometry.Vec2;
import dev.drover.nav.Destination;
import dev.drover.nav.Navigator;
import dev.drover.sim.Order;
import dev.drover.sim.Simulation;
import dev.drover.state.Rng;
import dev.drover.world.Terrain;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;

/**
 * Measures how far bodies walk between random places of a map. It uses only what release 0.1.0 has, so that it can be
 * loaded with that release too.
 */
public final class Walks implements BiFunction<String, Integer, double[]> {
    private static final int TRIPS = 12;
    private static final double SPEED = 4;

    /** In cells: a trip counts until the body is this near to its goal, where it may have to gather. */
    private static final double NEAR = 4;

    /** The mean length walked on each trip by a group of that size, on one of {@link Maps#GENERATED}. */
    @Override
    public double[] apply(String map, Integer groupSize) {
        Terrain terrain = Maps.generated(map);
        Rng random = new Rng(6);
        double[] lengths = new double[TRIPS];
        for (int trip = 0; trip < TRIPS; ) {
            Vec2 from = Maps.anywhere(terrain, random);
            Vec2 to = Maps.anywhere(terrain, random);
            if (from.distanceTo(to) > 64
                    && new Navigator(terrain, Crossing.RADIUS).canReach(from, Destination.point(to.x(), to.y()))) {
                lengths[trip++] = walk(terrain, from, to, groupSize);
            }
        }
        return lengths;
    }

    private static double walk(Terrain terrain, Vec2 from, Vec2 to, int groupSize) {
        Simulation simulation = new Simulation(terrain);
        List<AgentId> group = new ArrayList<>();
        for (int member = 0; member < groupSize; member++) {
            group.add(simulation.spawn(Kind.of(Crossing.RADIUS, SPEED), 0, from.x(), from.y()));
        }
        simulation.order(group, Order.moveTo(to.x(), to.y()));
        double walked = 0;
        while (simulation.count(Status.MOVING) > 0) {
            simulation.step(Crossing.DT);
            for (AgentId agent : group) {
                boolean far = simulation.position(agent).xy().distanceTo(to) > NEAR;
                walked += far ? simulation.velocity(agent).length() * Crossing.DT : 0;
            }
        }
        return simulation.count(Status.ARRIVED) == groupSize ? walked / groupSize : Double.POSITIVE_INFINITY;
    }
}
