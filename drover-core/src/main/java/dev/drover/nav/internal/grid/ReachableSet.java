package dev.drover.nav.internal.grid;

import dev.drover.internal.IntList;

/** Everywhere that a body can get to from one node, on foot and by links. */
public final class ReachableSet implements NodePredicate {
    private final Regions regions;

    /** A node of each connected region that it gets to. */
    private final IntList entered = new IntList();

    public ReachableSet(Regions regions, LinkEdges edges, int from) {
        this.regions = regions;
        entered.add(from);
        for (int region = 0; region < entered.size(); region++) {
            for (int index = 0; index < edges.size(); index++) {
                LinkEdge edge = edges.get(index);
                if (regions.connected(entered.get(region), edge.entrance()) && !holds(edge.exit())) {
                    entered.add(edge.exit());
                }
            }
        }
    }

    @Override
    public boolean holds(int node) {
        for (int region = 0; region < entered.size(); region++) {
            if (regions.connected(entered.get(region), node)) {
                return true;
            }
        }
        return false;
    }
}
