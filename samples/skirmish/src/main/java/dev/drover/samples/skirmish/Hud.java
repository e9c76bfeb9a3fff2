package dev.drover.samples.skirmish;

import com.badlogic.gdx.graphics.OrthographicCamera;
import com.badlogic.gdx.graphics.g2d.BitmapFont;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import dev.drover.geometry.Rect;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** The panel, the help and the result. Positions are in pixels from the bottom left. */
final class Hud {
    private static final int MARGIN = 16;
    private static final int LINE_HEIGHT = 22;
    private static final int HELP_KEY_WIDTH = 150;
    private static final Rect PANEL = new Rect(0, 0, Layout.WIDTH_PIXELS, Layout.PANEL_PIXELS);
    private static final Rect HELP_BOX = new Rect(310, 290, 970, 590);
    private static final Rect RESULT_BOX = new Rect(440, 410, 840, 470);
    private static final List<Map.Entry<String, String>> HELP = List.of(
            Map.entry("Left button", "Click or drag a box to select. The space bar selects all your soldiers."),
            Map.entry("Right button", "Attack-move, attack, mine, help to build, or board the barge."),
            Map.entry("Shift, right button", "March without fighting."),
            Map.entry("W, S, A, K", "Train a worker, or at a barracks a swordsman, an archer or a knight."),
            Map.entry("B, T", "Place a barracks or a tower within your walls. Escape cancels."),
            Map.entry("F", "Change the formation for the next march."),
            Map.entry("G", "Shut your gate to all, or open it to your side."),
            Map.entry("U", "Unload the barge at a bank. The red fort has no wall on the river."),
            Map.entry("F5, F9", "Save and load."),
            Map.entry("H", "Pause and show this help."),
            Map.entry("", ""),
            Map.entry("", "Destroy the red keep to win. Press any key to play."));
    private static final String SHORTCUTS = String.join(
            "     ",
            offer("W", UnitType.WORKER),
            offer("S", UnitType.SWORDSMAN),
            offer("A", UnitType.ARCHER),
            offer("K", UnitType.KNIGHT),
            offer("B", UnitType.BARRACKS),
            offer("T", UnitType.TOWER),
            "[GOLD]F[] formation     [GOLD]G[] gate     [GOLD]U[] unload     [GOLD]F5[] save     [GOLD]F9[] load",
            "[GOLD]H[] help");

    private final OrthographicCamera camera = new OrthographicCamera();
    private final SpriteBatch batch = new SpriteBatch();
    private final BitmapFont font = new BitmapFont();
    private final Canvas canvas;
    private final Match match;
    private final Controls controls;

    Hud(Canvas canvas, Match match, Controls controls) {
        this.canvas = canvas;
        this.match = match;
        this.controls = controls;
        camera.setToOrtho(false, Layout.WIDTH_PIXELS, Layout.HEIGHT_PIXELS);
        font.getData().markupEnabled = true;
    }

    void draw() {
        open(PANEL);
        write(PANEL, 0, 0, status());
        write(PANEL, 1, 0, SHORTCUTS);
        batch.end();
        if (controls.showsHelp()) {
            open(HELP_BOX);
            for (int line = 0; line < HELP.size(); line++) {
                write(HELP_BOX, line, 0, "[GOLD]" + HELP.get(line).getKey() + "[]");
                write(HELP_BOX, line, HELP_KEY_WIDTH, HELP.get(line).getValue());
            }
            batch.end();
        } else if (match.isOver()) {
            open(RESULT_BOX);
            String result = match.hasLost(Side.PLAYER) ? "[SALMON]Defeat.[] Your" : "[GOLD]Victory![] The red";
            write(RESULT_BOX, 0, 0, result + " keep has fallen. Press N to play again.");
            batch.end();
        }
    }

    private String status() {
        int onOrder = match.units.where(unit -> unit.side == Side.PLAYER).stream()
                .mapToInt(unit -> unit.trainees.size())
                .sum();
        return "Gold [GOLD]%d[]     On order %d     Selected %d     Formation: %s     [SKY]%s[]"
                .formatted(
                        match.treasury.gold(Side.PLAYER),
                        onOrder,
                        controls.selection.units().size(),
                        controls.selection.formation().pattern().name().toLowerCase(Locale.ROOT),
                        controls.message());
    }

    /** Draws the box, and begins the batch for its text. */
    private void open(Rect box) {
        canvas.begin(camera);
        canvas.rect(Palette.PANEL, box);
        canvas.end();
        batch.begin();
    }

    private void write(Rect box, int line, int indent, String text) {
        font.draw(batch, text, (float) box.x0() + MARGIN + indent, (float) box.y1() - LINE_HEIGHT * (line + 1));
    }

    private static String offer(String key, UnitType type) {
        return "[GOLD]" + key + "[] " + type.label() + " " + type.price;
    }
}
