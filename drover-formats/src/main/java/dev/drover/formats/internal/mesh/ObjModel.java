package dev.drover.formats.internal.mesh;

import de.javagl.obj.BasicWritableObj;
import de.javagl.obj.ObjFace;
import de.javagl.obj.ObjReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;

/** Reads the faces of a Wavefront OBJ file. */
final class ObjModel {
    /** Cutting a face into triangles takes time by the square of this, and more. */
    private static final int MAX_CORNERS = 4096;

    private ObjModel() {}

    static void read(byte[] bytes, MeshBuilder mesh) {
        List<int[]> faces = new ArrayList<>();
        BasicWritableObj target = new BasicWritableObj();
        target.setVertexConsumer(vertex -> {
            if (vertex.getDimensions() < 3) {
                throw mesh.error("vertex " + (mesh.vertexCount() + 1) + " has fewer than three numbers");
            }
            mesh.addVertex(vertex.getX(), vertex.getY(), vertex.getZ());
        });
        target.setFaceConsumer(face -> faces.add(cornersOf(face)));
        try {
            ObjReader.read(textOf(bytes), target);
        } catch (IOException | IndexOutOfBoundsException | IllegalArgumentException broken) {
            throw mesh.error("after " + mesh.vertexCount() + " vertices and " + faces.size()
                    + " faces there is a line that is not OBJ: " + broken.getMessage());
        }
        for (int face = 0; face < faces.size(); face++) {
            requireWhole(faces.get(face), face + 1, mesh);
            new Polygon(mesh, faces.get(face)).addTriangles();
        }
    }

    /** A byte order mark chooses the encoding. Names may be in any other, since they are not used. */
    private static Reader textOf(byte[] bytes) throws IOException {
        BOMInputStream in = BOMInputStream.builder()
                .setByteArray(bytes)
                .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
                .get();
        return new InputStreamReader(in, Objects.requireNonNullElse(in.getBOMCharsetName(), "UTF-8"));
    }

    private static int[] cornersOf(ObjFace face) {
        return IntStream.range(0, face.getNumVertices())
                .map(face::getVertexIndex)
                .toArray();
    }

    private static void requireWhole(int[] corners, int number, MeshBuilder mesh) {
        if (corners.length < 3 || corners.length > MAX_CORNERS) {
            throw mesh.error(
                    "face " + number + " has " + corners.length + " corners, but must have from 3 to " + MAX_CORNERS);
        }
        for (int corner : corners) {
            if (corner < 0 || corner >= mesh.vertexCount()) {
                throw mesh.error("face " + number + " names vertex " + (corner + 1) + ", but the file has "
                        + mesh.vertexCount() + " vertices; is it cut short?");
            }
        }
    }
}
