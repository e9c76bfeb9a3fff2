package dev.drover.samples.browser;

import dev.drover.sim.CommandLog;
import dev.drover.sim.FixedStep;
import dev.drover.state.Save;
import java.util.Base64;
import org.teavm.jso.JSExport;
import org.teavm.jso.browser.Window;
import org.teavm.jso.canvas.CanvasRenderingContext2D;
import org.teavm.jso.dom.html.HTMLCanvasElement;
import org.teavm.jso.dom.html.HTMLDocument;

/** The program that TeaVM compiles. It steps the game at a fixed rate, and draws it in every frame. */
public final class Page {
    /** In seconds: the most that one frame makes up for. A slow device slows the game, and still answers. */
    private static final double LONGEST_FRAME = 0.1;

    private static final int TICKS_IN_A_FIGURE = 15;

    private final Game game = new Game(new CommandLog());
    private final FixedStep clock = new FixedStep(Game.TICK_RATE);
    private final PlanPanel panel = new PlanPanel();
    private final CanvasRenderingContext2D pen;
    private final Viewport viewport;
    private final Painter painter;
    private final Controls controls;
    private double lastMilliseconds;
    private long steppingNanos;

    private Page(HTMLCanvasElement canvas) {
        pen = (CanvasRenderingContext2D) canvas.getContext("2d");
        viewport = new Viewport(canvas);
        painter = new Painter(pen, game);
        controls = new Controls(game, viewport);
        controls.listenTo(canvas);
    }

    public static void main(String[] arguments) {
        new Page((HTMLCanvasElement) HTMLDocument.current().getElementById("level")).frame(0);
    }

    /** Plays a saved {@link CommandLog}, given in Base64, in a game of its own. Returns the hash after those ticks. */
    @JSExport
    public static String replay(String log, int ticks) {
        Game replayed =
                new Game(CommandLog.of(Save.fromBytes(Base64.getDecoder().decode(log))));
        while (replayed.simulation.ticks() < ticks) {
            replayed.step();
        }
        return Long.toHexString(replayed.simulation.hash());
    }

    private void frame(double milliseconds) {
        clock.advance(Math.min(LONGEST_FRAME, (milliseconds - lastMilliseconds) / 1000), dt -> step());
        lastMilliseconds = milliseconds;
        viewport.begin(pen);
        painter.draw(clock.share(), controls.showsFlow());
        panel.show(game.guard.brain());
        Window.requestAnimationFrame(this::frame);
    }

    private void step() {
        long start = System.nanoTime();
        game.step();
        steppingNanos += System.nanoTime() - start;
        if (game.simulation.ticks() % TICKS_IN_A_FIGURE == 0) {
            long tenths = steppingNanos / TICKS_IN_A_FIGURE / 100_000;
            HTMLDocument.current()
                    .getElementById("figures")
                    .setTextContent(
                            game.simulation.count() + " agents, " + tenths / 10 + "." + tenths % 10 + " ms a tick");
            steppingNanos = 0;
        }
    }
}
