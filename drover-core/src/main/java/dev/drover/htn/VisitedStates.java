package dev.drover.htn;

import dev.drover.internal.Require;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The closed set of a search: the states in which candidates reached each point of a sequence. A later candidate in the
 * same state has the same future at no less cost, so it is dropped. The work for a row of choices is then their sum and
 * not their product.
 */
final class VisitedStates {
    private record VisitKey(
            NodeOpened scope,
            int position,
            int steps,
            @Nullable NodeOpened lastLimited,
            Values state) {}

    private record Visit(Candidate candidate, int frame) {}

    private final Map<VisitKey, Visit> visited = new LinkedHashMap<>();

    /** The serial numbers of the frames that found no plan. */
    private final BitSet failed = new BitSet();

    private final Values base;

    VisitedStates(Values base) {
        this.base = base;
    }

    void frameFailed(int serial) {
        failed.set(serial);
    }

    /** Records the candidate, and returns whether an earlier one makes it needless. */
    boolean isDominated(Candidate candidate, int frame) {
        if (!canMerge(candidate)) {
            return false;
        }
        Visit earlier = record(candidate.copy(), frame);
        if (earlier != null && failed.get(earlier.frame())) {
            record(earlier.candidate(), earlier.frame());
            return true;
        }
        return earlier != null && earlier.frame() == frame;
    }

    void save(PlanWriter writer) {
        writer.out.putInt(visited.size());
        for (Visit visit : visited.values()) {
            writer.putCandidate(visit.candidate());
            writer.out.putInt(visit.frame());
            writer.out.putBoolean(failed.get(visit.frame()));
        }
    }

    void restore(PlanReader reader, int frameCount) {
        for (int left = reader.in.getInt(); left > 0; left--) {
            Candidate candidate = reader.requireCandidate();
            int frame = Require.between("a frame's serial", reader.in.getInt(), 0, frameCount);
            failed.set(frame, reader.in.getBoolean());
            record(candidate, frame);
        }
    }

    private @Nullable Visit record(Candidate candidate, int frame) {
        Values state = new Values(base);
        for (Write write : Write.since(null, candidate.writes)) {
            state.write(write.key, write.bits, write.ref);
        }
        return visited.put(
                new VisitKey(
                        candidate.requireScope(), candidate.position, candidate.steps, candidate.lastLimited, state),
                new Visit(candidate, frame));
    }

    private static boolean canMerge(Candidate candidate) {
        NodeOpened scope = candidate.scope;
        if (scope == null || candidate.position == 0 || candidate.repeats || scope.linked.kind == NodeKind.PARALLEL) {
            return false;
        }
        // Under a cost modifier, the costlier way to a point may end up cheaper.
        for (NodeOpened open = scope; open != null; open = open.parent) {
            if (open.linked.modifiesCost) {
                return false;
            }
        }
        return true;
    }
}
