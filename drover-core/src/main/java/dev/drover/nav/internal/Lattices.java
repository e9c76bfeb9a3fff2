package dev.drover.nav.internal;

import dev.drover.geometry.Rect;
import dev.drover.world.Terrain;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Hands out the lattices of a terrain, each up to date with it. */
public interface Lattices {
    Terrain terrain();

    Lattice of(Profile profile);

    /** Lattices that nothing else uses. */
    static Lattices ofTheirOwn(Terrain terrain) {
        return new Lattices() {
            private final Map<Profile, Lattice> built = new HashMap<>();
            private long revision = terrain.revision();

            @Override
            public Terrain terrain() {
                return terrain;
            }

            @Override
            public Lattice of(Profile profile) {
                if (revision != terrain.revision()) {
                    List<Rect> changes = terrain.changesSince(revision);
                    revision = terrain.revision();
                    built.values().forEach(lattice -> lattice.forget(changes));
                }
                Lattice known = built.get(profile);
                return known != null
                        ? known
                        : built.computeIfAbsent(profile, fresh -> new Lattice(terrain, fresh, new Discs()));
            }
        };
    }
}
