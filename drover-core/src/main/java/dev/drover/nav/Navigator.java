package dev.drover.nav;

import dev.drover.geometry.Vec2;
import dev.drover.internal.Require;
import dev.drover.nav.internal.Blueprint;
import dev.drover.nav.internal.Discs;
import dev.drover.nav.internal.Itineraries;
import dev.drover.nav.internal.Lattice;
import dev.drover.nav.internal.Nodes;
import dev.drover.nav.internal.Profile;
import dev.drover.world.MovementClass;
import dev.drover.world.Terrain;
import java.util.Collection;
import java.util.function.Consumer;

/**
 * Finds the way for bodies of one size and movement class. It follows changes to its terrain, and prepares only the
 * parts of the map that queries reach. One thread at a time may use it and its fields.
 */
public final class Navigator {
    private final Lattice lattice;
    private final Itineraries itineraries = new Itineraries();
    private long revision;

    /** For a body on legs that is 4.5 radii tall. */
    public Navigator(Terrain terrain, double radius) {
        this(terrain, radius, 4.5 * radius, MovementClass.LEGS);
    }

    /** The radius is from 0 to 16 cells. The height decides which solids the body passes under. */
    public Navigator(Terrain terrain, double radius, double height, MovementClass movementClass) {
        lattice = new Lattice(terrain, Profile.of(terrain, radius, height, movementClass), new Discs());
        revision = terrain.revision();
    }

    /** Answered from connected regions, with no search. A start inside a wall reaches nothing. */
    public boolean canReach(Vec2 from, Destination to) {
        int start = nodeAt(from.x(), from.y());
        return start != Nodes.NONE && lattice.aim(start, to).reachable();
    }

    /** The cheapest way, pulled taut. */
    public Route route(Vec2 from, Vec2 to) {
        nodeAt(from.x(), from.y());
        return new Route(itineraries.find(lattice, from, to));
    }

    /**
     * Whether the change would leave any of these places without a way to the destination that it has now. The change is made
     * to a copy of the terrain. A start or a destination that it builds on counts as cut off.
     */
    public boolean wouldCutOff(Consumer<Terrain> change, Collection<Vec2> starts, Destination to) {
        catchUp();
        Blueprint blueprint = new Blueprint(lattice, change);
        return starts.stream().anyMatch(start -> blueprint.cutsOff(start, to));
    }

    /** A new field, which costs nothing until it is read. Share one among all who go there. */
    public FlowField flowField(Destination destination) {
        return new FlowField(this, lattice, destination);
    }

    int nodeAt(double x, double y) {
        Require.finite("x", x);
        Require.finite("y", y);
        catchUp();
        return lattice.nodeAt(x, y);
    }

    private void catchUp() {
        Terrain terrain = lattice.terrain();
        if (revision != terrain.revision()) {
            lattice.forget(terrain.changesSince(revision));
            revision = terrain.revision();
        }
    }
}
