package dev.drover.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.drover.geometry.Vec3;
import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The keys for maneuvers, weapons, runners and the camera. */
class ScenarioMoversTest {
    private static final String STAGE = """
            drover: 1
            map: {size: [60, 40]}
            duration: 5
            rails:
              main: {polyline: [[5, 20], [55, 20]]}
              branch: {bezier: [[15, 20], [20, 20], [25, 25], [25, 35]]}
            kinds:
              tank: {body: vehicle, radius: 1, speed: 5}
              bat: {body: flyer, radius: 0.5, speed: 4}
              hero: {body: runner, speed: 4}
            groups:
              - {name: tank, kind: tank, team: red, at: [[30, 5]]}
              - {name: bats, kind: bat, team: blue, count: 2, within: [40, 4, 44, 8], altitude: 6}
              - {name: hero, kind: hero, team: blue, rail: main, at: [[10, 21]]}
            """;

    @Test
    void optionsMayBeSpeltAsInJavaOrInCamelCase() throws BadFileException {
        assertThat(
                        run("orders: [{who: bats, retreat: {threat: tank, retreatOptions: [STRAIGHT, OUT_OF_REACH], coverSteps: 4}}]")
                                .simulation()
                                .hash())
                .isEqualTo(
                        run("orders: [{who: bats, retreat: {coverSteps: 4.0, retreatOptions: [outOfReach, straight], threat: tank}}]")
                                .simulation()
                                .hash())
                .isNotEqualTo(run("orders: [{who: bats, retreat: {threat: tank, coverSteps: 4}}]")
                        .simulation()
                        .hash());
    }

    @Test
    void aHazardDrivesAChasingVehicleOutForAsLongAsItLasts() throws BadFileException {
        String chase = "orders: [{who: tank, chase: {keepAway: 0}, time: 1}]\n";
        assertThat(position(run(chase + "changes: [{hazard: {at: [29, 5], radius: 6}}]"), "tank")
                        .x())
                .isGreaterThan(33);
        assertThat(position(run(chase + "changes: [{hazard: {at: [29, 5], radius: 6, seconds: 0.5}}]"), "tank")
                        .x())
                .isEqualTo(30);
    }

    @Test
    void aRunnerTakesTheBranchThatItWasToldToAndTheCameraItsOtherSide() throws BadFileException {
        Scenario scenario = run(
                "orders: [{who: hero, input: 1, rail: branch}]\ncamera: {follow: hero, rotationEase: .inf}\nchanges: [{time: 1, swapSides: true}]");
        assertThat(position(scenario, "hero").y()).isGreaterThan(26);
        assertThat(scenario.simulation().camera().orElseThrow().x())
                .isLessThan(position(scenario, "hero").x() - 5);
    }

    @Test
    void aRunnerDropsThroughTheOneWayPlatformThatItJumpedOnto() throws BadFileException {
        String jump = """
                solids: [{box: {min: [8, 18, 1.3], max: [12, 22, 1.5]}, oneWay: true}]
                orders:
                  - {who: hero, jump: true}
                """;
        assertThat(position(run(jump), "hero").z()).isGreaterThan(1.4);
        assertThat(position(run(jump + "  - {who: hero, time: 2, drop: true}"), "hero")
                        .z())
                .isLessThan(0.1);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            orders: [{who: tank, approach: {point: [1, 1], turnRate: -5}}] | turnRate must be 0 or more, but is -5
            orders: [{who: tank, retreat: {threat: bat}}]                  | did you mean "bats"?
            orders: [{who: tank, retreat: {coverRnage: 4}}]                | did you mean "coverRange"?
            orders: [{who: tank, retreat: {stepOptions: keepFacin}}]       | did you mean "keepFacing"?
            orders: [{who: tank, chase: {patrol: []}}]                     | points of a patrol must be above 0
            orders: [{who: tank, fire: {weapon: gun, target: bats}}]       | there is no weapon "gun"
            orders: [{who: tank, input: 1}]                                | only runners take input
            orders: [{who: hero, face: 90}]                                | runners do not take "face"
            weapons: {gun: {speed: 9, highArc: true}}                      | a straight weapon cannot have a high arc
            weapons: {gun: {range: 9, gravity: 9}}                         | it goes only with "speed"
            camera: {follow: tank}                                         | must be a group of runners
            changes: [{sideView: false}]                                   | the scenario has no camera
            """)
    void aMistakeNamesItsLineAndItsCause(String line, String message) {
        assertThatThrownBy(() -> run(line))
                .hasMessageStartingWith("scene.yaml:15: ")
                .hasMessageContaining(message);
    }

    private static Vec3 position(Scenario scenario, String group) {
        return scenario.simulation().position(scenario.groups().get(group).get(0));
    }

    private static Scenario run(String more) throws BadFileException {
        Scenario scenario = Scenario.load(
                path -> new ByteArrayInputStream((STAGE + more).getBytes(StandardCharsets.UTF_8)), "scene.yaml");
        while (!scenario.isOver()) {
            scenario.step();
        }
        return scenario;
    }
}
