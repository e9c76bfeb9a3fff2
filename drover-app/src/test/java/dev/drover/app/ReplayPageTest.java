package dev.drover.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.drover.debug.Colors;
import dev.drover.debug.Ink;
import dev.drover.geometry.Vec2;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.interactions.WheelInput;

/** Works the page in headless Chromium. */
@Tag("tools")
class ReplayPageTest {
    private static final String HOSTILE = "</script><img src=x onerror=document.title=1>$1 é";
    private static final String SCENE = """
        drover: 1
        map: {size: [40, 20]}
        duration: 12
        solids: [{box: {min: [30, 3, 0], max: [31, 7, 3]}}]
        kinds: {soldier: {radius: 0.4, speed: 2}}
        groups:
          - {name: "%s", kind: soldier, at: [[20, 10]], brain: brain.yaml}
          - {name: hare, kind: soldier, team: red, at: [[29, 2]]}
          - {name: late, kind: soldier, at: [[2, 18]], time: 2, brain: brain.yaml}
        orders:
          - {who: "%1$s", time: 2, set: {tired: true}}
          - {who: hare, retreat: {point: [22, 5, 1.5], coverRange: 5}}
          - {who: hare, time: 10, remove: true}
        changes: [{time: 6, block: [18, 14, 22, 18]}]
        """.formatted(HOSTILE);
    private static final String BRAIN = """
        drover: 1
        keys: {tired: false, ammo: 0}
        networks:
          main:
            prefer:
              - {task: succeed, name: shoot, when: ammo > 0}
              - {sequence: [{task: wait, name: look, seconds: 0.5}, {task: moveTo, name: stroll, to: [5, 10]}], when: tired == false}
              - {task: wait, name: rest, seconds: forever}
        """;

    @TempDir
    static Path folder;

    private static ReplayBrowser browser;

    @BeforeAll
    static void startTheBrowser() throws IOException {
        Files.writeString(folder.resolve("brain.yaml"), BRAIN);
        browser = new ReplayBrowser(folder);
        browser.record("scene", SCENE, "--watch", "0,hare");
    }

    @AfterAll
    static void quit() {
        browser.close();
    }

    @Test
    void aClickTellsTheOrderTheForcesThePlanAndTheBlackboardAndANameStaysText() {
        browser.open("scene.html#tick=20");
        new Actions(browser.driver)
                .moveToElement(browser.find("#scene"))
                .click()
                .perform();
        assertThat(browser.find("#panel").getText())
                .contains(
                        "moving",
                        "move to [5, 10]",
                        "route 1.0",
                        "wished velocity",
                        "look (succeeded)",
                        "tired\nfalse");
        assertThat(browser.find("#panel .running").getText()).isEqualTo("stroll (running)");
        assertThat(browser.find("#panel h2").getDomProperty("textContent")).isEqualTo(HOSTILE + ", agent 0");
        assertThat(browser.driver.getTitle()).isEqualTo("Drover replay");
        assertThat(browser.driver.executeScript(
                        "return document.images.length + performance.getEntriesByType('resource').length"))
                .isEqualTo(0L);
    }

    @Test
    void theStorySaysWhyAPlanEndedAndWhyOthersWereRejected() {
        browser.open("scene.html#tick=100&track=0");
        assertThat(browser.find("#panel .running").getText()).isEqualTo("rest (running)");
        assertThat(browser.find("#panel .entry.aborted").getText())
                .startsWith("2.00 s plan aborted")
                .contains("tired == false");
        browser.find("#panel summary").click();
        assertThat(browser.find("#panel details").getText()).contains("shoot: needs ammo > 0", "tired is true");
        browser.find("#panel .entry:last-child .time").click();
        assertThat(browser.find("#clock").getText()).isEqualTo("0.00 s, tick 0");
    }

    @Test
    void anAgentThatIsNotWatchedHasItsPlansAndRejectionsFromItsFirstOn() {
        browser.open("scene.html#tick=90&track=2");
        browser.find("#panel summary").click();
        assertThat(browser.find("#panel").getText())
                .contains("stroll (running)", "shoot: needs ammo > 0", "kept only for watched agents");
    }

    @Test
    void coverSamplesAndEventsAreThereAndKeysGoFromOneToTheNext() {
        browser.open("scene.html#tick=2");
        browser.press("nn");
        assertThat(browser.find("#panel").getText()).contains("retreat from [22, 5, 1.5]", "sample", "chosen place");
        assertThat(browser.find("#marks").getDomAttribute("data-marks")).isEqualTo("2");
        browser.press("]");
        assertThat(browser.find("#panel .entry.event").getText()).endsWith("hidden");
        browser.press("]");
        assertThat(browser.find("#panel").getText()).contains("It is not there at this time", "removed");
    }

