package dev.drover.sim;

import dev.drover.crowd.internal.Crowd;
import dev.drover.nav.internal.Lattice;
import dev.drover.nav.internal.Lattices;
import dev.drover.nav.internal.Profile;
import dev.drover.world.Hit;
import dev.drover.world.Mask;
import dev.drover.world.Shape;
import dev.drover.world.Space;
import dev.drover.world.Terrain;

/** The terrain as members of the crowd meet it. An arena on this shares the crowd's lattices, and walks by its rules. */
record CrowdGround(Terrain terrain, Crowd crowd) implements Space, Lattices {
    @Override
    public boolean sweep(
            Shape shape, double x, double y, double z, double dx, double dy, double dz, Mask mask, Hit hit) {
        return terrain.sweep(shape, x, y, z, dx, dy, dz, mask, hit);
    }

    @Override
    public Lattice of(Profile profile) {
        return crowd.lattice(profile);
    }
}
