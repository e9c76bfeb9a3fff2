package dev.drover.sim.internal.orders.pursuit;

import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.world.Terrain;

/** Counts the events after which an attacker that waits has reason to look again. */
final class SlotChanges {
    /** These count up: when a slot may have opened, when one has opened or been taken, and when the terrain changes. */
    int openings;

    int changes;
    int terrainChanges;

    private final Terrain terrain;
    private long revision;

    SlotChanges(Terrain terrain) {
        this.terrain = terrain;
        revision = terrain.revision();
    }

    void noteOpening() {
        openings++;
        changes++;
    }

    void noteChange() {
        changes++;
    }

    /** Returns whether the terrain has changed since the last call. */
    boolean noteTerrain() {
        boolean hasChanged = revision != terrain.revision();
        if (hasChanged) {
            revision = terrain.revision();
            terrainChanges++;
            noteOpening();
        }
        return hasChanged;
    }

    void save(StateWriter out) {
        out.putInts(new int[] {openings, changes, terrainChanges}, 3);
        out.putBoolean(revision == terrain.revision());
    }

    /** The terrain must be restored first. */
    void restore(StateReader in) {
        openings = in.getInt();
        changes = in.getInt();
        terrainChanges = in.getInt();
        revision = in.getBoolean() ? terrain.revision() : -1;
    }

    /** As before the first step. */
    void clear() {
        openings = 0;
        changes = 0;
        terrainChanges = 0;
        revision = terrain.revision();
    }
}
