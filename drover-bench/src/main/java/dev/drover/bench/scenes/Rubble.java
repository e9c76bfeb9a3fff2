package dev.drover.bench.scenes;

import dev.drover.geometry.Vec3;
import dev.drover.state.Rng;
import dev.drover.world.Solid;
import dev.drover.world.Terrain;

/** Ground that is strewn with boxes and pillars, one for every 100 square cells. */
public final class Rubble {
    private Rubble() {}

    public static Terrain of(int solids) {
        int side = (int) Math.round(10 * Math.sqrt(solids));
        Terrain terrain = new Terrain(side, side);
        Rng random = new Rng(1);
        for (int solid = 0; solid < solids; solid++) {
            Vec3 at = new Vec3(random.nextDouble(0, side - 3), random.nextDouble(0, side - 3), 0);
            Vec3 size = new Vec3(random.nextDouble(1, 3), random.nextDouble(1, 3), 3);
            terrain.add(solid % 3 == 0 ? Solid.pillar(at, size.x() / 2, 3) : Solid.box(at, at.plus(size)));
        }
        return terrain;
    }
}
