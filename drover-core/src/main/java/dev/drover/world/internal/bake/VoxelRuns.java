package dev.drover.world.internal.bake;

import dev.drover.internal.IntList;
import dev.drover.internal.Numbers;
import dev.drover.world.Voxels;

/** Turns the voxels of a column into spans. The voxels outside its layers stay as they were. */
public record VoxelRuns(Voxels voxels, int firstLayer, int lastLayer, double size)
        implements BakedGeometry.ColumnChange {
    @Override
    public void apply(int x, int y, SpanTile before, SpanTile.Builder out) {
        int column = SpanTile.columnOf(x, y);
        IntList runs = new IntList();
        for (int span = before.first(column); span < before.end(column); span++) {
            extend(runs, layerAt(before.bottom(span)), Math.min(firstLayer, layerAt(before.top(span))));
        }
        for (int layer = firstLayer; layer <= lastLayer; layer++) {
            extend(runs, layer, voxels.isSolid(x, y, layer) ? layer + 1 : layer);
        }
        for (int span = before.first(column); span < before.end(column); span++) {
            extend(runs, Math.max(lastLayer + 1, layerAt(before.bottom(span))), layerAt(before.top(span)));
        }
        for (int at = 0; at < runs.size(); at += 2) {
            out.add(runs.get(at) * size, runs.get(at + 1) * size);
        }
    }

    /** Adds the layers from one up to another, if there are any, to a list of the starts and ends of runs. */
    private static void extend(IntList runs, int from, int to) {
        if (from >= to) {
            return;
        } else if (!runs.isEmpty() && runs.get(runs.size() - 1) == from) {
            runs.removeLast();
        } else {
            runs.add(from);
        }
        runs.add(to);
    }

    private int layerAt(double height) {
        return Numbers.floor(height / size + 0.5);
    }
}
