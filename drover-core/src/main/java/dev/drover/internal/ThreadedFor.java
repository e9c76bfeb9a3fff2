package dev.drover.internal;

import java.util.concurrent.Executor;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Shares numbered tasks between the calling thread and helpers from the game's executor. The caller takes tasks too and
 * never waits for a helper to start, so a busy or closed executor only makes it slower.
 *
 * <p>Only {@code withThreads} may lead here, so that a build for a browser, which has no threads, leaves this class
 * out.
 */
public final class ThreadedFor implements ParallelFor {
    /** Makes loops on a game's executor, each for a number of threads. */
    public record Factory(Executor executor) implements IntFunction<ParallelFor> {
        @Override
        public ParallelFor apply(int threads) {
            return new ThreadedFor(executor, threads);
        }
    }

    /**
     * How long a helper waits for the next batch of a tick, in polls: waking a thread takes longer than most batches.
     */
    private static final int PATIENCE = 4000;

    private static final int TASK_BITS = 16;
    private static final long TASK_MASK = (1 << TASK_BITS) - 1;

    private final Executor executor;
    private final int threads;
    private final Runnable helper = this::help;

    /** The batch's number, then how many of its tasks are unclaimed. */
    private final AtomicLong ticket = new AtomicLong();

    private final AtomicInteger unfinished = new AtomicInteger();
    private final AtomicInteger helpers = new AtomicInteger();
    private final AtomicReference<@Nullable Throwable> failure = new AtomicReference<>();
    private volatile @Nullable Thread caller;
    private Batch current = task -> {};

    public ThreadedFor(Executor executor, int threads) {
        this.executor = executor;
        this.threads = threads;
    }

    @Override
    public int threads() {
        return threads;
    }

    @Override
    public void run(Batch batch, int tasks) {
        if (threads == 1 || tasks <= 1) {
            SERIAL.run(batch, tasks);
            return;
        }
        current = batch;
        caller = Thread.currentThread();
        unfinished.set(tasks);
        ticket.set((ticket.get() | TASK_MASK) + 1 + tasks);
        startHelpers(Math.min(threads, tasks) - 1);
        while (unfinished.get() > 0) {
            if (!runOne()) {
                giveWay();
            }
        }
        rethrow(failure.getAndSet(null));
    }

    @Override
    public void releaseHelpers() {
        caller = null;
    }

    private void startHelpers(int wanted) {
        for (int missing = wanted - helpers.get(); missing > 0; missing--) {
            helpers.incrementAndGet();
            try {
                executor.execute(helper);
            } catch (RejectedExecutionException closed) {
                helpers.decrementAndGet();
                return;
            }
        }
    }

    private void help() {
        for (int polls = 0;
                polls < PATIENCE && caller != null && !Thread.currentThread().equals(caller);
                polls++) {
            if (runOne()) {
                polls = 0;
            } else {
                giveWay();
            }
        }
        helpers.decrementAndGet();
    }

    private boolean runOne() {
        long seen = ticket.get();
        if ((seen & TASK_MASK) == 0) {
            return false;
        }
        if (ticket.compareAndSet(seen, seen - 1)) {
            try {
                current.run((int) (seen & TASK_MASK) - 1);
            } catch (RuntimeException | Error thrown) {
                failure.compareAndSet(null, thrown);
            } finally {
                unfinished.decrementAndGet();
            }
        }
        return true;
    }

    @SuppressWarnings("ThreadPriorityCheck") // Only speed depends on it, and Android lacks onSpinWait.
    private static void giveWay() {
        Thread.yield();
    }

    private static void rethrow(@Nullable Throwable thrown) {
        if (thrown instanceof Error error) {
            throw error;
        }
        if (thrown instanceof RuntimeException exception) {
            throw exception;
        }
    }
}
