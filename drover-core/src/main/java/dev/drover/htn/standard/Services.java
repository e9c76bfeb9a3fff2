package dev.drover.htn.standard;

import dev.drover.geometry.Vec3;
import dev.drover.htn.Key;
import dev.drover.htn.Replan;
import dev.drover.htn.Service;
import dev.drover.htn.Step;
import dev.drover.internal.Require;
import java.util.Objects;

/** The standard services. Give them a timer with {@link Service#tickEvery}. */
public final class Services {
    private Services() {}

    /** Asks for an {@linkplain Replan#ADJUST adjustment} at each tick but the opening one. */
    public static Service replan() {
        return replan(Replan.ADJUST);
    }

    public static Service replan(Replan request) {
        return new Service() {
            @Override
            public String name() {
                return "replan";
            }

            @Override
            protected void onTick(Step step, double elapsed) {
                if (elapsed > 0) {
                    step.replan(request);
                }
            }
        };
    }

    /** Replans once a key's position is further than the tolerance from where it was as the scope opened. */
    public static Service replanIfMoved(Key<?> key, double tolerance, Replan request) {
        return new ReplanIfMoved(Places.requirePlace(key), Require.notNegative("tolerance", tolerance), request);
    }

    private static final class ReplanIfMoved extends Service {
        private final Key<Vec3> origin = slots().addVec3("origin", null);
        private final Key<?> key;
        private final double tolerance;
        private final Replan request;

        ReplanIfMoved(Key<?> key, double tolerance, Replan request) {
            this.key = use(key);
            this.tolerance = tolerance;
            this.request = request;
        }

        @Override
        protected void onStart(Step step) {
            step.set(origin, Places.positionOf(step.get(key), step));
        }

        @Override
        protected void onTick(Step step, double elapsed) {
            Vec3 then = step.get(origin);
            Vec3 now = Places.positionOf(step.get(key), step);
            if ((then == null || now == null) ? !Objects.equals(then, now) : then.distanceTo(now) > tolerance) {
                step.replan(request);
            }
        }
    }
}
