package dev.drover.tasks;

import dev.drover.body.Kind;
import dev.drover.body.Stance;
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

    /** A ray gives this many places at the start of a shadow, from at most {@link #MOST_STEPS} tries. */
    private static final int DEPTH = 3;

    private static final int MOST_STEPS = 64;

    /** A ray is followed past this many obstacles within the range. */
    private static final int MOST_OBSTACLES = 3;

    private final Mind mind;
    private final Vec3 eye;
    private final Vec3 center;
    private final double range;
    private final double radius;

    /** The z of the top of the body as it crouches at the centre. Nothing lower hides it. */
    private final double top;

    private final Hit hit = new Hit();
    private final List<Vec3> places = new ArrayList<>();

    private CoverCandidates(Mind mind, Viewpoint viewpoint, Vec3 center, double range) {
        this.mind = mind;
        this.center = center;
        this.range = range;
        eye = viewpoint.eye();
        Kind kind = mind.kind();
        radius = kind.radius();
        top = center.z() + kind.centerHeight() - kind.height() / 2 + kind.height(Stance.CROUCHING);
    }

    /** The first is the centre, and the body fits at each of the others. A runner's lie along its rail. */
    static List<Vec3> around(Mind mind, Viewpoint viewpoint, Vec3 center, double range) {
        CoverCandidates candidates = new CoverCandidates(mind, viewpoint, center, range);
        candidates.places.add(center);
        if (mind.ways().roamsFreely()) {
            candidates.castFan();
        } else {
            candidates.places.addAll(mind.ways().placesAround(center, range, candidates.radius));
        }
        return candidates.places;
    }

    private void castFan() {
        Vec2 way = center.xy().minus(eye.xy());
        double distance = way.length();
        double half = distance <= range ? 180 : Angles.heading(Math.sqrt(distance * distance - range * range), range);
        double apart = Angles.heading(Math.max(distance, range), ACROSS * radius);
        int rays = (int) Math.min(MOST_RAYS, 2 * half / apart + 1);
        double middle = Angles.heading(way.x(), way.y());
        for (int ray = 0; ray < rays; ray++) {
            follow(new Vec2(1, 0).rotated(middle + half * ((2.0 * ray + 1) / rays - 1)), way);
        }
    }

    private void follow(Vec2 ray, Vec2 toCenter) {
        double nearest = ray.dot(toCenter);
        double aside = ray.cross(toCenter);
        double halfChord = Math.sqrt(Math.max(0, range * range - aside * aside));
        double start = Math.max(0, nearest - halfChord);
        double end = nearest + halfChord;
        if (end <= start) {
            return;
        }
        // The shadow of what lies before the range covers the ray's way through it.
        double along = start;
        if (start > 0 && isBlocked(ray, 0, eye.z(), start, top)) {
            along = addBehind(ray, start, end);
            if (nearest > along) {
                addAt(ray, nearest);
            }
        }
        for (int obstacle = 0;
                obstacle < MOST_OBSTACLES && along < end && isBlocked(ray, along, top, end, top);
                obstacle++) {
            double behind = addBehind(ray, along + hit.fraction() * (end - along) + radius, end);
            if (obstacle == 0 && nearest > behind) {
                addAt(ray, nearest);
            }
            along = behind;
        }
    }

    private boolean isBlocked(Vec2 ray, double from, double fromZ, double to, double toZ) {
        mind.spend(3);
        double length = to - from;
        return mind.simulation()
                .space()
                .raycast(
                        eye.x() + from * ray.x(),
                        eye.y() + from * ray.y(),
                        fromZ,
                        length * ray.x(),
                        length * ray.y(),
                        toZ - fromZ,
                        Mask.SIGHT,
                        hit);
    }

    /** Adds the first few places from there on, and returns how far along the ray the first is, or the end. */
    private double addBehind(Vec2 ray, double from, double end) {
        double stride = Math.max(radius / 2, (end - from) / MOST_STEPS);
        double first = end;
        double along = from;
        for (int found = 0; along <= end && found < DEPTH; ) {
            boolean fits = addAt(ray, along);
            first = fits && found == 0 ? along : first;
            found += fits ? 1 : 0;
            along += fits ? ALONG * radius : stride;
        }
        return first;
    }

    private boolean addAt(Vec2 ray, double along) {
        Vec2 point = eye.xy().plus(ray.times(along));
        Vec3 place = mind.ways().standingPlace(new Vec3(point.x(), point.y(), center.z()));
        return place != null && places.add(place);
    }
}
