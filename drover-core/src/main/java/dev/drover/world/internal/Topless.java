package dev.drover.world.internal;

import dev.drover.world.Solid;
import dev.drover.world.Terrain;

/** A solid must have a top, so one that stands for a wall without one is made too high to reach. */
public final class Topless {
    /** In the terrain's scales. */
    private static final double HEIGHT = 1000;

    private Topless() {}

    public static double heightOn(Terrain terrain) {
        return HEIGHT * terrain.scale();
    }

    /** Tells whether a solid stands for such a wall, and so is drawn as one. */
    public static boolean is(Solid solid, Terrain terrain) {
        return solid.radius() == 0 && solid.slope() == 0 && solid.top() - solid.bottom() >= heightOn(terrain);
    }
}
