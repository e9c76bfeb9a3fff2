package dev.drover.htn;

import java.util.function.Predicate;

/** A decorator that only tests. If it lists keys, it is checked as its scope opens and when one changes. */
final class Condition extends Decorator {
    private final String text;
    private final Predicate<Step> test;

    Condition(String text, Predicate<Step> test, Key<?>... keys) {
        this.text = text;
        this.test = test;
        for (Key<?> key : keys) {
            watch(key);
        }
    }

    @Override
    public String name() {
        return text;
    }

    @Override
    protected boolean holds(Step step, Moment moment) {
        return test.test(step);
    }
}
