package dev.drover.htn;

import dev.drover.internal.Require;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Adds nodes to candidates. Each method returns the candidate to go on with, or null for the next queued one. */
final class Expander {
    private final Search search;
    private final Tracer tracer;
    private final PlanningStep step;
    private final int maxSteps;

    Expander(Search search) {
        this.search = search;
        this.tracer = search.tracer;
        this.step = new PlanningStep(search);
        this.maxSteps = search.brain.domain().settings().maxSteps();
    }

    @Nullable
    Candidate enter(Candidate candidate, LinkedNode linked) {
        search.expansions++;
        tracer.enter(candidate, linked);
        if (!isWithinLimits(candidate, linked)) {
            return null;
        }
        Write state = candidate.scope == null ? null : candidate.scope.stateFor(candidate.position, candidate.writes);
        int option = 0;
        if (linked.decorators > 0) {
            step.moveTo(linked, candidate.steps, state, false);
            boolean holds = step.allHold(Moment.PLAN_ENTER);
            if (!holds && linked.kind != NodeKind.IF) {
                return tracer.reject(candidate, step.rejection());
            }
            option = holds ? 0 : 1;
            tracer.note(candidate, step.rejection());
            state = step.planEntry(!holds);
        }
        if (linked.kind == NodeKind.DYNAMIC) {
            option = assignedBranch(linked, state);
        }
        candidate.open(new NodeOpened(candidate, linked, state, option));
        if (search.cancelled) {
            return null;
        }
        return linked.kind == NodeKind.TASK
                ? propose(candidate, null)
                : candidate.repeats ? repeat(candidate) : branch(candidate);
    }

    /** Closes the candidate's scope, whose content is planned, with its callbacks. */
    @Nullable
    Candidate leave(Candidate candidate) {
        NodeOpened scope = candidate.requireScope();
        return close(candidate, candidate.cost - scope.costBefore, 0) ? search.frame.readmit(candidate) : null;
    }

    /** Forks a candidate that has just opened a choice. The last option reuses the candidate itself. */
    Candidate fork(Candidate origin, int option, boolean isLast) {
        search.expansions++;
        NodeOpened choice = origin.requireScope();
        Candidate fork = isLast ? origin : origin.copy();
        if (option != choice.option) {
            fork.open(new NodeOpened(choice, option));
        }
        fork.repeats = origin.repeats && option == oldStep(choice).option();
        tracer.fork(fork);
        return fork;
    }

    /** Plans the task that the candidate has just opened, from its own proposals or from a late answer. */
    @Nullable
    Candidate propose(Candidate candidate, @Nullable Consumer<Step> answer) {
        NodeOpened scope = candidate.requireScope();
        if (scope.linked.node.task == null) {
            return closeTask(candidate, 0, 0) ? search.frame.readmit(candidate) : null;
        }
        step.moveTo(scope.linked, scope.ordinal, scope.entered, false);
        PlannedState first = step.collectProposals(answer);
        if (search.ticket != 0) {
            return candidate;
        } else if (first == null || search.cancelled) {
            return tracer.reject(candidate, step.rejection() != null ? step.rejection() : "it proposed nothing");
        } else if (first.next == null && !candidate.repeats) {
            candidate.writes = first.writes;
            return closeTask(candidate, first.cost, 0) ? search.frame.readmit(candidate) : null;
        }
        return chooseAmong(candidate, first, scope.linked.node.task.proposesInOrder());
    }

    /** Takes the answer to a task's question, which may come before {@link Task#propose} has returned. */
    void answer(Consumer<Step> answer) {
        search.ticket = 0;
        if (step.isProposing()) {
            answer.accept(step);
        } else {
            search.current = propose(Objects.requireNonNull(search.current), answer);
        }
    }

    private boolean isWithinLimits(Candidate candidate, LinkedNode linked) {
        int recursionLimit = linked.node.recursionLimit;
        if (candidate.steps >= maxSteps) {
            search.metStepLimit = true;
            tracer.reject(candidate, "the plan would have more than " + maxSteps + " steps");
        } else if (recursionLimit > 0 && candidate.usesOf(linked) >= recursionLimit) {
            tracer.reject(candidate, "its recursion limit is " + recursionLimit);
        } else if (candidate.repeats && !Objects.requireNonNull(search.adjusted).mayChangeFrom(candidate.steps)) {
            tracer.reject(candidate, "it can no longer differ from the running plan");
        } else {
            return true;
        }
        return false;
    }

    private @Nullable Candidate branch(Candidate candidate) {
        NodeOpened scope = candidate.requireScope();
        LinkedNode linked = scope.linked;
        return switch (linked.kind) {
            case PREFER, OPTIONAL -> byPriority(candidate, linked.options);
            case RANDOM -> byPriority(candidate, BranchOrders.drawn(linked, search.rngFor(linked, scope.ordinal)));
            case CHOOSE -> byCost(candidate, linked.options);
            case ANY_ORDER -> byCost(candidate, BranchOrders.orders(linked.branches.length));
            case DYNAMIC ->
                scope.option < 0
                        ? tracer.reject(candidate, "no known network is assigned")
                        : search.frame.readmit(candidate);
            case IF -> search.frame.readmit(candidate);
            default -> candidate;
        };
    }

