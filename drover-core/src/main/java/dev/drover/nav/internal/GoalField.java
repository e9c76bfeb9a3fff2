package dev.drover.nav.internal;

import dev.drover.geometry.Rect;
import dev.drover.nav.internal.field.CostField;
import dev.drover.nav.internal.field.FieldWindow;
import dev.drover.nav.internal.field.TilePool;
import dev.drover.nav.internal.grid.NavGrid;
import dev.drover.nav.internal.walls.CellRect;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.state.internal.Resume;
import java.util.List;

/**
 * A field that grows from its goal. It tells a group how far out it must gather, and answers the many who ask how far
 * one place is. It stays without users until its memory is needed.
 */
public final class GoalField extends CachedField {
    /** In cells: how far it reaches from its goal. */
    private static final int REACH = 512;

    /** The ground that it should cover, in square world units. */
    double area;

    long lastUse;

    private final CostField field;

    GoalField(Flow flow, TilePool pool) {
        super(flow);
        CellRect bounds = flow.goal().bounds().grown(REACH).within(flow.grid().allNodes());
        field = new CostField(flow.grid(), flow.goal(), FieldWindow.of(bounds), pool);
    }

    @Override
    public CostField field() {
        return field;
    }

    /** In world units: up to which cost it is right on ordinary ground, though it has bounds. */
    double exactCost() {
        NavGrid grid = flow.grid();
        if (field.window().bounds().equals(grid.allNodes())) {
            return Double.POSITIVE_INFINITY;
        }
        return grid.linkEdges().shortcuts().isEmpty() ? REACH * grid.cellSize() : 0;
    }

    /** Its own tables count as one more tile. */
    @Override
    long bytes() {
        return field.bytes() + TilePool.VALUE_BYTES;
    }

    @Override
    void repair(List<Rect> changes) {
        field.repair(changes);
    }

    @Override
    void save(StateWriter out) {
        out.putInt(field.progress());
        out.putDouble(area);
        out.putLong(lastUse);
    }

    @Override
    void restore(StateReader in) {
        CellRect goal = flow.goal().bounds();
        Resume.require(goal.width() <= 1 && goal.height() <= 1, "a goal field leads to more than a point");
        restoreProgress(in);
        area = Resume.span(in);
        lastUse = in.getLong();
        Resume.require(users > 0 || area == 0, "a field that nobody uses is growing");
    }
}
