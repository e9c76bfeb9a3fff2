package dev.drover.world.internal.bake;

import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec3;
import dev.drover.internal.Require;
import dev.drover.world.Mask;
import dev.drover.world.TriangleMesh;
import dev.drover.world.internal.GridLayout;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The part of a terrain that navigation reads as spans: its meshes, and its <i>stored</i> spans, which are voxels or
 * what was sampled of a game's space. A tile of meshes is rasterized when it is first asked for. It is a pure function
 * of them, so it does not matter which thread does that: at worst two make the same one.
 */
public final class BakedGeometry {
    /** Writes the spans that one column is to have, given the tile that has its present ones. */
    public interface ColumnChange {
        void apply(int x, int y, SpanTile before, SpanTile.Builder out);
    }

    private final GridLayout layout;
    private final int across;
    private final int tiles;
    private final List<TriangleMesh> meshes = new ArrayList<>();

    /** Both are by tile, and are empty until they are needed. */
    private SpanTile[] stored = {};

    private @Nullable SpanTile[] baked = {};

    /** It is null until it is needed, and after a change. */
    private @Nullable TriangleTree meshTree;

    public BakedGeometry(GridLayout layout) {
        this.layout = layout;
        across = ((layout.width() - 1) >> SpanTile.SHIFT) + 1;
        tiles = across * (((layout.height() - 1) >> SpanTile.SHIFT) + 1);
    }

    boolean isEmpty() {
        return meshes.isEmpty() && stored.length == 0;
    }

    public boolean hasStored() {
        return stored.length > 0;
    }

    /** The caller must not change the list. */
    public List<TriangleMesh> meshes() {
        return meshes;
    }

    /** The stored spans by tile, or none. The caller must not change the list. */
    public List<SpanTile> stored() {
        return Arrays.asList(stored);
    }

    /** All the spans of the tile that holds a cell of the grid. */
    public SpanTile spansAt(int x, int y) {
        if (isEmpty()) {
            return SpanTile.EMPTY;
        }
        SpanTile tile = baked[tileOf(x, y)];
        if (tile == null) {
            tile = Rasterizer.rasterize(meshes, layout, x & -SpanTile.SIDE, y & -SpanTile.SIDE)
                    .plus(storedAt(x, y));
            baked[tileOf(x, y)] = tile;
        }
        return tile;
    }

    public SpanTile storedAt(int x, int y) {
        return stored.length == 0 ? SpanTile.EMPTY : stored[tileOf(x, y)];
    }

    /** Whether the tile that holds the cell may have any span. It rasterizes nothing. */
    boolean mayHaveSpans(int x, int y, Rect tile) {
        return !storedAt(x, y).isEmpty()
                || meshes.stream().anyMatch(mesh -> reachOf(mesh).touches(tile));
    }

    /** This method and those below return the areas that they have changed. */
    public Rect add(TriangleMesh mesh) {
        meshes.add(mesh);
        return forget(reachOf(mesh));
    }

    public List<Rect> remove(TriangleMesh mesh) {
        return meshes.remove(mesh) ? List.of(forget(reachOf(mesh))) : List.of();
    }

    /** Changes the stored spans of the cells from one to another, which are on the grid. */
    public List<Rect> change(int x0, int y0, int x1, int y1, ColumnChange change) {
        // Nothing is kept until all is worked out, since the game's code may throw.
        SpanTile[] after = new SpanTile[tiles];
        Arrays.setAll(after, tile -> stored.length == 0 ? SpanTile.EMPTY : stored[tile]);
        for (int firstRow = y0 & -SpanTile.SIDE; firstRow <= y1; firstRow += SpanTile.SIDE) {
            for (int firstColumn = x0 & -SpanTile.SIDE; firstColumn <= x1; firstColumn += SpanTile.SIDE) {
                SpanTile before = storedAt(firstColumn, firstRow);
                SpanTile.Builder spans = new SpanTile.Builder();
                for (int column = 0; column < SpanTile.COLUMNS; column++) {
                    int x = firstColumn + column % SpanTile.SIDE;
                    int y = firstRow + column / SpanTile.SIDE;
                    if (x >= x0 && x <= x1 && y >= y0 && y <= y1) {
                        change.apply(x, y, before, spans);
                    } else {
                        IntStream.range(before.first(column), before.end(column))
                                .forEach(span -> spans.copy(before, span));
                    }
                    spans.endColumn();
                }
                after[tileOf(firstColumn, firstRow)] = spans.build();
            }
        }
        return replaceStored(Arrays.asList(after));
    }

    /** There must be a tile of stored spans for each of its own, or none at all. */
    public List<Rect> replaceWith(List<TriangleMesh> newMeshes, List<SpanTile> newStored) {
        List<Rect> changed = replaceStored(newStored);
        if (!meshes.equals(newMeshes)) {
            // The order of meshes can decide between equal faces, so all from the first difference on count.
            int same = 0;
            while (same < Math.min(meshes.size(), newMeshes.size())
                    && meshes.get(same).equals(newMeshes.get(same))) {
                same++;
            }
            meshes.subList(same, meshes.size()).forEach(mesh -> changed.add(forget(reachOf(mesh))));
            newMeshes.subList(same, newMeshes.size()).forEach(mesh -> changed.add(forget(reachOf(mesh))));
        }
        meshes.clear();
        meshes.addAll(newMeshes);
        return changed;
    }

