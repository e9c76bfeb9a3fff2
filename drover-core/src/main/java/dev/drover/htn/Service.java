package dev.drover.htn;

import dev.drover.htn.internal.Interval;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Background work, such as looking around, while a node's scope is open. It also ticks as the scope opens. */
public abstract class Service extends Hooks {
    /** Another service's code with other settings. */
    private static final class ConfiguredService extends Service {
        ConfiguredService(Service code, HookSettings settings) {
            super(code, settings);
        }

        @Override
        public String name() {
            return code().name();
        }
    }

    final HookSettings settings;

    private final @Nullable Service original;

    protected Service() {
        this(null, new HookSettings());
    }

    private Service(@Nullable Service original, HookSettings settings) {
        this.original = original;
        this.settings = settings;
    }

    /** A service that does this at each tick. */
    public static Service of(String name, Consumer<Step> action) {
        return new Service() {
            @Override
            public String name() {
                return name;
            }

            @Override
            protected void onTick(Step step, double elapsed) {
                action.accept(step);
            }
        };
    }

    /** The same service on a timer, in seconds, and not in every update. */
    public final Service tickEvery(double interval, double deviation) {
        return new ConfiguredService(code(), settings.with(copy -> copy.ticks = new Interval(interval, deviation)));
    }

    /** The same service with a timer that pauses between plans. Only the first opening of its scope ticks it. */
    public final Service persistent() {
        return new ConfiguredService(code(), settings.with(copy -> copy.persistent = true));
    }

    final Service code() {
        return original == null ? this : original;
    }
}
