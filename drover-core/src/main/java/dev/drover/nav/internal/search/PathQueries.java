package dev.drover.nav.internal.search;

import dev.drover.geometry.Vec3;
import dev.drover.nav.Destination;
import dev.drover.nav.internal.grid.ResolvedGoal;
import dev.drover.world.Terrain;
import java.util.Collection;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The questions about ways that are the same on the ground and in the air. */
public interface PathQueries {
    /** Where a body that is sent to the destination really gets to, or null if no way can start. It takes no search. */
    @Nullable
    ResolvedGoal resolve(Vec3 from, Destination to);

    /** The path to the point, or to the nearest place to it. Unless it is {@code exact}, it may be a little long. */
    FoundPath findPath(Vec3 from, Destination point, boolean exact);

    /** Runs the search with the costs of real ways. With {@code goesToEdges}, a place in an obstacle means its edge. */
    List<NearestSearch.Ranked> findNearest(Vec3 from, NearestSearch search, boolean goesToEdges);

    /** Whether the change, made to a copy of the terrain, would take from any of the starts its way to the goal. */
    boolean wouldCutOff(Consumer<Terrain> change, Collection<Vec3> starts, Destination goal);
}
