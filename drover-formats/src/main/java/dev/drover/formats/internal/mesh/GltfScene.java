package dev.drover.formats.internal.mesh;

import de.javagl.jgltf.impl.v2.GlTF;
import de.javagl.jgltf.model.AccessorByteData;
import de.javagl.jgltf.model.AccessorData;
import de.javagl.jgltf.model.AccessorFloatData;
import de.javagl.jgltf.model.AccessorIntData;
import de.javagl.jgltf.model.AccessorModel;
import de.javagl.jgltf.model.AccessorShortData;
import de.javagl.jgltf.model.GltfConstants;
import de.javagl.jgltf.model.GltfModel;
import de.javagl.jgltf.model.GltfModels;
import de.javagl.jgltf.model.MeshPrimitiveModel;
import de.javagl.jgltf.model.NodeModel;
import de.javagl.jgltf.model.io.GltfAsset;
import de.javagl.jgltf.model.io.GltfAssetReader;
import de.javagl.jgltf.model.io.GltfReference;
import dev.drover.formats.Assets;
import dev.drover.formats.internal.text.ReadException;
import dev.drover.formats.internal.text.TextFile;
import dev.drover.geometry.Vec3;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.URLDecoder;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Reads the triangles of the default scene of a glTF 2 file, each where its node puts it. */
final class GltfScene {
    private static final double[] IDENTITY = {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1};

    /** Extensions that change only how a model looks. */
    private static final String LOOKS = "(?i).*(material|texture|light).*";

    /** A file need not require it, but is a different level without it. */
    private static final String INSTANCING = "EXT_mesh_gpu_instancing";

    /** A node that is still to be read, with the matrix of its parent, by columns. */
    private static final class Placed {
        final NodeModel node;
        final double[] parent;

        Placed(NodeModel node, double[] parent) {
            this.node = node;
            this.parent = parent;
        }
    }

    private final Assets assets;
    private final String path;
    private final MeshBuilder mesh;

    GltfScene(Assets assets, String path, MeshBuilder mesh) {
        this.assets = assets;
        this.path = path;
        this.mesh = mesh;
    }

    void read() {
        try {
            GltfAssetReader reader = new GltfAssetReader();
            reader.setJsonErrorConsumer(error -> {
                throw mesh.error("it is not valid glTF at " + error.getJsonPathString() + ": " + error.getMessage());
            });
            GltfAsset asset = reader.readWithoutReferences(new ByteArrayInputStream(ModelFiles.bytesOf(assets, path)));
            if (!(asset.getGltf() instanceof GlTF gltf)) {
                throw mesh.error("it is not glTF 2; export it again");
            }
            requireKnown(gltf.getExtensionsRequired());
            if (gltf.getExtensionsUsed() != null && gltf.getExtensionsUsed().contains(INSTANCING)) {
                requireKnown(List.of(INSTANCING));
            }
            asset.getReferences().forEach(this::load);
            GltfModel model = GltfModels.create(asset);
            if (model.getSceneModels().isEmpty()) {
                addAll(model.getNodeModels().stream()
                        .filter(node -> node.getParent() == null)
                        .collect(Collectors.toList()));
            } else {
                addAll(model.getSceneModels()
                        .get(Objects.requireNonNullElse(gltf.getScene(), 0))
                        .getNodeModels());
            }
        } catch (ReadException explained) {
            throw explained;
        } catch (IOException | RuntimeException broken) {
            // The library checks little, and so fails in many ways on a damaged file.
            throw mesh.error("it is not valid glTF, or is cut short ("
                    + String.valueOf(broken.getMessage()).lines().findFirst().orElse("") + ")");
        }
    }

    private void requireKnown(@Nullable List<String> extensions) {
        for (String extension : extensions == null ? List.<String>of() : extensions) {
            if (!extension.matches(LOOKS)) {
                throw mesh.error("it needs the extension " + extension
                        + "; export it without compression, quantization or instancing");
            }
        }
    }

