package dev.drover.nav.internal.search;

import dev.drover.nav.internal.grid.GoalNodes;
import dev.drover.nav.internal.grid.LinkEdge;
import dev.drover.nav.internal.grid.LinkEdges;
import dev.drover.nav.internal.grid.NavGrid;
import dev.drover.nav.internal.grid.Sector;
import dev.drover.nav.internal.walls.CellRect;
import dev.drover.nav.internal.walls.NavProfile;
import dev.drover.nav.internal.walls.NodeIds;
import java.util.List;

/**
 * What a {@link PortalSearch} expects the way from its start to a node to cost. Near the start it is never too high.
 * Further off it is raised as the search drags on, which bounds the work on open maps and costs a few percent of the
 * far part of the way.
 */
final class CostEstimate {
    /** In cells. */
    private static final double NEAR = 64;

    /** Beyond that, each cell is expected to cost this much more for each step of haste, up to so many steps. */
    private static final double HASTE = 0.06;

    private static final int MOST_HASTE = 5;

    /** Haste rises by a step after so many expansions, and again each time that they double. */
    private static final int PATIENCE = 256;

    /** A search starts with a step of haste for each so many cells between its ends, up to the second figure. */
    private static final double FAR = 320;

    private static final int FIRST_HASTE = 3;

    private final List<LinkEdge> shortcuts;
    private final CellRect goal;

    /** In the integers of a field. */
    private final double perCell;

    /** In cells: what all the shortcuts together can save. */
    private final double mostSaved;

    private final double near;
    private CellRect start;

    /** In cells: the least that it takes to get from the start over any shortcut. */
    private double overShortcut;

    private int expansions;
    private int haste;

    /** In a hurry it starts with the most haste, and counts nothing as near. */
    CostEstimate(NavGrid grid, GoalNodes goalNodes, LinkEdges links, boolean hurry) {
        haste = hurry ? MOST_HASTE : 0;
        near = hurry ? 0 : NEAR;
        shortcuts = links.shortcuts();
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
        haste = Math.max(haste, Math.min(FIRST_HASTE, (int)
                (distance(goal, NodeIds.of(start.x0(), start.y0())) / FAR)));
    }

    /** Counts one more expansion, and says whether that changes the estimates. */
    boolean countExpansion() {
        boolean hurries = ++expansions >= PATIENCE && Integer.bitCount(expansions) == 1 && haste < MOST_HASTE;
        haste += hurries ? 1 : 0;
        return hurries;
    }

    /** In cells: how far the sector of this node is from the nearest end of a shortcut. */
    double fromShortcut(int node) {
        double least = Double.POSITIVE_INFINITY;
        for (int index = 0; index < shortcuts.size(); index++) {
            least = Math.min(
                    least, distance(Sector.around(node), shortcuts.get(index).exit()));
        }
        return least;
    }

    /** The second argument is what {@link #fromShortcut} gives for the node. */
    double to(int node, double fromShortcut) {
        double straight = distance(start, node);
        double cells = Math.max(straight - mostSaved, Math.min(straight, overShortcut + fromShortcut));
        return perCell * (cells + haste * HASTE * Math.max(0, cells - near));
    }

    private static double distance(CellRect nodes, int node) {
        return NodeIds.distance(nodes.nearestTo(node), node);
    }
}
