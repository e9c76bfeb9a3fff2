package dev.drover.body;

import dev.drover.geometry.Vec3;
import dev.drover.internal.Internal;
import dev.drover.internal.Require;
import dev.drover.world.Cell;
import dev.drover.world.Hit;
import dev.drover.world.Mask;
import dev.drover.world.Solid;
import dev.drover.world.Space;
import java.util.Objects;

/**
 * Tells how much of a body shows from a point, by rays in any {@link Space}. The mask says what counts as in the way:
 * {@link Mask#SIGHT} asks what can be seen, and {@link Mask#SHOTS} what can be hit. One thread at a time may use it.
 */
public final class Visibility {
    private static final BodyPart[] PARTS = BodyPart.values();

    private final Space space;
    private final Hit hit = new Hit();
    private long rays;

    public Visibility(Space space) {
        this.space = Objects.requireNonNull(space, "space");
    }

    /** Whether the line to any {@link BodyPart} is clear. */
    public boolean showsAnyPart(Sighting body, Vec3 from, Mask mask) {
        if (shows(BodyPart.HEAD, body, from, mask)) {
            return true;
        } else if (body.kind() == null) {
            return false;
        }
        // What hides the head and reaches down to the feet hides all that is under the head.
        boolean hidesMiddle = hit.obstacle() instanceof Cell
                || (hit.obstacle() instanceof Solid solid
                        && !solid.isOneWay()
                        && solid.bottom() <= Math.min(from.z(), body.centerZ() - body.height() / 2));
        return shows(BodyPart.LEFT_SIDE, body, from, mask)
                || shows(BodyPart.RIGHT_SIDE, body, from, mask)
                || (!hidesMiddle
                        && (shows(BodyPart.CENTER, body, from, mask) || shows(BodyPart.LEGS, body, from, mask)));
    }

    /** The share of the {@link BodyPart}s to which the line is clear, from 0 to 1. */
    public double shareShowing(Sighting body, Vec3 from, Mask mask) {
        int showing = 0;
        for (BodyPart part : PARTS) {
            showing += shows(part, body, from, mask) ? 1 : 0;
        }
        return (double) showing / PARTS.length;
    }

    /**
     * Whether every line from the point to the body is blocked for each of the masks, with the body made wider by the
     * margin on each side. In doubt the body is not hidden. Behind one {@link Solid} the answer is exact. Behind a
     * mesh, or in a space of your own, a hole that is under a quarter of the body's width and height may go unnoticed.
     */
    public boolean isWhollyHidden(Sighting body, Vec3 from, double margin, Mask... masks) {
        Require.measure("margin", margin);
        Solid sole = null;
        for (int index = 0; index < masks.length; index++) {
            Mask mask = masks[index];
            if ((sole != null && sole.blocks(mask)) || (index > 0 && mask == masks[index - 1])) {
                continue;
            }
            if (shows(BodyPart.HEAD, body, from, mask)) {
                return false;
            } else if (body.kind() != null) {
                Silhouette silhouette = new Silhouette(space, hit, mask, body, from, margin);
                boolean isHidden = silhouette.isHidden();
                rays += silhouette.rays;
                sole = silhouette.soleSolid;
                if (!isHidden) {
                    return false;
                }
            }
        }
        return true;
    }

    /**
     * How many rays it has cast in all, for a caller that keeps a budget.
     *
     * @hidden
     */
    @Internal
    public long rays() {
        return rays;
    }

    private boolean shows(BodyPart part, Sighting body, Vec3 from, Mask mask) {
        rays++;
        return !space.raycast(from, part.of(body, from), mask, hit);
    }
}
