package dev.drover.nav.internal.grid;

import dev.drover.internal.Numbers;
import dev.drover.nav.internal.walls.NavProfile;
import dev.drover.nav.internal.walls.NodeIds;
import dev.drover.world.Cell;
import dev.drover.world.Link;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** The links that bodies of one profile can use, in order of their entrances. Immutable. */
public final class LinkEdges {
    public static final LinkEdges NONE = new LinkEdges(new ArrayList<>(), new TreeSet<>());

    /** In cells. A dearer link counts as this. */
    private static final int DEAREST = 100_000;

    private final List<LinkEdge> all;
    private final int[] entrances;

    private final List<LinkEdge> shortcuts = new ArrayList<>();
    private final Map<Integer, List<LinkEdge>> byExit = new HashMap<>();

    /** The open nodes at which links end, by the corners of their sectors. A link's other end may be blocked. */
    private final Map<Integer, List<Integer>> endsBySector = new HashMap<>();

    private @Nullable LinkEdges reversed;

    private LinkEdges(List<LinkEdge> all, SortedSet<Integer> ends) {
        this.all = all;
        all.sort(Comparator.comparingInt(LinkEdge::entrance));
        entrances = all.stream().mapToInt(LinkEdge::entrance).toArray();
        for (LinkEdge edge : all) {
            byExit.computeIfAbsent(edge.exit(), exit -> new ArrayList<>()).add(edge);
            if (edge.cost() + 1 < NavProfile.UNIT_COST * NodeIds.distance(edge.entrance(), edge.exit())) {
                shortcuts.add(edge);
            }
        }
        for (int end : ends) {
            endsBySector
                    .computeIfAbsent(Sector.cornerOf(end), corner -> new ArrayList<>())
                    .add(end);
        }
    }

    static LinkEdges of(NavGrid grid) {
        List<LinkEdge> edges = new ArrayList<>();
        SortedSet<Integer> ends = new TreeSet<>();
        double size = grid.cellSize();
        List<Link> links = grid.terrain().links();
        links.addAll(grid.jumpLinks());
        for (Link link : links) {
            double cost = link.cost(grid.profile().movement(), size);
            int from = grid.locate(link.endOn(grid.terrain(), true));
            int to = grid.locate(link.endOn(grid.terrain(), false));
            if (cost != Cell.IMPASSABLE) {
                ends.add(from);
                ends.add(to);
            }
            if (cost != Cell.IMPASSABLE && from != NodeIds.NONE && to != NodeIds.NONE && from != to) {
                // No step may be cheaper than a field's bucket is wide.
                int units = Numbers.round(NavProfile.UNIT_COST * Numbers.clamp(cost / size, 1, DEAREST));
                edges.add(new LinkEdge(from, to, units, link));
                if (!link.isOneWay()) {
                    edges.add(new LinkEdge(to, from, units, link));
                }
            }
        }
        ends.remove(NodeIds.NONE);
        return ends.isEmpty() ? NONE : new LinkEdges(edges, ends);
    }

    public boolean isEmpty() {
        return all.isEmpty();
    }

    /**
     * The same link edges, each from its exit to its entrance. They are for searches that run outwards from a start.
     */
    public LinkEdges reversed() {
        if (isEmpty()) {
            return this;
        } else if (reversed == null) {
            List<LinkEdge> edges = new ArrayList<>();
            for (LinkEdge edge : all) {
                edges.add(new LinkEdge(edge.exit(), edge.entrance(), edge.cost(), edge.link()));
            }
            reversed = new LinkEdges(edges, new TreeSet<>());
        }
        return reversed;
    }

    /** Those that cost less than a straight walk over ordinary ground would. */
    public List<LinkEdge> shortcuts() {
        return shortcuts;
    }

    /** False if no chain of links can beat the straight way between the points. */
    boolean mayShorten(NavGrid grid, double x0, double y0, double x1, double y1) {
        double toFirst = Double.POSITIVE_INFINITY;
        double fromLast = Double.POSITIVE_INFINITY;
        for (int index = 0; index < shortcuts.size(); index++) {
            LinkEdge edge = shortcuts.get(index);
            double toEntrance = Numbers.length(grid.nodeX(edge.entrance()) - x0, grid.nodeY(edge.entrance()) - y0);
            toFirst = Math.min(toFirst, toEntrance + grid.toWorld(edge.cost() + 1));
            fromLast = Math.min(fromLast, Numbers.length(x1 - grid.nodeX(edge.exit()), y1 - grid.nodeY(edge.exit())));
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

    /** The link edges that end at that node. */
    public List<LinkEdge> into(int exit) {
        return byExit.getOrDefault(exit, List.of());
    }

    /** The cheapest link edge from one node to the other, if there is any. */
    public @Nullable LinkEdge between(int entrance, int exit) {
        return into(exit).stream()
                .filter(edge -> edge.entrance() == entrance)
                .min(Comparator.comparingInt(LinkEdge::cost))
                .orElse(null);
    }

    List<Integer> endsIn(int sectorCorner) {
        return endsBySector.getOrDefault(sectorCorner, List.of());
    }
}
