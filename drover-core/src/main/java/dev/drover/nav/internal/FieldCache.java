package dev.drover.nav.internal;

import dev.drover.debug.DebugDraw;
import dev.drover.geometry.Rect;
import dev.drover.internal.IntList;
import dev.drover.internal.Require;
import dev.drover.nav.internal.field.CostField;
import dev.drover.nav.internal.field.FieldWindow;
import dev.drover.nav.internal.field.FlowSampler;
import dev.drover.nav.internal.field.TilePool;
import dev.drover.nav.internal.grid.GoalNodes;
import dev.drover.nav.internal.grid.NavGrid;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.state.internal.Resume;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;

/**
 * The fields that bodies share, under a memory budget. Only a ledger is saved: each field's key, window, progress and
 * users. Everything here is decided from that ledger, and a restore recomputes the cells.
 */
public final class FieldCache {
    public static final int NONE = -1;

    /** The work of one turn at growing a goal field, after which the memory is checked. */
    private static final int SLICE = 4096;

    private final long budgetBytes;
    private final TilePool pool = new TilePool();
    private final List<@Nullable CachedField> entries = new ArrayList<>();
    private final Map<CachedField.Flow, Integer> goalFields = new HashMap<>();

    /** The ids are in order. */
    private final Map<CachedField.Flow, IntList> localFields = new HashMap<>();

    private final IntList freeIds = new IntList();
    private long bytes;
    private long clock;
    private int lastMended;

    FieldCache(long budgetBytes) {
        this.budgetBytes = budgetBytes;
    }

    public LocalField local(int id) {
        return (LocalField) get(id);
    }

    public GoalField ofGoal(int id) {
        return (GoalField) get(id);
    }

    /** The id of that goal field, or {@link #NONE}. */
    public int find(NavGrid grid, GoalNodes goal) {
        return goalFields.getOrDefault(new CachedField.Flow(grid, goal), NONE);
    }

    /** The id of a local field that a body at that open node may take, or {@link #NONE}. */
    public int findLocal(NavGrid grid, GoalNodes goal, int node) {
        IntList ids = localFields.get(new CachedField.Flow(grid, goal));
        for (int index = 0; ids != null && index < ids.size(); index++) {
            if (local(ids.get(index)).admits(node)) {
                return ids.get(index);
            }
        }
        return NONE;
    }

    /**
     * The id of that goal field, which is made if need be and stays until it is released; or {@link #NONE} if there is
     * no memory for it. {@link #growGoalFields} has it cover at least that area.
     */
    public int acquire(NavGrid grid, GoalNodes goal, double area) {
        int id = find(grid, goal);
        if (id == NONE && !makeRoom(TilePool.VALUE_BYTES)) {
            return NONE;
        }
        id = id != NONE ? id : add(new GoalField(new CachedField.Flow(grid, goal), pool));
        ofGoal(id).area = Math.max(ofGoal(id).area, area);
        return acquire(id);
    }

    /** The same for a new local field, which takes no memory until a {@link FieldPlanner} has planned it. */
    public int acquireLocal(NavGrid grid, GoalNodes goal) {
        return acquire(add(new LocalField(new CachedField.Flow(grid, goal), pool)));
    }

    /** Counts one more user of that field, and returns its id. */
    public int acquire(int id) {
        get(id).users++;
        return id;
    }

    /** A local field goes with its last user. */
    public void release(int id) {
        if (id != NONE && --get(id).users == 0) {
            if (get(id) instanceof GoalField unused) {
                unused.lastUse = ++clock;
                unused.area = 0;
            } else {
                drop(id);
            }
        }
    }

    /** Grows a goal field that is in use to cover the area, if there is memory for that. Returns the work done. */
    public int settleArea(int id, double area, int budget) {
        CostField field = get(id).field();
        return grow(ofGoal(id), () -> field.settleArea(area, SLICE), budget);
    }

    /** The same until a node is settled, or all that costs less than the limit is. */
    public int settleWithin(int id, int node, double limit, int budget) {
        CostField field = get(id).field();
        return grow(ofGoal(id), () -> field.settleWithin(node, limit, SLICE), budget);
    }

    /**
     * Has local fields grow back what repairs took from them, each in its turn, until about that much work is done.
     * Returns the work done.
     */
    public int mend(int budget) {
        int work = 0;
        for (int left = entries.size(); left > 0 && work < budget; left--) {
            lastMended = (lastMended + 1) % entries.size();
            if (entries.get(lastMended) instanceof LocalField entry && entry.isBeingMended()) {
                work += 1 + entry.field().moveTo(entry.progressBefore);
            }
        }
        return work;
    }

    public boolean isAnyBeingMended() {
        for (int id = 0; id < entries.size(); id++) {
            if (isLocal(id) && local(id).isBeingMended()) {
                return true;
            }
        }
        return false;
    }

    /** Has the goal fields cover their areas, with about that much work. Returns the work done. */
    public int growGoalFields(int budget) {
        int work = 0;
        for (int id = 0; id < entries.size() && work < budget; id++) {
            if (entries.get(id) instanceof GoalField entry
                    && entry.area > 0
                    && !entry.field().covers(entry.area)) {
                work += settleArea(id, entry.area, budget - work);
            }
        }
        return work;
    }

    /** Whether the terrain or the blockers have changed since any local field of theirs was planned. */
    public boolean isAnyOutdated() {
        for (int id = 0; id < entries.size(); id++) {
            if (isLocal(id) && local(id).outdated) {
                return true;
            }
        }
        return false;
    }

