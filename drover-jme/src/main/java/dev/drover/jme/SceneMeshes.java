package dev.drover.jme;

import com.jme3.scene.Geometry;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import dev.drover.world.Bake;
import dev.drover.world.Mask;
import dev.drover.world.TriangleMesh;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The triangles of a scene, for {@link Bake#meshes}:
 *
 * <pre>{@code
 * Terrain terrain = Bake.withCellSize(0.2).meshes(SceneMeshes.of(level));
 * }</pre>
 */
public final class SceneMeshes {
    /** Geometries that are alike in these become one mesh. */
    private record Traits(String surface, List<Mask> blocks, boolean isOneWay) {}

    private SceneMeshes() {}

    /**
     * The geometries under a spatial, where they are now, with the user data of {@link SceneSpace}. A {@code
     * TerrainQuad} is taken in full detail. What a {@code SceneSpace} leaves out is left out here too.
     */
    public static List<TriangleMesh> of(Spatial scene) {
        Map<Traits, List<Geometry>> alike = new LinkedHashMap<>();
        gather(scene, alike);
        List<TriangleMesh> meshes = new ArrayList<>();
        alike.forEach((traits, geometries) -> Triangles.of(geometries)
                .ifPresent(mesh -> meshes.add(mesh.withSurface(traits.surface())
                        .blocking(traits.blocks().toArray(new Mask[0]))
                        .withOneWay(traits.isOneWay()))));
        return meshes;
    }

    private static void gather(Spatial spatial, Map<Traits, List<Geometry>> alike) {
        if (SceneFilter.isLeftOut(spatial)) {
            return;
        } else if (spatial instanceof Node node) {
            node.getChildren().forEach(child -> gather(child, alike));
        } else if (spatial instanceof Geometry geometry) {
            Traits traits = new Traits(
                    SceneSpace.surfaceOf(geometry),
                    Stream.of(Mask.values())
                            .filter(mask -> SceneSpace.blocks(geometry, mask))
                            .collect(Collectors.toList()),
                    SceneSpace.isOneWay(geometry));
            if (!traits.blocks().isEmpty()) {
                alike.computeIfAbsent(traits, same -> new ArrayList<>()).add(geometry);
            }
        }
    }
}