    /** As {@link #branch}, for an adjustment that has yet to leave the running plan. */
    private @Nullable Candidate repeat(Candidate candidate) {
        NodeOpened scope = candidate.requireScope();
        LinkedNode linked = scope.linked;
        int old = oldStep(scope).option();
        if (linked.kind == NodeKind.IF && scope.option != old) {
            candidate.repeats = false;
            return linked.node.adjust.allows(old, scope.option)
                    ? search.frame.readmit(candidate)
                    : tracer.reject(candidate, "its outcome has changed in a way that it may not adjust to");
        } else if (linked.kind == NodeKind.DYNAMIC) {
            boolean switches = scope.option >= 0 && linked.node.adjust != Adjust.NEVER;
            return byPriority(candidate, new int[] {switches ? scope.option : old});
        } else if (linked.kind == NodeKind.IF || (!linked.takesOneBranch && linked.kind != NodeKind.ANY_ORDER)) {
            return candidate;
        }
        return byPriority(candidate, BranchOrders.switchesFrom(linked, old));
    }

    private Candidate byPriority(Candidate candidate, int[] options) {
        return search.nest(new SearchFrame(search.frame, new Candidate[] {candidate}, options));
    }

    private @Nullable Candidate byCost(Candidate candidate, int[] options) {
        for (int index = 0; index < options.length; index++) {
            search.frame.add(fork(candidate, options[index], index == options.length - 1));
        }
        return null;
    }

    private @Nullable Candidate chooseAmong(Candidate candidate, PlannedState first, boolean inOrder) {
        List<Candidate> planned = new ArrayList<>();
        int index = 0;
        for (PlannedState alternative = first;
                alternative != null && !search.cancelled;
                alternative = alternative.next, index++) {
            if (!candidate.repeats || index == oldStep(candidate.requireScope()).alternative()) {
                search.expansions++;
                Candidate fork = candidate.copy();
                fork.writes = alternative.writes;
                tracer.alternative(fork, index, alternative);
                if (closeTask(fork, alternative.cost, index)) {
                    planned.add(fork);
                }
            }
        }
        if (inOrder && !planned.isEmpty()) {
            return search.nest(new SearchFrame(search.frame, planned.toArray(new Candidate[0])));
        }
        for (Candidate fork : planned) {
            search.frame.add(fork);
        }
        return null;
    }

    private boolean closeTask(Candidate candidate, double proposedCost, int alternative) {
        NodeOpened scope = candidate.requireScope();
        if (scope.linked.effects.length > 0) {
            step.moveTo(scope.linked, scope.ordinal, candidate.writes, false);
            candidate.writes = step.planEffects();
        }
        double cost = atLeast(0, Costs.toUnits(proposedCost + scope.linked.node.cost), scope.linked);
        return close(candidate, cost, alternative);
    }

    /** Runs the exit conditions, the cost modifiers and the exit effects. Returns whether the candidate survives. */
    private boolean close(Candidate candidate, double contentCost, int alternative) {
        NodeOpened scope = candidate.requireScope();
        LinkedNode linked = scope.linked;
        Write content = candidate.writes;
        double cost = contentCost;
        if (linked.hasPlanningExit && Double.isFinite(cost)) {
            step.moveTo(linked, scope.ordinal, content, scope.isFalseBranch());
            if (!scope.isFalseBranch() && !step.allHold(Moment.PLAN_EXIT)) {
                tracer.rejectAtExit(candidate, step.rejection());
                return false;
            }
            if (linked.modifiesCost) {
                double floor = linked.kind == NodeKind.TASK ? 0 : contentCost;
                cost = atLeast(floor, Costs.toUnits(step.modifyCost(Costs.fromUnits(cost))), linked);
            }
            candidate.writes = Double.isFinite(cost) ? step.planExit() : content;
        }
        if (Double.isNaN(cost) || cost == Double.NEGATIVE_INFINITY) {
            // Infinity is a way to say "impossible", but these two are mistakes.
            search.brain.warn(linked, "its cost of " + Require.text(cost) + " rejects the candidate");
        }
        if (!Double.isFinite(scope.costBefore + cost)) {
            tracer.rejectAtExit(candidate, "its cost is " + Require.text(cost));
            return false;
        }
        candidate.cost = scope.costBefore + cost;
        candidate.last = new NodeClosed(candidate.last, alternative, scope, content, candidate.writes, cost);
        tracer.closed(candidate, cost != contentCost);
        candidate.closeScope();
        return !search.cancelled;
    }

    /** Leaves alone a cost that is not finite, which rejects the candidate. */
    private double atLeast(double floor, double cost, LinkedNode linked) {
        if (cost < floor && Double.isFinite(cost)) {
            search.brain.warn(
                    linked,
                    "its cost of " + Require.text(Costs.fromUnits(cost)) + " is raised to "
                            + Require.text(Costs.fromUnits(floor))
                            + (linked.kind == NodeKind.TASK
                                    ? ""
                                    : ", since only a task can cost less than its content"));
            return floor;
        }
        return cost + 0.0;
    }

    private int assignedBranch(LinkedNode dynamic, @Nullable Write state) {
        Key<String> key = dynamic.node.networkKey;
        String network = key != null
                ? new PlannedState(search.base, state, 0, null).get(key)
                : search.brain.assigned(Objects.requireNonNull(dynamic.node.tag));
        int branch = network == null ? -1 : search.brain.domain().indexOf(network);
        if (network != null && branch < 0) {
            search.brain.warn(dynamic, "there is no network \"" + network + "\"");
        }
        return branch < 0 ? dynamic.defaultBranch : branch;
    }

    private PlanStep oldStep(NodeOpened opening) {
        return Objects.requireNonNull(search.adjusted).stepAt(opening.ordinal);
    }
}
