package dev.drover.htn.standard;

import dev.drover.geometry.Vec3;
import org.jspecify.annotations.Nullable;

/** What {@link LineOfSight} asks of a brain's host. */
public interface Eyes {
    /** Whether the line between two points is clear. The agent and any objects at the ends do not count. */
    boolean isClear(Vec3 from, Vec3 to, @Nullable Object atStart, @Nullable Object atEnd);
}
