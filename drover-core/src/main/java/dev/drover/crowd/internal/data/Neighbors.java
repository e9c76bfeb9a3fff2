package dev.drover.crowd.internal.data;

import dev.drover.internal.IntList;

/**
 * Finds the awake bodies round a place. It holds from the sort of a tick until a body is added or removed. One for each
 * thread.
 */
public final class Neighbors {
    /** A body is in another's way if the cosine between that one's route and the line to it is above this. */
    private static final double IN_THE_WAY = 0.2;

    private final CrowdData data;
    private final BodyTable bodies;
    private final IntList found = new IntList();

    public Neighbors(CrowdData data) {
        this.data = data;
        bodies = data.bodies;
    }

    /**
     * The rows of the others that the body would meet if it stood at (x, y, z) and were larger by the gap. The list is
     * used again by the next call.
     */
    public IntList around(int row, double x, double y, double z, double gap) {
        SortedGrid grid = data.bodyGrid;
        BodyParams params = data.paramsAt(row);
        // A body has gone less than its radius or so since it was sorted.
        double reach = params.radius + gap + 2 * data.pace.largestRadius();
        boolean hasStoreys = data.terrain.mayHaveStoreys();
        found.clear();
        int lastRow = Math.min(grid.lastRow, grid.row(y + reach));
        for (int gridRow = Math.max(grid.firstRow, grid.row(y - reach)); gridRow <= lastRow; gridRow++) {
            int lastKey = SortedGrid.key(gridRow, grid.column(x + reach));
            for (int other = grid.seek(gridRow, grid.column(x - reach)); grid.keys[other] <= lastKey; other++) {
                BodyParams theirs = data.paramsAt(other);
                double dx = bodies.x[other] - x;
                double dy = bodies.y[other] - y;
                double touching = params.radius + gap + theirs.radius;
                int meets = hasStoreys ? params.meetsAsBit(theirs, (float) (bodies.z[other] - z)) : 1;
                if (dx * dx + dy * dy < meets * touching * touching
                        && other != row
                        && (params.layers & theirs.layers) != 0) {
                    found.add(other);
                }
            }
        }
        return found;
    }

    /** The same where the body is. */
    public IntList around(int row, double gap) {
        return around(row, bodies.x[row], bodies.y[row], bodies.z[row], gap);
    }

    /** Those that the body touches, or nearly. */
    public IntList touching(int row) {
        return around(row, 0.5 * data.paramsAt(row).radius);
    }

    /** The one within that gap that is most squarely in the body's way, or {@link BodyTable#NONE}. */
    public int inTheWay(int row, double gap) {
        return mostInTheWay(row, around(row, gap));
    }

    /** The one among them that is most squarely in the body's way, or {@link BodyTable#NONE}. */
    public int mostInTheWay(int row, IntList among) {
        int ahead = BodyTable.NONE;
        double best = IN_THE_WAY;
        for (int index = 0; index < among.size(); index++) {
            double cosine = bodies.headsInto(row, among.get(index));
            if (cosine > best) {
                best = cosine;
                ahead = among.get(index);
            }
        }
        return ahead;
    }
}
