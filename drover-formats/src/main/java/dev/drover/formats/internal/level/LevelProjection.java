package dev.drover.formats.internal.level;

import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.rail.Rail;
import dev.drover.world.Terrain;
import dev.drover.world.internal.Material;
import java.util.List;
import java.util.Optional;

/** Puts the cells and shapes of a level into the world. Its points are in cells, with y down. */
interface LevelProjection {
    Vec3 place(Vec2 point);

    /** Returns the position at which an object with that extent is spawned. */
    Vec3 positionOf(Rect extent);

    void paint(int column, int row, Material material);

    void addSolid(List<Vec2> outline, Material material);

    /** Returns the terrain. Call it after everything has been painted and added. */
    Terrain finish();

    Optional<Rail> rail();
}
