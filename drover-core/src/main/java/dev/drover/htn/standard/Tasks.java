package dev.drover.htn.standard;

import dev.drover.htn.Key;
import dev.drover.htn.Locks;
import dev.drover.htn.Node;
import dev.drover.htn.Nodes;
import dev.drover.htn.RealKey;
import dev.drover.htn.Replan;
import dev.drover.htn.Step;
import dev.drover.htn.Task;
import dev.drover.htn.internal.Interval;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** The standard tasks that need no host. For one that only succeeds, see {@link Nodes#task(String)}. */
public final class Tasks {
    private Tasks() {}

    /** A task that rejects every candidate which contains it. */
    public static Node reject() {
        return Nodes.task("reject", new Task() {
            @Override
            protected void propose(Step step) {
                step.explain("it always is");
            }
        });
    }

    /** A task that can be planned, and fails when it runs. */
    public static Node fail() {
        return Nodes.task("fail", Task.of(Step::fail));
    }

    public static Node waitFor(double seconds) {
        return waitFor(seconds, 0);
    }

    /** Waits for a time that is drawn evenly from {@code seconds} ± {@code deviation}. */
    public static Node waitFor(double seconds, double deviation) {
        return Nodes.task("wait", new WaitTask(Interval.ofSeconds(seconds, deviation)));
    }

    /** Runs until it is aborted. */
    public static Node waitForever() {
        return Nodes.task("wait", new Task() {});
    }

    /** Succeeds in the first update in which the test passes. The test is not asked while planning. */
    public static Node waitUntil(Predicate<Step> test) {
        Objects.requireNonNull(test, "test");
        return Nodes.task("wait until", new Task() {
            @Override
            protected void onTick(Step step, double elapsed) {
                if (test.test(step)) {
                    step.succeed();
                }
            }
        });
    }

    public static <T> Node set(Key<T> key, T value) {
        return Nodes.task("set " + key).set(key, value);
    }

    public static Node clear(Key<?> key) {
        return Nodes.task("clear " + key).clear(key);
    }

    /** Plans to give one key the value of another. It rejects the candidate if the value does not fit. */
    public static Node copy(Key<?> from, Key<?> to) {
        return Nodes.task("copy " + from + " to " + to, new CopyTask<>(from, to));
    }

    /** Makes the request when it runs, and succeeds. */
    public static Node replan(Replan request) {
        return Nodes.task("replan", Task.of(step -> step.replan(request)));
    }

    /** As in {@code resetCooldowns(Locks::resetAll)} or {@code resetCooldowns(locks -> locks.reset("attack"))}. */
    public static Node resetCooldowns(Consumer<Locks> reset) {
        return Nodes.task(
                "reset cooldowns", Task.of(step -> reset.accept(step.brain().cooldowns())));
    }

    public static Node resetOnces(Consumer<Locks> reset) {
        return Nodes.task(
                "reset onces", Task.of(step -> reset.accept(step.brain().onces())));
    }

    private static final class WaitTask extends Task {
        private final RealKey left = slots().addReal("left", 0);
        private final Interval duration;

        WaitTask(Interval duration) {
            this.duration = duration;
        }

        @Override
        protected void onStart(Step step) {
            step.set(left, duration.draw(step.random()));
            onTick(step, 0);
        }

        @Override
        protected void onTick(Step step, double elapsed) {
            if (Interval.isOver(step.add(left, -elapsed).get(left))) {
                step.succeed();
            }
        }
    }

    private static final class CopyTask<T> extends Task {
        private final Key<?> from;
        private final Key<T> to;

        CopyTask(Key<?> from, Key<T> to) {
            this.from = use(from);
            this.to = use(to);
        }

        @Override
        protected void propose(Step step) {
            Object value = step.get(from);
            boolean fits = value == null
                    ? to.type().isAssignableFrom(from.type()) || from.type().isAssignableFrom(to.type())
                    : to.type().isInstance(value)
                            && (to.choices().isEmpty() || to.choices().contains(value));
            if (fits) {
                step.propose(0).set(to, to.type().cast(value));
            } else {
                step.explain("the value of " + from + " does not fit " + to);
            }
        }

        @Override
        protected void onStart(Step step) {
            step.succeed();
        }
    }
}
