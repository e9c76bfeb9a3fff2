package dev.drover.nav.internal;

import dev.drover.geometry.MutableVec2;
import dev.drover.nav.Destination;
import dev.drover.nav.internal.field.TilePool;
import dev.drover.nav.internal.grid.LineWalk;
import dev.drover.nav.internal.search.PathFinder;
import dev.drover.nav.internal.search.PathPlanner;
import dev.drover.nav.internal.search.PortalLabels;
import dev.drover.nav.internal.search.WeightedSearch;
import java.util.HashMap;
import java.util.Map;

/** The working memory that all the {@link NavQueries} of one world share. */
final class SearchScratch {
    /** After this many in one step have asked about one goal, a field answers. They are about to share it anyway. */
    private static final int FEW = 3;

    final LineWalk lineWalk = new LineWalk();
    final PathFinder finder = new PathFinder();
    final PathPlanner paths = new PathPlanner(new PortalLabels());
    final WeightedSearch weighted = new WeightedSearch();
    final TilePool tiles = new TilePool();
    final MutableVec2 point = new MutableVec2();

    private final Map<Destination, Integer> timesAsked = new HashMap<>();
    private boolean mayShareFields;

    void allowSharedFields(boolean allowed) {
        mayShareFields = allowed;
        timesAsked.clear();
    }

    boolean mayShareFields() {
        return mayShareFields;
    }

    /** Counts one more question about the goal, and says whether there have been enough to pay for a field. */
    boolean isPopular(Destination goal) {
        return timesAsked.merge(goal, 1, Integer::sum) > FEW;
    }
}