    @Test
    void itPlaysScrubsZoomsPansAndTurns() {
        browser.open("scene.html");
        int body = browser.pixelsOf(Colors.ofTeam(0));
        assertThat(browser.pixelsOf(Colors.of(Ink.WALL))).isLessThan(100);
        new Actions(browser.driver)
                .scrollFromOrigin(WheelInput.ScrollOrigin.fromElement(browser.find("#scene")), 0, -400)
                .perform();
        assertThat(browser.pixelsOf(Colors.ofTeam(0))).isGreaterThan(4 * body);
        new Actions(browser.driver)
                .moveToElement(browser.find("#scene"), -400, 0)
                .clickAndHold()
                .moveByOffset(700, 0)
                .release()
                .perform();
        assertThat(browser.pixelsOf(Colors.ofTeam(0))).isZero();
        browser.press("0v");
        assertThat(browser.pixelsOf(Colors.ofTeam(0))).isGreaterThan(2 * body);
        browser.press("v");
        new Actions(browser.driver)
                .moveToElement(browser.find("#seek"), browser.find("#seek").getSize().width / 4, 0)
                .click()
                .perform();
        assertThat(Integer.parseInt(browser.find("#seek").getDomProperty("value")))
                .isBetween(260, 285);
        assertThat(browser.pixelsOf(Colors.of(Ink.WALL))).isGreaterThan(5000);
        browser.press(Keys.SPACE);
        browser.driver.findElement(By.xpath("//output[text() = '12.00 s, tick 360']"));
        assertThat(browser.find("#play").getText()).isEqualTo("Play");
    }

    @Test
    void theSiegeIsSmallAndItsPosesAreThoseOfTheTraceAndBlendedBetween() throws IOException {
        Path trace = folder.resolve("siege.csv");
        assertThat(browser.record(
                        Path.of("examples/siege.yaml"),
                        "siege.html",
                        "--trace",
                        trace.toString(),
                        "--trace-every",
                        "250"))
                .contains(Files.readAllLines(Path.of("examples/hashes.csv")).stream()
                        .filter(row -> row.startsWith("siege"))
                        .findFirst()
                        .orElseThrow()
                        .split(",", -1)[1]);
        assertThat(Files.size(folder.resolve("siege.html"))).isLessThan(15_000_000);
        String[] row = Files.readAllLines(trace).stream()
                .filter(line -> line.startsWith("750,1000,"))
                .findFirst()
                .orElseThrow()
                .split(",", -1);
        browser.open("siege.html#tick=750&track=1000");
        Vec2 shown = shownPosition();
        assertThat(shown.distanceTo(new Vec2(Double.parseDouble(row[2]), Double.parseDouble(row[3]))))
                .isLessThan(0.03);
        assertThat(browser.find("#panel .running").getText()).endsWith("(running)");
        browser.press(Keys.ARROW_RIGHT);
        assertThat(Integer.parseInt(browser.find("#seek").getDomProperty("value")))
                .isBetween(751, 756);
        Vec2 next = shownPosition();
        browser.open("siege.html#tick=752&track=1000");
        assertThat(shownPosition().x()).isStrictlyBetween(shown.x(), next.x());
        assertThat(browser.find("#agents").getDomProperty("length")).isEqualTo("2805");
        browser.press("/2691" + Keys.ENTER);
        assertThat(browser.find("#panel h2").getDomProperty("textContent")).endsWith("agent 2691");
    }

    @Test
    void theAddressFollowsPlaybackAndAPastedOneRestoresTheMomentTheAgentAndTheView() {
        browser.open("scene.html#track=0");
        browser.press("++d" + Keys.SPACE);
        String shared = browser.addressWith("tick=360&track=0&view=");
        int walls = browser.pixelsOf(Colors.of(Ink.WALL));
        int body = browser.pixelsOf(Colors.ofTeam(0));

        browser.driver.executeScript("location.hash = 'tick=30&track=nobody&view=1,2,x'");
        browser.withText("output", "1.00 s, tick 30");
        browser.withText("h2", "2 agents");
        assertThat(browser.pixelsOf(Colors.of(Ink.WALL))).isLessThan(walls / 10);

        browser.driver.executeScript("location.hash = arguments[0]", shared);
        browser.withText("output", "12.00 s, tick 360");
        assertThat(browser.fact("status")).isEqualTo("idle");
        assertThat(browser.pixelsOf(Colors.of(Ink.WALL))).isCloseTo(walls, withinPercentage(2));
        assertThat(browser.pixelsOf(Colors.ofTeam(0))).isCloseTo(body, within(20));
    }

