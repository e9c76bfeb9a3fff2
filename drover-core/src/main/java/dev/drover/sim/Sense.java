package dev.drover.sim;

import dev.drover.htn.Key;
import java.util.List;

/**
 * Writes what an agent perceives to its blackboard, just before each of its thoughts. One instance serves every agent.
 */
public interface Sense {
    /**
     * {@code memory} is this agent's, starts at zero and is saved with it. {@code elapsed} is the seconds since the
     * last call.
     */
    void sense(Mind mind, double[] memory, double elapsed);

    /** How many numbers it keeps for each agent. */
    default int memorySize() {
        return 0;
    }

    /** The keys that it reads and writes, so that a role can check them. */
    List<Key<?>> keys();
}
