package dev.drover.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.stream.Stream;
import org.openqa.selenium.By;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.interactions.Actions;

/** Headless Chromium, which opens the replay pages of one folder. */
final class ReplayBrowser implements AutoCloseable {
    final ChromeDriver driver;
    private final Path folder;

    ReplayBrowser(Path folder) {
        this.folder = folder;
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
        driver = new ChromeDriver(
                new ChromeDriverService.Builder()
                        .usingDriverExecutable(onThePath("chromedriver"))
                        .build(),
                options);
        driver.manage().timeouts().implicitlyWait(Duration.ofSeconds(30));
    }

    @Override
    public void close() {
        driver.quit();
    }

    /** Records the scenario with this text, as the page of that name. */
    void record(String name, String scenario, String... more) throws IOException {
        record(Files.writeString(folder.resolve(name + ".yaml"), scenario), name + ".html", more);
    }

    /** The value beside a name in the panel. */
    String fact(String name) {
        return driver.findElement(By.xpath("//div[@id = 'panel']//dt[. = '" + name + "']/following-sibling::dd"))
                .getText();
    }

    /** Waits for an element whose whole text is that. */
    WebElement withText(String tag, String text) {
        return driver.findElement(By.xpath("//" + tag + "[normalize-space() = '" + text + "']"));
    }

    /** Clicks so many pixels right of and below the middle of the scene. */
    void clickScene(int right, int down) {
        new Actions(driver).moveToElement(find("#scene"), right, down).click().perform();
    }

    /** Waits until the page's address has a match of the pattern, and returns it from its hash on. */
    String addressWith(String pattern) {
        return (String) driver.executeAsyncScript("""
            const [pattern, done] = arguments;
            const look = () => (new RegExp(pattern).test(location.hash) ? done(location.hash) : setTimeout(look, 20));
            look();""", pattern);
    }

    String record(Path scenario, String page, String... more) {
        StringWriter said = new StringWriter();
        String[] arguments = Stream.concat(
                        Stream.of(
                                "run",
                                scenario.toString(),
                                "--replay",
                                folder.resolve(page).toString()),
                        Stream.of(more))
                .toArray(String[]::new);
        assertThat(Main.run(new PrintWriter(said), new PrintWriter(said), arguments))
                .as("%s", said)
                .isZero();
        return said.toString();
    }

    void open(String page) {
        driver.get("about:blank");
        driver.get(folder.toUri() + page);
        find("#panel section");
        assertThat(find("#message").getText()).isEmpty();
    }

    void press(CharSequence keys) {
        new Actions(driver).sendKeys(keys).perform();
    }

    WebElement find(String selector) {
        return driver.findElement(By.cssSelector(selector));
    }

    int pixelsOf(int rgb) {
        return ((Number) driver.executeAsyncScript("""
            requestAnimationFrame(() => requestAnimationFrame(() => {
              const scene = document.getElementById("scene");
              const data = scene.getContext("2d").getImageData(0, 0, scene.width, scene.height).data;
              let count = 0;
              for (let at = 0; at < data.length; at += 4) count += (data[at] << 16 | data[at + 1] << 8 | data[at + 2]) === arguments[0];
              arguments[1](count);
            }));""", rgb)).intValue();
    }

    private static File onThePath(String program) {
        return Stream.of(System.getenv("PATH").split(File.pathSeparator, -1))
                .map(place -> new File(place, program))
                .filter(File::canExecute)
                .findFirst()
                .orElseThrow(() -> new AssertionError(program + " is not on the PATH"));
    }
}