    @Test
    void anOldSearchSaysHowOldItIsAndIsFaint() {
        browser.open("scene.html#tick=2&track=1");
        int fresh = browser.pixelsOf(Colors.of(Ink.CHOSEN));
        browser.open("scene.html#tick=240&track=1");
        assertThat(browser.find("#panel").getText()).containsPattern("latest search was at 0.0\\d s, 8.0 s ago");
        assertThat(fresh).isPositive();
        assertThat(browser.pixelsOf(Colors.of(Ink.CHOSEN))).isZero();
    }

    @Test
    void seeAllEndsFollowingAndTheSpaceBarPressesTheButtonThatHasTheFocus() {
        browser.open("scene.html#tick=20&track=1&follow=1");
        assertThat(browser.find("#follow").getDomAttribute("aria-pressed")).isEqualTo("true");
        browser.find("#fit").click();
        assertThat(browser.addressWith("track=1$")).isEqualTo("#tick=20&track=1");
        browser.find("#side").sendKeys(Keys.SPACE);
        assertThat(browser.find("#side").getDomAttribute("aria-pressed")).isEqualTo("true");
        assertThat(browser.find("#play").getText()).isEqualTo("Play");
    }

    @Test
    void anOpenFoldStaysOpenAsTheStoryGrows() {
        browser.open("scene.html#tick=20&track=0");
        browser.find("#panel summary").click();
        browser.press(Keys.END);
        assertThat(browser.find("#panel .running").getText()).isEqualTo("rest (running)");
        assertThat(browser.find("#panel details[open]").getText()).contains("shoot: needs ammo > 0");
    }

    @Test
    void theLegendNamesWhatIsDrawnAndSwitchesItOff() {
        browser.open("scene.html#tick=20");
        assertThat(browser.find("#panel").getText()).contains("team red");
        assertThat(browser.find("#legend").getText())
                .contains("solid", "wall", "a plan starts", "an event")
                .doesNotContain("mesh");
        int before = browser.pixelsOf(Colors.of(Ink.THREAT));
        browser.withText("label", "threat or hazard").click();
        assertThat(browser.pixelsOf(Colors.of(Ink.THREAT))).isLessThan(before);
    }

    @Test
    void aFileThatIsCutShortSaysSoWhereverItEnds() throws IOException {
        byte[] whole = Files.readAllBytes(folder.resolve("scene.html"));
        for (int tenths = 1; tenths < 10; tenths += 2) {
            Path part = Files.write(folder.resolve(tenths + ".html"), Arrays.copyOf(whole, whole.length * tenths / 10));
            browser.driver.get(part.toUri().toString());
            assertThat(browser.find("body").getText()).contains("cut short");
        }
    }

    @Test
    void aPhoneHasTheSceneOverThePanelAndAPinchZooms() {
        browser.driver.executeCdpCommand(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", 390, "height", 800, "deviceScaleFactor", 1, "mobile", true));
        try {
            browser.open("scene.html");
            assertThat(browser.find("#scene").getSize().width).isEqualTo(390);
            assertThat(browser.find("aside").getLocation().y)
                    .isGreaterThan(browser.find("#scene").getSize().height);
            assertThat(browser.driver.executeScript("return document.documentElement.scrollWidth"))
                    .isEqualTo(390L);
            int body = browser.pixelsOf(Colors.ofTeam(0));
            int middle = browser.find("#scene").getSize().height / 2;
            touch("touchStart", middle, 175, 215);
            touch("touchMove", middle, 115, 275);
            touch("touchEnd", middle);
            assertThat(browser.pixelsOf(Colors.ofTeam(0))).isGreaterThan(10 * body);
        } finally {
            browser.driver.executeCdpCommand("Emulation.clearDeviceMetricsOverride", Map.of());
        }
    }

    private static void touch(String type, int y, int... xs) {
        browser.driver.executeCdpCommand(
                "Input.dispatchTouchEvent",
                Map.of(
                        "type",
                        type,
                        "touchPoints",
                        IntStream.range(0, xs.length)
                                .mapToObj(finger -> Map.of("id", finger, "x", xs[finger], "y", y))
                                .toList()));
    }

    private static Vec2 shownPosition() {
        String[] numbers = browser.fact("at").split("[\\[,]", -1);
        return new Vec2(Double.parseDouble(numbers[1]), Double.parseDouble(numbers[2]));
    }
}
