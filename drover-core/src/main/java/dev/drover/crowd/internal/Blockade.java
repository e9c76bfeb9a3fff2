package dev.drover.crowd.internal;

import dev.drover.body.internal.Teams;
import dev.drover.internal.IntList;
import dev.drover.internal.Require;
import dev.drover.nav.internal.Discs;
import dev.drover.nav.internal.Lattice;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import java.util.ArrayList;
import java.util.List;

/**
 * Makes a wall of blockers a matter of pathfinding. For each viewpoint from which some body is looking for a way round,
 * the blockers are stamped into a lattice as pillars, so that fields, paths and reachability all take them into account.
 */
final class Blockade {
    /** The fewest seconds between two stampings. */
    private static final double INTERVAL = 0.5;

    private final Scene scene;
    private final Bodies bodies;
    private final IntList watched = new IntList();
    private double wait;

    Blockade(Scene scene) {
        this.scene = scene;
        bodies = scene.bodies;
    }

    Lattice latticeFor(Breed breed) {
        if (!isWatched(breed.viewpoint())) {
            watched.add(breed.viewpoint());
            scene.atlas.setBlockers(breed.viewpoint(), blockersFrom(breed.viewpoint()));
        }
        return breed.detours;
    }

    /** Stamps the blockers again if they have changed, and reroutes the bodies that this concerns. */
    void update(Errands errands, Dispatcher dispatcher) {
        wait = Math.max(0, wait - scene.dt);
        if (watched.isEmpty() || wait > 0 || !errands.blockersChanged) {
            return;
        }
        errands.blockersChanged = false;
        wait = INTERVAL;
        int kept = 0;
        for (int index = 0; index < watched.size(); index++) {
            int viewpoint = watched.get(index);
            IntList detouring = detouring(viewpoint);
            if (scene.atlas.setBlockers(viewpoint, detouring.isEmpty() ? new ArrayList<>() : blockersFrom(viewpoint))) {
                for (int each = 0; each < detouring.size(); each++) {
                    dispatcher.reroute(detouring.get(each));
                }
            }
            if (!detouring.isEmpty()) {
                watched.set(kept++, viewpoint);
            }
        }
        watched.truncate(kept);
    }

    private IntList detouring(int viewpoint) {
        IntList places = new IntList();
        for (int place = 0; place < bodies.count; place++) {
            if ((bodies.state[place] & State.DETOUR) != 0
                    && scene.breedAt(place).viewpoint() == viewpoint) {
                places.add(place);
            }
        }
        return places;
    }

    /** In order of slot, which sorting leaves alone. */
    private List<Discs.Disc> blockersFrom(int viewpoint) {
        List<Discs.Disc> discs = new ArrayList<>();
        for (int slot = 0; slot < scene.roster.slots(); slot++) {
            int place = bodies.place[slot];
            if (place != Bodies.NONE) {
                Breed breed = scene.breedAt(place);
                if ((breed.layers & viewpoint / Teams.COUNT) != 0
                        && scene.blocks(breed, bodies.state[place], viewpoint % Teams.COUNT)) {
                    discs.add(new Discs.Disc(bodies.x[place], bodies.y[place], breed.radius));
                }
            }
        }
        return discs;
    }

    private boolean isWatched(int viewpoint) {
        for (int index = 0; index < watched.size(); index++) {
            if (watched.get(index) == viewpoint) {
                return true;
            }
        }
        return false;
    }

    void save(StateWriter out) {
        out.putInts(watched.toArray());
        out.putDouble(wait);
    }

    void restore(StateReader in) {
        watched.replaceWith(in.getInts());
        wait = Require.between("the wait for blockers", in.getDouble(), 0, INTERVAL);
    }

    void clear() {
        watched.clear();
        wait = 0;
    }
}
