package dev.drover.htn;

import dev.drover.internal.Numbers;
import dev.drover.state.Rng;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A search for the best plan, which can be paused between any two expansions. Each {@link SearchFrame} is an A* search
 * whose estimate is the least cost of the nodes that a candidate has yet to plan.
 */
final class Search {
    /** Most searches end before this, and never pay for {@link VisitedStates}. */
    private static final int EXPANSIONS_BEFORE_MERGING = 64;

    private static final Candidate[] NO_STARTS = {};

    final Brain brain;
    final LinkedNode root;
    final Values base;

    /** The running plan, if this is an adjustment. */
    final @Nullable Plan adjusted;

    /** The executor that runs the search, if any. Requests from callbacks then take effect at once. */
    final @Nullable PlanExecutor executor;

    final Expander expander;
    final Tracer tracer;

    SearchFrame frame = new SearchFrame(null, NO_STARTS);
    int frameCount;

    @Nullable
    Candidate current;

    @Nullable
    VisitedStates visited;

    int expansions;
    boolean metStepLimit;

    /** What the random nodes draw from, or 0 before the first of them. */
    long seed;

    /** The ticket while {@link #current} is a task that awaits an answer, and otherwise 0. */
    long ticket;

    boolean cancelled;
    private @Nullable SearchResult result;

    Search(
            Brain brain,
            @Nullable PlanExecutor executor,
            LinkedNode root,
            Values base,
            @Nullable Plan adjusted,
            boolean traced) {
        this.brain = brain;
        this.executor = executor;
        this.root = root;
        this.base = base;
        this.adjusted = adjusted;
        tracer = traced ? new Tracer(new Attempt(Tracer.labelOf(root), 0)) : Tracer.OFF;
        expander = new Expander(this);
        current = new Candidate();
        current.repeats = adjusted != null;
    }

    /** Does about {@code budget} expansions at most. Returns null if it is not over by then. */
    @Nullable
    SearchResult advance(int budget) {
        long pauseAt = (long) expansions + budget;
        int maxExpansions = brain.domain().settings().maxExpansions();
        while (result == null && ticket == 0 && !cancelled && (executor == null || !brain.requests.paused)) {
            Candidate candidate = current;
            if (candidate == null) {
                current = nextCandidate();
                continue;
            }
            LinkedNode next = candidate.steps == 0 ? root : candidate.findNext();
            if (next == null) {
                current = candidate.scope == null ? complete(candidate) : expander.leave(candidate);
            } else if (expansions >= maxExpansions) {
                finish(null, SearchResult.SearchOutcome.TOO_MANY_EXPANSIONS);
            } else if (expansions >= pauseAt) {
                break;
            } else {
                current = isDominated(candidate) ? null : expander.enter(candidate, next);
            }
        }
        return result;
    }

    SearchResult finish(@Nullable Candidate winner, SearchResult.SearchOutcome outcome) {
        tracer.finish(winner, frame);
        PlanEntry last = winner == null ? null : Objects.requireNonNull(winner.last);
        Plan plan = last == null
                ? null
                : executor == null
                        ? new Plan(base, last)
                        : brain.domain().sharedPlans.planOf(base, last);
        result = new SearchResult(outcome, plan, expansions, tracer.root);
        return result;
    }

    /** Starts a priority choice, and returns the candidate to go on with. */
    Candidate nest(SearchFrame choice) {
        frame = choice;
        return nextOption();
    }

    /** The generator for one use of a random node: every candidate that comes to it draws the same. */
    Rng rngFor(LinkedNode linked, int ordinal) {
        if (seed == 0) {
            seed = brain.random.nextLong() | 1;
        }
        return new Rng(Numbers.mix(Numbers.fold(Numbers.fold(seed, linked.id), ordinal)));
    }

    private @Nullable Candidate nextCandidate() {
        Candidate next = frame.poll();
        if (next != null) {
            return next;
        } else if (frame.outer == null) {
            finish(null, metStepLimit ? SearchResult.SearchOutcome.TOO_MANY_STEPS : SearchResult.SearchOutcome.NO_PLAN);
            return null;
        }
        if (visited != null) {
            visited.frameFailed(frame.serial);
        }
        return nextOption();
    }

    private Candidate nextOption() {
        SearchFrame choice = frame;
        int index = choice.tried++;
        Candidate next = choice.options.length == 0
                ? choice.starts[index]
                : expander.fork(choice.starts[0], choice.options[index], choice.tried == choice.optionCount());
        if (choice.tried < choice.optionCount()) {
            choice.serial = ++frameCount;
            return next;
        }
        // Nothing waits on whether the last option succeeds, so it competes in the outer frame.
        frame = Objects.requireNonNull(choice.outer);
        return frame.admit(next);
    }

    private @Nullable Candidate complete(Candidate plan) {
        if (plan.repeats) {
            return tracer.reject(plan, "it is the running plan");
        } else if (frame.outer == null) {
            finish(plan, SearchResult.SearchOutcome.FOUND);
            return null;
        }
        tracer.setAside(frame);
        frame = frame.outer;
        return frame.admit(plan);
    }

    private boolean isDominated(Candidate candidate) {
        if (expansions < EXPANSIONS_BEFORE_MERGING) {
            return false;
        } else if (visited == null) {
            visited = new VisitedStates(base);
        }
        boolean needless = visited.isDominated(candidate, frame.serial);
        if (needless) {
            tracer.reject(candidate, "an earlier candidate came to the same state");
        }
        return needless;
    }
}
