package dev.drover.jme;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.jme3.math.Vector2f;
import com.jme3.scene.Geometry;
import com.jme3.scene.Node;
import com.jme3.scene.shape.Box;
import com.jme3.terrain.geomipmap.TerrainQuad;
import dev.drover.body.AgentId;
import dev.drover.body.Kind;
import dev.drover.body.Status;
import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec3;
import dev.drover.sim.Order;
import dev.drover.sim.Simulation;
import dev.drover.world.Bake;
import dev.drover.world.TriangleMesh;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SceneMeshesTest {
    private final Node level = new Node();

    @Test
    void aCrowdClimbsStairsToADeckAndStandsApartThere() {
        box(0, -0.5f, 0, 15, 0.5f, 15);
        box(6, 2.9f, 0, 4, 0.1f, 4).setUserData(SceneSpace.SURFACE, "wood");
        for (int step = 1; step <= 15; step++) {
            box(2 - 0.4f * (15.5f - step), 0.1f * step, 0, 0.2f, 0.1f * step, 1.5f);
        }
        box(0, 0, 0, 1, 9, 15).setUserData(SceneSpace.BLOCKS, "sight");
        List<TriangleMesh> meshes = SceneMeshes.of(level);
        Simulation simulation = new Simulation(Bake.withCellSize(0.2).meshes(meshes));

        simulation.order(
                simulation.spawn(Kind.of(0.4, 3), 0, 12, new Rect(3, -3, 9, 3)), Order.moveTo(new Vec3(6, 0, 3)));
        IntStream.range(0, 900).forEach(tick -> simulation.step(1.0 / 30));

        assertThat(meshes).extracting(TriangleMesh::surface).containsExactly("", "wood", "");
        assertThat(simulation.count(Status.ARRIVED)).isEqualTo(12);
        assertThat(simulation.agents())
                .allSatisfy(agent -> assertThat(simulation.position(agent).z()).isCloseTo(3, within(1e-4)));
    }

    @Test
    void aBodyKeepsToTheHillsOfATerrainQuad() {
        float[] heights = new float[33 * 33];
        for (int at = 0; at < heights.length; at++) {
            int row = at / 33;
            heights[at] = (float) (2 * Math.sin(at % 33 / 4.0) + Math.cos(row / 3.0));
        }
        TerrainQuad hills = new TerrainQuad("hills", 17, 33, heights);
        hills.setLocalTranslation(100, 7, -40);
        level.attachChild(hills);
        Simulation simulation = new Simulation(Bake.withCellSize(0.25).meshes(SceneMeshes.of(level)));
        AgentId walker = simulation.spawn(Kind.of(0.4, 3), 0, 88, 30);

        simulation.order(walker, Order.moveTo(112, 51));
        for (int tick = 0; tick < 450; tick++) {
            simulation.step(1.0 / 30);
            Vec3 feet = simulation.position(walker);
            assertThat(feet.z())
                    .isCloseTo(7 + hills.getHeight(new Vector2f((float) feet.x(), (float) -feet.y())), within(0.03));
        }

        assertThat(simulation.status(walker)).isEqualTo(Status.ARRIVED);
    }

    private Geometry box(float x, float y, float z, float halfX, float halfY, float halfZ) {
        Geometry box = new Geometry("box", new Box(halfX, halfY, halfZ));
        box.setLocalTranslation(x, y, z);
        level.attachChild(box);
        return box;
    }
}
