package dev.drover.world;

import dev.drover.debug.DebugDraw;
import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec2;
import dev.drover.internal.Internal;
import dev.drover.internal.Numbers;
import dev.drover.internal.Require;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.state.internal.RecordWriter;
import dev.drover.state.internal.SavedRecord;
import dev.drover.state.internal.v1.WorldUpgrade;
import dev.drover.world.internal.SpeedFactor;
import dev.drover.world.internal.TerrainChange;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/**
 * A grid of {@link Cell}s, the {@link Solid}s that stand on it and the {@link Link}s that join them. Cell (x, y) covers
 * x to x + 1 and y to y + 1, times the cell size. All outside the grid is wall.
 *
 * <p>It may be changed at any time except during a step or a query; whatever uses it notices by itself.
 */
public final class Terrain implements Space {
    /** The most cells along either side. */
    public static final int MAX_SIDE = 8192;

    /** The least and the most that any cell has had. */
    private record Extremes(double minCost, double maxCost, double minSpeed, double maxSpeed) {}

    private final int width;
    private final int height;
    private final double cellSize;
    private final int chunksAcross;
    private final Chunk[] chunks;
    private final ChangeStamps changes;
    private final SolidIndex solids;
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
        this.width = Require.between("width", width, 1, MAX_SIDE);
        this.height = Require.between("height", height, 1, MAX_SIDE);
        this.cellSize = Require.between("cellSize", cellSize, 0.001, 100_000);
        chunksAcross = ((width - 1) >> Chunk.SHIFT) + 1;
        int chunksDown = ((height - 1) >> Chunk.SHIFT) + 1;
        chunks = new Chunk[chunksAcross * chunksDown];
        Arrays.fill(chunks, Chunk.OPEN);
        changes = new ChangeStamps(chunksAcross, chunksDown);
        solids = new SolidIndex(width, height, cellSize);
        sweeper = new TerrainSweep(this, solids, cellSize);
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
        return new Rect(0, 0, width * cellSize, height * cellSize);
    }

    /** The cell in column x and row y, or {@link Cell#WALL} outside the grid. */
    public Cell cell(int x, int y) {
        return x < 0 || y < 0 || x >= width || y >= height ? Cell.WALL : chunks[chunkOf(x, y)].get(x, y);
    }

    /** The cell under a point in world units. */
    public Cell cellAt(double x, double y) {
        return cell(Numbers.floor(Require.finite("x", x) / cellSize), Numbers.floor(Require.finite("y", y) / cellSize));
    }

    /** Changes the cell in column x and row y. */
    public void set(int x, int y, Cell cell) {
        Require.between("x", x, 0, width - 1);
        Require.between("y", y, 0, height - 1);
        Cell before = cell(x, y);
        if (!cell.equals(before)) {
            chunks[chunkOf(x, y)] = chunks[chunkOf(x, y)].with(x, y, cell);
            markCell(x, y, before, cell);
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
        int x1 = Math.min(width, Numbers.ceil(area.x1() / cellSize - rounding));
        int y1 = Math.min(height, Numbers.ceil(area.y1() / cellSize - rounding));
        for (int y = Math.max(0, Numbers.floor(area.y0() / cellSize + rounding)); y < y1; y++) {
            for (int x = Math.max(0, Numbers.floor(area.x0() / cellSize + rounding)); x < x1; x++) {
                set(x, y, painted.computeIfAbsent(cell(x, y), change));
            }
        }
    }

    public void add(Solid solid) {
        solids.add(solid);
        markSolid(solid);
    }

    /** Removes one solid that equals this one, and says whether there was any. */
    public boolean remove(Solid solid) {
        boolean removed = solids.remove(solid);
        if (removed) {
            markSolid(solid);
        }
        return removed;
    }

    public void add(Link link) {
        link.requireWithin(width, height);
        links.add(link);
        link.markEnds(changes);
    }

    /** Removes one link that equals this one, and says whether there was any. */
    public boolean remove(Link link) {
        boolean removed = links.remove(link);
        if (removed) {
            link.markEnds(changes);
        }
        return removed;
    }

    /** A copy of the list of links, in the order in which they were added. */
    public List<Link> links() {
        return new ArrayList<>(links);
    }

    /** An independent copy. It is cheap, since cells are shared until either terrain changes them. */
    public Terrain copy() {
        Terrain copy = new Terrain(width, height, cellSize);
        List<Chunk> frozen = Arrays.stream(chunks).map(Chunk::freeze).collect(Collectors.toList());
        copy.replaceContent(new Extremes(minCost, maxCost, minSpeed, maxSpeed), frozen, solids.all(), links);
        return copy;
    }

    /** A copy of the list of solids, in the order in which they were added. */
    public List<Solid> solids() {
        return new ArrayList<>(solids.all());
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
     * The factor of speed for that class under a point in world units.
     *
     * @hidden
     */
    @Internal
    public double speedAt(double x, double y, MovementClass movement) {
        return cellAt(x, y).speed(movement);
    }

    /** A number that grows with every change. */
    public long revision() {
        return changes.revision();
    }

    /** Areas that together hold every change made after {@link #revision} had that value. */
    public List<Rect> changesSince(long revision) {
        return changes.since(revision, cellSize);
    }

    /**
     * Those of {@link #changesSince} that can change a route, with the classes that they concern. The blocks for every
     * class come first, and then those of each class by name, so one block may be listed more than once.
     *
     * @hidden
     */
    @Internal
    @SuppressWarnings("exports") // Only navigation calls it.
    public List<TerrainChange> routingChangesSince(long revision) {
        return changes.routingSince(revision, cellSize);
    }

    @Override
    public boolean sweep(
            Shape shape, double x, double y, double z, double dx, double dy, double dz, Mask mask, Hit hit) {
        hit.sweep.start(shape, x, y, z, dx, dy, dz, cellSize);
        hit.sweep.mask = mask;
        return sweeper.run(hit.sweep, hit);
    }

    /** Draws the cells, the solids and the links. */
    public void draw(DebugDraw draw) {
        TerrainDrawing.draw(this, draw);
    }

    /** Writes the terrain. Cells are shared with the snapshot until they are next changed. */
    public void save(StateWriter out) {
        RecordWriter record = out.beginRecord();
        record.label("size").integer("width", width).integer("height", height).number("cellSize", cellSize);
        record.label("cells").number("cheapestCost", minCost).number("dearestCost", maxCost);
        if (hasSpeeds()) {
            record.number("slowestSpeed", minSpeed).number("fastestSpeed", maxSpeed);
        }
        record.beginShared("chunks");
        for (Chunk chunk : chunks) {
            record.share(chunk.freeze(), chunk.contentHash(), Chunk::save);
        }
        record.end().label("solids").beginShared("solids");
        for (Solid solid : solids.all()) {
            solid.share(record);
        }
        record.end().label("links").list("links", links, Link::save).end();
    }

    /**
     * Replaces the content with what was saved.
     *
     * @throws IllegalArgumentException if that had another size, in which case nothing changes
     */
    public void restore(StateReader in) {
        SavedRecord saved = in.getRecord(WorldUpgrade::terrain);
        String size = describe(saved.integer("width"), saved.integer("height"), saved.number("cellSize"));
        String own = describe(width, height, cellSize);
        if (!size.equals(own)) {
            throw new IllegalArgumentException("the snapshot has a terrain of " + size + ", but this one has " + own);
        }
        List<Chunk> savedChunks = saved.shared("chunks", Chunk.class, Chunk::read);
        Require.between("the number of chunks", savedChunks.size(), chunks.length, chunks.length);
        List<Link> savedLinks = saved.list("links", Link::read);
        savedLinks.forEach(link -> link.requireWithin(width, height));
        replaceContent(
                new Extremes(
                        saved.number("cheapestCost", Cell.MIN_COST, 1),
                        saved.number("dearestCost", 1, Cell.MAX_COST),
                        saved.has("slowestSpeed") ? saved.number("slowestSpeed", SpeedFactor.LEAST, 1) : 1,
                        saved.has("fastestSpeed") ? saved.number("fastestSpeed", 1, SpeedFactor.MOST) : 1),
                savedChunks,
                saved.shared("solids", Solid.class, Solid::read),
                savedLinks);
    }

    /**
     * Writes the content for a hash. Unlike a save, these bytes stay the same from release to release.
     *
     * @hidden
     */
    @Internal
    public void addToFingerprint(StateWriter out) {
        TerrainFingerprint.add(this, chunks, out);
    }

    /** Whether the chunk that holds this cell has never been anything but open ground. */
    boolean isUntouched(int x, int y) {
        return chunks[chunkOf(x, y)].isUniform();
    }

    /** Marks single cells, since a flow field is rebuilt outwards from the cheapest cell that is marked. */
    private void markDifferences(int index, Chunk other) {
        int x0 = index % chunksAcross * Chunk.SIDE;
        int y0 = index / chunksAcross * Chunk.SIDE;
        for (int y = y0; y < y0 + Chunk.SIDE; y++) {
            for (int x = x0; x < x0 + Chunk.SIDE; x++) {
                Cell before = chunks[index].get(x, y);
                if (!other.get(x, y).equals(before)) {
                    markCell(x, y, before, other.get(x, y));
                }
            }
        }
    }

    /** The chunks must be frozen. Only what differs is marked as changed. */
    private void replaceContent(Extremes extremes, List<Chunk> newChunks, List<Solid> newSolids, List<Link> newLinks) {
        minCost = extremes.minCost();
        maxCost = extremes.maxCost();
        minSpeed = extremes.minSpeed();
        maxSpeed = extremes.maxSpeed();
        for (int index = 0; index < chunks.length; index++) {
            Chunk chunk = newChunks.get(index);
            if (!chunk.equals(chunks[index])) {
                markDifferences(index, chunk);
                chunks[index] = chunk;
            }
            // Routes size their tables by these bounds, so they must hold whatever a save says.
            minCost = Math.min(minCost, chunk.minCost());
            maxCost = Math.max(maxCost, chunk.maxCost());
            minSpeed = Math.min(minSpeed, chunk.minSpeed());
            maxSpeed = Math.max(maxSpeed, chunk.maxSpeed());
        }
        for (Solid solid : solids.replaceWith(newSolids)) {
            markSolid(solid);
        }
        if (!newLinks.equals(links)) {
            links.forEach(link -> link.markEnds(changes));
            links.clear();
            newLinks.forEach(this::add);
        }
    }

    private static String describe(long width, long height, double cellSize) {
        return width + " x " + height + " cells of size " + Require.text(cellSize);
    }

    private void markCell(int x, int y, Cell before, Cell after) {
        changes.markCell(x, y, before, after);
        if (before.height() != after.height()) {
            markPillarsOn(new Rect(x * cellSize, y * cellSize, (x + 1) * cellSize, (y + 1) * cellSize));
        }
    }

    private void markSolid(Solid solid) {
        markUnder(solid.bounds());
        markPillarsOn(solid.bounds());
    }

    /** The floor under a pillar's middle decides whether all of it is in the way. */
    private void markPillarsOn(Rect area) {
        for (Solid solid : solids.all().isEmpty() ? List.<Solid>of() : solids.touching(area)) {
            Vec2 middle = solid.bounds().center();
            if (solid.radius() > 0 && area.contains(middle.x(), middle.y())) {
                markUnder(solid.bounds());
            }
        }
    }

    private void markUnder(Rect area) {
        changes.mark(
                Numbers.clamp(Numbers.floor(area.x0() / cellSize), 0, width - 1),
                Numbers.clamp(Numbers.floor(area.y0() / cellSize), 0, height - 1),
                Numbers.clamp(Numbers.floor(area.x1() / cellSize), 0, width - 1),
                Numbers.clamp(Numbers.floor(area.y1() / cellSize), 0, height - 1));
    }

    private int chunkOf(int x, int y) {
        return (y >> Chunk.SHIFT) * chunksAcross + (x >> Chunk.SHIFT);
    }
}
