package dev.drover.nav.internal;

import dev.drover.body.Kind;
import dev.drover.geometry.Rect;
import dev.drover.internal.Require;
import dev.drover.nav.Destination;
import dev.drover.nav.internal.grid.BlockerDiscs;
import dev.drover.nav.internal.grid.NavGrid;
import dev.drover.nav.internal.grid.NavProfile;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.state.internal.Resume;
import dev.drover.world.Hit;
import dev.drover.world.Mask;
import dev.drover.world.Shape;
import dev.drover.world.Space;
import dev.drover.world.Terrain;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Queue;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The owner of all navigation on one terrain: a grid for each profile, the blockers, and the cost fields, all kept up
 * with the terrain. Ask it questions through {@link #queries}. As a space it is its terrain, so that an arena can share
 * it.
 */
public final class NavWorld implements Space {
    /** In place of a set of blockers: a grid of the terrain alone. */
    public static final int NO_BLOCKERS = -1;

    /** Flyers have a grid for each height. Beyond this many the oldest is dropped, which changes no result. */
    private static final int MOST_AIR_GRIDS = 32;

    private record GridKey(NavProfile profile, int blockerSet) {}

    private final Terrain terrain;
    private final FieldCache fields;
    private final Map<GridKey, NavGrid> grids = new LinkedHashMap<>();
    private final SortedMap<Integer, BlockerDiscs> blockers = new TreeMap<>();
    private final Map<NavProfile, NavQueries> queries = new HashMap<>();
    private final Queue<NavProfile> airProfiles = new ArrayDeque<>();
    private final SearchScratch searches = new SearchScratch();
    private long revision;

    /** Holds the changes to the terrain since they were last taken. */
    private @Nullable Rect changed;

    private boolean expectsRollback;

    /** The hash of the terrain that the fields are of, if a rollback may come back to it. */
    private OptionalLong savedTerrain = OptionalLong.empty();

    public NavWorld(Terrain terrain, long fieldBytes) {
        this.terrain = terrain;
        fields = new FieldCache(fieldBytes);
        revision = terrain.revision();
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
        NavQueries known = queries.get(profile);
        if (known == null) {
            known = new NavQueries(this, grid(profile, NO_BLOCKERS), searches);
            queries.put(profile, known);
            if (profile.flies()) {
                airProfiles.add(profile);
            }
            if (airProfiles.size() > MOST_AIR_GRIDS) {
                NavProfile oldest = airProfiles.remove();
                queries.remove(oldest);
                grids.remove(new GridKey(oldest, NO_BLOCKERS));
            }
        }
        return known;
    }

    /** The same for ground bodies of that kind. */
    public NavQueries queries(Kind kind) {
        return queries(NavProfile.of(terrain, kind));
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

    /** The grid on which the blockers of that set are obstacles too. */
    public NavGrid grid(NavProfile profile, int blockerSet) {
        GridKey key = new GridKey(profile, blockerSet);
        NavGrid grid = grids.get(key);
        if (grid == null) {
            grid = new NavGrid(terrain, profile, blockerSet == NO_BLOCKERS ? new BlockerDiscs() : discs(blockerSet));
            grids.put(key, grid);
        }
        return grid;
    }

    /** Catches up with the terrain. It makes no difference how often this is called between two steps. */
    public void catchUp() {
        if (revision == terrain.revision()) {
            return;
        }
        List<Rect> changes = terrain.changesSince(revision);
        revision = terrain.revision();
        grids.forEach((key, grid) -> {
            if (savedTerrain.isPresent() && key.blockerSet() == NO_BLOCKERS) {
                fields.keepCopies(grid, savedTerrain.getAsLong());
            }
            grid.forget(changes);
            fields.repair(grid, changes);
        });
        savedTerrain = OptionalLong.empty();
        for (Rect change : changes) {
            changed = changed == null ? change : changed.union(change);
        }
    }

    /** Returns the bounds of all that has changed since the last call, or null if nothing has. */
    public @Nullable Rect takeChanges() {
        catchUp();
        Rect taken = changed;
        changed = null;
        return taken;
    }

    /** Replaces the blockers of that set, and says whether they differ. */
    public boolean setBlockers(int blockerSet, List<BlockerDiscs.Disc> wanted) {
        List<Rect> changes = discs(blockerSet).replaceWith(wanted);
        for (Map.Entry<GridKey, NavGrid> entry : grids.entrySet()) {
            if (entry.getKey().blockerSet() == blockerSet) {
                entry.getValue().forget(changes);
                fields.repair(entry.getValue(), changes);
            }
        }
        return !changes.isEmpty();
    }

    /** Writes the blockers and the ledger of fields. */
    public void save(StateWriter out) {
        catchUp();
        out.putOptional(changed, (area, same) -> Destination.area(area).save(out));
        for (Map.Entry<Integer, BlockerDiscs> entry : blockers.entrySet()) {
            for (BlockerDiscs.Disc disc : entry.getValue().all()) {
                out.putInt(entry.getKey());
                out.putDouble(disc.x());
                out.putDouble(disc.y());
                out.putDouble(disc.radius());
            }
        }
        out.putInt(NO_BLOCKERS);
        fields.save(out, this);
        noteTerrain();
    }

    /** The terrain must be restored first. With {@code checked}, a field is not grown further than play could have. */
    public void restore(StateReader in, boolean checked) {
        // The terrain that is left now is a future that has been undone.
        savedTerrain = OptionalLong.empty();
        catchUp();
        noteTerrain();
        changed = in.getBoolean() ? Destination.read(in).bounds() : null;
        SortedMap<Integer, List<BlockerDiscs.Disc>> saved = new TreeMap<>();
        for (int blockerSet : blockers.keySet()) {
            saved.put(blockerSet, new ArrayList<>());
        }
        for (int blockerSet = in.getInt(); blockerSet != NO_BLOCKERS; blockerSet = in.getInt()) {
            List<BlockerDiscs.Disc> discs = saved.computeIfAbsent(blockerSet, same -> new ArrayList<>());
            BlockerDiscs.Disc disc = new BlockerDiscs.Disc(Resume.number(in), Resume.number(in), Resume.number(in));
            Require.between("a blocker's radius", disc.radius(), 0, NavProfile.MAX_RADIUS_CELLS * terrain.cellSize());
            discs.add(disc);
        }
        for (Map.Entry<Integer, List<BlockerDiscs.Disc>> entry : saved.entrySet()) {
            setBlockers(entry.getKey(), entry.getValue());
        }
        fields.restore(in, this, checked);
    }

    /** From now on, a change of the terrain keeps a copy of each field in use. It changes no result. */
    public void expectRollback() {
        expectsRollback = true;
    }

    /** Drops all fields and blockers. The whole terrain then counts as changed. */
    public void clear() {
        savedTerrain = OptionalLong.empty();
        fields.clear();
        catchUp();
        changed = terrain.bounds();
        for (int blockerSet : blockers.keySet()) {
            setBlockers(blockerSet, new ArrayList<>());
        }
    }

    boolean isOnTerrain(long hash) {
        return savedTerrain.equals(OptionalLong.of(hash));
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

    private void noteTerrain() {
        if (expectsRollback && !savedTerrain.isPresent()) {
            StateWriter out = new StateWriter();
            terrain.addToFingerprint(out);
            savedTerrain = OptionalLong.of(out.hash());
        }
    }

    private BlockerDiscs discs(int blockerSet) {
        return blockers.computeIfAbsent(blockerSet, same -> new BlockerDiscs());
    }
}
