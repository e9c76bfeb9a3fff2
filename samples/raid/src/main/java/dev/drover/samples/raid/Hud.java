package dev.drover.samples.raid;

import com.jme3.asset.AssetManager;
import com.jme3.font.BitmapFont;
import com.jme3.font.BitmapText;
import com.jme3.material.Material;
import com.jme3.material.RenderState;
import com.jme3.math.ColorRGBA;
import com.jme3.scene.Geometry;
import com.jme3.scene.Node;
import com.jme3.scene.shape.Quad;
import java.util.Locale;

/** The text on the screen: the goal and the state at the top, and the keys at the bottom. */
final class Hud {
    private static final String HELP =
            "WASD: walk     Mouse: aim and fire     Space: crouch     Tab: debug drawing     R: restart     Esc: quit";

    /** In pixels. */
    private static final float MARGIN = 8;

    private static final ColorRGBA BACKING = new ColorRGBA(0, 0, 0, 0.92f);

    private final Node node = new Node("hud");
    private final BitmapText goal;
    private final BitmapText state;

    /** The window's size is in pixels. */
    Hud(AssetManager assets, BitmapFont font, int width, int height) {
        float line = font.getCharSet().getLineHeight();
        addBacking(assets, width, height - 2 * (line + MARGIN), 2 * (line + MARGIN));
        goal = addText(font, height - MARGIN);
        state = addText(font, height - MARGIN - line);
        addBacking(assets, width, 0, line + 2 * MARGIN);
        addText(font, line + MARGIN).setText(HELP);
    }

    Node node() {
        return node;
    }

    void show(Raid raid) {
        switch (raid.phase()) {
            case ENTERING -> setGoal("Fetch the gold briefcase from the top floor.", ColorRGBA.White);
            case ESCAPING -> setGoal("ALARM! Drones are coming. Get back to the green square.", ColorRGBA.Orange);
            case WON -> setGoal("You got away with the briefcase. Press R to play again.", ColorRGBA.Green);
            case LOST -> setGoal("You were shot down. Press R to try again.", ColorRGBA.Pink);
        }
        Raider raider = raid.raider();
        state.setText(String.format(
                Locale.ROOT,
                "Health %.0f of %.0f     Floor %d     Soldiers %d     Drones %d",
                raider.health(),
                Raider.HIT_POINTS,
                Level.storeyAt(raider.position().z()),
                raid.soldiers().size(),
                raid.drones().size()));
    }

    private void setGoal(String text, ColorRGBA color) {
        goal.setText(text);
        goal.setColor(color);
    }

    private BitmapText addText(BitmapFont font, float top) {
        BitmapText text = new BitmapText(font);
        node.attachChild(text.move(MARGIN, top, 1));
        return text;
    }

    private void addBacking(AssetManager assets, float width, float bottom, float height) {
        Material material = new Material(assets, "Common/MatDefs/Misc/Unshaded.j3md");
        material.setColor("Color", BACKING);
        material.getAdditionalRenderState().setBlendMode(RenderState.BlendMode.Alpha);
        Geometry backing = new Geometry("backing", new Quad(width, height));
        backing.setMaterial(material);
        node.attachChild(backing.move(0, bottom, 0));
    }
}
