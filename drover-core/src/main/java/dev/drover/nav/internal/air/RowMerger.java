package dev.drover.nav.internal.air;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Joins small boxes into large ones. It takes them row by row, and those of a row by ascending x. */
final class RowMerger {
    /** A box of one row, without its y. */
    private record Run(double x0, double x1, double z0, double z1, double cost) {
        boolean goesOnAs(double x, double bottom, double top, double itsCost) {
            return x1 == x && z0 == bottom && z1 == top && cost == itsCost;
        }
    }

    private final List<Obstacle> merged = new ArrayList<>();
    private final List<Run> row = new ArrayList<>();

    /** The runs of the last row, each with the y at which it began. */
    private Map<Run, Double> open = new LinkedHashMap<>();

    /** Adds a box to the present row. */
    void add(double x0, double x1, double z0, double z1, double cost) {
        // The runs that end at x0 or later are the last in the list, since one that grows moves to its end.
        for (int index = row.size() - 1; index >= 0 && row.get(index).x1() >= x0; index--) {
            if (row.get(index).goesOnAs(x0, z0, z1, cost)) {
                row.add(new Run(row.remove(index).x0(), x1, z0, z1, cost));
                return;
            }
        }
        row.add(new Run(x0, x1, z0, z1, cost));
    }

    /** Ends the present row, which starts at that y. The last row must end there. */
    void endRow(double y) {
        Map<Run, Double> goingOn = new LinkedHashMap<>();
        for (Run run : row) {
            Double began = open.remove(run);
            goingOn.putIfAbsent(run, began != null ? began : y);
        }
        open.forEach((run, began) ->
                merged.add(new Obstacle(new Bounds(run.x0(), began, run.z0(), run.x1(), y, run.z1()), run.cost())));
        open = goingOn;
        row.clear();
    }

    /** The boxes, given the y at which the last row ends. */
    List<Obstacle> finish(double y) {
        endRow(y);
        return merged;
    }
}
