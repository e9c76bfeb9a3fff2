package dev.drover.samples.raid;

import com.jme3.asset.AssetManager;
import com.jme3.material.Material;
import com.jme3.math.ColorRGBA;
import com.jme3.scene.Geometry;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import com.jme3.scene.shape.Box;
import dev.drover.debug.Colors;
import java.util.HashMap;
import java.util.Map;

/** Builds the models of bodies and shots out of boxes. Each faces +z, and its sizes are in metres. */
final class Models {
    private static final int GUNMETAL = 0x22252a;
    private static final int SKIN = 0xe8c4a0;
    private static final int RAIDER_TRACER = 0xb0f0ff;
    private static final int DEFENDER_TRACER = 0xffe040;

    private final AssetManager assets;
    private final Map<Integer, Material> materials = new HashMap<>();

    Models(AssetManager assets) {
        this.assets = assets;
    }

    static void setShown(Spatial model, boolean isShown) {
        model.setCullHint(isShown ? Spatial.CullHint.Inherit : Spatial.CullHint.Always);
    }

    /** Its origin is at its feet. */
    Spatial soldier(int team) {
        Node soldier = new Node("soldier");
        soldier.attachChild(box(0.44f, 0.7f, 0.3f, GUNMETAL).move(0, 0.35f, 0));
        soldier.attachChild(box(0.68f, 0.75f, 0.42f, Colors.ofTeam(team)).move(0, 1.075f, 0));
        soldier.attachChild(box(0.28f, 0.22f, 0.28f, SKIN).move(0, 1.56f, 0));
        soldier.attachChild(box(0.34f, 0.14f, 0.34f, Colors.ofTeam(team)).move(0, 1.73f, 0));
        soldier.attachChild(box(0.1f, 0.12f, 0.8f, GUNMETAL).move(-0.18f, 1.42f, 0.45f));
        return soldier;
    }

    /** Its origin is at its centre. */
    Spatial drone(int team) {
        Node drone = new Node("drone");
        drone.attachChild(box(0.3f, 0.2f, 0.4f, Colors.ofTeam(team)));
        for (float x : new float[] {-0.22f, 0.22f}) {
            for (float z : new float[] {-0.22f, 0.22f}) {
                drone.attachChild(box(0.24f, 0.03f, 0.24f, GUNMETAL).move(x, 0.1f, z));
            }
        }
        return drone;
    }

    Spatial tracer(int team) {
        return box(0.07f, 0.07f, 0.8f, team == Raid.RAIDERS ? RAIDER_TRACER : DEFENDER_TRACER);
    }

    private Spatial box(float width, float height, float length, int rgb) {
        Geometry box = new Geometry("box", new Box(width / 2, height / 2, length / 2));
        box.setMaterial(materials.computeIfAbsent(rgb, this::material));
        return box;
    }

    private Material material(int rgb) {
        ColorRGBA color =
                new ColorRGBA().setAsSrgb((rgb >> 16) / 255f, ((rgb >> 8) & 255) / 255f, (rgb & 255) / 255f, 1);
        Material material = new Material(assets, "Common/MatDefs/Light/Lighting.j3md");
        material.setBoolean("UseMaterialColors", true);
        material.setColor("Diffuse", color);
        material.setColor("Ambient", color);
        return material;
    }
}
