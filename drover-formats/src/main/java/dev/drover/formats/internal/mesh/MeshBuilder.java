package dev.drover.formats.internal.mesh;

import dev.drover.formats.internal.text.ReadException;
import dev.drover.world.TriangleMesh;
import java.util.Arrays;

/** Gathers the vertices and triangles of one file, in Drover's axes, and holds them to the limits. */
final class MeshBuilder {
    private static final int MAX_VERTICES = 3 * TriangleMesh.MAX_TRIANGLES;

    private final String path;
    private final boolean isZUp;
    private double[] vertices = new double[48];
    private int[] indices = new int[48];
    private int vertexCount;
    private int indexCount;

    MeshBuilder(String path, boolean isZUp) {
        this.path = path;
        this.isZUp = isZUp;
    }

    int vertexCount() {
        return vertexCount;
    }

    /** Takes the file's own axes. */
    void addVertex(double x, double y, double z) {
        if (vertexCount == MAX_VERTICES) {
            throw error("the model has more than the limit of " + MAX_VERTICES + " vertices; simplify it");
        } else if (!Double.isFinite(x + y + z)) {
            throw error("vertex " + (vertexCount + 1) + " is at " + x + ", " + y + ", " + z + ", which is no place");
        }
        int at = 3 * vertexCount++;
        vertices = at < vertices.length ? vertices : Arrays.copyOf(vertices, 2 * at);
        vertices[at] = x;
        vertices[at + 1] = isZUp ? y : 0 - z;
        vertices[at + 2] = isZUp ? z : y;
    }

    void addTriangle(int first, int second, int third) {
        if (indexCount == 3 * TriangleMesh.MAX_TRIANGLES) {
            throw error(
                    "the model has more than the limit of " + TriangleMesh.MAX_TRIANGLES + " triangles; simplify it");
        }
        indices = indexCount < indices.length ? indices : Arrays.copyOf(indices, 2 * indexCount);
        indices[indexCount++] = first;
        indices[indexCount++] = second;
        indices[indexCount++] = third;
    }

    /** The axis is 0, 1 or 2. */
    double coordinate(int vertex, int axis) {
        return vertices[3 * vertex + axis];
    }

    TriangleMesh build() {
        if (indexCount == 0) {
            throw error("the model has no faces, so there is nothing to stand on; export it with its meshes");
        }
        try {
            return TriangleMesh.of(Arrays.copyOf(vertices, 3 * vertexCount), Arrays.copyOf(indices, indexCount));
        } catch (IllegalArgumentException refused) {
            throw error(String.valueOf(refused.getMessage()));
        }
    }

    ReadException error(String problem) {
        return error(0, problem);
    }

    ReadException error(int line, String problem) {
        return new ReadException(path, line, problem);
    }
}
