package dev.drover.htn.standard;

import dev.drover.geometry.Vec3;
import org.jspecify.annotations.Nullable;

/** What {@link LineOfSight} asks of a brain's host. */
public interface Eyes {
    /** Whether nothing is between two points. The agent itself and the objects at the ends, where there are any, do not count. */
    boolean isClear(Vec3 from, Vec3 to, @Nullable Object atStart, @Nullable Object atEnd);
}
