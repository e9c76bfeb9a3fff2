package dev.drover.samples.raid;

import com.jme3.asset.AssetManager;
import com.jme3.bounding.BoundingBox;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec3;
import dev.drover.jme.Axes;
import dev.drover.jme.SceneMeshes;
import dev.drover.jme.SceneSpace;
import dev.drover.world.Bake;
import dev.drover.world.Cell;
import dev.drover.world.Terrain;
import java.util.Objects;

/** The house and its yard: a model to show, and the terrain that is baked from it. Places are in Drover's axes. */
final class Level {
    static final int STOREYS = 3;

    /** In metres, from floor to floor. */
    static final double STOREY_HEIGHT = 3;

    /** The house with its walls, as seen from above. */
    static final Rect HOUSE = new Rect(-0.3, -0.3, 20.3, 14.3);

    /** The only door, which has no window above it. A no-fly zone would close that too. */
    static final Rect DOORWAY = new Rect(13, -0.4, 15, 0);

    /** In metres. It is about half the radius of a body, which keeps doors and windows open. */
    private static final double CELL_SIZE = 0.2;

    /** In metres. A storey begins at the underside of its floor. */
    private static final double FLOOR_THICKNESS = 0.2;

    private final Node model;
    private final Terrain terrain;

    Level(AssetManager assets) {
        model = (Node) assets.loadModel("house.obj");
        // These two are only shown, so the bake leaves them out.
        part("exit").setUserData(SceneSpace.BLOCKS, "");
        part("briefcase").setUserData(SceneSpace.BLOCKS, "");
        terrain = Bake.withCellSize(CELL_SIZE).meshes(SceneMeshes.of(model));
        // The door is a no-fly zone, which leaves the windows to the drones.
        terrain.paint(DOORWAY, cell -> cell.withCost("air", Cell.IMPASSABLE));
    }

    /** The storey that a height belongs to, from 0. Stairs belong to the storey at their foot. */
    static int storeyAt(double z) {
        return (int) ((z + FLOOR_THICKNESS) / STOREY_HEIGHT);
    }

    Node model() {
        return model;
    }

    Terrain terrain() {
        return terrain;
    }

    /** The group of that name in the model's file. */
    Spatial part(String name) {
        return Objects.requireNonNull(model.getChild(name), name);
    }

    /** The middle of a part's underside. */
    Vec3 placeOf(String name) {
        BoundingBox bounds = (BoundingBox) part(name).getWorldBound();
        return Axes.fromJme(bounds.getCenter().subtract(0, bounds.getYExtent(), 0));
    }
}
