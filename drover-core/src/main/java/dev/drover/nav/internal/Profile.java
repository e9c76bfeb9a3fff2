package dev.drover.nav.internal;

import dev.drover.internal.Numbers;
import dev.drover.internal.Require;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.world.MovementClass;
import dev.drover.world.Terrain;

/** A movement class and a size class. Bodies with the same profile share their walls and their fields. */
public record Profile(MovementClass movement, int radiusInTenths, int heightInHalves) {
    private static final int MAX_RADIUS_CELLS = 16;
    private static final double ROUNDING = 1e-6;

    /** Rounds the radius up to a tenth of a cell, and the height to a half. */
    public static Profile of(Terrain terrain, double radius, double height, MovementClass movement) {
        double cell = terrain.cellSize();
        if (Require.notNegative("radius", radius) > MAX_RADIUS_CELLS * cell) {
            throw new IllegalArgumentException("radius must be at most " + MAX_RADIUS_CELLS + " cells, which is "
                    + Require.text(MAX_RADIUS_CELLS * cell) + ", but is " + Require.text(radius)
                    + "; is cellSize set?");
        }
        return new Profile(
                movement,
                Math.max(1, Numbers.ceil(10 * radius / cell - ROUNDING)),
                Math.max(1, Numbers.ceil(2 * Require.notNegative("height", height) / cell - ROUNDING)));
    }

    /** In cells. */
    double radius() {
        return radiusInTenths / 10.0;
    }

    /** The width of the narrowest straight passage that it fits, in cells. */
    int span() {
        return (radiusInTenths + 4) / 5;
    }

    void save(StateWriter out) {
        movement.save(out);
        out.putInt(radiusInTenths);
        out.putInt(heightInHalves);
    }

    static Profile read(StateReader in) {
        return new Profile(MovementClass.read(in), in.getInt(), in.getInt());
    }
}
