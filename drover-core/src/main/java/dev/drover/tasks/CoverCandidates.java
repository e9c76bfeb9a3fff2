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
    private static final double ACROSS = 0.9;

    private static final double ALONG = 2.2;

    private static final int MOST_RAYS = 160;

    /** In radii: how far behind an obstacle the first place lies, and how far a ray leaps to get through one. */
    private static final double BEHIND = 1.15;

    private static final double LEAP = 3;

    /** A ray gives this many places behind an obstacle. */
    private static final int DEPTH = 3;

    /** A ray is cast in at most this many pieces. */
    private static final int MOST_PIECES = 8;

    /** How often a ray's way is halved to find where a shadow starts. */
    private static final int HALVINGS = 4;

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

    /** The first is the centre. The body may not fit at them all. A runner's lie along its rail. */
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
        // It is cast towards the watcher, so that it meets the side of each obstacle that is in the shadow.
        double along = end;
        double shadowFrom = Double.POSITIVE_INFINITY;
        for (int piece = 0; piece < MOST_PIECES && along > start && isBlocked(ray, along, top, start, top); piece++) {
            along += hit.fraction() * (start - along);
            if (hit.fraction() > 0) {
                // Behind a slanting wall the body fits only further on.
                double slant = Math.abs(hit.normalX() * ray.x() + hit.normalY() * ray.y());
                addFrom(ray, along + BEHIND * radius / Math.max(slant, 1 / LEAP), end);
            }
            shadowFrom = along;
            along -= Math.max(LEAP * radius, (end - start) / (2 * MOST_PIECES));
        }
        if (start > 0 && shadowFrom > nearest && isBlocked(ray, 0, eye.z(), start, top)) {
            shadowFrom = start;
        }
        if (shadowFrom + DEPTH * ALONG * radius < nearest || shadowFrom == start) {
            addAt(ray, nearest);
        }
        if (shadowFrom > start && (eye.z() < top || eye.z() > top + mind.kind().height())) {
            addPastEdge(ray, start, end);
        }
    }

    /** For a watcher on another level, the edge of a floor or a roof casts a shadow that starts far behind it. */
    private void addPastEdge(Vec2 ray, double start, double end) {
        if (!isBlocked(ray, 0, eye.z(), end, top)) {
            return;
        }
        double lit = start;
        double dark = end;
        for (int halving = 0; halving < HALVINGS; halving++) {
            double middle = (lit + dark) / 2;
            boolean isDark = isBlocked(ray, 0, eye.z(), middle, top);
            dark = isDark ? middle : dark;
            lit = isDark ? lit : middle;
        }
        addFrom(ray, dark, end);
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

    private void addFrom(Vec2 ray, double first, double end) {
        for (int place = 0; place < DEPTH && first + place * ALONG * radius <= end; place++) {
            addAt(ray, first + place * ALONG * radius);
        }
    }

    private void addAt(Vec2 ray, double along) {
        places.add(new Vec3(eye.x() + along * ray.x(), eye.y() + along * ray.y(), center.z()));
    }
}
