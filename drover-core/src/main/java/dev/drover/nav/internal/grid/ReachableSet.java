package dev.drover.nav.internal.grid;

import dev.drover.internal.IntList;
import java.util.function.IntPredicate;

/** Everywhere that a body can get to from one node, on foot and by links. */
public final class ReachableSet implements IntPredicate {
    private final Regions regions;

    private final LinkEdges edges;

    /** A node of each connected region that it is known to get to. */
    private final IntList entered = new IntList();

    /** How many of those have had their links followed. Most questions are answered before any has. */
    private int followed;

    public ReachableSet(Regions regions, LinkEdges edges, int from) {
        this.regions = regions;
        this.edges = edges;
        entered.add(from);
    }

    @Override
    public boolean test(int node) {
        for (int region = 0; region < entered.size(); region++) {
            if (regions.connected(entered.get(region), node)) {
                return true;
            } else if (region == followed) {
                followLinks(entered.get(followed++));
            }
        }
        return false;
    }

    private void followLinks(int from) {
        for (int index = 0; index < edges.size(); index++) {
            LinkEdge edge = edges.get(index);
            if (regions.connected(from, edge.entrance()) && !isEntered(edge.exit())) {
                entered.add(edge.exit());
            }
        }
    }

    private boolean isEntered(int node) {
        for (int region = 0; region < entered.size(); region++) {
            if (regions.connected(entered.get(region), node)) {
                return true;
            }
        }
        return false;
    }
}
