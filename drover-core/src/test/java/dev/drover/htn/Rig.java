package dev.drover.htn;

import static org.assertj.core.api.Assertions.assertThat;

import dev.drover.state.Rng;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** Nodes that log their hooks, and a check that every starting hook got its one finishing hook. */
final class Rig implements BrainListener {
    static final double DT = 1.0 / 128;

    final Keys keys = new Keys();
    final IntKey x = keys.addInt("x", 0);
    final IntKey ammo = keys.addInt("ammo", 0);
    final BoolKey flag = keys.addBool("flag", false);

    /** Entries such as "d.start" and "T1.finish ABORTED". */
    final List<String> log = new ArrayList<>();

    final List<String> warnings = new ArrayList<>();
    final List<Exception> errors = new ArrayList<>();

    /** Runs in every hook, after it is logged. */
    BiConsumer<String, Step> everyHook = (event, step) -> {};

    Brain brain;

    private final Map<String, Consumer<Step>> reactions = new HashMap<>();
    private final Map<String, Step> latest = new HashMap<>();
    private final Set<Step> inPlan = Collections.newSetFromMap(new IdentityHashMap<>());
    private final Set<Step> open = Collections.newSetFromMap(new IdentityHashMap<>());
    private final List<String> breaches = new ArrayList<>();
    private boolean inHook;

    Brain start(Node top) {
        return start(Domain.of(keys, top));
    }

    Brain start(Domain domain) {
        brain = new Brain(domain, new Rng(1));
        brain.addListener(this);
        return brain;
    }

    /** The tasks of the best plan and its cost, or the outcome if there is none. */
    String plan() {
        SearchResult result = brain.plan();
        return result.plan().map(Plan::toString).orElse(result.outcome().name());
    }

    /** Returns what these updates logged. */
    List<String> update(int times) {
        log.clear();
        for (int done = 0; done < times; done++) {
            brain.update(DT);
        }
        return List.copyOf(log);
    }

    /** The log's entries for these hooks. */
    List<String> only(String hooks) {
        return log.stream()
                .filter(event -> event.matches("[^.]*\\.(" + hooks + ")( .*)?"))
                .toList();
    }

    void on(String event, Consumer<Step> reaction) {
        reactions.put(event, reaction);
    }

    /** The step that this task, decorator or service last started with. */
    Step step(String name) {
        return latest.get(name);
    }

    Node instant(String name) {
        return task(name, 0, 0);
    }

    Node endless(String name) {
        return task(name, Integer.MAX_VALUE, 0);
    }

    /** It succeeds at its tick number {@code ticks}, and takes {@code abortTicks} to abort. */
    Node task(String name, int ticks, int abortTicks) {
        return Nodes.task(name, new LoggingTask(name, ticks, abortTicks));
    }

    Decorator decorator(String name) {
        return decorator(name, step -> true);
    }

    Decorator decorator(String name, Predicate<Step> condition) {
        return new LoggingDecorator(name, condition, false);
    }

    /** A decorator that gets every hook on the false branch of an if too. */
    Decorator listener(String name, Predicate<Step> condition) {
        return new LoggingDecorator(name, condition, true);
    }

    Service service(String name) {
        return new LoggingService(name);
    }

    /** Stops the brain, and checks all that it has ever called. */
    void assertPaired() {
        if (brain != null) {
            everyHook = (event, step) -> {};
            reactions.clear();
            brain.stop(true);
            brain.resume();
            assertThat(brain.isRunning()).isFalse();
        }
        assertThat(breaches).isEmpty();
        assertThat(open).as("scopes left open").isEmpty();
        assertThat(inPlan).as("plans left unfinished").isEmpty();
    }

    @Override
    public void onWarning(String message) {
        warnings.add(message);
    }

    @Override
    public void onError(Exception error) {
        errors.add(error);
    }

    private void hook(String name, String hook, Object detail, Step step) {
        String event = name + "." + hook;
        boolean legal = switch (hook) {
            case "planStarted" -> inPlan.add(step);
            case "planFinished" -> inPlan.remove(step) && !open.contains(step);
            case "start" -> inPlan.contains(step) && open.add(step);
            case "finish" -> open.remove(step);
            case "tick", "abort" -> open.contains(step);
            case "TICK" -> open.contains(step) || step.isOnFalseBranch();
            default -> true;
        };
        if (!legal || inHook) {
            breaches.add(event + (inHook ? " inside another hook" : " out of turn"));
        }
        if (hook.equals("start")) {
            latest.put(name, step);
        }
        log.add(detail.equals("") ? event : event + " " + detail);
        inHook = true;
        try {
            reactions.getOrDefault(event, any -> {}).accept(step);
            everyHook.accept(event, step);
        } finally {
            inHook = false;
        }
    }

