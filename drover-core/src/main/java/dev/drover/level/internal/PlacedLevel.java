package dev.drover.level.internal;

import dev.drover.geometry.Vec3;
import dev.drover.rail.Rail;
import dev.drover.world.Terrain;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The terrain and the objects that a level becomes.
 *
 * @param rail the rail along which the columns run, if the level was read from the side
 */
public record PlacedLevel(Terrain terrain, List<PlacedShape> objects, Optional<Rail> rail) {
    /**
     * An object, with its position and points in world units.
     *
     * @param properties its values, with those of its class and of the legend
     */
    public record PlacedShape(
            LevelShape shape, String layer, Vec3 position, List<Vec3> points, Map<String, String> properties) {}
}
