package dev.drover.htn.standard;

import dev.drover.body.AgentId;
import dev.drover.geometry.Vec3;
import org.jspecify.annotations.Nullable;

/** What nodes ask of a brain's host when a key holds an agent. */
public interface Finder {
    /** Returns null if the agent is gone. */
    @Nullable
    Vec3 positionOf(AgentId agent);
}
