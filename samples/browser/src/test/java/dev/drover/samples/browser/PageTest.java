package dev.drover.samples.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import dev.drover.geometry.Vec2;
import dev.drover.sim.CommandLog;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Base64;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.By;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.interactions.PointerInput;
import org.openqa.selenium.support.ui.WebDriverWait;

/** Plays the built page in Chromium. It needs {@code chromium} and {@code chromedriver} on the PATH. */
class PageTest {
    private static final Path FOLDER = Path.of("target/web");

    /** As the canvas gives them: red, green and blue. */
    private static final String WALL = "51,65,95";

    private static final String TEAL = "53,214,195";

    private static HttpServer server;
    private static ChromeDriver browser;

    @BeforeAll
    static void start() throws IOException {
        server = PageServer.start(FOLDER);
        ChromeOptions options = new ChromeOptions()
                .setBinary(onThePath("chromium"))
                .addArguments(
                        "--headless",
                        "--window-size=1280,800",
                        "--disable-gpu",
                        "--disable-quic",
                        "--no-first-run",
                        "--disable-background-networking",
                        "--disable-component-update",
                        "--disable-sync");
        if (System.getProperty("user.name").equals("root")) {
            options.addArguments("--no-sandbox");
        }
        browser = new ChromeDriver(
                new ChromeDriverService.Builder()
                        .usingDriverExecutable(onThePath("chromedriver"))
                        .build(),
                options);
        browser.manage().timeouts().scriptTimeout(Duration.ofMinutes(3));
    }

    @AfterAll
    static void stop() {
        server.stop(0);
        browser.quit();
    }

    @BeforeEach
    void open() {
        browser.get(PageServer.addressOf(server));
        await(() -> textOf("figures").startsWith("3002 agents"));
    }

    @Test
    void aCommandLogFromTheJvmEndsOnTheSameHash() {
        Game game = new Game(new CommandLog());
        int ticks = 600;
        for (int tick = 0; tick < ticks; tick++) {
            if (tick % 70 == 30) {
                game.send(List.of(Game.Side.values()).get(tick % 3), new Vec2(30 + tick / 7.0, 90 - tick / 9.0));
            }
            game.step();
        }
        String hash = Long.toHexString(game.simulation.hash());

        assertThat(replay(game.log, ticks)).isEqualTo(hash);
        assertThat(replay(new CommandLog(), ticks)).isNotEqualTo(hash);
    }

    @Test
    void aTouchSendsTheChosenArmy() {
        Vec2 corner = new Vec2(12, 85);
        assertThat(hasColorNear(corner, TEAL)).isFalse();

        pointer(PointerInput.Kind.TOUCH, corner).click().perform();

        await(() -> hasColorNear(corner, TEAL));
    }

    @Test
    void aDragPaintsAWallAndAnotherErasesIt() {
        Vec2 middle = new Vec2(140, 76);
        assertThat(hasColorNear(middle, WALL)).isFalse();

        dragWith("wall", new Vec2(128, 76), new Vec2(152, 76));
        await(() -> hasColorNear(middle, WALL));
        dragWith("erase", new Vec2(128, 76), new Vec2(152, 76));

        await(() -> !hasColorNear(middle, WALL));
    }

    @Test
    void aDragThatEndsOutsideTheCanvasPaintsUpToItsEdge() {
        dragWith("wall", new Vec2(130, 76), new Vec2(175, 76));

        await(() -> hasColorNear(new Vec2(154, 76), WALL));
    }

    @Test
    void theGuardShowsHisPlanAndAnotherWhenHeSeesTheThief() {
        assertThat(textOf("plan")).contains("Walk to the gate", "Check the west door");

        choose("thief");
        pointer(PointerInput.Kind.MOUSE, new Vec2(80, 75)).click().perform();

        await(() ->
                textOf("reason").equals("He sees the thief.") && textOf("plan").contains("Run the thief down"));
    }

    @Test
    void thePageIsUnder600KilobytesGzipped() throws IOException {
        ByteArrayOutputStream zipped = new ByteArrayOutputStream();
        try (Stream<Path> files = Files.list(FOLDER)) {
            for (Path file : files.toList()) {
                try (GZIPOutputStream out = new GZIPOutputStream(zipped)) {
                    Files.copy(file, out);
                }
            }
        }

        assertThat(zipped.size()).isBetween(100_000, 600_000);
    }

    private static Object replay(CommandLog log, int ticks) {
        String text = Base64.getEncoder().encodeToString(log.toSave().toBytes());
        return browser.executeScript("return drover.replay(arguments[0], arguments[1])", text, ticks);
    }

    private static void dragWith(String tool, Vec2 from, Vec2 to) {
        choose(tool);
        Vec2 way = offsetOf(to).minus(offsetOf(from));
        pointer(PointerInput.Kind.MOUSE, from)
                .clickAndHold()
                .moveByOffset((int) way.x(), (int) way.y())
                .release()
                .perform();
    }

    private static void choose(String tool) {
        browser.findElement(By.cssSelector("label:has([value=" + tool + "])")).click();
    }

    private static Actions pointer(PointerInput.Kind kind, Vec2 point) {
        Vec2 offset = offsetOf(point);
        return new Actions(browser).setActivePointer(kind, kind.name()).moveToElement(canvas(), (int) offset.x(), (int)
                offset.y());
    }

    /** In pixels from the middle of the canvas. */
    private static Vec2 offsetOf(Vec2 point) {
        double scale = Math.min(
                (double) canvas().getSize().getWidth() / Game.WIDTH,
                (double) canvas().getSize().getHeight() / Game.HEIGHT);
        return point.minus(new Vec2(Game.WIDTH / 2.0, Game.HEIGHT / 2.0)).times(scale);
    }

    private static boolean hasColorNear(Vec2 point, String color) {
        String script = """
                const [canvas, x, y, color] = arguments;
                const { data } = canvas.getContext("2d").getImageData(canvas.width / 2 + x - 15, canvas.height / 2 + y - 15, 30, 30);
                return data.some((_, at) => at % 4 === 0 && data.slice(at, at + 3).join() === color);
                """;
        Vec2 offset = offsetOf(point);
        return Boolean.TRUE.equals(browser.executeScript(script, canvas(), offset.x(), offset.y(), color));
    }

    private static WebElement canvas() {
        return browser.findElement(By.id("level"));
    }

    private static String textOf(String id) {
        return browser.findElement(By.id(id)).getText();
    }

    private static void await(BooleanSupplier condition) {
        new WebDriverWait(browser, Duration.ofSeconds(60)).until(driver -> condition.getAsBoolean());
    }

    private static File onThePath(String program) {
        return Stream.of(System.getenv("PATH").split(File.pathSeparator, -1))
                .map(place -> new File(place, program))
                .filter(File::canExecute)
                .findFirst()
                .orElseThrow(() -> new AssertionError(program + " is not on the PATH"));
    }
}
