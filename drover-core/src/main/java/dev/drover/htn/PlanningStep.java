package dev.drover.htn;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The step that planning hooks are given, and the code that calls them. One serves a whole search. */
final class PlanningStep extends Step {
    private final Search search;
    private final PlannedState state;

    /** Serves as each task's first alternative, since most have no other. */
    private final PlannedState onlyProposal;

    private LinkedNode linked;
    private boolean falseBranch;

    private boolean proposing;
    private boolean checking;
    private @Nullable PlannedState firstProposal;
    private @Nullable PlannedState lastProposal;

    /** When tracing: the keys that the running condition has read, and why the candidate was last rejected. */
    private final @Nullable Set<Key<?>> read;

    private @Nullable String rejection;

    PlanningStep(Search search) {
        this.search = search;
        this.state = new PlannedState(search.base, null, 0, null);
        this.onlyProposal = new PlannedState(search.base, null, 0, null);
        this.linked = search.root;
        this.read = search.tracer.isOn() ? new LinkedHashSet<>() : null;
    }

    void moveTo(LinkedNode next, int ordinal, @Nullable Write writes, boolean onFalseBranch) {
        linked = next;
        state.step = ordinal;
        state.writes = writes;
        falseBranch = onFalseBranch;
        rejection = null;
    }

    @Nullable
    String rejection() {
        return rejection;
    }

    boolean isProposing() {
        return proposing;
    }

    boolean allHold(Moment moment) {
        for (int index = 0; index < linked.decorators; index++) {
            BoundHook decorator = linked.hooks[index];
            if ((moment == Moment.PLAN_ENTER ? decorator.atEnter : decorator.atExit)
                    && switchTo(decorator)
                    && !holds(decorator, moment)) {
                return false;
            }
        }
        return true;
    }

    @Nullable
    Write planEntry(boolean onFalseBranch) {
        falseBranch = onFalseBranch;
        for (int index = 0; index < linked.decorators && switchTo(linked.hooks[index]); index++) {
            if (linked.hooks[index].acts(falseBranch)) {
                linked.hooks[index].decorator().onPlanEnter(this);
            }
        }
        return state.writes;
    }

    /** The first alternative, which leads to the others. */
    @Nullable
    PlannedState collectProposals(@Nullable Consumer<Step> answer) {
        BoundHook task = linked.hooks[linked.scopeHooks];
        firstProposal = null;
        lastProposal = null;
        proposing = true;
        if (answer != null) {
            state.hook = task;
            answer.accept(this);
        } else if (switchTo(task)) {
            task.task().propose(this);
        }
        proposing = false;
        return firstProposal;
    }

    @Nullable
    Write planEffects() {
        state.hook = null;
        for (Node.Effect effect : linked.effects) {
            if (effect.added()) {
                state.increase((NumberKey<?>) effect.key(), effect.bits());
            } else {
                state.write(effect.key(), effect.bits(), effect.ref());
            }
        }
        return state.writes;
    }

    double modifyCost(double content) {
        double cost = content;
        for (int index = 0; index < linked.decorators; index++) {
            if (linked.hooks[index].code instanceof CostModifier modifier
                    && linked.hooks[index].acts(falseBranch)
                    && switchTo(linked.hooks[index])) {
                checking = true;
                cost = modifier.modifyCost(this, cost);
                checking = false;
            }
        }
        return cost;
    }

    @Nullable
    Write planExit() {
        for (int index = linked.decorators - 1; index >= 0 && switchTo(linked.hooks[index]); index--) {
            if (linked.hooks[index].acts(falseBranch)) {
                linked.hooks[index].decorator().onPlanExit(this);
            }
        }
        return state.writes;
    }

    @Override
    public Brain brain() {
        return search.brain;
    }

    @Override
    public boolean isOnFalseBranch() {
        return falseBranch;
    }

    @Override
    public WorldState propose(double cost) {
        if (!proposing) {
            throw notProposing();
        } else if (search.ticket != 0) {
            throw proposesAndAwaits();
        }
        PlannedState alternative = lastProposal == null ? onlyProposal : new PlannedState(search.base, null, 0, null);
        alternative.writes = state.writes;
        alternative.step = state.step;
        alternative.hook = state.hook;
        alternative.next = null;
        alternative.cost = cost;
        if (lastProposal == null) {
            firstProposal = alternative;
        } else {
            lastProposal.next = alternative;
        }
        lastProposal = alternative;
        return alternative;
    }

    @Override
    public long await() {
        if (!proposing) {
            throw notProposing();
        } else if (firstProposal != null) {
            throw proposesAndAwaits();
        }
        search.ticket = search.brain.nextTicket();
        return search.ticket;
    }

    @Override
    public void explain(String reason) {
        rejection = reason;
    }

    @Override
    public boolean isRunning() {
        return false;
    }

    @Override
    public boolean isAborting() {
        return false;
    }

    @Override
    public boolean notifyCondition(boolean value, boolean abortInstantly) {
        return false;
    }

    @Override
    public void replan(Replan request) {
        if (search.executor != null && !search.cancelled) {
            search.executor.route(request);
        }
    }

    @Override
    BoundHook bound() {
        return Objects.requireNonNull(state.hook);
    }

    @Override
    void report(Result result) {
        search.brain.warn(linked, "a result that is reported in a search is ignored");
    }

    @Override
    long bits(Key<?> key) {
        return reading(key).bits(key);
    }

    @Override
    @Nullable
    Object ref(Key<?> key) {
        return reading(key).ref(key);
    }

    @Override
    WorldState write(Key<?> key, long bits, @Nullable Object ref) {
        writing(key).write(key, bits, ref);
        return this;
    }

    @Override
    WorldState increase(NumberKey<?> key, long amount) {
        writing(key).increase(key, amount);
        return this;
    }

    /** Lets the last callback's requests take effect, and returns whether the search is still wanted. */
    private boolean switchTo(BoundHook next) {
        if (search.executor != null) {
            search.brain.requests.process();
        }
        state.hook = next;
        return !search.cancelled;
    }

    private boolean holds(BoundHook decorator, Moment moment) {
        if (read != null) {
            read.clear();
            rejection = null;
        }
        checking = true;
        boolean holds = decorator.holds(this, moment);
        checking = false;
        if (read != null) {
            rejection = holds ? null : describeFailure(decorator, read);
        }
        return holds;
    }

    private String describeFailure(BoundHook decorator, Set<Key<?>> keys) {
        List<String> facts = new ArrayList<>();
        for (Key<?> key : keys) {
            facts.add(key + " is " + Key.show(state.get(key)));
        }
        if (rejection != null) {
            facts.add(rejection);
        }
        return "needs " + decorator.conditionName() + (facts.isEmpty() ? "" : ", but " + String.join(" and ", facts));
    }

    private PlannedState reading(Key<?> key) {
        if (read != null && checking) {
            read.add(key);
        }
        return state;
    }

    private PlannedState writing(Key<?> key) {
        if (proposing || checking) {
            throw new IllegalStateException(path() + ": \"" + key + "\" cannot be written here; "
                    + (proposing
                            ? "write to the state that Step.propose returns"
                            : "plan writes in onPlanEnter or onPlanExit"));
        }
        return state;
    }

    private IllegalStateException proposesAndAwaits() {
        return new IllegalStateException(
                path() + ": a task that awaits an answer makes all its proposals in that answer");
    }
}
