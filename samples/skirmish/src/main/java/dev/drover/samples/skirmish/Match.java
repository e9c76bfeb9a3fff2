package dev.drover.samples.skirmish;

import dev.drover.geometry.Vec2;
import dev.drover.sim.Role;
import dev.drover.sim.Simulation;
import dev.drover.sim.SimulationSettings;
import dev.drover.world.Terrain;
import java.util.List;

/** The whole game without its window: one simulation, and the rules that run after each of its steps. */
final class Match {
    static final int TICKS_PER_SECOND = 30;
    private static final int STARTING_WORKERS = 3;
    private static final Vec2 MOORING = new Vec2(30.1, 5);
    private static final String OPPONENT_ROLE = "opponent";

    final Simulation simulation;
    final Units units;
    final Treasury treasury = new Treasury();
    final Workers workers;
    final Production production;
    final Combat combat;
    final Transport transport;

    private final Gate playerGate;
    private final Gate opponentGate;

    Match() {
        Terrain terrain = Battlefield.newTerrain();
        playerGate = new Gate(terrain, Side.PLAYER);
        opponentGate = new Gate(terrain, Side.OPPONENT);

        // The role only keeps this match for later. It first reads it in the first step.
        Role opponent = new OpponentBrain(new OpponentActions(this)).role();
        simulation = new Simulation(terrain, SimulationSettings.DEFAULTS.withRole(OPPONENT_ROLE, opponent));
        units = new Units(simulation);
        workers = new Workers(simulation, units, treasury);
        production = new Production(simulation, units, treasury, workers);
        combat = new Combat(simulation, units, List.of(playerGate, opponentGate));
        transport = new Transport(simulation, units);

        simulation.keep("units", units);
        simulation.keep("treasury", treasury);
        simulation.keep("player's gate", playerGate);
        simulation.keep("opponent's gate", opponentGate);

        settle(Side.PLAYER);
        units.spawn(UnitType.BARGE, Side.PLAYER, MOORING);
        // The opponent's mind lives in its keep, and so is saved with the simulation.
        simulation.minds().give(settle(Side.OPPONENT).id, OPPONENT_ROLE);
    }

    Gate gate(Side side) {
        return side == Side.PLAYER ? playerGate : opponentGate;
    }

    /** A side loses when its keep falls. */
    boolean hasLost(Side side) {
        return units.of(side, UnitType.KEEP).isEmpty();
    }

    boolean isOver() {
        return hasLost(Side.PLAYER) || hasLost(Side.OPPONENT);
    }

    /** The rules use up the step's ended shots at once, so a save between two calls misses nothing. */
    void step(double dt) {
        if (!isOver()) {
            simulation.step(dt);

            transport.step();
            combat.step();
            workers.step(dt);
            production.step(dt);
        }
    }

    /** Gives a side its first units, and returns its keep. */
    private Unit settle(Side side) {
        Unit keep = units.spawn(UnitType.KEEP, side, Battlefield.keep(side));
        for (int each = 0; each < STARTING_WORKERS; each++) {
            production.spawnBeside(keep, UnitType.WORKER);
        }
        return keep;
    }
}
