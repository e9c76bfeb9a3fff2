package dev.drover.htn.standard;

import dev.drover.htn.Decorator;
import dev.drover.htn.Moment;
import dev.drover.htn.Result;
import dev.drover.htn.Step;
import dev.drover.htn.internal.Interval;
import org.jspecify.annotations.Nullable;

/** False for some seconds after its scope has closed. */
public final class Cooldown extends Decorator {
    private final @Nullable Interval duration;
    private final Lock lock;

    public Cooldown(double seconds) {
        this(seconds, 0);
    }

    /** Each cooldown is longer or shorter by a random time of up to the deviation. */
    public Cooldown(double seconds, double deviation) {
        this(Interval.ofSeconds(seconds, deviation), new Lock(null, true));
    }

    private Cooldown(@Nullable Interval duration, Lock lock) {
        this.duration = duration;
        this.lock = lock;
    }

    /** A cooldown that is false while the tag is locked, but never locks the tag itself. */
    public static Cooldown checkOnly(String tag) {
        return new Cooldown(null, new Lock(tag, false));
    }

    /** Shares the lock with every cooldown of this tag. */
    public Cooldown tagged(String tag) {
        return new Cooldown(duration, new Lock(tag, lock.afterAbort()));
    }

    /** Whether an aborted scope also starts the cooldown. True by default. */
    public Cooldown locksAfterAbort(boolean on) {
        return new Cooldown(duration, new Lock(lock.tag(), on));
    }

    @Override
    public String name() {
        return lock.describe("cooldown");
    }

    @Override
    protected boolean holds(Step step, Moment moment) {
        return lock.isOpen(step.brain().cooldowns(), step);
    }

    @Override
    protected void onFinish(Step step, Result result) {
        if (duration != null && lock.isDue(result)) {
            lock.close(step.brain().cooldowns(), step, duration.draw(step.random()));
        }
    }
}
