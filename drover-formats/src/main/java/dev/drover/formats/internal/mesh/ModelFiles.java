package dev.drover.formats.internal.mesh;

import dev.drover.formats.Assets;
import dev.drover.formats.internal.text.ReadException;
import dev.drover.formats.internal.text.TextFile;
import dev.drover.world.TriangleMesh;
import java.io.IOException;
import java.io.InputStream;

/** Tells OBJ from glTF, and hands each to its reader. */
public final class ModelFiles {
    private static final int MAX_MEBIBYTES = 256;

    private ModelFiles() {}

    public static boolean isModel(String path) {
        return path.matches("(?is).*\\.(obj|gltf|glb)");
    }

    public static TriangleMesh read(Assets assets, String path, boolean isZUp) {
        if (!isModel(path)) {
            throw new ReadException(path, 0, "a mesh must be an .obj, a .gltf or a .glb file; export it as one");
        }
        MeshBuilder mesh = new MeshBuilder(path, isZUp);
        try {
            if (path.matches("(?is).*\\.obj")) {
                ObjModel.read(bytesOf(assets, path), mesh);
            } else {
                new GltfScene(assets, path, mesh).read();
            }
            return mesh.build();
        } catch (OutOfMemoryError tooLarge) {
            // Only the arrays of this one file were being made, and they are garbage now.
            throw mesh.error("the model does not fit in memory; simplify it, or raise -Xmx");
        }
    }

    static byte[] bytesOf(Assets assets, String path) {
        try (InputStream in = assets.open(path)) {
            int limit = MAX_MEBIBYTES << 20;
            byte[] bytes = in.available() > limit ? new byte[0] : in.readNBytes(limit);
            if (in.read() >= 0) {
                throw new ReadException(path, 0, "the file is larger than the limit of " + MAX_MEBIBYTES + " MiB");
            } else if (bytes.length == 0) {
                throw new ReadException(path, 0, "the file is empty");
            }
            return bytes;
        } catch (IOException unreadable) {
            throw TextFile.cannotRead(path, unreadable);
        }
    }
}