    /** Images are never opened. A buffer's address is a path, in which spaces are written as %20. */
    private void load(GltfReference reference) {
        byte[] bytes = {};
        if (reference.getName().startsWith("buffer")) {
            String named = URLDecoder.decode(reference.getUri().replace("+", "%2B"), StandardCharsets.UTF_8);
            bytes = ModelFiles.bytesOf(assets, new TextFile(path, "").resolve(named));
        }
        reference.getTarget().accept(ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN));
    }

    private void addAll(List<NodeModel> roots) {
        Set<NodeModel> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        Deque<Placed> open = new ArrayDeque<>();
        roots.forEach(root -> open.add(new Placed(root, IDENTITY)));
        while (!open.isEmpty()) {
            Placed next = open.remove();
            if (!seen.add(next.node)) {
                throw mesh.error("one of its nodes has two parents, or is its own");
            }
            double[] matrix = times(next.parent, next.node.computeLocalTransform(null));
            next.node
                    .getMeshModels()
                    .forEach(model -> model.getMeshPrimitiveModels().forEach(part -> add(part, matrix)));
            next.node.getChildren().forEach(child -> open.add(new Placed(child, matrix)));
        }
    }

    private void add(MeshPrimitiveModel part, double[] matrix) {
        AccessorModel positions = part.getAttributes().get("POSITION");
        int mode = part.getMode();
        if (positions == null || mode < GltfConstants.GL_TRIANGLES) {
            return;
        }
        int first = mesh.vertexCount();
        AccessorFloatData points = (AccessorFloatData) positions.getAccessorData();
        for (int point = 0; point < positions.getCount(); point++) {
            mesh.addVertex(
                    moved(points, point, matrix, 0), moved(points, point, matrix, 1), moved(points, point, matrix, 2));
        }
        AccessorModel indices = part.getIndices();
        IntUnaryOperator index = indices == null ? IntUnaryOperator.identity() : numbersOf(indices.getAccessorData());
        IntUnaryOperator vertex = index.andThen(number -> first + Objects.checkIndex(number, positions.getCount()));
        int count = (indices == null ? positions : indices).getCount();
        for (int last = 2; last < count; last += mode == GltfConstants.GL_TRIANGLES ? 3 : 1) {
            int start = mode == GltfConstants.GL_TRIANGLE_FAN ? 0 : last - 2;
            // Every second triangle of a strip is listed the other way round.
            int flip = isMirror(matrix) != (mode == GltfConstants.GL_TRIANGLE_STRIP && last % 2 == 1) ? 1 : 0;
            mesh.addTriangle(
                    vertex.applyAsInt(start), vertex.applyAsInt(last - 1 + flip), vertex.applyAsInt(last - flip));
        }
    }

    private static boolean isMirror(double[] matrix) {
        return new Vec3(matrix[0], matrix[1], matrix[2])
                        .cross(new Vec3(matrix[4], matrix[5], matrix[6]))
                        .dot(new Vec3(matrix[8], matrix[9], matrix[10]))
                < 0;
    }

    private static IntUnaryOperator numbersOf(AccessorData data) {
        if (data instanceof AccessorByteData bytes) {
            return bytes::getInt;
        }
        return data instanceof AccessorShortData shorts ? shorts::getInt : ((AccessorIntData) data)::get;
    }

    private static double moved(AccessorFloatData points, int point, double[] matrix, int axis) {
        return matrix[axis] * points.get(point, 0)
                + matrix[4 + axis] * points.get(point, 1)
                + matrix[8 + axis] * points.get(point, 2)
                + matrix[12 + axis];
    }

    /** It is in doubles, so that a level far from its origin keeps its detail. */
    private static double[] times(double[] outer, float[] inner) {
        double[] product = new double[16];
        for (int at = 0; at < product.length; at++) {
            for (int term = 0; term < 4; term++) {
                product[at] += outer[4 * term + at % 4] * inner[at / 4 * 4 + term];
            }
        }
        return product;
    }
}
