package dev.drover.sim;

import dev.drover.body.AgentId;
import dev.drover.geometry.Vec3;
import dev.drover.internal.Require;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Whom an order is about, as a plain value that can be saved. Immutable. */
public final class Quarry {
    /** The nearest living agent of any team that is hostile to the one who asks. */
    public static final Quarry NEAREST_ENEMY = new Quarry(null, null);

    final @Nullable List<AgentId> agents;
    final @Nullable Vec3 point;

    private final int hash;

    private Quarry(@Nullable List<AgentId> agents, @Nullable Vec3 point) {
        this.agents = agents;
        this.point = point;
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
        Require.finite("the point", point.x() + point.y() + point.z());
        return new Quarry(null, point);
    }

    void save(StateWriter out) {
        out.putInt(agents != null ? agents.size() : point != null ? -1 : -2);
        for (AgentId agent : agents == null ? List.<AgentId>of() : agents) {
            out.putInt(agent.index());
            out.putInt(agent.generation());
        }
        if (point != null) {
            out.putEach(point.x(), point.y(), point.z());
        }
    }

    static Quarry read(StateReader in) {
        int count = in.getInt();
        if (count < 0) {
            return count == -1 ? point(new Vec3(in.getDouble(), in.getDouble(), in.getDouble())) : NEAREST_ENEMY;
        }
        List<AgentId> agents = new ArrayList<>();
        while (agents.size() < count) {
            agents.add(new AgentId(in.getInt(), in.getInt()));
        }
        return nearestOf(agents);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Quarry that
                && hash == that.hash
                && Objects.equals(agents, that.agents)
                && Objects.equals(point, that.point);
    }

    @Override
    public int hashCode() {
        return hash;
    }

    @Override
    public String toString() {
        return agents != null
                ? "the nearest of " + agents.size()
                : point != null ? point.toString() : "the nearest enemy";
    }
}
