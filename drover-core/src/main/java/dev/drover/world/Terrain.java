package dev.drover.world;

import dev.drover.debug.DebugDraw;
import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.internal.Internal;
import dev.drover.internal.Numbers;
import dev.drover.internal.Require;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.world.internal.ChangeStamps;
import dev.drover.world.internal.GridLayout;
import dev.drover.world.internal.TerrainChange;
import dev.drover.world.internal.bake.BakedGeometry;
import dev.drover.world.internal.bake.OverhangMap;
import dev.drover.world.internal.bake.SpaceSampler;
import dev.drover.world.internal.bake.SpanTile;
import dev.drover.world.internal.bake.VoxelRuns;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A grid of {@link Cell}s, with the {@link Solid}s, {@link TriangleMesh}es and {@link Voxels} on and above it, and the
 * {@link Link}s that join its places. Cell (x, y) covers x to x + 1 and y to y + 1 times the cell size, from the first
 * corner of its {@link #bounds}. All outside the grid is wall. Bodies walk on the top of whatever has room above it, so
 * there may be floors above floors. {@link Bake} makes a terrain of a game's own level.
 * <p>It may be changed at any time except during a step or a query; whatever uses it notices by itself.
 */
public final class Terrain implements Space {
    /** The most cells along either side. */
    public static final int MAX_SIDE = 8192;

    static final double MIN_CELL_SIZE = 0.001;
    static final double MAX_CELL_SIZE = 100_000;

    private final int width;
    private final int height;
    private final double cellSize;
    private final GridLayout layout;
    private final Rect bounds;
    private final double scale;
    private final boolean hasGround;
    private final @Nullable SpaceSampler sampler;
    private final int chunksAcross;
    private final Chunk[] chunks;
    private final ChangeStamps changes;
    private final SolidIndex solids;
    private final BakedGeometry baked;
    private final OverhangMap overhangs;
    private final TerrainSweep sweeper;
    private final List<Link> links = new ArrayList<>();
    private double minCost = 1;
    private double maxCost = 1;
    private double minSpeed = 1;
    private double maxSpeed = 1;

    /** Open ground, with cells of size 1. */
    public Terrain(int width, int height) {
        this(width, height, 1);
    }

    /** Open ground of {@code width} by {@code height} cells, each {@code cellSize} world units wide. */
    public Terrain(int width, int height, double cellSize) {
        this(new GridLayout(0, 0, cellSize, width, height), cellSize);
    }

    /**
     * Open ground whose first cell may lie anywhere, and whose cells may be finer than its scale.
     *
     * @hidden
     */
    @Internal
    @SuppressWarnings("exports") // Only the library calls it.
    public Terrain(GridLayout layout, double scale) {
        this(checked(layout), Require.positive("scale", scale), true, null);
    }

    Terrain(GridLayout layout, double scale, boolean hasGround, @Nullable SpaceSampler sampler) {
        this.layout = layout;
        this.scale = scale;
        this.hasGround = hasGround;
        this.sampler = sampler;
        width = layout.width();
        height = layout.height();
        cellSize = layout.cellSize();
        bounds = layout.bounds();
        chunksAcross = ((width - 1) >> Chunk.SHIFT) + 1;
        int chunksDown = ((height - 1) >> Chunk.SHIFT) + 1;
        chunks = new Chunk[chunksAcross * chunksDown];
        Arrays.fill(chunks, Chunk.OPEN);
        changes = new ChangeStamps(chunksAcross, chunksDown);
        solids = new SolidIndex(layout);
        baked = new BakedGeometry(layout);
        overhangs = new OverhangMap(this, baked, layout);
        sweeper = new TerrainSweep(this, layout, solids, baked, sampler == null ? null : sampler.space);
    }

    private static GridLayout checked(GridLayout layout) {
        Require.between("cellSize", layout.cellSize(), MIN_CELL_SIZE, MAX_CELL_SIZE);
        Require.between("width", layout.width(), 1, MAX_SIDE);
        Require.between("height", layout.height(), 1, MAX_SIDE);
        return layout;
    }

    /** In cells. */
    public int width() {
        return width;
    }

    /** In cells. */
    public int height() {
        return height;
    }

    public double cellSize() {
        return cellSize;
    }

    /** The whole grid, in world units. */
    public Rect bounds() {
        return bounds;
    }

    /** The world units that stand for a metre. It is the cell size, unless the terrain was made by {@link Bake}. */
    public double scale() {
        return scale;
    }

    /** Whether its open cells are ground. They are not in a terrain that was made by {@link Bake}. */
    public boolean hasGround() {
        return hasGround;
    }

    /** The cell in column x and row y, or {@link Cell#WALL} outside the grid. */
    public Cell cell(int x, int y) {
        return x < 0 || y < 0 || x >= width || y >= height ? Cell.WALL : chunks[chunkOf(x, y)].get(x, y);
    }

    /** The cell under a point in world units. */
    public Cell cellAt(double x, double y) {
        return cell(layout.column(Require.finite("x", x)), layout.row(Require.finite("y", y)));
    }

    /** Changes the cell in column x and row y. */
    public void set(int x, int y, Cell cell) {
        Require.between("x", x, 0, width - 1);
        Require.between("y", y, 0, height - 1);
        Cell before = cell(x, y);
        if (!cell.equals(before)) {
            chunks[chunkOf(x, y)] = chunks[chunkOf(x, y)].with(x, y, cell);
            markCell(x, y, before, cell);
            noteNewFloor(x, y, before, cell);
            minCost = Math.min(minCost, cell.minCost());
            maxCost = Math.max(maxCost, cell.maxCost());
            minSpeed = Math.min(minSpeed, cell.minSpeed());
            maxSpeed = Math.max(maxSpeed, cell.maxSpeed());
        }
    }

    /** Changes every cell that the area, in world units, covers wholly or in part. It is cut to the grid. */
    public void fill(Rect area, Cell cell) {
        paint(area, before -> cell);
    }

    /** The same, with each cell made from the one before, as in {@code cell -> cell.withCost(5)}. */
    public void paint(Rect area, UnaryOperator<Cell> change) {
        Map<Cell, Cell> painted = new HashMap<>();
        double rounding = 1e-9;
        int x1 = Math.min(width, Numbers.ceil((area.x1() - bounds.x0()) / cellSize - rounding));
        int y1 = Math.min(height, Numbers.ceil((area.y1() - bounds.y0()) / cellSize - rounding));
        for (int y = Math.max(0, Numbers.floor((area.y0() - bounds.y0()) / cellSize + rounding)); y < y1; y++) {
            for (int x = Math.max(0, Numbers.floor((area.x0() - bounds.x0()) / cellSize + rounding)); x < x1; x++) {
                set(x, y, painted.computeIfAbsent(cell(x, y), change));
            }
        }
    }

    public void add(Solid solid) {
        solids.add(solid);
        markChanged(solid.bounds());
    }

    /**
     * Adds many solids to a terrain that is being built. It counts as one change of the whole map.
     *
     * @hidden
     */
    @Internal
    public void addAll(List<Solid> all) {
        if (!all.isEmpty()) {
            all.forEach(solids::add);
            markChanged(bounds);
        }
    }

    /** Removes one solid that equals this one, and says whether there was any. */
    public boolean remove(Solid solid) {
        boolean removed = solids.remove(solid);
        if (removed) {
            markChanged(solid.bounds());
        }
        return removed;
    }

    /**
     * Adds a mesh, such as a door or a bridge. Only the cells under its bounds are baked again, and nobody walks on
     * what lies outside the grid.
     */
    public void add(TriangleMesh mesh) {
        if (!mesh.bounds().touches(bounds)) {
            throw new IllegalArgumentException(
                    "the mesh lies in " + mesh.bounds() + ", outside the terrain's " + bounds);
        }
        markChanged(baked.add(mesh));
    }

    /** Removes one mesh that equals this one, and says whether there was any. */
    public boolean remove(TriangleMesh mesh) {
        List<Rect> changed = baked.remove(mesh);
        changed.forEach(this::markChanged);
        return !changed.isEmpty();
    }

    /** A copy of the list of meshes, in the order in which they were added. */
    public List<TriangleMesh> meshes() {
        return new ArrayList<>(baked.meshes());
    }

    /** Fills or digs out the voxel over the cell in column x and row y, from height z to z + 1 times the cell size. */
    public void setVoxel(int x, int y, int z, boolean solid) {
        setVoxels(x, y, z, x, y, z, (column, row, layer) -> solid);
    }

    /** The same for all the voxels from one to another, both included, as the game's store has them. */
    public void setVoxels(int x0, int y0, int z0, int x1, int y1, int z1, Voxels voxels) {
        if (sampler != null) {
            throw new IllegalStateException(
                    "a terrain that was baked from a space has no voxels; change the space, and resample");
        }
        Require.between("x1", x1, Require.between("x", x0, 0, width - 1), width - 1);
        Require.between("y1", y1, Require.between("y", y0, 0, height - 1), height - 1);
        Require.between("z1", z1, Require.between("z", z0, -MAX_SIDE, MAX_SIDE), MAX_SIDE);
        baked.change(x0, y0, x1, y1, new VoxelRuns(voxels, z0, z1, cellSize)).forEach(this::markChanged);
    }

    /** For a terrain from {@link Bake#space}: looks at that area of the space again, after a door has opened there. */
    public void resample(Rect area) {
        SpaceSampler from = sampler;
        if (from == null) {
            throw new IllegalStateException("only a terrain that was baked from a space can be resampled");
        }
        Rect around = area.grown(cellSize);
        Hit hit = new Hit();
        baked.change(
                        layout.nearestColumn(around.x0()),
                        layout.nearestRow(around.y0()),
                        layout.nearestColumn(around.x1()),
                        layout.nearestRow(around.y1()),
                        (x, y, before, out) -> from.sample(layout, x, y, hit, out))
                .forEach(this::markChanged);
    }

    public void add(Link link) {
        link.requireWithin(this);
        links.add(link);
        link.markEnds(layout, changes);
    }

    /** Removes one link that equals this one, and says whether there was any. */
    public boolean remove(Link link) {
        boolean removed = links.remove(link);
        if (removed) {
            link.markEnds(layout, changes);
        }
        return removed;
    }

    /** A copy of the list of links, in the order in which they were added. */
    public List<Link> links() {
        return new ArrayList<>(links);
    }

    /** An independent copy. It is cheap, since cells are shared until either terrain changes them. */
    public Terrain copy() {
        Terrain copy = new Terrain(layout, scale, hasGround, sampler);
        copy.replaceContent(content());
        copy.baked.shareWith(baked);
        return copy;
    }

    /**
     * Makes a {@link #copy} the same as its original again. Only what differs counts as changed.
     *
     * @hidden
     */
    @Internal
    public void copyContentOf(Terrain original) {
        if (!layout.equals(original.layout)) {
            throw new IllegalArgumentException("the terrains have different grids");
        }
        replaceContent(original.content());
    }

    /** A copy of the list of solids, in the order in which they were added. */
    public List<Solid> solids() {
        return new ArrayList<>(solids.all());
    }

    /** Whether it has a solid that equals this one. */
    public boolean contains(Solid solid) {
        Vec2 middle = solid.bounds().center();
        return solids.touching(new Rect(middle.x(), middle.y(), middle.x(), middle.y()))
                .contains(solid);
    }

    /** The solids whose bounds touch the area, by the height of their bottoms. */
    List<Solid> solidsIn(Rect area) {
        return solids.touching(area);
    }

    /** The solids whose bounds touch the area and that block this mask, by the height of their bottoms. */
    public List<Solid> solidsIn(Rect area, Mask mask) {
        List<Solid> found = solids.touching(area);
        found.removeIf(solid -> !solid.blocks(mask));
        return found;
    }

    /**
     * No cell has ever cost a route less than this, for any class.
     *
     * @hidden
     */
    @Internal
    public double cheapestCost() {
        return minCost;
    }

    /**
     * No passable cell has ever cost a route more than this, for any class.
     *
     * @hidden
     */
    @Internal
    public double dearestCost() {
        return maxCost;
    }

    /**
     * Whether any cell has ever changed the speed of any class.
     *
     * @hidden
     */
    @Internal
    public boolean hasSpeeds() {
        return minSpeed != maxSpeed;
    }

    /**
     * No cell has ever had a higher factor of speed, for any class. It is at least 1.
     *
     * @hidden
     */
    @Internal
    public double fastestSpeed() {
        return maxSpeed;
    }

    /**
     * Where its cells lie.
     *
     * @hidden
     */
    @Internal
    @SuppressWarnings("exports") // Only the library calls it.
    public GridLayout layout() {
        return layout;
    }

    /**
     * The spans of its meshes, voxels and sampled space in the tile that holds a cell, which may be off the grid.
     *
     * @hidden
     */
    @Internal
    @SuppressWarnings("exports") // Only the library calls it.
    public SpanTile spansAt(int x, int y) {
        return x < 0 || y < 0 || x >= width || y >= height ? SpanTile.EMPTY : baked.spansAt(x, y);
    }

    /**
     * The height up to which a cell itself fills its column. It is negative infinity where there is no ground.
     *
     * @hidden
     */
    @Internal
    public double groundHeight(Cell cell) {
        return hasGround || cell.isBlocked() ? cell.height() : Double.NEGATIVE_INFINITY;
    }

    /**
     * Whether one floor may lie above another anywhere.
     *
     * @hidden
     */
    @Internal
    public boolean mayHaveStoreys() {
        return !overhangs.isEmpty();
    }

    /**
     * The same within the {@link SpanTile} that holds a cell of the grid.
     *
     * @hidden
     */
    @Internal
    public boolean mayHaveStoreys(int x, int y) {
        return overhangs.has(x, y);
    }

    /**
     * Whether the point is inside a closed mesh whose faces look outwards.
     *
     * @hidden
     */
    @Internal
    public boolean isInsideMesh(Vec3 point) {
        Require.finite("the point", point.x() + point.y() + point.z());
        return baked.encloses(point);
    }

    /**
     * Whether the point is under the ground of a baked level, which is its lowest triangle there if that faces up.
     *
     * @hidden
     */
    @Internal
    public boolean isUnderground(double x, double y, double z) {
        Require.finite("the point", x + y + z);
        return !hasGround && z < baked.groundAt(x, y);
    }

    /**
     * Whether it was baked from a space.
     *
     * @hidden
     */
    @Internal
    public boolean isSampled() {
        return sampler != null;
    }

    /** A number that grows with every change. */
    public long revision() {
        return changes.revision();
    }

    /** Areas that together hold every change made after {@link #revision} had that value. */
    public List<Rect> changesSince(long revision) {
        return changes.since(revision, layout);
    }

    /**
     * The areas in which a route can have changed, with the classes that they concern. The blocks for every
     * class come first, and then those of each class by name, so one block may be listed more than once.
     *
     * @hidden
     */
    @Internal
    @SuppressWarnings("exports") // Only navigation calls it.
    public List<TerrainChange> routingChangesSince(long revision) {
        return changes.routingSince(revision, layout);
    }

    @Override
    public boolean sweep(
            Shape shape, double x, double y, double z, double dx, double dy, double dz, Mask mask, Hit hit) {
        return sweeper.run(shape, x, y, z, dx, dy, dz, mask, hit);
    }

    /** Draws the cells, the solids, the meshes, the voxels and the links. */
    public void draw(DebugDraw draw) {
        TerrainDrawing.draw(this, baked, draw);
    }

    /** Writes the terrain. Cells and meshes are shared with the snapshot until they are next changed. */
    public void save(StateWriter out) {
        TerrainFormat.save(this, content(), out);
    }

    /**
     * Replaces the content with what was saved.
     *
     * @throws IllegalArgumentException if that had another size, in which case nothing changes
     */
    public void restore(StateReader in) {
        TerrainFormat.Content saved = TerrainFormat.read(this, in);
        Require.between("the number of chunks", saved.chunks().size(), chunks.length, chunks.length);
        baked.requireTiles(saved.spans());
        saved.links().forEach(link -> link.requireWithin(this));
        replaceContent(saved);
    }

    /**
     * Writes the content for a hash. Unlike a save, these bytes stay the same from release to release.
     *
     * @hidden
     */
    @Internal
    public void addToFingerprint(StateWriter out) {
        TerrainFingerprint.add(this, content(), out);
    }

    /** Whether the chunk that holds this cell has never been anything but open ground. */
    boolean isUntouched(int x, int y) {
        return chunks[chunkOf(x, y)].isUniform();
    }

    /**
     * Marks single cells, since a flow field is rebuilt outwards from the cheapest cell that is marked. It lists those
     * that may change the storeys.
     */
    private void markDifferences(int index, Chunk other, boolean anySolids, List<Rect> moved) {
        int x0 = index % chunksAcross * Chunk.SIDE;
        int y0 = index / chunksAcross * Chunk.SIDE;
        for (int y = y0; y < y0 + Chunk.SIDE; y++) {
            for (int x = x0; x < x0 + Chunk.SIDE; x++) {
                Cell before = chunks[index].get(x, y);
                if (!other.get(x, y).equals(before)) {
                    markCell(x, y, before, other.get(x, y));
                    if (differsInFloor(before, other.get(x, y)) && (mayHaveStoreys() || anySolids)) {
                        moved.add(layout.area(x, y, x, y).grown(-cellSize / 4));
                    }
                }
            }
        }
    }

    private TerrainFormat.Content content() {
        for (Chunk chunk : chunks) {
            chunk.freeze();
        }
        return new TerrainFormat.Content(
                new TerrainFormat.Content.Extremes(minCost, maxCost, minSpeed, maxSpeed),
                Arrays.asList(chunks),
                solids.all(),
                baked.meshes(),
                baked.stored(),
                links);
    }

    /** Only what differs is marked as changed. */
    private void replaceContent(TerrainFormat.Content content) {
        minCost = content.extremes().minCost();
        maxCost = content.extremes().maxCost();
        minSpeed = content.extremes().minSpeed();
        maxSpeed = content.extremes().maxSpeed();
        List<Rect> moved = baked.replaceWith(content.meshes(), content.spans());
        for (int index = 0; index < chunks.length; index++) {
            Chunk chunk = content.chunks().get(index);
            if (!chunk.equals(chunks[index])) {
                markDifferences(index, chunk, !content.solids().isEmpty(), moved);
                chunks[index] = chunk;
            }
            // Routes size their tables by these bounds, so they must hold whatever a save says.
            minCost = Math.min(minCost, chunk.minCost());
            maxCost = Math.max(maxCost, chunk.maxCost());
            minSpeed = Math.min(minSpeed, chunk.minSpeed());
            maxSpeed = Math.max(maxSpeed, chunk.maxSpeed());
        }
        solids.replaceWith(content.solids()).forEach(solid -> moved.add(solid.bounds()));
        moved.forEach(this::markChanged);
        if (!content.links().equals(links)) {
            links.forEach(link -> link.markEnds(layout, changes));
            links.clear();
            content.links().forEach(this::add);
        }
    }

    /**
     * A cell that rises or is blocked may renumber the storeys round it. Only one under a solid can make an overhang.
     */
    private void noteNewFloor(int x, int y, Cell before, Cell after) {
        if (!differsInFloor(before, after)) {
            return;
        }
        if (!solids.all().isEmpty() && solids.touchesAny(layout.area(x, y, x, y))) {
            overhangs.update(layout.area(x, y, x, y).grown(-cellSize / 4), changes);
        } else if (overhangs.has(x, y)) {
            overhangs.markSquare(x, y, changes);
        }
    }

    private static boolean differsInFloor(Cell one, Cell other) {
        return one.height() != other.height() || one.isBlocked() != other.isBlocked();
    }

    /** Marks the change of one cell, for the classes to which the two differ. */
    private void markCell(int x, int y, Cell before, Cell after) {
        if (before.routesLike(after)) {
            List<String> classes = new ArrayList<>();
            before.forEachClassThatDiffers(after, classes::add);
            changes.markFor(x, y, classes);
        } else {
            changes.mark(x, y, x, y);
        }
    }

    private void markChanged(Rect area) {
        changes.mark(
                layout.nearestColumn(area.x0()),
                layout.nearestRow(area.y0()),
                layout.nearestColumn(area.x1()),
                layout.nearestRow(area.y1()));
        overhangs.update(area, changes);
    }

    private int chunkOf(int x, int y) {
        return (y >> Chunk.SHIFT) * chunksAcross + (x >> Chunk.SHIFT);
    }

    /**
     * Whether it has ground that starts at (0, 0) and has cells as large as its scale, as its public constructors give.
     */
    boolean isPlain() {
        return hasGround && layout.originX() == 0 && layout.originY() == 0 && scale == cellSize;
    }
}
