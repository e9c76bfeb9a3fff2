package dev.drover.world;

import dev.drover.state.StateWriter;

/**
 * The walk by which a terrain counts in a hash that is kept, such as the origin of a scenario's save. It must give the
 * same bytes in every release, however terrains are saved. What a later release adds to a terrain may join it only
 * where a map has that.
 */
final class TerrainFingerprint {
    private TerrainFingerprint() {}

    /** The chunks are those of 64 by 64 cells, by rows. */
    static void add(Terrain terrain, TerrainFormat.Content content, StateWriter out) {
        out.putInt(terrain.width());
        out.putInt(terrain.height());
        out.putEach(terrain.cellSize(), terrain.cheapestCost(), terrain.dearestCost());
        for (Chunk chunk : content.chunks()) {
            out.putLong(chunk.contentHash());
        }
        out.putList(terrain.solids(), (solid, same) -> out.putLong(solid.contentHash()));
        out.putList(terrain.links(), Link::addToFingerprint);
        if (!terrain.isPlain()
                || !content.meshes().isEmpty()
                || !content.spans().isEmpty()) {
            out.putEach(terrain.bounds().x0(), terrain.bounds().y0(), terrain.scale());
            out.putList(content.meshes(), (mesh, same) -> out.putLong(mesh.contentHash()));
            out.putList(content.spans(), (tile, same) -> out.putLong(tile.contentHash()));
        }
    }
}
