package dev.drover.formats.internal.mesh;

import java.util.Arrays;

/** A flat face of a model, which may be concave. It is cut into triangles by clipping ears (Meisters, 1975). */
final class Polygon {
    /** Cutting a face takes time by the square of this, and more. */
    private static final int MAX_CORNERS = 4096;

    private final MeshBuilder mesh;
    private final int line;
    private final int[] corners;
    private int count;

    /** The axes of the plane in which the face looks largest, in the order in which its corners turn left. */
    private int across;

    private int along = 1;

    Polygon(MeshBuilder mesh, int[] corners, int line) {
        this.line = line;
        this.mesh = mesh;
        this.corners = Arrays.copyOf(corners, corners.length);
        count = corners.length;
    }

    /** A face of fewer than three corners has none. */
    void addTriangles() {
        requireWhole();
        if (count < 3) {
            return;
        } else if (count > 3) {
            choosePlane();
        }
        // A face that crosses itself may have no ear, and then loses any corner.
        for (int tip = 1, tried = 0; count > 3; tip %= count) {
            if (tried++ < count && !isEar(tip)) {
                tip++;
                continue;
            }
            mesh.addTriangle(corners[(tip + count - 1) % count], corners[tip], corners[(tip + 1) % count]);
            System.arraycopy(corners, tip + 1, corners, tip, --count - tip);
            tried = tried > count + 1 ? tried : 0;
        }
        mesh.addTriangle(corners[0], corners[1], corners[2]);
    }

    private void requireWhole() {
        if (count > MAX_CORNERS) {
            throw mesh.error(line, "the face has more than the limit of " + MAX_CORNERS + " corners");
        }
        for (int corner : corners) {
            if (corner < 0 || corner >= mesh.vertexCount()) {
                throw mesh.error(
                        line,
                        "the face names vertex " + (corner + 1) + ", but the file has " + mesh.vertexCount()
                                + " vertices; is it cut short?");
            }
        }
    }

    private void choosePlane() {
        double largest = 0;
        for (int axis = 0; axis < 3; axis++) {
            double area = 0;
            for (int corner = 2; corner < count; corner++) {
                area += turn(corners[0], corners[corner - 1], corners[corner], axis, (axis + 1) % 3);
            }
            if (Math.abs(area) > largest) {
                largest = Math.abs(area);
                across = area > 0 ? axis : (axis + 1) % 3;
                along = area > 0 ? (axis + 1) % 3 : axis;
            }
        }
    }

    private boolean isEar(int tip) {
        int before = corners[(tip + count - 1) % count];
        int after = corners[(tip + 1) % count];
        boolean isEar = turn(before, corners[tip], after, across, along) >= 0;
        for (int other = 2; isEar && other < count - 1; other++) {
            int point = corners[(tip + other) % count];
            isEar = turn(before, corners[tip], point, across, along) <= 0
                    || turn(corners[tip], after, point, across, along) <= 0
                    || turn(after, before, point, across, along) < 0;
        }
        return isEar;
    }

    /** Twice the area of the triangle in the plane of two axes. It is positive if the triangle turns left. */
    private double turn(int from, int over, int to, int x, int y) {
        double x0 = mesh.coordinate(from, x);
        double y0 = mesh.coordinate(from, y);
        return (mesh.coordinate(over, x) - x0) * (mesh.coordinate(to, y) - y0)
                - (mesh.coordinate(over, y) - y0) * (mesh.coordinate(to, x) - x0);
    }
}
