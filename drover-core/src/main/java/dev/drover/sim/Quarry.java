package dev.drover.sim;

import dev.drover.body.AgentId;
import dev.drover.body.internal.SavedIds;
import dev.drover.geometry.Vec3;
import dev.drover.internal.Require;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.state.internal.RecordWriter;
import dev.drover.state.internal.SavedRecord;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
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
        Require.coordinates("the point", point.x(), point.y(), point.z());
        return new Quarry(null, point);
    }

    /** Those of whom it is the nearest. Empty for a point, and for {@link #NEAREST_ENEMY}. */
    public Optional<List<AgentId>> agents() {
        return Optional.ofNullable(agents);
    }

    /** Empty unless it is a point. */
    public Optional<Vec3> point() {
        return Optional.ofNullable(point);
    }

    void save(StateWriter out) {
        RecordWriter record = out.beginRecord();
        if (agents != null) {
            SavedIds.putAll(record, "agents", agents);
        } else if (point != null) {
            record.point("point", point);
        }
        record.end();
    }

    static Quarry read(StateReader in) {
        SavedRecord saved = in.getRecord();
        if (saved.has("agents")) {
            return nearestOf(SavedIds.getAll(saved, "agents"));
        }
        return saved.has("point") ? point(saved.exactVec3("point")) : NEAREST_ENEMY;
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
                ? (agents.size() == 1 ? "agent " + agents.get(0).index() : "the nearest of " + agents.size())
                : point != null ? point.toString() : "the nearest enemy";
    }
}
