package dev.drover.samples.skirmish;

import dev.drover.body.AgentId;
import dev.drover.body.Targeting;
import dev.drover.sim.Order;
import dev.drover.sim.Quarry;
import dev.drover.sim.Simulation;
import java.util.List;
import java.util.Optional;

/** Mining and building. A worker's job is whatever its order names, so Drover saves the job with the order. */
final class Workers {
    private static final double REACH_METERS = 0.3;
    private static final double DIGGING_SECONDS = 2;
    private static final int GOLD_PER_LOAD = 10;

    private final Simulation simulation;
    private final Units units;
    private final Treasury treasury;

    Workers(Simulation simulation, Units units, Treasury treasury) {
        this.simulation = simulation;
        this.units = units;
        this.treasury = treasury;
    }

    void sendToMine(Unit worker) {
        simulation.order(worker.id, toMine(worker.side));
    }

    /** At a site it builds, and at a finished building it hands in its gold. */
    void sendTo(Unit worker, Unit building) {
        units.sendUpTo(worker, building, REACH_METERS);
    }

    void step(double dt) {
        for (Unit worker : units.where(unit -> unit.type == UnitType.WORKER)) {
            Order order = simulation.queries().order(worker.id);
            if (order.equals(toMine(worker.side)) && simulation.isInRange(worker.id)) {
                dig(worker, dt);
            } else {
                units.reachedBy(worker)
                        .filter(reached -> reached.type.isBuilding())
                        .ifPresent(building -> workAt(worker, building, dt));
            }
        }
    }

    private void dig(Unit worker, double dt) {
        worker.secondsWorked += dt;
        if (worker.secondsWorked >= DIGGING_SECONDS) {
            worker.secondsWorked = 0;
            worker.carriesGold = true;
            units.of(worker.side, UnitType.KEEP).forEach(keep -> sendTo(worker, keep));
        }
    }

    private void workAt(Unit worker, Unit building, double dt) {
        if (building.isBuilt()) {
            treasury.earn(worker.side, worker.carriesGold ? GOLD_PER_LOAD : 0);
            worker.carriesGold = false;
            unattendedSite(worker.side).ifPresentOrElse(site -> sendTo(worker, site), () -> sendToMine(worker));
            return;
        }
        building.secondsToBuild -= dt;
        if (building.isBuilt() && building.type.weapon != null) {
            simulation.order(building.id, Order.guard(Targeting.DEFAULTS));
        }
    }

    /** A site whose builder has died, or has been sent elsewhere. */
    private Optional<Unit> unattendedSite(Side side) {
        List<AgentId> attended = units.of(side, UnitType.WORKER).stream()
                .flatMap(worker -> simulation.target(worker.id).stream())
                .toList();
        return units.where(unit -> unit.side == side && !unit.isBuilt() && !attended.contains(unit.id)).stream()
                .findFirst();
    }

    private static Order toMine(Side side) {
        return Order.follow(Quarry.area(Battlefield.mine(side)), REACH_METERS);
    }
}
