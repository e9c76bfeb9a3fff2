package dev.drover.crowd.internal.data;

import dev.drover.debug.DebugDraw;
import dev.drover.debug.Ink;
import dev.drover.geometry.Rect;
import dev.drover.internal.IntList;
import dev.drover.nav.Destination;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.state.internal.Resume;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The destinations in use. Bodies that are sent to equal ones form one group, however they were ordered. */
public final class GoalGroups {
    private final List<@Nullable GoalGroup> byId = new ArrayList<>();
    private final Map<Destination, Integer> ids = new HashMap<>();
    private final IntList freeIds = new IntList();

    public GoalGroup get(int id) {
        return Objects.requireNonNull(byId.get(id));
    }

    /** A number above every id. */
    public int idLimit() {
        return byId.size();
    }

    public boolean haveAnyShrunk() {
        for (int id = 0; id < byId.size(); id++) {
            GoalGroup goal = byId.get(id);
            if (goal != null && goal.hasShrunk) {
                return true;
            }
        }
        return false;
    }

    public void forgetShrinking() {
        for (int id = 0; id < byId.size(); id++) {
            GoalGroup goal = byId.get(id);
            if (goal != null) {
                goal.hasShrunk = false;
            }
        }
    }

    /** Whether a body that was given that goal, and heads for that group's, has company. */
    public boolean isShared(int given, GoalGroup resolved) {
        return resolved.members > 1 || get(given).references > (get(given).equals(resolved) ? 2 : 1);
    }

    public int acquire(Destination destination) {
        Integer id = ids.get(destination);
        if (id == null) {
            if (freeIds.isEmpty()) {
                freeIds.add(byId.size());
                byId.add(null);
            }
            id = freeIds.removeLast();
            byId.set(id, new GoalGroup(destination));
            ids.put(destination, id);
        }
        get(id).references++;
        return id;
    }

    public void release(int id) {
        if (id != BodyTable.NONE && --get(id).references == 0) {
            ids.remove(get(id).destination);
            byId.set(id, null);
            freeIds.add(id);
        }
    }

    public void draw(DebugDraw draw, double markSize) {
        for (GoalGroup goal : byId) {
            if (goal != null && goal.arrivedArea < 0.999 * goal.footprintArea && goal.members > 0) {
                Rect area = goal.destination.bounds();
                double z = goal.destination.z().orElse(0);
                if (goal.destination.isPoint()) {
                    draw.circle(Ink.GOAL, area.x0(), area.y0(), z, markSize);
                } else if (!goal.destination.isCells() || !goal.crowded) {
                    draw.polygon(
                            Ink.GOAL,
                            new double[] {
                                area.x0(), area.y0(), area.x1(), area.y0(), area.x1(), area.y1(), area.x0(), area.y1()
                            },
                            z);
                }
            }
        }
    }

    public void save(StateWriter out) {
        out.putInts(freeIds.toArray());
        out.putInt(byId.size());
        for (GoalGroup goal : byId) {
            out.putBoolean(goal != null);
            if (goal != null) {
                goal.destination.save(out);
                out.putInt(goal.references);
                out.putInt(goal.members);
                out.putBoolean(goal.crowded);
                out.putBoolean(goal.hasShrunk);
                out.putDouble(goal.footprintArea);
                out.putDouble(goal.arrivedArea);
            }
        }
    }

    public void restore(StateReader in) {
        clear();
        freeIds.replaceWith(in.getInts());
        for (int id = 0, count = in.getCount(1); id < count; id++) {
            GoalGroup goal = in.getBoolean() ? new GoalGroup(Destination.read(in)) : null;
            byId.add(goal);
            if (goal != null) {
                goal.references = in.getInt();
                goal.members = in.getInt();
                goal.crowded = in.getBoolean();
                goal.hasShrunk = in.getBoolean();
                goal.footprintArea = in.getDouble();
                goal.arrivedArea = in.getDouble();
                ids.put(goal.destination, id);
            }
        }
    }

    public void clear() {
        byId.clear();
        ids.clear();
        freeIds.clear();
    }

    /** Throws unless its tallies are those of the other, whose ids may differ. */
    public void requireSameAs(GoalGroups counted, double slack) {
        Resume.requireFreeIds(freeIds, byId);
        Resume.require(
                ids.size() == byId.size() - freeIds.size() && ids.size() == counted.ids.size(),
                "a goal is listed twice or is not in use");
        for (GoalGroup goal : byId) {
            if (goal != null) {
                GoalGroup real = counted.get(Objects.requireNonNull(counted.ids.get(goal.destination)));
                double rounding = slack + 1e-6 * real.footprintArea;
                Resume.require(
                        goal.references == real.references
                                && goal.members == real.members
                                && Math.abs(goal.footprintArea - real.footprintArea) <= rounding
                                && Math.abs(goal.arrivedArea - real.arrivedArea) <= rounding,
                        "a goal has other bodies than it says");
            }
        }
    }
}
