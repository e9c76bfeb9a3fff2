package dev.drover.nav.internal.walls;

import dev.drover.geometry.Rect;
import java.util.List;

/** Where a grid differs from the one that it shares its other tiles with. */
public interface Overlay {
    Overlay NONE = area -> List.of();

    /** Areas that hold all the differences which touch this one. */
    List<Rect> areasNear(Rect area);

    /** Where it also has other floors. */
    default Overlay ofFloors() {
        return this;
    }
}
