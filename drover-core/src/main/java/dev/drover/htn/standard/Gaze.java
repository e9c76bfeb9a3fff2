package dev.drover.htn.standard;

import dev.drover.geometry.Vec3;
import org.jspecify.annotations.Nullable;

/** What {@link Focus} asks of a brain's host. */
public interface Gaze {
    /** The point that the agent is aimed at, or null if it looks where it goes. */
    @Nullable
    Vec3 aim();

    void aimAt(@Nullable Vec3 point);
}
