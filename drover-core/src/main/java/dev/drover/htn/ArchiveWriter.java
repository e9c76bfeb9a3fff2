package dev.drover.htn;

import dev.drover.state.StateWriter;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Saves plans and searches. What they share is written once, so that it is shared again after {@link ArchiveReader}. */
final class ArchiveWriter {
    final StateWriter out;

    private final IdentityHashMap<Write, Integer> writes = new IdentityHashMap<>();
    private final IdentityHashMap<Mark, Integer> marks = new IdentityHashMap<>();

    ArchiveWriter(StateWriter out) {
        this.out = out;
    }

    void putPlan(@Nullable Plan plan) {
        out.putInt(plan == null ? -1 : plan.first);
        if (plan != null) {
            plan.base.save(out);
            putMark(plan.last);
        }
    }

    void putSearch(@Nullable Search search) {
        out.putBoolean(search != null);
        if (search == null) {
            return;
        }
        search.base.save(out);
        out.putBoolean(search.adjusted != null);
        out.putInt(search.levels);
        out.putInt(search.expansions);
        out.putBoolean(search.metStepLimit);
        out.putLong(search.seed);
        out.putLong(search.ticket);
        putCandidate(search.current);
        Deque<Level> outermostFirst = new ArrayDeque<>();
        for (Level level = search.level; level != null; level = level.outer) {
            outermostFirst.push(level);
        }
        out.putInt(outermostFirst.size());
        for (Level level : outermostFirst) {
            putCandidates(Arrays.asList(level.starts));
            out.putInts(level.options);
            out.putInt(level.serial);
            out.putInt(level.tried);
            putCandidates(level.queued());
        }
        out.putBoolean(search.arrivals != null);
        if (search.arrivals != null) {
            search.arrivals.save(this);
        }
    }

    void putCandidate(@Nullable Candidate candidate) {
        out.putBoolean(candidate != null);
        if (candidate != null) {
            putMark(candidate.last);
            putMark(candidate.scope);
            putMark(candidate.lastLimited);
            putWrites(candidate.writes);
            out.putInt(candidate.position);
            out.putInt(candidate.steps);
            out.putDouble(candidate.cost);
            out.putDouble(candidate.bound);
            out.putBoolean(candidate.repeats);
        }
    }

    private void putCandidates(List<Candidate> candidates) {
        out.putInt(candidates.size());
        for (Candidate candidate : candidates) {
            putCandidate(candidate);
        }
    }

    /** A chain is the number of its last link that is already written, and then the links after that. */
    private void putMark(@Nullable Mark last) {
        for (Mark mark : unwritten(last, marks, link -> link.previous)) {
            out.putInt(mark.option);
            out.putBoolean(mark instanceof Opening);
            if (mark instanceof Opening opening) {
                out.putInt(opening.vertex.id);
                putMark(opening.parent);
                out.putInt(opening.position);
                out.putInt(opening.ordinal);
                putWrites(opening.arrived);
                out.putDouble(opening.costBefore);
                putWrites(opening.entered);
            } else if (mark instanceof Closing closing) {
                putMark(closing.opening);
                putWrites(closing.content);
                putWrites(closing.exited);
                out.putDouble(closing.cost);
            }
            marks.put(mark, marks.size());
        }
    }

    private void putWrites(@Nullable Write last) {
        for (Write write : unwritten(last, writes, link -> link.previous)) {
            Attachment writer = write.attachment;
            out.putInt(writer == null ? -1 : writer.vertex.id);
            out.putInt(writer == null ? -1 : writer.index);
            out.putBoolean(write.key.isSlot);
            out.putInt(write.key.index);
            out.putLong(write.bits);
            write.key.saveRef(write.ref, out);
            out.putLong(write.amount);
            out.putInt(write.step);
            writes.put(write, writes.size());
        }
    }

    private <T> Deque<T> unwritten(
            @Nullable T last, IdentityHashMap<T, Integer> written, Function<T, @Nullable T> previous) {
        Deque<T> oldestFirst = new ArrayDeque<>();
        T link = last;
        for (; link != null && !written.containsKey(link); link = previous.apply(link)) {
            oldestFirst.push(link);
        }
        out.putInt(link == null ? -1 : Objects.requireNonNull(written.get(link)));
        out.putInt(oldestFirst.size());
        return oldestFirst;
    }
}
