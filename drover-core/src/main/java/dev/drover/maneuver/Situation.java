package dev.drover.maneuver;

import dev.drover.body.Target;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a game tells a {@link Chase} of the world. Any of the three targets may be null, and the list may change between
 * updates.
 */
public record Situation(
        @Nullable Target target,
        @Nullable Target nearestEnemy,
        @Nullable Target leader,
        List<Hazard> hazards) {
    /** One target, which is also the only enemy. */
    public static Situation against(Target target) {
        return new Situation(target, target, null, Collections.emptyList());
    }
}
