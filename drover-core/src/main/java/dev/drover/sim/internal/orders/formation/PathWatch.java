package dev.drover.sim.internal.orders.formation;

import dev.drover.geometry.Vec3;
import dev.drover.nav.Destination;
import dev.drover.nav.internal.NavQueries;
import dev.drover.nav.internal.search.FoundPath;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.state.internal.Resume;
import dev.drover.world.Terrain;
import org.jspecify.annotations.Nullable;

/** Looks for a formation's way again after the terrain has changed, but not too often. */
final class PathWatch {
    /** In seconds: the least pause between two looks. It grows by a second for so much work of the last one. */
    private static final double PAUSE = 1;

    private static final double WORK_PER_SECOND = 20_000;

    /** After so many turns a group keeps to its path, so that a gate which keeps closing cannot send it to and fro. */
    private static final int MOST_TURNS = 6;

    private final Terrain terrain;
    private long revision;
    private double nextLook;
    private int turns;

    PathWatch(Terrain terrain) {
        this.terrain = terrain;
        revision = terrain.revision();
    }

    boolean isDue(double now) {
        return revision != terrain.revision() && now >= nextLook && turns < MOST_TURNS;
    }

    /** The way from there to the goal as it is now, or null if none can start there. */
    @Nullable
    FoundPath look(NavQueries nav, Vec3 from, Destination goal, double now) {
        FoundPath found = nav.isOnGrid(from) ? nav.findPath(from, goal) : null;
        noteLook(now, found == null ? 0 : nav.work());
        return found;
    }

    /** The group has looked at the terrain as it is now, with that much work in nodes of a cost field. */
    void noteLook(double now, int work) {
        revision = terrain.revision();
        nextLook = now + PAUSE + work / WORK_PER_SECOND;
    }

    void noteTurn() {
        turns++;
    }

    void save(StateWriter out) {
        out.putBoolean(revision == terrain.revision());
        out.putDouble(nextLook);
        out.putInt(turns);
    }

    /** The terrain must be restored first. */
    void restore(StateReader in) {
        revision = in.getBoolean() ? terrain.revision() : -1;
        nextLook = Resume.number(in);
        turns = in.getInt();
    }
}
