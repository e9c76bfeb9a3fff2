package dev.drover.tasks;

import dev.drover.body.AgentId;
import dev.drover.body.Kind;
import dev.drover.body.Sighting;
import dev.drover.body.Stance;
import dev.drover.geometry.Vec3;
import dev.drover.htn.Step;
import dev.drover.htn.standard.Points;
import dev.drover.sim.Mind;
import dev.drover.world.Mask;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The eyes of an agent, or of whoever might stand at a point. An agent that crouches is taken to stand up. */
record Viewpoint(Vec3 eye) {
    /** A place is judged against at most this many. */
    private static final int MOST = 4;

    /** That of the first of the points, or null if there is nobody. */
    static @Nullable Viewpoint of(Points points, Step step) {
        return of(points, 0, step);
    }

    /** The first few, as far as they are there. */
    static List<Viewpoint> allOf(Points points, Step step) {
        List<Viewpoint> all = new ArrayList<>(1);
        for (int index = 0; index < Math.min(MOST, points.count(step)); index++) {
            Viewpoint viewpoint = of(points, index, step);
            if (viewpoint != null) {
                all.add(viewpoint);
            }
        }
        return all;
    }

    private static @Nullable Viewpoint of(Points points, int index, Step step) {
        Vec3 position = points.position(step, index);
        if (position == null) {
            return null;
        }
        Mind mind = BodyTask.mindOf(step);
        Kind kind = points.get(step, index) instanceof AgentId agent
                ? mind.simulation().kind(agent)
                : mind.kind();
        return new Viewpoint(position.plus(new Vec3(0, 0, kind.eyeHeight())));
    }

    /** Whether the line to the eyes of that mind's agent would be clear if that were there. */
    boolean meetsEyes(Mind mind, Vec3 place, Stance stance, Mask mask) {
        Sighting eyes = new Sighting();
        eyes.setPoint(place.x(), place.y(), place.z() + mind.kind().eyeHeight(stance));
        return mind.visibility().showsAnyPart(eyes, eye, mask);
    }

    /** Whether no part of that mind's agent would show there, to sight or to the mask. The margin is in radii. */
    boolean missesWholly(Mind mind, Vec3 place, Stance stance, Mask mask, double margin) {
        Sighting body = new Sighting();
        body.set(mind.kind(), place.x(), place.y(), place.z());
        body.setStance(stance);
        return mind.visibility().isWhollyHidden(body, eye, margin * body.radius(), mask, Mask.SIGHT);
    }
}
