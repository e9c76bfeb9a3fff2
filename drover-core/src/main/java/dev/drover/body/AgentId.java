package dev.drover.body;

import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;

/**
 * Names one agent of one simulation. The {@code index} is small and is reused after the agent is removed, so it suits
 * arrays of your own; the {@code generation} is what makes an old id stale.
 */
public record AgentId(int index, int generation) {
    public void save(StateWriter out) {
        out.putInt(index);
        out.putInt(generation);
    }

    public static AgentId read(StateReader in) {
        return new AgentId(in.getInt(), in.getInt());
    }
}
