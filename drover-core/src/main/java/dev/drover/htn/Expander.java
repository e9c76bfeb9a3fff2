package dev.drover.htn;

import dev.drover.internal.Require;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Adds nodes to candidates. Each method returns the candidate to go on with, or null to take the next from the queue. */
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
    Candidate enter(Candidate candidate, Vertex vertex) {
        search.expansions++;
        tracer.enter(candidate, vertex);
        if (!isWithinLimits(candidate, vertex)) {
            return null;
        }
        Write state = candidate.scope == null ? null : candidate.scope.stateFor(candidate.position, candidate.writes);
        int option = 0;
        if (vertex.decorators > 0) {
            step.moveTo(vertex, candidate.steps, state, false);
            boolean holds = step.allHold(Moment.PLAN_ENTER);
            if (!holds && vertex.kind != NodeKind.IF) {
                return tracer.reject(candidate, step.objection());
            }
            option = holds ? 0 : 1;
            tracer.note(candidate, step.objection());
            state = step.planEntry(!holds);
        }
        if (vertex.kind == NodeKind.DYNAMIC) {
            option = assignedBranch(vertex, state);
        }
        candidate.open(new Opening(candidate, vertex, state, option));
        if (search.cancelled) {
            return null;
        }
        return vertex.kind == NodeKind.TASK
                ? propose(candidate, null)
                : candidate.repeats ? repeat(candidate) : branch(candidate);
    }

    /** Closes the candidate's scope, whose content is planned, with its callbacks. */
    @Nullable
    Candidate leave(Candidate candidate) {
        Opening scope = candidate.requireScope();
        return close(candidate, candidate.cost - scope.costBefore, 0) ? search.level.readmit(candidate) : null;
    }

    /** A copy of a candidate that has just opened a choice, with one of the options. The last takes the candidate itself. */
    Candidate fork(Candidate origin, int option, boolean isLast) {
        search.expansions++;
        Opening choice = origin.requireScope();
        Candidate fork = isLast ? origin : origin.copy();
        if (option != choice.option) {
            fork.open(new Opening(choice, option));
        }
        fork.repeats = origin.repeats && option == oldStep(choice).option();
        tracer.fork(fork);
        return fork;
    }

    /** Plans the task that the candidate has just opened, from its own proposals or from a late answer. */
    @Nullable
    Candidate propose(Candidate candidate, @Nullable Consumer<Step> answer) {
        Opening scope = candidate.requireScope();
        if (scope.vertex.node.task == null) {
            return closeTask(candidate, 0, 0) ? search.level.readmit(candidate) : null;
        }
        step.moveTo(scope.vertex, scope.ordinal, scope.entered, false);
        Draft first = step.collectProposals(answer);
        if (search.ticket != 0) {
            return candidate;
        } else if (first == null || search.cancelled) {
            return tracer.reject(candidate, step.objection() != null ? step.objection() : "it proposed nothing");
        } else if (first.next == null && !candidate.repeats) {
            candidate.writes = first.writes;
            return closeTask(candidate, first.cost, 0) ? search.level.readmit(candidate) : null;
        }
        return chooseAmong(candidate, first, scope.vertex.node.task.proposesInOrder());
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

    private boolean isWithinLimits(Candidate candidate, Vertex vertex) {
        int recursionLimit = vertex.node.recursionLimit;
        if (candidate.steps >= maxSteps) {
            search.metStepLimit = true;
            tracer.reject(candidate, "the plan would have more than " + maxSteps + " steps");
        } else if (recursionLimit > 0 && candidate.usesOf(vertex) >= recursionLimit) {
            tracer.reject(candidate, "its recursion limit is " + recursionLimit);
        } else if (candidate.repeats && !Objects.requireNonNull(search.adjusted).mayChangeFrom(candidate.steps)) {
            tracer.reject(candidate, "it can no longer differ from the running plan");
        } else {
            return true;
        }
        return false;
    }

    private @Nullable Candidate branch(Candidate candidate) {
        Opening scope = candidate.requireScope();
        Vertex vertex = scope.vertex;
        return switch (vertex.kind) {
            case PREFER, OPTIONAL -> byPriority(candidate, vertex.options);
            case RANDOM -> byPriority(candidate, Options.drawn(vertex, search.rngFor(vertex, scope.ordinal)));
            case CHOOSE -> byCost(candidate, vertex.options);
            case ANY_ORDER -> byCost(candidate, Options.orders(vertex.branches.length));
            case DYNAMIC ->
                scope.option < 0
                        ? tracer.reject(candidate, "no known network is assigned")
                        : search.level.readmit(candidate);
            case IF -> search.level.readmit(candidate);
            default -> candidate;
        };
    }

    /** As {@link #branch}, for an adjustment that has yet to leave the running plan. */
    private @Nullable Candidate repeat(Candidate candidate) {
        Opening scope = candidate.requireScope();
        Vertex vertex = scope.vertex;
        int old = oldStep(scope).option();
        if (vertex.kind == NodeKind.IF && scope.option != old) {
            candidate.repeats = false;
            return vertex.node.adjust.allows(old, scope.option)
                    ? search.level.readmit(candidate)
                    : tracer.reject(candidate, "its outcome has changed in a way that it may not adjust to");
        } else if (vertex.kind == NodeKind.DYNAMIC) {
            boolean switches = scope.option >= 0 && vertex.node.adjust != Adjust.NEVER;
            return byPriority(candidate, new int[] {switches ? scope.option : old});
        } else if (vertex.kind == NodeKind.IF || (!vertex.takesOneBranch && vertex.kind != NodeKind.ANY_ORDER)) {
            return candidate;
        }
        return byPriority(candidate, Options.switchesFrom(vertex, old));
    }

    private Candidate byPriority(Candidate candidate, int[] options) {
        return search.nest(new Level(search.level, new Candidate[] {candidate}, options));
    }

    private @Nullable Candidate byCost(Candidate candidate, int[] options) {
        for (int index = 0; index < options.length; index++) {
            search.level.add(fork(candidate, options[index], index == options.length - 1));
        }
        return null;
    }

    private @Nullable Candidate chooseAmong(Candidate candidate, Draft first, boolean inOrder) {
        List<Candidate> planned = new ArrayList<>();
        int index = 0;
        for (Draft alternative = first;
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
            return search.nest(new Level(search.level, planned.toArray(new Candidate[0])));
        }
        for (Candidate fork : planned) {
            search.level.add(fork);
        }
        return null;
    }

    private boolean closeTask(Candidate candidate, double proposedCost, int alternative) {
        Opening scope = candidate.requireScope();
        if (scope.vertex.effects.length > 0) {
            step.moveTo(scope.vertex, scope.ordinal, candidate.writes, false);
            candidate.writes = step.planEffects();
        }
        double cost = atLeast(0, Costs.toUnits(proposedCost + scope.vertex.node.cost), scope.vertex);
        return close(candidate, cost, alternative);
    }

    /** Runs the exit conditions, the cost modifiers and the exit effects. Returns whether the candidate survives. */
    private boolean close(Candidate candidate, double contentCost, int alternative) {
        Opening scope = candidate.requireScope();
        Vertex vertex = scope.vertex;
        Write content = candidate.writes;
        double cost = contentCost;
        if (vertex.hasPlanningExit && Double.isFinite(cost)) {
            step.moveTo(vertex, scope.ordinal, content, scope.isFalseBranch());
            if (!scope.isFalseBranch() && !step.allHold(Moment.PLAN_EXIT)) {
                tracer.rejectAtExit(candidate, step.objection());
                return false;
            }
            if (vertex.modifiesCost) {
                double floor = vertex.kind == NodeKind.TASK ? 0 : contentCost;
                cost = atLeast(floor, Costs.toUnits(step.modifyCost(Costs.fromUnits(cost))), vertex);
            }
            candidate.writes = Double.isFinite(cost) ? step.planExit() : content;
        }
        if (!Double.isFinite(scope.costBefore + cost)) {
            tracer.rejectAtExit(candidate, "its cost is " + Require.text(cost));
            return false;
        }
        candidate.cost = scope.costBefore + cost;
        candidate.last = new Closing(candidate.last, alternative, scope, content, candidate.writes, cost);
        tracer.closed(candidate, cost != contentCost);
        candidate.closeScope();
        return !search.cancelled;
    }

    /** Leaves alone a cost that is not finite, which rejects the candidate. */
    private double atLeast(double floor, double cost, Vertex vertex) {
        if (cost < floor && Double.isFinite(cost)) {
            search.brain.warn(
                    vertex,
                    "its cost of " + Require.text(Costs.fromUnits(cost)) + " is raised to "
                            + Require.text(Costs.fromUnits(floor))
                            + (vertex.kind == NodeKind.TASK
                                    ? ""
                                    : ", since only a task can cost less than its content"));
            return floor;
        }
        return cost + 0.0;
    }

    private int assignedBranch(Vertex dynamic, @Nullable Write state) {
        Key<String> key = dynamic.node.networkKey;
        String network = key != null
                ? new Draft(search.base, state, 0, null).get(key)
                : search.brain.assigned(Objects.requireNonNull(dynamic.node.tag));
        int branch = network == null ? -1 : search.brain.domain().indexOf(network);
        if (network != null && branch < 0) {
            search.brain.warn(dynamic, "there is no network \"" + network + "\"");
        }
        return branch < 0 ? dynamic.defaultBranch : branch;
    }

    private PlanStep oldStep(Opening opening) {
        return Objects.requireNonNull(search.adjusted).stepAt(opening.ordinal);
    }
}
