package dev.drover.jme;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assertions.assertTimeoutPreemptively;

import com.jme3.asset.AssetManager;
import com.jme3.asset.DesktopAssetManager;
import com.jme3.effect.ParticleEmitter;
import com.jme3.effect.ParticleMesh;
import com.jme3.export.binary.BinaryExporter;
import com.jme3.material.Material;
import com.jme3.math.Matrix3f;
import com.jme3.math.Vector2f;
import com.jme3.math.Vector3f;
import com.jme3.renderer.Camera;
import com.jme3.scene.BatchNode;
import com.jme3.scene.Geometry;
import com.jme3.scene.Mesh;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import com.jme3.scene.VertexBuffer;
import com.jme3.scene.control.BillboardControl;
import com.jme3.scene.instancing.InstancedNode;
import com.jme3.scene.shape.Box;
import com.jme3.terrain.geomipmap.TerrainLodControl;
import com.jme3.terrain.geomipmap.TerrainPatch;
import com.jme3.terrain.geomipmap.TerrainQuad;
import com.jme3.texture.Image;
import com.jme3.texture.Texture2D;
import com.jme3.texture.image.ColorSpace;
import com.jme3.util.BufferUtils;
import com.jme3.util.SkyFactory;
import dev.drover.world.Bake;
import dev.drover.world.Hit;
import dev.drover.world.Mask;
import dev.drover.world.Shape;
import dev.drover.world.Space;
import dev.drover.world.Terrain;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Ordinary scenes of the engine, each seen through a {@link SceneSpace} and through its baked meshes. */
class SceneSpaceTest {
    private static final Shape BODY = Shape.cylinder(0.3, 1);

    private final AssetManager assets = new DesktopAssetManager(true);
    private final Node scene = new Node();
    private final SceneSpace space = new SceneSpace(scene);
    private final Hit hit = new Hit();

    @ParameterizedTest
    @ValueSource(ints = {0, 1})
    void aSkyHidesNothingAndIsNotMet(int place) {
        scene.attachChild(floor());
        Image pixel = new Image(Image.Format.RGB8, 1, 1, BufferUtils.createByteBuffer(3), ColorSpace.Linear);
        scene.attachChildAt(
                SkyFactory.createSky(assets, new Texture2D(pixel), SkyFactory.EnvMapType.EquirectMap), place);

        assertTopAt(3, 0);
    }

    @Test
    void smokeAndBillboardsAreNotSolid() {
        ParticleEmitter smoke = new ParticleEmitter("smoke", ParticleMesh.Type.Triangle, 20);
        smoke.setStartSize(2);
        smoke.move(0, 3, 0);
        Geometry sign = box(0, 5);
        sign.addControl(new BillboardControl());
        List.of(floor(), smoke, sign).forEach(scene::attachChild);
        scene.updateGeometricState();
        smoke.emitAllParticles();
        scene.updateLogicalState(0.1f);
        Camera above = new Camera(64, 64);
        above.lookAtDirection(new Vector3f(0, -1, 0), Vector3f.UNIT_Z);
        ((ParticleMesh) smoke.getMesh()).updateParticleData(smoke.getParticles(), above, new Matrix3f());

        assertTopAt(0, 0);
    }

    @Test
    void instancesAreWhereTheyStandAndNotAtTheOrigin() {
        InstancedNode trees = new InstancedNode("trees");
        Geometry tree = box(6, 1);
        trees.attachChild(tree);
        trees.attachChild(tree.clone(false).move(-12, 0, 0));
        Material material = material();
        material.setBoolean("UseInstancing", true);
        trees.setMaterial(material);
        List.of(floor(), trees).forEach(scene::attachChild);
        trees.instance();

        assertTopAt(0, 0);
        assertTopAt(6, 2);
    }

    @Test
    void batchedGeometriesKeepTheirUserDataAndLeaveNoGhosts() {
        BatchNode batch = new BatchNode("batch");
        Geometry ice = box(-6, 1);
        Geometry bush = box(-3, 1);
        Geometry moved = box(0, 1);
        Geometry removed = box(6, 1);
        ice.setUserData(SceneSpace.SURFACE, "ice");
        bush.setUserData(SceneSpace.BLOCKS, "sight");
        List.of(ice, bush, moved, removed).forEach(batch::attachChild);

        List.of(ice, bush, moved, removed).forEach(geometry -> geometry.setMaterial(material()));
        List.of(floor(), batch).forEach(scene::attachChild);
        batch.batch();
        assertTopAt(0, 2);
        moved.move(3, 0, 0);
        removed.removeFromParent();

        assertTopAt(0, 0);
        assertTopAt(3, 2);
        assertTopAt(6, 0);
        assertTopAt(-3, 0);
        assertTopAt(-6, 2);
        assertThat(hit.surface()).isEqualTo("ice");
    }

