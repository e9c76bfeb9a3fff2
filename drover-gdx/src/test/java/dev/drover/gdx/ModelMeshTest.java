package dev.drover.gdx;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.Mesh;
import com.badlogic.gdx.graphics.VertexAttribute;
import com.badlogic.gdx.graphics.g3d.Material;
import com.badlogic.gdx.graphics.g3d.Model;
import com.badlogic.gdx.graphics.g3d.ModelInstance;
import com.badlogic.gdx.graphics.g3d.model.MeshPart;
import com.badlogic.gdx.graphics.g3d.model.Node;
import com.badlogic.gdx.graphics.g3d.model.NodePart;
import dev.drover.body.Kind;
import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec3;
import dev.drover.sim.Simulation;
import dev.drover.world.Bake;
import dev.drover.world.TriangleMesh;
import java.util.List;
import org.junit.jupiter.api.Test;

class ModelMeshTest {
    @Test
    void eachPartIsWhereItsNodesAndItsInstancePutIt() {
        Engine.start();
        Mesh square = new Mesh(
                Mesh.VertexDataType.VertexArray, true, 4, 4, VertexAttribute.ColorPacked(), VertexAttribute.Position());
        square.setVertices(new float[] {0, 0, 0, 0, 0, 8, 0, 0, 0, 0, 0, -4, 0, 8, 0, -4});
        square.setIndices(new short[] {0, 1, 2, 3});
        Node ground = new Node();
        Node deck = new Node();
        for (Node node : List.of(ground, deck)) {
            node.parts.add(new NodePart(new MeshPart("square", square, 0, 4, GL20.GL_TRIANGLE_STRIP), new Material()));
        }
        deck.translation.set(2, 3, 0);
        ground.addChild(deck);
        Model model = new Model();
        model.nodes.add(ground);

        TriangleMesh mesh = ModelMesh.of(new ModelInstance(model, 10, 1, -20));
        Simulation simulation = new Simulation(Bake.withCellSize(0.2).mesh(mesh));

        assertThat(mesh.triangleCount()).isEqualTo(4);
        assertThat(mesh.bounds()).isEqualTo(new Rect(10, 20, 20, 24));
        assertThat(simulation.position(simulation.spawn(Kind.of(0.4, 2), 0, new Vec3(15, 22, 3.5))))
                .isEqualTo(new Vec3(15, 22, 4));
        assertThat(ModelMesh.of(model).top()).isEqualTo(3);
    }
}
