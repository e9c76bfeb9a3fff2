package dev.drover.nav.internal;

import dev.drover.geometry.MutableVec2;
import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec2;
import dev.drover.internal.Numbers;
import dev.drover.internal.Require;
import dev.drover.nav.Destination;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Turns a destination into an {@link Aim} for a body at some node. Valid until the lattice changes. */
final class Aims {
    private static final int REMEMBERED = 256;

    private record Known(int from, Aim aim) {}

    private final Lattice lattice;
    private final Walls walls;
    private final Regions regions;
    private final Hops hops;
    private final MutableVec2 point = new MutableVec2();

    /** An aim is the same from every node of a region, so remembering one changes no result. */
    private final Map<Destination, List<Known>> known = new HashMap<>();

    Aims(Lattice lattice, Hops hops) {
        this.hops = hops;
        this.lattice = lattice;
        walls = lattice.walls();
        regions = new Regions(lattice);
    }

    Aim of(int from, Destination destination) {
        List<Known> earlier = known.get(destination);
        if (earlier == null) {
            if (known.size() == REMEMBERED) {
                known.clear();
            }
            earlier = new ArrayList<>();
            known.put(destination, earlier);
        }
        for (int index = 0; index < earlier.size(); index++) {
            if (regions.connected(from, earlier.get(index).from())) {
                return earlier.get(index).aim();
            }
        }
        Reach reach = new Reach(regions, hops, from);
        Aim aim = destination.isPoint() ? atPoint(reach, destination.bounds().center()) : atArea(reach, destination);
        earlier.add(new Known(from, aim));
        return aim;
    }

    private Aim atArea(Reach reach, Destination area) {
        Target target = Target.of(lattice, area);
        if (target.anyNode(lattice, reach)) {
            return new Aim(area, true);
        }
        if (!target.anyNode(lattice, this::isGround)) {
            // A building's footprint: any side of it will do.
            Rect grown = area.bounds().grown(walls.radius() + lattice.cellSize());
            Destination around = Destination.area(new Rect(
                    Require.nearestCoordinate(grown.x0()),
                    Require.nearestCoordinate(grown.y0()),
                    Require.nearestCoordinate(grown.x1()),
                    Require.nearestCoordinate(grown.y1())));
            if (Target.of(lattice, around).anyNode(lattice, reach)) {
                return new Aim(around, true);
            }
        }
        return atPoint(reach, area.bounds().center());
    }

    private Aim atPoint(Reach reach, Vec2 goal) {
        Rect map = lattice.terrain().bounds();
        double x = Numbers.clamp(goal.x(), 0, map.x1());
        double y = Numbers.clamp(goal.y(), 0, map.y1());
        point.set(x, y);
        int node = walls.pushOut(point, walls.radius()) ? lattice.nodeAt(point.x(), point.y()) : Nodes.NONE;
        if (node != Nodes.NONE && reach.holds(node)) {
            return new Aim(Destination.point(point.x(), point.y()), true);
        }
        int nearest = NearestNode.inRegions(lattice, x, y, reach);
        Destination place = Destination.point(lattice.placeX(nearest), lattice.placeY(nearest));
        boolean standable =
                walls.fits(x, y, walls.radius(), point) && !walls.isInsideSolid(x, y, Double.NEGATIVE_INFINITY);
        if (standable) {
            return new Aim(place, false);
        }
        int ideal = NearestNode.matching(lattice, x, y, this::isGround);
        return new Aim(
                place,
                ideal == Nodes.NONE || distance(nearest, x, y) <= distance(ideal, x, y) + 1.5 * lattice.cellSize());
    }

    private boolean isGround(int node) {
        return !walls.isInsideSolid(lattice.placeX(node), lattice.placeY(node), Double.NEGATIVE_INFINITY);
    }

    private double distance(int node, double x, double y) {
        return Numbers.length(lattice.placeX(node) - x, lattice.placeY(node) - y);
    }
}
