package dev.drover.nav.internal.air;

import dev.drover.geometry.Vec3;
import dev.drover.internal.Require;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.state.internal.Resume;
import dev.drover.world.Terrain;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The searches that bodies in the air share, and their budget. At most one is unfinished, and it goes on before any
 * other starts, so each comes to its end.
 */
public final class SharedSearches {
    // Beyond so many searches, or so many steps in all, those that were used longest ago are dropped.
    private static final int MOST_SEARCHES = 64;
    private static final int MOST_STEPS = 100_000;

    private final Terrain terrain;
    private final Function<AirProfile, AirGraph> graphs;

    /** The one that was used last is last. */
    private final List<SharedSearch> searches = new ArrayList<>();

    /** The last search that ran out of work. It is kept, so that the body which waits for it finds it. */
    private @Nullable SharedSearch interrupted;

    /** The place that this search has yet to reach, or null once it has. */
    private @Nullable Vec3 awaited;

    private long workLeft = Long.MAX_VALUE;
    private long revision;

    SharedSearches(Terrain terrain, Function<AirProfile, AirGraph> graphs) {
        this.terrain = terrain;
        this.graphs = graphs;
        revision = terrain.revision();
    }

    /** Limits them from now until the next call, in nodes of a cost field. At first there is no limit. */
    public void allowWork(long nodes) {
        workLeft = nodes;
    }

    public boolean hasWorkLeft() {
        return workLeft > 0;
    }

    /** Writes them for the resume tier. */
    public void save(StateWriter out) {
        catchUp();
        out.putList(searches, SharedSearch::save);
        out.putInt(searches.indexOf(interrupted));
        out.putOptionalVec3(awaited);
    }

    /** The terrain must be restored first. */
    public void restore(StateReader in) {
        List<SharedSearch> saved = in.getList(SharedSearch::read);
        saved.forEach(search -> searches.forEach(search::takeOverFrom));
        clear();
        searches.addAll(saved);
        int index = Require.between("the interrupted search", in.getInt(), -1, searches.size() - 1);
        interrupted = index < 0 ? null : searches.get(index);
        awaited = in.getOptional(Resume::vec3);
        Resume.require(awaited == null || interrupted != null, "a place is awaited of no search");
    }

    public void clear() {
        revision = terrain.revision();
        searches.clear();
        interrupted = null;
        awaited = null;
    }

    void spend(int work) {
        workLeft -= work;
    }

    /** The way between two connected places, or null if the work has run out before it is found. */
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
        if (label == null && awaited == null) {
            interrupted = search;
            awaited = entry.point();
        }
        return label == null ? null : PathPuller.pull(graph, label, entry.point(), exit.point(), search.ceiling);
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

    /** After an edit its place may be covered or cut off. A search that leaves work unspent has found that. */
    private void finishInterrupted() {
        SharedSearch search = interrupted;
        Vec3 place = awaited;
        if (search != null && place != null && hasWorkLeft()) {
            AirGraph graph = graphs.apply(search.profile);
            AirBox box = graph.tree().boxAt(place.x(), place.y(), place.z());
            awaited = box == null || run(search, graph, box) != null || hasWorkLeft() ? null : place;
        }
    }

    private AirSearch.@Nullable Label run(SharedSearch search, AirGraph graph, AirBox box) {
        long before = search.steps();
        AirSearch.Label label = search.runTo(graph, box, hasWorkLeft() ? 1 + workLeft / AirSearch.STEP_WORK : 0);
        workLeft -= AirSearch.STEP_WORK * Math.max(0, search.steps() - before);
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
        }
    }
}
