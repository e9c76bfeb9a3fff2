package dev.drover.nav.internal;

import dev.drover.geometry.Vec2;
import dev.drover.internal.Require;
import dev.drover.nav.Destination;
import dev.drover.nav.internal.grid.GoalNodes;
import dev.drover.nav.internal.grid.NavGrid;
import dev.drover.nav.internal.grid.NodeIds;
import dev.drover.nav.internal.grid.ReachableSet;
import dev.drover.nav.internal.grid.Regions;
import dev.drover.nav.internal.grid.ResolvedGoal;
import dev.drover.world.Terrain;
import java.util.function.Consumer;

/**
 * A grid as it would be after a change to its terrain. Neither is touched, and all tiles away from the change are
 * shared.
 */
final class TerrainPreview {
    private final NavGrid before;
    private final NavGrid after;
    private final Regions regions;

    /** {@code before} must be up to date. */
    TerrainPreview(NavGrid before, Consumer<Terrain> change) {
        this.before = before;
        Terrain copy = before.terrain().copy();
        long revision = copy.revision();
        change.accept(copy);
        after = before.copyOnto(copy);
        after.forget(copy.changesSince(revision));
        regions = new Regions(after);
    }

    /**
     * Whether the destination can be reached from there now, and could not be afterwards. A place that is built on
     * reaches nothing.
     */
    boolean cutsOff(Vec2 from, Destination to) {
        int start = before.nodeAt(Require.finite("x", from.x()), Require.finite("y", from.y()));
        ResolvedGoal resolved = start == NodeIds.NONE ? null : before.resolve(start, to);
        if (resolved == null || !resolved.reachable()) {
            return false;
        }
        int startAfter = after.nodeAt(from.x(), from.y());
        return startAfter == NodeIds.NONE
                || !GoalNodes.of(after, resolved.destination())
                        .anyNode(after, new ReachableSet(regions, after.linkEdges(), startAfter));
    }
}
