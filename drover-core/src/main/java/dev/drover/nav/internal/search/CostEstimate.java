package dev.drover.nav.internal.search;

import dev.drover.nav.internal.grid.CellRect;
import dev.drover.nav.internal.grid.GoalNodes;
import dev.drover.nav.internal.grid.LinkEdge;
import dev.drover.nav.internal.grid.NavGrid;
import dev.drover.nav.internal.grid.NavProfile;
import dev.drover.nav.internal.grid.NodeIds;
import dev.drover.nav.internal.grid.Sector;
import java.util.List;

/**
 * What a {@link PortalSearch} expects the way from its start to a node to cost. Near the start it is never too high.
 * Further off it is raised as the search drags on, which bounds the work on open maps and costs a few percent of the
 * far part of the way.
 */
final class CostEstimate {
    /** In cells. */
    private static final double NEAR = 128;

    /** Beyond that, each cell is expected to cost this much more for each step of haste, up to so many steps. */
    private static final double HASTE = 0.06;

    private static final int MOST_HASTE = 4;

    /** Haste rises by a step after so many expansions, and again each time that they double. */
    private static final int PATIENCE = 1024;

    /** In cells: from this distance on, a search starts with a step of haste. */
    private static final double FAR = 768;

    private final List<LinkEdge> shortcuts;
    private final CellRect goal;

    /** In the integers of a field. */
    private final double perCell;

    /** In cells: what all the shortcuts together can save. */
    private final double mostSaved;

    private CellRect start;

    /** In cells: the least that it takes to get from the start over any shortcut. */
    private double overShortcut;

    private int expansions;
    private double farWeight = 1;

    CostEstimate(NavGrid grid, GoalNodes goalNodes) {
        shortcuts = grid.linkEdges().shortcuts();
        goal = goalNodes.bounds();
        start = goal;
        perCell = Math.floor(grid.terrain().cheapestCost() * NavProfile.UNIT_COST);
        double saved = 0;
        for (LinkEdge edge : shortcuts) {
            saved += NodeIds.distance(edge.entrance(), edge.exit()) - (double) edge.cost() / NavProfile.UNIT_COST;
        }
        mostSaved = saved;
    }

    CellRect start() {
        return start;
    }

    void startAt(CellRect nodes) {
        start = nodes;
        overShortcut = Double.POSITIVE_INFINITY;
        for (LinkEdge edge : shortcuts) {
            overShortcut = Math.min(
                    overShortcut, distance(start, edge.entrance()) + (double) edge.cost() / NavProfile.UNIT_COST);
        }
        expansions = 0;
        boolean far = distance(goal, NodeIds.of(start.x0(), start.y0())) > FAR;
        farWeight = Math.max(farWeight, far ? 1 + HASTE : 1);
    }

    /** Counts one more expansion, and says whether that changes the estimates. */
    boolean countExpansion() {
        boolean hurries = ++expansions >= PATIENCE
                && Integer.bitCount(expansions) == 1
                && farWeight < 1 + (MOST_HASTE - 0.5) * HASTE;
        farWeight += hurries ? HASTE : 0;
        return hurries;
    }

    /** In cells: how far the sector of this node is from the nearest end of a shortcut. */
    double fromShortcut(int node) {
        double least = Double.POSITIVE_INFINITY;
        for (int index = 0; index < shortcuts.size(); index++) {
            least = Math.min(least, distance(Sector.around(node), shortcuts.get(index).exit()));
        }
        return least;
    }

    /** The second argument is what {@link #fromShortcut} gives for the node. */
    double to(int node, double fromShortcut) {
        double straight = distance(start, node);
        double cells = Math.max(straight - mostSaved, Math.min(straight, overShortcut + fromShortcut));
        return perCell * (cells <= NEAR ? cells : NEAR + farWeight * (cells - NEAR));
    }

    private static double distance(CellRect nodes, int node) {
        return NodeIds.distance(nodes.nearestTo(node), node);
    }
}
