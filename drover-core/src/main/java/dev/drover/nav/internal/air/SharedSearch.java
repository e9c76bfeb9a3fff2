package dev.drover.nav.internal.air;

import dev.drover.geometry.Vec3;
import dev.drover.internal.Require;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.state.internal.Resume;
import dev.drover.world.Cell;
import org.jspecify.annotations.Nullable;

/**
 * A search from a goal backwards that bodies share. Its arguments and its number of steps are all its state: the
 * {@link AirSearch} is run again from them after a restore, or when the terrain has changed under it.
 */
final class SharedSearch {
    /** In lengths of a trip: how far its start may be from that of a search that it shares. */
    private static final double NEAR_START = 0.25;

    /** The same for its goal, and for its ceiling. */
    private static final double NEAR_GOAL = 0.1;

    final AirProfile profile;
    final double ceiling;

    private final Vec3 origin;
    private final Vec3 target;
    private int steps;
    private @Nullable AirSearch search;

    /** The terrain's revision when that was last known to be right. */
    private long checkedAt;

    SharedSearch(AirProfile profile, Vec3 origin, Vec3 target, double ceiling) {
        this.profile = profile;
        this.origin = origin;
        this.target = target;
        this.ceiling = ceiling;
    }

    int steps() {
        return steps;
    }

    /** Whether its ways would do for a trip between those places, under that ceiling. */
    boolean serves(AirGraph graph, Trip.Place entry, Trip.Place exit, double highest) {
        double length = entry.point().distanceTo(exit.point());
        if (ceiling > highest
                || ceiling
                        < Math.max(
                                highest - NEAR_GOAL * length,
                                Math.max(entry.point().z(), exit.point().z()))
                || target.distanceTo(entry.point()) > NEAR_START * length
                || origin.distanceTo(exit.point()) > NEAR_GOAL * length
                || !profile.equals(graph.profile)) {
            return false;
        }
        AirBox first = graph.tree().boxAt(origin.x(), origin.y(), origin.z());
        return first != null
                && graph.connects(entry.box(), first, ceiling)
                && graph.tree().costOfLine(origin, exit.point()) < Cell.IMPASSABLE;
    }

    /**
     * Goes on until the box is settled, for at most so many steps. It returns null if the box is not. After a rollback
     * the search may have run further than its count, and then answers as of that count.
     */
    AirSearch.@Nullable Label runTo(AirGraph graph, AirBox box, long mostSteps) {
        AirSearch running = inGraph(graph);
        if (running == null) {
            return null;
        }
        long limit = steps + mostSteps;
        AirSearch.Label label = running.runTo(box, limit - running.steps());
        boolean isSettled = label != null && label.step <= limit;
        steps = (int) Math.max(steps, label != null && isSettled ? label.step : Math.min(limit, running.steps()));
        return isSettled ? label : null;
    }

    /** Takes the work of a search from before a restore, if that has the same arguments. */
    void takeOverFrom(SharedSearch old) {
        if (origin.equals(old.origin)
                && target.equals(old.target)
                && ceiling == old.ceiling
                && profile.equals(old.profile)) {
            search = old.search;
            checkedAt = old.checkedAt;
        }
    }

    void save(StateWriter out) {
        profile.save(out);
        out.putVec3(origin);
        out.putVec3(target);
        out.putDouble(ceiling);
        out.putInt(steps);
    }

    static SharedSearch read(StateReader in) {
        SharedSearch shared =
                new SharedSearch(AirProfile.read(in), Resume.vec3(in), Resume.vec3(in), Resume.number(in));
        shared.steps = Require.between("the steps of a search", in.getInt(), 0, Integer.MAX_VALUE);
        return shared;
    }

    /** It starts anew if an edit was in a place that it has seen, and is null if that has covered the origin. */
    private @Nullable AirSearch inGraph(AirGraph graph) {
        if (search == null || (checkedAt != graph.terrain.revision() && !search.isCurrent())) {
            AirBox first = graph.tree().boxAt(origin.x(), origin.y(), origin.z());
            search = first == null ? null : new AirSearch(graph, first, origin, target, ceiling);
        }
        checkedAt = graph.terrain.revision();
        return search;
    }
}
