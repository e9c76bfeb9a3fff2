package dev.drover.nav.internal;

import dev.drover.geometry.Vec2;
import dev.drover.nav.Destination;
import dev.drover.world.Link;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Finds one body's way where there may be links: a field tells which to take, and a {@link RouteFinder} the legs between them. */
public final class Itineraries {
    /** {@code links} has the link that leaves each point that one does. {@code gridCost} is in world units. */
    public record Way(List<Vec2> points, Map<Integer, Link> links, double length, double gridCost, boolean complete) {}

    private final RouteFinder finder = new RouteFinder();
    private final TilePool pool = new TilePool();
    private int work;

    /** Of the last way, in the units of {@link Field#settleAround}. */
    public int work() {
        return work;
    }

    public Way find(Lattice lattice, Vec2 from, Vec2 to) {
        List<Vec2> points = new ArrayList<>(Collections.singleton(from));
        Map<Integer, Link> links = new HashMap<>();
        int start = lattice.nodeAt(from.x(), from.y());
        work = 1;
        if (start == Nodes.NONE) {
            return new Way(points, links, 0, 0, false);
        }
        Aim aim = lattice.aim(start, Destination.point(to.x(), to.y()));
        double gridCost = 0;
        double length = 0;
        for (Hop hop : hopsOnTheWay(lattice, start, aim.place())) {
            length += lattice.toWorld(hop.cost()) + walk(lattice, points, lattice.place(hop.entrance()));
            gridCost += lattice.toWorld(hop.cost()) + finder.gridCost() * lattice.cellSize();
            links.put(points.size() - 1, hop.link());
            points.add(lattice.place(hop.exit()));
        }
        length += walk(lattice, points, aim.place().bounds().center());
        return new Way(points, links, length, gridCost + finder.gridCost() * lattice.cellSize(), aim.reachable());
    }

    /** Goes on from the last point, and returns the length added. */
    private double walk(Lattice lattice, List<Vec2> points, Vec2 to) {
        double[] turns = finder.find(lattice, points.get(points.size() - 1), to, Integer.MAX_VALUE, false);
        work += finder.work();
        double length = 0;
        for (int index = 0; index < turns.length; index += 2) {
            points.add(new Vec2(turns[index], turns[index + 1]));
            length += points.get(points.size() - 1).distanceTo(points.get(points.size() - 2));
        }
        return length;
    }

    private List<Hop> hopsOnTheWay(Lattice lattice, int start, Destination place) {
        List<Hop> hops = new ArrayList<>();
        if (lattice.hops().isEmpty()) {
            return hops;
        }
        Field field = new Field(lattice, Target.of(lattice, place), pool);
        work += field.settleAround(start, Integer.MAX_VALUE);
        for (int node = start; field.isSettled(node) && field.value(node) > 0; ) {
            Hop hop = field.hopFrom(node);
            node = hop == null ? lowestBeside(field, node) : hop.exit();
            if (hop != null) {
                hops.add(hop);
            }
        }
        field.moveTo(0);
        return hops;
    }

    private static int lowestBeside(Field field, int node) {
        int[] sides = {NodeTile.EAST, NodeTile.WEST, NodeTile.NORTH, NodeTile.SOUTH};
        int[] steps = {1, -1, Nodes.ROW, -Nodes.ROW};
        int lowest = node;
        for (int side = 0; side < sides.length; side++) {
            if ((field.lattice().flags(node) & sides[side]) != 0
                    && field.value(node + steps[side]) < field.value(lowest)) {
                lowest = node + steps[side];
            }
        }
        return lowest;
    }
}
