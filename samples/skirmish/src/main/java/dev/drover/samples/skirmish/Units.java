package dev.drover.samples.skirmish;

import dev.drover.body.AgentId;
import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec2;
import dev.drover.sim.Order;
import dev.drover.sim.Quarry;
import dev.drover.sim.Simulation;
import dev.drover.sim.TeamFilter;
import dev.drover.state.Saveable;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/** The living units, oldest first. A save keeps that order, so a loaded game treats them in the same turn. */
final class Units implements Saveable {
    private final Simulation simulation;
    private final Map<AgentId, Unit> byId = new LinkedHashMap<>();

    Units(Simulation simulation) {
        this.simulation = simulation;
    }

    static List<AgentId> ids(List<Unit> units) {
        return units.stream().map(unit -> unit.id).toList();
    }

    Unit spawn(UnitType type, Side side, Vec2 at) {
        Unit unit = new Unit(simulation.spawn(type.kind, side.team, at.x(), at.y()), type, side);
        byId.put(unit.id, unit);
        if (type.isBuilding()) {
            simulation.order(unit.id, Order.HOLD);
        }
        return unit;
    }

    /** A barge takes its passengers with it. */
    void remove(Unit unit) {
        aboard(unit).forEach(this::remove);
        byId.remove(unit.id);
        simulation.remove(unit.id);
    }

    Optional<Unit> find(AgentId id) {
        return Optional.ofNullable(byId.get(id));
    }

    /** A new list, so units may be spawned and removed during a loop over it. */
    List<Unit> where(Predicate<Unit> test) {
        return byId.values().stream().filter(test).toList();
    }

    List<Unit> of(Side side, UnitType type) {
        return where(unit -> unit.side == side && unit.type == type);
    }

    List<Unit> aboard(Unit barge) {
        return where(unit -> barge.id.equals(unit.carrier));
    }

    /** Those whose bodies touch the box, as seen from above. */
    List<Unit> inBox(Rect box, TeamFilter teams) {
        return simulation.queries().inBox(box, teams, new ArrayList<>()).stream()
                .flatMap(id -> find(id).stream())
                .toList();
    }

    Vec2 position(Unit unit) {
        return simulation.position(unit.id).xy();
    }

    void sendUpTo(Unit unit, Unit friend, double gap) {
        simulation.order(unit.id, Order.follow(Quarry.agent(friend.id), gap));
    }

    /** The friend that this unit was sent to and has come up to. */
    Optional<Unit> reachedBy(Unit unit) {
        return simulation.isInRange(unit.id)
                ? simulation.target(unit.id).flatMap(this::find).filter(target -> target.side == unit.side)
                : Optional.empty();
    }

    @Override
    public void save(StateWriter out) {
        out.putList(byId.values(), Unit::save);
    }

    @Override
    public void restore(StateReader in) {
        byId.clear();
        in.getList(Unit::read).forEach(unit -> byId.put(unit.id, unit));
    }
}
