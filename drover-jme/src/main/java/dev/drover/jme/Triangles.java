package dev.drover.jme;

import com.jme3.math.Transform;
import com.jme3.math.Vector3f;
import com.jme3.scene.Geometry;
import com.jme3.scene.Mesh;
import com.jme3.scene.VertexBuffer;
import com.jme3.scene.mesh.IndexBuffer;
import dev.drover.geometry.Vec3;
import dev.drover.world.TriangleMesh;
import java.nio.FloatBuffer;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Copies the triangles of geometries, in the world's coordinates and Drover's axes. */
final class Triangles {
    /** It is known by its name, since a game need not have jme3-terrain. */
    private static final String TERRAIN_PATCH = "com.jme3.terrain.geomipmap.TerrainPatch";

    private final DoubleStream.Builder vertices = DoubleStream.builder();
    private final IntStream.Builder indices = IntStream.builder();
    private int vertexCount;

    private Triangles() {}

    /** It is empty if they have only lines and points. */
    static Optional<TriangleMesh> of(List<Geometry> geometries) {
        Triangles all = new Triangles();
        geometries.forEach(all::add);
        int[] indices = all.indices.build().toArray();
        return indices.length == 0
                ? Optional.empty()
                : Optional.of(TriangleMesh.of(all.vertices.build().toArray(), indices));
    }

    private void add(Geometry geometry) {
        Mesh mesh = geometry.getMesh();
        FloatBuffer positions = mesh.getFloatBuffer(VertexBuffer.Type.Position);
        boolean hasTriangles = switch (mesh.getMode()) {
            case Triangles, TriangleStrip, TriangleFan -> true;
            default -> false;
        };
        if (!hasTriangles || positions == null || positions.limit() == 0) {
            return;
        }
        int count = positions.limit() / 3;
        Transform pose = geometry.isIgnoreTransform() ? Transform.IDENTITY : geometry.getWorldTransform();
        Vector3f scale = pose.getScale();
        boolean isMirrored = scale.x * scale.y * scale.z < 0;
        if (geometry.getClass().getName().equals(TERRAIN_PATCH)) {
            addGrid((int) Math.round(Math.sqrt(count)), isMirrored);
        } else {
            IndexBuffer corners = mesh.getIndicesAsList();
            for (int at = 0; at + 2 < corners.size(); at += 3) {
                addTriangle(corners.get(at), corners.get(at + 1), corners.get(at + 2), isMirrored);
            }
        }
        Vector3f point = new Vector3f();
        for (int vertex = 0; vertex < count; vertex++) {
            point.set(positions.get(3 * vertex), positions.get(3 * vertex + 1), positions.get(3 * vertex + 2));
            Vec3 placed = Axes.fromJme(pose.transformVector(point, point));
            vertices.add(placed.x()).add(placed.y()).add(placed.z());
        }
        vertexCount += count;
    }

    /** The indices of a patch follow the camera's level of detail, but it always has all its vertices. */
    private void addGrid(int side, boolean isMirrored) {
        for (int corner = 0; corner < side * (side - 1); corner++) {
            if (corner % side < side - 1) {
                addTriangle(corner, corner + side, corner + 1, isMirrored);
                addTriangle(corner + side, corner + side + 1, corner + 1, isMirrored);
            }
        }
    }

    /** A mirror makes corners turn the other way, which would turn a solid inside out. */
    private void addTriangle(int first, int second, int third, boolean isMirrored) {
        indices.add(vertexCount + first)
                .add(vertexCount + (isMirrored ? third : second))
                .add(vertexCount + (isMirrored ? second : third));
    }
}
