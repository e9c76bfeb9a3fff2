package dev.drover;

import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.world.TriangleMesh;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Small meshes for tests. */
public final class Meshes {
    private Meshes() {}

    /** A level rectangle, turned about its first corner. */
    public static TriangleMesh floor(Vec3 corner, Vec2 size, double heading) {
        Vec2 along = new Vec2(size.x(), 0).rotated(heading);
        Vec2 across = new Vec2(0, size.y()).rotated(heading);
        return quad(corner, new Vec3(along.x(), along.y(), 0), new Vec3(across.x(), across.y(), 0));
    }

    /** A closed box, whose faces look outwards. */
    public static TriangleMesh box(Vec3 min, Vec3 max) {
        return TriangleMesh.of(
                IntStream.range(0, 8)
                        .boxed()
                        .flatMapToDouble(corner -> DoubleStream.of(
                                (corner & 1) == 0 ? min.x() : max.x(),
                                (corner & 2) == 0 ? min.y() : max.y(),
                                corner < 4 ? min.z() : max.z()))
                        .toArray(),
                Stream.of("023", "031", "457", "476", "015", "054", "137", "175", "326", "367", "204", "246")
                        .flatMapToInt(String::chars)
                        .map(digit -> digit - '0')
                        .toArray());
    }

    public static TriangleMesh quad(Vec3 corner, Vec3 side, Vec3 otherSide) {
        return TriangleMesh.of(
                Stream.of(corner, corner.plus(side), corner.plus(side).plus(otherSide), corner.plus(otherSide))
                        .flatMapToDouble(point -> DoubleStream.of(point.x(), point.y(), point.z()))
                        .toArray(),
                new int[] {0, 1, 2, 0, 2, 3});
    }
}