    private final class LoggingTask extends Task implements Recheckable {
        private final IntKey left = slots().addInt("left", 0);
        private final String name;
        private final int ticks;
        private final int abortTicks;

        LoggingTask(String name, int ticks, int abortTicks) {
            this.name = name;
            this.ticks = ticks;
            this.abortTicks = abortTicks;
        }

        @Override
        protected void propose(Step step) {
            hook(name, "propose", "", step);
            step.propose(0);
        }

        @Override
        public boolean recheck(Step step) {
            hook(name, "recheck", "", step);
            return true;
        }

        @Override
        protected void onPlanStarted(Step step) {
            hook(name, "planStarted", "", step);
        }

        @Override
        protected void onPlanFinished(Step step, Result result) {
            hook(name, "planFinished", result, step);
        }

        @Override
        protected void onStart(Step step) {
            hook(name, "start", "", step);
            countDown(step, ticks);
        }

        @Override
        protected void onTick(Step step, double elapsed) {
            hook(name, "tick", "", step);
            countDown(step, step.get(left) - 1);
        }

        @Override
        protected boolean onAbort(Step step) {
            hook(name, "abort", "", step);
            step.set(left, abortTicks);
            return abortTicks == 0;
        }

        @Override
        protected void onFinish(Step step, Result result) {
            hook(name, "finish", result, step);
        }

        private void countDown(Step step, int ticksLeft) {
            step.set(left, ticksLeft);
            if (ticksLeft <= 0 && step.isAborting()) {
                step.finishAbort();
            } else if (ticksLeft <= 0 && step.isRunning()) {
                step.succeed();
            }
        }
    }

    private final class LoggingDecorator extends Decorator implements CostModifier {
        private final String name;
        private final Predicate<Step> condition;
        private final boolean runsOnFalseBranch;

        LoggingDecorator(String name, Predicate<Step> condition, boolean runsOnFalseBranch) {
            this.name = name;
            this.condition = condition;
            this.runsOnFalseBranch = runsOnFalseBranch;
        }

        @Override
        protected boolean runsOnFalseBranch() {
            return runsOnFalseBranch;
        }

        @Override
        public String name() {
            return name;
        }

        @Override
        public double modifyCost(Step step, double cost) {
            hook(name, "cost", "", step);
            return cost;
        }

        @Override
        protected boolean holds(Step step, Moment moment) {
            hook(name, moment.name(), "", step);
            return condition.test(step);
        }

        @Override
        protected void onPlanEnter(Step step) {
            hook(name, "enter", "", step);
        }

        @Override
        protected void onPlanExit(Step step) {
            hook(name, "exit", "", step);
        }

        @Override
        protected void onPlanStarted(Step step) {
            hook(name, "planStarted", "", step);
        }

        @Override
        protected void onPlanFinished(Step step, Result result) {
            hook(name, "planFinished", result, step);
        }

        @Override
        protected void onStart(Step step) {
            hook(name, "start", "", step);
        }

        @Override
        protected void onTick(Step step, double elapsed) {
            hook(name, "tick", elapsed, step);
        }

        @Override
        protected void onFinish(Step step, Result result) {
            hook(name, "finish", result, step);
        }
    }

    private final class LoggingService extends Service {
        private final String name;

        LoggingService(String name) {
            this.name = name;
        }

        @Override
        protected void onPlanStarted(Step step) {
            hook(name, "planStarted", "", step);
        }

        @Override
        protected void onPlanFinished(Step step, Result result) {
            hook(name, "planFinished", result, step);
        }

        @Override
        protected void onStart(Step step) {
            hook(name, "start", "", step);
        }

        @Override
        protected void onTick(Step step, double elapsed) {
            hook(name, "tick", elapsed, step);
        }

        @Override
        protected void onFinish(Step step, Result result) {
            hook(name, "finish", result, step);
        }
    }
}
