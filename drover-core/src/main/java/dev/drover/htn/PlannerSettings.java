package dev.drover.htn;

import static dev.drover.state.internal.SettingRange.between;

import dev.drover.internal.Require;
import dev.drover.state.internal.SettingValues;
import dev.drover.state.internal.SettingsTable;
import dev.drover.state.internal.SettingsTable.NumberSetting;

/** The limits of a search. Each method returns a changed copy. */
public final class PlannerSettings {
    /** Plans are walked by recursion, and this depth fits a small stack. */
    static final int STEP_LIMIT = 1000;

    static final int EXPANSION_LIMIT = 100_000_000;

    private static final SettingsTable TABLE = new SettingsTable();
    private static final NumberSetting MAX_STEPS = TABLE.integer("maxSteps", 100, between(1, STEP_LIMIT));
    private static final NumberSetting MAX_EXPANSIONS =
            TABLE.integer("maxExpansions", 100_000, between(1, EXPANSION_LIMIT));
    private static final NumberSetting EXPANSIONS_PER_UPDATE =
            TABLE.integer("expansionsPerUpdate", Integer.MAX_VALUE, Require::positive);
    private static final NumberSetting RETRY_DELAY = TABLE.number("retryDelay", 0, Require::notNegative);

    public static final PlannerSettings DEFAULTS = new PlannerSettings(TABLE.defaults());

    private final SettingValues values;

    private PlannerSettings(SettingValues values) {
        this.values = values;
    }

    /** The most nodes of any kind in one plan, 100 by default and at most 1,000. A longer candidate is rejected. */
    public PlannerSettings withMaxSteps(int steps) {
        return new PlannerSettings(values.with(MAX_STEPS, steps));
    }

    /** The work after which a search gives up, 100,000 by default. An expansion adds one node or option. */
    public PlannerSettings withMaxExpansions(int expansions) {
        return new PlannerSettings(values.with(MAX_EXPANSIONS, expansions));
    }

    /** Spreads a long search over several updates. By default it is finished in one. */
    public PlannerSettings withExpansionsPerUpdate(int expansions) {
        return new PlannerSettings(values.with(EXPANSIONS_PER_UPDATE, expansions));
    }

    /** Seconds until a failed search is tried again. By default that is in the next update. */
    public PlannerSettings withRetryDelay(double seconds) {
        return new PlannerSettings(values.with(RETRY_DELAY, seconds));
    }

    public int maxSteps() {
        return (int) values.get(MAX_STEPS);
    }

    public int maxExpansions() {
        return (int) values.get(MAX_EXPANSIONS);
    }

    public int expansionsPerUpdate() {
        return (int) values.get(EXPANSIONS_PER_UPDATE);
    }

    public double retryDelay() {
        return values.get(RETRY_DELAY);
    }
}
