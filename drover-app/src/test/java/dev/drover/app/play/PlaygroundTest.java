package dev.drover.app.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.Pixmap;
import dev.drover.body.Status;
import dev.drover.debug.Colors;
import dev.drover.debug.Ink;
import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.sim.Simulation;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Works the real window with X11's own events, which xdotool sends. */
@Tag("tools")
class PlaygroundTest {
    private static final String SCENE = """
        drover: 1
        map: {size: [40, 24]}
        duration: 1
        solids: [{box: {min: [24, 16, 0], max: [25, 20, 3]}}]
        kinds: {soldier: {radius: 0.4, speed: 6}}
        groups:
          - {name: pair, kind: soldier, at: [[5, 5], [7, 5]]}
          - {name: loner, kind: soldier, at: [[23, 15]], brain: brain.yaml}
        """;
    private static final String BRAIN =
            "{drover: 1, keys: {mood: calm}, networks: {main: {task: wait, seconds: forever}}}";

    @TempDir
    static Path folder;

    private static Playground playground;
    private static Thread window;

    @BeforeAll
    static void open() throws IOException {
        playground = new Playground(Path.of("examples/door.yaml"), Path.of("examples"));
        window = new Thread(() -> {
            try {
                playground.open();
            } catch (IOException failure) {
                throw new UncheckedIOException(failure);
            }
        });
        window.start();
        waitUntil(
                "a frame is drawn", () -> !window.isAlive() || (Gdx.graphics != null && Gdx.graphics.getFrameId() > 2));
        assertThat(window.isAlive()).isTrue();
    }

    @AfterAll
    static void close() throws InterruptedException {
        Gdx.app.exit();
        window.join();
    }

    @BeforeEach
    void loadTheScene() throws IOException {
        Files.writeString(folder.resolve("brain.yaml"), BRAIN);
        Path scene = Files.writeString(folder.resolve("scene.yaml"), SCENE);
        ask(() -> {
            playground.session.open(scene);
            playground.parts().tools().use(Tools.Tool.SELECT);
            return true;
        });
        until("it runs", () -> simulation().ticks() > 2);
        send("mousemove", "640", "790");
    }

    @Test
    void aBoxSelectsAndARightClickSends() {
        drag(1, pixel(3, 3), pixel(9, 8));
        until("two are selected", () -> playground.parts().tools().selection().size() == 2);
        drag(3, pixel(14, 6), pixel(14, 6));
        until("they arrive", () -> simulation().count(Status.ARRIVED) == 2);
        assertThat(ask(() -> position(0).distanceTo(new Vec3(14, 6, 0)))).isLessThan(1.5);
        assertThat(ask(() -> position(2))).isEqualTo(new Vec3(23, 15, 0));
    }

    @Test
    void aStrokeBuildsAnUnbrokenWallWhichIsDrawnAndTheOtherButtonClearsIt() {
        click("Walls");
        drag(1, pixel(10.5, 2.5), pixel(10.5, 20.5));
        until(
                "it stands",
                () -> IntStream.rangeClosed(2, 20)
                        .allMatch(row -> simulation().terrain().cell(10, row).isBlocked()));
        assertThat(colorAt(pixel(10.5, 9.5))).isEqualTo(Colors.of(Ink.WALL));
        assertThat(colorAt(pixel(12.5, 9.5))).isEqualTo(Colors.GROUND);
        assertThat(colorAt(pixel(4.8, 5))).isEqualTo(Colors.ofTeam(0));
        drag(3, pixel(10.5, 9.5), pixel(10.5, 9.5));
        until("it has a gap", () -> !simulation().terrain().cell(10, 9).isBlocked());
    }

    @Test
    void theSelectedHideFromThePointer() {
        drag(1, pixel(23, 15), pixel(23, 15));
        send("key", "3");
        moveTo(pixel(17, 18));
        until("it hides", () -> simulation().status(simulation().agents().get(2)) == Status.HIDDEN);
        assertThat(ask(() -> position(2).x())).isGreaterThan(25);
        send("key", "1");
        until("the threat is gone", () -> simulation().count() == 3);
    }

