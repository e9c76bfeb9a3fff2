package dev.drover.world.internal;

import dev.drover.geometry.Rect;
import dev.drover.world.MovementClass;
import org.jspecify.annotations.Nullable;

/**
 * An area of a terrain where routes may have changed.
 *
 * @param area in world units
 * @param movementClass the name of the only class that it concerns, or null for every class
 */
public record TerrainChange(Rect area, @Nullable String movementClass) {
    public boolean concerns(MovementClass movement) {
        return movementClass == null || movementClass.equals(movement.name());
    }
}
