package dev.drover.samples.skirmish;

import dev.drover.htn.Step;
import dev.drover.htn.Task;
import java.util.function.Predicate;

/** A task that succeeds as soon as its test passes. */
final class WaitUntil extends Task {
    private final Predicate<Step> test;

    WaitUntil(Predicate<Step> test) {
        this.test = test;
    }

    @Override
    protected void onTick(Step step, double elapsed) {
        if (test.test(step)) {
            step.succeed();
        }
    }
}
