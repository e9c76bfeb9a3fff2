package dev.drover.senses;

import dev.drover.body.AgentId;
import dev.drover.geometry.Vec3;
import dev.drover.htn.Key;
import dev.drover.htn.RealKey;
import dev.drover.internal.Require;
import dev.drover.sim.Mind;
import dev.drover.sim.Sense;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Writes the last known position of the agent in one key to another key. Once the first key is unset the memory fades,
 * and in the end the second is cleared. If a squad shares the second, its members all remember the latest sighting, for
 * the seconds of the member who made that. Immutable.
 */
public final class LastKnown implements Sense {
    private final Key<AgentId> of;
    private final Key<Vec3> into;
    private final double seconds;
    private final @Nullable RealKey certainty;

    /** Put this sense after the one that writes {@code of}. */
    public LastKnown(Key<AgentId> of, Key<Vec3> into, double seconds) {
        this(of, into, Require.positive("seconds", seconds), null);
    }

    private LastKnown(Key<AgentId> of, Key<Vec3> into, double seconds, @Nullable RealKey certainty) {
        this.of = of;
        this.into = into;
        this.seconds = seconds;
        this.certainty = certainty;
    }

    /** Also writes how fresh the memory is, from 1 down to 0. */
    public LastKnown withCertainty(RealKey key) {
        return new LastKnown(of, into, seconds, key);
    }

    @Override
    public List<Key<?>> keys() {
        return certainty == null ? List.of(of, into) : List.of(of, into, certainty);
    }

    /** The memory holds the seconds until the position is forgotten. */
    @Override
    public int memorySize() {
        return 1;
    }

    @Override
    public void sense(Mind mind, double[] memory, double elapsed) {
        AgentId seen = mind.blackboard().get(of);
        Vec3 position = seen == null ? null : mind.positionOf(seen);
        double left = seconds;
        if (position != null) {
            mind.shareSighting(into, seconds);
        } else {
            double shared = mind.sharedCertainty(into);
            left = Double.isNaN(shared) ? Math.max(0, memory[0] - elapsed) : shared * seconds;
        }
        if (left == 0 && memory[0] == 0) {
            return;
        }
        memory[0] = left;
        if (position != null || memory[0] == 0) {
            mind.blackboard().set(into, position);
        }
        if (certainty != null) {
            mind.blackboard().set(certainty, memory[0] / seconds);
        }
    }
}
