package dev.drover.samples.skirmish;

import dev.drover.body.AgentId;
import dev.drover.body.Status;
import dev.drover.body.Targeting;
import dev.drover.nav.Destination;
import dev.drover.projectile.Shot;
import dev.drover.projectile.Weapon;
import dev.drover.sim.Order;
import dev.drover.sim.OrderSpec;
import dev.drover.sim.Quarry;
import dev.drover.sim.Shooting;
import dev.drover.sim.Simulation;
import java.util.List;
import java.util.Optional;

/** Blows, wounds and deaths. Drover picks the targets, places the fighters and flies the shots. */
final class Combat {
    private final Simulation simulation;
    private final Units units;
    private final List<Gate> gates;

    Combat(Simulation simulation, Units units, List<Gate> gates) {
        this.simulation = simulation;
        this.units = units;
        this.gates = gates;
    }

    /** Where the unit's order sends it to fight, if that is an attack-move. */
    Optional<Destination> objective(Unit unit) {
        Order order = simulation.queries().order(unit.id);
        return isPlainMarch(order) ? Optional.empty() : order.destination();
    }

    /** Tells whether the unit is on an attack-move that ends in that side's yard. */
    boolean isBoundFor(Unit unit, Side side) {
        return objective(unit)
                .filter(place -> Battlefield.yard(side).touches(place.bounds()))
                .isPresent();
    }

    void step() {
        simulation.endedShots().forEach(this::land);
        for (Unit unit : units.where(unit -> !unit.isAboard())) {
            Weapon weapon = unit.type.weapon;
            if (weapon != null) {
                strike(unit, weapon);
                guardIfDone(unit);
                gates.forEach(gate -> stormIfBarred(unit, gate));
            }
        }
    }

    private void land(Shot shot) {
        double damage = shot.weapon().damage();
        if (shot.obstacle() instanceof AgentId victim) {
            units.find(victim).ifPresent(unit -> wound(unit, damage));
        }
        for (Gate gate : gates) {
            if (gate.door.equals(shot.obstacle()) && gate.owner.team != shot.team()) {
                gate.damage(damage);
            }
        }
    }

    private void wound(Unit unit, double damage) {
        unit.hitPoints -= damage;
        if (unit.hitPoints <= 0) {
            units.remove(unit);
        }
    }

    /** An order to fight fires nothing by itself, so each shot is asked for while the target is in range. */
    private void strike(Unit unit, Weapon weapon) {
        Shooting shooting = simulation.shooting();
        targetInRange(unit)
                .ifPresentOrElse(
                        target -> shooting.openFire(unit.id, weapon, target, 1), () -> shooting.ceaseFire(unit.id));
    }

    private Optional<Quarry> targetInRange(Unit unit) {
        OrderSpec order = simulation.queries().order(unit.id).spec();
        if (!simulation.isInRange(unit.id) || order instanceof OrderSpec.FollowOrder) {
            return Optional.empty();
        }
        // A gate is no agent, so only the order names it.
        return order instanceof OrderSpec.EngageOrder engage
                ? Optional.of(engage.target())
                : simulation.target(unit.id).map(Quarry::agent);
    }

    /** Without this, a soldier that has ended a march, left a barge or slain its target would not fight back. */
    private void guardIfDone(Unit unit) {
        Status status = simulation.status(unit.id);
        boolean hasMarched =
                status == Status.ARRIVED && isPlainMarch(simulation.queries().order(unit.id));
        if (status == Status.IDLE || hasMarched) {
            simulation.order(unit.id, Order.guard(Targeting.DEFAULTS));
        }
    }

    /** An attacker that the enemy's gate keeps out breaks it down, and then goes on. */
    private void stormIfBarred(Unit unit, Gate gate) {
        if (gate.owner != unit.side
                && !gate.isBroken()
                && simulation.status(unit.id) == Status.UNREACHABLE
                && isBoundFor(unit, gate.owner)) {
            Order goOn = Order.attackMove(objective(unit).orElseThrow(), Targeting.DEFAULTS);
            simulation.order(unit.id, Order.engage(Quarry.solid(gate.door), Targeting.DEFAULTS));
            simulation.queue(unit.id, goOn);
        }
    }

    private static boolean isPlainMarch(Order order) {
        return order.spec() instanceof OrderSpec.MoveOrder
                || (order.spec() instanceof OrderSpec.FormationOrder march && march.targeting() == null);
    }
}
