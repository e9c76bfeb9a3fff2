package dev.drover.nav;

import dev.drover.debug.DebugDraw;
import dev.drover.geometry.MutableVec2;
import dev.drover.internal.Numbers;
import dev.drover.nav.internal.Aim;
import dev.drover.nav.internal.Field;
import dev.drover.nav.internal.FlowReader;
import dev.drover.nav.internal.Hop;
import dev.drover.nav.internal.Lattice;
import dev.drover.nav.internal.Nodes;
import dev.drover.nav.internal.Sight;
import dev.drover.nav.internal.Target;
import dev.drover.nav.internal.TilePool;
import dev.drover.world.Link;
import dev.drover.world.Terrain;
import java.util.Optional;

/**
 * The direction to one destination from everywhere. It grows outwards only as far as it is read, and repairs itself
 * when the terrain changes. Reading a part that is ready allocates nothing.
 */
public final class FlowField {
    private static final double NEAR_CELLS = 3;

    private final Navigator navigator;
    private final Lattice lattice;
    private final Destination destination;
    private final FlowReader reader = new FlowReader();
    private final Sight sight = new Sight();
    private Destination place;
    private Field field;
    private long revision;
    private boolean aimed;

    FlowField(Navigator navigator, Lattice lattice, Destination destination) {
        this.navigator = navigator;
        this.lattice = lattice;
        this.destination = destination;
        place = destination;
        field = new Field(lattice, Target.NOWHERE, new TilePool());
        revision = lattice.terrain().revision();
    }

    /**
     * Gives the unit direction to go in from (x, y), which is zero at the destination. Returns false, and leaves
     * {@code out} alone, where the destination cannot be reached from.
     */
    public boolean direction(double x, double y, MutableVec2 out) {
        int node = settledNodeAt(x, y);
        if (node == Nodes.NONE) {
            return false;
        }
        if (seesPoint(node, x, y)) {
            double distance = Math.max(Double.MIN_NORMAL, distanceToPoint(x, y));
            out.set((place.bounds().x0() - x) / distance, (place.bounds().y0() - y) / distance);
        } else {
            reader.direction(field, node, x, y, true, out);
        }
        return true;
    }

    /** The cost of the rest of the way (on ordinary ground, its length, to about a cell), or infinity if there is none. */
    public double cost(double x, double y) {
        int node = settledNodeAt(x, y);
        if (node == Nodes.NONE) {
            return Double.POSITIVE_INFINITY;
        }
        return seesPoint(node, x, y) ? distanceToPoint(x, y) : field.cost(node);
    }

    /** The link to take from (x, y), if that is its entrance and the best way goes over it. The direction is then of no use. */
    public Optional<Link> linkAt(double x, double y) {
        int node = settledNodeAt(x, y);
        return Optional.ofNullable(node == Nodes.NONE ? null : field.hopFrom(node))
                .map(Hop::link);
    }

    /** Draws arrows over the part that is ready. */
    public void draw(DebugDraw draw) {
        reader.draw(field, draw);
    }

    private boolean seesPoint(int node, double x, double y) {
        return place.isPoint()
                && field.cost(node) <= NEAR_CELLS * lattice.cellSize()
                && (field.cost(node) == 0
                        || sight.isPlain(
                                lattice,
                                x,
                                y,
                                place.bounds().x0(),
                                place.bounds().y0()));
    }

    private double distanceToPoint(double x, double y) {
        return Numbers.length(place.bounds().x0() - x, place.bounds().y0() - y);
    }

    private int settledNodeAt(double x, double y) {
        int node = navigator.nodeAt(x, y);
        Terrain terrain = lattice.terrain();
        if (revision != terrain.revision()) {
            field.repair(terrain.changesSince(revision));
            revision = terrain.revision();
            aimed = false;
        }
        if (node == Nodes.NONE || (aimed && field.isSettled(node))) {
            return node;
        }
        Aim aim = lattice.aim(node, destination);
        if (!aim.reachable()) {
            return Nodes.NONE;
        }
        aimed = true;
        place = aim.place();
        Target target = Target.of(lattice, place);
        if (!target.equals(field.target())) {
            field = new Field(lattice, target, new TilePool());
        }
        field.settleAround(node, Integer.MAX_VALUE);
        return field.isSettled(node) ? node : Nodes.NONE;
    }
}
