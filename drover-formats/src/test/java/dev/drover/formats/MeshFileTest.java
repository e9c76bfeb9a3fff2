package dev.drover.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec3;
import dev.drover.sim.Simulation;
import dev.drover.world.Bake;
import dev.drover.world.Hit;
import dev.drover.world.Terrain;
import dev.drover.world.TriangleMesh;
import java.io.ByteArrayInputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MeshFileTest {
    /** A floor in the shape of an L, as one face that starts at a corner from which a fan would cover the notch. */
    private static final String FLOOR = """
            v 8 2 -4
            v 4 2 -4
            v 4 2 -8
            v 0 2 -8
            v 0 2 0
            v 8 2 0
            f 1 2 3 4 5 6
            """;

    /** One triangle, in a node that is scaled, within one that is moved. The second scene is the default. */
    private static final String GLTF = """
            {"asset": {"version": "2.0"}, "scene": 1, "scenes": [{"nodes": [2]}, {"nodes": [0]}],
             "nodes": [{"translation": [100, 5, 0], "children": [1]}, {"mesh": 0, "scale": [2, 2, 2]}, {"mesh": 0}],
             "meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "indices": 1}]}],
             "images": [{"uri": "missing.png"}],
             "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"},
                           {"bufferView": 1, "componentType": 5123, "count": 3, "type": "SCALAR"}],
             "bufferViews": [{"buffer": 0, "byteLength": 36}, {"buffer": 0, "byteOffset": 36, "byteLength": 6}],
             "buffers": [{URI "byteLength": 44}]}
            """;

    private final Map<String, byte[]> files = new HashMap<>();
    private final Assets assets = path -> new ByteArrayInputStream(
            Optional.ofNullable(files.get(path)).orElseThrow(() -> new FileNotFoundException(path)));

    @Test
    void aConcaveFaceKeepsItsNotchAndYBecomesUp() throws IOException {
        TriangleMesh mesh = read("floor.obj", bytes(FLOOR));
        Terrain terrain = Bake.withCellSize(0.2).mesh(mesh);

        assertThat(mesh.bounds()).isEqualTo(new Rect(0, 0, 8, 8));
        assertThat(mesh.top()).isEqualTo(2);
        assertThat(terrain.canSee(5, 5, 3, 5, 5, 1, new Hit())).isTrue();
        assertThat(terrain.canSee(3, 5, 3, 3, 5, 1, new Hit())).isFalse();
        assertThat(MeshFile.readWithZUp(assets, "floor.obj").bottom()).isEqualTo(-8);
    }

    @Test
    void anObjAsEditorsSaveItIsTheSameMesh() throws IOException {
        TriangleMesh clean = read("floor.obj", bytes(FLOOR));

        assertThat(List.of(
                        bytes("\ufeff" + FLOOR.replace("\n", "\r\n")),
                        FLOOR.getBytes(StandardCharsets.UTF_16),
                        ("mtllib gone.mtl\no caf\u00e9\n" + FLOOR).getBytes(StandardCharsets.ISO_8859_1),
                        bytes(FLOOR.replace(
                                "f 1 2 3 4 5 6", "vt 0 0\nvn 0 1 0\nf -6/1/1 -5/1/1 -4/1/1 -3/1/1 -2/1/1 -1/1/1")),
                        bytes(FLOOR.replace("v 0 2 0", "v\t0  2 0 0.5 0.5 0.5")),
                        bytes(FLOOR.replace(" ", "\t").replace("\n", " # a note\n") + "vn -nan(ind) 0 0\nf 1 2\n")))
                .allSatisfy(saved -> assertThat(read("FLOOR.OBJ", saved)).isEqualTo(clean));
    }

    @Test
    void theThreeFormsOfGltfGiveTheDefaultSceneWhereItsNodesPutIt() throws IOException {
        files.put("models/my floor.bin", buffer());
        String embedded =
                "data:application/octet-stream;base64," + Base64.getEncoder().encodeToString(buffer());

        TriangleMesh mesh = read("models/floor.gltf", gltf("my%20floor.bin"));

        assertThat(mesh)
                .isEqualTo(TriangleMesh.of(new double[] {100, 0, 5, 108, 0, 5, 100, 6, 5}, new int[] {0, 1, 2}));
        assertThat(read("floor.gltf", gltf(embedded))).isEqualTo(mesh);
        assertThat(read("floor.glb", glb())).isEqualTo(mesh);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a.obj  | ''                                  | is empty
            a.obj  | v 0 0 0                             | has no faces
            a.obj  | v 0 0 0;v 1 0 0;f 1 2 3             | names vertex 3
            a.obj  | v 0 0 0;v 1,5 0 0                   | :2: this is not OBJ
            a.obj  | v NaN 0 0                           | no place
            a.obj  | v 0 0;f 1 1 1                       | fewer than three
            a.gltf | {"asset": {"version": "2.0"}}       | has no faces
            a.gltf | {"asset": {"vers                    | not valid glTF
            a.gltf | {"asset": {"version": "2.0"}, "extensionsRequired": ["KHR_draco_mesh_compression"]} | needs the extension KHR_draco
            a.fbx  | Kaydara                             | must be an .obj
            """)
    void aBrokenFileIsRefusedWithTheCause(String path, String text, String cause) {
        assertThatThrownBy(() -> read(path, bytes(text.replace(';', '\n'))))
                .isInstanceOf(BadFileException.class)
                .hasMessageContainingAll(path, cause);
    }

    @Test
    void aBinaryGltfThatIsCutAnywhereIsRefused() {
        byte[] whole = glb();
        for (int length = 1; length < whole.length; length += 7) {
            byte[] cut = Arrays.copyOf(whole, length);
            assertThatThrownBy(() -> read("floor.glb", cut)).isInstanceOf(BadFileException.class);
        }
    }

    @Test
    void aScenarioOnVoxelsKeepsItsFloorsApartAndIsClosedAbove() throws IOException {
        files.put("ship.3dmap", bytes("voxel 4 2 6\n0 0 2\n0 1 2\n1 0 2\n1 1 2\n"));
        files.put("ship.yaml", bytes("""
                drover: 1
                map: {voxels: ship.3dmap}
                duration: 0
                kinds: {crew: {radius: 0.4, speed: 2}}
                groups: [{name: crew, kind: crew, at: [[1, 1], [1, 1, 3]]}]
                """));

        Simulation simulation = Scenario.load(assets, "ship.yaml").simulation();

        assertThat(simulation.agents())
                .extracting(simulation::position)
                .containsExactly(new Vec3(1, 1, 0), new Vec3(1, 1, 3));
        assertThat(simulation.terrain().canSee(3, 1, 1, 3, 1, 5.9, new Hit())).isTrue();
        assertThat(simulation.terrain().canSee(3, 1, 1, 3, 1, 6.1, new Hit())).isFalse();
    }

    private TriangleMesh read(String path, byte[] content) throws BadFileException {
        files.put(path, content);
        return MeshFile.read(assets, path);
    }

    private static byte[] gltf(String uri) {
        return bytes(GLTF.replace("URI", "\"uri\": \"" + uri + "\","));
    }

    private static byte[] glb() {
        String text = GLTF.replace("URI", "");
        byte[] json = bytes(text + " ".repeat(-text.length() & 3));
        ByteBuffer file =
                ByteBuffer.allocate(28 + json.length + buffer().length).order(ByteOrder.LITTLE_ENDIAN);
        file.put(bytes("glTF")).putInt(2).putInt(file.capacity());
        file.putInt(json.length).put(bytes("JSON")).put(json);
        return file.putInt(buffer().length).put(bytes("BIN\0")).put(buffer()).array();
    }

    private static byte[] buffer() {
        ByteBuffer buffer = ByteBuffer.allocate(44).order(ByteOrder.LITTLE_ENDIAN);
        buffer.asFloatBuffer().put(new float[] {0, 0, 0, 4, 0, 0, 0, 0, -3});
        return buffer.putShort(38, (short) 1).putShort(40, (short) 2).array();
    }

    private static byte[] bytes(String text) {
        return text.getBytes(StandardCharsets.UTF_8);
    }
}
