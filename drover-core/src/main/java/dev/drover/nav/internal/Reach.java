package dev.drover.nav.internal;

import dev.drover.internal.IntList;

/** Everywhere that a body can get to from one node, on foot and by links. */
final class Reach implements NodeTest {
    private final Regions regions;

    /** A node of each connected region that it gets to. */
    private final IntList entered = new IntList();

    Reach(Regions regions, Hops hops, int from) {
        this.regions = regions;
        entered.add(from);
        for (int region = 0; region < entered.size(); region++) {
            for (int index = 0; index < hops.size(); index++) {
                Hop hop = hops.get(index);
                if (regions.connected(entered.get(region), hop.entrance()) && !holds(hop.exit())) {
                    entered.add(hop.exit());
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
