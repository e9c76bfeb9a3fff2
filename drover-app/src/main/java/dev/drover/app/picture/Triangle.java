package dev.drover.app.picture;

import dev.drover.geometry.Vec3;
import java.util.List;
import java.util.stream.IntStream;

/** A triangle as {@link dev.drover.debug.DebugDraw#triangle} is given one. */
public record Triangle(List<Vec3> corners) {
    /** From the x, y and z of each corner in turn. */
    public static Triangle of(double[] coordinates) {
        return new Triangle(IntStream.of(0, 3, 6)
                .mapToObj(at -> new Vec3(coordinates[at], coordinates[at + 1], coordinates[at + 2]))
                .toList());
    }

    /** Its length is twice the triangle's area. */
    public Vec3 normal() {
        return corners.get(1).minus(corners.get(0)).cross(corners.get(2).minus(corners.get(0)));
    }
}
