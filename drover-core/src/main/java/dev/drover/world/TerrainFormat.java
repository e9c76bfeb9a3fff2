package dev.drover.world;

import dev.drover.geometry.Vec2;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.state.internal.RecordWriter;
import dev.drover.state.internal.SavedRecord;
import dev.drover.state.internal.v1.WorldUpgrade;
import dev.drover.world.internal.GridLayout;
import dev.drover.world.internal.SpeedFactor;
import dev.drover.world.internal.bake.SpanTile;
import java.util.List;

/** Saves the content of a terrain, and reads it back. */
final class TerrainFormat {
    /**
     * All that can change in a terrain. Nobody may change its lists.
     *
     * @param chunks frozen, by rows
     * @param spans its voxels, or what was sampled of a space, by tile. It is empty if there are none
     */
    record Content(
            Extremes extremes,
            List<Chunk> chunks,
            List<Solid> solids,
            List<TriangleMesh> meshes,
            List<SpanTile> spans,
            List<Link> links) {
        /** The least and the most that any cell has had. */
        record Extremes(double minCost, double maxCost, double minSpeed, double maxSpeed) {}
    }

    private TerrainFormat() {}

    /** Chunks, solids, meshes and spans are shared with the snapshot. */
    static void save(Terrain terrain, Content content, StateWriter out) {
        GridLayout layout = terrain.layout();
        Content.Extremes extremes = content.extremes();
        RecordWriter record = out.beginRecord();
        record.label("size")
                .integer("width", layout.width())
                .integer("height", layout.height())
                .number("cellSize", layout.cellSize());
        if (!terrain.isPlain()) {
            record.point("origin", layout.originX(), layout.originY()).number("scale", terrain.scale());
        }
        if (!terrain.hasGround()) {
            record.flag("sampled", terrain.isSampled());
        }
        record.label("cells").number("cheapestCost", extremes.minCost()).number("dearestCost", extremes.maxCost());
        if (terrain.hasSpeeds()) {
            record.number("slowestSpeed", extremes.minSpeed()).number("fastestSpeed", extremes.maxSpeed());
        }
        record.beginShared("chunks");
        for (Chunk chunk : content.chunks()) {
            record.share(chunk, chunk.contentHash(), Chunk::save);
        }
        record.end().label("solids").beginShared("solids");
        for (Solid solid : content.solids()) {
            solid.share(record);
        }
        record.end();
        if (!content.meshes().isEmpty() || !content.spans().isEmpty()) {
            record.label("meshes").beginShared("meshes");
            content.meshes().forEach(mesh -> record.share(mesh, mesh.contentHash(), TriangleMesh::save));
            record.end().label("spans").beginShared("spanTiles");
            content.spans().forEach(tile -> record.share(tile, tile.contentHash(), SpanTile::save));
            record.end();
        }
        record.label("links").list("links", content.links(), Link::save).end();
    }

    /** Throws unless it is of a terrain with the same cells in the same place. */
    static Content read(Terrain terrain, StateReader in) {
        SavedRecord saved = in.getRecord(WorldUpgrade::terrain);
        Vec2 origin = saved.has("origin") ? saved.exactVec2("origin") : new Vec2(0, 0);
        GridLayout layout = new GridLayout(
                origin.x(),
                origin.y(),
                saved.number("cellSize"),
                saved.integer("width", 1, Integer.MAX_VALUE),
                saved.integer("height", 1, Integer.MAX_VALUE));
        if (!layout.equals(terrain.layout())) {
            throw new IllegalArgumentException(
                    "the snapshot has a terrain of " + layout + ", but this one has " + terrain.layout());
        } else if (saved.has("sampled") == terrain.hasGround()) {
            throw new IllegalArgumentException("the snapshot has a terrain that was "
                    + (terrain.hasGround() ? "" : "not ") + "baked from a level, unlike this one");
        } else if (saved.has("sampled") && saved.flag("sampled") != terrain.isSampled()) {
            throw new IllegalArgumentException("the snapshot has a terrain that was baked "
                    + (saved.flag("sampled") ? "from a space" : "from meshes") + ", unlike this one");
        }
        double scale = saved.has("scale") ? saved.number("scale") : layout.cellSize();
        if (scale != terrain.scale()) {
            throw new IllegalArgumentException(
                    "the snapshot has a terrain with a scale of " + scale + ", unlike this one");
        }
        boolean isBaked = saved.has("meshes");
        return new Content(
                new Content.Extremes(
                        saved.number("cheapestCost", Cell.MIN_COST, 1),
                        saved.number("dearestCost", 1, Cell.MAX_COST),
                        saved.has("slowestSpeed") ? saved.number("slowestSpeed", SpeedFactor.LEAST, 1) : 1,
                        saved.has("fastestSpeed") ? saved.number("fastestSpeed", 1, SpeedFactor.MOST) : 1),
                saved.shared("chunks", Chunk.class, Chunk::read),
                saved.shared("solids", Solid.class, Solid::read),
                isBaked ? saved.shared("meshes", TriangleMesh.class, TriangleMesh::read) : List.of(),
                isBaked ? saved.shared("spanTiles", SpanTile.class, SpanTile::read) : List.of(),
                saved.list("links", Link::read));
    }
}
