package dev.drover.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.drover.body.Status;
import dev.drover.geometry.Vec2;
import dev.drover.world.Cell;
import dev.drover.world.MovementClass;
import dev.drover.world.Terrain;
import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScenarioOrdersTest {
    private static final String SCENE = """
            drover: 1
            map: {size: [60, 30]}
            duration: 30
            kinds:
              man: {radius: 0.4, speed: 3}
              snail: {radius: 0.4, speed: 0.1}
              bat: {body: flyer, radius: 0.4, speed: 3}
            groups:
              - {name: blue, kind: man, team: blue, at: [[5, 14], [5, 16]]}
              - {name: red, kind: man, team: red, at: [[40, 15]]}
              - {name: late, kind: man, team: red, count: 3, within: [50, 2, 55, 6], time: 4}
            """;

    @Test
    void groupsEngageAndAnOrderWaitsForTheGroupThatItIsAbout() throws BadFileException {
        Scenario scenario = run("orders: [{who: blue, engage: late, range: 0.3}, {who: late, moveTo: [50, 25]}]");

        assertThat(scenario.groups().get("blue")).allSatisfy(agent -> {
            assertThat(scenario.simulation().status(agent)).isEqualTo(Status.HOLDING);
            assertThat(scenario.simulation().position(agent).y()).isGreaterThan(22);
        });
    }

    @Test
    void agentsKeepTheirNumbersWhenOthersAreRemoved() throws BadFileException {
        Scenario scenario = run(
                "orders: [{who: blue, time: 1, remove: true}, {who: [blue, late], time: 5, moveEachTo: [[1, 1], [2, 2], [30, 5], [30, 15], [30, 25]]}]");

        assertThat(scenario.groups().get("blue")).isEmpty();
        assertThat(scenario.groups().get("late").stream().map(scenario::numberOf))
                .containsExactly(3, 4, 5);
        assertThat(scenario.groups().get("late").stream()
                        .map(agent ->
                                Math.round(scenario.simulation().position(agent).y())))
                .containsExactly(5L, 15L, 25L);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            orders: [{who: blue, moveTo: [25, 15], formation: line, spacing: 6}]                            | 25 | 12
            orders: [{who: blue, moveTo: [25, 15], formation: [[0, -4], [0, 4]]}]                           | 25 | 11
            orders: [{who: blue, moveTo: [9, 9]}, {who: blue, moveEachTo: [[20, 3], [9, 9]], queue: true}]  | 20 | 3
            orders: [{who: blue, attackMove: [55, 14], range: 2.4, sight: 8}]                                 | 37 | 15
            orders: [{who: blue, steer: [1, 0]}, {who: blue, time: 10, stun: 100}]                          | 15 | 14
            orders: [{who: blue, steer: [1, 0]}, {who: blue, time: 20, become: snail}]                      | 26 | 14
            orders: [{who: blue, engage: {area: [20, 10, 24, 20]}, range: 0.6}]                             | 19 | 14
            orders: [{who: blue, putAway: true}, {who: blue, time: 1, bringOut: [30, 5]}]                   | 30 | 5
            orders: [{who: blue, become: bat}, {who: blue, moveEachTo: [[20, 3, 4], [9, 9, 4]]}]            | 20 | 3
            orders: [{who: blue, knockBack: {by: [3, -4]}}]                                                  | 8  | 10
            orders: [{who: red, teleport: [9, 14]}, {who: blue, follow: red, range: 2.2}]                   | 6  | 14
            """)
    void anOrderTakesTheFirstAgentWhereItSays(String line, int x, int y) throws BadFileException {
        Scenario scenario = run(line);

        assertThat(scenario.simulation()
                        .position(scenario.groups().get("blue").get(0))
                        .xy()
                        .distanceTo(new Vec2(x, y)))
                .isLessThan(0.8);
    }

    @Test
    void linksComeAndGoAndCostsArePainted() throws BadFileException {
        Scenario scenario = run("""
                links: [{from: [1, 1], to: [50, 1], name: old}]
                changes:
                  - {block: [20, 0, 21, 30]}
                  - {unlink: old}
                  - {time: 8, link: {from: [19, 20], to: [21, 20], oneWay: true, cost: {default: blocked, legs: 3}}}
                  - {paint: [19, 0, 22, 2], cost: 5}
                orders: [{who: blue, moveTo: [30, 15]}]
                """);

        Terrain terrain = scenario.simulation().terrain();
        assertThat(scenario.simulation().count(Status.ARRIVED)).isEqualTo(2);
        assertThat(terrain.links()).hasSize(1);
        assertThat(IntStream.range(18, 22).mapToObj(x -> terrain.cell(x, 1).cost(MovementClass.LEGS)))
                .containsExactly(1.0, 5.0, Cell.IMPASSABLE, 5.0);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            orders: [{who: blue, follow: red}]                             | the key "range"
            orders: [{who: blue, engage: red, range: -1}]                 | range
            orders: [{who: blue, moveTo: [1, 1], range: 1}]               | it goes only with "engage" or
            orders: [{who: blue, attackMove: [1, 1], range: 1, sight: 0}] | must be above 0
            orders: [{who: blue, moveTo: [1, 1], formation: wedg}]        | did you mean "wedge"?
            orders: [{who: blue, moveTo: [1, 1], formation: [[0, 0]]}]    | it has 1 slots for 2 agents
            orders: [{who: blue, patrol: []}]                             | at least one point
            orders: [{who: blue, guard: true, ignored: aer}]              | air
            orders: [{who: blue, engage: red, leash: 3}]                  | it goes only with "attackMove"
            orders: [{who: blue, engage: {solid: keep}}]                  | keep
            orders: [{who: blue, teleport: [99, 1]}]                      | off the map
            orders: [{who: blue, stun: 1, queue: true}]                   | it goes only with "moveTo" or
            links: [{from: [1.2, 1], to: [1.7, 1]}]                       | two different cells
            links: [{from: [1, 1], to: [5, 1], cost: {leg: 2}}]           | did you mean "legs"?
            changes: [{paint: [0, 0, 2, 2], cost: 500}]                   | cost must be from 0.25 to 100
            """)
    void aMistakeNamesItsLineAndItsCause(String line, String message) {
        assertThatThrownBy(() -> run(line))
                .hasMessageStartingWith("scene.yaml:12: ")
                .hasMessageContaining(message);
    }

    private static Scenario run(String more) throws BadFileException {
        Scenario scenario = Scenario.load(
                path -> new ByteArrayInputStream((SCENE + more).getBytes(StandardCharsets.UTF_8)), "scene.yaml");
        while (!scenario.isOver()) {
            scenario.step();
        }
        return scenario;
    }
}
