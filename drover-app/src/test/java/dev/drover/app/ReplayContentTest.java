package dev.drover.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.drover.body.AgentId;
import dev.drover.body.Kind;
import dev.drover.debug.Colors;
import dev.drover.debug.Ink;
import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec3;
import dev.drover.replay.Replay;
import dev.drover.sim.Simulation;
import dev.drover.state.Snapshot;
import dev.drover.world.Bake;
import dev.drover.world.Solid;
import dev.drover.world.Terrain;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;

/** Holds what the page shows against what happened. */
@Tag("tools")
class ReplayContentTest {
    @TempDir
    static Path folder;

    private static ReplayBrowser browser;

    @BeforeAll
    static void startTheBrowser() {
        browser = new ReplayBrowser(folder);
    }

    @AfterAll
    static void quit() {
        browser.close();
    }

    @Test
    void aSteadySpeedIsShownAsItIs() throws IOException {
        browser.record("steady", """
            {drover: 1, map: {size: [40, 20]}, duration: 4, kinds: {man: {radius: 0.4, speed: 2.5}},
             groups: [{name: man, kind: man, at: [[2, 2]]}], orders: [{who: man, moveTo: [37, 15]}]}""");
        browser.open("steady.html#tick=60&track=0");
        for (int frame = 0; frame < 12; frame++) {
            assertThat(browser.fact("speed")).isEqualTo("2.5");
            browser.press(Keys.ARROW_RIGHT);
        }
    }

    @Test
    void theStatusAtAMarkIsThatOfItsEventThoughPosesAreFewer() throws IOException {
        browser.record("marks", """
            {drover: 1, map: {size: [20, 20]}, duration: 8, tickRate: 240, kinds: {man: {radius: 0.4, speed: 3}},
             groups: [{name: men, kind: man, count: 6, within: [2, 2, 8, 8]}], orders: [{who: men, moveTo: [14, 14]}]}""");
        for (int track = 0; track < 6; track++) {
            browser.open("marks.html#track=" + track);
            browser.press("]");
            assertThat(browser.find("#panel .entry.event").getText()).endsWith("arrived");
            assertThat(browser.fact("status")).isEqualTo("arrived");
        }
    }

    @Test
    void aHitAndALostTargetSayWhoAndLeadThere() throws IOException {
        browser.record("duel", """
            drover: 1
            map: {size: [40, 20]}
            duration: 6
            weapons: {bow: {speed: 20}}
            kinds: {man: {radius: 0.4, speed: 2}}
            groups:
              - {name: hunter, kind: man, team: blue, at: [[5, 10]]}
              - {name: archer, kind: man, team: red, at: [[25, 10]]}
              - {name: heir, kind: man, team: red, at: [[35, 2]], time: 4}
            orders:
              - {who: hunter, engage: archer, range: 1}
              - {who: archer, fire: {weapon: bow, target: hunter}}
              - {who: archer, time: 3, remove: true}
            """);
        browser.open("duel.html#tick=180&track=0");
        assertThat(browser.find("#panel").getText()).contains("hit by archer, agent 1", "target lost: archer, agent 1");
        browser.open("duel.html#tick=60&track=0");
        browser.withText("button", "agent 1").click();
        assertThat(browser.fact("body")).isEqualTo("walker of team red");
    }

    @Test
    void aClickTakesTheFlyerOverABodyAndAHeadFromTheSideAndHighShotsKeepTheirHeight() throws IOException {
        browser.record("stack", """
            drover: 1
            map: {size: [40, 20]}
            duration: 8
            weapons: {mortar: {speed: 30, gravity: 10, highArc: true, lifetime: 10}}
            kinds: {giant: {radius: 0.6, height: 6, speed: 2}, bat: {body: flyer, radius: 0.3, speed: 2}}
            groups: [{name: giant, kind: giant, at: [[20, 10]]}, {name: bat, kind: bat, at: [[20, 10, 9]]}]
            orders: [{who: giant, time: 1, fire: {weapon: mortar, point: [35, 10]}}]
            """);
        browser.open("stack.html");
        browser.clickScene(0, 0);
        assertThat(browser.fact("body")).startsWith("flyer");
        browser.clickScene(0, 0);
        assertThat(browser.fact("body")).startsWith("walker");
        browser.open("stack.html#side=1&view=20,-5.8,10,10");
        browser.clickScene(0, 0);
        assertThat(browser.fact("body")).startsWith("walker");
        browser.open("stack.html#tick=75&side=1&view=24,-40,20,20");
        assertThat(browser.pixelsOf(Colors.of(Ink.SHOT))).isPositive();
    }

