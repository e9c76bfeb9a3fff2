package dev.drover.sim.internal.motors;

import dev.drover.projectile.Weapon;
import dev.drover.sim.Quarry;

/** Fires the weapons of the agents that chase. */
public interface Trigger {
    /** Returns false if the agent must hold its fire, or there is nothing to shoot at. */
    boolean tryFire(int agent, Weapon weapon, Quarry at);
}
