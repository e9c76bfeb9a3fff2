package dev.drover.body;

import dev.drover.geometry.Vec3;
import dev.drover.internal.Require;
import dev.drover.world.Hit;
import dev.drover.world.Mask;
import dev.drover.world.Space;
import java.util.Objects;

/**
 * Tells how much of a body shows from a point, by rays in any {@link Space}. The mask says what counts as in the way:
 * {@link Mask#SIGHT} asks what can be seen, and {@link Mask#SHOTS} what can be hit. One thread at a time may use it.
 */
public final class Visibility {
    /** The head comes first, since it shows most often. */
    private static final BodyPart[] PARTS = {
        BodyPart.HEAD, BodyPart.LEFT_SIDE, BodyPart.RIGHT_SIDE, BodyPart.CENTER, BodyPart.LEGS
    };

    private final Space space;
    private final Hit hit = new Hit();
    private long rays;

    public Visibility(Space space) {
        this.space = Objects.requireNonNull(space, "space");
    }

    /** Whether the line to any {@link BodyPart} is clear. */
    public boolean showsAnyPart(Sighting body, Vec3 from, Mask mask) {
        for (int index = 0; index < partsOf(body); index++) {
            if (shows(PARTS[index], body, from, mask)) {
                return true;
            }
        }
        return false;
    }

    /** The share of the {@link BodyPart}s to which the line is clear, from 0 to 1. */
    public double shareShowing(Sighting body, Vec3 from, Mask mask) {
        int showing = 0;
        for (int index = 0; index < partsOf(body); index++) {
            showing += shows(PARTS[index], body, from, mask) ? 1 : 0;
        }
        return (double) showing / partsOf(body);
    }

    /**
     * Whether every line from the point to the body is blocked, with the body made wider by the margin on each side.
     * In doubt the body is not hidden. Behind one {@link Solid} the answer is exact. Behind a mesh, or in a space of
     * your own, a hole that is under a quarter of the body's width and height may go unnoticed.
     */
    public boolean isWhollyHidden(Sighting body, Vec3 from, Mask mask, double margin) {
        Require.measure("margin", margin);
        rays++;
        if (!space.raycast(from, BodyPart.HEAD.of(body, from), mask, hit)) {
            return false;
        } else if (body.kind() == null) {
            return true;
        }
        Silhouette silhouette = new Silhouette(space, hit, mask, body, from, margin);
        boolean isHidden = silhouette.isHidden();
        rays += silhouette.rays;
        return isHidden;
    }

    /** How many rays it has cast in all, for a caller that keeps a budget. */
    public long rays() {
        return rays;
    }

    private boolean shows(BodyPart part, Sighting body, Vec3 from, Mask mask) {
        rays++;
        return !space.raycast(from, part.of(body, from), mask, hit);
    }

    private static int partsOf(Sighting body) {
        return body.kind() == null ? 1 : PARTS.length;
    }
}
