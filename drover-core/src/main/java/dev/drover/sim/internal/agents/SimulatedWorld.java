package dev.drover.sim.internal.agents;

import dev.drover.geometry.Rect;
import dev.drover.internal.Require;
import dev.drover.nav.internal.NavWorld;
import dev.drover.world.Space;
import dev.drover.world.Terrain;

/** The world that a simulation's agents are in: its space, its terrain if it has one, and the navigation on that. */
public final class SimulatedWorld {
    /** How far from the origin an agent may be in a space of the game's own. */
    private static final double SPACE_LIMIT = 1e9;

    public final Space space;
    public final boolean hasTerrain;

    /** In a space of the game's own, this is a stand-in on which nobody is ever put. */
    public final Terrain terrain;

    public final NavWorld nav;
    public final Rect bounds;

    /** The world units that stand for a metre. */
    public final double scale;

    public SimulatedWorld(Space space, Terrain terrain, double scale, long fieldBytes) {
        this.space = space;
        this.terrain = terrain;
        this.scale = scale;
        hasTerrain = space instanceof Terrain;
        nav = new NavWorld(terrain, fieldBytes);
        bounds = hasTerrain ? terrain.bounds() : new Rect(-SPACE_LIMIT, -SPACE_LIMIT, SPACE_LIMIT, SPACE_LIMIT);
    }

    public void requireTerrain(String what) {
        if (!hasTerrain) {
            throw new IllegalStateException(what + " needs a terrain, but this simulation has only a space");
        }
    }

    /** Throws for a position that is off the map. */
    public void requireWithin(double x, double y, double z) {
        Require.between("x", x, bounds.x0(), bounds.x1());
        Require.between("y", y, bounds.y0(), bounds.y1());
        Require.coordinate("z", z);
    }
}
