package dev.drover.nav.internal.air;

import dev.drover.geometry.Vec3;
import dev.drover.internal.Require;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.state.internal.Resume;
import dev.drover.world.Terrain;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The owner of the navigation in the air of one terrain: a graph for each profile, and the searches that bodies share.
 * Those keep to a budget. At most one is unfinished, and it goes on before any other starts, so each comes to its end.
 */
public final class AirWorld {
    /** The work of one step of a search, in nodes of a cost field. */
    static final int STEP_WORK = 50;

    /** Beyond this many graphs the one that was used longest ago is dropped, which changes no result. */
    private static final int MOST_GRAPHS = 32;

    /** Beyond this many searches, or this many steps in all, those that were used longest ago are dropped. */
    private static final int MOST_SEARCHES = 64;

    private static final int MOST_STEPS = 100_000;

    final Terrain terrain;

    private final Map<AirProfile, AirGraph> graphs = new LinkedHashMap<>(16, 0.75f, true);

    /** The one that was used last is last. */
    private final List<SharedSearch> searches = new ArrayList<>();

    /** The last search that ran out of work. It is kept, so that the body which waits for it finds it. */
    private @Nullable SharedSearch interrupted;

    /** The place that this search has yet to reach, or null once it has. */
    private @Nullable Vec3 awaited;

    private long workLeft = Long.MAX_VALUE;
    private long revision;

    public AirWorld(Terrain terrain) {
        this.terrain = terrain;
        revision = terrain.revision();
    }

    /**
     * Limits the shared searches from now until the next call, in nodes of a cost field. At first there is no limit.
     */
    public void allowWork(long nodes) {
        workLeft = nodes;
    }

    public boolean hasWorkLeft() {
        return workLeft > 0;
    }

    /** Writes the shared searches, for the resume tier. */
    public void save(StateWriter out) {
        catchUp();
        out.putList(searches, SharedSearch::save);
        out.putInt(searches.indexOf(interrupted));
        out.putOptionalVec3(awaited);
    }

    /** The terrain must be restored first. */
    public void restore(StateReader in) {
        clear();
        searches.addAll(in.getList(SharedSearch::read));
        int index = Require.between("the interrupted search", in.getInt(), -1, searches.size() - 1);
        interrupted = index < 0 ? null : searches.get(index);
        awaited = in.getOptional(Resume::vec3);
    }

    /** Drops the shared searches. */
    public void clear() {
        revision = terrain.revision();
        searches.clear();
        interrupted = null;
        awaited = null;
    }

    void spend(int work) {
        workLeft -= work;
    }

    /** The graph as of now. The first call for a profile builds all of it. */
    AirGraph graph(AirProfile profile) {
        AirGraph graph = graphs.computeIfAbsent(profile, same -> new AirGraph(terrain, profile));
        if (graphs.size() > MOST_GRAPHS) {
            graphs.remove(graphs.keySet().iterator().next());
        }
        graph.catchUp();
        return graph;
    }

    /** The way between two connected places by a shared search, or null if the work has run out before it is found. */
    @Nullable
    List<Vec3> findWay(AirGraph graph, Trip.Place entry, Trip.Place exit, double ceiling) {
        catchUp();
        finishInterrupted();
        SharedSearch search = findShared(graph, entry, exit, ceiling);
        if (search == null && !hasWorkLeft()) {
            return null;
        }
        search = search != null ? search : new SharedSearch(graph.profile, exit.point(), entry.point(), ceiling);
        searches.remove(search);
        searches.add(search);
        AirSearch.Label label = run(search, graph, entry.box());
        dropOldSearches();
        if (label != null) {
            return PathPuller.pull(graph, label, entry.point(), exit.point(), search.ceiling);
        } else if (search.isExhausted()) {
            return List.of();
        } else if (awaited == null) {
            interrupted = search;
            awaited = entry.point();
        }
        return null;
    }

    private @Nullable SharedSearch findShared(AirGraph graph, Trip.Place entry, Trip.Place exit, double ceiling) {
        // The interrupted one comes first, or its body could take up another and leave that unfinished too.
        if (interrupted != null && interrupted.serves(graph, entry, exit, ceiling)) {
            return interrupted;
        }
        for (int index = searches.size() - 1; index >= 0; index--) {
            if (searches.get(index).serves(graph, entry, exit, ceiling)) {
                return searches.get(index);
            }
        }
        return null;
    }

    private void finishInterrupted() {
        SharedSearch search = interrupted;
        Vec3 place = awaited;
        if (search != null && place != null && hasWorkLeft()) {
            AirGraph graph = graph(search.profile);
            AirBox box = graph.tree().boxAt(place.x(), place.y(), place.z());
            awaited = box == null || run(search, graph, box) != null || search.isExhausted() ? null : place;
        }
    }

    private AirSearch.@Nullable Label run(SharedSearch search, AirGraph graph, AirBox box) {
        long before = search.steps();
        AirSearch.Label label = search.runTo(graph, box, hasWorkLeft() ? 1 + workLeft / STEP_WORK : 0);
        workLeft -= STEP_WORK * Math.max(0, search.steps() - before);
        return label;
    }

    private void dropOldSearches() {
        long steps = searches.stream().mapToLong(SharedSearch::steps).sum();
        for (int index = 0; index < searches.size() - 1 && (searches.size() > MOST_SEARCHES || steps > MOST_STEPS); ) {
            if (searches.get(index).equals(interrupted)) {
                index++;
            } else {
                steps -= searches.remove(index).steps();
            }
        }
    }

    /** An edit ends every search but an unfinished one, which edits would otherwise keep from ever ending. */
    private void catchUp() {
        if (revision == terrain.revision()) {
            return;
        }
        revision = terrain.revision();
        searches.clear();
        interrupted = awaited == null ? null : interrupted;
        if (interrupted != null) {
            searches.add(interrupted);
            interrupted.noteChange();
        }
    }
}
