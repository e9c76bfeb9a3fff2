package dev.drover.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.drover.body.Status;
import dev.drover.world.Cell;
import dev.drover.world.Terrain;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScenarioGroundTest {
    private static final String GATED = """
            drover: 1
            map:
              rows: ["..mm.g....", "..mm.g....", "..mm.g....", "..mm.g...."]
              legend:
                m: {speed: {default: 0.5, legs: 0.8}}
                g: {onlyFor: [red]}
            duration: 24
            kinds:
              soldier: {radius: 0.4, speed: 2}
            groups:
              - {name: blue, kind: soldier, team: blue, at: [[1, 1]]}
              - {name: red, kind: soldier, team: red, at: [[1, 3]]}
            orders:
              - {who: blue, moveTo: [9, 1]}
              - {who: red, moveTo: [9, 3]}
            changes:
              - {time: 12, paint: [5, 0, 6, 4], onlyFor: everyone, speed: 2}
            """;

    /** Its layer "yard" covers the first cell, and has the properties that are put in. */
    private static final String LEVEL = """
            <map orientation="orthogonal" width="2" height="1" tilewidth="16" tileheight="16">
              <tileset firstgid="1" name="tiles" tilewidth="16" tileheight="16" tilecount="1"/>
              <layer name="yard" width="2" height="1">
                <properties><property name="NAME" value="VALUE"/></properties>
                <data encoding="csv">1,0</data>
              </layer>
              <layer name="walls" width="2" height="1"><data encoding="csv">0,0</data></layer>
            </map>
            """;

    private static Assets files(String scenario, String property, String value) {
        String level = LEVEL.replace("NAME", property).replace("VALUE", value);
        return path ->
                new ByteArrayInputStream((path.endsWith(".tmx") ? level : scenario).getBytes(StandardCharsets.UTF_8));
    }

    private static Scenario load(String text) throws IOException {
        return Scenario.load(files(text, "note", ""), "ground.yaml");
    }

    private static Cell cellWith(String property, String value) throws IOException {
        return Level.read(files("", property, value), "yard.tmx")
                .build(LevelSettings.fromAbove("walls"))
                .terrain()
                .cell(0, 0);
    }

    @Test
    void aLegendAndAPaintSetSpeedsAndGates() throws IOException {
        Scenario scenario = load(GATED);
        Terrain terrain = scenario.simulation().terrain();
        assertThat(terrain.cell(2, 0)).isEqualTo(Cell.OPEN.withSpeed(0.5).withSpeed("legs", 0.8));
        for (int tick = 0; tick < 11 * 30; tick++) {
            scenario.step();
        }
        assertThat(scenario.simulation().status(scenario.groups().get("red").get(0)))
                .isEqualTo(Status.ARRIVED);
        assertThat(scenario.simulation().status(scenario.groups().get("blue").get(0)))
                .isEqualTo(Status.UNREACHABLE);
        while (!scenario.isOver()) {
            scenario.step();
        }
        assertThat(terrain.cell(5, 0)).isEqualTo(Cell.OPEN.withSpeed(2));
        assertThat(scenario.simulation().count(Status.ARRIVED)).isEqualTo(2);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            legs: 0.8                     | legs: 9       | speed must be from 0.1 to 4, but is 9
            legs: 0.8                     | legs: blocked | must be a finite number
            legs: 0.8                     | wheels: 2     | unknown key "wheels"
            [red]                         | [rde]         | "red"
            [red]                         | red           | onlyFor must be a list of teams, or everyone
            {onlyFor: [red]}              | {blocked: true, onlyFor: [red]} | blocked: false
            paint:                        | open:         | paint
            ', onlyFor: everyone, speed: 2' | ''          | needs "cost", "speed" or "onlyFor"
            """)
    void aMistakeIsNamed(String good, String bad, String message) {
        assertThatThrownBy(() -> load(GATED.replace(good, bad)))
                .isInstanceOf(BadFileException.class)
                .hasMessageContaining(message);
    }

    @Test
    void aLevelsPropertiesSetThemAndItsOwnSpeedStaysTheGames() throws IOException {
        assertThat(cellWith("groundSpeed", "0.5")).isEqualTo(Cell.OPEN.withSpeed(0.5));
        assertThat(cellWith("groundSpeed.wheels", "2")).isEqualTo(Cell.OPEN.withSpeed("wheels", 2));
        assertThat(cellWith("onlyFor", "0, 2")).isEqualTo(Cell.OPEN.onlyFor(0, 2));
        assertThat(cellWith("onlyFor", "nobody")).isEqualTo(Cell.OPEN.onlyFor());
        assertThat(cellWith("speed", "200")).isEqualTo(Cell.OPEN);
        assertThatThrownBy(() -> cellWith("groundSpeed", "200"))
                .hasMessageContaining("groundSpeed must be from 0.1 to 4");
        assertThatThrownBy(() -> cellWith("onlyFor", "red")).hasMessageContaining("onlyFor must be numbers of teams");
    }

    @Test
    void theLegendOfALevelNamesTeams() throws IOException {
        Scenario scenario = load("""
                drover: 1
                map: {file: yard.tmx, walls: walls, legend: {yard: {speed: {legs: 2}, onlyFor: [red]}}}
                duration: 1
                kinds:
                  soldier: {radius: 0.2, speed: 2}
                groups:
                  - {name: blue, kind: soldier, at: [[1.5, 0.5]]}
                  - {name: red, kind: soldier, team: red, at: [[0.5, 0.5]]}
                """);
        int red = scenario.simulation().team(scenario.groups().get("red").get(0));
        assertThat(scenario.simulation().terrain().cell(0, 0))
                .isEqualTo(Cell.OPEN.withSpeed("legs", 2).onlyFor(red));
    }
}
