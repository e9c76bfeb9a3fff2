package dev.drover.htn;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.PriorityQueue;
import org.jspecify.annotations.Nullable;

/**
 * One cheapest-first search. A priority choice nests a level for its options, one at a time, and hands the first complete plan
 * to the level outside it.
 */
final class SearchFrame {
    private static final int[] NO_OPTIONS = {};

    final @Nullable SearchFrame outer;

    /** Changes with each option. */
    int serial;

    /** Either a candidate that has just opened the choice, with the options to try on it, or a task's alternatives. */
    final Candidate[] starts;

    final int[] options;
    int tried;

    private @Nullable PriorityQueue<Candidate> queue;

    SearchFrame(@Nullable SearchFrame outer, Candidate[] starts, int[] options) {
        this.outer = outer;
        this.starts = starts;
        this.options = options;
    }

    SearchFrame(@Nullable SearchFrame outer, Candidate... alternatives) {
        this(outer, alternatives, NO_OPTIONS);
    }

    int optionCount() {
        return Math.max(starts.length, options.length);
    }

    void add(Candidate candidate) {
        if (queue == null) {
            queue = new PriorityQueue<>();
        }
        candidate.bound = candidate.lowerBound();
        queue.add(candidate);
    }

    @Nullable
    Candidate poll() {
        return queue == null ? null : queue.poll();
    }

    /** The best of the queue and this newcomer. */
    Candidate admit(Candidate candidate) {
        if (queue == null || queue.isEmpty()) {
            return candidate;
        }
        add(candidate);
        return queue.remove();
    }

    /** The same for the candidate that was the best before it grew: it stays so unless its bound has risen. */
    Candidate readmit(Candidate grown) {
        return queue == null || queue.isEmpty() || grown.lowerBound() <= grown.bound ? grown : admit(grown);
    }

    /** The best first. */
    List<Candidate> queued() {
        List<Candidate> sorted = queue == null ? new ArrayList<>() : new ArrayList<>(queue);
        Collections.sort(sorted);
        return sorted;
    }
}
