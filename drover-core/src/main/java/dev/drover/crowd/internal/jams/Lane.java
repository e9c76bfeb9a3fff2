package dev.drover.crowd.internal.jams;

import dev.drover.crowd.internal.data.BodyParams;
import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.internal.Numbers;
import dev.drover.nav.internal.search.Path;

/** The ground that a body of that radius and height sweeps along a way. */
record Lane(Path way, double radius, double height) {

    /** Others keep this many times their radii from it. */
    private static final double CLEARANCE = 1.12;

    /** For a body with those parameters. */
    Lane(Path way, BodyParams params) {
        this(way, params.radius, params.clearHeight);
    }

    /** Whether a body of that radius at (x, y, z) is in it. */
    boolean holds(double x, double y, double z, double bodyRadius) {
        return way.gapTo(x, y, z, height) < CLEARANCE * (radius + bodyRadius);
    }

    /** The last point of the path at which a body of that radius is in the lane, or -1. */
    int lastPointIn(Path path, double bodyRadius) {
        int index = path.size() - 1;
        while (index >= 0 && !holds(path.x(index), path.y(index), path.z(index), bodyRadius)) {
            index--;
        }
        return index;
    }

    /** Where a body of that radius leaves the lane for good along the path. */
    Vec3 exitOf(Path path, double bodyRadius) {
        return path.point(Math.max(0, lastPointIn(path, bodyRadius)));
    }

    /** The unit direction of its way near the place, or zero if it has no length. It smooths a lattice's zigzag. */
    Vec2 directionAt(Vec2 place) {
        double along = lengthUpTo(place);
        Vec2 chord = at(along + radius).minus(at(along - radius));
        return chord.length() == 0 ? chord : chord.times(1 / chord.length());
    }

    /** How far along its way the nearest point to the place is. */
    double lengthUpTo(Vec2 place) {
        double nearest = Double.POSITIVE_INFINITY;
        double found = 0;
        double length = 0;
        for (int index = 1; index < way.size(); index++) {
            Vec2 off = place.minus(way.point(index - 1).xy());
            Vec2 leg = way.point(index).xy().minus(way.point(index - 1).xy());
            double share = Numbers.closestOnSegment(off.x(), off.y(), leg.x(), leg.y());
            if (off.distanceTo(leg.times(share)) < nearest) {
                nearest = off.distanceTo(leg.times(share));
                found = length + share * leg.length();
            }
            length += leg.length();
        }
        return found;
    }

    /** The point that far along its way. It stops at the ends. */
    Vec2 at(double along) {
        int index = 0;
        double left = Math.max(0, along);
        for (; !way.isLast(index) && left >= way.legLength(index); index++) {
            left -= way.legLength(index);
        }
        Vec2 from = way.point(index).xy();
        return way.isLast(index)
                ? from
                : from.plus(way.point(index + 1).xy().minus(from).times(left / way.legLength(index)));
    }
}
