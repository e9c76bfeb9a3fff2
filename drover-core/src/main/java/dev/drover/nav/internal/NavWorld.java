package dev.drover.nav.internal;

import dev.drover.geometry.Rect;
import dev.drover.internal.ParallelFor;
import dev.drover.internal.Require;
import dev.drover.nav.internal.air.AirWorld;
import dev.drover.nav.internal.field.Congestion;
import dev.drover.nav.internal.grid.NavGrid;
import dev.drover.nav.internal.grid.Sector;
import dev.drover.nav.internal.grid.SectorCache;
import dev.drover.nav.internal.search.PathPlanner;
import dev.drover.nav.internal.search.SectorCosts;
import dev.drover.nav.internal.walls.BlockerDiscs;
import dev.drover.nav.internal.walls.NavProfile;
import dev.drover.nav.internal.walls.NodeIds;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.state.internal.Resume;
import dev.drover.world.Hit;
import dev.drover.world.Mask;
import dev.drover.world.Shape;
import dev.drover.world.Space;
import dev.drover.world.Terrain;
import dev.drover.world.internal.TerrainChange;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * The owner of all navigation on one terrain: a grid for each profile, the blockers, the cost fields and the air, all
 * kept up with the terrain. Ask it questions through {@link #queries}. As a space it is its terrain, so that an arena
 * can share it.
 */
public final class NavWorld implements Space {
    /** In place of a set of blockers: a grid of the terrain alone. */
    public static final int NO_BLOCKERS = -1;

    /** Preparing a map of more tiles than this keeps only its graph. Nodes are built again where bodies go. */
    private static final int MOST_TILES_KEPT = 1024;

    private record GridKey(NavProfile profile, int blockerSet) {}

    private final Terrain terrain;
    private final FieldCache fields;
    private final Map<GridKey, NavGrid> grids = new LinkedHashMap<>();
    private final SortedMap<Integer, BlockerDiscs> blockers = new TreeMap<>();
    private final Map<NavProfile, NavQueries> queries = new HashMap<>();
    private final AirWorld air;
    private final SearchScratch searches = new SearchScratch();
    private final SectorCache sectors;
    private final Congestion congestion;
    private final FieldPlanner fieldPlanner;
    private final Set<NavProfile> prepared = new HashSet<>();
    private ParallelFor threads = ParallelFor.SERIAL;
    private long revision;

    /** The changes to the terrain since they were last taken. */
    private final ChangedAreas changed = new ChangedAreas();

    public NavWorld(Terrain terrain, long fieldBytes) {
        this.terrain = terrain;
        fields = new FieldCache(fieldBytes);
        air = new AirWorld(terrain);
        sectors = new SectorCache(terrain);
        congestion = new Congestion(terrain);
        fieldPlanner = new FieldPlanner(fields, congestion);
        revision = terrain.revision();
    }

    /** Has it build its grids on these threads. A space that a terrain was baked from is never asked on them. */
    public void prepareOn(ParallelFor parallel) {
        threads = parallel;
    }

    public AirWorld air() {
        return air;
    }

    public Congestion congestion() {
        return congestion;
    }

    /** Whether queues add to the costs of routes. They do not unless this says so. */
    public void countCongestion(boolean on) {
        congestion.setCounted(on);
    }

    public FieldPlanner fieldPlanner() {
        return fieldPlanner;
    }

    public PathPlanner pathPlanner() {
        return searches.paths;
    }

    public FieldCache fields() {
        return fields;
    }

    /** The bytes that the fields take now. */
    public long fieldBytes() {
        catchUp();
        return fields.bytes();
    }

    public Terrain terrain() {
        return terrain;
    }

    /** The questions about bodies of that profile, on the terrain alone. */
    public NavQueries queries(NavProfile profile) {
        return queries.computeIfAbsent(profile, same -> new NavQueries(this, grid(profile, NO_BLOCKERS), searches));
    }

    /** Fields are part of the state, so only the questions that are asked while brains think may make them. */
    public void allowSharedFields(boolean allowed) {
        searches.allowSharedFields(allowed);
    }

    @Override
    public boolean sweep(
            Shape shape, double x, double y, double z, double dx, double dy, double dz, Mask mask, Hit hit) {
        return terrain.sweep(shape, x, y, z, dx, dy, dz, mask, hit);
    }

    /**
     * The grid on which the blockers of that set are obstacles too. All grids of one size and class share most tiles.
     */
    public NavGrid grid(NavProfile profile, int blockerSet) {
        GridKey key = new GridKey(profile, blockerSet);
        NavGrid grid = grids.get(key);
        if (grid == null) {
            grid = new NavGrid(
                    terrain, profile, blockerSet == NO_BLOCKERS ? new BlockerDiscs() : discs(blockerSet), sectors);
            if (blockerSet != NO_BLOCKERS) {
                grid.layOver(grid(profile, NO_BLOCKERS), discs(blockerSet));
            } else if (!profile.equals(profile.withoutTeam())) {
                NavGrid common = grid(profile.withoutTeam(), NO_BLOCKERS);
                grid.layOver(common, common.gates());
            }
            grids.put(key, grid);
        }
        return grid;
    }

    /**
     * Builds the whole portal graph for bodies of that profile, unless that has been done, so that no search has to. It
     * changes no result.
     */
    public void prepare(NavProfile profile) {
        if (prepared.contains(profile)) {
            return;
        }
        catchUp();
        if (!profile.equals(profile.withoutTeam())) {
            prepare(profile.withoutTeam());
        }
        NavGrid grid = grid(profile, NO_BLOCKERS);
        SectorCosts costs = new SectorCosts();
        boolean huge = NodeIds.tilesFor(terrain.width()) * NodeIds.tilesFor(terrain.height()) > MOST_TILES_KEPT;
        for (int y = 0; y < terrain.height() + 2 * NodeIds.TILE; y += Sector.SIDE) {
            // A sector reads the row of nodes beyond it. A team's grid shares its sectors, and needs no nodes.
            if (y + Sector.SIDE < terrain.height() && profile.equals(profile.withoutTeam())) {
                buildRow(grid, y + Sector.SIDE);
            }
            for (int x = 0; y < terrain.height() && x < terrain.width(); x += Sector.SIDE) {

                costs.between(grid, NodeIds.of(x, y), grid.sector(NodeIds.of(x, y)));
            }
            if (huge) {
                grid.dropRow(y - 2 * NodeIds.TILE);
            }
        }
        prepared.add(profile);
    }

    /** Each thread takes a stretch of the row, since tiles that lie side by side need the same spans and ledges. */
    private void buildRow(NavGrid grid, int y) {
        int tiles = NodeIds.tilesFor(terrain.width());
        int stretches = Math.min(tiles, threads.threads());
        threads.run(
                stretch -> {
                    for (int tile = stretch * tiles / stretches; tile < (stretch + 1) * tiles / stretches; tile++) {
                        grid.tile(tile * NodeIds.TILE, y);
                    }
                },
                stretches);
        threads.releaseHelpers();
    }

    /** Catches up with the terrain. It makes no difference how often this is called between two steps. */
    public void catchUp() {
        if (revision == terrain.revision()) {
            return;
        }
        List<TerrainChange> changes = terrain.routingChangesSince(revision);
        List<Rect> edited = terrain.mayHaveStoreys() ? terrain.changesSince(revision) : null;
        revision = terrain.revision();
        changed.addAll(changes);
        // A field's repair reads its grid, and so the grids that this one shares tiles with.
        for (NavGrid grid : grids.values()) {
            List<Rect> areas = ChangedAreas.concerning(grid.profile().movement(), changes);
            grid.forget(areas, edited == null ? areas : edited);
        }
        grids.values()
                .forEach(grid -> fields.repair(
                        grid, ChangedAreas.concerning(grid.profile().movement(), changes)));
    }

    /** The changes of the terrain since the caller last took them out of this set. */
    public ChangedAreas changes() {
        catchUp();
        return changed;
    }

    /** Replaces the blockers of that set, and returns how many have come or gone. */
    public int setBlockers(int blockerSet, List<BlockerDiscs.Disc> wanted) {
        List<Rect> changes = discs(blockerSet).replaceWith(wanted);
        fieldPlanner.dropSearch();
        for (Map.Entry<GridKey, NavGrid> entry : grids.entrySet()) {
            if (entry.getKey().blockerSet() == blockerSet) {
                entry.getValue().forget(changes);
                fields.repair(entry.getValue(), changes);
            }
        }
        return changes.size();
    }

    /** Writes the blockers, the congestion, the ledger of fields and the searches in the air. */
    public void save(StateWriter out) {
        catchUp();
        changed.save(out);
        for (Map.Entry<Integer, BlockerDiscs> entry : blockers.entrySet()) {
            for (BlockerDiscs.Disc disc : entry.getValue().all()) {
                out.putInt(entry.getKey());
                out.putDouble(disc.x());
                out.putDouble(disc.y());
                out.putEach(disc.radius(), disc.bottom(), disc.top());
            }
        }
        out.putInt(NO_BLOCKERS);
        congestion.save(out);
        fields.save(out, this);
        air.searches.save(out);
    }

    /** The terrain must be restored first. With {@code checked}, it refuses fields that exceed their memory. */
    public void restore(StateReader in, boolean checked) {
        catchUp();
        changed.restore(in);
        SortedMap<Integer, List<BlockerDiscs.Disc>> saved = new TreeMap<>();
        for (int blockerSet : blockers.keySet()) {
            saved.put(blockerSet, new ArrayList<>());
        }
        for (int blockerSet = in.getInt(); blockerSet != NO_BLOCKERS; blockerSet = in.getInt()) {
            List<BlockerDiscs.Disc> discs = saved.computeIfAbsent(blockerSet, same -> new ArrayList<>());
            BlockerDiscs.Disc disc = new BlockerDiscs.Disc(
                    Resume.number(in), Resume.number(in), Resume.number(in), Resume.number(in), Resume.number(in));
            Require.between("a blocker's radius", disc.radius(), 0, NavProfile.MAX_RADIUS_CELLS * terrain.cellSize());
            discs.add(disc);
        }
        for (Map.Entry<Integer, List<BlockerDiscs.Disc>> entry : saved.entrySet()) {
            setBlockers(entry.getKey(), entry.getValue());
        }
        congestion.restore(in);
        fields.restore(in, this, checked);
        air.searches.restore(in);
    }

    /** Drops all fields, blockers and searches. The whole terrain then counts as changed. */
    public void clear() {
        fields.clear();
        air.searches.clear();
        congestion.clear();
        catchUp();
        changed.clear();
        changed.addAll(List.of(new TerrainChange(terrain.bounds(), null)));
        for (int blockerSet : blockers.keySet()) {
            setBlockers(blockerSet, new ArrayList<>());
        }
    }

    void saveKey(NavGrid grid, StateWriter out) {
        for (Map.Entry<GridKey, NavGrid> entry : grids.entrySet()) {
            if (entry.getValue().equals(grid)) {
                entry.getKey().profile().save(out);
                out.putInt(entry.getKey().blockerSet());
            }
        }
    }

    NavGrid readKey(StateReader in) {
        return grid(NavProfile.read(in), in.getInt());
    }

    private BlockerDiscs discs(int blockerSet) {
        return blockers.computeIfAbsent(blockerSet, same -> new BlockerDiscs());
    }
}