    @Test
    void itPausesStepsAndGoesBackToTheSameState() {
        send("key", "p", "comma");
        until(
                "it has gone back",
                () -> playground.session.isPaused && simulation().ticks() % 15 == 0);
        long tick = ask(() -> simulation().ticks());
        long hash = ask(() -> simulation().hash());
        send("key", "period", "period");
        until("it has stepped twice", () -> simulation().ticks() == tick + 2);
        click("Back");
        until("it is as it was", () -> simulation().hash() == hash);
    }

    @Test
    void aSliderChangesTheKindAndItsYamlLoads() throws IOException {
        click("speed");
        until(
                "all are faster",
                () -> simulation().agents().stream()
                        .allMatch(agent -> Math.abs(simulation().kind(agent).speed() - 9) < 0.1));
        click("Copy as YAML");
        until(
                "it is copied",
                () -> Objects.toString(Gdx.app.getClipboard().getContents()).contains("speed: 9"));
        String copied = ask(() -> Gdx.app.getClipboard().getContents());
        int loads = ask(() -> playground.session.loads());
        rewrite(
                "scene.yaml",
                SCENE.replace(" {soldier: {radius: 0.4, speed: 6}}", "\n  soldier:\n" + copied.indent(4)));
        until("it is loaded", () -> playground.session.loads() > loads);
        assertThat(ask(() -> simulation().kind(simulation().agents().get(0)).speed()))
                .isCloseTo(9, within(0.1));
    }

    @Test
    void aMistakeInANetworkIsShownWhileTheSceneGoesOnAndItsMendingIsLoaded() throws IOException {
        rewrite("brain.yaml", BRAIN.replace("wait", "wiat"));
        until("it is shown", () -> playground.session.mistake().contains("did you mean \"wait\""));
        long tick = ask(() -> simulation().ticks());
        until("it goes on", () -> simulation().ticks() > tick);
        assertThat(colorAt(new Vec2(1270, 790))).isEqualTo(0xA04100);
        rewrite("brain.yaml", BRAIN.replace("calm", "cross"));
        until(
                "it is loaded",
                () -> simulation()
                        .minds()
                        .of(simulation().agents().get(2))
                        .orElseThrow()
                        .blackboard()
                        .toString()
                        .contains("cross"));
        assertThat(ask(() -> playground.session.mistake())).isEmpty();
    }

    @Test
    void anOverlayIsSwitched() {
        Vec2 onItsWay = pixel(30, 5);
        send("key", "p");
        drag(1, pixel(7, 5), pixel(7, 5));
        drag(3, onItsWay, onItsWay);
        send("key", "period");
        until("it is under way", () -> simulation().count(Status.MOVING) == 1);
        int with = pixelsOf(Colors.of(Ink.GOAL));
        click("Goals");
        until("it is off", () -> !playground.parts().viewer().overlays.isOn("Goals"));
        assertThat(with).isPositive();
        assertThat(pixelsOf(Colors.of(Ink.GOAL))).isZero();
        click("Goals");
    }

    @Test
    void theTowerIsPickedAndRunFromTheKeyboardThroughItsCamera() {
        click("Scene: scene");
        click("tower");
        until("it is seen in depth", () -> playground.parts().viewer().view == Viewer.View.CAMERA);
        send("keydown", "Right");
        until(
                "it has climbed the ramps",
                () -> !playground.session.isScripted && position(0).z() > 1.7);
        send("keyup", "Right", "key", "space");
        until(
                "it jumps",
                () -> !simulation().runner(simulation().agents().get(0)).isGrounded());
        assertThat(pixelsOf(Colors.SKY)).isGreaterThan(10_000);
        click("gravity");
        until(
                "it is heavier",
                () -> simulation()
                                .runner(simulation().agents().get(0))
                                .settings()
                                .gravity()
                        > 30);
        assertThat(ask(() -> simulation().camera())).isPresent();
    }

