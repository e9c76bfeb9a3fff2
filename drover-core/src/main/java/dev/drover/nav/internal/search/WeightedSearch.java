package dev.drover.nav.internal.search;

import dev.drover.geometry.Vec3;
import dev.drover.internal.IntList;
import dev.drover.nav.internal.grid.LineWalk;
import dev.drover.nav.internal.grid.LinkEdge;
import dev.drover.nav.internal.grid.LinkEdges;
import dev.drover.nav.internal.grid.NavGrid;
import dev.drover.nav.internal.walls.NavProfile;
import dev.drover.nav.internal.walls.NodeIds;
import java.util.ArrayList;
import java.util.List;

/** A* over every node, for a way on which some places cost extra. Only the turns of that way are kept. */
public final class WeightedSearch {
    /** In cells: how far ahead a way is searched with weights at once. */
    public static final double HORIZON = 100;

    /** A search gives up after so many nodes. */
    private static final int MOST_NODES = 30_000;

    /** The distance still to go counts this many times over. It spares most nodes, and ways get a little dearer. */
    private static final double HEURISTIC_WEIGHT = 1.2;

    /** In nodes: the longest leg that is tried. */
    private static final int LONGEST_LEG = 12;

    private static final double ROOT_2 = Math.sqrt(2);

    /** Judges a straight leg between two points of a way, by their numbers. */
    public interface LegTest {
        boolean isAsGoodStraight(int from, int to);
    }

    private final SearchNodes met = new SearchNodes();
    private final LineWalk lineWalk = new LineWalk();
    private int work;

    /** Of the last search, in nodes. */
    public int work() {
        return work;
    }

    /** The turns from one open node to the other, without the start. It is empty if the search gives up. */
    public Path find(NavGrid grid, int start, int goal, ExtraCost extra) {
        double perCell = HEURISTIC_WEIGHT * grid.terrain().cheapestCost();
        LinkEdges links = grid.linkEdges();
        work = 0;
        met.clear();
        met.offer(start, SearchNodes.NO_PARENT, 0, 0);
        for (int entry = met.take(); entry >= 0 && work++ < MOST_NODES; entry = met.take()) {
            int node = met.node(entry);
            if (node == goal) {
                return turnsTo(entry, grid, extra);
            }
            double factor = 1 + extra.at(grid.nodeX(node), grid.nodeY(node), grid.nodeZ(node));
            double perStep = grid.cost(node) + factor - 1;
            for (int way = 0; way < 9; way++) {
                int dx = way % 3 - 1;
                int dy = way / 3 - 1;
                int next = dx == 0 && dy == 0 ? NavGrid.NO_NODE : grid.step(node, dx, dy);
                if (next != NavGrid.NO_NODE) {
                    double cost = met.cost(entry) + (dx != 0 && dy != 0 ? ROOT_2 : 1) * perStep;
                    met.offer(next, entry, cost, perCell * NodeIds.distance(next, goal));
                }
            }
            for (int index = links.firstFrom(node);
                    index < links.size() && links.get(index).entrance() == node;
                    index++) {
                LinkEdge link = links.get(index);
                double cost = met.cost(entry) + factor * link.cost() / NavProfile.UNIT_COST;
                met.offer(link.exit(), entry, cost, perCell * NodeIds.distance(link.exit(), goal));
            }
        }
        return Path.EMPTY;
    }

    /**
     * Where the first stretch of a long way should end: on its plain path, from half the horizon to all of it, at the
     * place that costs least. Otherwise the stretch could lead into the very thing that the way avoids.
     */
    public static Vec3 endOfStretch(Path plain, double horizon, Vec3 goal, ExtraCost extra) {
        Vec3 end = goal;
        double least = Double.POSITIVE_INFINITY;
        for (int tenths = 10; tenths >= 5; tenths--) {
            Vec3 place = plain.placeAlong(horizon * tenths / 10, goal);
            double cost = extra.at(place.x(), place.y(), place.z());
            end = cost < least ? place : end;
            least = Math.min(least, cost);
        }
        return end;
    }

    /**
     * Of a way of that many points: the numbers of those that are kept as turns, without the start. It tries the
     * longest leg first, and halves that until the test says that a straight line is as good as the way.
     */
    public static IntList keepTurns(int count, int longestLeg, LegTest test) {
        IntList turns = new IntList();
        int from = 0;
        do {
            int to = Math.min(from + longestLeg, count - 1);
            while (to > from + 1 && !test.isAsGoodStraight(from, to)) {
                to = (from + to + 1) / 2;
            }
            turns.add(to);
            from = to;
        } while (from < count - 1);
        return turns;
    }

    private Path turnsTo(int end, NavGrid grid, ExtraCost extra) {
        IntList entries = new IntList();
        for (int entry = end; entry != SearchNodes.NO_PARENT; entry = met.parent(entry)) {
            entries.add(entry);
        }
        entries.reverse();
        IntList kept = keepTurns(
                entries.size(),
                LONGEST_LEG,
                (from, to) -> isAsGoodStraight(grid, entries.get(from), entries.get(to), extra));
        List<Vec3> turns = new ArrayList<>();
        for (int index = 0; index < kept.size(); index++) {
            turns.add(grid.position(met.node(entries.get(kept.get(index)))));
        }
        work += lineWalk.takeWork() / 4 + entries.size();
        return Path.of(turns);
    }

    private boolean isAsGoodStraight(NavGrid grid, int fromEntry, int toEntry, ExtraCost extra) {
        Vec3 from = grid.position(met.node(fromEntry));
        Vec3 to = grid.position(met.node(toEntry));
        double ground = lineWalk.cost(grid, from.x(), from.y(), from.z(), to.x(), to.y(), to.z());
        double searched = (met.cost(toEntry) - met.cost(fromEntry)) * grid.cellSize();
        return ground <= searched * 1.01
                && ground + extra.along(from, to, from.xy().distanceTo(to.xy()), grid.cellSize()) <= searched * 1.01;
    }
}
