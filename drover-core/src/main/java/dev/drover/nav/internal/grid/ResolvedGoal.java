package dev.drover.nav.internal.grid;

import dev.drover.geometry.Vec2;
import dev.drover.nav.Destination;

/**
 * The place that a body can really get to, and whether that counts as the destination it was given.
 *
 * @param provisional whether it is one of several sides of an obstacle, and was chosen with none of them in sight
 */
public record ResolvedGoal(Destination destination, boolean reachable, boolean provisional) {
    public ResolvedGoal(Destination destination, boolean reachable) {
        this(destination, reachable, false);
    }

    /** The middle of the destination. */
    public Vec2 point() {
        return destination.bounds().center();
    }
}
