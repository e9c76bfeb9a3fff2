package dev.drover.htn;

import dev.drover.internal.Require;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Remembers the states in which candidates came to a point in a sequence. One that comes later in the same state has the same
 * future at no less cost, so it can be dropped. That turns a row of choices from a product into a sum.
 */
final class Arrivals {
    private record Situation(
            Opening scope,
            int position,
            int steps,
            @Nullable Opening lastLimited,
            Values state) {}

    private record Arrival(Candidate candidate, int level) {}

    private final Map<Situation, Arrival> arrivals = new LinkedHashMap<>();

    /** The serials of levels that found no plan. */
    private final BitSet failed = new BitSet();

    private final Values base;

    Arrivals(Values base) {
        this.base = base;
    }

    void levelFailed(int serial) {
        failed.set(serial);
    }

    /** Records the candidate, and returns whether an earlier one makes it needless. */
    boolean isNeedless(Candidate candidate, int level) {
        if (!canMerge(candidate)) {
            return false;
        }
        Arrival earlier = record(candidate.copy(), level);
        if (earlier != null && failed.get(earlier.level())) {
            record(earlier.candidate(), earlier.level());
            return true;
        }
        return earlier != null && earlier.level() == level;
    }

    void save(ArchiveWriter archive) {
        archive.out.putInt(arrivals.size());
        for (Arrival arrival : arrivals.values()) {
            archive.putCandidate(arrival.candidate());
            archive.out.putInt(arrival.level());
            archive.out.putBoolean(failed.get(arrival.level()));
        }
    }

    void restore(ArchiveReader archive, int levels) {
        for (int left = archive.in.getInt(); left > 0; left--) {
            Candidate candidate = archive.requireCandidate();
            int level = Require.between("a level's serial", archive.in.getInt(), 0, levels);
            failed.set(level, archive.in.getBoolean());
            record(candidate, level);
        }
    }

    private @Nullable Arrival record(Candidate candidate, int level) {
        Values state = new Values(base);
        for (Write write : Write.since(null, candidate.writes)) {
            state.write(write.key, write.bits, write.ref);
        }
        return arrivals.put(
                new Situation(
                        candidate.requireScope(), candidate.position, candidate.steps, candidate.lastLimited, state),
                new Arrival(candidate, level));
    }

    private static boolean canMerge(Candidate candidate) {
        Opening scope = candidate.scope;
        if (scope == null || candidate.position == 0 || candidate.repeats || scope.vertex.kind == NodeKind.PARALLEL) {
            return false;
        }
        // Under a cost modifier, the dearer way to a point may end up cheaper.
        for (Opening open = scope; open != null; open = open.parent) {
            if (open.vertex.modifiesCost) {
                return false;
            }
        }
        return true;
    }
}
