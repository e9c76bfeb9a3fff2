package dev.drover.sim;

import dev.drover.body.AgentId;
import dev.drover.body.Stance;
import dev.drover.body.internal.IdPool;
import dev.drover.geometry.Vec3;
import dev.drover.internal.Require;
import dev.drover.projectile.Blast;
import dev.drover.projectile.FireStatus;
import dev.drover.projectile.Weapon;
import dev.drover.sim.internal.Systems;
import dev.drover.sim.internal.shots.Burst;
import dev.drover.sim.internal.shots.FiringSystem;
import java.util.List;
import java.util.Objects;

/**
 * The aimed fire of a simulation's agents. An agent that has opened fire turns to its target, and shoots at a part that
 * shows whenever the weapon has reloaded, at most once a step. It holds its fire while a wall or a friend is in the
 * line. Its order goes on meanwhile, and it may have a burst under way with each of several weapons.
 */
public final class Shooting {
    private final Systems systems;
    private final FiringSystem firing;
    private final IdPool ids;

    Shooting(Systems systems) {
        this.systems = systems;
        firing = systems.firing;
        ids = systems.agents.ids;
    }

    /**
     * Begins a burst of that many shots or, with 0, one that lasts until the target is gone. It takes the place of any
     * burst with an equal weapon.
     */
    public void openFire(AgentId agent, Weapon weapon, Quarry at, int shots) {
        firing.open(
                ids.indexOf(agent),
                Objects.requireNonNull(weapon, "weapon"),
                Objects.requireNonNull(at, "at"),
                Require.between("shots", shots, 0, Integer.MAX_VALUE));
    }

    /** Ends the agent's burst with that weapon. The reload goes on. */
    public void ceaseFire(AgentId agent, Weapon weapon) {
        firing.cease(ids.indexOf(agent), Objects.requireNonNull(weapon, "weapon"));
    }

    /** Ends all the agent's bursts. */
    public void ceaseFire(AgentId agent) {
        firing.cease(ids.indexOf(agent), null);
    }

    /** How the first of the agent's bursts that are under way stands after the last step. */
    public FireStatus status(AgentId agent) {
        return firing.status(ids.indexOf(agent));
    }

    public FireStatus status(AgentId agent, Weapon weapon) {
        Burst burst = firing.burst(ids.indexOf(agent), weapon);
        return burst == null ? FireStatus.IDLE : burst.status();
    }

    /**
     * How many shots the agent has fired with the weapon since it last opened fire, which the task {@code Fire} does at
     * each thought. It is 0 once it has ceased.
     */
    public int shotsFired(AgentId agent, Weapon weapon) {
        Burst burst = firing.burst(ids.indexOf(agent), weapon);
        return burst == null ? 0 : burst.fired();
    }

    /** For how long the agent has held its fire, though the weapon was ready. Turning on the spot does not count. */
    public double secondsHeld(AgentId agent, Weapon weapon) {
        Burst burst = firing.burst(ids.indexOf(agent), weapon);
        return burst == null ? 0 : burst.secondsHeld(systems.clock.seconds);
    }

    /** The seconds until the agent can fire the weapon again, or 0. */
    public double reloadLeft(AgentId agent, Weapon weapon) {
        return systems.reloads.secondsLeft(ids.indexOf(agent), weapon);
    }

    /** Whether the agent would fire at the quarry if it were at that position in that stance. It changes nothing. */
    public boolean hasClearShot(AgentId agent, Vec3 position, Stance stance, Weapon weapon, Quarry at) {
        Require.coordinates("the position", position.x(), position.y(), position.z());
        return firing.judge(ids.indexOf(agent), position, stance, weapon, at) == FireStatus.FIRING;
    }

    /** The blasts of the last step. Damage is up to the game. */
    public List<Blast> blasts() {
        return systems.projectiles.blasts();
    }
}
