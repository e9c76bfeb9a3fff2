package dev.drover.sim.internal.influence;

import dev.drover.internal.Elementary;
import dev.drover.internal.Require;
import dev.drover.state.internal.RecordWriter;
import dev.drover.state.internal.SavedRecord;
import java.util.Arrays;

/** The values of a square of cells. With heights, each cell has a value for each of its floors. */
final class InfluenceTile {
    static final int SHIFT = 4;
    static final int SIDE = 1 << SHIFT;
    static final int CELLS = SIDE * SIDE;

    /** One level of all the cells, then the next. */
    float[] values = new float[CELLS];

    /** The floor that each value is for, or NaN for none. It is empty in a layer that is as seen from above. */
    float[] heights = {};

    /** By the simulation's clock: the time up to which the values have faded. */
    double fadedAt;

    static int cell(int column, int row) {
        return (row & (SIDE - 1)) * SIDE + (column & (SIDE - 1));
    }

    /** The value on the cell's floor that is nearest to z, or NaN if none is within the tolerance. */
    double valueAt(int cell, double z, double tolerance) {
        if (heights.length == 0) {
            return values[cell];
        }
        double value = Double.NaN;
        double nearest = tolerance;
        for (int at = cell; at < heights.length; at += CELLS) {
            if (Math.abs(heights[at] - z) <= nearest) {
                nearest = Math.abs(heights[at] - z);
                value = values[at];
            }
        }
        return value;
    }

    /** Takes all the cell's floors away, and makes room for that many. */
    void clearFloors(int cell, int floors) {
        int known = heights.length;
        if (known < Math.max(1, floors) * CELLS) {
            heights = Arrays.copyOf(heights, Math.max(1, floors) * CELLS);
            values = Arrays.copyOf(values, heights.length);
            Arrays.fill(heights, known, heights.length, Float.NaN);
        }
        for (int at = cell; at < heights.length; at += CELLS) {
            heights[at] = Float.NaN;
            values[at] = 0;
        }
    }

    void setFloor(int cell, int level, double z, double value) {
        heights[level * CELLS + cell] = (float) z;
        values[level * CELLS + cell] = (float) value;
    }

    /** Lets the values halve so often, and returns whether any is still worth keeping. */
    boolean fade(double halvings, double negligible) {
        float factor = (float) Elementary.exp2(-halvings);
        boolean isKept = false;
        for (int cell = 0; cell < CELLS; cell++) {
            values[cell] *= factor;
            isKept |= Math.abs(values[cell]) > negligible;
        }
        return isKept;
    }

    void save(RecordWriter record) {
        record.integer("levels", heights.length / CELLS)
                .number("fadedAt", fadedAt)
                .column("values", values, values.length)
                .column("heights", heights, heights.length);
    }

    static InfluenceTile read(SavedRecord saved, boolean hasFloors) {
        InfluenceTile tile = new InfluenceTile();
        tile.heights = new float[CELLS * saved.integer("levels", hasFloors ? 1 : 0, hasFloors ? Byte.MAX_VALUE : 0)];
        tile.values = new float[Math.max(CELLS, tile.heights.length)];
        tile.fadedAt = saved.duration("fadedAt");
        saved.column("values", tile.values, tile.values.length);
        saved.column("heights", tile.heights, tile.heights.length);
        for (float value : tile.values) {
            Require.between("an influence", value, -InfluenceGrid.LARGEST, InfluenceGrid.LARGEST);
        }
        return tile;
    }
}
