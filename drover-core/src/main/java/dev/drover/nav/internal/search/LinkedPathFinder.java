package dev.drover.nav.internal.search;

import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.nav.Destination;
import dev.drover.nav.internal.field.CostField;
import dev.drover.nav.internal.field.TilePool;
import dev.drover.nav.internal.grid.GoalNodes;
import dev.drover.nav.internal.grid.LinkEdge;
import dev.drover.nav.internal.grid.NavGrid;
import dev.drover.nav.internal.grid.NodeIds;
import dev.drover.nav.internal.grid.NodeTile;
import dev.drover.nav.internal.grid.ResolvedGoal;
import dev.drover.world.Link;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Finds one body's way where there may be links: a field tells which to take, and a {@link PathFinder} the legs between
 * them.
 */
public final class LinkedPathFinder {

    private final PathFinder finder = new PathFinder();
    private final TilePool pool = new TilePool();
    private int work;

    /** Of the last way, in nodes of a cost field. */
    public int work() {
        return work;
    }

    public FoundPath find(NavGrid grid, Vec3 from, Destination to) {
        List<Vec3> points = new ArrayList<>(List.of(from));
        Map<Integer, Link> links = new HashMap<>();
        int start = grid.locate(from.x(), from.y(), from.z());
        work = 1;
        if (start == NodeIds.NONE) {
            return new FoundPath(Path.of(points), 0, 0, false);
        }
        ResolvedGoal resolved = grid.resolve(start, to);
        double gridCost = 0;
        double length = 0;
        for (LinkEdge edge : linksOnTheWay(grid, start, resolved.destination())) {
            length += grid.toWorld(edge.cost()) + walk(grid, points, grid.position(edge.entrance()));
            gridCost += grid.toWorld(edge.cost()) + finder.gridCost() * grid.cellSize();
            links.put(points.size() - 1, edge.link());
            Vec2 exit = grid.position(edge.exit());
            points.add(new Vec3(exit.x(), exit.y(), grid.heightAt(exit.x(), exit.y(), from.z())));
        }
        length += walk(grid, points, resolved.point());
        return new FoundPath(
                Path.of(points, links), length, gridCost + finder.gridCost() * grid.cellSize(), resolved.reachable());
    }

    /** Goes on from the last point, and returns the length added. */
    private double walk(NavGrid grid, List<Vec3> points, Vec2 to) {
        Vec3 from = points.get(points.size() - 1);
        Path leg = finder.find(grid, from, to, Integer.MAX_VALUE, false);
        work += finder.work();
        for (int index = 0; index < leg.size(); index++) {
            points.add(leg.point(index));
        }
        return leg.lengthFrom(0, from.x(), from.y());
    }

    private List<LinkEdge> linksOnTheWay(NavGrid grid, int start, Destination place) {
        List<LinkEdge> edges = new ArrayList<>();
        if (grid.linkEdges().isEmpty()) {
            return edges;
        }
        CostField field = new CostField(grid, GoalNodes.of(grid, place), pool);
        work += field.settleAround(start, Integer.MAX_VALUE);
        for (int node = start; field.isSettled(node) && field.value(node) > 0; ) {
            LinkEdge edge = field.linkFrom(node);
            node = edge == null ? lowestBeside(field, node) : edge.exit();
            if (edge != null) {
                edges.add(edge);
            }
        }
        field.moveTo(0);
        return edges;
    }

    private static int lowestBeside(CostField field, int node) {
        int[] sides = {NodeTile.EAST, NodeTile.WEST, NodeTile.NORTH, NodeTile.SOUTH};
        int[] steps = {1, -1, NodeIds.ROW, -NodeIds.ROW};
        int lowest = node;
        for (int side = 0; side < sides.length; side++) {
            if ((field.grid().flags(node) & sides[side]) != 0
                    && field.value(node + steps[side]) < field.value(lowest)) {
                lowest = node + steps[side];
            }
        }
        return lowest;
    }
}
