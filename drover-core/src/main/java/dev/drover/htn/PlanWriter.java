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

/** Saves plans and searches. Shared chains are written once, so a {@link PlanReader} shares them again. */
final class PlanWriter {
    final StateWriter out;

    /** For each search, by {@link Plan#origin}: the numbers of its writes and its entries that have been written. */
    private final IdentityHashMap<Object, IdentityHashMap<Object, Integer>> byOrigin = new IdentityHashMap<>();

    private IdentityHashMap<Object, Integer> written = new IdentityHashMap<>();
    private int writeCount;
    private int entryCount;

    PlanWriter(StateWriter out) {
        this.out = out;
    }

    void putPlan(@Nullable Plan plan) {
        out.putInt(plan == null ? -1 : plan.first);
        if (plan != null) {
            plan.base.save(out);
            turnTo(plan.origin);
            putEntry(plan.last);
        }
    }

    void putSearch(@Nullable Search search) {
        out.putBoolean(search != null);
        if (search == null) {
            return;
        }
        search.base.save(out);
        turnTo(search);
        out.putBoolean(search.adjusted != null);
        out.putInt(search.frameCount);
        out.putInt(search.expansions);
        out.putBoolean(search.metStepLimit);
        out.putLong(search.seed);
        out.putLong(search.ticket);
        putCandidate(search.current);
        Deque<SearchFrame> outermostFirst = new ArrayDeque<>();
        for (SearchFrame frame = search.frame; frame != null; frame = frame.outer) {
            outermostFirst.push(frame);
        }
        out.putInt(outermostFirst.size());
        for (SearchFrame frame : outermostFirst) {
            putCandidates(Arrays.asList(frame.starts));
            out.putInts(frame.options);
            out.putInt(frame.serial);
            out.putInt(frame.tried);
            putCandidates(frame.queued());
        }
        out.putBoolean(search.visited != null);
        if (search.visited != null) {
            search.visited.save(this);
        }
    }

    void putCandidate(@Nullable Candidate candidate) {
        out.putBoolean(candidate != null);
        if (candidate != null) {
            putEntry(candidate.last);
            putEntry(candidate.scope);
            putEntry(candidate.lastLimited);
            putWrites(candidate.writes);
            out.putInt(candidate.position);
            out.putInt(candidate.steps);
            out.putDouble(candidate.cost);
            out.putDouble(candidate.bound);
            out.putBoolean(candidate.repeats);
        }
    }

    private void turnTo(Object origin) {
        written = byOrigin.computeIfAbsent(origin, fresh -> new IdentityHashMap<>());
    }

    private void putCandidates(List<Candidate> candidates) {
        out.putInt(candidates.size());
        for (Candidate candidate : candidates) {
            putCandidate(candidate);
        }
    }

    /** A chain is the number of its last link that is already written, and then the links after that. */
    private void putEntry(@Nullable PlanEntry last) {
        for (PlanEntry entry : unwritten(last, link -> link.previous)) {
            out.putInt(entry.option);
            out.putBoolean(entry instanceof NodeOpened);
            if (entry instanceof NodeOpened opening) {
                out.putInt(opening.linked.id);
                putEntry(opening.parent);
                out.putInt(opening.position);
                out.putInt(opening.ordinal);
                putWrites(opening.arrived);
                out.putDouble(opening.costBefore);
                putWrites(opening.entered);
            } else if (entry instanceof NodeClosed closing) {
                putEntry(closing.opening);
                putWrites(closing.content);
                putWrites(closing.exited);
                out.putDouble(closing.cost);
            }
            written.put(entry, entryCount++);
        }
    }

    private void putWrites(@Nullable Write last) {
        for (Write write : unwritten(last, link -> link.previous)) {
            BoundHook writer = write.hook;
            out.putInt(writer == null ? -1 : writer.linked.id);
            out.putInt(writer == null ? -1 : writer.index);
            out.putBoolean(write.key.isSlot);
            out.putInt(write.key.index);
            out.putLong(write.bits);
            write.key.saveRef(write.ref, out);
            out.putLong(write.amount);
            out.putInt(write.step);
            written.put(write, writeCount++);
        }
    }

    private <T> Deque<T> unwritten(@Nullable T last, Function<T, @Nullable T> previous) {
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
