package dev.drover.samples.skirmish;

import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.sim.Order;
import dev.drover.sim.Simulation;
import java.util.List;
import java.util.Optional;

/** Boarding and leaving a barge. A passenger's body is put away, and the unit keeps its id and its wounds. */
final class Transport {
    static final int SEATS = 8;
    private static final double BOARDING_GAP_METERS = 1.2;

    /** The furthest that dry land may be from the middle of a barge that unloads. */
    private static final double LANDING_METERS = 2.5;

    private final Simulation simulation;
    private final Units units;

    Transport(Simulation simulation, Units units) {
        this.simulation = simulation;
        this.units = units;
    }

    /** The barge comes to the bank that is nearest to the passenger, who walks up to it. */
    void sendAboard(Unit passenger, Unit barge) {
        Vec2 meeting = units.position(passenger);
        simulation.order(barge.id, Order.moveTo(meeting.x(), meeting.y()));
        units.sendUpTo(passenger, barge, BOARDING_GAP_METERS);
    }

    /** Returns a sentence for the player. */
    String unload(Unit barge) {
        List<Unit> passengers = units.aboard(barge);
        Optional<Vec3> bank = simulation
                .queries()
                .freePlace(Kinds.SWORDSMAN, barge.side.team, simulation.position(barge.id), LANDING_METERS);
        if (passengers.isEmpty()) {
            return "Nobody is aboard.";
        } else if (bank.isEmpty()) {
            return "Bring the barge to a free bank first.";
        }
        for (Unit passenger : passengers) {
            passenger.carrier = null;
            simulation.edits().bringOut(passenger.id, bank.get());
        }
        return "All ashore.";
    }

    void step() {
        for (Unit unit : units.where(unit -> !unit.isAboard())) {
            units.reachedBy(unit)
                    .filter(reached -> reached.type == UnitType.BARGE)
                    .ifPresent(barge -> board(unit, barge));
        }
    }

    private void board(Unit passenger, Unit barge) {
        if (units.aboard(barge).size() < SEATS) {
            passenger.carrier = barge.id;
            simulation.edits().putAway(passenger.id);
        } else {
            simulation.order(passenger.id, Order.STOP);
        }
    }
}
