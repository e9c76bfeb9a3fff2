package dev.drover.nav.internal.search;

import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec3;
import dev.drover.internal.IntList;
import dev.drover.internal.Numbers;
import dev.drover.nav.Destination;
import dev.drover.nav.internal.grid.GoalNodes;
import dev.drover.nav.internal.grid.LinkEdge;
import dev.drover.nav.internal.grid.NavGrid;
import dev.drover.nav.internal.grid.ResolvedGoal;
import dev.drover.nav.internal.grid.Sector;
import dev.drover.nav.internal.walls.NodeIds;
import dev.drover.world.Link;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Finds one body's way over any distance: a {@link PortalSearch} tells which links and portals to make for, and a
 * {@link PathFinder} finds the way between them.
 */
public final class PathPlanner {
    /** In cells: about how long a piece of a far way is, and one that is found in a hurry. */
    private static final double PIECE = 96;

    private static final double HURRIED_PIECE = 48;

    /** In cells: a goal this near is first looked for node by node, with at most so much work. */
    private static final double NEAR = 128;

    private static final int NEAR_WORK = 20_000;

    private final PathFinder finder = new PathFinder();
    private final PortalLabels memory;
    private final IntList via = new IntList();
    private int work;

    public PathPlanner(PortalLabels memory) {
        this.memory = memory;
    }

    /** The work done since this was last asked, in nodes of a cost field. */
    public int takeWork() {
        int done = work + memory.sectorCosts.takeWork();
        work = 0;
        return done;
    }

    /**
     * The first piece of the way from a node's position to a goal that can be reached, without the start. It ends at
     * the goal, at a link, or some sectors ahead. In a hurry it may be a few percent longer. It is empty if there is
     * none.
     */
    public Path findFirstPiece(NavGrid grid, Vec3 from, Destination goal, boolean hurry) {
        Vec3 point = grid.standingAt(goal);
        double distance = from.xy().distanceTo(point.xy()) / grid.cellSize();
        if (distance <= NEAR && goal.isPoint() && grid.linkEdges().isEmpty()) {
            Path whole = finder.find(grid, from, point, NEAR_WORK, hurry);
            work += finder.work();
            if (!whole.isEmpty()) {
                return whole;
            }
        }
        return findPieces(grid, from, goal, hurry && distance > 2 * Sector.SIDE, 1);
    }

    /** The same, but it goes on to the goal or to the first link. */
    public Path findWholeWalk(NavGrid grid, Vec3 from, Destination goal) {
        return findPieces(grid, from, goal, false, Integer.MAX_VALUE);
    }

    private Path findPieces(NavGrid grid, Vec3 from, Destination goal, boolean hurry, int most) {
        GoalNodes goalNodes = GoalNodes.of(grid, goal);
        PortalChain chain = search(grid, from, goalNodes, hurry);
        if (chain == null) {
            return Path.EMPTY;
        }
        via.clear();
        chain.walk(hurry ? HURRIED_PIECE : PIECE);
        while (via.size() + 1 < most && !chain.isAtEnd() && chain.linkExit() == NodeIds.NONE) {
            via.add(chain.node());
            chain.walk(PIECE);
        }
        double perCell = (hurry ? PathFinder.HURRIED_WEIGHT : 1) * chain.costPerCell();
        if (chain.isAtEnd()) {
            Vec3 last = goal.isPoint() ? grid.standingAt(goal) : endIn(grid, goal, goalNodes, chain.node());
            return walk(grid, from, last, perCell);
        }
        int end = chain.nodeSeenFrom(grid.locate(from.x(), from.y(), from.z()));
        return walk(grid, from, grid.position(end), perCell).goingOn(grid.toWorld(chain.cost()), chain.linkExit());
    }

    /**
     * The whole way to the point, or to the nearest place to it. Unless it is {@code exact} between links, a far way
     * passes near to some portals, which takes far less work.
     */
    public FoundPath findWhole(NavGrid grid, Vec3 from, Destination to, boolean exact) {
        int start = grid.locate(from.x(), from.y(), from.z());
        work++;
        if (start == NodeIds.NONE) {
            return new FoundPath(Path.of(List.of(from)), 0, 0, false);
        }
        ResolvedGoal goal = grid.resolve(start, to);
        boolean direct = exact || from.xy().distanceTo(goal.point()) <= 2 * NEAR * grid.cellSize();
        PortalChain chain = direct && grid.linkEdges().isEmpty()
                ? null
                : search(grid, from, GoalNodes.of(grid, goal.destination()), false);
        return follow(grid, from, goal, chain, direct ? Double.POSITIVE_INFINITY : PIECE);
    }

    private FoundPath follow(NavGrid grid, Vec3 from, ResolvedGoal goal, @Nullable PortalChain chain, double piece) {
        List<Vec3> points = new ArrayList<>(List.of(from));
        Map<Integer, Link> links = new HashMap<>();
        double gridCost = 0;
        double length = 0;
        double perCell = 0;
        via.clear();
        while (chain != null && !chain.isAtEnd()) {
            chain.walk(piece);
            perCell = piece == PIECE ? chain.costPerCell() : 0;
            LinkEdge edge = grid.linkEdges().between(chain.node(), chain.linkExit());
            if (edge != null) {
                length += grid.toWorld(edge.cost()) + addLeg(grid, points, grid.position(edge.entrance()), perCell);
                gridCost += grid.toWorld(edge.cost()) + finder.gridCost() * grid.cellSize();
                links.put(points.size() - 1, edge.link());
                points.add(grid.position(edge.exit()));
                chain.advance();
            } else if (!chain.isAtEnd()) {
                via.add(chain.node());
            }
        }
        length += addLeg(grid, points, grid.standingAt(goal.destination()), perCell);
        return new FoundPath(
                Path.of(points, links), length, gridCost + finder.gridCost() * grid.cellSize(), goal.reachable());
    }

    /** Goes on from the last point, by the nodes in {@link #via}, and returns the length added. */
    private double addLeg(NavGrid grid, List<Vec3> points, Vec3 to, double costPerCell) {
        Vec3 from = points.get(points.size() - 1);
        Path leg = walk(grid, from, to, costPerCell);
        for (int index = 0; index < leg.size(); index++) {
            points.add(leg.point(index));
        }
        return leg.lengthFrom(0, from.x(), from.y());
    }

    private @Nullable PortalChain search(NavGrid grid, Vec3 from, GoalNodes goal, boolean hurry) {
        PortalSearch search = new PortalSearch(grid, goal, grid.linkEdges(), null, memory, hurry);
        PortalChain chain = search.chainFrom(grid.locate(from.x(), from.y(), from.z()));
        work += search.takeWork();
        return chain;
    }

    /** By the nodes in {@link #via}, which it empties. */
    private Path walk(NavGrid grid, Vec3 from, Vec3 to, double costPerCell) {
        Path path = finder.findVia(grid, from, via, to, costPerCell);
        via.clear();
        work += finder.work();
        return path;
    }

    /** A thin area may hold no node's middle, so the way ends as near to it as the last node allows. */
    private Vec3 endIn(NavGrid grid, Destination area, GoalNodes nodes, int from) {
        int node = memory.sectorCosts.endFrom(grid, nodes, from);
        Rect bounds = area.bounds();
        double x = Numbers.clamp(grid.nodeX(node), bounds.x0(), bounds.x1());
        double y = Numbers.clamp(grid.nodeY(node), bounds.y0(), bounds.y1());
        return grid.locate(x, y, grid.nodeZ(node)) == node ? new Vec3(x, y, grid.nodeZ(node)) : grid.position(node);
    }
}
