package dev.drover.samples.skirmish;

import dev.drover.body.AgentId;
import dev.drover.body.Targeting;
import dev.drover.geometry.Vec2;
import dev.drover.nav.Destination;
import dev.drover.sim.Formation;
import dev.drover.sim.Order;
import dev.drover.sim.TeamFilter;
import java.util.List;
import java.util.Optional;

/** What the opponent's brain can ask and do. It plays by the player's rules, and keeps no state that needs saving. */
final class OpponentActions {
    private static final Side SIDE = Side.OPPONENT;
    private static final Vec2 BARRACKS_SITE = Battlefield.forSide(SIDE, new Vec2(17, 3));

    private final Match match;

    OpponentActions(Match match) {
        this.match = match;
    }

    int gold() {
        return match.treasury.gold(SIDE);
    }

    /** Those on order count too. */
    int workerCount() {
        return match.units.of(SIDE, UnitType.WORKER).size() + traineesAt(UnitType.KEEP);
    }

    /** The soldiers at home, and those on order. */
    int reserveCount() {
        return reserves().size() + traineesAt(UnitType.BARRACKS);
    }

    boolean isMustered() {
        return traineesAt(UnitType.BARRACKS) == 0;
    }

    boolean hasBarracks() {
        return !match.units.of(SIDE, UnitType.BARRACKS).isEmpty();
    }

    Optional<Unit> invader() {
        return match.units.inBox(Battlefield.yard(SIDE), TeamFilter.enemiesOf(SIDE.team)).stream()
                .findFirst();
    }

    void train(UnitType type) {
        match.production.train(SIDE, type);
    }

    /** Returns false while somebody stands on the site. */
    boolean placeBarracks() {
        match.production.build(SIDE, UnitType.BARRACKS, BARRACKS_SITE);
        return hasBarracks();
    }

    void defend() {
        invader().map(match.units::position).ifPresent(at -> {
            Order attack = Order.attackMove(Destination.point(at.x(), at.y()), Targeting.DEFAULTS);
            match.simulation.order(reserves(), attack);
        });
    }

    void raid() {
        Vec2 keep = Battlefield.keep(SIDE.enemy());
        Destination objective = Destination.point(keep.x(), keep.y());
        match.simulation.order(reserves(), Order.attackMove(objective, Formation.BOX, Targeting.DEFAULTS));
    }

    private List<AgentId> reserves() {
        return Units.ids(match.units.where(unit -> unit.side == SIDE && match.combat.isBoundFor(unit, SIDE)));
    }

    private int traineesAt(UnitType type) {
        return match.units.of(SIDE, type).stream()
                .mapToInt(building -> building.trainees.size())
                .sum();
    }
}
