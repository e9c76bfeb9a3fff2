package dev.drover.htn;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.PriorityQueue;
import org.jspecify.annotations.Nullable;

/** One A* queue. A priority choice pushes a frame, tries each option in it, and hands the first plan outwards. */
final class SearchFrame {
    private static final int[] NO_OPTIONS = {};

    final @Nullable SearchFrame outer;

    /** Identifies the frame together with the option that it is trying. */
    int serial;

    /** The candidate that has just opened the choice, or else a task's alternatives. */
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

    /** Queues the candidate, and takes the best one out. */
    Candidate admit(Candidate candidate) {
        if (queue == null || queue.isEmpty()) {
            return candidate;
        }
        add(candidate);
        return queue.remove();
    }

    /** The same for the candidate that was just expanded, which stays the best unless its bound has risen. */
    Candidate readmit(Candidate grown) {
        return queue == null || queue.isEmpty() || grown.lowerBound() <= grown.bound ? grown : admit(grown);
    }

    /** The queued candidates, best first. */
    List<Candidate> queued() {
        List<Candidate> sorted = queue == null ? new ArrayList<>() : new ArrayList<>(queue);
        Collections.sort(sorted);
        return sorted;
    }
}
