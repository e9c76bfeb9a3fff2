package dev.drover.gdx;

import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.Mesh;
import com.badlogic.gdx.graphics.VertexAttributes;
import com.badlogic.gdx.graphics.g3d.Model;
import com.badlogic.gdx.graphics.g3d.ModelInstance;
import com.badlogic.gdx.graphics.g3d.model.MeshPart;
import com.badlogic.gdx.graphics.g3d.model.Node;
import com.badlogic.gdx.graphics.g3d.model.NodePart;
import com.badlogic.gdx.math.Matrix4;
import com.badlogic.gdx.math.Vector3;
import dev.drover.geometry.Vec3;
import dev.drover.world.Bake;
import dev.drover.world.TriangleMesh;
import java.nio.FloatBuffer;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * The triangles of a 3D model, with {@link Axes#Y_UP}, for {@link Bake#mesh}:
 *
 * <pre>{@code
 * Terrain terrain = Bake.withCellSize(0.2).mesh(ModelMesh.of(level));
 * }</pre>
 */
public final class ModelMesh {
    private final DoubleStream.Builder corners = DoubleStream.builder();
    private final Vector3 point = new Vector3();

    private ModelMesh() {}

    /** The model at the origin. It must have at least one triangle. */
    public static TriangleMesh of(Model model) {
        return of(new ModelInstance(model));
    }

    /** The instance where its transform puts it now. Parts that are not enabled are left out, and bones are ignored. */
    public static TriangleMesh of(ModelInstance instance) {
        instance.calculateTransforms();
        ModelMesh all = new ModelMesh();
        instance.nodes.forEach(node -> all.add(node, instance.transform));
        double[] vertices = all.corners.build().toArray();
        return TriangleMesh.of(vertices, IntStream.range(0, vertices.length / 3).toArray());
    }

    private void add(Node node, Matrix4 placing) {
        Matrix4 transform = new Matrix4(placing).mul(node.globalTransform);
        for (NodePart part : node.parts) {
            if (part.enabled && part.meshPart.primitiveType >= GL20.GL_TRIANGLES) {
                add(part.meshPart, transform);
            }
        }
        node.getChildren().forEach(child -> add(child, placing));
    }

    private void add(MeshPart part, Matrix4 transform) {
        for (int last = 2; last < part.size; last += part.primitiveType == GL20.GL_TRIANGLES ? 3 : 1) {
            addCorner(part, part.primitiveType == GL20.GL_TRIANGLE_FAN ? 0 : last - 2, transform);
            // Every second triangle of a strip is listed the other way round, and so is all that is mirrored.
            int flip =
                    (transform.det3x3() < 0) != (part.primitiveType == GL20.GL_TRIANGLE_STRIP && last % 2 == 1) ? 1 : 0;
            addCorner(part, last - 1 + flip, transform);
            addCorner(part, last - flip, transform);
        }
    }

    private void addCorner(MeshPart part, int corner, Matrix4 transform) {
        Mesh mesh = part.mesh;
        int vertex = mesh.getNumIndices() == 0
                ? part.offset + corner
                : Short.toUnsignedInt(mesh.getIndicesBuffer(false).get(part.offset + corner));
        int at = (vertex * mesh.getVertexSize() + mesh.getVertexAttribute(VertexAttributes.Usage.Position).offset)
                / Float.BYTES;
        FloatBuffer numbers = mesh.getVerticesBuffer(false);
        Vec3 placed = Axes.Y_UP.fromGdx(point.set(numbers.get(at), numbers.get(at + 1), numbers.get(at + 2))
                .mul(transform));
        corners.add(placed.x()).add(placed.y()).add(placed.z());
    }
}
