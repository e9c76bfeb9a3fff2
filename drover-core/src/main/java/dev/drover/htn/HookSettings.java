package dev.drover.htn;

import dev.drover.htn.internal.Interval;
import java.util.EnumSet;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The settings of a decorator or a service. Only a fresh copy is ever changed. */
final class HookSettings {
    Set<Moment> moments = EnumSet.of(Moment.PLAN_ENTER, Moment.TICK);
    boolean inverse;
    boolean onlyOnce;
    boolean abortsLater;
    boolean persistent;

    @Nullable
    Interval checks;

    Interval ticks = Interval.EVERY_UPDATE;

    HookSettings with(Consumer<HookSettings> change) {
        HookSettings copy = new HookSettings();
        copy.moments = moments;
        copy.inverse = inverse;
        copy.onlyOnce = onlyOnce;
        copy.abortsLater = abortsLater;
        copy.persistent = persistent;
        copy.checks = checks;
        copy.ticks = ticks;
        change.accept(copy);
        return copy;
    }
}
