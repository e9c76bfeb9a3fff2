package dev.drover.sim;

import dev.drover.body.AgentId;
import dev.drover.geometry.Vec3;
import dev.drover.internal.Require;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Whom an order is about, as a plain value that can be saved. Immutable. */
public final class Quarry {
    /** The nearest living agent of any team that is hostile to the one who asks. */
    public static final Quarry NEAREST_ENEMY = new Quarry(null, null);

    private final Optional<List<AgentId>> agents;
    private final Optional<Vec3> point;

    private final int hash;

    private Quarry(@Nullable List<AgentId> agents, @Nullable Vec3 point) {
        this.agents = Optional.ofNullable(agents);
        this.point = Optional.ofNullable(point);
        hash = Objects.hash(agents, point);
    }

    public static Quarry agent(AgentId agent) {
        return nearestOf(List.of(agent));
    }

    /** The nearest of these that is still alive, other than the one who asks. */
    public static Quarry nearestOf(Collection<AgentId> agents) {
        return new Quarry(List.copyOf(agents), null);
    }

    public static Quarry point(Vec3 point) {
        Require.coordinates("the point", point.x(), point.y(), point.z());
        return new Quarry(null, point);
    }

    /** Those of whom it is the nearest. Empty for a point, and for {@link #NEAREST_ENEMY}. */
    public Optional<List<AgentId>> agents() {
        return agents;
    }

    /** Empty unless it is a point. */
    public Optional<Vec3> point() {
        return point;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Quarry that
                && hash == that.hash
                && agents.equals(that.agents)
                && point.equals(that.point);
    }

    @Override
    public int hashCode() {
        return hash;
    }

    @Override
    public String toString() {
        if (agents.isPresent()) {
            List<AgentId> some = agents.get();
            return some.size() == 1 ? "agent " + some.get(0).index() : "the nearest of " + some.size();
        }
        return point.map(Vec3::toString).orElse("the nearest enemy");
    }
}
