package dev.drover.htn.standard;

import dev.drover.geometry.Vec3;
import dev.drover.htn.Step;

/** Finds and rates places or objects for a {@link Query}. It runs while planning, so it must change nothing. */
@FunctionalInterface
public interface Scorer<T> {
    /** Takes the items that are found. */
    @FunctionalInterface
    interface Scores<T> {
        /** Higher is better. An item whose score is NaN is left out. */
        void add(T item, double score);
    }

    /** {@code from} is where the agent is planned to be, and {@code step} shows the rest of the planned state. */
    void score(Step step, Vec3 from, Scores<T> scores);

    /**
     * The same for a query that uses only the best {@code count} items, so that all others may be left out. Override it
     * if they can be found without rating the rest. Of equal items, the one that is added first wins.
     */
    default void scoreBest(Step step, Vec3 from, int count, Scores<T> scores) {
        score(step, from, scores);
    }
}
