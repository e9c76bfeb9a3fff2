package dev.drover.tasks;

import dev.drover.body.Stance;
import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.internal.Require;
import dev.drover.sim.Mind;
import dev.drover.world.Mask;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A place where no part of a body can be seen or hit from a threat.
 *
 * @param stance {@code CROUCHING} behind what is too low to hide the body standing
 * @param peek where the body stands to fire at the threat: the place itself behind low cover, and otherwise a few steps
 *     to one side. It is null if there is no such place
 */
public record Cover(Vec3 place, Stance stance, @Nullable Vec3 peek) {
    /** In radii: how far to each side of a place the cover must reach, since a body does not stop on the very point. */
    static final double MARGIN = 0.3;

    /** In radii: the furthest step aside to peek. */
    private static final int FURTHEST_PEEK = 6;

    /** The cover that the agent of that mind would have there from somebody whose eyes are at that point, if any. */
    public static Optional<Cover> at(Mind mind, Vec3 place, Vec3 threatEye) {
        Require.coordinates("the place", place.x(), place.y(), place.z());
        Require.coordinates("the threat", threatEye.x(), threatEye.y(), threatEye.z());
        Viewpoint threat = new Viewpoint(threatEye);
        return Optional.ofNullable(stanceAt(mind, place, List.of(threat), Mask.SHOTS))
                .map(stance -> new Cover(place, stance, peekFrom(mind, place, threat)));
    }

    /**
     * The tallest stance in which the agent would be hidden from all the threats, or null if there is none. What hides
     * it must stop sight, and what the mask names.
     */
    static @Nullable Stance stanceAt(Mind mind, Vec3 place, List<Viewpoint> threats, Mask mask) {
        if (!hides(mind, place, Stance.CROUCHING, threats, mask, 0)) {
            return null;
        }
        return mind.kind().canCrouch() && !hides(mind, place, Stance.STANDING, threats, mask, 0)
                ? Stance.CROUCHING
                : Stance.STANDING;
    }

    /** A body that cannot crouch is as tall in either stance. The margin is in radii. */
    static boolean hides(Mind mind, Vec3 place, Stance stance, List<Viewpoint> threats, Mask mask, double margin) {
        // One ray for each of the other threats rules most places out.
        for (int index = 1; index < threats.size(); index++) {
            if (threats.get(index).meetsEyes(mind, place, stance, mask)) {
                return false;
            }
        }
        for (Viewpoint threat : threats) {
            if (!threat.missesWholly(mind, place, stance, mask, margin)) {
                return false;
            }
        }
        return true;
    }

    /**
     * The nearest place, straight to one side, from which the agent has a line of fire. It is null if there is none.
     */
    static @Nullable Vec3 peekFrom(Mind mind, Vec3 place, Viewpoint threat) {
        if (threat.meetsEyes(mind, place, Stance.STANDING, Mask.SHOTS)) {
            return place;
        }
        Vec2 way = threat.eye().xy().minus(place.xy());
        Vec3 left = new Vec3(-way.y(), way.x(), 0)
                .times(mind.kind().radius() / Math.max(way.length(), mind.kind().radius()));
        for (int step = 1; step <= FURTHEST_PEEK; step++) {
            for (int side = -1; side <= 1; side += 2) {
                if (threat.meetsEyes(
                        mind, place.plus(left.times(side * (step - MARGIN))), Stance.STANDING, Mask.SHOTS)) {
                    Vec3 peek = mind.ways().standingPlace(place.plus(left.times(side * step)));
                    if (peek != null
                            && threat.meetsEyes(mind, peek, Stance.STANDING, Mask.SHOTS)
                            && isAStepAway(mind, place, peek)) {
                        return peek;
                    }
                }
            }
        }
        return null;
    }

    private static boolean isAStepAway(Mind mind, Vec3 place, Vec3 peek) {
        double longest = 2 * FURTHEST_PEEK * mind.kind().radius();
        return mind.ways().estimate(place, List.of(peek), longest)[0] <= longest;
    }
}
