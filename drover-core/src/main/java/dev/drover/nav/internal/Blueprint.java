package dev.drover.nav.internal;

import dev.drover.geometry.Vec2;
import dev.drover.internal.Require;
import dev.drover.nav.Destination;
import dev.drover.world.Terrain;
import java.util.function.Consumer;

/** A lattice as it would be after a change to its terrain. Neither is touched, and all tiles away from the change are shared. */
public final class Blueprint {
    private final Lattice before;
    private final Lattice after;
    private final Regions regions;

    /** {@code before} must be up to date. */
    public Blueprint(Lattice before, Consumer<Terrain> change) {
        this.before = before;
        Terrain copy = before.terrain().copy();
        long revision = copy.revision();
        change.accept(copy);
        after = before.copyOnto(copy);
        after.forget(copy.changesSince(revision));
        regions = new Regions(after);
    }

    /** Whether the destination can be reached from there now, and could not be afterwards. A place that is built on reaches nothing. */
    public boolean cutsOff(Vec2 from, Destination to) {
        int start = before.nodeAt(Require.finite("x", from.x()), Require.finite("y", from.y()));
        Aim aim = start == Nodes.NONE ? null : before.aim(start, to);
        if (aim == null || !aim.reachable()) {
            return false;
        }
        int startAfter = after.nodeAt(from.x(), from.y());
        return startAfter == Nodes.NONE
                || !Target.of(after, aim.place()).anyNode(after, new Reach(regions, after.hops(), startAfter));
    }
}
