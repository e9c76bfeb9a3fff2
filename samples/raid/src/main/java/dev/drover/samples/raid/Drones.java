package dev.drover.samples.raid;

import dev.drover.body.AgentId;
import dev.drover.body.Kind;
import dev.drover.body.Locomotion;
import dev.drover.geometry.Vec3;
import dev.drover.htn.Blackboard;
import dev.drover.sim.Simulation;
import java.util.ArrayList;
import java.util.List;

/** The drones that the alarm launches from the yard. Their brain is drone.yaml, and Drover finds their way in. */
final class Drones {
    static final String ROLE = "drone";

    /** In metres, and metres a second. */
    static final Kind KIND = Kind.of(0.3, 5).withLocomotion(Locomotion.FLYER);

    private static final double HIT_POINTS = 2;
    private static final int COUNT = 6;
    private static final int TICKS_BETWEEN_LAUNCHES = Attempt.TICK_RATE * 3 / 4;

    /** They are used in turn, so that drones come from three sides. */
    private static final List<Vec3> LAUNCH_POINTS = List.of(new Vec3(26, 4, 1), new Vec3(6, -9, 1), new Vec3(-6, 8, 1));

    private final Simulation simulation;
    private final Health health;
    private final List<AgentId> inFlight = new ArrayList<>();
    private int launched;
    private long nextLaunchTick;

    Drones(Simulation simulation, Health health) {
        this.simulation = simulation;
        this.health = health;
        // Otherwise the first launch would work out the free air, in the middle of play.
        simulation.edits().prepare(KIND);
    }

    /** Call it in each tick of the alarm. */
    void launchIfDue(AgentId raider) {
        if (launched == COUNT || simulation.ticks() < nextLaunchTick) {
            return;
        }
        AgentId drone = simulation.spawn(KIND, Raid.DEFENDERS, LAUNCH_POINTS.get(launched % LAUNCH_POINTS.size()));
        health.give(drone, HIT_POINTS);
        inFlight.add(drone);
        launched++;
        nextLaunchTick = simulation.ticks() + TICKS_BETWEEN_LAUNCHES;

        Blackboard blackboard = simulation.minds().give(drone, ROLE).blackboard();
        blackboard.set(blackboard.keys().get("raider", AgentId.class), raider);
    }

    List<AgentId> inFlight() {
        return List.copyOf(inFlight);
    }

    void removeDead() {
        health.removeDead(inFlight);
    }
}
