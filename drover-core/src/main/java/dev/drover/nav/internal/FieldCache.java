package dev.drover.nav.internal;

import dev.drover.debug.DebugDraw;
import dev.drover.geometry.Rect;
import dev.drover.internal.IntList;
import dev.drover.internal.Require;
import dev.drover.nav.internal.field.CostField;
import dev.drover.nav.internal.field.FieldCopy;
import dev.drover.nav.internal.field.FlowSampler;
import dev.drover.nav.internal.field.TilePool;
import dev.drover.nav.internal.grid.GoalNodes;
import dev.drover.nav.internal.grid.NavGrid;
import dev.drover.state.BadStateException;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.state.internal.Resume;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Fields shared by everyone who goes to the same place, under a memory budget. Only a ledger is saved: each field's
 * key, progress, users and last use. Everything here is decided from that ledger, and a restore recomputes the cells.
 */
public final class FieldCache {
    public static final int NONE = -1;

    private record FieldKey(NavGrid grid, GoalNodes goalNodes) {}

    private static final class CachedField {
        final CostField field;
        int users;

        /** It leads to where something that moves once was, so it is dropped with its last user. */
        boolean dropWhenUnused = true;

        long lastUse;

        @Nullable
        FieldCopy past;

        CachedField(CostField field) {
            this.field = field;
        }

        FieldKey key() {
            return new FieldKey(field.grid(), field.goalNodes());
        }
    }

    private final long budgetBytes;
    private final TilePool pool = new TilePool();
    private final List<@Nullable CachedField> entries = new ArrayList<>();
    private final Map<FieldKey, Integer> ids = new HashMap<>();
    private final IntList freeIds = new IntList();
    private long clock;

    FieldCache(long budgetBytes) {
        this.budgetBytes = budgetBytes;
    }

    public CostField get(int id) {
        return entry(id).field;
    }

    /** The id of that field, or {@link #NONE}. */
    public int find(NavGrid grid, GoalNodes goalNodes) {
        Integer id = ids.get(new FieldKey(grid, goalNodes));
        return id == null ? NONE : id;
    }

    /** The id of that field, which is made if need be, and stays until it is released. */
    public int acquire(NavGrid grid, GoalNodes goalNodes, boolean dropWhenUnused) {
        int id = find(grid, goalNodes);
        if (id == NONE) {
            makeRoom();
            if (freeIds.isEmpty()) {
                freeIds.add(entries.size());
                entries.add(null);
            }
            id = freeIds.removeLast();
            entries.set(id, new CachedField(new CostField(grid, goalNodes, pool)));
            ids.put(entry(id).key(), id);
        }
        entry(id).users++;
        entry(id).dropWhenUnused &= dropWhenUnused;
        return id;
    }

    public void release(int id) {
        if (id != NONE && --entry(id).users == 0) {
            entry(id).lastUse = ++clock;
            if (entry(id).dropWhenUnused) {
                drop(id);
            }
        }
    }

    /** Drops fields that nobody uses, oldest first, until the rest are within the budget. Says whether they are. */
    public boolean makeRoom() {
        while (bytes() >= budgetBytes) {
            int oldest = NONE;
            for (int id = 0; id < entries.size(); id++) {
                CachedField entry = entries.get(id);
                if (entry != null && entry.users == 0 && (oldest == NONE || entry.lastUse < entry(oldest).lastUse)) {
                    oldest = id;
                }
            }
            if (oldest == NONE) {
                return false;
            }
            drop(oldest);
        }
        return true;
    }

    /** What the fields' cells take, and a tile's worth for each field's own tables. */
    long bytes() {
        return pool.bytesInUse() + (long) ids.size() * TilePool.TILE_BYTES;
    }

    public void drawThoseInUse(DebugDraw draw) {
        FlowSampler sampler = new FlowSampler();
        for (CachedField entry : entries) {
            if (entry != null && entry.users > 0) {
                sampler.draw(entry.field, draw);
            }
        }
    }

