package dev.drover.sim.internal.agents;

import dev.drover.projectile.Weapon;
import dev.drover.sim.Quarry;

/** Fires the weapons of the agents that chase. */
public interface Trigger {
    /**
     * Fires in any direction, if the weapon has reloaded and the line is clear. The step is {@code dt} seconds long.
     */
    void fireIfClear(int agent, Weapon weapon, Quarry at, double dt);
}
