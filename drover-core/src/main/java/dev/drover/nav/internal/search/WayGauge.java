package dev.drover.nav.internal.search;

import dev.drover.geometry.Vec3;
import org.jspecify.annotations.Nullable;

/** Measures the ways from one start for a {@link NearestSearch}, a little at a time. Costs are in world units. */
public interface WayGauge {
    /** What is known so far of the way to one place. */
    interface Reading {
        Vec3 end();

        /** A lower bound until the reading is final. It is infinite if there turns out to be no way. */
        double cost();

        boolean isFinal();

        /** Raises the bound or makes it final. It looks at no way that costs more than the limit. */
        void refine(double limit);
    }

    /** A reading that is final from the start. */
    record FinalReading(Vec3 end, double cost) implements Reading {
        @Override
        public boolean isFinal() {
            return true;
        }

        @Override
        public void refine(double limit) {}
    }

    /** No way to the place costs less. It takes no search, and does not depend on the place's z. */
    double leastCost(Vec3 place);

    /** Null if the place cannot be reached. */
    @Nullable
    Reading read(Vec3 place);
}
