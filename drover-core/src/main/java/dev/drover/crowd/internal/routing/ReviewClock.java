package dev.drover.crowd.internal.routing;

import dev.drover.internal.Require;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;

/** Decides when the {@link RouteReview} starts a round, and what about. All times are in seconds. */
final class ReviewClock {
    /** What a round looks at. */
    enum Round {
        NONE,

        /** The queues within the window of each field. It takes no search. */
        NEAR_QUEUES,

        /** The queues on the whole way. */
        ALL_QUEUES,

        /** What the terrain and the blockers have changed. */
        CHANGES,

        /** Both of those. */
        EVERYTHING
    }

    /** After a round it rests this many times as long as the round's work takes. */
    private static final double REST = 4;

    /**
     * The first change is seen to at once. While more keep coming, the pause between rounds doubles within these
     * bounds.
     */
    private static final double SHORTEST_PAUSE = 0.2;

    private static final double LONGEST_PAUSE = 3;

    /** The queues on the whole way are looked at no more often than this. */
    private static final double SEARCH_PAUSE = 2;

    private double rest;
    private double pause = SHORTEST_PAUSE;
    private double untilChanges;
    private double untilAllQueues;
    private boolean nearQueuesChanged;
    private boolean anyQueuesChanged;

    void noteQueuesChanged() {
        nearQueuesChanged = true;
        anyQueuesChanged = true;
    }

    /** A round has used the budget of so many seconds. */
    void noteWork(double seconds) {
        rest = Math.min(LONGEST_PAUSE, rest + REST * seconds);
    }

    /** Lets time pass while no round is under way, and returns the one that starts now. */
    Round advance(double dt, boolean hasChanges) {
        rest = Math.max(0, rest - dt);
        untilAllQueues = Math.max(0, untilAllQueues - dt);
        untilChanges = Math.max(0, untilChanges - dt);
        if (untilChanges == 0 && !hasChanges) {
            pause = SHORTEST_PAUSE;
        } else if (untilChanges == 0 && rest == 0) {
            untilChanges = pause;
            pause = Math.min(LONGEST_PAUSE, 2 * pause);
            return anyQueuesChanged && untilAllQueues <= untilChanges ? withAllQueues(Round.EVERYTHING) : Round.CHANGES;
        }
        if (rest > 0 || !(nearQueuesChanged || (anyQueuesChanged && untilAllQueues == 0))) {
            return Round.NONE;
        }
        nearQueuesChanged = false;
        return untilAllQueues > 0 ? Round.NEAR_QUEUES : withAllQueues(Round.ALL_QUEUES);
    }

    void save(StateWriter out) {
        out.putDouble(rest);
        out.putDouble(pause);
        out.putDouble(untilChanges);
        out.putDouble(untilAllQueues);
        out.putBoolean(nearQueuesChanged);
        out.putBoolean(anyQueuesChanged);
    }

    void restore(StateReader in) {
        rest = readTime(in);
        pause = readTime(in);
        untilChanges = readTime(in);
        untilAllQueues = readTime(in);
        nearQueuesChanged = in.getBoolean();
        anyQueuesChanged = in.getBoolean();
    }

    private Round withAllQueues(Round round) {
        anyQueuesChanged = false;
        untilAllQueues = round == Round.EVERYTHING ? Math.max(SEARCH_PAUSE, untilChanges) : SEARCH_PAUSE;
        return round;
    }

    private static double readTime(StateReader in) {
        return Require.between("a pause between reviews of routes", in.getDouble(), 0, LONGEST_PAUSE);
    }
}
