package dev.drover.samples.skirmish;

import dev.drover.body.AgentId;
import dev.drover.body.Targeting;
import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.nav.Destination;
import dev.drover.sim.Formation;
import dev.drover.sim.Order;
import dev.drover.sim.Quarry;
import dev.drover.sim.TeamFilter;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** The player's selected units, and the orders that a click gives them. */
final class Selection {
    private static final List<Formation> FORMATIONS =
            List.of(Formation.BOX, Formation.LINE, Formation.WEDGE, Formation.COLUMN);

    /** How far a click may miss what it means. */
    private static final double CLICK_METERS = 0.2;

    private final Match match;
    private final Set<AgentId> selected = new LinkedHashSet<>();
    private int formationIndex;

    Selection(Match match) {
        this.match = match;
    }

    /** Those that have died or gone aboard since they were selected are left out. */
    List<Unit> units() {
        return match.units.where(unit -> selected.contains(unit.id) && !unit.isAboard());
    }

    void clear() {
        selected.clear();
    }

    void selectIn(Rect box) {
        select(match.units.inBox(box.grown(CLICK_METERS), TeamFilter.only(Side.PLAYER.team)));
    }

    void selectArmy() {
        select(match.units.where(unit -> unit.side == Side.PLAYER && unit.type.isSoldier()));
    }

    Formation formation() {
        return FORMATIONS.get(formationIndex);
    }

    void nextFormation() {
        formationIndex = (formationIndex + 1) % FORMATIONS.size();
    }

    /** Each unit does what suits the thing at the point. The rest go there, and fight on the way if they may. */
    void orderAt(Vec2 point, boolean mayFight) {
        List<Unit> soldiers = new ArrayList<>();
        Destination place = Destination.point(point.x(), point.y());
        for (Unit unit : units()) {
            boolean hasJob = giveJobAt(unit, point);
            if (!hasJob && unit.type.isSoldier()) {
                soldiers.add(unit);
            } else if (!hasJob) {
                match.simulation.order(unit.id, Order.moveTo(place));
            }
        }
        match.simulation.order(
                Units.ids(soldiers),
                mayFight ? Order.attackMove(place, formation(), Targeting.DEFAULTS) : Order.moveTo(place, formation()));
    }

    private void select(List<Unit> units) {
        selected.clear();
        units.stream().filter(unit -> !unit.type.isBuilding()).forEach(unit -> selected.add(unit.id));
    }

    /** Returns false if there is nothing at the point for this unit to work on, attack or board. */
    private boolean giveJobAt(Unit unit, Vec2 point) {
        Rect click = new Rect(point.x(), point.y(), point.x(), point.y()).grown(CLICK_METERS);
        Gate gate = match.gate(Side.OPPONENT);
        if (unit.type == UnitType.WORKER && Battlefield.mine(Side.PLAYER).touches(click)) {
            match.workers.sendToMine(unit);
            return true;
        } else if (unit.type.isSoldier() && !gate.isBroken() && gate.area.touches(click)) {
            attack(unit, Quarry.solid(gate.door));
            return true;
        }
        return match.units.inBox(click, TeamFilter.ANY).stream().anyMatch(target -> giveJobOn(unit, target));
    }

    private boolean giveJobOn(Unit unit, Unit target) {
        boolean isOwn = target.side == unit.side;
        if (!isOwn && unit.type.isSoldier() && canReach(unit, target)) {
            attack(unit, Quarry.agent(target.id));
        } else if (isOwn && target.type == UnitType.BARGE && unit.type != UnitType.BARGE) {
            match.transport.sendAboard(unit, target);
        } else if (isOwn && target.type.isBuilding() && unit.type == UnitType.WORKER) {
            match.workers.sendTo(unit, target);
        } else {
            return false;
        }
        return true;
    }

    /** A click on an enemy behind its gate becomes an attack-move, which storms the gate. */
    private boolean canReach(Unit unit, Unit target) {
        List<Vec3> place = List.of(match.simulation.position(target.id));
        return match.simulation.queries().nearestByPath(unit.id, place).isPresent();
    }

    private void attack(Unit soldier, Quarry target) {
        match.simulation.order(soldier.id, Order.engage(target, Targeting.DEFAULTS));
    }
}
