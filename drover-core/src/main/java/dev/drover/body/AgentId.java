package dev.drover.body;

/**
 * Names one agent of one simulation. The {@code index} is small and is reused after the agent is removed, so it suits
 * arrays of your own; the {@code generation} is what makes an old id stale.
 */
public record AgentId(int index, int generation) {}
