package dev.drover.app.picture;

import dev.drover.geometry.Vec3;
import java.util.ArrayList;
import java.util.List;

/**
 * The heights that a picture shows. Whatever is above them is cut away, and agents below them are left out.
 */
public record Storey(double bottom, double top) {
    public static final Storey ALL = new Storey(Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);

    /** From a metre below that floor to a metre and a half above it. */
    public static Storey at(double floor, double unitsPerMetre) {
        return new Storey(floor - unitsPerMetre, floor + 1.5 * unitsPerMetre);
    }

    public boolean holds(double z) {
        return z >= bottom && z <= top;
    }

    /** The part of a convex outline that is not above the storey. */
    public List<Vec3> cut(List<Vec3> corners) {
        List<Vec3> kept = new ArrayList<>();
        for (int index = 0; index < corners.size(); index++) {
            Vec3 from = corners.get(index);
            Vec3 to = corners.get((index + 1) % corners.size());
            if (from.z() <= top) {
                kept.add(from);
            }
            if ((from.z() <= top) != (to.z() <= top)) {
                Vec3 crossing = from.plus(to.minus(from).times((top - from.z()) / (to.z() - from.z())));
                kept.add(new Vec3(crossing.x(), crossing.y(), top));
            }
        }
        return kept;
    }
}
