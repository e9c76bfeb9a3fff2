package dev.drover.htn;

import java.util.function.Predicate;

/** A decorator that is nothing but a condition. With keys, it is checked as its scope opens and whenever one of them changes. */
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