    @Test
    void aBodyUnderABridgeIsFaintUntilItIsChosenAndTheBridgeIsCutAway() {
        browser.record(Path.of("examples/keep.yaml"), "keep.html");
        String underTheBridge = "keep.html#tick=330&view=-12.3,-1.1,2,2";
        browser.open(underTheBridge);
        assertThat(browser.pixelsOf(Colors.ofTeam(2))).isZero();
        assertThat(browser.find("#legend").getText()).contains("mesh", "queue");
        browser.press("/carts" + Keys.ENTER);
        assertThat(browser.fact("body")).isEqualTo("vehicle of team traders");
        assertThat(browser.pixelsOf(Colors.ofTeam(2))).isGreaterThan(10_000);
        assertThat(browser.find("#cutAt").getText()).isEqualTo("z > 1.0");
    }

    @Test
    void everyFlyersRouteAndEveryLayerOfInfluenceIsKept() throws IOException {
        browser.record("air", """
            drover: 1
            map: {size: [40, 20]}
            duration: 3
            solids: [{box: {min: [20, 0, 0], max: [21, 15, 30]}}]
            kinds: {bat: {body: flyer, radius: 0.3, speed: 2}, man: {radius: 0.4, speed: 2}}
            groups: [{name: man, kind: man, team: red, at: [[5, 15]]}, {name: bat, kind: bat, team: blue, at: [[5, 5, 2]]}]
            influence: [{name: danger, team: blue, threat: 6}]
            orders: [{who: bat, moveTo: [35, 5, 2]}]
            """, "--watch", "man");
        browser.open("air.html#tick=80");
        assertThat(browser.pixelsOf(Colors.of(Ink.INFLUENCE))).isGreaterThan(2000);
        browser.withText("label", "influence “danger” of team blue").click();
        assertThat(browser.pixelsOf(Colors.of(Ink.INFLUENCE))).isZero();
        browser.open("air.html#tick=80&track=1");
        assertThat(browser.find("#panel").getText()).contains("path ahead");
    }

    @Test
    void aLevelThatIsBakedFromAGamesOwnSpaceIsDrawnWhereItLies() throws IOException {
        Terrain hall = Bake.withCellSize(0.5).empty(new Rect(-130, 50, -100, 70));
        hall.add(Solid.box(new Vec3(-130, 50, -1), new Vec3(-100, 70, 0)));
        hall.add(Solid.box(new Vec3(-118, 52, 0), new Vec3(-112, 58, 4)));

        Simulation simulation =
                new Simulation(Bake.withCellSize(0.5).space(hall, new Vec3(-130, 50, -1), new Vec3(-100, 70, 6)));
        simulation.spawn(Kind.of(0.4, 2), 0, -115, 60);
        try (Replay replay = new Replay(simulation, 30);
                OutputStream page = Files.newOutputStream(folder.resolve("own.html"))) {
            replay.writeTo(page);
        }
        browser.open("own.html#cut=2");
        double share = (double) browser.pixelsOf(Colors.of(Ink.WALL))
                / browser.find("#scene").getSize().width
                / browser.find("#scene").getSize().width;
        assertThat(Math.sqrt(share))
                .as("the cut block's side, over the width of the scene")
                .isBetween(0.17, 0.24);
        browser.clickScene(0, 0);
        assertThat(browser.fact("at")).startsWith("[-115.0");
    }

    @Test
    void anUnreachableGoalIsNamedAndTheStoryHasOrdersAndHeldFire() throws IOException {
        browser.record("shut", """
        drover: 1
        map: {rows: ["....@....", "....@....", "....@...."]}
        duration: 5
        weapons: {gun: {speed: 30}}
        kinds: {man: {radius: 0.4, speed: 3}}
        groups: [{name: man, kind: man, team: a, at: [[1, 1.5]]}, {name: foe, kind: man, team: b, at: [[8, 1.5]]}]
        orders: [{who: man, moveTo: [7, 1]}, {who: man, time: 3, openFire: {weapon: gun, target: foe}}]
        """);
        browser.open("shut.html#tick=150");
        browser.press("/team a" + Keys.ENTER);
        assertThat(browser.fact("status")).isEqualTo("unreachable");
        assertThat(browser.fact("order")).isEqualTo("move to [7, 1]");
        assertThat(browser.find("#panel").getText())
                .contains("order: move to [7, 1]", "holds its fire: no part of the target shows");
    }

    @Test
    void anAgentWhoseRemovalIsRolledBackIsShownAgain() throws IOException {
        Simulation simulation = new Simulation(new Terrain(20, 20));
        AgentId survivor = simulation.spawn(Kind.of(0.4, 2), 0, 10, 10);
        Snapshot start = simulation.snapshot();
        try (Replay replay = new Replay(simulation, 30);
                OutputStream page = Files.newOutputStream(folder.resolve("back.html"))) {
            simulation.remove(survivor);
            simulation.step(1.0 / 30);
            replay.record();
            simulation.restore(start);
            for (int tick = 0; tick < 10; tick++) {
                simulation.step(1.0 / 30);
                replay.record();
            }
            replay.writeTo(page);
        }
        browser.open("back.html#tick=10");
        assertThat(browser.find("#panel h2").getDomProperty("textContent")).isEqualTo("1 agent");
    }
}
