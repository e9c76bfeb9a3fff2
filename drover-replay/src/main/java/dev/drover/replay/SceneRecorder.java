package dev.drover.replay;

import dev.drover.debug.Ink;
import dev.drover.sim.Influence;
import dev.drover.sim.Simulation;
import dev.drover.world.Terrain;
import dev.drover.world.TriangleMesh;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Records all but the agents: the level, the scene that moves in it, and the layers of influence. */
final class SceneRecorder {
    /** In seconds: between two pictures of a layer of influence, which has many shapes and changes slowly. */
    private static final double INFLUENCE_INTERVAL = 0.5;

    private record InfluenceName(int team, String name) {}

    private final Simulation simulation;
    private final Tape tape;
    private final long influenceStride;
    private final Layer meshes;
    private final Layer restOfLevel;
    private final Layer scene;
    private final Map<InfluenceName, Layer> influences = new LinkedHashMap<>();
    private List<TriangleMesh> recordedMeshes = List.of();
    private long revision = -1;
    private long nextInfluenceTick;

    SceneRecorder(Simulation simulation, Tape tape, double tickRate) {
        this.simulation = simulation;
        this.tape = tape;
        influenceStride = Math.round(INFLUENCE_INTERVAL * tickRate);
        meshes = new Layer(tape, Layer.Role.LEVEL, 0, "", EnumSet.of(Ink.MESH));
        restOfLevel = new Layer(tape, Layer.Role.LEVEL, 0, "", EnumSet.complementOf(EnumSet.of(Ink.MESH)));
        scene = new Layer(
                tape,
                Layer.Role.SCENE,
                0,
                "",
                EnumSet.of(Ink.RAIL, Ink.PLATFORM, Ink.GOAL, Ink.THREAT, Ink.CONGESTION, Ink.SHOT));
    }

    void sample() {
        if (simulation.space() instanceof Terrain terrain && terrain.revision() != revision) {
            sampleLevel(terrain);
        }
        simulation.drawAgents(scene);
        scene.endFrame();
        if (simulation.ticks() >= nextInfluenceTick) {
            nextInfluenceTick = simulation.ticks() + influenceStride;
            sampleInfluence(simulation.influence());
        }
    }

    /** Meshes have a layer of their own, so that a door which opens does not cost a pass over a million triangles. */
    private void sampleLevel(Terrain terrain) {
        revision = terrain.revision();
        if (!terrain.meshes().equals(recordedMeshes)) {
            recordedMeshes = List.copyOf(terrain.meshes());
            terrain.draw(meshes);
            meshes.endFrame();
        }
        terrain.draw(restOfLevel);
        restOfLevel.endFrame();
    }

    private void sampleInfluence(Influence influence) {
        influence.forEachLayer((name, team) -> influence.draw(
                team, name, influences.computeIfAbsent(new InfluenceName(team, name), this::startLayer)));
        influences.values().forEach(Layer::endFrame);
    }

    private Layer startLayer(InfluenceName of) {
        boolean isShown = simulation.influence().isShown(of.team(), of.name());
        return new Layer(
                tape,
                isShown ? Layer.Role.SHOWN_INFLUENCE : Layer.Role.INFLUENCE,
                of.team(),
                of.name(),
                EnumSet.of(Ink.INFLUENCE, Ink.NEGATIVE_INFLUENCE));
    }
}
