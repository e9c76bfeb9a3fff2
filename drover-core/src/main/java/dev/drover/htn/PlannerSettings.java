package dev.drover.htn;

import dev.drover.internal.Require;

/** The limits of a search. Each method returns a changed copy. */
public final class PlannerSettings {
    public static final PlannerSettings DEFAULTS = new PlannerSettings(100, 100_000, Integer.MAX_VALUE, 0);

    /** Plans are walked by recursion, and this depth fits a small stack. */
    static final int MOST_STEPS = 1000;

    static final int MOST_EXPANSIONS = 100_000_000;

    private final int maxSteps;
    private final int maxExpansions;
    private final int expansionsPerUpdate;
    private final double retryDelay;

    private PlannerSettings(int maxSteps, int maxExpansions, int expansionsPerUpdate, double retryDelay) {
        this.maxSteps = Require.between("maxSteps", maxSteps, 1, MOST_STEPS);
        this.maxExpansions = Require.between("maxExpansions", maxExpansions, 1, MOST_EXPANSIONS);
        this.expansionsPerUpdate = (int) Require.positive("expansionsPerUpdate", expansionsPerUpdate);
        this.retryDelay = Require.notNegative("retryDelay", retryDelay);
    }

    /** The most nodes of any kind in one plan, 100 by default and at most 1,000. A longer candidate is rejected. */
    public PlannerSettings withMaxSteps(int steps) {
        return new PlannerSettings(steps, maxExpansions, expansionsPerUpdate, retryDelay);
    }

    /** A search gives up after this much work, 100,000 by default. An expansion adds a node or an option to a candidate. */
    public PlannerSettings withMaxExpansions(int expansions) {
        return new PlannerSettings(maxSteps, expansions, expansionsPerUpdate, retryDelay);
    }

    /** Spreads a long search over several updates. By default it is finished in one. */
    public PlannerSettings withExpansionsPerUpdate(int expansions) {
        return new PlannerSettings(maxSteps, maxExpansions, expansions, retryDelay);
    }

    /** Seconds until a failed search is tried again. By default that is in the next update. */
    public PlannerSettings withRetryDelay(double seconds) {
        return new PlannerSettings(maxSteps, maxExpansions, expansionsPerUpdate, seconds);
    }

    public int maxSteps() {
        return maxSteps;
    }

    public int maxExpansions() {
        return maxExpansions;
    }

    public int expansionsPerUpdate() {
        return expansionsPerUpdate;
    }

    public double retryDelay() {
        return retryDelay;
    }
}
