package dev.drover.body.internal;

import dev.drover.body.AgentId;
import dev.drover.internal.IntList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** What happened to whom in one step. */
public final class EventLog {
    public static final int ARRIVED = 0;
    public static final int UNREACHABLE = 1;
    public static final int BLOCKED = 2;
    public static final int RESUMED = 3;
    public static final int DISPLACED = 4;
    public static final int HIDDEN = 5;
    public static final int CORNERED = 6;
    public static final int HIT = 7;
    public static final int JUMPED = 8;
    public static final int LANDED = 9;
    public static final int SURFACE_CHANGED = 10;
    public static final int END_REACHED = 11;
    public static final int SWITCHED = 12;
    public static final int IN_RANGE = 13;
    public static final int TARGET_LOST = 14;
    public static final int WAYPOINT_PASSED = 15;
    public static final int LINK_ENTERED = 16;
    public static final int LINK_LEFT = 17;
    public static final int RECOVERED = 18;
    public static final int FIRED = 19;
    public static final int DODGED = 20;

    private final List<AgentId> agents = new ArrayList<>();
    private final IntList types = new IntList();

    /** The agent's index and the order of arrival, packed for sorting. */
    private long[] order = new long[16];

    public void add(AgentId id, int type) {
        if (size() == order.length) {
            order = Arrays.copyOf(order, 2 * order.length);
        }
        order[size()] = (long) id.index() << 32 | size();
        agents.add(id);
        types.add(type);
    }

    public void clear() {
        agents.clear();
        types.clear();
    }

    /** Drops the events that were added since there were that many, which must be since the last sort. */
    public void truncate(int size) {
        agents.subList(size, agents.size()).clear();
        types.truncate(size);
    }

    /** By id, and for one agent in the order in which they happened. */
    public void sort() {
        Arrays.sort(order, 0, size());
    }

    public int size() {
        return types.size();
    }

    public AgentId agent(int position) {
        return agents.get((int) order[position]);
    }

    public int type(int position) {
        return types.get((int) order[position]);
    }
}
