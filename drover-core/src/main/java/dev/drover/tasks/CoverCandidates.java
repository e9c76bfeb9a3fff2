package dev.drover.tasks;

import dev.drover.geometry.Angles;
import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.sim.Mind;
import dev.drover.world.Hit;
import dev.drover.world.Mask;
import java.util.ArrayList;
import java.util.List;

/**
 * Finds places that may be cover: a fan of rays from the watcher shows what casts shadows, and the places lie close
 * behind that.
 */
final class CoverCandidates {
    /** In radii: between the rays where they pass the agent, and between the places along one. */
    private static final double ACROSS = 0.75;

    private static final double ALONG = 2.2;
    private static final int MOST_RAYS = 160;

    /** A ray gives this many places at the start of its shadow, from at most {@link #MOST_STEPS} tries. */
    private static final int DEPTH = 3;

    private static final int MOST_STEPS = 64;

    private final Mind mind;
    private final Viewpoint viewpoint;
    private final Vec3 center;
    private final double range;
    private final Hit hit = new Hit();
    private final List<Vec3> places = new ArrayList<>();

    private CoverCandidates(Mind mind, Viewpoint viewpoint, Vec3 center, double range) {
        this.mind = mind;
        this.viewpoint = viewpoint;
        this.center = center;
        this.range = range;
    }

    /** The body fits at each. A runner's lie along its rail. */
    static List<Vec3> around(Mind mind, Viewpoint viewpoint, Vec3 center, double range) {
        if (!mind.ways().roamsFreely()) {
            return mind.ways().placesAround(center, range, mind.kind().radius());
        }
        CoverCandidates candidates = new CoverCandidates(mind, viewpoint, center, range);
        candidates.add(center);
        Vec2 way = center.xy().minus(viewpoint.position().xy());
        double distance = way.length();
        double half = distance <= range ? 180 : Angles.heading(Math.sqrt(distance * distance - range * range), range);
        double apart =
                Angles.heading(Math.max(distance, range), ACROSS * mind.kind().radius());
        int rays = (int) Math.min(MOST_RAYS, 2 * half / apart + 1);
        for (int ray = 0; ray < rays; ray++) {
            candidates.follow(
                    new Vec2(1, 0).rotated(Angles.heading(way.x(), way.y()) + half * ((2.0 * ray + 1) / rays - 1)),
                    way);
        }
        return candidates.places;
    }

    private void follow(Vec2 ray, Vec2 toCenter) {
        double nearest = ray.dot(toCenter);
        double aside = ray.cross(toCenter);
        double halfChord = Math.sqrt(Math.max(0, range * range - aside * aside));
        double end = nearest + halfChord;
        Vec3 from = viewpoint.position();
        double eye = viewpoint.eyeZ(mind);
        // It slopes to the agent's eye where it passes the agent, and never into the ground.
        double ownEye = center.z() + mind.kind().eyeHeight();
        double rise =
                Math.max(ownEye - eye - mind.kind().eyeHeight() / 2, (ownEye - eye) * end / Math.max(nearest, end / 2));
        mind.spend(3);
        if (end <= 0
                || !mind.simulation()
                        .space()
                        .raycast(from.x(), from.y(), eye, end * ray.x(), end * ray.y(), rise, Mask.SIGHT, hit)) {
            return;
        }
        double radius = mind.kind().radius();
        double along = Math.max(hit.fraction() * end + radius, nearest - halfChord);
        double stride = Math.max(radius / 2, (end - along) / MOST_STEPS);
        for (int found = 0; along <= end && found < DEPTH; ) {
            boolean fits = addAt(ray, along);
            found += fits ? 1 : 0;
            along += fits ? ALONG * radius : stride;
        }
        if (nearest > along) {
            addAt(ray, nearest);
        }
    }

    private boolean addAt(Vec2 ray, double along) {
        Vec2 point = viewpoint.position().xy().plus(ray.times(along));
        return add(new Vec3(point.x(), point.y(), center.z()));
    }

    private boolean add(Vec3 point) {
        Vec3 place = mind.ways().standingPlace(point);
        return place != null && places.add(place);
    }
}
