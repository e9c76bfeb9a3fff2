package dev.drover.formats;

import dev.drover.formats.internal.mesh.ModelFiles;
import dev.drover.internal.Internal;
import dev.drover.world.Bake;
import dev.drover.world.TriangleMesh;

/**
 * Reads the triangles of a 3D model, for {@link Bake#mesh}. The file is OBJ (.obj) or glTF 2 (.gltf, .glb), of at most
 * 256 MiB. Materials, images and animations are not read.
 */
public final class MeshFile {
    private MeshFile() {}

    /** Reads a model that has y up, as most do. Its (x, y, z) becomes (x, -z, y). */
    public static TriangleMesh read(Assets assets, String path) throws BadFileException {
        return BadFileException.catching(() -> ModelFiles.read(assets, path, false));
    }

    /** Reads a model that has z up, and so keeps its coordinates. */
    public static TriangleMesh readWithZUp(Assets assets, String path) throws BadFileException {
        return BadFileException.catching(() -> ModelFiles.read(assets, path, true));
    }

    /**
     * Tells by its ending whether the file is a model.
     *
     * @hidden
     */
    @Internal
    public static boolean isMesh(String path) {
        return ModelFiles.isModel(path);
    }
}
