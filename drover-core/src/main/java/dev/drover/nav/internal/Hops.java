package dev.drover.nav.internal;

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
public final class Hops {
    static final Hops NONE = new Hops(new ArrayList<>());

    /** In cells. A dearer link counts as this. */
    private static final int DEAREST = 100_000;

    private final List<Hop> all;
    private final int[] entrances;

    private Hops(List<Hop> all) {
        this.all = all;
        all.sort(Comparator.comparingInt(Hop::entrance));
        entrances = all.stream().mapToInt(Hop::entrance).toArray();
    }

    static Hops of(Lattice lattice) {
        List<Hop> hops = new ArrayList<>();
        double size = lattice.cellSize();
        for (Link link : lattice.terrain().links()) {
            double cost = link.cost(lattice.profile().movement(), size);
            int from = lattice.nodeAt(link.from(size).x(), link.from(size).y());
            int to = lattice.nodeAt(link.to(size).x(), link.to(size).y());
            if (cost != Cell.IMPASSABLE && from != Nodes.NONE && to != Nodes.NONE && from != to) {
                // No step may be cheaper than a field's bucket is wide.
                int units = (int) Math.round(Field.UNIT * Numbers.clamp(cost / size, 1, DEAREST));
                hops.add(new Hop(from, to, units, link));
                if (!link.isOneWay()) {
                    hops.add(new Hop(to, from, units, link));
                }
            }
        }
        return hops.isEmpty() ? NONE : new Hops(hops);
    }

    public boolean isEmpty() {
        return all.isEmpty();
    }

    /** False if no chain of links can beat the straight way between the points. */
    public boolean mayShorten(Lattice lattice, double x0, double y0, double x1, double y1) {
        double toFirst = Double.POSITIVE_INFINITY;
        double fromLast = Double.POSITIVE_INFINITY;
        for (int index = 0; index < all.size(); index++) {
            Hop hop = all.get(index);
            double entranceX = lattice.center(Nodes.x(hop.entrance()));
            double entranceY = lattice.center(Nodes.y(hop.entrance()));
            double exitX = lattice.center(Nodes.x(hop.exit()));
            double exitY = lattice.center(Nodes.y(hop.exit()));
            double cost = lattice.toWorld(hop.cost() + 1);
            if (cost < Numbers.length(exitX - entranceX, exitY - entranceY)) {
                toFirst = Math.min(toFirst, cost + Numbers.length(entranceX - x0, entranceY - y0));
                fromLast = Math.min(fromLast, Numbers.length(x1 - exitX, y1 - exitY));
            }
        }
        return toFirst + fromLast < Numbers.length(x1 - x0, y1 - y0);
    }

    int size() {
        return all.size();
    }

    Hop get(int index) {
        return all.get(index);
    }

    /** The index of the first hop from that node, if there is any; otherwise one that is from another node, or the size. */
    int firstFrom(int node) {
        int index = Arrays.binarySearch(entrances, node);
        while (index > 0 && entrances[index - 1] == node) {
            index--;
        }
        return index < 0 ? all.size() : index;
    }

    /** Those that only one of the two has. */
    List<Hop> differingFrom(Hops other) {
        List<Hop> differing = new ArrayList<>(all);
        differing.addAll(other.all);
        Set<Hop> common = new HashSet<>(all);
        common.retainAll(new HashSet<>(other.all));
        differing.removeAll(common);
        return differing;
    }
}
