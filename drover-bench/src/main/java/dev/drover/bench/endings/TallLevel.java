package dev.drover.bench.endings;

import dev.drover.geometry.Vec3;
import dev.drover.world.Terrain;

/** A level in metres, whose places have a height. */
interface TallLevel {
    Terrain terrain();

    /** Draws a start or a goal. */
    Vec3 point();
}
