package dev.drover.samples.lockstep;

import dev.drover.body.AgentId;
import dev.drover.body.Kind;
import dev.drover.body.Targeting;
import dev.drover.geometry.Rect;
import dev.drover.sim.Command;
import dev.drover.sim.OrderSpec;
import dev.drover.sim.Simulation;
import dev.drover.sim.TeamFilter;
import dev.drover.state.Saveable;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.world.Cell;
import dev.drover.world.Terrain;
import java.util.ArrayList;
import java.util.List;

/**
 * The rules, of which each peer runs its own copy. All that they change is in the simulation, so a rollback undoes it.
 */
final class Battle implements Saveable {
    static final double DT = 1.0 / 30;
    static final int SIDE = 48;

    /** How far a soldier strikes and sees. An order carries both, so a cheat could raise them. */
    static final double RANGE = 0.3;

    static final double SIGHT = 8;

    private static final int SOLDIERS = 60;

    /** In ticks of being struck. A soldier's tag is what it has left. */
    private static final int HEALTH = 90;

    final Simulation simulation;

    /** By player. */
    final int[] kills = new int[2];

    Battle() {
        Terrain terrain = new Terrain(SIDE, SIDE);
        terrain.fill(new Rect(22, 14, 26, 34), Cell.WALL);
        simulation = new Simulation(terrain);
        simulation.keep("kills", this);
        for (int player = 0; player < 2; player++) {
            simulation
                    .spawn(Kind.of(0.4, 3), player, SOLDIERS, new Rect(2 + 36 * player, 16, 10 + 36 * player, 32))
                    .forEach(soldier -> simulation.setTag(soldier, HEALTH));
        }
    }

    List<AgentId> armyOf(int player) {
        return simulation.queries().inBox(simulation.terrain().bounds(), TeamFilter.only(player), new ArrayList<>());
    }

    /** A player may send its own soldiers on an attack-move, and nothing else. Some of them may have fallen since. */
    boolean allows(Command command) {
        return command.order().spec() instanceof OrderSpec.AttackMoveOrder move
                && move.targeting().equals(Targeting.DEFAULTS.withRange(RANGE).withSight(SIGHT))
                && !command.queued()
                && command.agents().stream()
                        .filter(simulation::contains)
                        .allMatch(soldier -> simulation.team(soldier) == command.player());
    }

    /** All strike, and only then do any fall. */
    void step() {
        simulation.step(DT);
        for (AgentId soldier : simulation.agents()) {
            if (simulation.isInRange(soldier)) {
                simulation.target(soldier).ifPresent(foe -> simulation.setTag(foe, simulation.tag(foe) - 1));
            }
        }
        for (AgentId soldier : simulation.agents()) {
            if (simulation.tag(soldier) <= 0) {
                kills[1 - simulation.team(soldier)]++;
                simulation.remove(soldier);
            }
        }
    }

    @Override
    public void save(StateWriter out) {
        out.putInt(kills[0]);
        out.putInt(kills[1]);
    }

    @Override
    public void restore(StateReader in) {
        kills[0] = in.getInt();
        kills[1] = in.getInt();
    }
}
