package dev.drover.htn;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The result of a search. */
public final class SearchResult {
    /** Why a search ended. */
    public enum SearchOutcome {
        FOUND,
        /** Every candidate was rejected. */
        NO_PLAN,
        /** Every candidate was rejected, and some for their length: see {@link PlannerSettings#withMaxSteps}. */
        TOO_MANY_STEPS,
        /** The search gave up: see {@link PlannerSettings#withMaxExpansions}. */
        TOO_MANY_EXPANSIONS,
        /** A task {@linkplain Step#await awaits} an answer, which {@link Brain#plan} cannot wait for. */
        UNANSWERED
    }

    final @Nullable Plan plan;

    private final SearchOutcome outcome;
    private final int expansions;
    private final @Nullable Attempt trace;

    SearchResult(SearchOutcome outcome, @Nullable Plan plan, int expansions, @Nullable Attempt trace) {
        this.outcome = outcome;
        this.plan = plan;
        this.expansions = expansions;
        this.trace = trace;
    }

    public SearchOutcome outcome() {
        return outcome;
    }

    /** Empty unless the outcome is {@code FOUND}. */
    public Optional<Plan> plan() {
        return Optional.ofNullable(plan);
    }

    /** Why the search found no plan, naming any limit that it met. Empty if it found one. */
    public String describeFailure(PlannerSettings limits) {
        if (plan().isPresent()) {
            return "";
        }
        return switch (outcome) {
            case TOO_MANY_STEPS ->
                "every candidate was rejected, some for having more than " + limits.maxSteps()
                        + " steps of any kind (search.maxSteps)";
            case TOO_MANY_EXPANSIONS ->
                "the search gave up after " + limits.maxExpansions() + " expansions (search.maxExpansions)";
            default -> "every candidate was rejected";
        };
    }

    public int expansions() {
        return expansions;
    }

    /** Everything that was tried. Empty unless the search was traced. */
    public Optional<Attempt> trace() {
        return Optional.ofNullable(trace);
    }
}