    /**
     * Before a repair: keeps the fields of the grid as they are on the terrain with that hash. The copies are outside
     * the budget.
     */
    void keepCopies(NavGrid grid, long terrain) {
        for (CachedField entry : entries) {
            if (entry != null && entry.users > 0 && entry.field.grid().equals(grid)) {
                entry.past = entry.field.copy(terrain);
            }
        }
    }

    void repair(NavGrid grid, List<Rect> changes) {
        for (CachedField entry : entries) {
            if (entry != null && entry.field.grid().equals(grid)) {
                entry.field.repair(changes);
            }
        }
    }

    void clear() {
        for (CachedField entry : entries) {
            if (entry != null) {
                entry.field.moveTo(0);
            }
        }
        entries.clear();
        ids.clear();
        freeIds.clear();
        clock = 0;
    }

    /** Throws unless the ledger agrees with these ids, of which there is one for each user. */
    public void requireUsers(IntList used) {
        int[] users = new int[entries.size()];
        for (int index = 0; index < used.size(); index++) {
            users[Require.between("a field's id", used.get(index), 0, users.length - 1)]++;
        }
        for (int id = 0; id < users.length; id++) {
            CachedField entry = entries.get(id);
            Resume.require(users[id] == (entry == null ? 0 : entry.users), "a field has other users than it says");
        }
        Resume.requireFreeIds(freeIds, entries);
    }

    void save(StateWriter out, NavWorld nav) {
        out.putLong(clock);
        out.putInts(freeIds.toArray());
        out.putInt(entries.size());
        for (CachedField entry : entries) {
            out.putBoolean(entry != null);
            if (entry != null) {
                nav.saveKey(entry.field.grid(), out);
                entry.field.goalNodes().save(out);
                out.putInt(entry.field.progress());
                out.putInt(entry.users);
                out.putBoolean(entry.dropWhenUnused);
                out.putLong(entry.lastUse);
            }
        }
    }

    /** Fields that are still here are wound to where they were, and not built again. */
    void restore(StateReader in, NavWorld nav, boolean checked) {
        Map<FieldKey, CachedField> present = new HashMap<>();
        for (CachedField entry : entries) {
            if (entry != null) {
                present.put(entry.key(), entry);
            }
        }
        entries.clear();
        ids.clear();
        try {
            clock = in.getLong();
            freeIds.replaceWith(in.getInts());
            for (int id = 0, count = in.getCount(1); id < count; id++) {
                entries.add(null);
                if (in.getBoolean()) {
                    readEntry(in, nav, present, id, checked);
                }
            }
        } finally {
            // Even after bad bytes, every tile that is lent belongs to an entry.
            for (CachedField unwanted : present.values()) {
                unwanted.field.moveTo(0);
            }
        }
    }

    private void readEntry(StateReader in, NavWorld nav, Map<FieldKey, CachedField> present, int id, boolean checked) {
        NavGrid grid = nav.readKey(in);
        FieldKey key = new FieldKey(grid, GoalNodes.read(in, grid));
        if (ids.put(key, id) != null) {
            throw new BadStateException("a field is listed twice");
        }
        CachedField kept = present.remove(key);
        CachedField entry = kept != null ? kept : new CachedField(new CostField(key.grid(), key.goalNodes(), pool));
        entries.set(id, entry);
        entry.field.repair(Collections.emptyList());
        int progress = Require.between("a field's progress", in.getInt(), 0, entry.field.mostProgress());
        if (entry.past != null && progress > entry.field.progress() && nav.isOnTerrain(entry.past.terrain())) {
            entry.field.takeOver(entry.past, progress);
        }
        Resume.require(!checked || entry.field.growsTo(progress), "a field goes on past its end");
        entry.field.moveTo(progress);
        entry.users = in.getInt();
        entry.dropWhenUnused = in.getBoolean();
        entry.lastUse = in.getLong();
    }

    private void drop(int id) {
        get(id).moveTo(0);
        ids.remove(entry(id).key());
        entries.set(id, null);
        freeIds.add(id);
    }

    private CachedField entry(int id) {
        return Objects.requireNonNull(entries.get(id));
    }
}
