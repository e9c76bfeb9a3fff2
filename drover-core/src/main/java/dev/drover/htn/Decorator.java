package dev.drover.htn;

import dev.drover.htn.internal.Interval;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A condition on a node, an effect around it, or both. It is live for all tasks inside that node. To change costs, also
 * implement {@link CostModifier}. The methods that change a setting return a new decorator.
 */
public abstract class Decorator extends Hooks {
    /** Another decorator's code with other settings. */
    private static final class ConfiguredDecorator extends Decorator {
        ConfiguredDecorator(Decorator code, HookSettings settings) {
            super(code, settings);
        }

        @Override
        public String name() {
            return code().name();
        }
    }

    final HookSettings settings;

    private final @Nullable Decorator original;

    protected Decorator() {
        this(null, new HookSettings());
    }

    private Decorator(@Nullable Decorator original, HookSettings settings) {
        this.original = original;
        this.settings = settings;
    }

    /** A plain condition. If it depends on keys alone, list them: it is then checked on changes and not polled. */
    public static Decorator of(String name, Predicate<Step> condition, Key<?>... keys) {
        return new Condition(name, condition, keys);
    }

    /** Asks the condition at these moments only. The default is {@code PLAN_ENTER} and {@code TICK}. */
    public final Decorator checkedAt(Moment... moments) {
        return with(copy -> {
            copy.moments = EnumSet.noneOf(Moment.class);
            copy.moments.addAll(Arrays.asList(moments));
        });
    }

    /** Also asks the condition in the recheck, which drops a plan before it reaches a step that cannot run. */
    public final Decorator rechecked() {
        return with(copy -> {
            copy.moments = EnumSet.of(Moment.RECHECK);
            copy.moments.addAll(settings.moments);
        });
    }

    /** Holds where the condition does not. */
    public final Decorator inverse() {
        return with(copy -> copy.inverse = !settings.inverse);
    }

    /**
     * Checks the condition as the scope opens, and never polls it. A change of a key that it watches, and
     * {@link Step#notifyCondition}, still change it.
     */
    public final Decorator onlyOnce() {
        return with(copy -> copy.onlyOnce = true);
    }

    /** Polls the condition on a timer, in seconds, and not in every update. */
    public final Decorator checkEvery(double interval, double deviation) {
        return with(copy -> copy.checks = new Interval(interval, deviation));
    }

    /** Calls {@link #onTick} on a timer, in seconds, and not in every update. */
    public final Decorator tickEvery(double interval, double deviation) {
        return with(copy -> copy.ticks = new Interval(interval, deviation));
    }

    /** When the condition fails in an open scope, lets the plan run on until the search for the next one ends. */
    public final Decorator abortingLater() {
        return with(copy -> copy.abortsLater = true);
    }

    /** The condition, before {@link #inverse}. */
    protected boolean holds(Step step, Moment moment) {
        return true;
    }

    /** Plans writes that are made as the scope opens. It also runs for plans that are dropped. */
    protected void onPlanEnter(Step step) {}

    /** Plans writes that are made as the scope closes with success. It also runs for plans that are dropped. */
    protected void onPlanExit(Step step) {}

    /**
     * On the false branch of an if, a decorator has no effects: it gets only {@link #holds} and {@link #onKeyChanged}.
     * Return true to get every hook there too. That suits a decorator that has no condition, or one that listens to the
     * game from {@link #onStart}. The answer must never change.
     */
    protected boolean runsOnFalseBranch() {
        return false;
    }

    final Decorator code() {
        return original == null ? this : original;
    }

    private Decorator with(Consumer<HookSettings> change) {
        return new ConfiguredDecorator(code(), settings.with(change));
    }
}
