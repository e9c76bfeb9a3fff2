package dev.drover.samples.skirmish;

import dev.drover.body.Targeting;
import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.nav.Destination;
import dev.drover.sim.Order;
import dev.drover.sim.Simulation;
import java.util.Comparator;
import java.util.Optional;

/** Spends gold on units and buildings. Each request returns a sentence for the player that says how it went. */
final class Production {
    /** A building leaves this much room to the edge of the yard, so that it cannot seal the gate. */
    private static final double YARD_MARGIN_METERS = 1;

    private static final double SITE_TOLERANCE_METERS = 0.01;

    private final Simulation simulation;
    private final Units units;
    private final Treasury treasury;
    private final Workers workers;

    Production(Simulation simulation, Units units, Treasury treasury, Workers workers) {
        this.simulation = simulation;
        this.units = units;
        this.treasury = treasury;
        this.workers = workers;
    }

    /** Adds a trainee to the shortest queue. One at a site waits until that is built. */
    String train(Side side, UnitType type) {
        Optional<Unit> trainer =
                units.of(side, type.trainer()).stream().min(Comparator.comparingInt(unit -> unit.trainees.size()));
        if (trainer.isEmpty()) {
            return "Build a " + type.trainer().label() + " first.";
        } else if (!treasury.pay(side, type.price)) {
            return "Not enough gold.";
        }
        trainer.get().trainees.add(type);
        return "One " + type.label() + " is on order.";
    }

    /** Lays out a site, and sends the nearest worker to it. */
    String build(Side side, UnitType type, Vec2 at) {
        Optional<Unit> builder = units.of(side, UnitType.WORKER).stream()
                .filter(worker -> !worker.isAboard())
                .min(Comparator.comparingDouble(worker -> units.position(worker).distanceTo(at)));
        if (builder.isEmpty()) {
            return "Train a worker first.";
        } else if (!hasRoom(side, type, at)) {
            return "Choose free ground within your walls.";
        } else if (!treasury.pay(side, type.price)) {
            return "Not enough gold.";
        }
        Unit site = units.spawn(type, side, at);
        site.secondsToBuild = type.secondsToMake;
        workers.sendTo(builder.get(), site);
        return "A worker is on the way.";
    }

    boolean hasRoom(Side side, UnitType type, Vec2 at) {
        Rect allowed = Battlefield.yard(side).grown(-type.kind.radius() - YARD_MARGIN_METERS);
        return allowed.contains(at.x(), at.y())
                && simulation
                        .queries()
                        .freePlace(type.kind, at.x(), at.y(), SITE_TOLERANCE_METERS)
                        .isPresent();
    }

    void step(double dt) {
        for (Unit building : units.where(unit -> unit.isBuilt() && !unit.trainees.isEmpty())) {
            building.secondsWorked += dt;
            if (building.secondsWorked >= building.trainees.get(0).secondsToMake) {
                building.secondsWorked = 0;
                spawnBeside(building, building.trainees.remove(0));
            }
        }
    }

    /** A new worker goes mining, and a new soldier keeps watch at the rally point. */
    void spawnBeside(Unit building, UnitType type) {
        Vec2 middle = units.position(building);
        Vec2 place = simulation
                .queries()
                .freePlace(type.kind, middle.x(), middle.y(), Double.POSITIVE_INFINITY)
                .map(Vec3::xy)
                .orElse(middle);
        Unit unit = units.spawn(type, building.side, place);
        if (type == UnitType.WORKER) {
            workers.sendToMine(unit);
        } else {
            Vec2 rally = Battlefield.rallyPoint(unit.side);
            simulation.order(unit.id, Order.attackMove(Destination.point(rally.x(), rally.y()), Targeting.DEFAULTS));
        }
    }
}
