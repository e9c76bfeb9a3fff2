package dev.drover.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.drover.geometry.Vec3;
import dev.drover.htn.Blackboard;
import dev.drover.htn.Step;
import dev.drover.sim.Mind;
import java.io.ByteArrayInputStream;
import java.io.FileNotFoundException;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ScenarioBrainsTest {
    private static final String SCENE = """
            drover: 1
            map: {size: [40, 20]}
            duration: 12
            solids: [{box: {min: [20, 12, 0], max: [21, 18, 3]}, health: 5}]
            kinds:
              man: {radius: 0.4, speed: 3, health: 6, damage: 2}
            groups:
              - {name: blue, kind: man, team: blue, at: [[5, 5], [5, 15]], brain: brains/man.yaml, set: {mood: 1}}
              - {name: red, kind: man, team: red, at: [[15, 5]]}
            """;

    private static final String KEYS = """
            drover: 1
            keys: {mood: 0, health: 0, home: {type: point}, enemy: {type: agent}, spot: {type: point}}
            """;

    @Test
    void aFightEndsAndHealthReachesTheBlackboard() throws BadFileException {
        Scenario scenario = run("orders: [{who: red, engage: blue, range: 0.3}]", """
                senses: [{sense: sight, into: enemy, range: 3}]
                networks:
                  man: {if: [enemy is set, health < 5], then: {task: engage, target: enemy, range: 0.3}, else: {task: wait, seconds: forever}}
                """);

        assertThat(scenario.groups().get("blue")).hasSize(1);
        // Each blue hits back once he has lost 2. The first takes nearly 4 of red's 6 with him, and the second loses 4
        // and a bit.
        assertThat(scenario.groups().get("red")).isEmpty();
        Blackboard survivor = blackboard(scenario);
        assertThat(survivor.get(survivor.keys().getInt("health"))).isEqualTo(2);
        assertThat(survivor.get(survivor.keys().get("home"))).isEqualTo(new Vec3(5, 15, 0));
    }

    @Test
    void shotsBringDownASolidAndAnOrderWritesTheBlackboard() throws BadFileException {
        Scenario scenario = run("orders: [{who: blue, time: 2, set: {mood: 2}}]", """
                networks:
                  man:
                    if: mood == 2
                    then: {task: fire, target: [20, 15, 1], weapon: {range: 30, damage: 1}}
                    else: {task: wait, seconds: forever}
                """);

        assertThat(scenario.simulation().terrain().solids()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{task: approach, target: [30, 5], maneuver: {turnRate: 200}}",
                "{task: attackMove, to: [30, 5], range: 0.3, sight: 1}",
                "{task: flee, from: [1, 5], distance: 25, maneuver: {retreatOptions: straight}}",
                "{task: patrol, around: home, points: [[22, 0]], rounds: 1}",
                "[{task: query, scorer: spots, into: spot, places: [[30, 2], [30, 8]]}, {task: moveTo, to: spot, decorators: [{decorator: reserve, place: spot}]}]",
                "{task: takeCover, from: [39, 15], range: 16, decorators: [{decorator: canReach, to: [30, 5]}], when: home is set, set: {mood: 1}}"
            })
    void eachNodeWorksFromAFile(String node) throws BadFileException {
        Scenario scenario =
                run("", "networks:\n  man:\n    - " + node + "\n    - {task: wait, name: done, seconds: forever}\n");

        Mind mind = scenario.simulation()
                .minds()
                .of(scenario.groups().get("blue").get(0))
                .orElseThrow();
        assertThat(mind.brain().runningTasks().stream().map(Step::name)).containsExactly("done");
        assertThat(mind.position().distanceTo(new Vec3(5, 5, 0))).isGreaterThan(4);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            senses: [{sense: sihgt}]                                       | did you mean "sight"?
            senses: [{sense: sight, into: spot, range: 5}]                 | the key "spot" holds a Vec3, not a AgentId
            senses: [{sense: hearing, into: spot, keeness: 2}]             | did you mean "keenness"?
            senses: [{sense: sight, into: enemy, range: 5, angle: 400}]    | angle must be from 0 to 360
            shared: [position]                                             | cannot be shared
            weapons: {bow: {range: 9, damage: -1}}                         | damage must be 0 or more
            """)
    void aMistakeInABrainNamesThatFileAndItsLine(String line, String message) {
        assertThatThrownBy(() -> run("", line + "\nnetworks: {man: {task: wait, seconds: 1}}"))
                .hasMessageStartingWith("levels/brains/man.yaml:3: ")
                .hasMessageContaining(message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            orders: [{who: red, set: {mood: 2}}]                           | it is for groups that have a "brain"
            orders: [{who: blue, set: {modo: 2}}]                          | did you mean "mood"?
            '  - {name: x, kind: man, at: [[1, 1]], brain: nowhere.yaml}'  | "levels/nowhere.yaml" cannot be read
            '  - {name: x, kind: man, at: [[1, 1]], squad: north}'         | it goes only with "brain"
            """)
    void aMistakeInTheScenarioNamesItsLine(String line, String message) {
        assertThatThrownBy(() -> run(line, "networks: {man: {task: wait, seconds: 1}}"))
                .hasMessageStartingWith("levels/scene.yaml:10: ")
                .hasMessageContaining(message);
    }

    private static Blackboard blackboard(Scenario scenario) {
        return scenario.simulation()
                .minds()
                .of(scenario.groups().get("blue").get(0))
                .orElseThrow()
                .blackboard();
    }

    private static Scenario run(String scene, String brain) throws BadFileException {
        Map<String, String> files = Map.of("levels/scene.yaml", SCENE + scene, "levels/brains/man.yaml", KEYS + brain);
        Scenario scenario = Scenario.load(
                path -> new ByteArrayInputStream(Optional.ofNullable(files.get(path))
                        .orElseThrow(FileNotFoundException::new)
                        .getBytes(StandardCharsets.UTF_8)),
                "levels/scene.yaml");
        while (!scenario.isOver()) {
            scenario.step();
        }
        return scenario;
    }
}