    @Test
    void aRightClickSendsToTheFloorInSightAndAStoreyCutsTheRoofAway() throws IOException {
        int loads = ask(() -> playground.session.loads());
        rewrite("scene.yaml", SCENE.replace("solids: [", """
        influence: [{name: fear, team: red, threat: 4}]
        solids: [{ramp: {min: [10, 2, 0], max: [16, 8, 3], risesTo: +x}}, {box: {min: [16, 2, 2.8], max: [30, 8, 3]}},\s""").replace("name: loner,", "name: loner, team: red,"));
        until("it is loaded", () -> playground.session.loads() > loads);
        until("the influence shows", () -> simulation().influence().age(1, "fear") < 1);
        assertThat(pixelsOf(Colors.of(Ink.INFLUENCE))).isPositive();
        click("Influence: fear of team red");
        assertThat(pixelsOf(Colors.of(Ink.INFLUENCE))).isZero();

        drag(1, pixel(7, 5), pixel(7, 5));
        drag(3, pixel(20, 5), pixel(20, 5));
        until("it is on the deck", () -> position(1).distanceTo(new Vec3(20, 5, 3)) < 0.5);
        assertThat(colorAt(pixel(26, 5))).isEqualTo(Colors.of(Ink.SOLID));
        Rect slider = ask(() -> playground.parts().widgets().areaOf("storey").orElseThrow());
        Vec2 lowest = new Vec2(slider.x0() + 2, slider.center().y());
        drag(1, lowest, lowest);
        assertThat(colorAt(pixel(26, 5))).isEqualTo(Colors.GROUND);
        assertThat(colorAt(pixel(20, 5))).isEqualTo(Colors.GROUND);
    }

    private static Simulation simulation() {
        return playground.session.simulation();
    }

    private static Vec3 position(int agent) {
        return simulation().position(simulation().agents().get(agent));
    }

    private static Vec2 pixel(double x, double y) {
        return ask(() -> playground.parts().viewer().pixelOf(new Vec3(x, y, 0)));
    }

    private static void rewrite(String name, String text) throws IOException {
        File file = folder.resolve(name).toFile();
        long before = file.lastModified();
        Files.writeString(file.toPath(), text);
        assertThat(file.setLastModified(before + 2000)).isTrue();
    }

    private static int colorAt(Vec2 at) {
        return fromTheScreen(screen -> screen.getPixel((int) at.x(), screen.getHeight() - (int) at.y()) >>> 8);
    }

    private static int pixelsOf(int rgb) {
        return fromTheScreen(screen -> (int) IntStream.range(0, screen.getWidth() * screen.getHeight())
                .filter(at -> screen.getPixel(at % screen.getWidth(), at / screen.getWidth()) >>> 8 == rgb)
                .count());
    }

    private static int fromTheScreen(Function<Pixmap, Integer> read) {
        return ask(() -> {
            playground.render();
            Pixmap screen = Pixmap.createFromFrameBuffer(0, 0, Gdx.graphics.getWidth(), Gdx.graphics.getHeight());
            int answer = read.apply(screen);
            screen.dispose();
            return answer;
        });
    }

    private static void click(String widget) {
        until(
                widget + " is shown",
                () -> playground.parts().widgets().areaOf(widget).isPresent());
        Vec2 middle = ask(
                () -> playground.parts().widgets().areaOf(widget).orElseThrow().center());
        drag(1, middle, middle);
    }

    private static void drag(int button, Vec2 from, Vec2 to) {
        moveTo(from);
        send("mousedown", String.valueOf(button));
        moveTo(to);
        send("mouseup", String.valueOf(button));
    }

    /** The window fills the screen. */
    private static void moveTo(Vec2 at) {
        send("mousemove", String.valueOf(Math.round(at.x())), String.valueOf(Math.round(at.y())));
    }

    /** Returns once the window has had a frame in which to read them. */
    private static void send(String... events) {
        try {
            assertThat(new ProcessBuilder(Stream.concat(Stream.of("xdotool"), Stream.of(events))
                                    .toList())
                            .start()
                            .onExit()
                            .join()
                            .exitValue())
                    .isZero();
        } catch (IOException missing) {
            throw new UncheckedIOException(missing);
        }
        long frame = ask(() -> Gdx.graphics.getFrameId());
        until("it draws", () -> Gdx.graphics.getFrameId() > frame + 1);
    }

    private static void until(String what, BooleanSupplier test) {
        waitUntil(what, () -> ask(test::getAsBoolean));
    }

    private static void waitUntil(String what, BooleanSupplier test) {
        for (int tries = 0; !test.getAsBoolean(); tries++) {
            assertThat(tries).as("tries until " + what).isLessThan(2000);
            java.util.concurrent.locks.LockSupport.parkNanos(10_000_000);
        }
    }

    /** On the window's thread. */
    private static <T> T ask(Supplier<T> question) {
        return CompletableFuture.supplyAsync(question, Gdx.app::postRunnable)
                .orTimeout(30, TimeUnit.SECONDS)
                .join();
    }
}