    /** Takes over what another with the same content has rasterized. */
    public void shareWith(BakedGeometry other) {
        baked = other.baked.clone();
    }

    public void requireTiles(List<SpanTile> given) {
        Require.between("the number of tiles of spans", given.size(), given.isEmpty() ? 0 : tiles, tiles);
    }

    private List<Rect> replaceStored(List<SpanTile> after) {
        List<Rect> changed = new ArrayList<>();
        for (int tile = 0; tile < Math.max(stored.length, after.size()); tile++) {
            SpanTile was = stored.length == 0 ? SpanTile.EMPTY : stored[tile];
            SpanTile is = after.isEmpty() ? SpanTile.EMPTY : after.get(tile);
            if (was.contentHash() != is.contentHash()) {
                int x = tile % across * SpanTile.SIDE;
                int y = tile / across * SpanTile.SIDE;
                Rect area = layout.area(x, y, x + SpanTile.SIDE - 1, y + SpanTile.SIDE - 1);
                changed.add(forget(area.grown(-layout.cellSize() / 2)));
            }
        }
        stored = after.toArray(new SpanTile[0]);
        baked = baked.length > 0 || isEmpty() ? baked : new SpanTile[tiles];
        return changed;
    }

    private Rect forget(Rect area) {
        meshTree = null;
        baked = baked.length > 0 ? baked : new SpanTile[tiles];
        for (int y = layout.nearestRow(area.y0()) & -SpanTile.SIDE;
                y <= layout.nearestRow(area.y1());
                y += SpanTile.SIDE) {
            int last = tileOf(layout.nearestColumn(area.x1()), y);
            Arrays.fill(baked, tileOf(layout.nearestColumn(area.x0()), y), last + 1, null);
        }
        return area;
    }

    /** A face on the line between two cells may fill the one beyond it. */
    private Rect reachOf(TriangleMesh mesh) {
        return mesh.bounds().grown(layout.cellSize() / 2);
    }

    private int tileOf(int x, int y) {
        return (y >> SpanTile.SHIFT) * across + (x >> SpanTile.SHIFT);
    }

    /**
     * Whether rays upwards and to all four sides each leave more meshes than they enter. A box needs no bottom for
     * that.
     */
    public boolean encloses(Vec3 point) {
        // Off the round numbers, a ray does not run along an edge.
        double hair = 1e-4 * layout.cellSize();
        double[] from = {point.x() + 0.31 * hair, point.y() + 0.73 * hair, point.z() + hair};
        List<TriangleMesh> over = new ArrayList<>();
        if (!meshes.isEmpty()) {
            meshTree().forEachOver(new Rect(from[0], from[1], from[0], from[1]), mesh -> over.add(meshes.get(mesh)));
        }
        over.removeIf(mesh -> !mesh.blocks(Mask.MOVEMENT));
        return over.stream()
                .anyMatch(mesh -> mesh.tree().winding(from, 2, 1) > 0
                        && IntStream.range(0, 4)
                                .allMatch(side -> mesh.tree().winding(from, side / 2, 2 * (side % 2) - 1) > 0));
    }

    /**
     * The height of the lowest triangle over the point if that faces up, as open ground does and the underside of a
     * closed mesh does not. Otherwise it is negative infinity.
     */
    public double groundAt(double x, double y) {
        if (meshes.isEmpty()) {
            return Double.NEGATIVE_INFINITY;
        }
        // Off the round numbers, a ray does not run along an edge.
        double hair = 1e-4 * layout.cellSize();
        double rayX = x + 0.31 * hair;
        double rayY = y + 0.73 * hair;
        LowestFace lowest = new LowestFace();
        meshTree().forEachOver(new Rect(rayX, rayY, rayX, rayY), mesh -> {
            if (meshes.get(mesh).blocks(Mask.MOVEMENT)) {
                meshes.get(mesh).tree().findLowest(rayX, rayY, lowest);
            }
        });
        return lowest.facesUp ? lowest.z : Double.NEGATIVE_INFINITY;
    }

    /**
     * A tree in which each mesh stands as one triangle, from one corner of its box to the other. There must be a mesh.
     */
    public TriangleTree meshTree() {
        TriangleTree tree = meshTree;
        if (tree == null) {
            double[] corners = meshes.stream()
                    .flatMapToDouble(mesh -> DoubleStream.of(
                            mesh.bounds().x0(),
                            mesh.bounds().y0(),
                            mesh.bottom(),
                            mesh.bounds().x1(),
                            mesh.bounds().y1(),
                            mesh.top()))
                    .toArray();
            tree = new TriangleTree(
                    corners,
                    IntStream.range(0, 3 * meshes.size())
                            .map(corner -> corner / 3 * 2 + corner % 3 % 2)
                            .toArray());
            meshTree = tree;
        }
        return tree;
    }
}
