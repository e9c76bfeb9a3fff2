package dev.drover.nav.internal.air;

import dev.drover.geometry.Vec3;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A body that flees and its pursuer spread through the air at equal speed, to find where the body can get first. */
final class AirEscape {
    /** The most boxes that each of them looks at. */
    private static final int MOST_STEPS = 400;

    /** In radii: how far from the faces of its box the way ends. */
    private static final double MARGIN = 0.5;

    private final AirGraph graph;
    private final Trip.Place start;
    private final Vec3 threat;
    private final double ceiling;
    private final AirSearch fleer;

    /** It is null for a threat that is in no box, which is taken to go straight. */
    private final @Nullable AirSearch pursuer;

    AirEscape(AirGraph graph, Trip.Place start, Vec3 threat, Trip.@Nullable Place pursuerStart, double ceiling) {
        this.graph = graph;
        this.start = start;
        this.threat = threat;
        this.ceiling = ceiling;
        fleer = new AirSearch(graph, start.box(), start.point(), null, ceiling);
        pursuer = pursuerStart == null
                ? null
                : new AirSearch(graph, pursuerStart.box(), pursuerStart.point(), null, Bounds.FAR);
    }

    int steps() {
        return fleer.steps() + (pursuer == null ? 0 : pursuer.steps());
    }

    /** The way, at most about so long, to the place furthest from the threat and beyond {@code least}; or none. */
    List<Vec3> run(double distance, double least) {
        Set<AirBox> reachedFirst = new HashSet<>();
        AirSearch.Label best = null;
        Vec3 bestPlace = start.point();
        double furthest = least;
        for (AirSearch.Label label = fleer.step(); label != null && fleer.steps() <= MOST_STEPS; label = fleer.step()) {
            double left = distance - label.costTo(label.entry);
            if (left <= 0) {
                break;
            } else if (label.parent != null
                    && !(reachedFirst.contains(label.parent.box) && getsFirstTo(label, label.entry))) {
                continue;
            }
            reachedFirst.add(label.box);
            for (Vec3 place : placesIn(label, left)) {
                if (place.distanceTo(threat) > furthest && getsFirstTo(label, place)) {
                    best = label;
                    bestPlace = place;
                    furthest = place.distanceTo(threat);
                }
            }
        }
        List<Vec3> way =
                best == null ? new ArrayList<>() : PathPuller.pull(graph, best, bestPlace, start.point(), ceiling);
        Collections.reverse(way);
        return way;
    }

    /** As far as the body gets in the box: straight away from the threat, and along each axis. */
    private List<Vec3> placesIn(AirSearch.Label label, double left) {
        Bounds room = label.box.inner(MARGIN * graph.profile.radius(), ceiling);
        Vec3 away = label.entry.minus(threat);
        List<Vec3> ways = List.of(
                away.times(left / (away.length() + Double.MIN_NORMAL)),
                new Vec3(Math.copySign(left, away.x()), 0, 0),
                new Vec3(0, Math.copySign(left, away.y()), 0),
                new Vec3(0, 0, Math.copySign(left, away.z())));
        return ways.stream().map(way -> room.nearestTo(label.entry.plus(way))).collect(Collectors.toList());
    }

    private boolean getsFirstTo(AirSearch.Label label, Vec3 place) {
        if (label.costTo(place) < threat.distanceTo(place) || pursuer == null) {
            return label.costTo(place) < threat.distanceTo(place);
        }
        AirSearch.Label theirs = pursuer.runTo(label.box, MOST_STEPS - pursuer.steps());
        return theirs == null || label.costTo(place) < theirs.costTo(place);
    }
}
