package dev.drover.nav.internal.grid;

import dev.drover.geometry.Rect;
import org.jspecify.annotations.Nullable;

/** Where a grid differs from the one that it shares its other tiles with. */
public interface Overlay {
    Overlay NONE = area -> null;

    /** The bounds of the differences that touch the area, or null if none does. */
    @Nullable
    Rect boundsNear(Rect area);
}
