package dev.drover.nav.internal.grid;

import dev.drover.geometry.Vec2;
import dev.drover.nav.Destination;

/** The place that a body can really get to, and whether that counts as the destination it was given. */
public record ResolvedGoal(Destination destination, boolean reachable) {
    /** The middle of the destination. */
    public Vec2 point() {
        return destination.bounds().center();
    }
}
