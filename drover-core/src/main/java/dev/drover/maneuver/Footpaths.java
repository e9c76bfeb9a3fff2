package dev.drover.maneuver;

import dev.drover.body.Body;
import dev.drover.body.Locomotion;
import dev.drover.body.Sighting;
import dev.drover.geometry.MutableVec2;
import dev.drover.geometry.Vec2;
import dev.drover.internal.Numbers;
import dev.drover.internal.Require;
import dev.drover.nav.Destination;
import dev.drover.nav.internal.Lattice;
import dev.drover.nav.internal.Lattices;
import dev.drover.nav.internal.Nodes;
import dev.drover.nav.internal.Profile;
import dev.drover.nav.internal.Race;
import dev.drover.nav.internal.RouteFinder;
import dev.drover.nav.internal.Sight;
import dev.drover.nav.internal.Walls;
import dev.drover.world.Hit;
import dev.drover.world.Shape;
import dev.drover.world.Terrain;
import java.util.IdentityHashMap;
import java.util.Objects;

/** What ground bodies can do on a terrain, by the rules of routes and crowds. All that it keeps is a pure function of the terrain. */
final class Footpaths {
    /** In radii: no ledge can be stepped over, and hardly a corner cut. */
    private static final double STRIDE = 0.5;

    private static final int HALVINGS = 5;

    /** The nodes that a search for a route may visit, and how many of them take as long as a ray. */
    private static final int LONGEST_SEARCH = 2_000_000;

    private static final int NODES_PER_RAY = 8;
    private static final double[] NO_WAY = {};

    final Terrain terrain;

    private final Lattices lattices;
    private final IdentityHashMap<Shape, Lattice> byShape = new IdentityHashMap<>();
    private final RouteFinder finder = new RouteFinder();
    private final Sight sight = new Sight();
    private final MutableVec2 scratch = new MutableVec2();
    private long revision;

    Footpaths(Lattices lattices) {
        this.lattices = lattices;
        terrain = lattices.terrain();
        revision = terrain.revision();
    }

    boolean canWalk(Shape walker, double x, double y, double z, double dx, double dy, Hit hit) {
        Walls walls = latticeOf(walker).walls();
        double radius = walker.radius();
        double stride = STRIDE * radius / Numbers.length(dx, dy);
        double free = 0;
        while (free < 1) {
            // Far from any wall, it is free for a whole radius.
            boolean near = walls.isNear(x + free * dx, y + free * dy);
            double next = Math.min(1, free + (near ? stride : stride / STRIDE));
            if (near && !walls.fits(x + next * dx, y + next * dy, radius, scratch)) {
                for (int halving = 0; halving < HALVINGS; halving++) {
                    double middle = (free + next) / 2;
                    boolean fits = walls.fits(x + middle * dx, y + middle * dy, radius, scratch);
                    free = fits ? middle : free;
                    next = fits ? next : middle;
                }
                hit.set(free, 0, 0, 0, "", null);
                break;
            }
            free = next;
        }
        hit.setEndZ(free == 0 ? z : walls.feetAt(x + free * dx, y + free * dy, z));
        return free >= 1;
    }

    /** Whether heading straight for the point gets it there. One that cannot slide needs room to spare at corners. */
    boolean leadsTo(Shape walker, Body from, double x, double y) {
        return from.kind().locomotion() == Locomotion.VEHICLE
                ? sight.isPlain(latticeOf(walker), from.x(), from.y(), x, y)
                : sight.isPassable(latticeOf(walker), from.x(), from.y(), x, y);
    }

    /** The turns and the end, as x, y, x, y and so on, of the best way to the goal or to the nearest place to it. */
    double[] route(Shape walker, Body from, double toX, double toY, Arena payer) {
        Lattice lattice = from.isAirborne()
                ? lattices.of(Profile.inTheAir(terrain, from.kind(), from.z(), payer.scale()))
                : latticeOf(walker);
        int start = lattice.nodeAt(from.x(), from.y());
        if (start == Nodes.NONE) {
            return NO_WAY;
        }
        Vec2 end = lattice.aimOnFoot(
                        start, Destination.point(Require.nearestCoordinate(toX), Require.nearestCoordinate(toY)))
                .place()
                .bounds()
                .center();
        double[] turns = finder.find(lattice, new Vec2(from.x(), from.y()), end, LONGEST_SEARCH, false);
        payer.spend(1 + finder.work() / NODES_PER_RAY);
        return turns;
    }

    /** The same for the way to the furthest place from the threat that the body gets to first, if that is beyond {@code least}. */
    double[] escape(Shape walker, Body from, double distance, Sighting threat, double least, Arena payer) {
        Lattice lattice = latticeOf(walker);
        int start = lattice.nodeAt(from.x(), from.y());
        if (start == Nodes.NONE) {
            return NO_WAY;
        }
        Race race = new Race(lattice, start, distance);
        double[] places = race.run(threat.x(), threat.y(), least);
        payer.spend(1 + race.work() / NODES_PER_RAY);
        return places;
    }

    private Lattice latticeOf(Shape walker) {
        if (revision != terrain.revision()) {
            revision = terrain.revision();
            byShape.clear();
        }
        Lattice lattice = byShape.get(walker);
        if (lattice == null) {
            Profile profile = Profile.of(
                    terrain, walker.radius(), walker.height(), Objects.requireNonNull(walker.movementClass()));
            lattice = lattices.of(profile);
            byShape.put(walker, lattice);
        }
        return lattice;
    }
}