    @Test
    void aBatchThatWasLoadedFromAFileLeavesNoGhostEither() {
        BatchNode batch = new BatchNode("batch");
        Geometry bush = box(0, 1);
        bush.setUserData(SceneSpace.BLOCKS, "");
        bush.setMaterial(material());
        batch.attachChild(bush);
        batch.batch();
        List.of(floor(), BinaryExporter.saveAndLoad(assets, batch)).forEach(scene::attachChild);

        assertTopAt(0, 0);
    }

    @Test
    void aTerrainThatWasEditedIsMetAnewOnceItIsRefreshed() {
        TerrainQuad ground = new TerrainQuad("ground", 17, 33, new float[33 * 33]);
        scene.attachChild(ground);
        assertThat(space.floorBelow(Shape.POINT, 3, -3, 9, 20, hit)).isCloseTo(0, within(1e-3));
        ground.adjustHeight(new Vector2f(3, 3), 5);

        space.refresh(ground);

        assertThat(space.floorBelow(Shape.POINT, 3, -3, 9, 20, hit)).isCloseTo(5, within(1e-2));
    }

    @Test
    void aTerrainIsMetInFullDetailWhereverTheCameraIs() {
        float[] heights = new float[33 * 33];
        for (int at = 0; at < heights.length; at++) {
            heights[at] = at % 33 % 4;
        }
        TerrainQuad hills = new TerrainQuad("hills", 17, 33, heights);
        scene.attachChild(hills);
        Camera far = new Camera(64, 64);
        TerrainLodControl detail = new TerrainLodControl(hills, far);
        far.setLocation(new Vector3f(0, 9000, 0));
        hills.addControl(detail);
        List<TerrainPatch> patches = new ArrayList<>();
        hills.getAllTerrainPatches(patches);
        int fullDetail = patches.get(0).getMesh().getTriangleCount();
        // The engine works out the detail on a thread of its own.
        assertTimeoutPreemptively(Duration.ofSeconds(30), () -> {
            while (patches.get(0).getMesh().getTriangleCount() == fullDetail) {
                scene.updateLogicalState(0.02f);
                scene.updateGeometricState();
            }
        });

        assertThat(space.floorBelow(Shape.POINT, 3, 0.5, 9, 20, hit))
                .isCloseTo(hills.getHeight(new Vector2f(3, -0.5f)), within(1e-3));
    }

    @Test
    void emptyMeshesAreNoObstacle() {
        Mesh withBuffers = new Mesh();
        withBuffers.setBuffer(VertexBuffer.Type.Position, 3, new float[0]);
        withBuffers.updateBound();
        List.of(floor(), new Geometry("a", new Mesh()), new Geometry("b", withBuffers))
                .forEach(scene::attachChild);

        assertTopAt(0, 0);
    }

    @ParameterizedTest
    @CsvSource({"-1, 1, 1", "1, -1, 1", "-1, 1, -1"})
    void aMirroredOneWayBoxStopsWhatFallsOntoItsTop(float x, float y, float z) {
        Geometry ledge = box(0, 4);
        ledge.setLocalScale(x, y, z);
        ledge.setUserData(SceneSpace.ONE_WAY, true);
        List.of(floor(), ledge).forEach(scene::attachChild);

        assertTopAt(0, 5);
        assertThat(space.floorBelow(BODY, 0, 0, 3.5, 9, hit)).isCloseTo(0, within(1e-3));
        assertThat(space.sweep(BODY, 0, 0, 0, 0, 0, 9, Mask.MOVEMENT, hit)).isFalse();
    }

    private void assertTopAt(double x, double top) {
        scene.updateGeometricState();
        Terrain baked = Bake.withCellSize(1).meshes(SceneMeshes.of(scene));
        for (Space each : List.of(baked, space)) {
            assertThat(each.floorBelow(BODY, x, 0, 30, 40, hit)).as("at %s", x).isCloseTo(top, within(1e-3));
        }
    }

    private Material material() {
        return new Material(assets, "Common/MatDefs/Misc/Unshaded.j3md");
    }

    private static Spatial floor() {
        return new Geometry("floor", new Box(10, 0.5f, 3)).move(0, -0.5f, 0);
    }

    private static Geometry box(float x, float y) {
        Geometry box = new Geometry("box", new Box(1, 1, 1));
        box.move(x, y, 0);
        return box;
    }
}
