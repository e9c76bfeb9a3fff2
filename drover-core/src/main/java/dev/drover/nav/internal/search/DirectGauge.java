package dev.drover.nav.internal.search;

import dev.drover.geometry.Vec3;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Measures each way in one go, for a body that has no field. No way may cost less than the line as seen from above. */
public record DirectGauge(Vec3 from, Function<Vec3, @Nullable Reading> measure) implements WayGauge {
    @Override
    public double leastCost(Vec3 place) {
        return from.xy().distanceTo(place.xy());
    }

    @Override
    public @Nullable Reading read(Vec3 place) {
        return measure.apply(place);
    }
}