    /** Adds the ids of all local fields, or only those that are outdated. */
    public void listLocal(IntList ids, boolean onlyOutdated) {
        for (int id = 0; id < entries.size(); id++) {
            if (isLocal(id) && (local(id).outdated || !onlyOutdated)) {
                ids.add(id);
            }
        }
    }

    /** Whether that is the id of a local field. */
    public boolean isLocal(int id) {
        return id >= 0 && id < entries.size() && entries.get(id) instanceof LocalField;
    }

    public void drawThoseInUse(DebugDraw draw) {
        FlowSampler sampler = new FlowSampler();
        for (CachedField entry : entries) {
            if (entry instanceof LocalField local) {
                local.draw(sampler, draw);
            }
        }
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

    /**
     * Drops fields that nobody uses, oldest first, until so many more bytes are within the budget. Says whether they
     * are.
     */
    boolean makeRoom(long more) {
        while (bytes + more > budgetBytes) {
            int oldest = NONE;
            for (int id = 0; id < entries.size(); id++) {
                if (entries.get(id) instanceof GoalField entry
                        && entry.users == 0
                        && (oldest == NONE || entry.lastUse < ofGoal(oldest).lastUse)) {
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

    long bytes() {
        return bytes;
    }

    void replan(LocalField entry, int[] regions, FieldWindow window) {
        bytes -= entry.bytes();
        entry.regions = regions;
        entry.outdated = false;
        if (!window.bounds().equals(entry.field().window().bounds())) {
            entry.tiles = FieldWindow.tilesIn(window.bounds(), entry.flow.grid());
        }
        entry.setWindow(window);
        bytes += entry.bytes();
    }

    void repair(NavGrid grid, List<Rect> changes) {
        for (CachedField entry : entries) {
            if (entry != null && entry.flow.grid().equals(grid)) {
                bytes -= entry.bytes();
                entry.repair(changes);
                bytes += entry.bytes();
            }
        }
    }

    void clear() {
        entries.clear();
        goalFields.clear();
        localFields.clear();
        freeIds.clear();
        bytes = 0;
        clock = 0;
        lastMended = 0;
    }

    void save(StateWriter out, NavWorld nav) {
        out.putLong(clock);
        out.putInt(lastMended);
        out.putInt(freeIds.size());
        out.putInts(freeIds.backing(), freeIds.size());
        out.putInt(entries.size());
        for (CachedField entry : entries) {
            out.putBoolean(entry != null);
            if (entry != null) {
                nav.saveKey(entry.flow.grid(), out);
                entry.flow.goal().save(out);
                out.putBoolean(entry instanceof LocalField);
                out.putInt(entry.users);
                entry.save(out);
            }
        }
    }

    /** An entry of the same id and goal keeps what it can. */
    void restore(StateReader in, NavWorld nav, boolean checked) {
        List<@Nullable CachedField> present = new ArrayList<>(entries);
        clear();
        clock = in.getLong();
        lastMended = Require.between("the last field that was mended", in.getInt(), 0, Integer.MAX_VALUE - 1);
        freeIds.replaceWith(in.getInts());
        for (int id = 0, count = in.getCount(1); id < count; id++) {
            entries.add(null);
            if (in.getBoolean()) {
                NavGrid grid = nav.readKey(in);
                CachedField.Flow flow = new CachedField.Flow(grid, GoalNodes.read(in, grid));
                boolean isLocal = in.getBoolean();
                CachedField entry = id < present.size() ? present.get(id) : null;
                if (entry == null || (entry instanceof LocalField) != isLocal || !entry.flow.equals(flow)) {
                    entry = isLocal ? new LocalField(flow, pool) : new GoalField(flow, pool);
                }
                Resume.require(isLocal || !goalFields.containsKey(flow), "a field is listed twice");
                entry.users = in.getInt();
                entry.restore(in);
                put(id, entry);
                Resume.require(!checked || bytes <= budgetBytes, "the fields take more than their memory");
            }
        }
    }

    private CachedField get(int id) {
        return Objects.requireNonNull(entries.get(id));
    }

    private int add(CachedField entry) {
        if (freeIds.isEmpty()) {
            freeIds.add(entries.size());
            entries.add(null);
        }
        int id = freeIds.removeLast();
        put(id, entry);
        return id;
    }

    private void put(int id, CachedField entry) {
        entries.set(id, entry);
        bytes += entry.bytes();
        if (entry instanceof LocalField) {
            IntList ids = localFields.computeIfAbsent(entry.flow, flow -> new IntList());
            ids.add(id);
            ids.sort();
        } else {
            goalFields.put(entry.flow, id);
        }
    }

    /** Takes slices until one does no work. It takes back one for which there is no memory, and asks for no more. */
    private int grow(GoalField entry, IntSupplier slice, int budget) {
        int work = 0;
        for (int done = 1; done > 0 && work < budget; work += done) {
            int progress = entry.field().progress();
            long before = entry.bytes();
            done = slice.getAsInt();
            if (!makeRoom(entry.bytes() - before)) {
                entry.field().moveTo(progress);
                entry.area = 0;
                return work + done;
            }
            bytes += entry.bytes() - before;
        }
        return work;
    }

    private void drop(int id) {
        CachedField entry = get(id);
        bytes -= entry.bytes();
        entry.field().moveTo(0);
        if (entry instanceof LocalField) {
            localFields.computeIfPresent(entry.flow, (flow, ids) -> {
                ids.remove(id);
                return ids.isEmpty() ? null : ids;
            });
        } else {
            goalFields.remove(entry.flow);
        }
        entries.set(id, null);
        freeIds.add(id);
    }
}
