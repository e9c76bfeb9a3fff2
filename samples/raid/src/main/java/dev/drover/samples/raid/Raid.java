package dev.drover.samples.raid;

import dev.drover.body.AgentId;
import dev.drover.formats.Assets;
import dev.drover.formats.BadFileException;
import dev.drover.formats.Networks;
import dev.drover.geometry.Vec3;
import dev.drover.sim.Role;
import dev.drover.sim.Simulation;
import dev.drover.sim.SimulationSettings;
import java.io.UncheckedIOException;
import java.util.List;

/** The rules of one attempt: fetch the briefcase from the top storey, and get back to the exit alive. */
final class Raid {
    enum Phase {
        ENTERING,
        ESCAPING,
        WON,
        LOST
    }

    /** The numbers of the two teams. */
    static final int RAIDERS = 0;

    static final int DEFENDERS = 1;

    /** In metres. The raider has reached the briefcase or the exit when it is this near. */
    private static final double REACH = 1.2;

    private final Simulation simulation;
    private final Health health;
    private final Raider raider;
    private final Squads squads;
    private final Drones drones;
    private final Vec3 briefcase;
    private final Vec3 exit;
    private Phase phase = Phase.ENTERING;

    /** The same seed and the same input give the same raid. */
    Raid(Level level, long seed) {
        SimulationSettings settings = SimulationSettings.DEFAULTS
                .withSeed(seed)
                .withRole(Squads.ROLE, loadRole("defender.yaml"))
                .withRole(Drones.ROLE, loadRole("drone.yaml"));
        simulation = new Simulation(level.terrain(), settings);
        briefcase = level.placeOf("briefcase");
        exit = level.placeOf("exit");
        health = new Health(simulation);
        raider = new Raider(simulation, health, exit);
        squads = new Squads(simulation, health);
        drones = new Drones(simulation, health);
    }

    /** Applies the rules to what has happened in the last step. */
    void afterTick() {
        health.takeHits();
        squads.removeDead();
        drones.removeDead();
        raider.makeNoise();
        phase = nextPhase();
        if (phase == Phase.ESCAPING) {
            drones.launchIfDue(raider.agent());
        }
    }

    Simulation simulation() {
        return simulation;
    }

    Raider raider() {
        return raider;
    }

    List<AgentId> soldiers() {
        return squads.members();
    }

    List<AgentId> drones() {
        return drones.inFlight();
    }

    Phase phase() {
        return phase;
    }

    boolean isOver() {
        return phase == Phase.WON || phase == Phase.LOST;
    }

    private Phase nextPhase() {
        if (raider.health() <= 0) {
            return Phase.LOST;
        }
        return switch (phase) {
            case ENTERING -> hasReached(briefcase) ? Phase.ESCAPING : phase;
            case ESCAPING -> hasReached(exit) ? Phase.WON : phase;
            case WON, LOST -> phase;
        };
    }

    private boolean hasReached(Vec3 place) {
        return raider.position().distanceTo(place) < REACH;
    }

    private static Role loadRole(String path) {
        try {
            return Networks.loadRole(Assets.onClassPath(Raid.class), path);
        } catch (BadFileException mistake) {
            throw new UncheckedIOException(mistake);
        }
    }
}
