package dev.drover.nav.internal.grid;

import dev.drover.internal.Numbers;
import dev.drover.world.Cell;
import dev.drover.world.Link;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The links that bodies of one profile can use, in order of their entrances. Immutable. */
public final class LinkEdges {
    static final LinkEdges NONE = new LinkEdges(new ArrayList<>());

    /** In cells. A dearer link counts as this. */
    private static final int DEAREST = 100_000;

    private final List<LinkEdge> all;
    private final int[] entrances;

    private LinkEdges(List<LinkEdge> all) {
        this.all = all;
        all.sort(Comparator.comparingInt(LinkEdge::entrance));
        entrances = all.stream().mapToInt(LinkEdge::entrance).toArray();
    }

    static LinkEdges of(NavGrid grid) {
        List<LinkEdge> edges = new ArrayList<>();
        double size = grid.cellSize();
        for (Link link : grid.terrain().links()) {
            double cost = link.cost(grid.profile().movement(), size);
            int from = grid.nodeAt(link.from(size).x(), link.from(size).y());
            int to = grid.nodeAt(link.to(size).x(), link.to(size).y());
            if (cost != Cell.IMPASSABLE && from != NodeIds.NONE && to != NodeIds.NONE && from != to) {
                // No step may be cheaper than a field's bucket is wide.
                int units = (int) Math.round(NavProfile.UNIT_COST * Numbers.clamp(cost / size, 1, DEAREST));
                edges.add(new LinkEdge(from, to, units, link));
                if (!link.isOneWay()) {
                    edges.add(new LinkEdge(to, from, units, link));
                }
            }
        }
        return edges.isEmpty() ? NONE : new LinkEdges(edges);
    }

    public boolean isEmpty() {
        return all.isEmpty();
    }

    /** False if no chain of links can beat the straight way between the points. */
    boolean mayShorten(NavGrid grid, double x0, double y0, double x1, double y1) {
        double toFirst = Double.POSITIVE_INFINITY;
        double fromLast = Double.POSITIVE_INFINITY;
        for (int index = 0; index < all.size(); index++) {
            LinkEdge edge = all.get(index);
            double entranceX = grid.center(NodeIds.x(edge.entrance()));
            double entranceY = grid.center(NodeIds.y(edge.entrance()));
            double exitX = grid.center(NodeIds.x(edge.exit()));
            double exitY = grid.center(NodeIds.y(edge.exit()));
            double cost = grid.toWorld(edge.cost() + 1);
            if (cost < Numbers.length(exitX - entranceX, exitY - entranceY)) {
                toFirst = Math.min(toFirst, cost + Numbers.length(entranceX - x0, entranceY - y0));
                fromLast = Math.min(fromLast, Numbers.length(x1 - exitX, y1 - exitY));
            }
        }
        return toFirst + fromLast < Numbers.length(x1 - x0, y1 - y0);
    }

    public int size() {
        return all.size();
    }

    public LinkEdge get(int index) {
        return all.get(index);
    }

    /**
     * The index of the first link edge from that node, if there is any; otherwise one that is from another node, or the
     * size.
     */
    public int firstFrom(int node) {
        int index = Arrays.binarySearch(entrances, node);
        while (index > 0 && entrances[index - 1] == node) {
            index--;
        }
        return index < 0 ? all.size() : index;
    }

    /** Those that only one of the two has. */
    public List<LinkEdge> differingFrom(LinkEdges other) {
        List<LinkEdge> differing = new ArrayList<>(all);
        differing.addAll(other.all);
        Set<LinkEdge> common = new HashSet<>(all);
        common.retainAll(new HashSet<>(other.all));
        differing.removeAll(common);
        return differing;
    }
}
