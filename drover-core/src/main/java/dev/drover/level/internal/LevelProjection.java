package dev.drover.level.internal;

import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.rail.Rail;
import dev.drover.world.Terrain;
import java.util.List;
import java.util.Optional;

/**
 * Puts the cells and shapes of a level into the world. Its points are in the columns and rows of a {@link CellFrame}.
 */
interface LevelProjection {
    /** The thickness of a thin wall in tiles, which is one pixel of a tile of 16. */
    double THIN = 1.0 / 16;

    Vec3 place(Vec2 point);

    /** Returns the position at which an object with that extent is spawned. */
    Vec3 positionOf(Rect extent);

    void paint(int column, int row, Material material);

    /** Makes solids of the inside of an outline. It returns false, and adds nothing, if that has no area. */
    boolean addArea(List<Vec2> outline, Obstacles.SolidShape solid);

    void addThinWall(Vec2 from, Vec2 to, Obstacles.SolidShape solid);

    /** Returns how many convex pieces have been added so far. */
    int pieceCount();

    /** Returns the terrain. Call it after everything has been painted and added. */
    Terrain finish();

    Optional<Rail> rail();
}
