package dev.drover.nav.internal.air;

import dev.drover.world.Terrain;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The owner of the navigation in the air of one terrain: a graph for each profile, and the searches that bodies share.
 */
public final class AirWorld {
    public final SharedSearches searches;

    final Terrain terrain;

    private final Map<AirProfile, AirGraph> graphs = new HashMap<>();

    /** The world of a copy of the terrain, on which changes are tried. It is null until it is needed. */
    private @Nullable AirWorld preview;

    public AirWorld(Terrain terrain) {
        this.terrain = terrain;
        searches = new SharedSearches(terrain, this::graph);
    }

    /** The graph as of now. The first call for a profile builds all of it. */
    AirGraph graph(AirProfile profile) {
        AirGraph graph = graphs.get(profile);
        if (graph == null) {
            graph = new AirGraph(terrain, profile);
            graphs.put(profile, graph);
        }
        graph.catchUp();
        return graph;
    }

    /** The world as it would be after the change. The next call uses it again, so that it only has to be repaired. */
    AirWorld previewOf(Consumer<Terrain> change) {
        AirWorld changed = preview != null ? preview : new AirWorld(terrain.copy());
        preview = changed;
        changed.terrain.copyContentOf(terrain);
        change.accept(changed.terrain);
        return changed;
    }
}
