package dev.drover.sim;

import dev.drover.body.AgentId;
import dev.drover.geometry.Vec3;
import dev.drover.internal.Require;
import org.jspecify.annotations.Nullable;

/** A sound that carries as far as its radius. {@code source} is the agent that made it, if any. */
public record Noise(Vec3 at, double radius, @Nullable AgentId source) {
    public Noise {
        Require.coordinates("the noise's position", at.x(), at.y(), at.z());
        Require.measure("radius", radius);
    }

    public Noise(Vec3 at, double radius) {
        this(at, radius, null);
    }
}
