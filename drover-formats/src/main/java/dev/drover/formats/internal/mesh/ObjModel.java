package dev.drover.formats.internal.mesh;

import de.javagl.obj.BasicWritableObj;
import de.javagl.obj.ObjFace;
import de.javagl.obj.ObjReader;
import dev.drover.internal.Messages;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.LineNumberReader;
import java.io.Reader;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;
import org.jspecify.annotations.Nullable;

/** Reads the faces of a Wavefront OBJ file. */
final class ObjModel {

    /**
     * The lines without comments and tabs, which the library does not take, and without normals and texture
     * coordinates.
     */
    private static final class ObjLines extends LineNumberReader {
        String last = "";

        ObjLines(Reader text) {
            super(text);
        }

        @Override
        public @Nullable String readLine() throws IOException {
            String line = super.readLine();
            if (line == null) {
                return null;
            }
            last = (line.contains("#") ? line.substring(0, line.indexOf('#')) : line)
                    .replace('\t', ' ')
                    .trim();
            return last.startsWith("vn") || last.startsWith("vt") ? "" : last;
        }
    }

    private ObjModel() {}

    static void read(byte[] bytes, MeshBuilder mesh) {
        List<Polygon> faces = new ArrayList<>();
        try (ObjLines lines = new ObjLines(textOf(bytes))) {
            BasicWritableObj target = new BasicWritableObj();
            target.setVertexConsumer(vertex -> {
                if (vertex.getDimensions() < 3) {
                    throw mesh.error(lines.getLineNumber(), "the vertex has fewer than three numbers");
                }
                mesh.addVertex(vertex.getX(), vertex.getY(), vertex.getZ());
            });
            target.setFaceConsumer(face -> faces.add(new Polygon(mesh, cornersOf(face), lines.getLineNumber())));
            parse(lines, target, mesh);
        } catch (IOException unreadable) {
            throw mesh.error("the file is not text");
        }
        faces.forEach(Polygon::addTriangles);
    }

    private static void parse(ObjLines lines, BasicWritableObj target, MeshBuilder mesh) {
        try {
            ObjReader.read(lines, target);
        } catch (IOException | IndexOutOfBoundsException | IllegalArgumentException broken) {
            throw mesh.error(lines.getLineNumber(), "this is not OBJ: " + Messages.quote(lines.last));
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
}
