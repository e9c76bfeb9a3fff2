package dev.drover.nav.internal;

import dev.drover.geometry.Rect;
import dev.drover.internal.Require;
import dev.drover.nav.internal.field.CostField;
import dev.drover.nav.internal.grid.GoalNodes;
import dev.drover.nav.internal.grid.NavGrid;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import java.util.Collections;
import java.util.List;

/** One entry of a {@link FieldCache}. */
public abstract sealed class CachedField permits GoalField, LocalField {
    /** What the fields of one group have in common. */
    record Flow(NavGrid grid, GoalNodes goal) {}

    final Flow flow;
    int users;

    CachedField(Flow flow) {
        this.flow = flow;
    }

    public abstract CostField field();

    public int users() {
        return users;
    }

    /** What it counts for in the budget. */
    abstract long bytes();

    /** The grid must have forgotten the changes first. */
    abstract void repair(List<Rect> changes);

    /** Writes all but its flow and its users. */
    abstract void save(StateWriter out);

    /** A field that has the same window is wound to where it was, and not built again. */
    abstract void restore(StateReader in);

    final void restoreProgress(StateReader in) {
        field().repair(Collections.emptyList());
        field().moveTo(readProgress(in));
    }

    final int readProgress(StateReader in) {
        return Require.between("a field's progress", in.getInt(), 0, field().mostProgress());
    }
}
