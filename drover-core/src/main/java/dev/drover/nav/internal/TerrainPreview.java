package dev.drover.nav.internal;

import dev.drover.geometry.Vec3;
import dev.drover.nav.Destination;
import dev.drover.nav.internal.grid.GoalNodes;
import dev.drover.nav.internal.grid.NavGrid;
import dev.drover.nav.internal.grid.ReachableSet;
import dev.drover.nav.internal.grid.Regions;
import dev.drover.nav.internal.grid.ResolvedGoal;
import dev.drover.nav.internal.walls.NodeIds;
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
        after.forget(ChangedAreas.concerning(before.profile().movement(), copy.routingChangesSince(revision)));
        regions = new Regions(after);
    }

    /**
     * Whether the destination can be reached from there now, and could not be afterwards. A place that is built on
     * reaches nothing.
     */
    boolean cutsOff(Vec3 from, Destination to) {
        int start = before.locate(from);
        ResolvedGoal resolved = start == NodeIds.NONE ? null : before.resolve(start, to);
        if (resolved == null || !resolved.reachable()) {
            return false;
        }
        // A start or a goal whose floor is taken away is lost too, though there may be a floor below it.
        int startAfter = after.locate(from.x(), from.y(), before.nodeZ(start));
        boolean falls = startAfter != NodeIds.NONE
                && after.nodeZ(startAfter)
                        < before.nodeZ(start) - before.walls().headroom();
        Destination goal = resolved.destination();
        boolean goalFalls = goal.isPoint()
                && before.standingAt(goal).z() - after.standingAt(goal).z()
                        > before.walls().headroom();
        return startAfter == NodeIds.NONE
                || falls
                || goalFalls
                || !GoalNodes.of(after, goal).anyNode(after, new ReachableSet(regions, after.linkEdges(), startAfter));
    }
}
