package dev.drover.internal;

/** Runs a batch of numbered tasks, on one thread or on several. */
public interface ParallelFor {
    /** Runs every task on the calling thread. */
    ParallelFor SERIAL = (batch, tasks) -> {
        for (int task = 0; task < tasks; task++) {
            batch.run(task);
        }
    };

    interface Batch {
        void run(int task);
    }

    /** Returns when every task is done. The tasks of one batch must not depend on each other. */
    void run(Batch batch, int tasks);

    default int threads() {
        return 1;
    }

    /** Lets the threads that have helped go back to their executor. */
    default void releaseHelpers() {}
}
